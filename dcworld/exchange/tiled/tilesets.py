"""What a map's tilesets say about each tile: its names, whether it blocks the way, and its colour."""

from bisect import bisect_right
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL import Image, ImageChops

from dcformats import InvalidValue, MissingFile
from dcworld.exchange.imported import name_from, slug
from dcworld.exchange.picture.opening import MOST_PIXELS, open_picture
from dcworld.exchange.picture.tiles import Colour, mean_colour
from dcworld.exchange.tiled.documents import Files, Node, beside
from dcworld.exchange.tiled.layers import is_solid

_MOST_TILESETS = 256
_MOST_DESCRIBED = 200_000


class _Set(NamedTuple):
    first: int
    node: Node
    file: Path
    """What the names of its pictures are relative to."""


class Tilesets:
    def __init__(self, root: Node, path: Path, files: Files, notes: list[str]) -> None:
        self._notes = notes
        self._pictures: dict[tuple[Path, str], Image.Image | None] = {}
        self._colours: dict[int, Colour | None] = {}
        self._pixels = 0
        self._sets: list[_Set] = []
        self.tiles: dict[int, Node] = {}
        """The tiles about which something is said, by their number in the map."""
        listed = root.children("tilesets", "a tileset")
        if len(listed) > _MOST_TILESETS:
            raise InvalidValue(f"it has {len(listed):,} tilesets, and the limit is {_MOST_TILESETS}")
        for node in sorted(listed, key=lambda node: node.whole("firstgid", 1, 1)):
            first, file = node.whole("firstgid", 1, 1), path
            if "source" in node:
                try:
                    node = files.load(file := beside(path, node.text("source")), "a tileset")
                except MissingFile:
                    notes.append(f"The tileset {name_from(node.text('source'), 200)} is missing.")
            self._sets.append(_Set(first, node, file))
            self.tiles |= {first + tile.whole("id"): tile for tile in node.children("tiles", "a tile")}
            if len(self.tiles) > _MOST_DESCRIBED:
                raise InvalidValue(f"its tilesets describe more than {_MOST_DESCRIBED:,} tiles")

    def solid(self) -> set[int]:
        """The tiles that are marked so, or were given a shape in Tiled's collision editor."""
        return {
            gid
            for gid, tile in self.tiles.items()
            if is_solid(tile, tile.kind) or Node(tile.values.get("objectgroup", {}), "a tile").values.get("objects")
        }

    def names(self, gid: int) -> list[str]:
        """All that a tile might be known by, the most telling first."""
        if not (tile := self.tiles.get(gid)):
            return []
        properties = tile.properties()
        names = [properties.get("block"), tile.kind, properties.get("name"), PurePosixPath(tile.text("image")).stem]
        names += [key if value is True else value for key, value in properties.items()]
        return [slug(name) for name in names if name and isinstance(name, str)]

    def colour(self, gid: int) -> Colour | None:
        """A tile's colour from afar, or None if there is no picture of it."""
        if gid not in self._colours and (picture := self._cut_out(gid)):
            self._colours[gid] = mean_colour(picture)
        return self._colours.get(gid)

    def is_blank(self, gid: int) -> bool:
        """Whether a tile has no name and a picture that shows nothing, so that what lies under it decides."""
        return not self.names(gid) and not self.colour(gid) and gid in self._colours

    def _cut_out(self, gid: int) -> Image.Image | None:
        place = bisect_right(self._sets, gid, key=lambda each: each.first)
        if not place:
            return None
        first, node, file = self._sets[place - 1]
        if (tile := self.tiles.get(gid)) and tile.text("image"):
            picture = self._picture(file, tile)
            if not picture:
                return None
            x, y = tile.whole("x"), tile.whole("y")
            width, height = tile.whole("width", picture.width, 1), tile.whole("height", picture.height, 1)
        elif node.text("image") and (picture := self._picture(file, node)):
            width, height = node.whole("tilewidth", 0, 1), node.whole("tileheight", 0, 1)
            margin, spacing = node.whole("margin"), node.whole("spacing")
            row, column = divmod(gid - first, max(1, (picture.width - margin + spacing) // (width + spacing)))
            x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        else:
            return None
        if x + width > picture.width or y + height > picture.height:
            return None
        self._spend(width * height)
        return picture.crop((x, y, x + width, y + height))

    def _picture(self, file: Path, owner: Node) -> Image.Image | None:
        path, clear = key = beside(file, owner.text("image")), owner.text("transparentcolor")
        if key not in self._pictures:
            try:
                picture = self._pictures[key] = open_picture(path)
            except MissingFile:
                self._pictures[key] = None
                self._notes.append(f"The picture {name_from(owner.text('image'), 200)} is missing.")
            else:
                self._spend(picture.width * picture.height)
                if clear:
                    _make_clear(picture, clear)
        return self._pictures[key]

    def _spend(self, pixels: int) -> None:
        self._pixels += pixels
        if self._pixels > 3 * MOST_PIXELS:
            raise InvalidValue(f"the pictures of its tiles come to more than {3 * MOST_PIXELS:,} pixels")


def _make_clear(picture: Image.Image, colour: str) -> None:
    try:
        plain = Image.new("RGB", picture.size, "#" + colour.removeprefix("#"))
    except ValueError as error:
        raise InvalidValue(f"a tileset has {colour!r:.40} for its transparent colour") from error
    other = ImageChops.difference(picture.convert("RGB"), plain).convert("L").point([0, *[255] * 255])
    picture.putalpha(ImageChops.darker(picture.getchannel("A"), other))

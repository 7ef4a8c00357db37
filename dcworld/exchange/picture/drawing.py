"""Drawing a world as a picture to publish."""

from collections.abc import Buffer, Callable, Container
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter
from PIL.PngImagePlugin import PngInfo

from dcformats import BLOCK_NUMBERS, Adventure, Character, Item, World
from dcworld.content.blocks import DISGUISES, Tileset, tileset
from dcworld.content.figures import look_of
from dcworld.exchange.imported import Report
from dcworld.exchange.outputs import refuse_existing, write_new
from dcworld.exchange.picture import art
from dcworld.exchange.picture.tiles import TILE, figure_tile, ground_of, ground_tile, shape_of, top_tile
from dcworld.terrain.areas import Area, painted, put_in

CELL_KEY = "dcworld-cell"
"""The entry in a PNG file that says how many pixels a block has."""
_LONGEST_SIDE = 4096
_BAND = 32
"""Rows of blocks drawn at a time, which bounds the memory and lets progress show."""
_HOSTS = [BLOCK_NUMBERS[id] for id in ("floor-tiles-2", "floor-tiles", "floor-tiles-3", "grass", "sand")]
_STANDING = [BLOCK_NUMBERS[id] for id, (ground, top) in art.BLOCKS.items() if top and ground in ("grass", *art.FLOORS)]


def export_world(adventure: Adventure, number: int, path: Path, force: bool, report: Report | None = None) -> None:
    """Write a world as a PNG file. It shows what a player would see: no hidden door, and no hidden character."""
    world = adventure.worlds.peek(number)
    refuse_existing(path, force)
    image = draw_world(adventure, world, report)
    notes, file = PngInfo(), _Watched(report)
    notes.add_text("Title", world.name)
    notes.add_text(CELL_KEY, str(image.width // world.width))
    image.save(file, "PNG", pnginfo=notes, compress_level=3)
    write_new(path, file.getvalue(), force)


class _Watched(BytesIO):
    """Packing a large picture takes a while, and writing is the only sign of life that it gives."""

    def __init__(self, report: Report | None) -> None:
        super().__init__()
        self._report = report

    def write(self, data: Buffer, /) -> int:
        if self._report:
            self._report(99, 100)
        return super().write(data)


def draw_world(adventure: Adventure, world: World, report: Report | None = None) -> Image.Image:
    cell = max(size for size in (4, 8, TILE) if size * max(world.width, world.height) <= _LONGEST_SIDE)
    blocks = bytes(world.map).translate(bytes(DISGUISES.get(block, block) for block in range(256)))
    things: list[Item | Character] = [*world.objects, *(each for each in world.characters if not each.hidden)]
    figures = [(thing.at, figure_tile(_shape(thing), look_of(thing, adventure))) for thing in things]
    painter = _Painter(tileset(adventure), set(blocks), {id(tile): tile for _, tile in figures}, world.width, cell)
    under = _underlay(blocks, world.width)
    image = Image.new("P", (world.width * cell, world.height * cell))
    for y in range(0, world.height, _BAND):
        if report:
            report(y, world.height)
        # Two more rows on each side let the curves run on from one band into the next.
        top = max(0, y - 2)
        rows = slice(top * world.width, (y + _BAND + 2) * world.width)
        band = painter.paint(blocks[rows], under[rows])
        image.paste(band.crop((0, (y - top) * cell, band.width, (y - top + _BAND) * cell)), (0, y * cell))
    for (x, y), tile in figures:
        colours, mask = painter.figures[id(tile)]
        image.paste(colours, (x * cell, y * cell), mask)
    image.putpalette(painter.palette)
    if cell == TILE and max(image.size) <= 1024:
        return image.resize((image.width * 2, image.height * 2), Image.Resampling.NEAREST)
    return image


def _underlay(blocks: bytes, width: int) -> bytes:
    """The map with each tree, town and piece of furniture replaced by the ground that lies around it."""
    under, bare = bytearray(blocks), Area.of_blocks(blocks, width, _STANDING)
    hosts = {host: Area.of_blocks(blocks, width, [host]) for host in _HOSTS if bare and host in blocks}
    for _ in range(2):
        for host, area in hosts.items():
            if beside := bare & area.neighbours():
                put_in(under, width, *painted(under, width, beside, host))
                bare, hosts[host] = bare - beside, beside
    return bytes(under)


def _shape(thing: Item | Character) -> str:
    return shape_of(thing.vehicle if isinstance(thing, Item) and thing.type == "vehicle" else thing.type)


class _Painter:
    """Paints in palette numbers: 128 colours, and each of them again in shadow."""

    def __init__(self, tiles: Tileset, used: set[int], figures: dict[int, Image.Image], width: int, cell: int) -> None:
        self.tiles, self.width, self.cell = tiles, width, cell
        foam = Image.new("RGBA", (TILE, TILE), "#b5e0f2")
        grounds = {name: ground_tile(name) for name in (*art.GROUNDS, *art.FLOORS)} | {"foam": foam}
        tops = {block: top_tile(tiles[block]) for block in sorted(used)}
        self.palette, numbered = _shared_palette([*grounds.values(), *tops.values(), *figures.values()], cell)
        self.grounds = {name: numbered(tile)[0] for name, tile in grounds.items()}
        self.figures = {key: numbered(tile) for key, tile in figures.items()}
        self.tops = self._tables({block: numbered(tile)[0] for block, tile in tops.items()})
        self.masks = self._tables({block: numbered(tile)[1] for block, tile in tops.items()})
        self._textures: dict[tuple[str, int], Image.Image] = {}

    def paint(self, blocks: bytes, under: bytes) -> Image.Image:
        size = self.width * self.cell, len(blocks) // self.width * self.cell
        image = self._texture("deep", size).copy()
        grounds = {block: ground_of(self.tiles[block]) for block in range(256) if block in under}
        built = {block for block, ground in grounds.items() if ground not in art.GROUNDS}

        def field(names: Container[str], *, runs_on: bool = False) -> Image.Image | None:
            if not (wanted := {block for block, ground in grounds.items() if ground and ground in names}):
                return None
            squares = self._squares(under, wanted)
            if built and runs_on:  # Under the edge of a wall or a floor beside it.
                beside = ImageChops.darker(self._squares(under, built), squares.filter(ImageFilter.MaxFilter(3)))
                squares = ImageChops.lighter(squares, beside)
            return squares.resize(size, Image.Resampling.NEAREST if wanted <= built else Image.Resampling.BICUBIC)

        def lay(name: str, where: Image.Image | None, least: int) -> None:
            if where:
                image.paste(self._texture(name, size), mask=_from(where, least))

        # The sea lies under the beach, and the beach under the grass; the others lie only where they are.
        names = list(art.GROUNDS)
        lay("shallow", field(names[1:], runs_on=True), 105)
        lay("foam", field(set(names[2:]) - {"river", "gravel"}), 60)
        lay("sand", field(names[2:], runs_on=True), 105)
        lay("grass", field(names[3:], runs_on=True), 125)
        for name in (*names[4:], *art.FLOORS):
            lay(name, field([name]), 105)
        image.paste(self._spread(blocks, self.tops), mask=self._spread(blocks, self.masks))
        walls = {block.number for block in self.tiles if block.ground == "wall" or block.id.startswith("window")}
        if walls.isdisjoint(blocks):
            return image
        standing = self._squares(blocks, walls).resize(size, Image.Resampling.NEAREST)
        shadow = Image.new("L", size)
        shadow.paste(128, (self.cell // 5, self.cell // 4), standing)
        return ImageChops.add(image, ImageChops.subtract(shadow, standing))

    def _squares(self, blocks: bytes, wanted: set[int]) -> Image.Image:
        table = bytes(255 * (block in wanted) for block in range(256))
        return Image.frombytes("L", (self.width, len(blocks) // self.width), blocks.translate(table))

    def _texture(self, name: str, size: tuple[int, int]) -> Image.Image:
        if (name, size[1]) not in self._textures:
            tile, cell = self.grounds[name].tobytes(), self.cell
            row = b"".join(tile[start : start + cell] * self.width for start in range(0, len(tile), cell))
            self._textures[name, size[1]] = Image.frombytes("L", size, row * (size[1] // cell))
        return self._textures[name, size[1]]

    def _tables(self, tiles: dict[int, Image.Image]) -> list[bytes]:
        """For each pixel of a tile, its value by block."""
        count = self.cell * self.cell
        joined = b"".join(tiles[block].tobytes() if block in tiles else bytes(count) for block in range(256))
        return [joined[pixel::count] for pixel in range(count)]

    def _spread(self, blocks: bytes, tables: list[bytes]) -> Image.Image:
        """Each block's tile in its place. One translation sets the same pixel of every tile."""
        cell, across = self.cell, self.width * self.cell
        lines = [bytearray(len(blocks) * cell) for _ in range(cell)]
        for pixel, table in enumerate(tables):
            lines[pixel // cell][pixel % cell :: cell] = blocks.translate(table)
        rows = [line[start : start + across] for start in range(0, len(blocks) * cell, across) for line in lines]
        return Image.frombytes("L", (across, len(rows)), b"".join(rows))


def _from(field: Image.Image, least: int) -> Image.Image:
    return field.point([0] * least + [255] * (256 - least), "1")


def _shared_palette(
    tiles: list[Image.Image], cell: int
) -> tuple[list[int], Callable[[Image.Image], tuple[Image.Image, Image.Image]]]:
    """A palette for all the tiles, and what gives one of them as palette numbers with a mask."""
    sheet = Image.new("RGBA", (cell, cell * len(tiles)))
    for place, tile in enumerate(tiles):
        sheet.paste(tile.reduce(TILE // cell), (0, place * cell))
    colours = sheet.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
    palette = [*(colours.getpalette() or []), *[0] * 384][:384]
    numbers = Image.frombytes("L", sheet.size, colours.tobytes())
    masks = _from(sheet.getchannel("A"), 110).convert("L")
    boxes = {id(tile): (0, place * cell, cell, (place + 1) * cell) for place, tile in enumerate(tiles)}
    shaded = palette + [value * 2 // 3 for value in palette]
    return shaded, lambda tile: (numbers.crop(boxes[id(tile)]), masks.crop(boxes[id(tile)]))

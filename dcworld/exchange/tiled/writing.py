"""Writing a world as a TMX map, with a picture of our blocks beside it."""

import json
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from dcformats import Adventure, Character, Item, World, walk
from dcformats.edits import Thing
from dcformats.files import read_file
from dcformats.records import changed
from dcworld.content.blocks import Block, tileset
from dcworld.content.figures import CREATURES, OBJECTS, SIGNS, VEHICLES
from dcworld.exchange.imported import Report
from dcworld.exchange.outputs import refuse_existing, write_new
from dcworld.exchange.picture.tiles import TILE, block_tile, figure_tile, shape_of
from dcworld.exchange.source_records import Table, to_table
from dcworld.exchange.tiled.properties import LAYERS, MARK, properties_of

_COLUMNS = 16
_NOT_PROPERTIES = ("width", "height", "map", *LAYERS.values())
# After the 256 blocks come the figures: the class of each, what an object made from it starts with, and its picture.
_FIGURES = [
    ("door", {}, "door", None),
    ("trigger", {}, "trigger", None),
    *(("object", {"type": id}, shape_of(id), look) for id, look in (OBJECTS | {"sign": SIGNS["post"]}).items()),
    *(("object", {"type": "vehicle", "kind": id}, shape_of(id), look) for id, look in VEHICLES.items()),
    *(("character", {"type": id}, shape_of(id), look) for id, look in CREATURES.items()),
]
_FIGURE_GIDS = {(kind, *start.values()): gid for gid, (kind, start, _, _) in enumerate(_FIGURES, 257)}


def export_world(adventure: Adventure, number: int, path: Path, force: bool, report: Report | None = None) -> None:
    world = adventure.worlds.peek(number)
    tiles = tuple(block for block in tileset(adventure) if block.group or block.number in world.map)
    refuse_existing(path, force)
    picture_path, sheet = path.with_name(f"{path.stem}-tiles.png"), _sheet(tiles)
    root = _element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= _attributes(width=world.width, height=world.height, tilewidth=TILE, tileheight=TILE, infinite=0)
    bare = changed(world, dict.fromkeys(LAYERS.values(), ()) | {"map": b""})
    _add_properties(root, {MARK: 1} | properties_of(bare, _NOT_PROPERTIES) | _own_art(adventure, world))
    _add_tileset(root, tiles, picture_path.name, sheet)
    layer = _element(root, "layer", id=1, name="blocks", width=world.width, height=world.height)
    gid_of = [str(block + 1) for block in range(256)].__getitem__
    rows = (world.map[start : start + world.width] for start in range(0, len(world.map), world.width))
    _element(layer, "data", encoding="csv").text = "\n" + ",\n".join(",".join(map(gid_of, row)) for row in rows) + "\n"
    count = 0
    for id, (kind, part) in enumerate(LAYERS.items(), 2):
        group = _element(root, "objectgroup", id=id, name=part)
        for thing in getattr(world, part):
            if report:
                report(count, sum(len(getattr(world, listed)) for listed in LAYERS.values()))
            count += 1
            _add_thing(group, count, kind, thing)
    root.attrib |= _attributes(nextlayerid=len(LAYERS) + 2, nextobjectid=count + 1)
    indent(root, " ")
    picture = BytesIO()
    sheet.save(picture, "PNG")
    if not (picture_path.is_file() and read_file(picture_path) == picture.getvalue()):
        write_new(picture_path, picture.getvalue(), force)
    write_new(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode(), force)


def _attributes(**values: object) -> dict[str, str]:
    return {name: str(value) for name, value in values.items()}


def _element(parent: Element | None, tag: str, /, **values: object) -> Element:
    return Element(tag, _attributes(**values)) if parent is None else SubElement(parent, tag, _attributes(**values))


def _add_properties(owner: Element, properties: Table) -> None:
    listed = SubElement(owner, "properties")
    for name, value in properties.items():
        if isinstance(value, str):
            SubElement(listed, "property", name=name, value=value)
        else:
            SubElement(listed, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _own_art(adventure: Adventure, world: World) -> Table:
    """The author's own blocks and pictures, so that the map can go into another adventure."""
    settings = adventure.settings
    shown = {vars(record).get("picture") for record in walk(world)} if settings.pictures else set()
    art = {
        "own_blocks": [to_table(block) for block in settings.blocks],
        "own_pictures": [to_table(picture) for picture in settings.pictures if picture.name in shown],
    }
    return {name: json.dumps(tables, ensure_ascii=False) for name, tables in art.items() if tables}


def _sheet(tiles: Sequence[Block]) -> Image.Image:
    images = {block.number: block_tile(block) for block in tiles}
    images |= {id: figure_tile(shape, look) for id, (_, _, shape, look) in enumerate(_FIGURES, 256)}
    sheet = Image.new("RGBA", (_COLUMNS * TILE, (max(images) // _COLUMNS + 1) * TILE))
    for id, image in images.items():
        sheet.paste(image, (id % _COLUMNS * TILE, id // _COLUMNS * TILE))
    return sheet


def _add_tileset(root: Element, tiles: Sequence[Block], picture: str, sheet: Image.Image) -> None:
    listed = _element(root, "tileset", firstgid=1, name="DCWORLD", tilewidth=TILE, tileheight=TILE)
    listed.attrib |= _attributes(tilecount=_COLUMNS * sheet.height // TILE, columns=_COLUMNS)
    _element(listed, "image", source=picture, width=sheet.width, height=sheet.height)
    for block in tiles:
        _add_properties(_element(listed, "tile", id=block.number), {"block": block.id})
    for id, (kind, start, _, _) in enumerate(_FIGURES, 256):
        _add_properties(_element(listed, "tile", id=id, type=kind), start)


def _add_thing(group: Element, id: int, kind: str, thing: Thing) -> None:
    figure = [kind, thing.type] if isinstance(thing, Item | Character) else [kind]
    if isinstance(thing, Item) and thing.type == "vehicle":
        figure.append(thing.vehicle)
    name = vars(thing).get("name", f"Door {vars(thing).get('number')}")
    # Tiled places a tile by its bottom left corner.
    x, y = thing.at[0] * TILE, (thing.at[1] + 1) * TILE
    element = _element(group, "object", id=id, name=name, type=kind, gid=_FIGURE_GIDS[tuple(figure)], x=x, y=y)
    element.attrib |= _attributes(width=TILE, height=TILE)
    _add_properties(element, properties_of(thing, ("name", "at")))

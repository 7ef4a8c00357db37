"""Reading a Tiled map as a world."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from dcformats import InvalidValue, OwnBlock, OwnPicture, World
from dcformats.records import Declared
from dcformats.vocabulary import FIRST_OWN_BLOCK
from dcworld.content.blocks import Tileset
from dcworld.exchange.imported import Imported, Report, block_names, name_from
from dcworld.exchange.source_records import from_table
from dcworld.exchange.tiled.documents import Files, Node
from dcworld.exchange.tiled.layers import Layer, flattened, layers_in
from dcworld.exchange.tiled.matching import Matcher
from dcworld.exchange.tiled.properties import LAYERS, MARK, record_of
from dcworld.exchange.tiled.things import Things
from dcworld.exchange.tiled.tilesets import Tilesets

_NOT_FIELDS = (MARK, "own_blocks", "own_pictures", "width", "height", "map", "doors", *LAYERS)


def open_map(path: Path, files: Files) -> tuple[Node, list[Layer]]:
    root = files.load(path, "the map")
    if root.text("type", "map") != "map" or "orientation" not in root:
        raise InvalidValue(f"this is {'a tileset, and ' * (root.kind == 'tileset')}not a Tiled map")
    if (orientation := root.text("orientation")) != "orthogonal":
        raise InvalidValue(f"the map is {name_from(orientation)}, and only orthogonal maps can be imported")
    try:
        return root, list(layers_in(Layer(root, True, False, 0, 0)))
    except RecursionError as error:
        raise InvalidValue("its groups are nested too deeply") from error


def read_map(path: Path, imported: Imported, tiles: Tileset, chosen: dict[str, int], report: Report) -> None:
    files = Files()
    root, layers = open_map(path, files)
    sets = Tilesets(root, path, files, imported.notes)
    frame, cells = flattened(root, layers, sets.solid(), sets.is_blank, lambda done, total: report(done, 3 * total))
    properties = root.properties()
    things = Things(imported.world, root, frame, sets, path, files)
    imported.whole = MARK in properties
    if imported.whole:
        fields = {key: value for key, value in properties.items() if key.strip().lower() not in _NOT_FIELDS}
        imported.world = things.world = record_of(World, fields, "the map", things.ignored)
    imported.world.width, imported.world.height = frame.width, frame.height
    objects = [(layer, node) for layer in layers for node in layer.node.children("objects", "an object")]
    left_out = 0
    for done, (layer, node) in enumerate(objects):
        report(len(objects) + done, 3 * len(objects))
        left_out += not (imported.whole and things.add(layer, node)) and not layer.solid
    things.number_doors()
    names = block_names(tiles)
    if imported.whole:
        blocks, pictures = _listed(OwnBlock, properties, "own_blocks"), _listed(OwnPicture, properties, "own_pictures")
        names |= {block.id: block.number for block in tiles[FIRST_OWN_BLOCK:]}
        names |= {f"block-{old}": new for old, new in imported.bring_along(blocks, pictures).items()}
    matcher = Matcher(imported, sets, tiles, names, chosen)
    block_of = matcher.blocks(Counter(cells), lambda done, total: report(2 * total + done, 3 * total))
    imported.set_map(bytes(map(block_of.__getitem__, cells)), frame.width, matcher.empty)
    if left_out:
        imported.notes.append(f"Tiled objects left out, since they are no door, object or character: {left_out:,}.")
    if things.ignored:
        unknown = ", ".join(map(name_from, sorted(things.ignored)[:20]))
        imported.notes.append(f"Properties left out, since they are no field of what has them: {unknown}.")


def _listed[R: Declared](record_type: type[R], properties: dict[str, Any], key: str) -> list[R]:
    try:
        tables = json.loads(properties.get(key, "[]"))
    except TypeError, ValueError, RecursionError:
        tables = None
    if not isinstance(tables, list) or len(tables) > 1024:
        raise InvalidValue(f"the map's property {key} is not a list in JSON")
    return [from_table(record_type, table, key) for table in tables]

"""Reading the objects of a map that we wrote as doors, objects, characters and triggers."""

from copy import replace
from math import floor
from pathlib import Path

from dcformats import Character, Door, InvalidValue, Item, Trigger, World, renewed
from dcformats.edits import Thing
from dcformats.limits import MAX_DOORS, MAX_THINGS
from dcworld.exchange.imported import slug
from dcworld.exchange.tiled.documents import Files, Node, beside
from dcworld.exchange.tiled.layers import GID, Layer
from dcworld.exchange.tiled.properties import LAYERS, record_of
from dcworld.exchange.tiled.tilesets import Tilesets
from dcworld.terrain.areas import Box

_TYPES: dict[str, type[Thing]] = {"door": Door, "object": Item, "character": Character, "trigger": Trigger}
_BY_LAYER = {part: kind for kind, part in LAYERS.items()}
_MOST = {"door": MAX_DOORS, "object": MAX_THINGS, "character": MAX_THINGS, "trigger": MAX_THINGS}


class Things:
    def __init__(self, world: World, root: Node, frame: Box, sets: Tilesets, path: Path, files: Files) -> None:
        self.world, self.frame, self.sets, self.path, self.files = world, frame, sets, path, files
        self.tile_size = root.whole("tilewidth", 1, 1), root.whole("tileheight", 1, 1)
        self.ignored: set[str] = set()
        """The names of properties that mean nothing here."""
        self._ids: set[str] = set()

    def add(self, layer: Layer, node: Node) -> bool:
        """Whether the object is of one of our classes, by its own word, its tile's or its layer's."""
        properties = node.properties()
        if template := node.text("template"):
            model = Node(self.files.load(beside(self.path, template), "a template").values.get("object"), "a template")
            node, properties = Node(model.values | node.values, node.what), model.properties() | properties
        tile = self.sets.tiles.get(node.whole("gid") & GID, Node({}, "a tile"))
        kind = slug(node.kind or tile.kind) or _BY_LAYER.get(slug(layer.node.text("name")), "")
        if kind not in _TYPES:
            return False
        name = node.text("name")
        place = f"{kind} {name!r:.50} (ID {node.whole('id')})" if name else f"{kind} with ID {node.whole('id')}"
        properties = (tile.properties() if tile.kind == kind else {}) | properties
        properties |= {"at": self._square(layer, node, place)} | ({} if kind == "door" else {"name": name})
        thing = record_of(_TYPES[kind], properties, place, self.ignored)
        listed = getattr(self.world, LAYERS[kind])
        if len(listed) == _MOST[kind]:
            raise InvalidValue(f"it has more than {_MOST[kind]} {LAYERS[kind]}, which is the limit")
        listed.append(self._told_apart(thing, fresh="id" not in properties))
        return True

    def _square(self, layer: Layer, node: Node, place: str) -> list[int]:
        """The square under an object's middle. A tile hangs from its bottom left corner, a shape from its top left."""
        x = layer.x + node.real("x") + node.real("width") / 2
        y = layer.y + node.real("y") + node.real("height") / (-2 if "gid" in node else 2)
        square = [floor(x / self.tile_size[0]) - self.frame.x, floor(y / self.tile_size[1]) - self.frame.y]
        if not self.world.contains(*square):
            raise InvalidValue(f"{place} is outside the map")
        return square

    def _told_apart(self, thing: Thing, *, fresh: bool) -> Thing:
        """What was duplicated in Tiled has its original's id, and needs its own."""
        if isinstance(thing, Door):
            return thing
        if fresh or thing.id in self._ids:
            thing = renewed(thing)
        self._ids.add(thing.id)
        return thing

    def number_doors(self) -> None:
        doors, seen = self.world.doors, set()
        free = iter(sorted(set(range(MAX_DOORS)) - {door.number for door in doors}))
        for place, door in enumerate(doors):
            if door.number in seen:
                doors[place] = replace(door, number=next(free))
            seen.add(door.number)

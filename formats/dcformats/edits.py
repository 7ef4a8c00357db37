"""The primitive edits. Applying one returns its inverse, so undo and recovery need nothing else."""

from collections.abc import Sequence
from typing import Any, Literal

from dcformats.adventure import Adventure
from dcformats.characters import Character, Stats, TextBlock
from dcformats.codec import decode, encode
from dcformats.errors import InvalidValue
from dcformats.index import StoredWorld
from dcformats.kinds import Blob, Blocks, Choice, Number, Records, Text
from dcformats.limits import MAX_DOORS, MAX_SIDE, MAX_THINGS, MIN_HEIGHT, MIN_WIDTH
from dcformats.objects import Item
from dcformats.puzzles import Puzzle
from dcformats.records import Declared, Record, changed, declare
from dcformats.settings import Settings
from dcformats.story import Trigger
from dcformats.worlds import WORLD_NUMBER, Door, Stamp, World

type Part = Literal[
    "blocks", "doors", "objects", "characters", "triggers", "fields", "world", "texts", "stats", "puzzles", "stamps",
    "settings", "intro",
]  # fmt: skip
type Thing = Door | Item | Character | Trigger
type Shared = TextBlock | Stats | Puzzle | Stamp

LISTS: dict[type, Part] = {Door: "doors", Item: "objects", Character: "characters", Trigger: "triggers"}
SHELVES: dict[Part, tuple[type[Shared], str]] = {
    "texts": (TextBlock, "number"),
    "stats": (Stats, "number"),
    "puzzles": (Puzzle, "id"),
    "stamps": (Stamp, "name"),
}
INSIDE_A_WORLD = frozenset(("blocks", "fields", *LISTS.values()))
"""The parts whose edits make sense only on the world that they were made in. The others replace something whole."""
# What a "fields" edit leaves alone, as it is in the record that carries the others.
_BARE = {"width": MIN_WIDTH, "height": MIN_HEIGHT, "map": bytes(MIN_WIDTH * MIN_HEIGHT)} | dict.fromkeys(
    LISTS.values(), ()
)
PLAIN_FIELDS = tuple(name for name in World.FIELDS if name not in _BARE and name != "number")
_BLOCKS = Blocks()


class Edit(Record):
    """One part of an adventure, and what it becomes. Empty `data` deletes a world or a shared record."""

    part: Part = declare(Choice(Part), "blocks")
    world: int = declare(WORLD_NUMBER, 0)
    start: int = declare(Number(0, MAX_SIDE * MAX_SIDE), 0)
    """The first square of a run of blocks, or the first entry of a list."""
    removed: int = declare(Number(0, MAX_THINGS), 0)
    key: str = declare(Text(64), "")
    data: bytes = declare(Blob(), b"")


class Things(Record):
    """Entries for a world's lists, nested as deep as a world nests them so that the same limit holds."""

    doors: tuple[Door, ...] = declare(Records(Door, MAX_DOORS), ())
    objects: tuple[Item, ...] = declare(Records(Item, MAX_THINGS), ())
    characters: tuple[Character, ...] = declare(Records(Character, MAX_THINGS), ())
    triggers: tuple[Trigger, ...] = declare(Records(Trigger, MAX_THINGS), ())


def splice(world: int, part: Part, start: int, removed: int, things: Sequence[Thing]) -> Edit:
    """The edit that puts `things` in place of a run of entries in one of a world's lists."""
    data = encode(changed(Things(), {part: tuple(things)})) if things else b""
    return Edit(part=part, world=world, start=start, removed=removed, data=data)


def fields(world: World) -> Edit:
    """The edit that gives a world the name, type and other plain fields of this one."""
    return Edit(part="fields", world=world.number, data=encode(changed(world, dict(_BARE))))


def whole(stored: StoredWorld) -> Edit:
    """The edit that adds or replaces a world."""
    return Edit(part="world", world=stored.summary.number, data=encode(stored))


def standing(adventure: Adventure, part: Part, world: int = 0, key: str = "") -> Edit:
    """The edit that makes a whole world, a shared record, the settings or the introduction what it is now."""
    if part == "world":
        return whole(adventure.worlds.stored(world)) if world in adventure.worlds else Edit(part=part, world=world)
    if part == "intro":
        return Edit(part=part, data=adventure.intro.encode("utf-8"))
    record = adventure.settings if part == "settings" else getattr(adventure, part).get(_shelf_key(part, key))
    return Edit(part=part, key=key, data=encode(record) if record else b"")


def apply(adventure: Adventure, edit: Edit) -> Edit:
    """Make the edit and return its inverse. One that could not be saved raises `InvalidValue` and changes nothing."""
    if edit.part not in INSIDE_A_WORLD:
        inverse = standing(adventure, edit.part, edit.world, edit.key)
        match edit.part:
            case "world":
                _put_world(adventure, edit)
            case "settings":
                adventure.settings = decode(Settings, edit.data)
            case "intro":
                adventure.intro = edit.data.decode("utf-8", "replace")
            case part:
                _put_shared(getattr(adventure, part), edit)
        return inverse
    if edit.world not in adventure.worlds:
        raise InvalidValue(f"there is no world {edit.world}")
    world = adventure.worlds[edit.world]
    if edit.part == "blocks":
        return _apply_blocks(world, edit)
    return _apply_fields(world, edit) if edit.part == "fields" else _apply_splice(world, edit)


def _apply_blocks(world: World, edit: Edit) -> Edit:
    end = edit.start + len(edit.data)
    if problem := "runs off the map" if end > len(world.map) else _BLOCKS.problem(edit.data):
        raise InvalidValue(f"a run of blocks in world {world.number} {problem}")
    inverse = changed(edit, {"data": bytes(world.map[edit.start : end])})
    world.map[edit.start : end] = edit.data
    return inverse


def _apply_fields(world: World, edit: Edit) -> Edit:
    inverse, source = fields(world), decode(World, edit.data)
    for name in PLAIN_FIELDS:
        setattr(world, name, getattr(source, name))
    return inverse


def _apply_splice(world: World, edit: Edit) -> Edit:
    entries: list[Thing] = getattr(world, edit.part)
    new = getattr(decode(Things, edit.data), edit.part) if edit.data else ()
    if edit.start + edit.removed > len(entries):
        raise InvalidValue(f"world {world.number} has only {len(entries)} {edit.part}")
    old = entries[edit.start : edit.start + edit.removed]
    inverse = splice(edit.world, edit.part, edit.start, len(new), old)
    entries[edit.start : edit.start + edit.removed] = new
    overfull = World.FIELDS[edit.part].kind.problem(entries)
    if fault := f"is full: its list of {edit.part} {overfull}" if overfull else next(world.faults(), None):
        entries[edit.start : edit.start + len(new)] = old
        raise InvalidValue(f"world {world.number} {fault}")
    return inverse


def _put_world(adventure: Adventure, edit: Edit) -> None:
    worlds = adventure.worlds
    if edit.data:
        stored = decode(StoredWorld, edit.data)
        if stored.summary.number != edit.world:
            raise InvalidValue(f"world {stored.summary.number} is filed under {edit.world}")
        worlds.restore(stored)
    elif edit.world in worlds:
        del worlds[edit.world]


def _shelf_key(part: Part, key: str) -> int | str:
    return int(key) if SHELVES[part][1] == "number" and key.isdecimal() else key


def _put_shared(shelf: dict[Any, Declared], edit: Edit) -> None:
    record_type, key_field = SHELVES[edit.part]
    key = _shelf_key(edit.part, edit.key)
    if not edit.data:
        shelf.pop(key, None)
        return
    record = decode(record_type, edit.data)
    if getattr(record, key_field) != key:
        raise InvalidValue(f"a {record_type.__name__} is filed under {key!r}, which is not its {key_field}")
    if key not in shelf and len(shelf) >= 65535:
        raise InvalidValue(f"there are 65535 {edit.part}, which is the limit")
    shelf[key] = record

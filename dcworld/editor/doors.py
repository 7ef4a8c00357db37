"""Opening doors, the way back through them, and going through."""

from copy import replace
from typing import Any

from dcformats import BLOCK_IDS, Door, Effect, World
from dcformats.kinds import Kind
from dcformats.limits import MAX_DOORS
from dcformats.records import Declared, Field
from dcformats.vocabulary import Direction, WorldType
from dcworld.editor import usage
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused, Square
from dcworld.editor.naming import world_name
from dcworld.editor.worlds import new_world, unused_number
from dcworld.term.dialogs import confirm

_TYPE_BY_WORD: dict[str, WorldType] = {
    "large-town": "big-city", "town": "small-town", "village": "small-town", "cave": "dungeon", "castle": "castle",
}  # fmt: skip
_OPPOSED: dict[Direction, Direction] = {
    "north": "south", "northeast": "southwest", "east": "west", "southeast": "northwest", "up": "down",
}  # fmt: skip
_OPPOSITE = _OPPOSED | {back: there for there, back in _OPPOSED.items()}


def door_here(editor: Editor) -> Door | None:
    return next((door for door in editor.world.doors if door.at == editor.cursor), None)


def proposed(editor: Editor) -> Door:
    """A new door at the cursor: the lowest free number, leading to door 0 of the lowest unused world."""
    free = set(range(MAX_DOORS)) - {door.number for door in editor.world.doors}
    if not free:
        raise Refused(f"This world has {MAX_DOORS} doors, which is the limit.")
    try:
        world = unused_number(editor.adventure)
    except Refused:
        world = 0
    return Door(number=min(free), at=editor.cursor, to=(world, 0))


def open_door(editor: Editor) -> None:
    edit(editor, door_here(editor) or proposed(editor))


def edit(editor: Editor, door: Door) -> None:
    """Show the screen of a door of this world, or of a new one, and store what is accepted."""
    from dcworld.editor.screens.doors import door_form

    old = door if door in editor.world.doors else None
    if new := door_form(editor, door):
        store(editor, old, new)
        editor.session.describe(f"{'edit' if old else 'open'} door {new.number}")
        if (not old or old.to != new.to) and (stored := editor.world.door(new.number)):
            _offer_way_back(editor, stored)


def store(editor: Editor, old: Door | None, new: Door) -> None:
    """Put a door in this world. If it takes another's number they exchange, and whatever led to either still does."""
    session, number = editor.session, editor.number
    if not old:
        first = replace(new, number=proposed(editor).number) if editor.world.door(new.number) else new
        session.add(number, first)
    else:
        first = replace(new, number=old.number)
        session.replace(number, old, first)
    if first.number != new.number:
        _exchange_numbers(editor, first.number, new.number)


def _exchange_numbers(editor: Editor, one: int, other: int) -> None:
    number = editor.number
    # What already names a free number is waiting for a door to take it.
    numbers = {one: other, other: one} if editor.world.door(other) else {one: other}
    found = [use for door in numbers for use in usage.door_users(editor, number, door)]
    effects = [use.record for use in found if isinstance(use.record, Effect)]

    def follow(owner: Declared, field: Field, kind: Kind, value: Any) -> Any:
        if kind.refers == "destination" and value[0] == number:
            return number, numbers.get(value[1], value[1])
        if field.name == "edge_door" or (field.name == "door" and owner in effects):
            return numbers.get(value, value)
        return value

    usage.rewrite(editor, found, follow)
    doors = [replace(door, number=numbers.get(door.number, door.number)) for door in editor.world.doors]
    editor.session.set_list(number, "doors", doors)


def enter(editor: Editor) -> None:
    if not (door := door_here(editor)):
        raise Refused("There is no door here. O opens one.")
    number, arrival = door.to
    if door.to == (editor.number, door.number):
        raise Refused("This door leads to itself. O changes where it leads.")
    is_new = number not in editor.adventure.worlds
    if is_new:
        _offer_way_back(editor, door)
        _make_destination(editor, door)
        editor.session.describe(f"make world {number}")
    there = editor.adventure.worlds[number].door(arrival)
    editor.go(number, there.at if there else (0, 0), remember=True)
    if not there:
        editor.say(f"Door {arrival} is not open here yet, so a player arrives at 0,0. Backspace goes back.")
    elif is_new:
        editor.say("A new world. W names it, and Backspace goes back.")


def start_here(editor: Editor) -> None:
    if editor.number != 0:
        raise Refused("The game starts in world 0. :renumber world can make this one world 0.")
    start, here = editor.world.door(0), door_here(editor)
    if here:
        store(editor, here, replace(here, number=0))
    else:
        store(editor, start, replace(start or Door(), at=editor.cursor))
    editor.say("The game starts here.")


def _make_destination(editor: Editor, door: Door) -> None:
    if door.to[0] not in editor.adventure.worlds:
        block = editor.world.block_at(*door.at)
        id = BLOCK_IDS[block] if block < len(BLOCK_IDS) else ""
        new_world(editor, door.to[0], next((type for word, type in _TYPE_BY_WORD.items() if word in id), "house"))


def _offer_way_back(editor: Editor, door: Door) -> None:
    """Where the far end of a door is missing, offer to open it. One who declines is not asked again."""
    worlds, (number, arrival) = editor.adventure.worlds, door.to
    declined = f"no way back from {door.to} to {editor.world.id}"
    if editor.memory.get(declined) or (
        number in worlds and (not editor.can_show(number) or worlds[number].door(arrival))
    ):
        return
    there = world_name(editor.adventure, number) + ("" if number in worlds else ", which is new,")
    if not confirm(editor.term, f"Open the way back? Door {arrival} of {there} would lead here.", "The way back"):
        editor.memory[declined] = True
        return
    _make_destination(editor, door)
    world = worlds[number]
    at, direction = _doorstep(editor, world), _OPPOSITE.get(door.direction, "none")
    editor.session.add(number, Door(number=arrival, at=at, to=(editor.number, door.number), direction=direction))
    if world.edge_door is not None and not world.door(world.edge_door):
        editor.session.set_fields(number, edge_door=arrival)
    editor.say(f"The way back is at {at[0]},{at[1]} in {world_name(editor.adventure, number)}. E goes there.")


def _doorstep(editor: Editor, world: World) -> Square:
    """The free square nearest the bottom centre. Where one can be walked on, it is such a square."""
    centre, taken = world.width // 2, {door.at for door in world.doors}
    columns = sorted(range(world.width), key=lambda x: abs(x - centre))
    for walkable in (bytes(block.ground == "land" for block in editor.tiles), b"\1" * 256):
        mask = world.map.translate(walkable)
        for y in range(mask.rfind(1) // world.width, -1, -1):
            for x in columns:
                if mask[y * world.width + x] and (x, y) not in taken:
                    return x, y
    return centre, world.height - 1

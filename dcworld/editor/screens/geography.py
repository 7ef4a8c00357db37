"""Entries for worlds, doors and squares."""

import re
from typing import TYPE_CHECKING, Any

from dcformats import Adventure, Door, Summary
from dcformats.kinds import Number
from dcformats.limits import MAX_DOORS, MAX_NAME, MAX_WORLDS
from dcformats.worlds import WORLD_NUMBER
from dcworld.content.words import label
from dcworld.editor import worlds
from dcworld.editor.history import Refused, Square
from dcworld.editor.naming import short_name, world_name
from dcworld.editor.screens.choosing import listed_entry, numbered
from dcworld.editor.screens.places import Place
from dcworld.editor.screens.squares import pick_square
from dcworld.term.form import Entry
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Row

if TYPE_CHECKING:
    from dcworld.editor.screens.record_screen import RecordScreen

_DOOR_NUMBER = Number(0, MAX_DOORS - 1)


def _world_row(value: Any, world: Summary) -> Row[Any]:
    note = f"{label(world.type).lower()}, {world.number}"
    return Row(value, world.name or f"World {world.number}", note, also=str(world.number))


def _door_rows(adventure: Adventure, number: int | None) -> list[Row[Any]]:
    if number is None or number not in adventure.worlds:
        return []
    return [
        Row(door.number, _door_name(adventure, number, door), "at {},{}".format(*door.at), also=str(door.number))
        for door in sorted(adventure.worlds.summary(number).doors, key=lambda door: door.number)
    ]


def _door_name(adventure: Adventure, number: int, door: Door) -> str:
    return f"Door {door.number} ({short_name(adventure, number, door)})"


def _meant_world(screen: RecordScreen[Any], place: Place[Any]) -> int | None:
    """The world whose doors and squares a record means: the one that it names, or else the one that it is in."""
    if id := getattr(place.get(), "world", ""):
        return screen.editor.adventure.worlds.number_of(id)
    return screen.editor.number if place.world is None else place.world


def world_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    adventure = screen.editor.adventure

    def rows() -> list[Row[Any]]:
        return [Row("", "This world"), *(_world_row(world.id, world) for world in adventure.worlds.summaries())]

    def new(typed: str) -> str:
        return adventure.worlds.summary(worlds.new_world(screen.editor, name=typed[:MAX_NAME])).id

    number = adventure.worlds.number_of(slot.value) if slot.value else None
    shown = "(a deleted world)" if number is None else world_name(adventure, number)
    return listed_entry(screen, slot, slot.value and shown, rows, {"New world": new}, empty="This world")


def door_entry(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    return _door_entry(screen, slot, _meant_world(screen, place), "not opened yet")


def _door_entry(screen: RecordScreen[Any], slot: Slot, number: int | None, if_missing: str) -> Entry:
    editor, adventure = screen.editor, screen.editor.adventure
    listed = _door_rows(adventure, number)
    row = next((row for row in listed if row.value == slot.value), None)
    nothing = [Row(None, "None")] if isinstance(slot.kind, Number) and slot.kind.optional else []

    def new(_typed: str) -> int | None:
        if number is None or number not in adventure.worlds:
            raise Refused("That world is not made yet. Entering the door makes it, with the way back.")
        free = min(set(range(MAX_DOORS + 1)) - {row.value for row in listed})
        at = pick_square(editor, f"Where is door {free}?", number, None)
        if at is None:
            return None
        # A door that is being edited gets its way back. Any other starts by leading to itself.
        back = screen.record if isinstance(screen.record, Door) else None
        to = (editor.number, back.number) if back else (number, free)
        editor.session.add(number, Door(number=free, at=at, to=to))
        return free

    shown = "" if slot.value is None else row.label if row else f"Door {slot.value}"
    tag = row.note if row else shown and if_missing
    makers = {"New door, on a square…": new}
    entry = listed_entry(screen, slot, shown, lambda: [*nothing, *listed], makers, empty="None", tag=tag)
    return numbered(entry, slot, lambda: [*(row.value for row in nothing), *range(MAX_DOORS)])


def destination_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    """The world that a door leads to. `arrival_entry` is the other half."""
    editor, adventure = screen.editor, screen.editor.adventure
    number, door = slot.value
    part = slot._replace(kind=WORLD_NUMBER, value=number, set=lambda new: slot.set((new, door if new == number else 0)))

    def rows() -> list[Row[Any]]:
        unmade = [] if number in adventure.worlds else [Row(number, f"World {number}", "new", also=str(number))]
        return [*unmade, *(_world_row(world.number, world) for world in adventure.worlds.summaries())]

    def new(typed: str) -> int:
        if typed:
            return worlds.new_world(editor, None if number in adventure.worlds else number, name=typed[:MAX_NAME])
        return worlds.unused_number(adventure)

    known = number in adventure.worlds
    tag = f"world {number}" if known else "new: entering the door makes it"
    entry = listed_entry(screen, part, world_name(adventure, number), rows, {"New world": new}, tag=tag)
    return numbered(entry, part, lambda: range(MAX_WORLDS))


def arrival_entry(screen: RecordScreen[Any], slot: Slot) -> Entry:
    number, door = slot.value
    help = "The door of that world at which the party arrives."
    part = Slot(f"{slot.name}.door", _DOOR_NUMBER, "Arrives at", help, door, lambda new: slot.set((number, new)))
    return _door_entry(screen, part, number, "not opened yet: the way back")


def square_entry(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    editor, number = screen.editor, _meant_world(screen, place)
    world = None if number is None else editor.adventure.worlds.summary(number)

    def take(at: Square) -> str | None:
        if world and not (at[0] < world.width and at[1] < world.height):
            return f"{at[0]},{at[1]} is outside that world, which is {world.width}x{world.height}."
        return slot.take(at)

    def accept(typed: str) -> str | None:
        both = re.fullmatch(r"\s*([0-9]+)[ ,]+([0-9]+)\s*", typed)
        return take((int(both[1]), int(both[2]))) if both else "Type x and y, such as 12,7. Enter shows the map."

    def point(_typed: str) -> bool:
        if number is None:
            raise Refused("Pick the world first.")
        at = pick_square(editor, slot.help, number, slot.value)
        return at is not None and not take(at)

    text = "{},{}".format(*slot.value)
    outside = world and (slot.value[0] >= world.width or slot.value[1] >= world.height)
    tag = "outside that world" if outside else ""
    return slot.entry(text, text=text, limit=12, accept=accept, open=point, verb="Show the map", tag=tag)

"""Where something is used, found from what each field says that it refers to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

from dcformats import Adventure, Character, DamagedWorld, World
from dcformats.edits import LISTS
from dcformats.kinds import Kind, Nested, Target
from dcformats.records import Declared, Field, entries
from dcworld.editor.history import Square
from dcworld.editor.naming import world_name

type Report = Callable[[int, int], object]
type Wanted = Callable[[Kind], bool]


class Use(NamedTuple):
    """One value, somewhere in the adventure."""

    world: int | None
    holder: Declared
    """What has a screen: a world, a thing on its map, a shared record or the settings."""
    record: Declared
    """The holder itself, or the record inside it that has the field."""
    field: Field
    value: Any

    @property
    def at(self) -> Square | None:
        placed = type(self.holder) in LISTS and getattr(self.holder, "when", "") != "enter"
        return vars(self.holder)["at"] if placed else None


def where(adventure: Adventure, use: Use) -> str:
    """A use's place, such as "Gullwick 4,11". It is empty for what belongs to no world."""
    if use.world is None:
        return ""
    name = world_name(adventure, use.world)
    return f"{name} {use.at[0]},{use.at[1]}" if use.at else name


def uses(adventure: Adventure, target: Target, value: Any, report: Report | None = None) -> list[Use]:
    """Every field that refers to this text number, statistics number, lock code, id, flag, picture and so on."""
    spelled = value.encode() if isinstance(value, str) else b""
    # A prisoner with no text for afterwards says the next one.
    near = (value, value - 1) if target == "text" else (value,)
    found = search(adventure, referring(target), near.__contains__, lambda data: spelled in data, report)
    return [use for use in found if use.value == value or _speaks_next(use)]


def values(adventure: Adventure, target: Target, report: Report | None = None) -> Iterator[Use]:
    """Every field that refers to anything of this kind: all the flags, say, or all the lock codes."""
    return search(adventure, referring(target), lambda each: each not in (None, ""), None, report)


def search(
    adventure: Adventure,
    wanted: Wanted,
    matches: Callable[[Any], object],
    might_hold: Callable[[bytes], object] | None = None,
    report: Report | None = None,
    numbers: Iterable[int] | None = None,
) -> Iterator[Use]:
    """The matching values in fields of a wanted kind, in the shared records and in these worlds, or else in all.

    A world whose bytes fail `might_hold` is not decoded.
    """
    shelves = (adventure.texts, adventure.stats, adventure.puzzles, adventure.stamps)
    for holder in (adventure.settings, *(record for shelf in shelves for record in shelf.values())):
        for record, field, value in _scan([holder], wanted, matches):
            yield Use(None, holder, record, field, value)
    numbers = list(adventure.worlds if numbers is None else numbers)
    for done, number in enumerate(numbers):
        if report:
            report(done, len(numbers))
        if might_hold is None or might_hold(bytes(adventure.worlds.packed(number)[1].data)):
            try:
                yield from search_world(adventure.worlds.peek(number), wanted, matches)
            except DamagedWorld:
                continue


def search_world(world: World, wanted: Wanted, matches: Callable[[Any], object]) -> Iterator[Use]:
    for record, field, value in _scan([world], wanted, matches, deep=False):
        yield Use(world.number, world, record, field, value)
    for part in LISTS.values():
        things = getattr(world, part)
        owners: dict[int, Declared] = {}
        for record, field, value in _scan(things, wanted, matches, owners=owners):
            holder = record
            while id(holder) in owners:
                holder = owners[id(holder)]
            yield Use(world.number, holder, record, field, value)


def _scan(
    records: Sequence[Declared],
    wanted: Wanted,
    matches: Callable[[Any], object],
    *,
    deep: bool = True,
    owners: dict[int, Declared] | None = None,
) -> Iterator[tuple[Declared, Field, Any]]:
    """Go through records of one type a field at a time, so that each distinct value is judged once."""
    if not records:
        return
    record_type: type = type(records[0])
    dicts = list(map(vars, records))
    for field, kind, listed in _plan(record_type, wanted):
        column = list(map(itemgetter(field.name), dicts))
        if isinstance(kind, Nested):
            if deep and any(column):
                pairs = [
                    (r, child) for r, v in zip(records, column, strict=True) if v for child in entries(field.kind, v)[1]
                ]
                if owners is not None:
                    owners.update((id(child), owner) for owner, child in pairs)
                yield from _scan([child for _, child in pairs], wanted, matches, owners=owners)
        elif hits := set(filter(matches, set(chain.from_iterable(column) if listed else column))):
            for record, held in zip(records, column, strict=True):
                for value in held if listed else (held,):
                    if value in hits and field.applies(record.variant):
                        yield record, field, value


@cache
def _plan(record_type: type[Declared], wanted: Wanted) -> list[tuple[Field, Kind, bool]]:
    kinds = ((field, entries(field.kind, ())[0]) for field in record_type.FIELDS.values())
    return [(field, kind, kind is not field.kind) for field, kind in kinds if isinstance(kind, Nested) or wanted(kind)]


@cache
def referring(target: Target) -> Wanted:
    return lambda kind: kind.refers == target


def _speaks_next(use: Use) -> bool:
    speaker = use.record
    return isinstance(speaker, Character) and speaker.role == "prisoner" and speaker.freed_text is None

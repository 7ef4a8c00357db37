"""Who uses each text, statistics record, code and flag: counted between keys, and kept for each world."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from dcformats import Adventure, Character, DamagedWorld, Item
from dcformats.kinds import Kind, Target
from dcformats.records import Declared
from dcworld.editor.naming import name_of
from dcworld.editor.references import Use, search, search_world, where
from dcworld.editor.usage import LOOKING
from dcworld.term.dialogs import progress

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_COUNTED = ("text", "stats", "lock", "ammo", "flag", "band")
_NAMED = 4
_SLICE_SECONDS = 0.008


class User(NamedTuple):
    record: Declared
    name: str
    place: str


class Tally:
    """How many use one value, and the first few of them."""

    def __init__(self) -> None:
        self.count = 0
        self.users: list[User] = []

    def names(self, but: Declared | None = None) -> str:
        """The users as a phrase, such as "Orla, Pip and 3 more"."""
        others = [user.name for user in self.users if not same_thing(user.record, but)]
        more = self.count - (len(self.users) - len(others)) - len(others[:3])
        return ", ".join(others[:3]) + (f" and {more:,} more" if more > 0 else "")


type _Counts = dict[str, dict[Any, Tally]]


class Census:
    """Answers come from the last count. `finish` brings that up to date."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._parts: dict[int | None, tuple[object, _Counts]] = {}
        self._state: object = None
        self._steps: Iterator[tuple[int, int]] | None = None

    def is_behind(self) -> bool:
        state = (self._editor.session, self._editor.session.revision)
        if state != self._state:
            self._state, self._steps = state, self._count(self._editor.adventure)
        return self._steps is not None

    def advance(self) -> Census:
        """Count for one slice of time, which is enough for all but a very large adventure."""
        clock = self._editor.term.clock
        until = clock() + _SLICE_SECONDS
        while self._step() and clock() < until:
            pass
        return self

    def finish(self) -> Census:
        with progress(self._editor.term, LOOKING) as report:
            while done := self._step():
                report(*done)
        return self

    def tally(self, target: Target, value: Any) -> Tally:
        return _sum(found for _, counts in self._parts.values() if (found := counts[target].get(value)))

    def values(self, target: Target, world: int | None = None) -> dict[Any, Tally]:
        """Every value in use, anywhere or in one world."""
        found: dict[Any, list[Tally]] = {}
        for number, (_, counts) in self._parts.items():
            for value, tally in counts[target].items() if world in (None, number) else ():
                found.setdefault(value, []).append(tally)
        return {value: _sum(found[value]) for value in sorted(found)}

    def _step(self) -> tuple[int, int] | None:
        done = next(self._steps, None) if self.is_behind() and self._steps else None
        if not done:
            self._steps = None
        return done

    def _count(self, adventure: Adventure) -> Iterator[tuple[int, int]]:
        worlds = adventure.worlds
        self._parts = {number: part for number, part in self._parts.items() if number in worlds}
        shelved = search(adventure, _is_counted, _is_set, numbers=())
        self._parts[None] = None, _counted(adventure, shelved)
        for done, number in enumerate(worlds):
            summary = worlds.packed(number)[0]
            key = (summary.id, summary.size, summary.crc)
            if number not in self._parts or self._parts[number][0] != key:
                try:
                    uses = search_world(worlds.peek(number), _is_counted, _is_set)
                except DamagedWorld:
                    uses = iter(())
                self._parts[number] = key, _counted(adventure, uses)
                yield done, len(worlds)


def census(editor: Editor) -> Census:
    found = editor.memory.setdefault("census", Census(editor))
    assert isinstance(found, Census)
    return found


def same_thing(one: Declared, other: Declared | None) -> bool:
    return other is not None and vars(one).get("id", one) == vars(other).get("id", other)


def _is_counted(kind: Kind) -> bool:
    return kind.refers in _COUNTED


def _is_set(value: Any) -> bool:
    return value is not None and value != ""


def _counted(adventure: Adventure, uses: Iterable[Use]) -> _Counts:
    counts: _Counts = {target: {} for target in _COUNTED}
    for use in uses:
        record, values = use.record, [use.value]
        if use.field.name == "text" and isinstance(record, Character) and speaks_next(record):
            values.append(use.value + 1)
        for value in values:
            tallies = counts[use.field.kind.refers or ""]
            tally = tallies.get(value) or tallies.setdefault(value, Tally())
            tally.count += 1
            if len(tally.users) < _NAMED or _opens(record):
                named = record if isinstance(record, Item) else use.holder
                tally.users = _first([*tally.users, User(record, name_of(named), where(adventure, use))])
    return counts


def speaks_next(character: Character) -> bool:
    """A prisoner without a text for afterwards says the next one."""
    return character.role == "prisoner" and character.freed_text is None


def _opens(record: Declared) -> bool:
    return isinstance(record, Item) and record.type in ("key", "ammo")


def _first(users: list[User]) -> list[User]:
    """Keys and ammunition come first, because a code is named after them."""
    return sorted(users, key=lambda user: not _opens(user.record))[:_NAMED]


def _sum(tallies: Iterable[Tally]) -> Tally:
    total = Tally()
    for tally in tallies:
        total.count += tally.count
        total.users += tally.users
    total.users = _first(total.users)
    return total

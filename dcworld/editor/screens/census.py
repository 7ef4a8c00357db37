"""Who uses each text, statistics record, code and flag: counted between keys, and kept for each world."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from dcformats import Adventure, Character, DamagedWorld, Item
from dcformats.kinds import Kind, Target
from dcformats.records import Declared
from dcworld.editor.naming import name_of
from dcworld.editor.references import Use, Wanted, referring, search, search_world, where
from dcworld.editor.usage import LOOKING
from dcworld.term.dialogs import progress

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_COUNTED = ("text", "stats", "lock", "ammo", "flag", "band")
_NAMED = 4
_SLICE_SECONDS = 0.008
_ALWAYS_COUNTED = 12
"""So many worlds are counted however slow the machine is, so that a small adventure's answers are always whole."""

type _Key = tuple[str | None, Any]


class User(NamedTuple):
    record: Declared
    name: str
    place: str


class Tally(NamedTuple):
    """How many use one value, and the first few of them."""

    total: int
    users: list[User]
    is_whole: bool

    def names(self, but: Declared | None = None) -> str:
        """The users as a phrase, such as "Orla, Pip and 3 more"."""
        others = [user.name for user in self.users if not _is_same(user.record, but)]
        more = self.total - (len(self.users) - len(others)) - len(others[:3])
        return ", ".join(others[:3]) + (f" and {more:,} more" if more > 0 else "")


class _Part(NamedTuple):
    """The count of one world, or of the shared records."""

    version: object
    counts: Counter[_Key]
    users: dict[_Key, list[User]]
    """Those of texts and statistics are far too many to keep, and are found again when asked for."""


class Census:
    """Answers come from the last count. `advance` and `finish` bring that up to date."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._parts: dict[int | None, _Part] = {}
        self._state: object = None
        self._steps: Iterator[tuple[int, int]] | None = None

    def is_behind(self) -> bool:
        state = (self._editor.session, self._editor.session.revision)
        if state != self._state:
            self._state, self._steps = state, self._count(self._editor.adventure)
        return self._steps is not None

    def advance(self) -> Census:
        """Count for one slice of time, which is enough for all but a large adventure."""
        clock = self._editor.term.clock
        until = clock() + _SLICE_SECONDS
        while (step := self._step()) and (step[1] <= _ALWAYS_COUNTED or clock() < until):
            pass
        return self

    def finish(self) -> Census:
        with progress(self._editor.term, LOOKING) as report:
            while step := self._step():
                report(*step)
        return self

    def count(self, target: Target, value: Any) -> int:
        return sum(part.counts.get((target, value), 0) for part in self._parts.values())

    def tally(self, target: Target, value: Any) -> Tally:
        key = (target, value)
        return self._tally(key, [(number, part) for number, part in self._parts.items() if key in part.counts])

    def values(self, target: Target, world: int | None = None) -> dict[Any, Tally]:
        """Every code, flag or band in use, anywhere or in one world."""
        found: dict[Any, list[tuple[int | None, _Part]]] = {}
        for number, part in self._parts.items():
            for refers, value in part.users if world in (None, number) else ():
                if refers == target:
                    found.setdefault(value, []).append((number, part))
        return {value: self._tally((target, value), found[value]) for value in sorted(found)}

    def _tally(self, key: _Key, parts: list[tuple[int | None, _Part]]) -> Tally:
        users: list[User] = []
        for number, part in parts:
            if key not in part.users and len(users) < _NAMED:
                part.users[key] = self._find(number, *key)
            users += part.users.get(key, ())
        is_whole = len(self._parts) > len(self._editor.adventure.worlds)
        return Tally(sum(part.counts[key] for _, part in parts), _first(users), is_whole)

    def _find(self, number: int | None, target: Any, value: Any) -> list[User]:
        adventure = self._editor.adventure
        near = (value, value - 1) if target == "text" else (value,)
        found = _scan(adventure, number, referring(target), near.__contains__)
        return [_user(adventure, use) for use in islice((it for it in found if (target, value) in _keys(it)), _NAMED)]

    def _step(self) -> tuple[int, int] | None:
        step = next(self._steps, None) if self.is_behind() and self._steps else None
        if not step:
            self._steps = None
        return step

    def _count(self, adventure: Adventure) -> Iterator[tuple[int, int]]:
        worlds = adventure.worlds
        numbers = sorted(worlds, key=lambda number: number != self._editor.number)
        self._parts = {number: part for number, part in self._parts.items() if number is None or number in worlds}
        for done, number in enumerate((None, *numbers)):
            version = _version(adventure, number)
            if number not in self._parts or self._parts[number].version != version:
                self._parts[number] = _counted(adventure, version, _scan(adventure, number, _is_counted, _is_set))
                yield done, len(numbers)


def census(editor: Editor) -> Census:
    found = editor.memory.setdefault("census", Census(editor))
    assert isinstance(found, Census)
    return found


def _is_same(one: Declared, other: Declared | None) -> bool:
    return other is not None and vars(one).get("id", one) == vars(other).get("id", other)


def _is_counted(kind: Kind) -> bool:
    return kind.refers in _COUNTED


def _is_set(value: Any) -> bool:
    return value is not None and value != ""


def _version(adventure: Adventure, number: int | None) -> object:
    if number is not None:
        return adventure.worlds.packed(number)[0]
    # A text block refers to something only through a condition, and most have none.
    texts = [block for block in adventure.texts.values() if any(line.only_if for line in block.lines)]
    return texts, list(adventure.stats.values()), list(adventure.stamps.values())


def _scan(adventure: Adventure, number: int | None, wanted: Wanted, matches: Callable[[Any], object]) -> Iterator[Use]:
    if number is None:
        return search(adventure, wanted, matches, numbers=())
    try:
        return search_world(adventure.worlds.peek(number), wanted, matches)
    except DamagedWorld, KeyError:
        return iter(())


def _keys(use: Use) -> list[_Key]:
    key, speaker = (use.field.kind.refers, use.value), use.record
    if key[0] == "text" and isinstance(speaker, Character) and (speaker.role, speaker.freed_text) == ("prisoner", None):
        return [key, ("text", use.value + 1)]  # What they say once freed.
    return [key]


def _counted(adventure: Adventure, version: object, found: Iterable[Use]) -> _Part:
    keys: list[_Key] = []
    users: dict[_Key, list[User]] = {}
    for use in found:
        keys += _keys(use)
        if use.value and (key := keys[-1])[0] not in ("text", "stats"):
            users[key] = _first([*users.get(key, ()), _user(adventure, use)])
    return _Part(version, Counter(keys), users)


def _user(adventure: Adventure, use: Use) -> User:
    return User(use.record, name_of(use.record if isinstance(use.record, Item) else use.holder), where(adventure, use))


def _first(users: list[User]) -> list[User]:
    """A code is named after its keys or ammunition, and a key after its locks, so some of each are kept."""
    opening = [user for user in users if _opens(user)]
    return opening[:2] + [user for user in users if not _opens(user)][:_NAMED]


def _opens(user: User) -> bool:
    return isinstance(user.record, Item) and user.record.type in ("key", "ammo")

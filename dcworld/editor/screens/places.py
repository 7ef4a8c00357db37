"""Where a record is kept. A screen reads it from there for each frame and writes each change straight back."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from dcformats import Puzzle, Settings, Stamp, Stats, TextBlock, World
from dcformats.edits import LISTS, PLAIN_FIELDS, SHELVES, Shared, Thing
from dcformats.records import Declared, changed, tidied
from dcworld.term.dialogs import Cancelled

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor


class Place[R: Declared]:
    parent: Place[Any] | None = None
    world: int | None = None
    """The world that it is in, whose doors and squares it means."""
    live = True
    """Whether it is in the adventure, so that undo and recovery cover it."""

    def get(self) -> R:
        raise NotImplementedError

    def put(self, record: R) -> None:
        raise NotImplementedError

    def set(self, **values: Any) -> None:
        self.put(tidied(changed(self.get(), values)))

    def try_draft(self, store: Callable[[], object]) -> None:
        """Make the edits that accepting would, for the session to note and take back."""
        if self.parent:
            self.parent.try_draft(store)
        else:
            store()

    def claim(self) -> bool:
        """Ask whatever has to be asked before a change. False forbids it."""
        return True


class Loose[R: Declared](Place[R]):
    """A record that the caller stores afterwards. `draft` stores it as it is so far, for the recovery file."""

    live = False

    def __init__(
        self, record: R, world: int | None = None, draft: Callable[[R], object] = lambda _record: None
    ) -> None:
        self._record, self.world, self._draft = record, world, draft

    def try_draft(self, store: Callable[[], object]) -> None:
        before = self._record
        try:
            store()
            self._draft(self._record)
        finally:
            self._record = before

    def get(self) -> R:
        return self._record

    def put(self, record: R) -> None:
        self._record = record


class Inside(Place[Any]):
    """A record in another one's field, at an index if that is a list."""

    parent: Place[Any]

    def __init__(self, parent: Place[Any], field: str, index: int | None = None) -> None:
        self.parent, self.field, self.index = parent, field, index
        self.world, self.live = parent.world, parent.live

    def get(self) -> Any:
        value = getattr(self.parent.get(), self.field)
        return value if self.index is None else value[self.index]

    def put(self, record: Any) -> None:
        if self.index is not None:
            old = getattr(self.parent.get(), self.field)
            record = (*old[: self.index], record, *old[self.index + 1 :])
        self.parent.set(**{self.field: record})

    def claim(self) -> bool:
        return self.parent.claim()


class OnShelf[R: Shared](Place[R]):
    """A text block, statistics record, puzzle or stamp."""

    def __init__(self, editor: Editor, record: R) -> None:
        self._editor = editor
        self._part, field = next((part, key) for part, (kind, key) in SHELVES.items() if kind is type(record))
        self._key = getattr(record, field)

    def get(self) -> R:
        record: R = getattr(self._editor.adventure, self._part)[self._key]
        return record

    def put(self, record: R) -> None:
        self._editor.session.put(record)


class TheSettings(Place[Settings]):
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def get(self) -> Settings:
        return self._editor.adventure.settings

    def put(self, record: Settings) -> None:
        self._editor.session.set_settings(**vars(record))


class TheWorld(Place[World]):
    """A world's lists and plain fields. Its size and map change by other means."""

    world: int

    def __init__(self, editor: Editor, number: int) -> None:
        self._editor, self.world = editor, number

    def get(self) -> World:
        return self._editor.adventure.worlds[self.world]

    def put(self, record: World) -> None:
        self.set(**{name: getattr(record, name) for name in (*PLAIN_FIELDS, *LISTS.values())})

    def set(self, **values: Any) -> None:
        self._editor.session.set_fields(self.world, **values)


def on_map(editor: Editor, number: int, thing: Thing) -> Inside:
    """The place of a door, object, character or trigger that is in a world."""
    part = LISTS[type(thing)]
    return Inside(TheWorld(editor, number), part, getattr(editor.adventure.worlds[number], part).index(thing))


def place_of(editor: Editor, number: int | None, holder: Declared) -> Place[Any]:
    """The place of anything that a `Use` has for its holder."""
    if isinstance(holder, TextBlock | Stats | Puzzle | Stamp):
        return OnShelf(editor, holder)
    if number is None:
        return TheSettings(editor)
    thing: Any = holder
    return TheWorld(editor, number) if isinstance(holder, World) else on_map(editor, number, thing)


def attempt(editor: Editor, change: Callable[[], object]) -> bool:
    """Make a change, and take all of it back if it returns False or is refused."""
    session = editor.session
    with session.gesture("edit"):
        mark = session.mark()
        try:
            done = change() is not False
        except Cancelled:
            done = False
        if not done:
            session.rollback(mark)
        return done

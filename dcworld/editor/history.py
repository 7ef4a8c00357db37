"""Undo and redo: steps made of primitive edits, each kept as the edits that take it back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from dcformats import Adventure, FormatError, InvalidValue
from dcformats.edits import Edit, apply
from dcformats.limits import MAX_FILE_BYTES

type Square = tuple[int, int]
type Position = tuple[int, Square]
"""A world's number and a square in it."""


class Refused(Exception):
    """A command cannot do what was asked. The message says why, and nothing has changed."""


class Step:
    """One gesture. Taking it back turns `edits` into those that make it again, and so on."""

    __slots__ = ("after", "before", "edits", "label", "stroke")

    def __init__(self, label: str, position: Position, stroke: object = None) -> None:
        self.label, self.stroke = label, stroke
        self.before = self.after = position
        self.edits: list[Edit] = []


class History:
    """An adventure, and every step that has changed it since it was opened."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.revision = 0
        """Rises with every edit to anything but blocks, for caches."""
        self.changes = 0
        """Rises with every edit."""
        self.unlogged: list[Edit] = []
        """What was applied since the recovery file was last told."""
        self.position: Callable[[], Position] = lambda: (0, (0, 0))
        self._open: Step | None = None
        self._saved: Step | object | None = None
        self._size: int | None = None
        self._seen = 0
        self._drafts: list[Callable[[], object]] = []
        self._trying = False

    @property
    def modified(self) -> bool:
        return bool(self._open and self._open.edits) or self._saved is not (self.done[-1] if self.done else None)

    @property
    def has_drafts(self) -> bool:
        return bool(self._drafts)

    def mark_saved(self) -> None:
        self._close()
        self._saved = self.done[-1] if self.done else None
        self.unlogged.clear()

    def mark_unsaved(self) -> None:
        """Say that no step leads back to what is on the disk."""
        self._saved = object()

    @contextmanager
    def gesture(self, label: str, stroke: object = None) -> Iterator[None]:
        """Make the edits in the block one step. A refusal takes them back.

        A gesture inside another is part of it. Gestures in a row with the same `stroke` object make one step.
        """
        outermost = self._open is None
        if outermost:
            self._open, self._seen = Step(label, self.position(), stroke), 0
        mark = self.mark()
        try:
            yield
        except Refused, FormatError:
            self.rollback(mark)
            raise
        finally:
            if outermost:
                self._close()
                self._open = None

    def describe(self, label: str, stroke: object = None) -> None:
        """Name the open gesture for "Undo: ...", and perhaps make it part of a stroke."""
        if self._open:
            self._open.label, self._open.stroke = label, stroke

    def end_step(self, label: str = "") -> None:
        """Make what the open gesture has done so far a step of its own."""
        if label:
            self.describe(label)
        self._close()

    def mark(self) -> int:
        return len(self._open.edits) if self._open else 0

    def rollback(self, mark: int = 0) -> None:
        """Take back what the open gesture has done since `mark`."""
        while self._open and len(self._open.edits) > mark:
            self._apply(self._open.edits.pop())
            self._size = None

    def mark_seen(self) -> None:
        """Note that the author has seen the edits so far, so that a later failure leaves them in place."""
        self._seen = self.mark()

    def rollback_unseen(self) -> None:
        self.rollback(self._seen)

    @contextmanager
    def drafting(self, store: Callable[[], object]) -> Iterator[None]:
        """While a form is open, `store` makes the edits that accepting it would. Recovery and a crash keep those."""
        self._drafts.append(store)
        try:
            yield
        except Exception:
            self.rollback_unseen()
            with suppress(Exception), self.gesture("edit"):
                store()
                self.mark_seen()
            raise
        finally:
            self._drafts.pop()

    def drafted(self) -> list[Edit]:
        """The edits that accepting the open forms would make. They are tried, and taken back."""
        if not self._drafts:
            return []
        kept = self._open, self.unlogged, self._size
        self._open, self.unlogged, self._trying = Step("", self.position()), [], True
        try:
            for store in self._drafts:
                with suppress(FormatError, Refused):
                    store()
            return self.unlogged.copy()
        finally:
            self.rollback()
            self._open, self.unlogged, self._size, self._trying = *kept, False

    def edit(self, edits: Sequence[Edit]) -> None:
        """Apply primitives, all or none."""
        with self.gesture("edit"):
            assert self._open
            for edit in edits:
                self._open.edits.append(self._apply(edit))
            self._check_size(edits)

    def undo(self) -> Step | None:
        return self._turn(self.done, self.undone)

    def redo(self) -> Step | None:
        return self._turn(self.undone, self.done)

    def _turn(self, source: list[Step], target: list[Step]) -> Step | None:
        self._close()
        if not source:
            return None
        step = source.pop()
        step.edits, step.stroke = [self._apply(edit) for edit in reversed(step.edits)], None
        target.append(step)
        if any(edit.part != "blocks" for edit in step.edits):
            self._size = None
        return step

    def _apply(self, edit: Edit) -> Edit:
        inverse = apply(self.adventure, edit)
        self.unlogged.append(edit)
        self.changes += 1
        self.revision += edit.part != "blocks"
        return inverse

    def _close(self) -> None:
        """File what the open gesture has done so far, and let it go on as a new step."""
        step = self._open
        if self._trying or not (step and step.edits):
            return
        step.after = self.position()
        last = self.done[-1] if self.done else None
        if last and step.stroke is not None and last.stroke is step.stroke and last is not self._saved:
            last.edits += step.edits
            last.label, last.after = step.label, step.after
        else:
            self.done.append(step)
        self.undone.clear()
        self._open, self._seen = Step(step.label, step.after), 0

    def _check_size(self, edits: Sequence[Edit]) -> None:
        # An edit's bytes bound what it adds; doors and names count twice, because the index repeats them.
        growth = sum(2 * len(edit.data) for edit in edits if edit.part != "blocks")
        if not growth or self._trying:
            return
        if self._size is not None and self._size + growth <= MAX_FILE_BYTES:
            self._size += growth
            return
        self._size = self.adventure.size()
        if self._size > MAX_FILE_BYTES:
            raise InvalidValue(f"the adventure would pass its limit of {MAX_FILE_BYTES >> 20} MB")

"""The data screen: a column of entries to move between, step, type into and open."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field

from dcformats import FormatError
from dcworld.content.looks import Look
from dcworld.term.dialogs import BACK, Cancelled, keep_changes, message
from dcworld.term.draw import Rect
from dcworld.term.form_view import FormView
from dcworld.term.keys import Mouse, label, typed
from dcworld.term.line import Line
from dcworld.term.terminal import Terminal

type Actions = Mapping[str, tuple[str, Callable[[], object]]]
"""By key: its wording in the key bar, which may be empty, and what it does. It may return False for "backed out"."""

_STEPS = {"+": 1, "=": 1, "right": 1, "-": -1, "_": -1, "left": -1}
_MOVES = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
_JUMPS = {"pagedown": 10, "pageup": -10, "wheel-down": 1, "wheel-up": -1, "end": 10**6, "home": -(10**6)}
_EDITS = ("enter", "backspace", "delete", "left", "right")
_ACCEPT = ("ctrl+s", "f10")


@dataclass
class Entry:
    """One row. What the user can do with it follows from which of its functions are given.

    With both `accept` and `open`, digits are typed in place and letters go to `open`. `accept` is also tried on
    half-typed text, for the recovery file, so it changes nothing that the form's `drafting` cannot take back.
    """

    name: str
    label: str = ""
    value: str = ""
    help: str = ""
    empty: str = ""  # Shown faintly in place of an empty value.
    section: str = ""  # A heading starts here.
    tag: str = ""  # Shown faintly after the value.
    look: Look | None = None
    text: str = ""  # What editing starts from.
    limit: int = 400
    accept: Callable[[str], str | None] | None = None  # Takes typed text, or says what is wrong with it.
    step: Callable[[int], object] | None = None
    open: Callable[[str], bool] | None = None  # Given what was typed. False if the user backed out.
    verb: str = "Pick"
    note: Callable[[], str] | None = None  # A second help line, worked out only when it is shown.
    remark: Callable[[], str] = str  # Follows the help on its line, and is worked out likewise.
    actions: Actions = field(default_factory=dict)
    before: Callable[[], bool] = lambda: True  # Runs before any change, and may forbid it.
    after: Callable[[], object] = lambda: None  # Runs once typed text is taken.


class Form:
    """A subclass lists the entries, which are made again after each change."""

    title = ""
    aside_width = 0
    refusals: tuple[type[Exception], ...] = (FormatError, Cancelled)
    """These end one change with their message, and leave the form open."""

    def __init__(self, term: Terminal) -> None:
        self.term = term
        self.entries: list[Entry] = []
        self.index = 0
        self.line: Line | None = None
        self.problem = ""
        self.wanted: str | None = None  # The name of the entry to go to at the next rebuild.
        self._in_place = False
        self._view = FormView(self)

    def build(self) -> list[Entry]:
        raise NotImplementedError

    def is_changed(self) -> bool:
        raise NotImplementedError

    def place(self) -> str:
        """What the frame says at the top right."""
        return ""

    def actions(self) -> Actions:
        """Keys that work on every entry."""
        return {}

    def draw_aside(self, area: Rect) -> None:
        """Fill the pane that `aside_width` asks for."""

    def is_busy(self) -> bool:
        """Whether `work` has something to do."""
        return False

    def work(self) -> None:
        """Do a slice of background work, between keys."""

    def attempt(self, change: Callable[[], object]) -> bool:
        """Make one change. False if it returned False, which means that the user backed out."""
        return change() is not False

    def drafting(self, store: Callable[[], object]) -> AbstractContextManager[object]:
        """While this is entered, `store` may be called to try what is half typed."""
        return nullcontext()

    def finish(self) -> bool:
        """Act on accepting. False keeps the form open."""
        return True

    def started(self) -> None:
        """Runs once the form is on the screen."""

    @property
    def entry(self) -> Entry:
        return self.entries[self.index]

    def go_to(self, name: str) -> None:
        """Move to an entry once the present change is made."""
        self.wanted = name

    def refuse(self, name: str, problem: str) -> bool:
        """Go to an entry and say what is wrong with it."""
        self.wanted, self.problem = name, problem
        return False

    def run(self) -> bool:
        """True if the user accepted."""
        self._rebuild()
        with self.term.screen(self._view.draw), self.drafting(self._store_draft):
            self._try(self.started)
            self._rebuild()
            try:
                while True:
                    key = self.term.read(0.001 if not self.line and self.is_busy() else None)
                    if key is None:
                        self.work()
                    elif (accepted := self._handle(key)) is not None:
                        return accepted
            except BaseException:
                with suppress(*self.refusals):
                    self._store_draft()
                raise

    def open_entry(self, name: str) -> None:
        """Go to an entry, and open its list if it has one."""
        self.wanted = name
        self._rebuild()
        if self.entry.open and not self.entry.step:
            self._use("enter")

    def _store_draft(self) -> None:
        if self.line and self.entry.accept and self.line.text != self.entry.text:
            self.entry.accept(self.line.text)

    def _try(self, change: Callable[[], object]) -> bool:
        try:
            return self.attempt(change)
        except self.refusals as error:
            self.problem = "" if isinstance(error, Cancelled) else str(error)[:1].upper() + str(error)[1:]
            return False

    def hints(self) -> list[tuple[str, str]]:
        if self.line:
            leave = ("Esc", "Undo typing" if self._in_place else "Leave")
            return [("Enter", "Done"), ("Tab", "Next field"), ("^S", "Accept"), leave]
        entry = self.entry
        hints = [("^S", "Accept")]
        if entry.open or entry.accept:
            hints.append(("Enter", entry.verb if entry.open else "Edit"))
        if entry.step:
            hints.append(("+ -", "Change"))
        keys: dict[str, list[str]] = {}
        for key, (does, _) in {**entry.actions, **self.actions()}.items():
            keys.setdefault(does, []).append(label(key))
        hints += [(" ".join(names), does) for does, names in keys.items() if does]
        return [*hints, ("↑↓", "Field"), ("Esc", "Leave")]

    def _show_keys(self) -> None:
        keys = "\n".join(f"{key:<8}{does}" for key, does in self.hints())
        message(self.term, f"{self.entry.help}\n\n{keys}".strip(), self.entry.label or self.title)

    def _rebuild(self) -> None:
        name = self.wanted or (self.entry.name if self.entries else None)
        self.entries, self.wanted = self.build(), None
        nearest = min(self.index, len(self.entries) - 1)
        self.index = next((index for index, entry in enumerate(self.entries) if entry.name == name), nearest)

    def _handle(self, key: str) -> bool | None:
        self.problem = ""
        if self.line and self._type(self.line, key):
            return None
        if key in _MOVES:
            self.index = (self.index + _MOVES[key]) % len(self.entries)
            return None
        if key in _JUMPS:
            self.index = max(0, min(len(self.entries) - 1, self.index + _JUMPS[key]))
            return None
        keep: bool | None = key in _ACCEPT or None
        if key in BACK and (keep := self.is_changed() and keep_changes(self.term, self.title)) is False:
            return False
        if keep and self._try(self.finish):
            return True
        if isinstance(key, Mouse):
            self._click(key)
        elif key == "f1":
            self._show_keys()
        elif key not in (*BACK, *_ACCEPT):
            self._use(key)
        self._rebuild()
        return None

    def _type(self, line: Line, key: str) -> bool:
        """Give a key to the line being typed. False if the line is now done, and the key is the form's."""
        entry = self.entry
        if key in BACK and self._in_place:
            self.line = None
            return True
        steps = entry.step and key in "+-" and not self._in_place
        if not steps and line.handle(key):
            return True
        if key in ("release", "drag"):
            return True
        if not self._try(lambda: self._commit(line.text)):
            if key not in BACK:
                return True
            self.problem = ""
        self.line = None
        led_on = self.wanted is not None and _MOVES.get(key) == 1
        self._rebuild()
        return led_on or key == "enter"

    def _commit(self, text: str) -> bool:
        entry = self.entry
        if text != entry.text and entry.accept:
            if not entry.before():  # Asked only now, so that no letter meant for the text can answer.
                return False
            self.problem = entry.accept(text) or ""
            if self.problem:
                return False
            self.line = None
            entry.after()
        return True

    def _use(self, key: str) -> None:
        entry, text = self.entry, typed(key)
        step, open_list = entry.step, entry.open
        if action := entry.actions.get(key) or self.actions().get(key):
            self._try(action[1])
        elif step and (key in _STEPS or (key == "space" and not entry.accept)):
            self._try(lambda: entry.before() and step(_STEPS.get(key, 1)))
        elif open_list and (key == "enter" or (text and not (entry.accept and text.isdecimal()))):
            self._try(lambda: entry.before() and open_list(text.strip()[:60]))
        elif entry.accept and (text or key in _EDITS):
            self._in_place = not text
            self.line = Line(entry.text, entry.limit, selected=key != "enter" or bool(step))
            self.line.handle(key)

    def _click(self, click: Mouse) -> None:
        index = self._view.entry_at(click.x, click.y) if click == "click" else None
        if index == self.index:
            self._use("enter")
        elif index is not None:
            self.index = index

    def beside(self) -> Rect:
        """The place that a picker should open next to."""
        return self._view.focus

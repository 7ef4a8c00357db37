"""The data screen: a column of entries to move between, step, type into and open."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from dcworld.content.looks import Look
from dcworld.term.dialogs import BACK, ask, keep_changes
from dcworld.term.draw import Rect
from dcworld.term.form_view import FormView
from dcworld.term.keys import Mouse, label, typed
from dcworld.term.line import Line
from dcworld.term.terminal import Terminal

type Actions = Mapping[str, tuple[str, Callable[[], object]]]
"""By key: its wording in the key bar, which may be empty, and what it does."""

_STEPS = {"+": 1, "=": 1, "right": 1, "-": -1, "_": -1, "left": -1}
_MOVES = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
_JUMPS = {"pagedown": 10, "pageup": -10, "wheel-down": 1, "wheel-up": -1, "end": 10**6, "home": -(10**6)}
_ACCEPT = ("ctrl+s", "f10")


@dataclass
class Entry:
    """One row. What the user can do with it follows from which of its functions are given."""

    name: str
    label: str = ""
    value: str = ""
    help: str = ""
    empty: str = ""  # Shown faintly in place of an empty value.
    section: str = ""  # A heading starts here.
    look: Look | None = None
    text: str = ""  # What editing starts from.
    limit: int = 400
    accept: Callable[[str], str | None] | None = None  # Takes typed text, or says what is wrong with it.
    step: Callable[[int], object] | None = None
    open: Callable[[str], bool] | None = None  # Given what was typed. False if the user backed out.
    verb: str = "Pick"
    note: Callable[[], str] | None = None  # A second help line, worked out only when it is shown.
    actions: Actions = field(default_factory=dict)

    def prompt(self, term: Terminal) -> bool:
        """Ask for this value by itself, without a form. False if the user backed out."""
        if self.open:
            return self.open("")
        return ask(term, self.help, self.text, self.label, limit=self.limit, check=self.accept) is not None


class Form:
    """A subclass lists the entries, which are made again after each change."""

    title = ""
    aside_width = 0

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

    def idle(self) -> bool:
        """Do a slice of background work. True while there is more."""
        return False

    def finish(self) -> bool:
        """Act on accepting. False keeps the form open."""
        return True

    def started(self) -> None:
        """Runs once the form is on the screen."""

    def interrupted(self) -> None:
        """The program has to stop: keep what can be kept, without asking."""

    @property
    def entry(self) -> Entry:
        return self.entries[self.index]

    def refuse(self, name: str, problem: str) -> bool:
        """Go to an entry and say what is wrong with it."""
        self.wanted, self.problem = name, problem
        return False

    def run(self) -> bool:
        """True if the user accepted."""
        self._rebuild()
        with self.term.screen(self._view.draw):
            try:
                self.started()
                self._rebuild()
                while True:
                    key = self.term.read(0 if self.idle() else None)
                    if key and (accepted := self._handle(key)) is not None:
                        return accepted
            except BaseException:
                self.interrupted()
                raise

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
        hints += [(label(key), does) for key, (does, _) in {**entry.actions, **self.actions()}.items() if does]
        return [*hints, ("↑↓", "Field"), ("Esc", "Leave")]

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
        keep = key in _ACCEPT or None
        if key in BACK and (keep := self.is_changed() and keep_changes(self.term, self.title)) is False:
            return False
        if keep and self.finish():
            return True
        if isinstance(key, Mouse):
            self._click(key)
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
        self.problem = self.commit() or ""
        if self.problem and key in BACK:
            self.line, self.problem = None, ""
        return bool(self.problem) or key == "enter"

    def commit(self) -> str | None:
        """Take the line being typed, or say what is wrong with it."""
        line, entry = self.line, self.entry
        if not (line and entry.accept):
            return None
        if (line.text != entry.text or not entry.value) and (problem := entry.accept(line.text)):
            return problem
        self.line = None
        self._rebuild()
        return None

    def _use(self, key: str) -> None:
        entry = self.entry
        actions = {**self.actions(), **entry.actions}
        if key in actions:
            actions[key][1]()
        elif entry.step and (key in _STEPS or (key == "space" and not entry.accept)):
            entry.step(_STEPS.get(key, 1))
        elif entry.open and (key == "enter" or (typed(key) and not entry.accept)):
            entry.open(typed(key).strip()[:60])
        elif entry.accept and (typed(key) or key in ("enter", "backspace", "delete", "left", "right")):
            self._in_place = not typed(key)
            self.line = Line(entry.text, entry.limit, selected=key != "enter" or bool(entry.step))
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

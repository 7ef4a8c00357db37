"""Stepping through a walkthrough or a dead end on the map."""

from collections.abc import Mapping, Sequence

from dcworld.analysis.report import Report, Step
from dcworld.content.figures import CREATURES, as_leader
from dcworld.content.looks import Look
from dcworld.editor.editor import Editor, Tool
from dcworld.editor.history import Square
from dcworld.term.styles import REVERSE

_PARTY = as_leader(CREATURES["human"])
_MOVES = {"right": 1, "down": 1, "space": 1, "enter": 1, "wheel-down": 1, "left": -1, "up": -1, "wheel-up": -1}
_TRAIL = 3


def start_tour(editor: Editor, report: Report, *, stuck: bool) -> None:
    steps = report.stuck if stuck else report.walkthrough
    _Tour(steps, "STUCK" if stuck else "ROUTE", "No way to win is left." if stuck else "You have won.").show(editor, 0)


class _Tour(Tool):
    """Any key that is not its own ends it, so that no edit can outdate its steps."""

    hints = (
        ("→", "Next step"), ("←", "Previous"), ("PgDn PgUp", "Next, previous world"), ("Home End", "First, last"),
        ("P", "Play from here"), ("K", "Findings"), ("Esc", "Stop"),
    )  # fmt: skip

    def __init__(self, steps: Sequence[Step], name: str, ending: str) -> None:
        self._steps, self.name, self._ending = steps, name, ending
        self._index = 0

    def show(self, editor: Editor, index: int) -> None:
        self._index = max(0, min(index, len(self._steps) - 1))
        world, at = self._steps[self._index].place
        editor.go(editor.number if world is None else world, at)
        editor.tool = self

    def handle(self, editor: Editor, key: str) -> bool:
        if key in _MOVES:
            self.show(editor, self._index + _MOVES[key])
        elif key in ("home", "end"):
            self.show(editor, 0 if key == "home" else len(self._steps))
        elif key in ("pageup", "pagedown"):
            onward = range(self._index, len(self._steps)) if key == "pagedown" else range(self._index, -1, -1)
            self.show(editor, next((at for at in onward if self._steps[at].place.world != editor.number), onward[-1]))
        elif key != "release":
            editor.tool = None
            return False
        return True

    def overlays(self, editor: Editor) -> Mapping[Square, Look]:
        return {editor.cursor: _PARTY}

    def marks(self, editor: Editor) -> Mapping[Square, int]:
        """Where the party has just been."""
        places = (step.place for step in self._steps[max(0, self._index - _TRAIL) : self._index])
        return {at: REVERSE for world, at in places if at and world == editor.number and at != editor.cursor}

    def status(self, editor: Editor) -> str:
        index, steps = self._index, self._steps
        after = f"then: {steps[index + 1].command}" if index + 1 < len(steps) else self._ending
        return f"Step {index + 1} of {len(steps)}: {steps[index].command}   ({after})"

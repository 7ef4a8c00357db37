"""The screen that K opens: the verdict and the problems, each with its place on the map."""

from typing import NamedTuple

from dcformats import FormatError
from dcworld.analysis.problems import Problem, Shelved
from dcworld.editor.checking.details import Details, show_report
from dcworld.editor.checking.findings import Finding, rows_of, tally
from dcworld.editor.checking.job import Job, intro_of
from dcworld.editor.checking.shading import shade
from dcworld.editor.checking.tour import start_tour
from dcworld.editor.editor import Editor
from dcworld.term.dialogs import message
from dcworld.term.picker import Picker

_VERBS = {"verdict": "Full report", "walkthrough": "Step through", "stuck": "Step through", "shade": "Shade"}
_MOMENT = 0.1


class _Last(NamedTuple):
    """What K opens on again."""

    job: Job
    work: object
    chosen: object


def check_and_solve(editor: Editor) -> None:
    editor.adventure.reload_intro()
    last = editor.memory.get("check")
    job, chosen = _resume(editor, last) if isinstance(last, _Last) else (Job(editor.adventure), None)
    job.wait(_MOMENT)
    listing = _Listing(editor, job, chosen)
    try:
        while True:
            key, found = listing.run(_MOMENT if listing.provisional else None)
            if key == "esc" or (key == "enter" and found and found.kind != "verdict"):
                break
            if key == "enter":
                _explain_verdict(editor, job)
            elif key and found and found.problem and found.problem.severity == "warning":
                _toggle(editor, found.problem)
            listing = listing.renewed()
    finally:
        job.stop()
        editor.memory["check"] = _Last(job, _work(editor), listing.chosen)
    if found:
        _follow(editor, found, job)


def _work(editor: Editor) -> object:
    return editor.session.changes, intro_of(editor.adventure)


def _resume(editor: Editor, last: _Last) -> tuple[Job, object]:
    """A job and a choice that keep whatever is still true of the last ones."""
    if last.work != _work(editor):
        return Job(editor.adventure), last.chosen if isinstance(last.chosen, Problem) else None
    is_done = last.job.report and last.job.report.verdict != "winnable"
    return last.job if is_done else Job(editor.adventure, last.job), last.chosen


class _Listing(Picker[Finding]):
    """The findings at one moment."""

    def __init__(self, editor: Editor, job: Job, chosen: object, query: str = "") -> None:
        self._editor, self._job = editor, job
        # The state is read before the rows, so that a result that comes in between renews them.
        self._source, self._wanted = self._state(), chosen
        self.provisional, self._checked, *_ = self._source
        rows, title = rows_of(job, editor.adventure), f"Check{tally(job, editor.adventure)}"
        super().__init__(editor.term, title, rows, detail=Details(editor).draw, query=query)
        identities = [row.value.identity for row in self.matches]
        pressing = (at for at, row in enumerate(self.matches) if row.value.problem and row.group != "Intended")
        self.index = identities.index(chosen) if chosen in identities else next(pressing, 0)

    @property
    def chosen(self) -> object:
        """Until the problems are known, it is the choice that waits for them."""
        return self.row.value.identity if self.row and self._checked else self._wanted

    def renewed(self) -> _Listing:
        return self if self._state() == self._source else _Listing(self._editor, self._job, self.chosen, self.find.text)

    def _state(self) -> tuple[bool, bool, bool, int]:
        job = self._job
        return job.running, job.problems is not None, job.report is not None, self._editor.session.changes

    def draw(self) -> None:
        found = self.row.value if self.row else None
        markable = found and found.problem and found.problem.severity == "warning"
        marking = "Warn again" if self.row and self.row.group == "Intended" else "Intended"
        self.keys = {"ctrl+d": marking if markable else "", "delete": ""}
        self.verb = _VERBS.get(found.kind if found else "", "Go there")
        self.heading = self._job.status if self.provisional else ""
        super().draw()


def _explain_verdict(editor: Editor, job: Job) -> None:
    if job.failure and not isinstance(job.failure, FormatError):
        raise job.failure
    if job.report:
        show_report(editor, job.report)


def _toggle(editor: Editor, problem: Problem) -> None:
    marks = editor.adventure.settings.intended
    if problem.is_among(set(marks)):
        editor.session.set_settings(intended=[mark for mark in marks if mark not in (problem.key, problem.code)])
        editor.session.end_step("warn again")
    else:
        editor.session.set_settings(intended=[*marks, problem.key])
        editor.session.end_step("mark as intended")


def _follow(editor: Editor, found: Finding, job: Job) -> None:
    if found.kind == "shade":
        shade(editor)
    elif job.report and found.kind in ("walkthrough", "stuck"):
        start_tour(editor, job.report, stuck=found.kind == "stuck")
    elif found.problem and isinstance(found.problem.where, Shelved):
        _open(editor, found.problem.where)
    elif found.place.world is None:
        message(editor.term, found.text, found.title)
    else:
        editor.go(found.place.world, found.place.at, remember=True)
        editor.say(found.text, harm=True)


def _open(editor: Editor, where: Shelved) -> None:
    from dcworld.content.stats import stats_of
    from dcworld.editor.puzzles.forms import PuzzleScreen
    from dcworld.editor.screens.opening import open_record

    adventure = editor.adventure
    if isinstance(where.key, str):
        PuzzleScreen(editor, adventure.puzzles[where.key]).run()
    elif record := adventure.texts[where.key] if where.shelf == "texts" else stats_of(adventure, where.key):
        open_record(editor, None, record)
    editor.session.describe(f"edit {where}")

"""What a job has found so far, as the rows of a list."""

from collections.abc import Iterator
from typing import NamedTuple

from dcformats import Adventure, FormatError
from dcworld.analysis.problems import Place, Problem, Shelved
from dcworld.analysis.report import Report
from dcworld.content.words import label
from dcworld.editor.checking.job import Job
from dcworld.editor.editor import count_of
from dcworld.editor.naming import world_name
from dcworld.term.picker import Row
from dcworld.term.styles import DIM, GOOD, HARM, KEY, STRONG, Style

MOST_LISTED = 2000
_VERDICTS = {"proved": GOOD, "unknown": KEY}
_LEAVING = "Leaving this screen stops the search."


class Finding(NamedTuple):
    kind: str
    """`problem`, `verdict`, `walkthrough`, `stuck`, `note` or `shade`."""
    title: str
    text: str
    place: Place = Place()
    style: Style = STRONG
    problem: Problem | None = None

    @property
    def identity(self) -> object:
        """The same before and after the list has changed."""
        return self.problem or ((self.text, self.place) if self.kind == "note" else self.kind)


def rows_of(job: Job, adventure: Adventure) -> list[Row[Finding]]:
    verdict = _verdict(job)
    rows = [Row(verdict, verdict.title, group="Verdict")]
    if job.report:
        rows += _explanation(job.report, adventure)
    shade = Finding("shade", "Shade the map", "Show on the map every square that no player can ever reach.")
    rows.append(Row(shade, shade.title, group="Verdict"))
    marked = set(adventure.settings.intended)
    for group, problems in _grouped(job.problems or [], marked).items():
        heading = group if len(problems) <= MOST_LISTED else f"{group}: the first {MOST_LISTED:,}"
        style = {"Errors": HARM, "Warnings": KEY}.get(group, DIM)
        for problem in problems[:MOST_LISTED]:
            found = Finding("problem", label(problem.code), problem.message, problem.place, style, problem)
            note = (
                label(str(problem.where)) if isinstance(problem.where, Shelved) else place_text(adventure, found.place)
            )
            rows.append(Row(found, found.title, note, heading, also=f"{found.text} {note}"))
    return rows


def tally(job: Job, adventure: Adventure) -> str:
    """What follows the screen's name."""
    if job.problems is None:
        return ""
    groups = _grouped(job.problems, set(adventure.settings.intended))
    counts = [count_of(len(found), noun) for noun in ("error", "warning") if (found := groups[f"{noun.title()}s"])]
    return ": " + (", ".join(counts) or "no errors or warnings")


def place_text(adventure: Adventure, place: Place) -> str:
    if place.world is None:
        return ""
    return world_name(adventure, place.world) + (f" {place.at[0]},{place.at[1]}" if place.at else "")


def _grouped(problems: list[Problem], marked: set[str]) -> dict[str, list[Problem]]:
    groups: dict[str, list[Problem]] = {"Errors": [], "Warnings": [], "Intended": []}
    for problem in problems:
        groups["Intended" if problem.is_among(marked) else f"{problem.severity.title()}s"].append(problem)
    return groups


def _verdict(job: Job) -> Finding:
    if isinstance(job.failure, FormatError):
        return Finding("verdict", "No verdict", f"It cannot be solved: {job.failure}.", style=HARM)
    if job.failure:
        return Finding("verdict", "No verdict", "A bug in DCWORLD stopped the search. Enter shows it.", style=HARM)
    if not (report := job.report):
        return Finding("verdict", "Working…", f"Looking for a way to win. {_LEAVING}")
    if report.verdict == "winnable":
        text = f"The adventure can be won. Still looking for a way to get stuck. {_LEAVING}"
        return Finding("verdict", "Winnable…", text, style=GOOD)
    return Finding("verdict", label(report.verdict), report.summary, style=_VERDICTS.get(report.verdict, HARM))


def _explanation(report: Report, adventure: Adventure) -> Iterator[Row[Finding]]:
    for note in report.notes:
        found = Finding("note", "Why", note.text, note.place)
        yield Row(found, note.text, group="Verdict", also=place_text(adventure, note.place))
    for kind, title, steps, text in (
        ("stuck", "Dead end", report.stuck, "Step through a short way to get stuck, on the map."),
        ("walkthrough", "Walkthrough", report.walkthrough, "Step through a way to win, on the map."),
    ):
        if steps:
            yield Row(Finding(kind, title, text, steps[-1].place), title, count_of(len(steps), "step"), "Verdict")

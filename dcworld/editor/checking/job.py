"""Checking and solving a copy of the work in a thread, while the screen goes on answering keys."""

from contextlib import suppress
from threading import Thread

from dcformats import Adventure, FormatError
from dcworld.analysis.budget import Budget, Stopped
from dcworld.analysis.check import check
from dcworld.analysis.checks.references import unreadable_intro
from dcworld.analysis.problems import Problem
from dcworld.analysis.report import Report
from dcworld.analysis.solve import solve

BUDGET = Budget(seconds=120, megabytes=512)


class Job:
    """It checks, then finds a win, then looks for dead ends. Each result can be read as soon as it is there."""

    def __init__(self, adventure: Adventure, earlier: Job | None = None) -> None:
        """It goes on from an `earlier` job on the same work."""
        self.problems: list[Problem] | None = earlier.problems if earlier else None
        self.report: Report | None = earlier.report if earlier else None
        self.failure: Exception | None = None
        self.status = "Checking"
        self._stopped = False
        self._thread = Thread(target=self._run, args=_snapshot(adventure), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def stop(self) -> None:
        """Give up at the next chance."""
        self._stopped = True

    def _run(self, adventure: Adventure, unreadable: list[Problem]) -> None:
        try:
            if self.problems is None:
                self.problems = unreadable + check(adventure, intended=True, report=self._checking)
            if self.report is None:
                self._solve(adventure, prove=False)
            if self.report and self.report.verdict == "winnable":
                self._solve(adventure, prove=True)
        except Stopped:
            pass
        except Exception as error:
            self.failure = error

    def _solve(self, adventure: Adventure, *, prove: bool) -> None:
        report = solve(adventure, prove=prove, budget=BUDGET, progress=self._solving)
        self._note("Solving")  # A search that was stopped says `unknown`, which is not to be kept.
        self.report = report

    def _checking(self, done: int, total: int) -> None:
        self._note(f"Checking: {done / max(1, total):.0%}")

    def _solving(self, task: str, states: int) -> None:
        self._note(f"{task}: {states:,}" if states else task)

    def _note(self, status: str) -> None:
        if self._stopped:
            raise Stopped("You left the screen.")
        self.status = status


def _snapshot(adventure: Adventure) -> tuple[Adventure, list[Problem]]:
    """A copy, and the problem that it lacks if the introduction cannot be read."""
    copy = Adventure.from_bytes(adventure.to_bytes())
    copy.intro = intro_of(adventure)
    return copy, list(unreadable_intro(adventure))


def intro_of(adventure: Adventure) -> str:
    with suppress(FormatError):
        return adventure.intro
    return ""

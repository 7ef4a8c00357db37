"""Checking and solving a copy of the work in a thread, while the screen goes on answering keys."""

from contextlib import suppress
from threading import Thread

from dcformats import Adventure, FormatError
from dcworld.analysis.budget import Budget, Stopped
from dcworld.analysis.check import check
from dcworld.analysis.checks.references import unreadable_intro
from dcworld.analysis.problems import Problem
from dcworld.analysis.report import Report

BUDGET = Budget(seconds=120, megabytes=512)


class Job:
    """Only the thread writes the results, and each only once."""

    def __init__(self, adventure: Adventure, problems: list[Problem] | None = None) -> None:
        """Given the problems, it only solves."""
        self.problems = problems
        self.report: Report | None = None
        self.failure: Exception | None = None
        self.status = "Checking" if problems is None else "Solving"
        self.stopped = False
        self._thread = Thread(target=self._run, args=_snapshot(adventure), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def stop(self) -> None:
        """Give up at the next chance. The verdict of a stopped job is worthless."""
        self.stopped |= self.running

    def _run(self, adventure: Adventure, unreadable: list[Problem]) -> None:
        try:
            if self.problems is None:
                self.problems = unreadable + check(adventure, intended=True, report=self._checking)
            from dcworld.analysis.solve import solve

            self._solving("Solving", 0)
            self.report = solve(adventure, prove=True, budget=BUDGET, progress=self._solving)
        except Stopped:
            pass
        except Exception as error:
            self.failure = error

    def _checking(self, done: int, total: int) -> None:
        self._note(f"Checking: {done / max(1, total):.0%}")

    def _solving(self, task: str, states: int) -> None:
        self._note(f"{task}: {states:,}" if states else task)

    def _note(self, status: str) -> None:
        if self.stopped:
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

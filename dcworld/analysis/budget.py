"""How much time and memory a search may take, and stopping it when that is gone."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

type Progress = Callable[[str, int], object]
"""Called often with what is being done and the number of situations so far. It may raise `Stopped`."""


class Budget(NamedTuple):
    seconds: float = 60
    megabytes: float = 1024


class Stopped(Exception):
    """The search has to end without its answer. The message says why."""


class Meter:
    def __init__(self, budget: Budget, progress: Progress | None = None) -> None:
        self.budget, self._progress = budget, progress
        self._end = monotonic() + budget.seconds
        self.task = "Reading the adventure"
        self.states = 0

    def tick(self, held_bytes: int = 0) -> None:
        if monotonic() >= self._end:
            raise Stopped(f"The time of {self.budget.seconds:g} seconds ran out.")
        if held_bytes > self.budget.megabytes * 2**20:
            raise Stopped(f"The memory of {self.budget.megabytes:g} MB ran out.")
        if self._progress:
            self._progress(self.task, self.states)

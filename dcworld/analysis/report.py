"""What `solve` reports."""

from typing import Literal, NamedTuple

from dcworld.analysis.problems import Place

type Verdict = Literal["winnable", "proved", "can-get-stuck", "unwinnable", "unknown"]


class Step(NamedTuple):
    """One command of the text console."""

    command: str
    place: Place
    """Where the party is once it is done."""


class Fight(NamedTuple):
    foes: str
    place: Place
    odds: float
    """The share of simulated fights that the party wins, as it is at that point of the walkthrough."""


class Note(NamedTuple):
    """A sentence that explains a verdict, and the place that it is about."""

    text: str
    place: Place = Place()


class Report(NamedTuple):
    verdict: Verdict
    summary: str
    """The verdict in one sentence."""
    seed: int = 0
    walkthrough: tuple[Step, ...] = ()
    stuck: tuple[Step, ...] = ()
    """The way into a dead end."""
    notes: tuple[Note, ...] = ()
    fights: tuple[Fight, ...] = ()
    assumptions: tuple[str, ...] = ()
    states: int = 0
    """How many situations were searched."""

"""What `check` reports."""

from typing import Literal, NamedTuple

from dcformats import Character, Item
from dcworld.content.words import label
from dcworld.terrain.areas import Square

type Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """Where something is. What belongs to no world has neither part."""

    world: int | None = None
    at: Square | None = None


class Shelved(NamedTuple):
    """A record that belongs to no world."""

    shelf: Literal["texts", "stats", "puzzles"]
    key: int | str

    def __str__(self) -> str:
        return f"{'statistics' if self.shelf == 'stats' else self.shelf.removesuffix('s')} {self.key}"


type Where = Place | Shelved


class Problem(NamedTuple):
    code: str
    severity: Severity
    where: Where
    subject: str
    """What it is about, by id or number, so that it is known again after the thing has moved."""
    message: str

    @property
    def place(self) -> Place:
        return self.where if isinstance(self.where, Place) else Place()

    @property
    def key(self) -> str:
        """What `settings.intended` holds to silence this warning."""
        return f"{self.code}:{self.subject}"[:200] if self.subject else self.code

    def is_among(self, intended: set[str]) -> bool:
        """A code alone stands for all its warnings. An error is never intended."""
        return self.severity == "warning" and (self.key in intended or self.code in intended)


def error(code: str, where: Where, subject: object, message: str) -> Problem:
    return Problem(code, "error", where, str(subject), message)


def warning(code: str, where: Where, subject: object, message: str) -> Problem:
    return Problem(code, "warning", where, str(subject), message)


def called(thing: Item | Character) -> str:
    """A thing's name, or else what it is."""
    return thing.name or label(thing.type if isinstance(thing, Item) else thing.role)

"""The text art that the games use by default. Any picture parameter can name it."""

from typing import NamedTuple

from dcworld.content.looks import NO_PAPER


class Art(NamedTuple):
    name: str
    ink: int
    frames: tuple[str, ...]
    paper: int = NO_PAPER


ART: dict[str, Art] = {}

"""What the engine tells the faces."""

from typing import Literal, NamedTuple

# fmt: off
type EventKind = Literal[
    "info", "refused", "arrive", "speech", "text", "gain", "harm", "journal", "fight", "round", "blow", "victory",
    "view", "won", "dead",
]
# fmt: on


class Roll(NamedTuple):
    """One attack. A miss does no damage."""

    attacker: str
    target: str
    die: int
    bonus: int
    armor_class: int
    damage: int
    killed: bool


class Event(NamedTuple):
    kind: EventKind
    text: str
    """Ready to show. In speech it is the bare words."""
    who: str = ""
    """The speaker's name."""
    marks: tuple[str, ...] = ()
    """The keywords that the text mentions."""
    roll: Roll | None = None


class Question(NamedTuple):
    """A choice that the game waits for."""

    text: str
    options: tuple[str, ...]


class Minigame(NamedTuple):
    """A minigame whose result the game waits for."""

    game: str
    params: str

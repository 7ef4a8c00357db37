"""What a player can ask of the engine."""

from typing import Literal, NamedTuple

from dcformats import Item

type Square = tuple[int, int]
# fmt: off
type Verb = Literal[
    "step", "goto", "enter", "search", "wait", "camp", "rest", "hunt", "unlock", "open", "break", "board", "disembark",
    "look", "get", "drop", "equip", "unequip", "use", "cast", "give", "talk", "say", "bye", "join", "vacate", "buy",
    "sell", "pay", "service", "attack", "flee", "answer", "result",
]
# fmt: on


class Action(NamedTuple):
    verb: Verb
    item: Item | None = None
    who: str = ""
    """The id of a character, a member or a foe."""
    at: Square | None = None
    word: str = ""
    """A direction, a keyword, a service or a minigame's result."""
    number: int | None = None
    """A door, an amount of silver, an answer or a count."""
    other: Item | None = None
    """The object that a spell is cast on."""
    by: str = ""
    """The member who acts, if not the leader."""


class Offer(NamedTuple):
    """An action, ready for a menu."""

    label: str
    action: Action
    price: int = 0
    word: str = ""
    """Its short name, for typing."""


class Refused(Exception):
    """A rule says no. It is raised before anything has changed, and the player reads its message."""


def required[T](value: T | None, message: str) -> T:
    """The value, or a refusal if there is none."""
    if value is None:
        raise Refused(message)
    return value

"""One moment of a game as the search sees it, and the steps between such moments."""

from typing import Any, NamedTuple

from dcworld.analysis.model.logic import Deed, Edge, Node
from dcworld.analysis.model.network import Parked
from dcworld.engine.actions import Square
from dcworld.engine.game import Game


class Position(NamedTuple):
    """All that a player can change without changing the story: where the party is, and where its vehicles are."""

    node: Node
    riding: str = ""
    parked: tuple[Parked, ...] = ()


class Situation(NamedTuple):
    game: Game
    """Its party and vehicles may lag behind the position."""
    position: Position
    values: tuple[Any, ...]
    """Of each variable."""
    truth: int
    """The tests that hold."""
    parked_in_game: tuple[Parked, ...] = ()
    doubt: str = ""
    """Why the search cannot go on from here."""

    @property
    def won(self) -> bool:
        return self.game.state.outcome == "won"


class Visit(NamedTuple):
    """A position, and the free way that led to it."""

    position: Position
    edge: Edge | None = None
    before: Visit | None = None

    def route(self) -> list[Edge]:
        edges, visit = [], self
        while visit.edge and visit.before:
            edges.append(visit.edge)
            visit = visit.before
        return edges[::-1]


class Move(NamedTuple):
    what: Deed | Edge
    visit: Visit
    """Where the party goes for it."""
    square: Square | None
    """None is any of that region."""
    result: Situation
    answers: tuple[str, ...] = ()
    """To the questions and minigames that come up."""
    times: int = 1
    """How often the party hunts."""

    @property
    def deed(self) -> Deed | None:
        return self.what.deed if isinstance(self.what, Edge) else self.what

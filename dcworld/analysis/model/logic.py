"""The terms of the model: variables, tests of them, writes to them, and the rules, deeds and edges that hold those.

The model never says what does happen, only what may: the engine makes every move. The model decides which deeds are
worth trying, and which can be taken in any order.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from math import inf
from operator import or_
from typing import Any, Literal, NamedTuple

from dcformats import Door
from dcformats.limits import MAX_MONEY
from dcformats.vocabulary import Vehicle
from dcworld.engine.actions import Action, Square

type Variable = tuple[Any, ...]
"""A kind and what it is of, such as ("flag", "gate"). `readings` finds its value in a game."""
type Node = int
"""A region and a way of being in it: on foot, or in one class of vehicle."""

GOLD: Variable = ("gold",)
LEVEL: Variable = ("level",)
LIFT: Variable = ("lift",)
"""The most pounds that any member can lift."""
GROWTH: Variable = ("growth",)
"""All that decides how LIFT will grow."""
PARTY: Variable = ("party",)
ETERNAL = 10**6
"""The uses of a key that never wears out."""
GONE = ("gone", "")
WEALTH = (GOLD, LEVEL)
WON, NEVER = 1, 2
"""The first two bits of every set of tests."""


class Spot(NamedTuple):
    world: int
    at: Square


class Test(NamedTuple):
    """That a variable lies in a range or is `among` some values. With neither, it stands for any change of it."""

    variable: Variable
    low: float = -inf
    high: float = inf
    among: frozenset[Hashable] | None = None
    negated: bool = False

    def passes(self, value: Any) -> bool:
        if self.is_watch:
            return True
        return (self.low <= value <= self.high if self.among is None else value in self.among) != self.negated

    @property
    def is_watch(self) -> bool:
        return self.among is None and self.low == -inf and self.high == inf and not self.negated

    @property
    def is_minimum(self) -> bool:
        return self.among is None and self.low > -inf and self.high == inf and not self.negated

    def opposite(self) -> Test:
        return self._replace(negated=not self.negated)


def has(variable: Variable, least: int = 1) -> Test:
    return Test(variable, low=least)


def one_of(variable: Variable, *values: Hashable) -> Test:
    return Test(variable, among=frozenset(values))


class Write(NamedTuple):
    """An `add` can change places with any other `add`. A `mix` goes the way of its amount, by no more than that.

    `presence` and `role` each set one half of what is known of a character.
    """

    variable: Variable
    how: Literal["set", "add", "mix", "presence", "role"]
    amount: Any

    @property
    def counts(self) -> bool:
        return self.how in ("add", "mix")

    def applied(self, old: Any) -> Any:
        if self.how == "set":
            return self.amount
        if old == GONE:
            return old
        return (self.amount, old[1]) if self.how == "presence" else (old[0], self.amount)

    def commutes_with(self, other: Write) -> bool:
        return self.how == other.how == "add" or (self == other and not self.counts)


SHARE = Write(GOLD, "mix", -MAX_MONEY)
"""What a companion leaves with: half of the gold at the most."""


class Terms(NamedTuple):
    """When a rule happens."""

    needs: tuple[Test, ...] = ()
    watches: tuple[Test, ...] = ()
    """These have a say too, one way or the other."""
    asks: tuple[Test, ...] = ()
    """Needs of gold or level, which a player who can always earn more can meet at will."""
    heeds: tuple[Test, ...] = ()
    """What the other answers to the same question ask."""
    spends: tuple[Test, ...] = ()
    """The needs that it puts an end to, which limit how often it happens."""
    near: tuple[str, ...] = ()
    """The objects that the party must stand beside."""
    branch: tuple[int, ...] = ()
    """A number for each trigger, answer and condition that leads to it."""
    placed: bool = False
    """The party's very square has a say."""
    incidental: bool = False
    """It is no reason to do the deed."""
    doubt: str = ""
    """What about it the model does not cover."""

    def needing(self, *tests: Test) -> Terms:
        return self._replace(needs=(*self.needs, *tests))

    def spending(self, test: Test) -> Terms:
        return self._replace(needs=(*self.needs, test), spends=(*self.spends, test))

    def watching(self, tests: Iterable[Test]) -> Terms:
        return self._replace(watches=(*self.watches, *tests))


@dataclass(slots=True, eq=False)
class Rule:
    """One part of a deed, which happens whole or not at all."""

    terms: Terms
    writes: list[Write] = field(default_factory=list)
    jumps: list[Spot] = field(default_factory=list)
    """Where it sends the party."""
    shifts: list[Spot] = field(default_factory=list)
    """The blocks that it changes, perhaps under the party."""
    launches: Vehicle | None = None
    """The class of vehicle that it brings out."""
    wins: bool = False

    # `Ledger` fills in the rest. Each number is a set of tests, a bit for each.
    deed: Deed = field(init=False)
    guards: int = 0
    watches: int = 0
    makes: int = 0
    breaks: int = 0
    ensures: int = 0
    idle: int = 0
    """While all of these hold, it changes nothing."""
    times: float = inf
    ghosts: list[Edge] = field(default_factory=list)
    """Its moves of the party, as edges that nobody can walk."""

    @property
    def moves(self) -> bool:
        return bool(self.jumps or self.launches)

    @property
    def tests(self) -> tuple[Test, ...]:
        return *self.terms.needs, *self.terms.watches, *self.terms.asks, *self.terms.heeds


@dataclass(slots=True, eq=False)
class Deed:
    """Something that the player does in one go, at one place."""

    words: str
    """What reports call it: "taking the Brass key"."""
    spot: Spot | None
    actions: tuple[Action, ...]
    """Empty for one that comes of crossing an edge."""
    sites: list[Spot] | None
    """Where it can be done from. None is anywhere in its `worlds`, or in any world if it has none."""
    needs: tuple[Test, ...] = ()
    rules: list[Rule] = field(default_factory=list)
    worlds: tuple[int, ...] = ()
    greeting: Deed | None = None
    """The talk that it starts with, which must have nothing left to change."""
    cost: int = 0
    """The most gold that it asks for or takes."""
    level: int = 0
    """The highest level that it asks for."""
    buys: tuple[Variable, ...] = ()
    """It is a purchase, made only while more of one of these is needed."""
    hunts: bool = False
    awaits: Variable | None = None
    """It is of interest only if this variable is so for other reasons."""
    carries: bool = False
    """Its object is in the pack, though it is done at a certain place."""
    has_sequels: bool = False
    """It is the greeting of other deeds."""

    stands: dict[Node, list[Square]] = field(default_factory=dict)
    guards: int = 0
    common: int = 0
    """The guards without which it changes nothing."""
    makes: int = 0
    reads: int = 0

    @property
    def handles(self) -> bool:
        """Whether it lays hands on an object that lies on its spot."""
        verbs = ("get", "open", "break", "use", "unlock")
        return not self.carries and any(action.item and action.verb in verbs for action in self.actions[:1])


@dataclass(slots=True, eq=False)
class Edge:
    """One move from a node to another."""

    tail: Node
    head: Node
    start: Square
    """Where the party stands to make it."""
    end: Square
    action: Action
    needs: tuple[Test, ...] = ()
    deed: Deed | None = None
    """What it may set off."""
    lands: bool = False
    """It leaves the vehicle at its start."""
    asks: tuple[Test, ...] = ()
    rule: Rule | None = None
    """The rule whose ghost it is."""
    door: Door | None = None

    guards: int = 0

    @property
    def is_step(self) -> bool:
        """Whether it ends on the next square, or on a vehicle."""
        return self.action.verb in ("disembark", "board") or (self.action.verb == "step" and self.door is None)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)

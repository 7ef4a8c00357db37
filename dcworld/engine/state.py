"""All that differs from the adventure. Every value is immutable, or is replaced and never changed in place."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple, Self

from dcformats import Character, Door, Item, Trigger
from dcformats.saves import Entry, Fight, Member, Position, Task
from dcformats.story import Result
from dcformats.vocabulary import Direction, Role
from dcworld.engine.actions import Square

type Outcome = Literal["", "won", "dead"]


class Changes(NamedTuple):
    """How one world differs from the adventure's."""

    blocks: Mapping[Square, int] = {}
    locks: Mapping[int, bool] = {}
    """By door number, whether it is locked."""
    gone: frozenset[str] = frozenset()
    """The author's objects and characters that are no longer here as they were written."""
    positions: Mapping[str, Square] = {}
    objects: tuple[Item, ...] = ()
    characters: tuple[Character, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    doors: tuple[Door, ...] = ()
    """These stand in for the author's doors of the same numbers."""
    dealt: bool = False
    """Whether it has had its chance of a puzzle."""

    def key(self) -> Hashable:
        return (
            frozenset(self.blocks.items()),
            frozenset(self.locks.items()),
            self.gone,
            tuple(sorted((item.at, item_key(item)) for item in self.objects)),
            frozenset((character.id, character.at, character.role) for character in self.characters),
            tuple(trigger.id for trigger in self.triggers),
            self.dealt,
        )


UNCHANGED = Changes()
_UNCHANGED_KEY = UNCHANGED.key()


class State:
    """One moment of one game."""

    seed: int = 0
    dice: int = 0
    turn: int = 0
    outcome: Outcome = ""

    world: int = 0
    at: Square = (0, 0)
    facing: Direction = "south"
    vehicle: Item | None = None
    bumped: str = ""
    """The character with whom the next bump changes places."""
    aside: Position | None = None
    """The character who has made way for the party, and the square that they go back to."""

    party: tuple[Member, ...] = ()
    away: tuple[Member, ...] = ()
    """Companions who have left and are remembered."""
    recruited: frozenset[str] = frozenset()
    """All who have ever joined, and so have handed over their backpacks."""
    pack: tuple[Item, ...] = ()
    gold: int = 0
    """In silver."""
    food: int = 0
    hunger: int = 0
    """Half-steps since the last unit of food."""
    beers: int = 0
    """Towards the next hint."""
    drunk: int = 0
    glow: int = 0
    """Turns of magic light."""
    truce: int = 0
    """Turns until random monsters may attack again."""
    head_start: int = 0
    """Turns until placed ones may, after fleeing."""

    talking: str = ""
    tipped: bool = False
    parting: str = ""
    """The companion whose dismissal waits for a yes."""
    fight: Fight | None = None
    agenda: tuple[Task, ...] = ()
    """What triggers have yet to do, behind a question, a minigame or a fight."""

    journal: tuple[Entry, ...] = ()
    flags: Mapping[str, int] = {}
    results: Mapping[str, Result] = {}
    fired: frozenset[str] = frozenset()
    heard: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()
    delivered: frozenset[str] = frozenset()
    roles: Mapping[str, Role] = {}
    shown: Mapping[str, bool] = {}
    """Characters whom a trigger has made appear or leave."""
    visited: frozenset[int] = frozenset()
    worlds: Mapping[int, Changes] = {}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and all(getattr(self, n) == getattr(other, n) for n in State.__annotations__)

    @property
    def fighters(self) -> list[Member]:
        """The members who are alive and take part in fights."""
        return [member for member in self.party if member.health and not member.captive]

    @property
    def leader(self) -> Member:
        """The hero or, while the hero is dead, the first companion who is not."""
        return next((member for member in self.party if member.health and not member.captive), self.party[0])

    def member(self, id: str) -> Member | None:
        return next((member for member in self.party if member.id == id), None)

    def carried(self) -> list[Item]:
        """What is in the pack, then what is worn."""
        return [*self.pack, *(item for member in self.party for item in member.stats.worn)]

    def key(self, words: frozenset[str] = frozenset()) -> Hashable:
        """All that can open or bar a way. Of what has been heard, only `words` count."""
        worlds = ((number, changes.key()) for number, changes in self.worlds.items())
        return (
            (self.outcome, self.world, self.at, self.vehicle and self.vehicle.id, self.gold, self.beers),
            (self.talking, self.parting, self.agenda, self.fired, self.heard & words, self.delivered, self.recruited),
            tuple(map(_member_key, self.party)),
            tuple(map(_member_key, self.away)),
            tuple(sorted(map(item_key, self.pack))),
            tuple(frozenset(table.items()) for table in (self.flags, self.results, self.roles, self.shown)),
            frozenset(entry for entry in worlds if entry[1] != _UNCHANGED_KEY),
        )


def item_key(item: Item) -> tuple[str, int, int, int, int, int]:
    """An object's id, and what play can change about it."""
    return item.id, item.uses, item.charges, item.count, item.lock, item.weight


def _member_key(member: Member) -> Hashable:
    stats = member.stats
    worn = tuple(map(item_key, stats.worn))
    return member.id, stats.level, stats.experience, stats.strength, stats.money, member.boosts, worn


def without[T](values: tuple[T, ...], value: T) -> tuple[T, ...]:
    """The values less the first that equals this one."""
    index = values.index(value)
    return values[:index] + values[index + 1 :]


def without_key[K, V](table: Mapping[K, V], key: K) -> Mapping[K, V]:
    return {other: value for other, value in table.items() if other != key} if key in table else table

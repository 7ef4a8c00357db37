"""Worlds, their doors, and the pieces of map that are kept as stamps."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dcformats.characters import Character
from dcformats.errors import InvalidValue
from dcformats.kinds import Blocks, Choice, Destination, Flag, Ident, Number, Point, Records, Text
from dcformats.limits import MAX_DOORS, MAX_LEVEL, MAX_NAME, MAX_SIDE, MAX_THINGS, MAX_WORLDS, MIN_HEIGHT, MIN_WIDTH
from dcformats.objects import DESCRIPTION, LOCK_CODE, NAME, Item
from dcformats.records import MutableRecord, Record, declare, identity
from dcformats.story import WORLD_EVENTS, Condition, Trigger, conditions, misplaced
from dcformats.vocabulary import BLOCK_NUMBERS, Direction, Place, WorldType

WORLD_NUMBER = Number(0, MAX_WORLDS - 1)
WIDTH = Number(MIN_WIDTH, MAX_SIDE)
HEIGHT = Number(MIN_HEIGHT, MAX_SIDE)


# fmt: off
class Door(Record):
    """A way from one square to a door in any world. It leads one way only."""

    number: int = declare(Number(0, MAX_DOORS - 1), 0, "Number", "Door 0 of world 0 is where the game starts.")
    at: tuple[int, int] = declare(Point(), (0, 0))
    to: tuple[int, int] = declare(Destination(), (0, 0), "Leads to", "The world, and the door in it, to arrive at.")
    direction: Direction = declare(Choice(Direction), "none", "Direction", "Lets the player type `go north`.")
    lock: int = declare(LOCK_CODE, 0, "Lock", "The code of the key that opens it; 0 for no lock.")
    only_if: tuple[Condition, ...] = conditions("The door lets the party through only when all of these hold.")
    refusal: str = declare(DESCRIPTION, "", "Refusal", "What the player reads while the conditions do not hold.")


class World(MutableRecord):
    """A map and all that stands on it."""

    id: str = identity()
    number: int = declare(WORLD_NUMBER, 0)
    name: str = declare(NAME, "", "Name", "The player is welcomed to it on each arrival.")
    type: WorldType = declare(Choice(WorldType), "outdoors", "Type",
                              "Outdoors and dungeons wrap, and have random monsters. Entering an end game wins.")
    width: int = declare(WIDTH, MIN_WIDTH, "Width", "In blocks, from 18 to 1000. Resizing keeps the contents.")
    height: int = declare(HEIGHT, MIN_HEIGHT, "Height", "In blocks, from 11 to 1000. Resizing keeps the contents.")
    level: int = declare(Number(0, MAX_LEVEL), 0, "Level", "The leader needs this level to come in.")
    edge_door: int | None = declare(Number(0, MAX_DOORS - 1, optional=True, refers="door"), 0, "Edge door",
                                    "The door taken by walking off the edge, where the world does not wrap.")
    dark: bool = declare(Flag(), False, "Dark", "Without a torch or lantern, the party sees only the next square.")
    description: str = declare(DESCRIPTION, "", "Description", "Shown on arrival, and when the player looks around.")
    place: Place | None = declare(Choice(Place, optional=True), None, "Puzzle place",
                                  "Such a place may get a puzzle from the pool on the first visit.")
    puzzle: str = declare(Ident("puzzle"), "", "Puzzle", "A puzzle that is always here.")
    doors: list[Door] = declare(Records(Door, MAX_DOORS), list, "Doors", "The ways out of this world.")
    objects: list[Item] = declare(Records(Item, MAX_THINGS), list, key="object")
    characters: list[Character] = declare(Records(Character, MAX_THINGS), list, key="character")
    triggers: list[Trigger] = declare(Records(Trigger, MAX_THINGS), list, "Triggers",
                                      "What happens on entering, or on stepping on or searching a square.",
                                      key="trigger")
    map: bytearray = declare(Blocks(), bytearray)
    # fmt: on

    @classmethod
    def blank(cls, number: int, width: int = MIN_WIDTH, height: int = MIN_HEIGHT, block: int | str = "grass") -> World:
        """A new outdoors world of one block."""
        return cls(number=number, width=width, height=height, map=bytearray([block_number(block)]) * (width * height))

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def block_at(self, x: int, y: int) -> int:
        return self.map[self._offset(x, y)]

    def set_block(self, x: int, y: int, block: int | str) -> None:
        """Put a block, given by number or by id, on a square."""
        self.map[self._offset(x, y)] = block_number(block)

    def door(self, number: int | None) -> Door | None:
        return next((door for door in self.doors if door.number == number), None)

    def _offset(self, x: int, y: int) -> int:
        if not self.contains(x, y):
            raise IndexError(f"{x},{y} is outside world {self.number}, which is {self.width}x{self.height}")
        return y * self.width + x

    def faults(self) -> Iterator[str]:
        yield from _area_faults(self)
        if (things := len(self.objects) + len(self.characters)) > MAX_THINGS:
            yield f"has {things} objects and characters, and the limit is {MAX_THINGS}"
        for number in repeated([door.number for door in self.doors]):
            yield f"has two doors numbered {number}"


class Stamp(Record):
    """A piece of map with what stands on it, to be pasted anywhere."""

    name: str = declare(Text(MAX_NAME), "", "Name", "For the list of stamps.")
    width: int = declare(Number(1, MAX_SIDE), 1)
    height: int = declare(Number(1, MAX_SIDE), 1)
    doors: tuple[Door, ...] = declare(Records(Door, MAX_DOORS), ())
    objects: tuple[Item, ...] = declare(Records(Item, MAX_THINGS), (), key="object")
    characters: tuple[Character, ...] = declare(Records(Character, MAX_THINGS), (), key="character")
    triggers: tuple[Trigger, ...] = declare(Records(Trigger, MAX_THINGS), (), key="trigger")
    map: bytes = declare(Blocks(), b"\0")

    def faults(self) -> Iterator[str]:
        return _area_faults(self)


def block_number(block: int | str) -> int:
    if isinstance(block, int):
        return block
    if block not in BLOCK_NUMBERS:
        raise InvalidValue(f"there is no block called {block!r}")
    return BLOCK_NUMBERS[block]


def repeated[T](values: Sequence[T]) -> list[T]:
    if len(set(values)) == len(values):
        return []
    return [value for value, count in Counter(values).items() if count > 1]


def _area_faults(area: World | Stamp) -> Iterator[str]:
    width, height = area.width, area.height
    if len(area.map) != width * height:
        yield f"is {width}x{height}, but its map has {len(area.map)} blocks"
    named: list[Item | Character | Trigger] = [*area.objects, *area.characters, *area.triggers]
    placed: list[Door | Item | Character | Trigger] = [*area.doors, *named]
    for thing in placed:
        x, y = thing.at
        if x >= width or y >= height:
            name = f"door {thing.number}" if isinstance(thing, Door) else repr(thing.name)
            yield f"is {width}x{height}, so {name} at {x},{y} is outside it"
    for id in repeated([thing.id for thing in named]):
        yield f"has two things with the id {id!r}; a copy needs its own"
    yield from misplaced(area.triggers, WORLD_EVENTS)

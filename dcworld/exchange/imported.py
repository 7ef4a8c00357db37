"""What reading a Tiled map or a picture gives, and how that becomes a world of an adventure."""

from collections.abc import Callable, Iterable
from copy import replace
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dcformats import Adventure, InvalidValue, OwnBlock, OwnPicture, Settings, World, renewed
from dcformats.edits import LISTS
from dcformats.kinds import BlockNumber, Kind
from dcformats.limits import MAX_NAME, MAX_SIDE, MIN_HEIGHT, MIN_WIDTH
from dcformats.records import Declared, Field, changed, rewritten
from dcformats.vocabulary import FIRST_OWN_BLOCK
from dcworld.content.blocks import Tileset
from dcworld.terrain.areas import Box, put_in

type Report = Callable[[float, float], object]


class Match(NamedTuple):
    """What one tile or colour became."""

    source: str
    """As `--as` spells it."""
    block: int
    squares: int
    reason: str


@dataclass
class Imported:
    world: World
    settings: Settings
    """The adventure's settings, with any own blocks and pictures that the world needs."""
    matches: list[Match] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    whole: bool = False
    """Whether the file holds a world with all that stands on it, and not just a map."""

    def own_block(self, wanted: OwnBlock) -> int | None:
        """The number that this block has or gets in the adventure, or None if there is no room for it."""
        blocks = self.settings.blocks
        same = [block.number for block in blocks if block == replace(wanted, number=block.number)]
        free = sorted(set(range(FIRST_OWN_BLOCK, 256)) - {block.number for block in blocks})
        number = wanted.number if wanted.number in (same or free) else next(iter(same or free), None)
        if number is not None and not same:
            blocks.append(replace(wanted, number=number))
        return number

    def bring_along(self, blocks: Iterable[OwnBlock], pictures: Iterable[OwnPicture]) -> dict[int, int]:
        """Add the own blocks and pictures that came with the world. Returns the number that each block now has."""
        known = {picture.name for picture in self.settings.pictures}
        self.settings.pictures += [picture for picture in pictures if picture.name not in known]
        numbers = {}
        for block in blocks:
            if (number := self.own_block(block)) is None:
                raise InvalidValue(f"the adventure has no room for the own block {block.name!r}")
            numbers[block.number] = number

        def follow(_owner: Declared, _field: Field, kind: Kind, value: Any) -> Any:
            return numbers.get(value, value) if isinstance(kind, BlockNumber) else value

        if any(old != new for old, new in numbers.items()):
            self.world = rewritten(self.world, follow)
        return numbers

    def set_map(self, blocks: bytes, width: int, padding: int) -> None:
        """Give the world its blocks, padded on the right and below if they are too few."""
        height = len(blocks) // width
        world = self.world
        world.width, world.height = max(width, MIN_WIDTH), max(height, MIN_HEIGHT)
        world.map = bytearray([padding]) * (world.width * world.height)
        put_in(world.map, world.width, Box(0, 0, width, height), blocks)
        if len(world.map) > len(blocks):
            self.notes.append(f"Padded from {width}x{height} to {world.width}x{world.height}, the smallest size.")

    def settle(self, adventure: Adventure, number: int) -> None:
        """Make the world fit to be this number in the adventure."""
        world = self.world
        if self.whole:
            own = world.number
            world.doors = [replace(d, to=(number, d.to[1])) if d.to[0] == own else d for d in world.doors]
            if adventure.worlds.number_of(world.id) not in (None, number):
                world = renewed(world)
        elif number in adventure.worlds and number not in adventure.worlds.damaged():
            old = adventure.worlds.peek(number)
            kept = {part: [each for each in getattr(old, part) if world.contains(*each.at)] for part in LISTS.values()}
            if lost := sum(len(getattr(old, part)) - len(things) for part, things in kept.items()):
                self.notes.append(f"Dropped from world {number}, being outside the new map: {lost} of its things.")
            new = {"width": world.width, "height": world.height, "map": world.map, "name": old.name or world.name}
            world = changed(old, kept | new)
        self.world = changed(world, {"number": number})


def check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InvalidValue(f"it is {width}x{height}, and a world has from 1 to {MAX_SIDE} squares a side")


def name_from(text: str, longest: int = MAX_NAME) -> str:
    """A stranger's text as a name of ours."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:longest]).strip()


def slug(name: str) -> str:
    return "-".join("".join(letter if letter.isalnum() else " " for letter in name[:80].casefold()).split())


def block_names(tiles: Tileset) -> dict[str, int]:
    """Every block of an adventure, by the slug of its id and of its name."""
    blocks = [block for block in tiles if block.group]
    return {slug(block.name): block.number for block in blocks} | {b.id: b.number for b in blocks}

"""A map while it is being generated."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random

from dcformats import BLOCK_NUMBERS
from dcworld.content.blocks import PALETTE
from dcworld.terrain.areas import Area, Box, Square, painted, put_in

type Report = Callable[[float, float], object]

WALKABLE = frozenset(block.number for block in PALETTE if block.ground == "land")


def table(values: Mapping[str, int], other: int = 0) -> bytes:
    """For `translate`: a value for each block, by id."""
    result = bytearray([other]) * 256
    for id, value in values.items():
        result[BLOCK_NUMBERS[id]] = value
    return bytes(result)


class Land:
    def __init__(self, width: int, height: int, random: Random, report: Report) -> None:
        self.width, self.height, self.random = width, height, random
        self.box = Box(0, 0, width, height)
        self.blocks = bytearray(width * height)
        self.start: Square = (0, 0)
        self.sites: list[Square] = []
        """Good places for doors: towns, cave mouths, the ladder down, front doors."""
        self._report = report

    def __getitem__(self, square: Square) -> int:
        return self.blocks[square[1] * self.width + square[0]]

    def __setitem__(self, square: Square, block: str) -> None:
        self.blocks[square[1] * self.width + square[0]] = BLOCK_NUMBERS[block]

    def square(self, offset: int) -> Square:
        return offset % self.width, offset // self.width

    def offset(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def fill(self, box: Box, block: str) -> None:
        box = box.within(self.box)
        put_in(self.blocks, self.width, box, bytes([BLOCK_NUMBERS[block]]) * (box.width * box.height))

    def paint(self, area: Area, block: str) -> None:
        if area := area.within(self.box):
            put_in(self.blocks, self.width, *painted(self.blocks, self.width, area, BLOCK_NUMBERS[block]))

    def area(self, *blocks: str) -> Area:
        return Area.of_blocks(self.blocks, self.width, (BLOCK_NUMBERS[block] for block in blocks))

    def walkable(self) -> Area:
        return Area.of_blocks(self.blocks, self.width, WALKABLE)

    def pick(self, area: Area, count: int, apart: int, taken: Iterable[Square] = ()) -> list[Square]:
        """Up to so many squares of an area, at random, no two of them close together or close to one taken."""
        rows, near = list(area.rows.items()), list(taken)
        before = len(near)
        weights = [row.bit_count() for _, row in rows]
        for y, row in self.random.choices(rows, weights, k=30 * count) if rows else ():
            x = self.random.choice([x for x, digit in enumerate(f"{row:b}"[::-1]) if digit == "1"])
            if all(abs(x - other_x) + abs(y - other_y) >= apart for other_x, other_y in near):
                near.append((x, y))
            if len(near) == before + count:
                break
        return near[before:]

    def progress(self, percent: float) -> None:
        self._report(percent, 100)

    def through[T](self, items: Sequence[T], first: float, last: float) -> Iterator[T]:
        """The items, while progress goes from one percentage to another."""
        for done, item in enumerate(items):
            self.progress(first + (last - first) * done / len(items))
            yield item

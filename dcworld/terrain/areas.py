"""Sets of squares, kept as one integer a row so that a whole row is handled at once."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

type Square = tuple[int, int]
type Blocks = bytes | bytearray
"""A map: one block number a square, row after row."""

_ONES = re.compile("1+")
_FULL_BYTES = bytes.maketrans(b"01", b"\x00\xff")


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, first: Square, second: Square) -> Box:
        """The box that has these two squares as opposite corners."""
        (left, right), (top, bottom) = sorted((first[0], second[0])), sorted((first[1], second[1]))
        return cls(left, top, right - left + 1, bottom - top + 1)

    @property
    def right(self) -> int:
        """The last column in the box."""
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        """The last row in the box."""
        return self.y + self.height - 1

    @property
    def centre(self) -> Square:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def grown(self, by: int) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def within(self, other: Box) -> Box:
        """The part that lies in the other box. It has no width or height when they do not meet."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x + 1), max(0, min(self.bottom, other.bottom) - y + 1))

    def squares(self) -> Iterator[Square]:
        return ((x, y) for y in range(self.y, self.bottom + 1) for x in range(self.x, self.right + 1))


class Area:
    """Bit x of `rows[y]` is set for each square x,y in the area. No row is empty, and no square is negative."""

    def __init__(self, rows: dict[int, int]) -> None:
        self.rows = {y: row for y, row in rows.items() if row and y >= 0}

    @classmethod
    def of(cls, squares: Iterable[Square]) -> Area:
        return cls.of_runs((x, y, 1) for x, y in squares)

    @classmethod
    def of_runs(cls, runs: Iterable[tuple[int, int, int]]) -> Area:
        """The area of these runs, each a first column, a row and a length."""
        rows: dict[int, int] = {}
        for x, y, length in runs:
            ones = (1 << length) - 1
            rows[y] = rows.get(y, 0) | (ones << x if x >= 0 else ones >> -x)
        return cls(rows)

    @classmethod
    def of_box(cls, box: Box) -> Area:
        return cls.of_runs((box.x, y, box.width) for y in range(box.y, box.bottom + 1))

    @classmethod
    def of_blocks(cls, blocks: Blocks, width: int, wanted: Iterable[int]) -> Area:
        """Every square of a map that holds one of these blocks."""
        digits = digits_for(wanted)
        return cls({y: row_mask(blocks, width, y, digits) for y in range(len(blocks) // width)})

    def __len__(self) -> int:
        return sum(row.bit_count() for row in self.rows.values())

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __contains__(self, square: Square) -> bool:
        return square[0] >= 0 and bool(self.rows.get(square[1], 0) >> square[0] & 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Area) and self.rows == other.rows

    def __or__(self, other: Area) -> Area:
        return Area(self.rows | {y: row | self.rows.get(y, 0) for y, row in other.rows.items()})

    def __and__(self, other: Area) -> Area:
        return Area({y: row & self.rows.get(y, 0) for y, row in other.rows.items()})

    def __sub__(self, other: Area) -> Area:
        return Area({y: row & ~other.rows.get(y, 0) for y, row in self.rows.items()})

    def __iter__(self) -> Iterator[Square]:
        return ((column, y) for x, y, length in self.runs() for column in range(x, x + length))

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """Each unbroken run of squares, in reading order: its first column, its row and its length."""
        for y, row in sorted(self.rows.items()):
            for run in _ONES.finditer(f"{row:b}"[::-1]):
                yield run.start(), y, run.end() - run.start()

    def bounds(self) -> Box:
        """The smallest box around an area that is not empty."""
        columns = 0
        for row in self.rows.values():
            columns |= row
        first = (columns & -columns).bit_length() - 1
        return Box.between((first, min(self.rows)), (columns.bit_length() - 1, max(self.rows)))

    def within(self, box: Box) -> Area:
        columns = ((1 << max(0, box.right + 1)) - 1) >> max(0, box.x) << max(0, box.x)
        return Area({y: row & columns for y, row in self.rows.items() if box.y <= y <= box.bottom})

    def neighbours(self) -> Area:
        """The squares beside one of the area's, in four directions."""
        above = Area({y - 1: row for y, row in self.rows.items()})
        below = Area({y + 1: row for y, row in self.rows.items()})
        return above | below | Area({y: row << 1 | row >> 1 for y, row in self.rows.items()})

    def thickened(self, size: int) -> Area:
        """The area as a square brush of this size would paint it."""
        rows: dict[int, int] = {}
        before = (size - 1) // 2
        for y, row in self.rows.items():
            wide = 0
            for shift in range(size):
                wide |= row << shift
            for near in range(y - before, y - before + size):
                rows[near] = rows.get(near, 0) | wide >> before
        return Area(rows)


def digits_for(wanted: Iterable[int]) -> bytes:
    """A table for `row_mask` that picks these blocks."""
    digits = bytearray(b"0" * 256)
    for block in wanted:
        digits[block] = ord("1")
    return bytes(digits)


def row_mask(blocks: Blocks, width: int, y: int, digits: bytes) -> int:
    return int(blocks[y * width : (y + 1) * width].translate(digits)[::-1], 2)


def cut_out(blocks: Blocks, width: int, box: Box) -> bytes:
    """The blocks in a box that lies inside the map."""
    starts = range(box.y * width + box.x, (box.bottom + 1) * width, width)
    return b"".join([blocks[start : start + box.width] for start in starts])


def put_in(blocks: bytearray, width: int, box: Box, piece: Blocks) -> None:
    """The reverse of `cut_out`."""
    for row in range(box.height):
        start = (box.y + row) * width + box.x
        blocks[start : start + box.width] = piece[row * box.width : (row + 1) * box.width]


def painted(blocks: Blocks, width: int, area: Area, block: int) -> tuple[Box, bytes]:
    """The box around an area of the map, and what it holds once the area is painted. The map is not changed."""
    box = area.bounds()
    paint = bytes([block]) * box.width
    whole, paint_bits = (1 << box.width) - 1, int.from_bytes(paint, "little")
    lines: list[Blocks] = []
    for y in range(box.y, box.bottom + 1):
        row, start = area.rows.get(y, 0) >> box.x, y * width + box.x
        if row == whole:
            lines.append(paint)
            continue
        old = int.from_bytes(blocks[start : start + box.width], "little")
        chosen = int.from_bytes(f"{row:b}".encode().translate(_FULL_BYTES))
        lines.append((old ^ (old ^ paint_bits) & chosen).to_bytes(box.width, "little"))
    return box, b"".join(lines)

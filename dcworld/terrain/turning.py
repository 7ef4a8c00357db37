"""Flipping and rotating a piece of map, so that whatever has a side or a direction turns with it."""

import re
from copy import replace
from typing import Literal

from dcformats import BLOCK_IDS, BLOCK_NUMBERS, Door, Stamp
from dcformats.vocabulary import Direction
from dcworld.terrain.areas import Square

type Turn = Literal["mirror", "flip", "rotate"]
"""Left for right, top for bottom, or a quarter turn clockwise."""

_COMPASS: tuple[Direction, ...] = (
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
)  # fmt: skip
_SIDES = [(id, id.removesuffix("left") + "right") for id in BLOCK_IDS if id.endswith("-left")]
# In each cycle a block becomes the next, and the last the first.
_CYCLES: dict[Turn, list[tuple[str, ...]]] = {
    "mirror": [*_SIDES, ("chair", "chair-3")],
    "flip": [("counter-top-top", "counter-top-bottom"), ("chair-2", "chair-4")],
    "rotate": [
        ("counter-top-left", "counter-top-top", "counter-top-right", "counter-top-bottom"),
        ("counter-top-center", "counter-top-center-2"),
        ("chair", "chair-2", "chair-3", "chair-4"),
        ("horizontal-bridge", "vertical-bridge"),
        ("fence-horizontal", "fence-vertical"),
    ],
}
_NO_UPRIGHT = [
    (BLOCK_NUMBERS[left], BLOCK_NUMBERS[right], BLOCK_NUMBERS.get(left.removesuffix("left") + "center"))
    for left, right in _SIDES
    if left != "counter-top-left"
]
"""Left, right and middle of the things that have no picture for standing on end, such as a bed."""


def turned(stamp: Stamp, turn: Turn) -> Stamp:
    """The stamp, turned. Two mirrors, two flips or four rotations give back a stamp whose furniture is whole."""
    width, height = stamp.width, stamp.height

    def moved(at: Square) -> Square:
        return turned_square(at, width, height, turn)

    def turned_door(door: Door) -> Door:
        return replace(door, at=moved(door.at), direction=_turned_direction(door.direction, turn))

    return replace(
        stamp,
        width=height if turn == "rotate" else width,
        height=width if turn == "rotate" else height,
        map=turned_blocks(stamp.map, width, turn),
        doors=tuple(map(turned_door, stamp.doors)),
        objects=tuple(replace(thing, at=moved(thing.at)) for thing in stamp.objects),
        characters=tuple(replace(thing, at=moved(thing.at)) for thing in stamp.characters),
        triggers=tuple(replace(thing, at=moved(thing.at)) for thing in stamp.triggers),
    )


def turned_square(square: Square, width: int, height: int, turn: Turn) -> Square:
    x, y = square
    return {"mirror": (width - 1 - x, y), "flip": (x, height - 1 - y), "rotate": (height - 1 - y, x)}[turn]


def turned_blocks(blocks: bytes, width: int, turn: Turn) -> bytes:
    table = bytearray(range(256))
    for cycle in _CYCLES[turn]:
        for block, following in zip(cycle, cycle[1:] + cycle[:1], strict=True):
            table[BLOCK_NUMBERS[block]] = BLOCK_NUMBERS[following]
    blocks = blocks.translate(table)
    if turn == "rotate":
        return b"".join(_mended(blocks[x::width][::-1]) for x in range(width))
    rows = [blocks[start : start + width] for start in range(0, len(blocks), width)]
    return b"".join(reversed(rows)) if turn == "flip" else b"".join(row[::-1] for row in rows)


def _mended(row: bytes) -> bytes:
    """A row in which what a rotation laid down back to front has its left end on the left again."""
    for left, right, middle in _NO_UPRIGHT:
        if left in row and right in row:
            row = _left_end_first(row, left, right, middle)
    return row


def _left_end_first(row: bytes, left: int, right: int, middle: int | None) -> bytes:
    between = b"" if middle is None else b"\\x%02x*" % middle
    either_way = b"(\\x%02x%b\\x%02x)|\\x%02x%b\\x%02x" % (left, between, right, right, between, left)
    return re.sub(either_way, lambda found: found[1] or found[0][::-1], row)


def _turned_direction(direction: Direction, turn: Turn) -> Direction:
    if direction not in _COMPASS:
        return direction
    place = _COMPASS.index(direction)
    return _COMPASS[{"mirror": -place, "flip": 4 - place, "rotate": place + 2}[turn] % 8]

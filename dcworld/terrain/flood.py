"""Flooding: every square that can be reached from one, a whole row at a time."""

from collections.abc import Iterable

from dcworld.terrain.areas import Area, Blocks, Square, digits_for, row_mask


class _Dry(dict[int, int]):
    """For each row, the squares that the flood may enter and has not. A row is read when the flood first nears it."""

    def __init__(self, blocks: Blocks, width: int, through: Iterable[int]) -> None:
        self.blocks, self.width, self.digits = blocks, width, digits_for(through)
        self.open: dict[int, int] = {}
        self[-1] = self[len(blocks) // width] = 0

    def __missing__(self, y: int) -> int:
        row = self[y] = self.open[y] = row_mask(self.blocks, self.width, y, self.digits)
        return row


def flood(blocks: Blocks, width: int, start: Square, through: Iterable[int] | None = None, wraps: bool = False) -> Area:
    """The squares joined to `start` in four directions by the blocks in `through`, or else by its own block."""
    height = len(blocks) // width
    dry = _Dry(blocks, width, [blocks[start[1] * width + start[0]]] if through is None else through)
    below, above = [*range(1, height), 0 if wraps else height], [height - 1 if wraps else -1, *range(height - 1)]
    ends = 1 | 1 << width - 1 if wraps else 0
    # Squares beside the flood wait here by row, so that a sweep takes all of a row's in one step.
    waiting = [0] * (height + 1)
    waiting[start[1]] = 1 << start[0]
    sweeps = [(start[1], below, above)]
    while sweeps:
        y, ahead, behind = sweeps.pop()
        wet = 0
        while True:
            if waiting[y]:
                wet |= waiting[y]
                waiting[y] = 0
            row = dry[y]
            if not (wet := wet & row):
                break
            if (wet << 1 | wet >> 1) & row:
                wet = _spread(wet, row)
            if wet & ends:
                wet |= _spread(ends & row, row)
            dry[y] = row ^ wet
            back = behind[y]
            if seeds := wet & dry[back]:
                waiting[back] |= seeds
                sweeps.append((back, behind, ahead))
            y = ahead[y]
    return Area({y: row ^ dry[y] for y, row in dry.open.items()})


def _spread(wet: int, row: int) -> int:
    """The runs of `row` that hold a wet square. A carry runs one way along them; the other way goes by doubling."""
    wet |= ((row + wet) ^ row) & row
    step = 1
    while (wider := wet | (wet >> step & row)) != wet:
        wet = wider
        row &= row >> step
        step *= 2
    return wet

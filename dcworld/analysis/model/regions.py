"""Cutting a world into regions: stretches of squares that are all alike to a party passing through."""

from array import array
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from dcworld.engine.scene import Scene
from dcworld.terrain.areas import Square
from dcworld.terrain.regions import label_regions

NOWHERE = 0
"""The region of the squares on which nobody can ever be."""
BEYOND = 2**32 - 1
"""What lies past the edge of a world that does not wrap."""
_MOST_KINDS = 255


class Cell(NamedTuple):
    """A region, and the regions to the north, east, south and west of some of its squares."""

    region: int
    north: int
    east: int
    south: int
    west: int


class Regions:
    def __init__(self, scene: Scene, kinds: bytes, apart: Mapping[Square, Hashable | None]) -> None:
        """`kinds` is a table of block numbers; 0 is for those that nobody crosses.

        A square in `apart` joins only those with the same mark. With None it is a region by itself.
        """
        self.width = width = scene.width
        mask = bytearray(scene.blocks.translate(kinds))
        marks: dict[Hashable, int] = {}
        alone, first_free = [], max(kinds) + 1
        for (x, y), mark in apart.items():
            offset = y * width + x
            if mark is not None and mask[offset]:
                kind = marks.setdefault((mask[offset], mark), first_free + len(marks))
                if kind <= _MOST_KINDS:
                    mask[offset] = kind
                    continue
            if mark is None or mask[offset]:
                mask[offset] = NOWHERE
                alone.append(offset)
        self._labels, _, firsts = label_regions(mask, width, scene.wraps)
        for offset in alone:
            self._labels[offset] = len(firsts)
            firsts.append(offset)
        self.squares = [self._square(offset) for offset in firsts]
        """One square of each region."""
        self.cells = self._cells(scene.wraps)
        """One square for each way in which a region meets its neighbours."""

    def at(self, square: Square) -> int:
        return self._labels[square[1] * self.width + square[0]]

    def mask(self, regions: set[int]) -> bytes:
        """For each square, whether it is in one of these regions."""
        return bytes(map(regions.__contains__, self._labels))

    def _square(self, offset: int) -> Square:
        return offset % self.width, offset // self.width

    def _cells(self, wraps: bool) -> dict[Cell, Square]:
        labels, width = self._labels, self.width
        row, column = array("I", [BEYOND]) * width, array("I", [BEYOND]) * (len(labels) // width)
        north = (labels[-width:] if wraps else row) + labels[:-width]
        south = labels[width:] + (labels[:width] if wraps else row)
        east, west = labels[1:] + row[:1], row[:1] + labels[:-1]
        east[width - 1 :: width] = labels[::width] if wraps else column
        west[::width] = labels[width - 1 :: width] if wraps else column
        offsets = dict(zip(zip(labels, north, east, south, west, strict=True), range(len(labels)), strict=True))
        return {Cell(*cell): self._square(offset) for cell, offset in offsets.items() if cell[0] != NOWHERE}

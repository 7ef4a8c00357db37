"""Labelling all the connected regions of a map at once."""

import re
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from dcworld.terrain.areas import Blocks

type _Run = tuple[int, int, int]
"""The offset of a run's first square, the offset after its last, and its place among all runs."""


class Regions(NamedTuple):
    labels: array[int]
    """For each square, row after row: its region from 1 up in reading order, or 0 where the mask is 0."""
    sizes: list[int]
    """The number of squares of each label, 0 included."""
    firsts: list[int]
    """The offset of the first square of each region, by label. Label 0 has -1."""


def label_regions(mask: Blocks, width: int, wraps: bool = False) -> Regions:
    """Squares side by side are in one region when the mask has the same value for both, and that is not 0."""
    rows, parents = _runs_by_row(mask, width), list[int]()
    for row in rows:
        parents += [index for _start, _end, index in row]

    def root(index: int) -> int:
        while (parent := parents[index]) != index:
            parents[index] = parents[parent]
            index = parents[index]
        return index

    for first, second in _neighbours(mask, width, rows, wraps):
        first, second = root(first), root(second)
        if first < second:
            parents[second] = first
        else:
            parents[first] = second

    labels, sizes, firsts = array("I", [0]) * len(mask), [mask.count(0)], [-1]
    units: list[array[int]] = []
    for row in rows:
        for start, end, index in row:
            # A parent always comes before its child, so its label is known.
            if parents[index] == index:
                units.append(array("I", [len(sizes)]))
                sizes.append(0)
                firsts.append(start)
            else:
                units.append(units[parents[index]])
            labels[start:end] = units[index] * (end - start)
            sizes[units[index][0]] += end - start
    return Regions(labels, sizes, firsts)


def _runs_by_row(mask: Blocks, width: int) -> list[list[_Run]]:
    values, rest = [], mask.translate(None, b"\0")
    while rest:
        values.append(bytes(rest[:1]))
        rest = rest.translate(None, values[-1])
    runs = re.compile(b"|".join(re.escape(value) + b"+" for value in values) or b"\1")
    rows, count = [], 0
    for start in range(0, len(mask), width):
        found = enumerate(runs.finditer(mask, start, start + width), count)
        rows.append([(run.start(), run.end(), index) for index, run in found])
        count += len(rows[-1])
    return rows


def _neighbours(mask: Blocks, width: int, rows: list[list[_Run]], wraps: bool) -> Iterator[tuple[int, int]]:
    """Each pair of runs that touch and have the same value."""
    for y, row in enumerate(rows):
        if wraps and row and mask[y * width] and mask[y * width] == mask[(y + 1) * width - 1]:
            yield row[0][2], row[-1][2]
        if not y and not wraps:
            continue
        upper, shift = rows[y - 1], width if y else width - len(mask)
        place, count = 0, len(upper)
        for start, end, index in row:
            value = mask[start]
            while place < count:
                upper_start, upper_end, upper_index = upper[place]
                if upper_start + shift >= end:
                    break
                if upper_end + shift > start and mask[upper_start] == value:
                    yield upper_index, index
                if upper_end + shift > end:
                    break
                place += 1

"""Lines, boxes, ellipses and scatterings, as areas."""

from math import sqrt
from random import Random

from dcworld.terrain.areas import Area, Box, Square


def line(start: Square, end: Square) -> Area:
    return Area.of(line_squares(start, end))


def line_squares(start: Square, end: Square) -> list[Square]:
    """A line from start to end that steps in four directions, so that a road can be walked and a wall holds."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    step_x, step_y = 1 if end[0] > x else -1, 1 if end[1] > y else -1
    squares, error = [start], across - down
    for _ in range(across + down):
        if error > 0:
            x, error = x + step_x, error - 2 * down
        else:
            y, error = y + step_y, error + 2 * across
        squares.append((x, y))
    return squares


def filled_box(start: Square, end: Square) -> Area:
    return Area.of_box(Box.between(start, end))


def box(start: Square, end: Square) -> Area:
    return rim(filled_box(start, end))


def filled_ellipse(start: Square, end: Square) -> Area:
    """The ellipse that touches each side of the box between two corners."""
    frame = Box.between(start, end)
    runs = []
    for row in range(frame.height):
        from_middle = (2 * row + 1 - frame.height) / frame.height
        gap = round(frame.width / 2 * (1 - sqrt(1 - from_middle**2)))
        gap = 0 if abs(2 * row + 1 - frame.height) <= 1 else min(gap, (frame.width - 1) // 2)
        runs.append((frame.x + gap, frame.y + row, frame.width - 2 * gap))
    return Area.of_runs(runs)


def ellipse(start: Square, end: Square) -> Area:
    return rim(filled_ellipse(start, end))


def rim(area: Area) -> Area:
    """The squares of an area that touch the outside, if only by a corner."""
    return area - inner(area)


def inner(area: Area) -> Area:
    narrowed = {y: row & row << 1 & row >> 1 for y, row in area.rows.items()}
    return Area({y: row & narrowed.get(y - 1, 0) & narrowed.get(y + 1, 0) for y, row in narrowed.items()})


def scattered(area: Area, percent: int, random: Random) -> Area:
    """About that share of the area's squares, picked at random."""
    rows = {}
    for y, row in area.rows.items():
        # Each binary digit of the share, lowest first, halves the chance of a bit or halves the chance against it.
        share, chosen = round(percent * 256 / 100), 0
        for digit in range(8):
            coins = random.getrandbits(row.bit_length())
            chosen = chosen | coins if share >> digit & 1 else chosen & coins
        rows[y] = row if share >= 256 else row & chosen
    return Area(rows)

"""The shortest way across a map."""

from collections.abc import Iterable

from dcworld.terrain.areas import Blocks, Square

_RIGHT, _LEFT, _DOWN, _UP = 2, 3, 4, 5
_STEPS = {_RIGHT: (1, 0), _LEFT: (-1, 0), _DOWN: (0, 1), _UP: (0, -1)}
_OPEN = bytes([0, *[1] * 255])


def shortest_path(
    mask: Blocks, width: int, start: Square, goals: Iterable[Square], wraps: bool = False
) -> list[Square] | None:
    """The squares after `start` on the way to the nearest goal, in four directions, where the mask is not 0."""
    size = len(mask)
    wanted = {y * width + x for x, y in goals if 0 <= x < width}
    # A square holds 1 until it is reached, and then the step that reached it.
    steps = bytearray(mask.translate(_OPEN))
    reached = [start[1] * width + start[0]]
    steps[reached[0]] = 0
    for here in reached:
        if here in wanted:
            return _way_back(steps, width, here)
        x = here % width
        for step, near in (
            (_RIGHT, here + 1 if x + 1 < width else here - x if wraps else here),
            (_LEFT, here - 1 if x else here + width - 1 if wraps else here),
            (_DOWN, here + width if here + width < size else x if wraps else here),
            (_UP, here - width if here >= width else size - width + x if wraps else here),
        ):
            if steps[near] == 1:
                steps[near] = step
                reached.append(near)
    return None


def _way_back(steps: bytearray, width: int, end: int) -> list[Square]:
    y, x = divmod(end, width)
    way = []
    while step := steps[y * width + x]:
        way.append((x, y))
        x, y = (x - _STEPS[step][0]) % width, (y - _STEPS[step][1]) % (len(steps) // width)
    return way[::-1]

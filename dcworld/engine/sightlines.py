"""What can stand between two squares: for one line of sight, and for all those around a light at once."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import compress, product

from dcworld.engine.actions import Square


@lru_cache(4096)
def barriers(dx: int, dy: int) -> tuple[tuple[Square, Square], ...]:
    """The line to an offset is cut where both squares of a pair screen: one on it, twice, or two at a corner."""
    return tuple(_barriers(dx, dy))


def _barriers(dx: int, dy: int) -> Iterator[tuple[Square, Square]]:
    length, last = max(abs(dx), abs(dy)), (0, 0)
    for step in range(1, length + 1):
        here = (2 * dx * step + length) // (2 * length), (2 * dy * step + length) // (2 * length)
        if step < length:
            yield here, here
        if here[0] != last[0] and here[1] != last[1]:
            yield (here[0], last[1]), (last[0], here[1])
        last = here


@cache
def _shadows(radius: int) -> tuple[list[Square], list[dict[int, int]]]:
    """The offsets in a radius, row by row. For each, by its partner's place, a bit for each that the two hide."""
    span = range(-radius, radius + 1)
    offsets = [(dx, dy) for dy, dx in product(span, span)]
    places = {offset: place for place, offset in enumerate(offsets)}
    shadows: list[dict[int, int]] = [{} for _ in offsets]
    for bit, (dx, dy) in enumerate(offsets):
        for one, other in _barriers(dx, dy) if max(abs(dx), abs(dy)) > 1 else ():
            cast = shadows[places[one]]
            cast[places[other]] = cast.get(places[other], 0) | 1 << bit
    return offsets, shadows


def unshadowed(screening: bytes, radius: int) -> Collection[Square]:
    """The offsets that a light reaches. `screening` has a 1 for each square around it that screens, row by row."""
    offsets, shadows = _shadows(radius)
    hidden = 0
    for cast in compress(shadows, screening):
        for partner, bits in cast.items():
            if screening[partner]:
                hidden |= bits
    return list(compress(offsets, map("0".__eq__, f"{hidden:0{len(offsets)}b}"[::-1])))

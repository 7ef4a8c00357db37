"""Joining the cells of a grid, as the rooms of a dungeon or the passages of a maze."""

from collections.abc import Iterator

from dcworld.terrain.generators.land import Land


def spanning_tree(land: Land, across: int, down: int, last: float) -> Iterator[tuple[int, int]]:
    """Pairs of neighbouring cells, by number, that join all the cells in long winding branches from cell 0."""
    count, choice = across * down, land.random.choice
    free = bytearray([1]) * count
    trail, free[0], done = [0], 0, 1
    while done < count:
        here = trail[-1]
        x = here % across
        ways = []
        if x and free[here - 1]:
            ways.append(here - 1)
        if x + 1 < across and free[here + 1]:
            ways.append(here + 1)
        if here >= across and free[here - across]:
            ways.append(here - across)
        if here + across < count and free[here + across]:
            ways.append(here + across)
        if not ways:
            trail.pop()
            continue
        trail.append(there := choice(ways))
        free[there], done = 0, done + 1
        if not done % 256:
            land.progress(last * done / count)
        yield here, there

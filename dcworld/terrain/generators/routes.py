"""Finding where a road, a river or a tunnel goes, and joining what is cut off."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from dcformats import BLOCK_NUMBERS
from dcworld.terrain.areas import Blocks
from dcworld.terrain.flood import flood
from dcworld.terrain.generators.land import WALKABLE, Land
from dcworld.terrain.regions import label_regions

_OPEN = {BLOCK_NUMBERS[id] for id in ("grass", "swamp", "sand", "shrub", "small-tree", "forest", "forest-2")}
_WALKABLE = bytes(block in WALKABLE for block in range(256))


def route(
    costs: Blocks, width: int, start: int, arrived: Callable[[int], object], estimate: Callable[[int], float]
) -> list[int]:
    """The offsets on a cheap way from `start` to an end, or none. A cost of 0 bars a square, as at the map's edge."""
    came = {start: start}
    queue = [(0.0, 0, start)]
    while queue:
        _, spent, here = heappop(queue)
        if arrived(here):
            way = [here]
            while way[-1] != start:
                way.append(came[way[-1]])
            return way[::-1]
        for near in (here + 1, here - 1, here + width, here - width):
            if (cost := costs[near]) and near not in came:
                came[near] = here
                heappush(queue, (spent + cost + estimate(near), spent + cost, near))
    return []


def costs_of(land: Land, by_block: bytes) -> bytearray:
    """What each square costs a route, with the edge barred."""
    costs = land.blocks.translate(by_block)
    costs[: land.width] = costs[-land.width :] = bytes(land.width)
    costs[:: land.width] = costs[land.width - 1 :: land.width] = bytes(land.height)
    return costs


def winding(land: Land, way: list[int]) -> list[int]:
    """The way with a bend to one side in each long straight stretch, where there is room for one."""
    result, place = [], 0
    while place < len(way):
        stretch = way[place : place + land.random.randint(7, 9)]
        step = stretch[-1] - stretch[-2] if len(stretch) >= 7 else 0
        side = land.random.choice((-1, 1)) * (land.width if abs(step) == 1 else 1)
        bend = [offset + side for offset in stretch[2:-2]]
        straight = step and stretch == list(range(stretch[0], stretch[-1] + step, step))
        if straight and all(land.blocks[offset] in _OPEN for offset in [*stretch, *bend]):
            result += [*stretch[:3], *bend, stretch[-3]]
            place += len(stretch) - 2
        else:
            result.append(way[place])
            place += 1
    return result


def links(land: Land, by_block: bytes, least: int, first: float, last: float) -> Iterator[list[int]]:
    """The ways to dig so that each region of at least so many squares is joined to one that starts higher up."""
    labels, sizes, firsts = label_regions(land.blocks.translate(_WALKABLE), land.width)
    costs = costs_of(land, by_block)
    kept = [label for label in range(1, len(sizes)) if sizes[label] >= least]

    def link(label: int) -> list[int]:
        def earlier(offset: int) -> bool:
            return 0 < labels[offset] < label and sizes[labels[offset]] >= least

        return route(costs, land.width, firsts[label], earlier, lambda _: 2 * land.random.random())

    return map(link, land.through(kept[1:], first, last))


def fill_pockets(land: Land, block: str) -> None:
    """Put a block wherever one could stand but never get to."""
    land.paint(land.walkable() - flood(land.blocks, land.width, land.start, WALKABLE), block)


def pave(land: Land, way: list[int]) -> None:
    """Lay a road, with a bridge wherever it crosses a river. Towns and bridges on the way stay."""
    for before, here in zip([*way[1:2], *way], way, strict=False):
        if land.blocks[here] == BLOCK_NUMBERS["river-water"]:
            land[land.square(here)] = "horizontal-bridge" if abs(here - before) == 1 else "vertical-bridge"
        elif land.blocks[here] < BLOCK_NUMBERS["cave-in-mountain"]:
            land[land.square(here)] = "gravel"

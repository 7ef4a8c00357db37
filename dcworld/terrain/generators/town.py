"""A town: streets of buildings and gardens, a square with a fountain and, if it is large, a wall and a stream."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import dist, hypot

from dcformats import BLOCK_NUMBERS, Stamp
from dcworld.content.stamps import plan
from dcworld.terrain.areas import Area, Box, put_in
from dcworld.terrain.generators.land import Land
from dcworld.terrain.generators.noise import patches
from dcworld.terrain.generators.routes import fill_pockets
from dcworld.terrain.shapes import filled_ellipse, inner, rim, scattered
from dcworld.terrain.turning import turned

_USUAL = (*("house", "cottage", "long house") * 4, "house", "house", "shop", "inn")
_DOORS = (BLOCK_NUMBERS["brick-door"], BLOCK_NUMBERS["stone-door"])
_BANKS = 6
"""The columns that a stream has to wind in."""


def make(land: Land) -> None:
    random, walled = land.random, land.width >= 44 and land.height >= 28
    inside = land.box.grown(-3) if walled else land.box
    play, wide = max(0, inside.width - 36) // 6, 2 if walled else 1
    middle = land.width // 2 + random.randint(-play, play)
    streets = _streets(land, inside, wide)
    high_street, reach = streets[len(streets) // 2], 3 if walled else 1
    plaza = Box(middle - reach, high_street - reach + wide // 2, 2 * reach + 1, 2 * reach + 1)
    valley = _valley(land, inside, middle)
    # A row is the land between two streets. Those by the square are built on first, and get the chapel and the inn.
    tops = [inside.y, *(y + wide for y in streets)]
    rows = [Box(0, top, 0, end - top) for top, end in zip(tops, [*streets, inside.bottom + 1], strict=True)]
    wanted = ["chapel", "shop", "inn"]
    for row in land.through(sorted(rows, key=lambda row: abs(row.centre[1] - high_street)), 0, 85):
        clear = reach + 1 if walled and row.y <= plaza.bottom and row.bottom >= plaza.y else wide
        sides = [(inside.x, middle - clear - 1), (middle + clear + 1, inside.right)]
        above, below = row is not rows[0], row is not rows[-1]
        for first, last in random.sample(sides, 2):
            parts = [(first, valley - 1), (valley + _BANKS, last)] if first < valley < last else [(first, last)]
            for part in sorted(parts, key=lambda part: abs(part[0] - middle)):
                for lot in _lots(land, row, *part, lanes=above and below):
                    upper = (lot.height - 1) // 2 if above and below else lot.height * above
                    lower = lot.height - upper - (above and below)
                    _line_street(land, Box(lot.x, lot.y, lot.width, upper), wanted, plaza, facing_down=False)
                    strip = Box(lot.x, lot.bottom - lower + 1, lot.width, lower)
                    _line_street(land, strip, wanted, plaza, facing_down=True)
    stream = _stream(land, valley) if valley else Area({})
    land.paint(stream, "river-water")
    for y in streets:
        street = Area.of_box(Box(inside.x, y, inside.width, wide))
        land.paint(street, "gravel")
        land.paint(street & stream, "horizontal-bridge")
    if walled:
        _wall(land, middle)
    land.fill(Box(middle - wide // 2, 0, 2 * wide - 1, land.height), "gravel")
    land.fill(plaza, "gravel")
    if walled:
        land.fill(plaza.grown(-2), "floor-tiles")
    land[plaza.centre] = "water-fountain"
    land.start = (middle, land.height - 1)
    land.progress(90)
    lawn = land.area("grass")
    land.paint(scattered(lawn, 4, random), "shrub")
    land.paint(scattered(lawn, 3, random), "small-tree")
    land.paint(scattered(inner(lawn) & patches(land, 6, 40), 40, random), "large-tree")
    fill_pockets(land, "large-tree")


def _streets(land: Land, inside: Box, wide: int) -> list[int]:
    """The top row of each street that runs across."""
    count = max(1, (inside.height + 2) // 16)
    edges = [inside.y + inside.height * n // count for n in range(count + 1)]
    play = int(inside.height // count >= 18)
    middles = [(top + end - wide) // 2 + land.random.randint(-play, play) for top, end in pairwise(edges)]
    # In a shallow town the first street runs low, to leave room for buildings on one side.
    return [max(inside.y + 8, y) for y in middles]


def _valley(land: Land, inside: Box, middle: int) -> int:
    """The first column of a stream's banks, or 0 for a town without one."""
    columns = [*range(inside.x + 7, middle - 25), *range(middle + 20, inside.right - 11)]
    return land.random.choice(columns) if columns and land.random.random() < 0.7 else 0


def _stream(land: Land, valley: int) -> Area:
    runs, x, y = [], valley + 2, 0
    while y < land.height:
        length = land.random.randint(2, 5)
        runs += [(x, row, 2) for row in range(y, y + length)]
        x, y = max(valley + 1, min(valley + _BANKS - 3, x + land.random.choice((-1, 1)))), y + length
    return Area.of_runs(runs)


def _lots(land: Land, row: Box, first: int, last: int, *, lanes: bool) -> Iterator[Box]:
    """Cut a part of a row by lanes that lead from street to street."""
    while (left := last - first + 1) > 0:
        width = land.random.randint(18, min(32, left - 16)) if lanes and left >= 40 else left
        yield row._replace(x=first, width=width)
        if width < left:
            land.fill(row._replace(x=first + width + 1, width=1), "gravel")
        first += width + 3


def _line_street(land: Land, strip: Box, wanted: list[str], plaza: Box, *, facing_down: bool) -> None:
    """Fill a strip beside a street. The buildings that every town needs go up first, wherever they fit."""
    random, x = land.random, strip.x
    while (room := strip.right - x + 1) >= 5 and strip.height >= 4:
        names = [*reversed(wanted), *random.sample(_USUAL, len(_USUAL))]
        fitting = (
            name for name in names if (size := plan(name, "brick")).width <= room and size.height <= strip.height
        )
        name = next(fitting, None)
        # Houses crowd round the square, and gardens lie farther out.
        remote = dist((x, strip.y), plaza.centre) / hypot(land.width, land.height)
        if name is None or (land.sites and name not in wanted and random.random() < 0.8 * remote):
            width = min(room, random.randint(5, 8))
            depth = min(6, strip.height - 1)
            _garden(land, Box(x, strip.bottom - depth if facing_down else strip.y + 1, width, depth))
        else:
            if name in wanted:
                wanted.remove(name)
            material = "stone" if name == "chapel" or random.random() < 0.3 else "brick"
            building = _building(name, material, mirrored=random.random() < 0.5, flipped=not facing_down)
            width = building.width
            _build(land, building, x, strip, facing_down=facing_down)
        x += width + random.randint(1, 2)


@cache
def _building(name: str, material: str, *, mirrored: bool, flipped: bool) -> Stamp:
    building = turned(plan(name, material), "mirror") if mirrored else plan(name, material)
    return turned(building, "flip") if flipped else building


def _build(land: Land, building: Stamp, x: int, strip: Box, *, facing_down: bool) -> None:
    spare = strip.height - building.height
    setback = land.random.randint(min(1, spare), max(min(1, spare), min(2, spare - 1)))
    box = Box(x, strip.y + (spare - setback if facing_down else setback), building.width, building.height)
    put_in(land.blocks, land.width, box, building.map)
    front = box.bottom if facing_down else box.y
    door = next((column, front) for column in range(x, box.right) if land[column, front] in _DOORS)
    land.fill(Box(door[0], front + 1 if facing_down else strip.y, 1, setback), "gravel")
    land.sites.append(door)


def _garden(land: Land, plot: Box) -> None:
    kind = (
        land.random.choice(("vegetables", "vegetables", "vegetables", "orchard", "orchard", "pond"))
        if plot.height >= 4
        else "orchard"
    )
    if kind == "vegetables":
        land.fill(plot, "fence-horizontal")
        land.fill(Box(plot.x, plot.y + 1, plot.width, plot.height - 2), "fence-vertical")
        land.fill(plot.grown(-1), "vegetable-garden")
        land[plot.centre[0], plot.y] = land[plot.centre[0], plot.bottom] = "grass"
    elif kind == "pond":
        land.paint(filled_ellipse((plot.x, plot.y), (plot.right, plot.bottom)), "shallow-water")
    else:
        for x, y in plot.squares():
            if (x - plot.x) % 2 == (y - plot.y) % 2 == 0:
                land[x, y] = "small-tree"


def _wall(land: Land, middle: int) -> None:
    wall = land.box.grown(-1)
    land.paint(rim(Area.of_box(wall)), "stone-wall")
    for y in (wall.y, wall.bottom):
        for x in (wall.x, wall.right):
            land.fill(Box(x, y, 1, 1).grown(1), "stone-wall")
        land[middle - 2, y], land[middle + 2, y] = "torch-right", "torch-left"

"""A town: streets lined with buildings and gardens, a square with a fountain, and a wall if it is large."""

from functools import cache
from itertools import pairwise

from dcformats import BLOCK_NUMBERS, Stamp
from dcworld.content.stamps import plan
from dcworld.terrain.areas import Area, Box, put_in
from dcworld.terrain.generators.land import Land
from dcworld.terrain.generators.routes import fill_pockets
from dcworld.terrain.shapes import filled_ellipse, inner, rim, scattered
from dcworld.terrain.turning import turned

_USUAL = ("house", "house", "house", "cottage", "cottage", "long house", "long house", "shop", "inn")
_DOORS = (BLOCK_NUMBERS["brick-door"], BLOCK_NUMBERS["stone-door"])


def make(land: Land) -> None:
    walled = land.width >= 44 and land.height >= 28
    inside = land.box.grown(-3) if walled else land.box
    middle, wide = land.width // 2, 2 if walled else 1
    bands = max(1, (inside.height + 2) // 19)
    edges = [inside.y + inside.height * n // bands for n in range(bands + 1)]
    # In a shallow band the street runs low, to leave room for buildings on one side.
    streets = [max(top + 8, (top + bottom - wide) // 2) for top, bottom in pairwise(edges)]
    reach = 3 if walled else 1
    plaza = Box(middle - reach, streets[bands // 2] - reach + wide // 2, 2 * reach + 1, 2 * reach + 1)
    wanted = ["chapel", "shop", "inn"]
    order = sorted(range(bands), key=lambda band: abs(band - bands // 2))
    for band in land.through(order, 0, 85):
        y, top, bottom = streets[band], edges[band], edges[band + 1]
        clear = reach + 1 if band == bands // 2 and walled else wide
        for way, first, last in ((-1, middle - clear - 1, inside.x), (1, middle + clear + 1, inside.right)):
            for x, width in _stretches(land, first, last, way, Box(0, top, 0, bottom - top)):
                _line_street(land, Box(x, top, width, y - top), wanted, facing_down=True)
                _line_street(land, Box(x, y + wide, width, bottom - y - wide), wanted, facing_down=False)
        land.fill(Box(inside.x, y, inside.width, wide), "gravel")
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
    land.paint(scattered(lawn, 5, land.random), "shrub")
    land.paint(scattered(lawn, 4, land.random), "small-tree")
    land.paint(scattered(inner(lawn), 12, land.random), "large-tree")
    fill_pockets(land, "large-tree")


def _stretches(land: Land, first: int, last: int, way: int, band: Box) -> list[tuple[int, int]]:
    """Cut one side of a band by lanes. Returns the first column and the width of each stretch between them."""
    stretches = []
    while (left := (last - first) * way + 1) > 0:
        width = left if left < 50 else land.random.randint(24, min(36, left - 20))
        stretches.append((min(first, first + way * (width - 1)), width))
        if width < left:
            land.fill(band._replace(x=first + way * (width + 1), width=1), "gravel")
        first += way * (width + 3)
    return stretches


def _line_street(land: Land, strip: Box, wanted: list[str], *, facing_down: bool) -> None:
    """Fill a strip beside a street. The buildings that every town needs go up first, wherever they fit."""
    random, x = land.random, strip.x
    while (room := strip.right - x + 1) >= 5 and strip.height >= 4:
        names = [*reversed(wanted), *random.sample(_USUAL, len(_USUAL))]
        fitting = (
            name for name in names if (size := plan(name, "brick")).width <= room and size.height <= strip.height
        )
        name = next(fitting, None)
        if name is None or (land.sites and name not in wanted and random.random() < 0.25):
            width = min(room, random.randint(5, 8))
            _garden(land, Box(x, strip.y + 1, width, strip.height - 2))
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
    plot = plot._replace(height=min(plot.height, 6))
    kind = land.random.choice(("vegetables", "vegetables", "orchard", "pond")) if plot.height >= 4 else "orchard"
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

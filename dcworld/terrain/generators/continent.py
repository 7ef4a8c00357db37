"""A continent: one mass of land in the sea, with ranges, rivers, woods, and roads between its towns."""

from itertools import cycle, takewhile
from math import dist, sqrt

from PIL import Image, ImageChops, ImageFilter, ImageOps

from dcformats import BLOCK_NUMBERS
from dcworld.terrain.areas import Area, Square
from dcworld.terrain.flood import flood
from dcworld.terrain.generators.land import Land, table
from dcworld.terrain.generators.noise import above, highest, level, noise, patches
from dcworld.terrain.generators.routes import costs_of, fill_pockets, links, pave, route, winding
from dcworld.terrain.regions import label_regions
from dcworld.terrain.shapes import scattered

_SEA = {"deep-water": 0, "shallow-water": 0}
_WATERS = {BLOCK_NUMBERS[id] for id in (*_SEA, "river-water")}
_ROAD_COSTS = table(
    _SEA
    | {"gravel": 2, "horizontal-bridge": 2, "vertical-bridge": 2, "sand": 6, "forest": 6, "forest-2": 7, "swamp": 9}
    | {"mountain": 50, "mountain-2": 30, "river-water": 60},
    other=4,
)
_PLACES = ("small-town", "small-castle-1", "small-village", "large-town", "hut", "small-village", "small-castle-2")


def make(land: Land) -> None:
    span = sqrt(land.width * land.height)
    ground, heights = _raise_land(land, span)
    land.progress(20)
    _mountains(land, ground, heights, span)
    land.progress(30)
    _rivers(land, heights, span)
    _plants(land, span)
    land.progress(60)
    _settle(land, span)
    for way in links(land, _ROAD_COSTS, max(12, round(span / 3)), 85, 95):
        pave(land, way)
    # A pocket by the water is washed away, and any other is lost in the mountains.
    before = land.walkable()
    fill_pockets(land, "mountain")
    land.paint((before - land.walkable()) & land.area("shallow-water").thickened(5), "shallow-water")
    _caves(land, span)


def _raise_land(land: Land, span: float) -> tuple[Area, Image.Image]:
    """Cut the coast. Returns the dry squares and the height of every square."""
    size = land.width, land.height
    dome = ImageChops.invert(Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR))
    # Flat in the middle and steep at the rim, so that the noise shapes the coast and the sea still goes all round.
    dome = dome.point(lambda near: max(0, round(255 * (1 - ((255 - near) / 186) ** 4))))
    hills = noise(land, span / 6, 0.62)
    hills = Image.blend(hills, ImageOps.equalize(hills), 0.7)
    heights = ImageChops.multiply(hills.point(lambda height: 60 + height * 3 // 4), dome)
    sea_level = level(heights, 50 if span > 25 else 60)
    dry = heights.point(lambda height: height >= sea_level).tobytes()
    _, sizes, firsts = label_regions(dry, land.width)
    largest = max(range(1, len(sizes)), key=sizes.__getitem__)
    ground = flood(dry, land.width, land.square(firsts[largest])).within(land.box.grown(-1))
    land.fill(land.box, "deep-water")
    land.paint(above(heights, sea_level - 14) | ground.thickened(3), "shallow-water")
    land.paint(ground, "grass")
    shore = (Area.of_box(land.box) - ground).thickened(3) & ground
    beaches = (shore | ground - above(heights, sea_level + 3)) & patches(land, 14, 75 if span > 25 else 50)
    land.paint(beaches, "sand")
    return ground, heights


def _mountains(land: Land, ground: Area, heights: Image.Image, span: float) -> None:
    # Ranges follow the lines where a field crosses its middle value, which are long and branch.
    field = noise(land, 4 + span**0.8 / 1.6, 0.45)
    middle = level(field, 50)
    ridges = field.point(lambda value: max(0, 255 - 4 * abs(value - middle)))
    peaks = Image.blend(Image.blend(ridges, noise(land, span / 8, 0.8), 0.4), heights, 0.45)
    inland = ground - land.area("shallow-water", "sand").thickened(3)
    land.paint(highest(peaks, 7) & inland, "mountain-2")
    land.paint(highest(peaks, 3.5) & inland, "mountain")


def _rivers(land: Land, heights: Image.Image, span: float) -> None:
    slope = heights.filter(ImageFilter.BoxBlur(span // 30)).tobytes()
    costs = _uneven(land, table({"mountain": 90, "mountain-2": 50}, other=1), _bumps(land, 40))
    feet = land.area("mountain-2", "mountain").thickened(3) & land.area("grass")
    springs = land.pick(feet & highest(heights, 22), max(1, round(span / 14)), round(span**0.7 / 2))
    steepness = max(1, span / 45)
    for spring in land.through(springs, 30, 55):
        way = route(
            costs,
            land.width,
            land.offset(spring),
            lambda offset: land.blocks[offset] in _WATERS,
            lambda offset: steepness * slope[offset],
        )
        for offset in takewhile(lambda at: land.blocks[at] not in _WATERS, winding(land, way)):
            land.blocks[offset] = BLOCK_NUMBERS["river-water"]


def _bumps(land: Land, most: int) -> Image.Image:
    return noise(land, 3.5, 0.3).point(lambda height: round(most * (height / 255) ** 2))


def _uneven(land: Land, by_block: bytes, bumps: Image.Image) -> bytes:
    """Costs with bumps for a way to wind between. A road that is there already has none, so that others join it."""
    costs = Image.frombytes("L", bumps.size, costs_of(land, by_block))
    return ImageChops.composite(ImageChops.add(costs, bumps), costs, costs.point([0, 255, 0, *[255] * 253])).tobytes()


def _plants(land: Land, span: float) -> None:
    damp = noise(land, 2 + sqrt(span) * 0.6, 0.6)
    if span > 60:
        desert = highest(noise(land, span / 3), 9) & land.area("grass") - land.area("river-water").thickened(7)
        land.paint(desert, "sand")
        land.paint(scattered(desert - land.area("shallow-water").thickened(5), 3, land.random), "cactus")
    banks = land.area("river-water", "shallow-water").thickened(5)
    land.paint(patches(land, 9, 10) & banks & land.area("grass"), "swamp")
    grass = land.area("grass")
    land.paint(scattered(grass, 2, land.random), "shrub")
    land.paint(scattered(highest(damp, 48) & grass, 16, land.random), "small-tree")
    land.paint(highest(damp, 32) & grass, "forest")
    land.paint(highest(damp, 10) & grass, "forest-2")


def _settle(land: Land, span: float) -> None:
    """Found towns, most of them near water, and join each by road to the nearest of those that have one."""
    plains = land.area("grass") or land.walkable()
    by_water = plains & land.area("river-water", "shallow-water").thickened(5)
    count, apart = max(2, round(span**0.75 / 4)), round(span**0.65)
    towns = land.pick(by_water, (count + 1) // 2, apart)
    towns += land.pick(plains, count - len(towns), apart, towns)
    for town, block in zip(towns, cycle(_PLACES)):
        land[town] = block
    land.start, land.sites = towns[0], towns
    joined, waiting = towns[:1], towns[1:]
    bumps = _bumps(land, 24)

    def road(start: Square, end: Square) -> list[int]:
        costs, goal = _uneven(land, _ROAD_COSTS, bumps), land.offset(end)
        return route(costs, land.width, land.offset(start), goal.__eq__, lambda at: 11 * dist(land.square(at), end))

    for _ in land.through(towns[1:], 60, 85):
        town, nearest = min(((town, other) for town in waiting for other in joined), key=lambda pair: dist(*pair))
        pave(land, winding(land, road(town, nearest)))
        waiting.remove(town)
        joined.append(town)


def _caves(land: Land, span: float) -> None:
    open_below = Area({y - 1: row for y, row in land.walkable().rows.items()})
    for mouth in land.pick(land.area("mountain", "mountain-2") & open_below, max(1, round(span / 40)), 12):
        land[mouth] = "cave-in-mountain"
        land.sites.append(mouth)

"""A cave: noise worn smooth into caverns, with pools, and tunnels to whatever was cut off."""

from math import dist

from PIL import Image, ImageFilter

from dcworld.terrain.areas import Area
from dcworld.terrain.generators.land import Land, table
from dcworld.terrain.generators.noise import above, highest, level, noise, patches
from dcworld.terrain.generators.routes import fill_pockets, links
from dcworld.terrain.shapes import inner, scattered

_FLOOR = "floor-tiles"
_DIGGING = table({_FLOOR: 1, "gravel": 1, "shallow-water": 6, "deep-water": 9}, other=3)


def make(land: Land) -> None:
    size, inside = (land.width, land.height), land.box.grown(-1)
    hollows = Image.new("L", size)
    hollows.paste(noise(land, min(4.6, min(size) / 3.5), 0.6).crop((1, 1, size[0] - 1, size[1] - 1)), (1, 1))
    hollows = hollows.filter(ImageFilter.SMOOTH)
    floor = highest(hollows, 46).within(inside)
    land.fill(land.box, "blue-rocks")
    land.paint(floor, _FLOOR)
    land.progress(15)
    land.paint(patches(land, 7, 14) & floor, "gravel")
    wet = patches(land, 16, 45) & floor
    land.paint(above(hollows, level(hollows, 9)) & wet, "shallow-water")
    land.paint(above(hollows, level(hollows, 3)) & wet, "deep-water")
    land.progress(25)
    tunnels = Area.of(land.square(offset) for way in links(land, _DIGGING, 6, 35, 85) for offset in way)
    land.paint(tunnels.thickened(2).within(inside) - land.walkable(), _FLOOR)
    land.paint(scattered(inner(land.walkable()), 3, land.random), "white-rocks")
    ends = land.pick(inner(land.walkable()) or tunnels or land.walkable(), 12, 1)
    land.start = min(ends, key=sum)
    land.progress(90)
    fill_pockets(land, "blue-rocks")
    far = max(land.pick(land.walkable(), 24, 1), key=lambda square: dist(square, land.start))
    land[land.start], land[far] = "ladder-up", "ladder-down"
    land.sites = [far]

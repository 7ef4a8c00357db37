"""The land around a mini adventure's village: a valley with a road to each task's place."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from dcformats import Door, World
from dcformats.vocabulary import Direction, Place
from dcworld.terrain.areas import Area, Box, Square
from dcworld.terrain.generators.land import Land
from dcworld.terrain.generators.noise import patches
from dcworld.terrain.generators.routes import fill_pockets
from dcworld.terrain.shapes import filled_ellipse, line, scattered

_WIDTH, _HEIGHT = 33, 21
_COMPASS: tuple[Direction, ...] = (
    "east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast",
)  # fmt: skip
# How a place is shown on the map, and what lies around it.
_MARKS = {
    "mine": ("cave-in-mountain", "mountain-2"),
    "cave": ("cave-in-grass", "forest-2"),
    "keep": ("small-castle-1", "swamp"),
    "dungeon": ("small-castle-2", "white-rocks"),
}


class Road(NamedTuple):
    direction: Direction
    end: Square


def country(number: int, village: str, places: list[Place], random: Random) -> tuple[World, list[Road]]:
    """The world, whose door 0 is the village, and the road to each of the places."""
    land = Land(_WIDTH, _HEIGHT, random, lambda done, total: None)
    land.start = land.box.centre
    *bearings, to_lake = random.sample(range(len(_COMPASS)), len(places) + 1)
    roads = [Road(_COMPASS[bearing], _towards(land.start, bearing, random.uniform(0.75, 1))) for bearing in bearings]
    _valley(land, _towards(land.start, to_lake, 1.05))
    for place, road in zip(places, roads, strict=True):
        around = Area.of_box(Box(*road.end, 1, 1).grown(1))
        land.paint(scattered(around, 80, random) | scattered(around.thickened(3), 20, random), _MARKS[place][1])
    land.paint(Area.of_box(Box(*land.start, 1, 1).grown(1)), "grass")
    land.paint(scattered(Area.of_box(Box(*land.start, 1, 1).grown(1)), 50, random), "vegetable-garden")
    for road in roads:
        land.paint(line(land.start, road.end), "gravel")
    for place, road in zip(places, roads, strict=True):
        land[road.end] = _MARKS[place][0]
    land[land.start] = "small-village"
    fill_pockets(land, "mountain-2")
    world = World(
        number=number,
        name=f"{village} Vale",
        width=_WIDTH,
        height=_HEIGHT,
        edge_door=None,
        description="Roads run out from the village towards the hills.",
        doors=[Door(at=land.start)],
        map=land.blocks,
    )
    return world, roads


def _valley(land: Land, lake: Square) -> None:
    inside = land.box.grown(-1)
    floor = filled_ellipse((0, 0), (land.box.right, land.box.bottom)).within(inside)
    floor = filled_ellipse((2, 2), (inside.right - 1, inside.bottom - 1)) | (floor & patches(land, 3, 60))
    land.fill(land.box, "mountain")
    land.paint(floor.thickened(3), "mountain-2")
    land.paint(floor, "grass")
    land.paint(scattered(floor, 4, land.random), "shrub")
    land.paint(scattered(floor, 6, land.random), "small-tree")
    land.paint(patches(land, 5, 30) & floor, "forest")
    x, y = lake
    land.paint(filled_ellipse((x - 3, y - 2), (x + 3, y + 2)) & floor, "sand")
    land.paint(filled_ellipse((x - 2, y - 1), (x + 2, y + 1)) & floor, "shallow-water")


def _towards(centre: Square, bearing: int, reach: float) -> Square:
    angle = bearing * tau / len(_COMPASS)
    return centre[0] + round(9 * reach * cos(angle)), centre[1] + round(6 * reach * sin(angle))

"""Seeded maps to start from. Every square that can be walked on is joined to the start."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from dcformats.vocabulary import WorldType
from dcworld.terrain.generators import cave, continent, dungeon, maze, town
from dcworld.terrain.generators.land import Land, Report


class Generator(NamedTuple):
    make: Callable[[Land], None]
    help: str
    world_type: WorldType


GENERATORS = {
    "continent": Generator(continent.make, "Coasts, forests, mountains and rivers, with roads and towns.", "outdoors"),
    "dungeon": Generator(dungeon.make, "Furnished rooms, joined by corridors and doors.", "dungeon"),
    "cave": Generator(cave.make, "Winding caverns with pools.", "dungeon"),
    "maze": Generator(maze.make, "Narrow passages around a court.", "dungeon"),
    "town": Generator(town.make, "Streets of houses, shops and inns, with gardens and a square.", "small-town"),
}


def generate(name: str, width: int, height: int, seed: int, report: Report | None = None) -> Land:
    """The same name, size and seed give the same map. `report(done, total)` is called often, and may raise."""
    land = Land(width, height, Random(f"{name} {seed}"), report or (lambda done, total: None))
    GENERATORS[name].make(land)
    return land

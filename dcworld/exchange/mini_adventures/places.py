"""The places where a mini adventure's puzzles happen."""

from collections.abc import Iterator
from copy import replace
from random import Random

from dcformats import BLOCK_NUMBERS, Adventure, Door, Puzzle, World
from dcformats.vocabulary import Place, WorldType
from dcworld.content.presets import preset
from dcworld.content.puzzles.tables import PLACES_WITH_A_WAY_DOWN
from dcworld.content.stamps import plan
from dcworld.engine.puzzles.deal import misfit
from dcworld.terrain.areas import Area, Box, put_in
from dcworld.terrain.generators import generate
from dcworld.terrain.generators.land import Land
from dcworld.terrain.shapes import rim, scattered

_NAMES: dict[Place, tuple[str, ...]] = {
    "dungeon": ("Old Dungeon", "Sunken Vaults", "Black Barrow", "Undercroft", "Forgotten Gaol"),
    "mine": ("Tin Mine", "Silver Lode", "Deep Diggings", "Salt Mine", "Copper Pit"),
    "cave": ("Echo Cave", "Dripping Cave", "Fern Grotto", "Bat Hollow", "Whistling Cave"),
    "keep": ("Ruined Keep", "Crow Tower", "Broken Fort", "Ivy Keep", "Grey Hold"),
    "cellar": ("Inn Cellar",),
}
_KINDS: dict[Place, tuple[WorldType, str]] = {
    "dungeon": ("dungeon", "Old stone, old air, and corridors that lead away into both."),
    "mine": ("dungeon", "The galleries are cut from bare rock, and nobody has swept them since."),
    "cave": ("hideout", "Water drips somewhere, and the walls hand the sound around."),
    "keep": ("hideout", "Grass grows in the court, and crows have the towers to themselves."),
}
_SIZE = 34, 20
# A mine is a dungeon before the masons and the joiners came.
_UNFINISHED = {
    "blue-rocks": ("stone-wall", "torch-left", "torch-right"),
    "gravel": (
        "floor-tiles",
        "floor-tiles-2",
        "floor-tiles-3",
        "stone-door",
        "chair",
        "chair-3",
        "bed-left",
        "bed-right",
    ),
    "white-rocks": ("water-fountain", "table-left", "table-center", "table-right"),
}


def names(places: list[Place], random: Random) -> Iterator[str]:
    unused = {place: random.sample(known, len(known)) for place, known in _NAMES.items()}
    return (unused[place].pop() for place in places)


def add_place(
    adventure: Adventure, place: Place, name: str, puzzle: Puzzle, outside: tuple[int, int], random: Random
) -> World:
    """Add a world with room for the puzzle and, under a dungeon or a mine, a lower floor."""
    number = max(adventure.worlds) + 1
    type, description = _KINDS[place]
    while True:
        land = _land(place, random)
        way_out = Door(at=land.start, to=outside, direction="south" if place == "keep" else "up")
        world = _world(land, number, name, type, way_out)
        world.description, world.place, world.puzzle = description, place, puzzle.id
        if place in PLACES_WITH_A_WAY_DOWN:
            world.doors.append(Door(number=1, at=land.sites[0], to=(number + 1, 0), direction="down"))
        if not misfit(adventure, world, puzzle):
            break
    if place in PLACES_WITH_A_WAY_DOWN:
        adventure.worlds.add(_lower_floor(world, random))
    return adventure.worlds.add(world)


def cellar(number: int, inn: tuple[int, int]) -> World:
    land = _room(22, 13, "brick-wall", "floor-tiles-2")
    for x in (7, 14):
        land.fill(Box(x, 1, 1, 11), "brick-wall")
        land[x, 3] = land[x, 9] = "brick-door"
    land.fill(Box(8, 6, 13, 1), "brick-wall")
    for x, y, piece in (
        (1, 1, "beer-keg"),
        (4, 1, "beer-keg"),
        (10, 5, "chest"),
        (17, 7, "beer-keg"),
        (3, 11, "chest"),
    ):
        land[x, y], land[x + 1, y] = f"{piece}-left", f"{piece}-right"
    land.start = (2, 6)
    land[land.start], land[0, 5] = "ladder-up", "torch-right"
    world = _world(land, number, _NAMES["cellar"][0], "house", Door(at=land.start, to=inn, direction="up"))
    world.description, world.place = "It is cool down here, and smells of ale and damp brick.", "cellar"
    return world


def _land(place: Place, random: Random) -> Land:
    if place == "keep":
        return _ruin(random)
    land = generate("cave" if place == "cave" else "dungeon", *_SIZE, random.getrandbits(32))
    if place == "cave":
        land[land.sites[0]] = "floor-tiles"
    elif place == "mine":
        for rough, finished in _UNFINISHED.items():
            land.paint(land.area(*finished), rough)
    return land


def _ruin(random: Random) -> Land:
    castle = plan("castle", "stone")
    land = Land(castle.width, castle.height, random, lambda done, total: None)
    put_in(land.blocks, land.width, land.box, castle.map)
    land.paint(land.area("ladder-up", "ladder-down", "bed-left", "bed-right", "stone-door"), "floor-tiles")
    land.paint(scattered(land.area("stone-wall"), 18, random), "white-rocks")
    land.paint(scattered(land.area("floor-tiles", "floor-tiles-2", "gravel"), 20, random), "grass")
    land.paint(scattered(land.area("grass"), 20, random), "shrub")
    land.start = (castle.width // 2, castle.height - 1)
    land[land.start] = "gravel"
    return land


def _lower_floor(above: World, random: Random) -> World:
    land = _room(18, 11, "blue-rocks", "blue-rocks")
    hall = Box(3, 3, 12, 5)
    land.paint(rim(Area.of_box(hall.grown(1))), "stone-wall")
    land.fill(hall, "floor-tiles")
    land.fill(Box(10, 4, 4, 3), "floor-tiles-3")
    land.start = (4, 5)
    land[land.start], land[2, 4], land[15, 4] = "ladder-up", "torch-right", "torch-left"
    way_up = Door(at=land.start, to=(above.number, 1), direction="up")
    world = _world(land, above.number + 1, f"Under the {above.name}", "house", way_up)
    world.description = "Nobody has been down here for a very long time."
    treasure = (preset("Healing potion"),)
    world.objects.append(replace(preset("Chest"), at=(12, 5), value=random.randrange(200, 500, 10), contents=treasure))
    return world


def _room(width: int, height: int, wall: str, floor: str) -> Land:
    land = Land(width, height, Random(0), lambda done, total: None)
    land.fill(land.box, wall)
    land.fill(land.box.grown(-1), floor)
    return land


def _world(land: Land, number: int, name: str, type: WorldType, way_out: Door) -> World:
    edge_door = 0 if land[way_out.at] != BLOCK_NUMBERS["ladder-up"] else None
    return World(
        number=number,
        name=name,
        type=type,
        width=land.width,
        height=land.height,
        edge_door=edge_door,
        doors=[way_out],
        map=land.blocks,
    )

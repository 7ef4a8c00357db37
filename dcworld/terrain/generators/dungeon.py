"""A dungeon: a room in most cells of an uneven grid, corridors between neighbours, and furniture."""

from collections.abc import Callable
from itertools import pairwise

from dcformats import BLOCK_NUMBERS
from dcworld.terrain.areas import Box, Square
from dcworld.terrain.generators.grids import spanning_tree
from dcworld.terrain.generators.land import Land

_WALL = BLOCK_NUMBERS["stone-wall"]


def make(land: Land) -> None:
    columns, rows = _cuts(land, land.width, 12), _cuts(land, land.height, 10)
    across = len(columns) - 1
    cells = [Box(x, y, right - x, below - y) for y, below in pairwise(rows) for x, right in pairwise(columns)]
    joins = {(min(pair), max(pair)) for pair in spanning_tree(land, across, len(rows) - 1, 10)}
    # A few more joins make loops, so that not every way must be walked back.
    joins |= {(n - 1, n) for n in range(len(cells)) if n % across and land.random.random() < 0.2}
    joins |= {(n - across, n) for n in range(across, len(cells)) if land.random.random() < 0.2}
    ways = [0] * len(cells)
    for first, second in joins:
        ways[first] += 1
        ways[second] += 1
    rooms = [_room(land, cell, crossing=0 < n < len(cells) - 1 and ways[n] > 1) for n, cell in enumerate(cells)]
    land.fill(land.box, "blue-rocks")
    for first, second in land.through(sorted(joins), 15, 50):
        _corridor(land, rooms[first], rooms[second], cells[second], sideways=cells[first].y == cells[second].y)
    for room in land.through(rooms, 50, 70):
        land.fill(room, land.random.choice(("floor-tiles", "floor-tiles-2")) if room.width > 1 else "floor-tiles")
    land.paint(land.walkable().thickened(3) - land.walkable(), "stone-wall")
    for room in land.through(rooms[1:-1], 75, 100):
        if room.width > 1:
            land.random.choice(_FURNISHINGS)(land, room)
            _light(land, room)
    land.start, land.sites = rooms[0].centre, [rooms[-1].centre]
    for room, ladder in ((rooms[0], "ladder-up"), (rooms[-1], "ladder-down")):
        land[room.centre] = ladder
        _light(land, room)


def _cuts(land: Land, side: int, usual: int) -> list[int]:
    count = max(1, round(side / usual))
    play = 1 if side // count >= 10 else 0
    return [0, *(side * n // count + land.random.randint(-play, play) for n in range(1, count)), side]


def _room(land: Land, cell: Box, *, crossing: bool) -> Box:
    """The floor of a room. It leaves space for its wall and, above and to the left, for a corridor to turn in."""
    random = land.random
    left, top = cell.x + (2 if cell.x else 1), cell.y + (2 if cell.y else 1)
    most = Box.between((left, top), (cell.right - 1, cell.bottom - 1))
    if crossing and random.random() < 0.2:
        return Box(*most.centre, 1, 1)
    width, height = (max(random.randint(3, side), random.randint(3, side)) for side in (most.width, most.height))
    return Box(
        random.randint(left, most.right - width + 1), random.randint(top, most.bottom - height + 1), width, height
    )


def _corridor(land: Land, first: Box, second: Box, cell: Box, *, sideways: bool) -> None:
    """Join a room to the one right of it or below it: straight where they face each other, else with two bends."""

    def turn(square: Square) -> Square:
        return square if sideways else (square[1], square[0])

    if not sideways:
        first, second, cell = (Box(box.y, box.x, box.height, box.width) for box in (first, second, cell))
    facing = range(max(first.y, second.y) + 1, min(first.bottom, second.bottom))
    leave, arrive = [land.random.choice(facing)] * 2 if facing else (first.centre[1], second.centre[1])
    corners = [(first.right + 1, leave), (cell.x, leave), (cell.x, arrive), (second.x - 1, arrive)]
    for start, end in pairwise(corners):
        land.fill(Box.between(turn(start), turn(end)), "floor-tiles")
    for room, door in ((first, corners[0]), (second, corners[-1])):
        if room.width > 1 and land.random.random() < 0.7:
            land[turn(door)] = "stone-door"


def _light(land: Land, room: Box) -> None:
    for x, torch in ((room.x - 1, "torch-right"), (room.right + 1, "torch-left")):
        if land[x, room.y] == _WALL:
            land[x, room.y] = torch


def _along_the_wall(land: Land, room: Box, y: int, piece: str) -> None:
    """Stand furniture of two blocks against the top or bottom wall, clear of the corners and the doors."""
    behind = y - 1 if y == room.y else y + 1
    for x in range(room.x + 1, room.right - 1, 3):
        if land[x, behind] == land[x + 1, behind] == _WALL:
            land[x, y], land[x + 1, y] = f"{piece}-left", f"{piece}-right"


def _hall(land: Land, room: Box) -> None:
    if min(room.width, room.height) >= 5:
        for step in range(1, room.width // 2, 2):
            for x in (room.x + step, room.right - step):
                land[x, room.y + 1] = land[x, room.bottom - 1] = "stone-wall"


def _shrine(land: Land, room: Box) -> None:
    land.fill(room.grown(-1), "floor-tiles-3")
    land[room.centre] = "water-fountain"


def _cistern(land: Land, room: Box) -> None:
    land.fill(room.grown(-1), "shallow-water")


def _mess(land: Land, room: Box) -> None:
    if room.width >= 6:
        y = room.centre[1]
        land.fill(Box(room.x + 2, y, room.width - 4, 1), "table-center")
        land[room.x + 1, y], land[room.x + 2, y] = "chair", "table-left"
        land[room.right - 1, y], land[room.right - 2, y] = "chair-3", "table-right"


def _barracks(land: Land, room: Box) -> None:
    _along_the_wall(land, room, room.y, "bed")
    _along_the_wall(land, room, room.bottom, "bed")


def _store(land: Land, room: Box) -> None:
    _along_the_wall(land, room, room.y, "beer-keg")
    _along_the_wall(land, room, room.bottom, "chest")


def _bare(land: Land, room: Box) -> None:
    """Left empty, for the author's own ideas."""


_FURNISHINGS: tuple[Callable[[Land, Box], None], ...] = (
    _hall, _hall, _shrine, _cistern, _mess, _barracks, _store, _bare, _bare,
)  # fmt: skip

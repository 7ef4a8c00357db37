"""Small worlds of two-by-two rooms in solid rock, for generated adventures."""

from copy import replace
from typing import NamedTuple

from dcformats import Door, World

ROWS, COLUMNS, PITCH = 3, 6, 3


class Room(NamedTuple):
    world: World
    column: int
    row: int
    ground: str
    squares: list
    free: list
    """The squares on which nobody stands."""

    def square(self, dx=0, dy=0):
        return (self.column * PITCH + dx) % self.world.width, self.row * PITCH + dy


def rock(number, type):
    world = World.blank(number)
    world.id, world.name, world.type, world.edge_door = f"world-{number}", f"Place {number}", type, None
    for x in range(world.width):
        for y in range(world.height):
            world.set_block(x, y, "stone-wall")
    return world


def hollow(world, column, row, ground="grass"):
    room = Room(world, column, row, ground, [], [])
    for square in (room.square(dx, dy) for dx in (0, 1) for dy in (0, 1)):
        world.set_block(*square, ground)
        room.squares.append(square)
        room.free.append(square)
    return room


def neighbours(room):
    """The column and row of each place for a room next to this one, and the square between the two."""
    wraps = room.world.type in ("outdoors", "dungeon")
    for dx, dy, between in ((1, 0, (2, 0)), (-1, 0, (-1, 0)), (0, 1, (0, 2)), (0, -1, (0, -1))):
        column, row = room.column + dx, room.row + dy
        if (wraps or 0 <= column < COLUMNS) and 0 <= row < ROWS:
            yield column % COLUMNS, row, room.square(*between)


def marker(world, at):
    """A new door that leads nowhere yet."""
    world.doors.append(Door(number=len(world.doors), at=at, to=(world.number, len(world.doors))))
    return world.doors[-1]


def amend(world, door, **fields):
    world.doors[door.number] = replace(world.doors[door.number], **fields)

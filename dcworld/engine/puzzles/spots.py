"""Where in a world a puzzle's parts can stand: reachable on foot from the way in, and in nobody's way."""

from collections.abc import Iterator
from random import Random

from dcformats import BLOCK_NUMBERS, Adventure, Character, Door, Effect, Item, Trigger, World, walk
from dcworld.content.blocks import FOUND, UNLOCKED, tileset
from dcworld.content.puzzles.tables import PLACES_WITH_A_WAY_DOWN, ROOM
from dcworld.terrain.areas import Square
from dcworld.terrain.flood import flood

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_SEARCHED = 3000
"""Once there are enough spots within this many squares of the way in, the rest of a large world is not looked at."""
_OPENS = (*FOUND, *UNLOCKED)


def entrance(world: World) -> Door | None:
    """The lowest door that does not lead down, or else the lowest of all."""
    return min(world.doors, key=lambda door: (_leads_down(world, door), door.number), default=None)


def ways_down(adventure: Adventure, world: World) -> list[Door]:
    """The doors that stay shut until the puzzle is solved. One that is walled off from the way in is left alone."""
    way_in = entrance(world)
    if way_in is None or (world.place or world.type) not in PLACES_WITH_A_WAY_DOWN:
        return []
    doors = [door for door in world.doors if door is not way_in and _leads_down(world, door)]
    if not doors:
        return []
    through = [block.number for block in tileset(adventure) if block.ground == "land"]
    joined = flood(world.map, world.width, way_in.at, [*through, *_OPENS], _wraps(world))
    return [door for door in doors if door.at in joined]


def spots_in(adventure: Adventure, world: World) -> list[Square]:
    """Squares that may all be blocked at once without cutting a path. They are the same for every seed.

    The open squares beside a spot stay joined by the ring around it, and no spot is in another's ring.
    """
    floor = _Floor(adventure, world)
    spots: list[Square] = []
    crowded = _busy_squares(world)
    for batch in floor.reached():
        # Nooks come first, then places along a wall.
        for square in sorted(batch, key=floor.open_sides):
            if square not in crowded and floor.can_be_spared(square):
                spots.append(square)
                crowded.update(_around(square, 2))
        if len(spots) >= max(ROOM.values()):
            break
    return spots


def choose_spots(
    adventure: Adventure, world: World, spots: list[Square], on_a_wall: list[bool], random: Random
) -> list[Square]:
    """A spot for each entry of `on_a_wall`, spread out, and beside a wall where that is asked for and possible."""
    tiles = tileset(adventure)

    def by_wall(spot: Square) -> bool:
        return any(tiles[world.block_at(spot[0] + dx, spot[1] + dy)].ground == "wall" for dx, dy in _SIDES)

    left = random.sample(spots, len(spots))
    chosen: dict[int, Square] = {}
    for index in sorted(range(len(on_a_wall)), key=lambda index: not on_a_wall[index]):
        fitting = [spot for spot in left if by_wall(spot)] if on_a_wall[index] else []
        spot = max(
            (fitting or left)[:3], key=lambda spot: min((_apart(spot, other) for other in chosen.values()), default=0)
        )
        left.remove(spot)
        chosen[index] = spot
    return [chosen[index] for index in range(len(on_a_wall))]


class _Floor:
    """The squares that the party can walk without a key, a bribe or a vehicle."""

    def __init__(self, adventure: Adventure, world: World) -> None:
        self.world, self.tiles = world, tileset(adventure)
        self.open = world.map.translate(bytes(block.ground == "land" for block in self.tiles))
        barred = [who.at for who in world.characters if who.role == "guard"]
        barred += [trigger.at for trigger in world.triggers if trigger.when == "step" and _effects(trigger, "move")]
        for x, y in barred:
            self.open[y * world.width + x] = 0

    def reached(self) -> Iterator[list[Square]]:
        """The open squares joined to the way in, the nearest first, in batches."""
        door, width, height, wraps = entrance(self.world), self.world.width, self.world.height, _wraps(self.world)
        start = door.at if door else (0, 0)
        dry, given = self.open.copy(), 0
        queue = [start] if dry[start[1] * width + start[0]] else []
        dry[start[1] * width + start[0]] = 0
        for count, (x, y) in enumerate(queue, 1):
            for near_x, near_y in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
                if not (0 <= near_x < width and 0 <= near_y < height):
                    if not wraps:
                        continue
                    near_x, near_y = near_x % width, near_y % height
                if dry[near_y * width + near_x]:
                    dry[near_y * width + near_x] = 0
                    queue.append((near_x, near_y))
            if count - given == _SEARCHED or count == len(queue):
                yield [(x, y) for x, y in queue[max(given, 1) : count] if 0 < x < width - 1 and 0 < y < height - 1]
                given = count

    def open_sides(self, square: Square) -> int:
        width, open = self.world.width, self.open
        at = square[1] * width + square[0]
        return open[at - 1] + open[at + 1] + open[at - width] + open[at + width]

    def can_be_spared(self, square: Square) -> bool:
        width, blocks = self.world.width, self.world.map
        at = square[1] * width + square[0]
        for dx, dy in _SIDES:
            block = blocks[at + dy * width + dx]
            if block in _OPENS or self.tiles[block].ground not in ("land", "wall", "solid"):
                return False
        ring = [self.open[at + dy * width + dx] for dx, dy in _RING]
        joins = sum(ring[side - 2] and ring[side - 1] and ring[side] for side in range(0, 8, 2))
        return sum(ring[::2]) - joins <= 1


def _busy_squares(world: World) -> set[Square]:
    """Where something else stands or will happen, and the squares around."""
    things: list[Item | Character] = [*world.objects, *world.characters]
    taken = [thing.at for thing in things]
    taken += [trigger.at for trigger in world.triggers if trigger.when != "enter"]
    for trigger in (*world.triggers, *(own for thing in things for own in thing.triggers)):
        changes = _effects(trigger, "change-block") + _effects(trigger, "move")
        taken += [effect.at for effect in changes if effect.world in ("", world.id)]
    busy = {near for square in taken for near in _around(square, 1)}
    return busy | {near for door in world.doors for near in _around(door.at, 2)}


def _effects(trigger: Trigger, action: str) -> list[Effect]:
    return [effect for effect in walk(trigger) if isinstance(effect, Effect) and effect.do == action]


def _around(square: Square, radius: int) -> Iterator[Square]:
    steps = range(-radius, radius + 1)
    return ((square[0] + dx, square[1] + dy) for dx in steps for dy in steps)


def _apart(first: Square, second: Square) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def _leads_down(world: World, door: Door) -> bool:
    return door.direction == "down" or (
        door.direction == "none" and world.block_at(*door.at) == BLOCK_NUMBERS["ladder-down"]
    )


def _wraps(world: World) -> bool:
    return world.type in ("outdoors", "dungeon")

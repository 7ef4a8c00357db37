"""The rules that open or bar a way, as pure functions. The solver reasons with these."""

from collections.abc import Iterable

from dcformats import Character, Item, Stats, World
from dcformats.vocabulary import Ground, Vehicle, WorldType
from dcworld.content import rules
from dcworld.content.blocks import Tileset
from dcworld.content.language import _
from dcworld.content.rules import Means
from dcworld.engine.actions import Square
from dcworld.engine.members import carrying_limit
from dcworld.engine.scene import STEPS, Scene
from dcworld.engine.state import State


def walking(state: State) -> Means:
    """How the party gets about without a vehicle."""
    types = {item.type for item in state.pack}
    return "climbing" if "rope" in types and "hooks" in types else "foot"


def means_of(state: State) -> Means:
    return state.vehicle.vehicle if state.vehicle else walking(state)


def crosses(means: Means, ground: Ground, outdoors: bool) -> bool:
    return outdoors if means in rules.FLYING else ground in rules.CROSSES[means]


def can_be_on(scene: Scene, square: Square, means: Means) -> bool:
    return crosses(means, scene.ground_at(square), scene.outdoors)


def has_footing(scene: Scene, state: State) -> bool:
    """Whether the party can be where it is. It may sit in a boat that is drawn up on land."""
    return can_be_on(scene, state.at, means_of(state)) or can_be_on(scene, state.at, walking(state))


def takes_along(vehicle: Vehicle, origin: WorldType, destination: WorldType) -> bool:
    """Whether a vehicle may go from one type of world to another. What is ridden does not go in under a roof."""
    return vehicle not in rules.RIDDEN or destination in rules.OPEN_AIR or origin not in rules.OPEN_AIR


def passable(tiles: Tileset, means: Means, outdoors: bool) -> bytes:
    """For `bytes.translate`: 1 for each block that can be crossed."""
    grounds = {ground: crosses(means, ground, outdoors) for ground in {block.ground for block in tiles}}
    return bytes([grounds[block.ground] for block in tiles])


def bars_way(character: Character) -> bool:
    return character.role in ("guard", "monster")


def blocker(scene: Scene, square: Square) -> Character | None:
    """Who keeps the party off a square, and away from what lies on it."""
    return next(filter(bars_way, scene.characters_at(square)), None)


def landing(scene: Scene, square: Square, means: Means) -> Square | None:
    """Where a party that is sent to a square ends up: there, or on the nearest square that it can be on."""
    x, y = square = min(square[0], scene.width - 1), min(square[1], scene.height - 1)
    if can_be_on(scene, square, means):
        return square
    mask, width = scene.blocks.translate(passable(scene.tiles, means, scene.outdoors)), scene.width
    found = []
    for row in range(scene.height):
        start = row * width
        for index in (mask.rfind(1, start, start + x), mask.find(1, start + x, start + width)):
            if index >= 0:
                found.append((abs(index - start - x) + abs(row - y), row, index - start))
    return (min(found)[2], min(found)[1]) if found else None


def reach(scene: Scene, square: Square, across: bool = True) -> list[Square]:
    """The squares from which one is handled: itself and the next. Talk and reading also go `across` a counter."""
    squares = [square]
    for direction in STEPS:
        if near := scene.beside(square, direction):
            squares.append(near)
            if across and scene.ground_at(near) == "counter" and (far := scene.beside(near, direction)):
                squares.append(far)
    return squares


def watches(scene: Scene, monster: Character, square: Square) -> bool:
    """Whether a monster attacks a party on this square."""
    at = scene.square_of(monster)
    return monster.sight > 0 and scene.distance(at, square) <= monster.sight and scene.clear_line(at, square)


def watched(scene: Scene, monster: Character) -> set[Square]:
    around = scene.around(scene.square_of(monster), monster.sight)
    return {square for square in around if watches(scene, monster, square)}


def fitting_key(items: Iterable[Item], code: int) -> Item | None:
    """The key that a lock takes: one that never wears out, or else the most worn."""
    keys = (item for item in items if item.type == "key" and item.code == code)
    return min(keys, key=lambda key: (key.uses, key.id), default=None)


def level_admits(world: World, level: int) -> bool:
    return level >= world.level


def has_roamers(world: World) -> bool:
    return world.type in ("outdoors", "dungeon")


def can_lift(state: State, item: Item) -> bool:
    """Whether the strongest member could carry it and nothing else."""
    if item.weight >= rules.NOT_WORTH_TAKING or item.type == "vehicle":
        return False
    return any(item.weight <= carrying_limit(member) for member in state.fighters)


def join_refusal(state: State, character: Character, stats: Stats) -> str | None:
    """What a character says who will not join."""
    if character.role == "prisoner":
        return None
    level = state.leader.stats.level
    if character.role != "adventurer":
        return _("My place is here.")
    if stats.level > level + rules.JOINS_ABOVE:
        return _("Ask me again when you have more experience.")
    if level > stats.level + rules.JOINS_BELOW:
        return _("I would only slow down someone like you.")
    if sum(not member.captive for member in state.party) >= rules.PARTY_SIZE:
        return _("Your party is full already.")
    return None


def is_portable(item: Item) -> bool:
    """Whether an object that lies on a map can be carried off, by hand or by magic."""
    return item.weight not in (rules.NOT_WORTH_TAKING, rules.FIXED) and item.type != "vehicle"

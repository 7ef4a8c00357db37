"""Finding the party's way to a square."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from dcworld.content.blocks import UNLOCKED
from dcworld.content.language import _
from dcworld.content.rules import Means
from dcworld.engine import gates, triggers
from dcworld.engine.actions import Square
from dcworld.engine.describe import name_of
from dcworld.engine.scene import Scene
from dcworld.terrain.flood import flood
from dcworld.terrain.paths import shortest_path

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def route(game: Game, goals: Collection[Square]) -> list[Square] | None:
    """The squares on the way to the nearest goal. A vehicle is left only where it can get no nearer."""
    state, scene = game.state, game.scene
    goals = [goal for goal in goals if scene.world.contains(*goal)]
    if state.at in goals:
        return []
    means, walking = gates.means_of(state), gates.walking(state)
    if path := _safest(game, _mask(scene, means), state.at, goals):
        return path
    if not state.vehicle:
        return None
    on_foot, either = _mask(scene, walking), _mask(scene, means)
    ashore: set[Square] = set()
    for x, y in goals:
        if on_foot[y * scene.width + x] and (x, y) not in ashore:
            ashore.update(flood(on_foot, scene.width, (x, y), [1], scene.wraps))
    for x, y in ashore:
        either[y * scene.width + x] = 1
    if not ashore or (ride := _safest(game, either, state.at, ashore)) is None:
        return None
    walk = _safest(game, on_foot, ride[-1] if ride else state.at, goals)
    return None if walk is None else ride + walk


def _mask(scene: Scene, means: Means) -> bytearray:
    mask = bytearray(scene.blocks.translate(gates.passable(scene.tiles, means, scene.outdoors)))
    for character in scene.cast.values():
        if character.role == "guard":
            x, y = scene.square_of(character)
            mask[y * scene.width + x] = 0
    return mask


def _safest(game: Game, mask: bytearray, start: Square, goals: Collection[Square]) -> list[Square] | None:
    """The shortest of the ways that run the fewest kinds of risk."""
    scene = game.scene
    best = shortest_path(mask, scene.width, start, goals, scene.wraps)
    if not best:
        return best
    for risky in _risks(game):
        safer = mask.copy()
        for x, y in risky:
            safer[y * scene.width + x] = 0
        path: list[Square] | None = best
        if not risky.isdisjoint(best):
            path = shortest_path(safer, scene.width, start, goals, scene.wraps)
        if path is None:
            for x, y in risky.intersection(goals):
                safer[y * scene.width + x] = mask[y * scene.width + x]
            path = shortest_path(safer, scene.width, start, goals, scene.wraps)
        if path is not None:
            best, mask = path, safer
    return best


def _risks(game: Game) -> Iterator[set[Square]]:
    """The squares to keep off, the worst first: monsters, triggers, and what monsters see."""
    scene = game.scene
    yield {scene.square_of(character) for character in scene.cast.values() if character.role == "monster"}
    yield {trigger.at for trigger in triggers.armed(game.state, scene.triggers, "step")}
    yield set().union(*(gates.watched(scene, monster) for monster in scene.monsters))


def why_not(game: Game, goals: Collection[Square]) -> str:
    """What stands between the party and squares that it has no way to."""
    state, scene = game.state, game.scene
    table = bytearray(gates.passable(scene.tiles, gates.means_of(state), scene.outdoors))
    for locked in UNLOCKED:
        table[locked] = 1
    inside = [goal for goal in goals if scene.world.contains(*goal)]
    for square in shortest_path(scene.blocks.translate(table), scene.width, state.at, inside, scene.wraps) or ():
        if (barring := gates.blocker(scene, square)) and barring.role == "guard":
            return _("{name} bars the way.").format(name=name_of(barring))
        if scene.block_at(square) in UNLOCKED:
            return _("A locked door at {x},{y} is in the way.").format(x=square[0], y=square[1])
    return _("You can find no way there.")

"""Characters who move by themselves."""

from typing import TYPE_CHECKING

from dcformats import Character, DamagedWorld, Door
from dcworld.content.language import _
from dcworld.engine import dice, gates, placing
from dcworld.engine.actions import Square
from dcworld.engine.describe import name_of
from dcworld.engine.scene import STEPS, Scene

if TYPE_CHECKING:
    from dcworld.engine.game import Game

NEAR = 12
FAR_TURNS = 16
"""Those farther from the party than `NEAR` move once in this many turns, which keeps a crowd cheap."""
_RETURN_ODDS = 40
_WAYS = tuple(STEPS.values())


def move(game: Game) -> None:
    state, scene = game.state, game.scene
    if scene.movers:
        _stroll(game, scene)
    if len(state.worlds) > 1 and dice.one_in(state, _RETURN_ODDS):
        _return(game)


def _due(scene: Scene, at: Square, turn: int) -> list[list[Character]]:
    """The groups that move in this turn."""
    groups, places = scene.movers, scene.leader_places
    near = {places[id] for id in scene.ids_around(at, NEAR) if id in places}
    return [groups[place] for place in sorted(near.union(range(turn % FAR_TURNS, len(groups), FAR_TURNS)))]


def _stroll(game: Game, scene: Scene) -> None:
    state = game.state
    taken = scene.occupied() | {state.at}
    still = {state.talking, state.aside.id if state.aside else ""}
    moved: dict[str, Square] = {}
    leaving = []
    for group in _due(scene, state.at, state.turn):
        leader, at = group[0], scene.square_of(group[0])
        if not still.isdisjoint([member.id for member in group]):
            continue
        if leader.moves == "roams" and (door := scene.door_at(at)) and dice.one_in(state, 2):
            leaving.append((group, door))
            continue
        for member in group:
            here = at if member is leader else scene.square_of(member)
            way = dice.pick(state, _WAYS) if member is leader else _towards(scene, here, at)
            goal = scene.shifted(here, *way)
            if goal and goal not in taken and _suits(scene, here, goal):
                taken.discard(here)
                taken.add(goal)
                moved[member.id] = goal
    game.change(positions={**scene.changes.positions, **moved})
    game.scene.take_over_standing(scene, moved)
    for group, door in leaving:
        _pass(game, group, state.world, door)


def _towards(scene: Scene, start: Square, goal: Square) -> Square:
    dx, dy = scene.offset(start, goal)
    return ((dx > 0) - (dx < 0), 0) if abs(dx) > abs(dy) else (0, (dy > 0) - (dy < 0))


def _suits(scene: Scene, here: Square, goal: Square) -> bool:
    """One on land keeps to land, and one in water to water."""
    old, new = scene.ground_at(here), scene.ground_at(goal)
    water = ("river", "shallow", "deep")
    return new in water if old in water else new == "land"


def _return(game: Game) -> None:
    """One group that has roamed into a neighbouring world comes back."""
    state = game.state
    numbers = {door.to[0] for door in game.scene.doors} - {state.world}
    for number in sorted(numbers & state.worlds.keys()):
        if any(character.moves == "roams" for character in state.worlds[number].characters):
            scene = game.scene_of(number)
            groups = [g for g in scene.movers if g[0].moves == "roams" and g[0] in scene.changes.characters]
            if groups and (door := next((door for door in scene.doors if door.to[0] == state.world), None)):
                _pass(game, dice.pick(state, groups), number, door)
                return


def _pass(game: Game, group: list[Character], origin: int, door: Door) -> None:
    """A group takes a door, but only one that is open both ways, so that the party can always follow."""
    state, scene, number = game.state, game.scene_of(origin), door.to[0]
    if number == origin or number not in game.adventure.worlds or not _is_free(scene, door):
        return
    try:
        beyond = game.scene_of(number)
    except DamagedWorld:
        return
    far = beyond.door(door.to[1])
    if not (far and far.to[0] == origin and _is_free(beyond, far) and gates.can_be_on(beyond, far.at, "foot")):
        return
    if beyond.world.type == "end-game" or beyond.world.level > scene.world.level:
        return
    if (number, far.at) == (state.world, state.at) or beyond.characters_at(far.at):
        return
    for member in group:
        placing.put_character(game, placing.remove_character(game, member.id, origin), far.at, number)
    if game.scene.distance(state.at, door.at if origin == state.world else far.at) <= NEAR:
        message = _("{name} leaves.") if origin == state.world else _("{name} arrives.")
        game.tell("info", message.format(name=name_of(group[0])))


def _is_free(scene: Scene, door: Door) -> bool:
    return not scene.is_locked(door) and not door.only_if

"""Walking the party to a square, or to what an action names."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dcworld.content.language import _
from dcworld.engine import gates, magic, paths, travel, triggers
from dcworld.engine.actions import Action, Refused, Square
from dcworld.engine.scene import STEPS

if TYPE_CHECKING:
    from dcworld.engine.game import Game

_MOST_DETOURS = 100


def goals_of(game: Game, action: Action) -> list[Square] | None:
    """The squares from which an action can be done, or None if it needs no place."""
    scene, verb = game.scene, action.verb
    if verb == "goto":
        return [action.at] if action.at else []
    if verb in ("enter", "unlock") and (door := scene.door(action.number)):
        return [door.at] if verb == "enter" else gates.reach(scene, door.at, across=False)
    if verb == "cast" and magic.in_range(game, action):
        return None
    if character := scene.character(action.who):
        return gates.reach(scene, character.at)
    for item in (action.other, action.item):
        if item and scene.has(item) and (verb == "get" or item not in game.state.pack):
            return gates.reach(scene, item.at, across=verb == "look")
    if action.at and scene.world.contains(*action.at):
        return gates.reach(scene, action.at, across=False)
    return None


def approach(game: Game, action: Action, settle: Callable[[Game], None]) -> bool:
    """Walk until the action can be done. False if something has stopped the party."""
    state = game.state
    for _detour in range(_MOST_DETOURS):
        goals = goals_of(game, action)
        if goals is None or state.at in goals:
            return True
        path = paths.route(game, goals)
        if path is None and action.verb == "look":
            return True
        if path is None:
            raise Refused(paths.why_not(game, goals))
        if not _follow(game, path, action, settle):
            return False
    raise Refused(_("You cannot catch up."))


def _follow(game: Game, path: list[Square], action: Action, settle: Callable[[Game], None]) -> bool:
    """Follow a path to its end, or until it needs a second thought."""
    state, number = game.state, game.state.world
    for square in path:
        scene, here = game.scene, state.at
        state.facing = next(way for way in STEPS if scene.beside(here, way) == square)
        barring = gates.blocker(scene, square)
        if barring and barring.role == "monster":
            triggers.engage(game, barring)
        elif barring or not any(
            gates.can_be_on(scene, square, means) for means in (gates.means_of(state), gates.walking(state))
        ):
            return True
        else:
            travel.step_onto(game, square)
            here = square
        settle(game)
        if (state.world, state.at) != (number, here) or state.fight or state.agenda or state.outcome:
            return False
        if barring:
            return gates.blocker(game.scene, square) != barring
        if action.who and state.at in (goals_of(game, action) or [state.at]):
            return True
    return True

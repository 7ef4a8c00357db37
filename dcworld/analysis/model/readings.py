"""The value of each variable in a game."""

from typing import Any

from dcworld.analysis.model.logic import ETERNAL, GONE, Variable
from dcworld.content import rules
from dcworld.engine import members, words
from dcworld.engine.game import Game
from dcworld.engine.state import State


def read(game: Game, variable: Variable) -> Any:
    state = game.state
    match variable:
        case ("flag", name):
            return state.flags.get(name, 0)
        case ("lying", world, at, id):
            return sum(item.id == id for item in game.scene_of(world).objects_at(at))
        case ("key", code):
            return sum(key.uses or ETERNAL for key in state.pack if key.type == "key" and key.code == code)
        case ("lock", world, number):
            scene = game.scene_of(world)
            return (door := scene.door(number)) is not None and scene.is_locked(door)
        case ("fired", id):
            return id in state.fired
        case ("heard", keyword):
            return words.knows(game, keyword)
        case ("block", world, at):
            return game.scene_of(world).block_at(at)
        case ("who", world, at, id, _freed):
            scene = game.scene_of(world)
            written = next((one for one in scene.everyone() if one.id == id and one.at == at), None)
            if written is None or _freed != (written.role == "civilian" and id in state.recruited):
                return GONE
            return "here" if id in scene.cast else "hidden", state.roles.get(id, written.role)
        case ("chest-lock", world, at, id):
            return sum(item.id == id and item.lock != 0 for item in game.scene_of(world).objects_at(at))
        case ("owned", id):
            parked = (item for changes in state.worlds.values() for item in changes.objects)
            return sum(item is not None and item.id == id for item in (*state.pack, state.vehicle, *parked))
        case _:
            return _of_party(state, variable)


def _of_party(state: State, variable: Variable) -> Any:
    match variable:
        case ("item", id):
            return sum(item.count if item.type == "food" else 1 for item in state.carried() if item.id == id)
        case ("gear", type):
            return sum(item.type == type for item in state.pack)
        case ("charges", id):
            return sum(item.charges for item in state.carried() if item.id == id)
        case ("wear", code):
            return tuple(sorted((key.id, key.uses) for key in state.pack if key.type == "key" and key.code == code))
        case ("result", name):
            return state.results.get(name)
        case ("member", id):
            return state.member(id) is not None
        case ("delivered", key):
            return key in state.delivered
        case ("gold",):
            return state.gold
        case ("level",):
            stats = state.leader.stats
            return stats.level + stats.experience / (members.next_level_at(state.leader) + 1)
        case ("lift",):
            return max(map(members.carrying_limit, state.fighters))
        case ("party",):
            return len(state.fighters)
        case ("growth",):
            return tuple(
                (one.id, one.stats.strength, members.score(one, "strength"))
                + ((one.stats.level, one.stats.experience) if one.stats.level < rules.LAST_GROWTH_LEVEL else ())
                for one in state.fighters
            )
    raise ValueError(f"no variable {variable}")

"""Whether the conditions of a trigger, an effect, a door or a line hold."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from dcformats import Condition

if TYPE_CHECKING:
    from dcworld.engine.game import Game

RESERVED_PREFIX = "minigame."


def holds(game: Game, conditions: Iterable[Condition]) -> bool:
    return all(_is_so(game, condition) != condition.negate for condition in conditions)


def compares(condition: Condition, value: int) -> bool:
    """Whether a counter with this value meets the condition, before any `negate`."""
    if condition.compare == "exactly":
        return value == condition.amount
    return value >= condition.amount if condition.compare == "at-least" else value <= condition.amount


def _is_so(game: Game, condition: Condition) -> bool:
    state = game.state
    match condition.test:
        case "flag" if condition.flag.startswith(RESERVED_PREFIX):
            return condition.flag.removeprefix(RESERVED_PREFIX) in state.results
        case "flag":
            return condition.flag in state.flags
        case "counter":
            return compares(condition, state.flags.get(condition.flag, 0))
        case "item":
            return any(item and item.id == condition.item for item in (*state.carried(), state.vehicle))
        case "companion":
            return state.member(condition.character) is not None
        case "level":
            return state.leader.stats.level >= condition.amount
        case "gold":
            return state.gold >= condition.money
        case "minigame":
            return state.results.get(condition.game) == condition.result
        case "near":
            scene = game.scene
            squares = (state.at, *scene.neighbours(state.at))
            return any(item.id == condition.item for square in squares for item in scene.objects_at(square))

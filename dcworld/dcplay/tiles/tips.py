"""Advice for a first-time player. Each piece is given once in a sitting, when it is first of use."""

from collections.abc import Callable

from dcworld.content.language import N_
from dcworld.engine import views
from dcworld.engine.game import Game


def _has_gear_to_put_on(game: Game) -> bool:
    return any(item.type in ("weapon", "armor", "shield") for item in game.state.pack)


def _is_badly_hurt(game: Game) -> bool:
    return any(member.health * 2 <= member.stats.hit_points for member in game.state.fighters)


TIPS: dict[str, Callable[[Game], bool]] = {
    N_("Tip: gear counts only when it is in use. I opens the pack."): _has_gear_to_put_on,
    N_("Tip: R rests the party, and Ctrl+S saves the game."): _is_badly_hurt,
    N_("Tip: a torch or a lantern in the pack lights the way."): lambda game: views.sight_radius(game) == 1,
}

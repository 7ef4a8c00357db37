"""What is found: gold, what the dead leave, and chance finds."""

from collections.abc import Iterable
from copy import replace
from typing import TYPE_CHECKING

from dcformats import Item
from dcformats.vocabulary import ObjectType
from dcworld.content.language import _, from_source
from dcworld.content.presets import presets
from dcworld.content.words import SILVER_PER_GOLD
from dcworld.engine import dice, members, placing
from dcworld.engine.actions import Square
from dcworld.engine.describe import money, name_of

if TYPE_CHECKING:
    from dcworld.engine.game import Game

FIND_ODDS = 6
_FINDS: tuple[ObjectType, ...] = ("potion", "potion", "potion", "ring", "amulet", "staff")


def find_gold(game: Game, silver: int) -> None:
    if silver:
        members.add_gold(game.state, silver)
        game.tell("gain", _("You find {money}.").format(money=money(silver)))


def spill(game: Game, items: Iterable[Item], at: Square, message: str) -> None:
    """Leave objects on a square. The message has `{things}`."""
    placed = [placing.put_object(game, item, at) for item in items]
    if placed:
        game.tell("gain", message.format(things=", ".join(map(name_of, placed))))


def chance_find(game: Game, level: int) -> list[Item]:
    """Now and then a potion, ring, amulet or staff, worth no more than suits a monster of this level."""
    state = game.state
    if game.certain or not dice.one_in(state, FIND_ODDS):
        return []
    affordable = [item for item in presets(dice.pick(state, _FINDS)) if item.value <= 40 * level * SILVER_PER_GOLD]
    if not affordable:
        return []
    item = from_source(dice.pick(state, affordable))
    return [replace(item, id=item.id.replace("preset", "loot"))]

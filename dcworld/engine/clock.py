"""The passing of time: food, poison, drink, light and sleep."""

from copy import replace
from typing import TYPE_CHECKING

from dcformats import Item
from dcworld.content import rules
from dcworld.content.language import _, name_key
from dcworld.engine import dice, encounters, members, wanderers
from dcworld.engine.actions import Action, Refused
from dcworld.engine.state import State, without

if TYPE_CHECKING:
    from dcworld.engine.game import Game

_HALF_STEPS_PER_FOOD = 2 * rules.STEPS_PER_FOOD


def tick(game: Game, quiet: bool = False) -> None:
    """One turn goes by. In a `quiet` one, no random monster comes."""
    if game.mode == "diceless":
        return
    state = game.state
    state.turn = state.turn + 1 & dice.WORD
    state.glow, state.truce, state.head_start = (max(0, n - 1) for n in (state.glow, state.truce, state.head_start))
    if state.drunk and state.turn % rules.SOBERING_TURNS == 0:
        state.drunk -= 1
    if not game.certain:
        _hunger(game)
        if state.turn % rules.POISON_TURNS == 0:
            for member in state.party:
                if member.poisoned:
                    members.hurt(game, member, 1, _("{name} loses {points} to poison."))
        wanderers.move(game)
    if not quiet:
        encounters.risk(game, rules.ENCOUNTER_ODDS * (2 if state.vehicle else 1))


def is_drunk(state: State) -> bool:
    return state.drunk > rules.SOBER_BEERS


def rations(state: State) -> list[Item]:
    """The food in the pack that is eaten without asking: none that has magic, a story, or a quest for it."""
    plain = [item for item in state.pack if item.type == "food" and item.effect == "none" and not item.triggers]
    wanted = {name_key(entry.topic) for entry in state.journal if entry.kind == "quest" and not entry.done}
    return [item for item in plain if name_key(item.name) not in wanted] if wanted else plain


def provisions(state: State) -> int:
    return state.food + sum(item.count for item in rations(state))


def use_one(state: State, item: Item) -> None:
    """Take one unit of food, or one round of ammunition, from the pack."""
    if item.count > 1:
        index = state.pack.index(item)
        state.pack = (*state.pack[:index], replace(item, count=item.count - 1), *state.pack[index + 1 :])
    else:
        state.pack = without(state.pack, item)


def _eat(state: State) -> bool:
    if state.food:
        state.food -= 1
    elif food := rations(state):
        use_one(state, min(food, key=lambda item: item.value / item.count))
    else:
        return False
    return True


def is_starving(state: State) -> bool:
    return state.hunger >= _HALF_STEPS_PER_FOOD


def _hunger(game: Game) -> None:
    state = game.state
    state.hunger += len(state.fighters) * (1 if state.vehicle else 2)
    if not is_starving(state):
        return
    if _eat(state):
        state.hunger -= _HALF_STEPS_PER_FOOD
        if not provisions(state):
            game.tell("harm", _("You eat the last of your food."))
        return
    state.hunger = _HALF_STEPS_PER_FOOD
    if state.turn % rules.STARVING_TURNS == 0:
        for member in state.fighters:
            members.hurt(game, member, 1, _("{name} loses {points} to hunger."))


def wait(game: Game, action: Action) -> None:
    if not game.state.fight:
        game.tell("info", _("Time passes."))
        tick(game)


def camp(game: Game, action: Action) -> None:
    state = game.state
    if not game.certain:
        if provisions(state) < len(state.fighters):
            raise Refused(_("Camping takes a unit of food for each of you, and you have too little."))
        for _member in state.fighters:
            _eat(state)
    game.tell("info", _("You make camp, and sleep."))
    sleep(game, fully=False)
    state.truce = 0
    encounters.risk(game, rules.CAMP_ODDS)


def sleep(game: Game, fully: bool) -> None:
    """Magic increases and drink wear off, and wounds heal: all of them, or half of each one's hit points."""
    state = game.state
    state.drunk = state.glow = state.head_start = 0
    for member in state.party:
        most = member.stats.hit_points
        rested = members.update(state, replace(member, boosts=(), health=min(member.health, most)))
        members.heal(game, rested, most if fully else (most + 1) // 2)

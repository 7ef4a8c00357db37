"""One action from start to finish: whether it is allowed now, the rule that does it, and all that follows."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dcformats import DamagedWorld
from dcworld.content.language import _
from dcworld.engine import (
    clock,
    combat,
    effects,
    encounters,
    fights,
    gates,
    inventory,
    locks,
    looking,
    magic,
    party,
    services,
    talk,
    trade,
    travel,
    triggers,
    using,
    vehicles,
    walking,
)
from dcworld.engine.actions import Action, Refused, Verb
from dcworld.engine.events import Minigame

if TYPE_CHECKING:
    from dcworld.engine.game import Game

type Rule = Callable[[Game, Action], None]

_IN_TALK = ("say", "bye", "buy", "sell", "pay", "service", "join", "give", "rest", "talk", "attack", "answer", "result")
_COSTS_A_TURN = ("equip", "unequip", "use", "cast", "wait")
_IN_FIGHT = ("attack", "flee", "look", *_COSTS_A_TURN)


def _attack(game: Game, action: Action) -> None:
    if not game.state.fight:
        triggers.engage(game, fights.challenged(game, action.who))
        effects.run(game)
        if not game.state.fight:
            return
        action = Action("attack", who=action.who if combat.foe(game, action.who) else "")
    combat.attack(game, action)


def _say(game: Game, action: Action) -> None:
    """A word to somebody who is not being talked to starts the talk, and is lost if that leads to something else."""
    if not game.state.talking:
        talk.talk(game, Action("talk"))
        effects.run(game)
        if game.state.agenda or not game.state.talking:
            return
    talk.say(game, action)


# fmt: off
_RULES: dict[Verb, Rule] = {
    "step": travel.step, "enter": travel.enter, "goto": lambda game, action: None,
    "board": vehicles.board, "disembark": vehicles.disembark,
    "wait": clock.wait, "camp": clock.camp, "rest": services.rest, "hunt": encounters.hunt,
    "search": locks.search, "unlock": locks.unlock, "open": locks.open_chest, "break": locks.break_chest,
    "look": looking.look, "get": inventory.get, "drop": inventory.drop,
    "equip": inventory.equip, "unequip": inventory.unequip,
    "use": using.use, "give": using.give, "cast": magic.cast,
    "talk": talk.talk, "say": _say, "bye": talk.bye, "join": party.join, "vacate": party.vacate,
    "buy": trade.buy, "sell": trade.sell, "pay": services.pay, "service": services.serve,
    "attack": _attack, "flee": fights.flee, "answer": effects.answer, "result": effects.take_result,
}
# fmt: on


def play(game: Game, action: Action, walk: bool) -> None:
    state, on_the_way = game.state, []
    fighting = state.fight is not None
    try:
        _check_allowed(game, action)
    except Refused as refusal:
        game.tell("refused", str(refusal))
        return
    try:
        if (
            action.verb == "use"
            and action.item
            and action.item.type in ("scroll", "staff")
            and action.item in state.pack
        ):
            action = action._replace(verb="cast")
        if _ends_talk(game, action):
            talk.end(game)
        if not fighting and (walk or action.verb == "goto") and not walking.approach(game, action, settle):
            return
        on_the_way = [*game.events]
        if fighting and action.verb in _COSTS_A_TURN:
            combat.check_turn(game, action.by)
        _RULES[action.verb](game, action)
        if fighting and action.verb in _COSTS_A_TURN:
            combat.spend_turn(game, action.by)
    except (Refused, DamagedWorld) as refusal:
        if game.events and game.events[-1].kind == "round":
            game.events.pop()
        game.tell("refused", str(refusal))
    settle(game)
    # What was read on walking up to a thing is not read again on handling it.
    read, start = {event for event in on_the_way if event.kind == "text"}, len(on_the_way)
    game.events[start:] = [event for event in game.events[start:] if event not in read]


def _check_allowed(game: Game, action: Action) -> None:
    state = game.state
    if state.outcome:
        raise Refused(_("The game is over."))
    if pending := game.pending:
        if isinstance(pending, Minigame) and action.verb != "result":
            raise Refused(_("Finish the game first."))
        if not isinstance(pending, Minigame) and action.verb != "answer":
            raise Refused(_("Choose an answer first."))
    elif state.fight and action.verb not in _IN_FIGHT:
        raise Refused(_("Not in the middle of a fight. Attack, or flee."))


def _ends_talk(game: Game, action: Action) -> bool:
    if not (partner := game.state.talking):
        return False
    if action.verb == "look":
        return action.item is None or game.scene.has(action.item)
    return action.verb not in _IN_TALK or (action.verb in ("talk", "give", "join") and action.who not in ("", partner))


def settle(game: Game) -> None:
    """Run what has been set off, and let monsters that see the party attack, until the player must act."""
    state = game.state
    engaged: set[str] = set()
    while True:
        if not state.fighters and not state.outcome:
            state.outcome, state.fight, state.agenda = "dead", None, ()
            game.tell("dead", _("You have died."))
        if game.raised or state.agenda:
            effects.run(game)
        travel.stay_afloat(game)
        if state.talking:
            talk.check_partner(game)
        if state.fight or state.agenda or state.outcome or state.parting or state.head_start:
            return
        scene = game.scene
        seeing = (m for m in scene.monsters_near(state.at) if m.id not in engaged and gates.watches(scene, m, state.at))
        if not (monster := next(seeing, None)):
            return
        engaged.add(monster.id)
        triggers.engage(game, monster)

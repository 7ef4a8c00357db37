"""Running the agenda: judging triggers and carrying out their effects, until the player is needed."""

from typing import TYPE_CHECKING

from dcformats import DamagedWorld, Effect, Option
from dcformats.saves import MAX_COUNTER, Task
from dcworld.content.language import _
from dcworld.engine import fights, inventory, journal, members, party, placing, talk, travel, triggers
from dcworld.engine.actions import Action, Refused
from dcworld.engine.conditions import RESERVED_PREFIX, holds
from dcworld.engine.describe import about, money, name_of
from dcworld.engine.events import Minigame, Question
from dcworld.engine.state import without_key

if TYPE_CHECKING:
    from dcworld.engine.game import Game

MOST_CHAINED = 100
"""How many effects may set further triggers off before the player acts again."""


def _waiting(game: Game) -> Effect | None:
    state = game.state
    return state.agenda[0].effect if state.agenda and not state.fight else None


def _offered(game: Game, effect: Effect) -> list[Option]:
    return [option for option in effect.options if holds(game, option.only_if)]


def pending(game: Game) -> Question | Minigame | None:
    if game.state.parting:
        return party.parting_question(game.state)
    if not (effect := _waiting(game)):
        return None
    if effect.do == "minigame":
        return Minigame(effect.game, effect.params)
    return Question(effect.text, tuple(option.text for option in _offered(game, effect)))


def answer(game: Game, action: Action) -> None:
    state, question = game.state, pending(game)
    if not isinstance(question, Question):
        raise Refused(_("Nobody has asked you anything."))
    if action.number is None or action.number not in range(len(question.options)):
        raise Refused(_("Choose an answer from 1 to {last}.").format(last=len(question.options)))
    if effect := None if state.parting else _waiting(game):
        triggers.queue(game, _offered(game, effect)[action.number].then, state.agenda[0].owner)
        state.agenda = state.agenda[1:]
    else:
        party.answer_parting(game, yes=action.number == 1)


def take_result(game: Game, action: Action) -> None:
    from dcworld.minigames.catalog import results

    state, minigame = game.state, pending(game)
    if not isinstance(minigame, Minigame):
        raise Refused(_("No game is being played."))
    possible = results(*minigame)
    result = next((result for result in possible if result == action.word), None)
    if result is None:
        raise Refused(_("This game can only end as: {results}.").format(results=", ".join(possible)))
    state.results = {**state.results, minigame.game: result}
    state.agenda = state.agenda[1:]
    journal.write(game, "minigame", minigame.game, result, done=result in ("won", "passed"), quietly=True)


def run(game: Game) -> None:
    """What an effect sets off runs before the effects that follow it."""
    state = game.state
    stack = [*reversed(state.agenda)]
    chained = 0
    while not state.outcome:
        stack += reversed(game.raised)
        game.raised = []
        if not stack or state.fight or state.parting:
            break
        task = stack.pop()
        if task.trigger:
            if task.trigger.id not in state.fired:
                triggers.run(game, task.trigger, task.owner, holds(game, task.trigger.only_if))
            continue
        if task.effect and not holds(game, task.effect.only_if):
            continue
        if task.effect and _pauses(game, task.effect):
            stack.append(task)
            break
        _carry_out(game, task)
        chained += bool(game.raised)
        if chained > MOST_CHAINED:
            game.tell("refused", _("Some triggers keep setting each other off, so they have been stopped."))
            stack, game.raised = [], []
    state.agenda, game.raised = () if state.outcome else tuple(reversed(stack)), []


def _pauses(game: Game, effect: Effect) -> bool:
    if effect.do == "ask" and (options := _offered(game, effect)):
        for text in (effect.text, *(option.text for option in options)):
            game.hear(text)
        return True
    return effect.do == "minigame"


def _carry_out(game: Game, task: Task) -> None:
    try:
        if task.effect:
            _apply(game, task.effect, task.owner)
        elif task.greets:
            talk.open_talk(game, task.owner)
        elif (foe := game.scene.character(task.owner)) and foe.role in (task.engaged, "monster"):
            fights.begin_with(game, foe)
    except (Refused, DamagedWorld) as refusal:
        game.tell("info", str(refusal))


def _apply(game: Game, effect: Effect, owner: str) -> None:
    state = game.state
    match effect.do:
        case "say" | "ask":
            game.show(effect.text)
        case "set" | "add" if not effect.flag.startswith(RESERVED_PREFIX):
            value = effect.change + (state.flags.get(effect.flag, 0) if effect.do == "add" else 0)
            value = max(-MAX_COUNTER, min(MAX_COUNTER, value))
            state.flags = {**state.flags, effect.flag: value} if value else without_key(state.flags, effect.flag)
        case "journal":
            game.hear(f"{effect.topic}\n{effect.text}")
            journal.write(game, "task" if effect.topic else "clue", effect.topic, effect.text, effect.done)
        case "win":
            state.outcome, state.fight, state.talking = "won", None, ""
            game.tell("won", _("You have won."))
        case "change-block" | "lock" | "unlock" | "move":
            _change_world(game, effect)
        case "appear" | "leave" | "change-class" | "fight":
            _change_character(game, effect, effect.character or owner)
        case _:
            _change_party(game, effect)


def _change_party(game: Game, effect: Effect) -> None:
    state = game.state
    match effect.do:
        case "give-item" if effect.gift:
            game.tell("gain", about(_("You receive {thing}."), effect.gift))
            inventory.receive(game, effect.gift)
        case "take-item":
            _take_item(game, effect.item)
        case "give-gold" if effect.money:
            members.add_gold(state, effect.money)
            game.tell("gain", _("You receive {money}.").format(money=money(effect.money)))
        case "take-gold" if taken := min(effect.money, state.gold):
            state.gold -= taken
            game.tell("harm", _("You part with {money}.").format(money=money(taken)))
        case "give-experience":
            members.give_experience(game, effect.amount)
        case "take-experience":
            members.give_experience(game, -effect.amount)
        case "hurt":
            members.hurt(game, state.leader, min(effect.amount, state.leader.health - 1), _("{name} loses {points}."))
        case "heal":
            for member in state.party:
                members.heal(game, member, effect.amount)


def _take_item(game: Game, id: str) -> None:
    state = game.state
    item = next((item for item in (*state.carried(), state.vehicle) if item and item.id == id), None)
    if item is None:
        return
    if item is state.vehicle:
        state.vehicle = None
    else:
        inventory.exchange(state, item, None)
    game.tell("info", about(_("You part with {thing}."), item))
    travel.stay_afloat(game)


def _change_world(game: Game, effect: Effect) -> None:
    state = game.state
    number = game.memo.world_numbers.get(effect.world) if effect.world else state.world
    if number is None:
        return
    if effect.do == "move":
        travel.send(game, number, effect.at)
    elif effect.do == "change-block":
        placing.set_block(game, effect.at, effect.block, number)
        if (number, effect.at) == (state.world, state.at):
            travel.stay_afloat(game)
    else:
        placing.set_lock(game, effect.door, effect.do == "lock", number)


def _change_character(game: Game, effect: Effect, id: str) -> None:
    state = game.state
    before, member = game.scene.character(id), state.member(id)
    if not id:
        return
    if effect.do == "change-class":
        placing.set_role(game, id, effect.role)
    elif effect.do == "leave":
        if member and not party.can_spare(state, member):
            return
        if member:
            party.release(game, member, state.at)
        elif before:
            game.tell("info", _("{name} leaves.").format(name=name_of(before)))
        state.shown = {**state.shown, id: False}
    elif effect.do == "appear" or (not before and any(one.id == id for one in game.scene.everyone())):
        state.shown = {**state.shown, id: True}
        if not before and (appeared := game.scene.character(id)):
            game.tell("info", _("{name} appears.").format(name=name_of(appeared)))
    if effect.do == "fight" and (foe := game.scene.character(id)):
        triggers.engage(game, foe)

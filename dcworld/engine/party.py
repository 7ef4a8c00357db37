"""Joining the party, and leaving it."""

from copy import replace
from typing import TYPE_CHECKING

from dcformats import Character, tidied
from dcformats.limits import MAX_TEXT_NUMBER
from dcformats.saves import Member
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.engine import gates, members, placing, quests, talk, triggers, words
from dcworld.engine.actions import Action, Refused, Square, required
from dcworld.engine.describe import money, name_of
from dcworld.engine.events import Question
from dcworld.engine.state import State, without, without_key

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def join(game: Game, action: Action) -> None:
    state = game.state
    willing = (person.id for person in talk.people_in_reach(game) if person.role in ("adventurer", "prisoner"))
    id = action.who or state.talking or next(willing, "")
    if member := state.member(id):
        raise Refused(_("{name} is with you already.").format(name=member.name))
    character = talk.within_reach(game, id)
    recruit = _recruit(game, character)
    answer = talk.line_for(game, character, words.JOIN) or talk.line_for(game, character, _(words.JOIN))
    if refusal := gates.join_refusal(state, character, recruit.stats):
        talk.speak(game, character, refusal if character.role == "adventurer" else answer or refusal)
        return
    talk.speak(game, character, answer or _("Gladly. Lead on."))
    placing.remove_character(game, character.id, state.world)
    state.away = tuple(member for member in state.away if member.id != character.id)
    state.recruited |= {character.id}
    state.talking = ""
    members.enlist(state, recruit)
    game.tell("gain", _("{name} joins the party.").format(name=recruit.name))
    triggers.fire_on(game, character, "join")


def _recruit(game: Game, character: Character) -> Member:
    """As they left the party or, if they are new or forgotten, as their record has them."""
    state, stats = game.state, game.stats_of(character)
    if character.id in state.recruited:
        stats = replace(stats, money=0, food=0, backpack=(), worn=())
    new = Member(id=character.id, type=character.type, stats=stats, health=stats.hit_points)
    member = next((member for member in state.away if member.id == character.id), new)
    record = tidied(replace(character, at=(0, 0)))
    return replace(member, name=name_of(character), captive=character.role == "prisoner", character=record)


def can_spare(state: State, member: Member) -> bool:
    """Whether somebody who can fight would be left."""
    return member.character is not None and any(other.id != member.id for other in state.fighters)


def vacate(game: Game, action: Action) -> None:
    state = game.state
    member = required(state.member(action.who), _("Nobody in the party answers to that."))
    if not can_spare(state, member):
        raise Refused(_("The party cannot do without {name}.").format(name=member.name))
    if not gates.can_be_on(game.scene, state.at, "foot"):
        raise Refused(_("You cannot leave anybody here."))
    if quests.is_wanted(game, member.name):
        state.parting = member.id
    else:
        release(game, member, state.at)


def parting_question(state: State) -> Question:
    name = members.chosen(state, state.parting).name
    text = _("Somebody is waiting for {name}. Part company all the same?").format(name=name)
    return Question(text, (_("No, stay with us"), _("Yes, part here")))


def answer_parting(game: Game, yes: bool) -> None:
    state = game.state
    member, state.parting = members.chosen(state, state.parting), ""
    if yes:
        release(game, member, state.at)
    else:
        game.tell("info", _("{name} stays with you.").format(name=member.name))


def release(game: Game, member: Member, near: Square, delivered: bool = False) -> None:
    """A companion leaves with their share, and stays near a square. A prisoner, or one delivered, turns civilian."""
    state = game.state
    character = required(member.character, _("The party cannot do without {name}.").format(name=member.name))
    game.tell("info", _("{name} leaves the party.").format(name=member.name))
    if member.captive or delivered:
        character = freed(character)
        state.roles = without_key(state.roles, member.id)
        state.party = without(state.party, member)
    else:
        _part_with_share(game, member)
    if member.alive:
        scene = game.scene
        free = (at for at in scene.neighbours(near) if gates.can_be_on(scene, at, "foot") and at != state.at)
        square = next((at for at in free if not scene.characters_at(at)), near)
        placing.put_character(game, replace(character, hidden=False), square, state.world)


def freed(character: Character) -> Character:
    """What a rescued or delivered companion becomes."""
    return tidied(replace(character, role="civilian", text=_text_once_freed(character)))


def _text_once_freed(character: Character) -> int | None:
    if character.role != "prisoner":
        return character.text
    if character.freed_text is not None or character.text is None:
        return character.freed_text
    return min(character.text + 1, MAX_TEXT_NUMBER)


def _part_with_share(game: Game, member: Member) -> None:
    state = game.state
    sharing = len(state.fighters)
    state.party = without(state.party, member)
    if not member.alive:
        state.pack += member.stats.worn
        return
    gold, food = state.gold // sharing, min(state.food // sharing, 9999)
    state.gold, state.food = state.gold - gold, state.food - food
    state.away = (*state.away, members.with_stats(member, money=gold, food=food))[-rules.REMEMBERED :]
    if gold:
        game.tell("info", _("{name} takes a share of {money}.").format(name=member.name, money=money(gold)))

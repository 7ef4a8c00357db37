"""What money buys from bartenders, healers, tellers, trainers, beggars and guards."""

from binascii import crc32
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from dcformats import Character
from dcformats.saves import Member
from dcworld.content import rules
from dcworld.content.language import N_, _
from dcworld.engine import clock, dice, journal, lines, members, placing, talk
from dcworld.engine.actions import Action, Offer, Refused, required
from dcworld.engine.describe import money, name_of, word_for

if TYPE_CHECKING:
    from dcworld.engine.game import Game

LESSONS = ("strength", "dexterity", "aim", "iq")
PRICE_TURNS = 200
"""How long a healer's or a trainer's prices hold."""
ALMS = 10

# By word: its name, its label, and who needs it.
_CURES: dict[str, tuple[str, str, Callable[[Member], object]]] = {
    "cure": (N_("cure"), N_("Cure {name} of poison"), lambda member: member.poisoned),
    "heal": (N_("heal"), N_("Heal {name}"), lambda m: 0 < m.health < members.score(m, "hit_points")),
    "resurrect": (N_("resurrect"), N_("Resurrect {name}"), lambda member: not member.alive),
    "uncurse": (N_("uncurse"), N_("Remove the curse on {name}"), members.curses),
}


def fee(game: Game, character: Character, service: str) -> int:
    """The stated amount, give or take a quarter, by the kind of service and the time."""
    if game.certain:
        return character.amount
    state = game.state
    luck = dice.mixed(crc32(f"{state.seed}/{character.id}/{service}/{state.turn // PRICE_TURNS}".encode()))
    return character.amount * (75 + luck % 51) // 100


def usual_tip(bartender: Character) -> int:
    return max(1, bartender.amount // 10)


def offers(game: Game, character: Character) -> Iterator[Offer]:
    state, amount = game.state, character.amount
    match character.role:
        case "bartender":
            yield Offer(_("A beer"), Action("service", word="beer"), amount, _("beer"))
            yield Offer(_("Leave a tip"), Action("pay", number=usual_tip(character)), usual_tip(character), _("tip"))
            if character.room:
                yield Offer(_("A room for the night"), Action("rest"), character.room, _("room"))
        case "healer":
            for word, (name, label, needs) in _CURES.items():
                for member in [member for member in state.party if needs(member)] or [state.leader]:
                    action = Action("service", who=member.id, word=word)
                    yield Offer(_(label).format(name=member.name), action, fee(game, character, word), _(name))
        case "trainer":
            for member in state.fighters:
                for word in LESSONS:
                    label = _("Train {name}: {score}").format(name=member.name, score=word_for(word))
                    action = Action("service", who=member.id, word=word)
                    yield Offer(label, action, fee(game, character, word), word_for(word).lower())
        case "teller":
            yield Offer(_("A reading"), Action("pay", number=amount), amount, _("reading"))
        case "beggar":
            yield Offer(_("Give alms"), Action("pay", number=ALMS), ALMS, _("alms"))
        case "guard":
            if amount:
                yield Offer(_("Offer a bribe"), Action("pay", number=amount), amount, _("bribe"))
            yield Offer(_("Fight"), Action("attack", who=character.id), 0, _("fight"))
        case "adventurer" | "prisoner" if not state.member(character.id):
            yield Offer(_("Join us"), Action("join", who=character.id), 0, _("join"))


def check_purse(game: Game, price: int) -> None:
    if price > game.state.gold:
        raise Refused(
            _("That is {price}, and you have {money}.").format(price=money(price), money=money(game.state.gold))
        )


def charge(game: Game, price: int) -> None:
    check_purse(game, price)
    game.state.gold -= price
    if price:
        game.tell("info", _("You pay {money}.").format(money=money(price)))


def serve(game: Game, action: Action) -> None:
    nobody = _("Nobody here offers that.")
    if action.word == "beer":
        _drink(game, talk.dealing_with(game, ("bartender",), nobody))
    elif action.word in _CURES:
        _treat(game, talk.dealing_with(game, ("healer",), nobody), action)
    elif action.word in LESSONS:
        _train(game, talk.dealing_with(game, ("trainer",), nobody), action)
    else:
        raise Refused(nobody)


def _drink(game: Game, bartender: Character) -> None:
    state = game.state
    charge(game, bartender.amount)
    game.tell("info", _("You drink a beer."))
    state.beers = min(state.beers + 1, rules.SOBER_BEERS)
    if game.mode != "diceless":
        state.drunk += 1
    if clock.is_drunk(state):
        game.tell("harm", _("You are drunk."))
    if state.drunk >= rules.INTOXICATING_BEERS and not game.certain and dice.one_in(state, 2):
        game.tell("harm", _("That was one too many. You need a healer."))
        members.poison(game, state.leader)


def _treat(game: Game, healer: Character, action: Action) -> None:
    state, needs = game.state, _CURES[action.word][2]
    candidates = [members.chosen(state, action.who)] if action.who else state.party
    member = required(next(filter(needs, candidates), None), _("There is no need for that."))
    charge(game, fee(game, healer, action.word))
    if action.word == "heal":
        members.heal(game, member, members.score(member, "hit_points"))
    elif action.word == "cure":
        state.drunk = 0
        members.cure(game, member)
    elif action.word == "resurrect":
        members.resurrect(game, member)
    else:
        members.remove_curses(game, member)


def _train(game: Game, trainer: Character, action: Action) -> None:
    member = members.chosen(game.state, action.who)
    if not member.alive or getattr(member.stats, action.word) >= rules.MAX_SCORE:
        raise Refused(_("{name} can learn no more.").format(name=member.name))
    charge(game, fee(game, trainer, action.word))
    member = members.update(game.state, members.raised(member, action.word, 1))
    points = getattr(member.stats, action.word)
    message = _("{name}: {score} is now {points}.")
    game.tell("gain", message.format(name=member.name, score=word_for(action.word), points=points))


def rest(game: Game, action: Action) -> None:
    nobody = _("There is no inn here. You could camp.")
    innkeeper = required(innkeeper_near(game), nobody)
    charge(game, innkeeper.room)
    game.tell("info", _("You sleep in a real bed."))
    clock.sleep(game, fully=True)


def innkeeper_near(game: Game) -> Character | None:
    return next((one for one in talk.people_in_reach(game) if one.role == "bartender" and one.room), None)


def pay(game: Game, action: Action) -> None:
    character = talk.dealing_with(game, ("guard", "teller", "beggar", "bartender"), _("Nobody here wants your money."))
    asked = {"beggar": ALMS, "bartender": usual_tip(character)}.get(character.role, character.amount)
    offered = asked if action.number is None else action.number
    if character.role == "guard" and not asked:
        talk.speak(game, character, _("Put that away. I cannot be bought."))
    elif character.role in ("guard", "teller") and offered < asked:
        talk.speak(game, character, _("It will take {money}.").format(money=money(asked)))
    elif character.role == "guard":
        charge(game, asked)
        talk.speak(game, character, lines.positional(game, character, lines.BRIBED))
        stand_aside(game, character)
    elif character.role == "teller":
        charge(game, asked)
        for line in lines.available(game, character):
            talk.speak(game, character, line.say)
    elif offered <= 0:
        raise Refused(_("That is no money at all."))
    else:
        charge(game, offered)
        game.state.tipped = True
        if character.role == "beggar":
            _tell_one(game, character, [line.say for line in lines.available(game, character, 1)])
        else:
            _tip(game, character, offered)


def _tip(game: Game, bartender: Character, tip: int) -> None:
    state = game.state
    if state.beers < rules.SOBER_BEERS:
        talk.speak(game, bartender, _("Thank you. Have a couple of beers, and we might talk."))
    elif tip < usual_tip(bartender):
        talk.speak(game, bartender, _("You call that a tip?"))
    else:
        state.beers = 0
        for hint in _tell_one(game, bartender, game.adventure.settings.hints):
            journal.write(game, "clue", "", hint, quietly=True)


def _tell_one(game: Game, character: Character, texts: list[str]) -> list[str]:
    """One at random. Without dice, all: they could all be had by asking often enough."""
    texts = [text for text in texts if text.strip()]
    told = texts if game.mode == "diceless" or not texts else [dice.pick(game.state, texts)]
    for text in told or [_("Thank you kindly. I have no news for you.")]:
        talk.speak(game, character, text)
    return told


def stand_aside(game: Game, guard: Character) -> None:
    placing.set_role(game, guard.id, "off-duty-guard")
    game.state.talking, game.state.bumped = "", guard.id
    game.tell("gain", _("{name} goes off duty, and lets you pass.").format(name=name_of(guard)))


def pick_pocket(game: Game, beggar: Character) -> None:
    state = game.state
    if game.certain or not state.gold:
        return
    if dice.one_in(state, 2):
        game.tell("info", _("You catch {name} with a hand near your purse.").format(name=name_of(beggar)))
        return
    stolen = dice.between(state, 1, max(1, state.gold // 10))
    state.gold -= stolen
    game.tell("harm", _("{name} steals {money} from you!").format(name=name_of(beggar), money=money(stolen)))

"""Commands about people: talk, trade, company, and answers to questions."""

import re
from collections.abc import Callable, Sequence

from dcformats import Character
from dcworld.content.language import N_, _, keyword_key
from dcworld.content.words import parse_money
from dcworld.engine import talk, trade
from dcworld.engine.actions import Action, Offer
from dcworld.engine.commands import finding
from dcworld.engine.commands.finding import NOT_CARRIED, NOT_IN_PARTY, Named, find, needed
from dcworld.engine.commands.names import CommandError, after_link, best_matches, closest, splits, words_of
from dcworld.engine.describe import word_for
from dcworld.engine.events import Event, Question
from dcworld.engine.game import Game
from dcworld.engine.services import LESSONS

_SERVANTS = {"bartender": ("beer", "room"), "healer": ("cure", "heal", "resurrect", "uncurse"), "trainer": LESSONS}


def talk_to(game: Game, text: str) -> list[Event]:
    text = after_link(text, "to", "with", _("to"))
    if not text:
        return _turn_to(game, _within_reach(game), _("Talk to whom?"))
    standing = finding.standing(game)
    if not finding.matches(text, standing) and finding.matches(text, finding.lying(game)):
        return game.act(Action("use", item=find(game, text, finding.lying(game))), walk=True)
    if not finding.matches(text, standing) and finding.matches(text, finding.party(game)):
        return game.act(Action("talk", who=find(game, text, finding.party(game)).id))
    return game.act(Action("talk", who=find(game, text, standing).id), walk=True)


def _within_reach(game: Game) -> list[Named[Character]]:
    return finding.people(one for one in talk.people_in_reach(game) if one.role != "monster")


def _listeners(game: Game) -> list[Named[Character]]:
    return [] if game.state.talking else _within_reach(game)


def _turn_to(game: Game, people: Sequence[Named[Character]], nobody: str) -> list[Event]:
    if not people:
        raise CommandError(nobody)
    return game.act(Action("talk", who=finding.nearest(game, people).id), walk=True)


def _in_talk(
    game: Game, people: Sequence[Named[Character]], nobody: str, deed: Callable[[], list[Event]]
) -> list[Event]:
    """Do something that needs a conversation, starting one with the nearest of `people` unless one of them is in it."""
    if game.pending or game.state.fight or game.state.outcome:
        return deed()
    if game.state.talking and (not people or game.state.talking in (one.id for one in people)):
        return deed()
    events = _turn_to(game, people, nobody)
    try:
        return events + deed() if game.state.talking and not game.pending else events
    except CommandError as error:
        return [*events, Event("refused", str(error))]


def say(game: Game, text: str) -> list[Event]:
    text = after_link(needed(text, _("Say what?")), "about")
    if isinstance(game.pending, Question):
        return choose(game, text)
    standing = finding.standing(game)
    for name, word in (*splits(text, ("about", _("about"))), *(cut[::-1] for cut in splits(text, ("to",)))):
        if finding.matches(name, standing) and not is_topic(game, text):
            listener = find(game, name, standing)
            events = [] if game.state.talking == listener.id else game.act(Action("talk", who=listener.id), walk=True)
            return events + game.act(Action("say", word=word)) if game.state.talking == listener.id else events
    for name, _word in splits(text, ("about", _("about"))):
        if not is_topic(game, text) and closest(name, (one.names[0] for one in standing)):
            find(game, name, standing)  # A mistyped name gets its suggestion, and is not said to whoever is near.
    nobody = _("Nobody is near enough to hear. Talk to someone first.")
    return _in_talk(game, _listeners(game), nobody, lambda: game.act(Action("say", word=text.strip('"'))))


def is_topic(game: Game, text: str) -> bool:
    return bool(game.state.talking) and keyword_key(text) in (keyword_key(topic.word) for topic in talk.topics(game))


def reply(game: Game, text: str) -> list[Event]:
    """In a conversation, a line that is no command takes an offer by its number, or is spoken."""
    if _number(text) and not is_topic(game, text) and trade.offers(game):
        return choose(game, text)
    return speak(game, text)


def speak(game: Game, text: str) -> list[Event]:
    """Say something or, if it is an offer's word, take that offer."""
    offers = (offer for offer in trade.offers(game) if words_of(offer.word) == words_of(text))
    offer = None if is_topic(game, text) else next(offers, None)
    return game.act(offer.action if offer else Action("say", word=text))


def bye(game: Game, text: str) -> list[Event]:
    return game.act(Action("bye"))


def _goods(offers: Sequence[Offer]) -> list[Named[Offer]]:
    return [
        Named(offer, finding.item_names(item), item.id)
        if (item := offer.action.item)
        else Named(offer, (offer.word, offer.label))
        for offer in offers
    ]


def _sellers(game: Game, text: str) -> list[Named[Character]]:
    def sells(character: Character) -> bool:
        if character.role == "merchant":
            return bool(finding.matches(text, finding.held(game.stats_of(character).backpack)))
        return bool(best_matches(text, _SERVANTS.get(character.role, ()), lambda word: (word, _(word), word_for(word))))

    traders = _of_class(game, "merchant", *_SERVANTS)
    return (
        [one for one in traders if sells(one.value)]
        or [one for one in traders if one.id == game.state.talking]
        or traders
    )


def buy(game: Game, text: str) -> list[Event]:
    def deed() -> list[Event]:
        goods = _goods([offer for offer in trade.offers(game) if offer.price or offer.action.item])
        party = finding.party(game)
        name, member = finding.pair(text, ("for", _("for")), goods, party)
        action = find(game, name, goods, N_('No "{name}" is on offer here.')).action
        if member and action.verb == "service":
            action = action._replace(who=find(game, member, party, NOT_IN_PARTY).id)
        return game.act(action)

    needed(text, _('Buy what? "list" shows what is on offer.'))
    if _number(text):
        return choose(game, text)
    return _in_talk(game, _sellers(game, text), _("Nobody here sells anything."), deed)


def _of_class(game: Game, *roles: str) -> list[Named[Character]]:
    return finding.people(one for one in game.scene.characters() if one.role in roles)


def sell(game: Game, text: str) -> list[Event]:
    action = Action(
        "sell", item=find(game, needed(text, _("Sell what?")), finding.held(game.state.carried()), NOT_CARRIED)
    )
    return _in_talk(game, _of_class(game, "merchant"), _("Nobody here buys things."), lambda: game.act(action))


def pay(game: Game, text: str) -> list[Event]:
    amount = parse_money(text)
    if text and amount is None:
        raise CommandError(_("Pay how much? 2.5 is in gold, and 25s in silver."))

    def deed() -> list[Event]:
        if amount is not None:
            return game.act(Action("pay", number=amount))
        if offer := next((offer for offer in trade.offers(game) if offer.action.verb == "pay"), None):
            return game.act(offer.action)
        raise CommandError(_("Pay how much? 2.5 is in gold, and 25s in silver."))

    return _in_talk(game, _listeners(game), _("Nobody is near enough to be paid."), deed)


def rest(game: Game, text: str) -> list[Event]:
    inns = [one for one in _of_class(game, "bartender") if one.value.room]
    if not inns:
        return game.act(Action("rest"))
    return _in_talk(game, inns, "", lambda: game.act(Action("rest")))


def join(game: Game, text: str) -> list[Event]:
    if text:
        return game.act(Action("join", who=find(game, text, finding.standing(game)).id), walk=True)
    return _in_talk(game, _listeners(game), _("Who is to join?"), lambda: game.act(Action("join")))


def vacate(game: Game, text: str) -> list[Event]:
    member = find(game, needed(text, _("Who is to leave?")), finding.party(game), NOT_IN_PARTY)
    return game.act(Action("vacate", who=member.id))


def _number(text: str) -> int:
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text) else 0


def answers(game: Game, text: str, *, whole: bool = False) -> list[int]:
    """The places of the waiting question's answers that a text fits or, if it must be `whole`, spells out."""
    options = game.pending.options if isinstance(game.pending, Question) else ()
    if whole:
        return [index for index, option in enumerate(options) if words_of(option) == words_of(text)]
    return best_matches(text, range(len(options)), lambda index: (options[index],))


def choose(game: Game, text: str) -> list[Event]:
    if isinstance(game.pending, Question):
        actions = [Action("answer", number=index) for index in range(len(game.pending.options))]
    else:
        actions = [offer.action for offer in trade.offers(game)] if game.state.talking else []
    if not actions:
        raise CommandError(_("There is nothing to choose from."))
    fitting = [_number(text) - 1] if 0 < _number(text) <= len(actions) else answers(game, text)
    if len(fitting) != 1:
        raise CommandError(_("Choose a number from 1 to {count}.").format(count=len(actions)))
    return game.act(actions[fitting[0]])

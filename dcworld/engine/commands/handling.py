"""Commands about objects."""

from dcformats import Character, Item
from dcformats.saves import Member
from dcworld.content.language import _
from dcworld.engine import gates, views
from dcworld.engine.actions import Action, Verb
from dcworld.engine.commands import fighting, finding, moving
from dcworld.engine.commands.finding import NOT_CARRIED, NOT_IN_PARTY, Named, find, needed
from dcworld.engine.commands.names import CommandError, after_link
from dcworld.engine.commands.survey import Survey
from dcworld.engine.events import Event
from dcworld.engine.game import Game

_ALL_RADIUS = 8


def get(game: Game, text: str) -> list[Event]:
    text, lying = after_link(text, "up"), finding.lying(game)
    if text.lower() in ("all", "everything", _("all")):
        return _get_all(game)
    if not text:
        offers = (offer for offer in views.nearby_offers(game) if offer.action.verb == "get")
        if offer := next(offers, None):
            return game.act(offer.action)
    if not finding.matches(needed(text, _("Get what?")), lying):
        if finding.matches(text, finding.held(game.state.carried())):
            raise CommandError(_("You have that already."))
        if finding.matches(text, finding.standing(game)):
            raise CommandError(_('People are not luggage. Try "join".'))
    return game.act(Action("get", item=find(game, text, lying, suits=lambda item: _is_loose(game, item))), walk=True)


def _is_loose(game: Game, item: Item) -> bool:
    return item.type not in ("sign", "vehicle", "chest") and gates.can_lift(game.state, item)


def _get_all(game: Game) -> list[Event]:
    world, events = game.state.world, []
    for item in [one.what for one in Survey(game).things(_ALL_RADIUS) if one.access == "open"]:
        if isinstance(item, Item) and _is_loose(game, item) and moving.is_free(game) and game.state.world == world:
            events += game.act(Action("get", item=item), walk=True)
    return events or [Event("refused", _("There is nothing near to take."))]


def _carried(game: Game, text: str) -> Item:
    return find(game, text, finding.held(game.state.carried()), NOT_CARRIED)


def drop(game: Game, text: str) -> list[Event]:
    return game.act(Action("drop", item=_carried(game, needed(text, _("Drop what?")))))


def equip(game: Game, text: str) -> list[Event]:
    carried, party = finding.held(game.state.carried()), finding.party(game)
    name, wearer = finding.pair(needed(text, _("Equip what?")), ("on", _("on")), carried, party)
    by = find(game, wearer, party, NOT_IN_PARTY).id if wearer else ""
    item = find(game, name, carried, NOT_CARRIED, lambda item: item in game.state.pack)
    return game.act(Action("equip", item=item, by=by))


def unequip(game: Game, text: str) -> list[Event]:
    worn = [
        Named(Action("unequip", item=item, by=member.id), finding.item_names(item), item.id)
        for member in game.state.party
        for item in member.stats.worn
    ]
    return game.act(find(game, needed(text, _("Unequip what?")), worn, _('Nobody wears or wields "{name}".')))


def _at_hand_or_near(game: Game) -> list[Named[Item]]:
    return [*finding.held(game.state.carried()), *finding.lying(game)]


def use(game: Game, text: str) -> list[Event]:
    items, party, lying = _at_hand_or_near(game), finding.party(game), finding.lying(game)
    others: list[Named[Member | Item]] = [*party, *lying]
    name, target = finding.pair(needed(text, _("Use what?")), ("on", "with", _("on")), items, others)
    item = find(game, name, items)
    if item.type in ("scroll", "staff") and item in game.state.carried() and target:
        return fighting.cast_from(game, item, target)
    if item.type == "key" and target:
        return moving.unlock(game, target)
    found = find(game, target, others) if target else None
    if isinstance(found, Item):
        return _offer_to(game, item, found)
    return game.act(Action("use", item=item, who=found.id if found else ""), walk=True)


def _offer_to(game: Game, item: Item, thing: Item) -> list[Event]:
    """A puzzle's ghost or well is an object, so something can be given to it or used on it."""
    return game.act(Action("give", item=item, other=thing), walk=True)


def read(game: Game, text: str) -> list[Event]:
    item = find(game, needed(text, _("Read what?")), _at_hand_or_near(game), suits=lambda item: item.text is not None)
    return game.act(Action("look", item=item), walk=True)


def open_(game: Game, text: str) -> list[Event]:
    if text and not finding.matches(text, _at_hand_or_near(game)) and finding.matches(text, moving.locks(game)):
        raise CommandError(_('That is locked. "unlock {name}" tries your keys.').format(name=text))
    return _at_chest(game, "open", needed(text, _("Open what?")))


def break_(game: Game, text: str) -> list[Event]:
    return _at_chest(game, "break", needed(text, _("Break what?")))


def _at_chest(game: Game, verb: Verb, text: str) -> list[Event]:
    chest = find(game, text, _at_hand_or_near(game), suits=lambda item: item.type == "chest")
    return game.act(Action(verb, item=chest), walk=True)


def give(game: Game, text: str) -> list[Event]:
    carried = finding.held(game.state.carried())
    people: list[Named[Character | Member]] = [*finding.standing(game), *finding.party(game)]
    name, receiver = finding.pair(needed(text, _("Give what?")), ("to", _("to")), carried, people)
    item = _carried(game, name)
    if not receiver and game.state.talking:
        return game.act(Action("give", item=item, who=game.state.talking))
    things: list[Named[Character | Member | Item]] = [*people, *finding.lying(game)]
    among = [*people] if finding.matches(needed(receiver, _("Give it to whom?")), people) else things
    match find(game, receiver, among):
        case Item() as thing:
            return _offer_to(game, item, thing)
        case person:
            return game.act(Action("give", item=item, who=person.id), walk=True)

"""Keys that act on what is around the party, with a menu where there is more than one way."""

from collections.abc import Callable, Sequence

from dcformats import Character, Item
from dcworld.content.figures import look_of
from dcworld.content.language import _
from dcworld.content.puzzles.tables import SPEAKERS
from dcworld.dcplay.tiles.choices import Choice, menu
from dcworld.dcplay.tiles.view import View
from dcworld.engine import gates, views
from dcworld.engine.actions import Action, Offer, Verb
from dcworld.engine.commands.moving import is_free
from dcworld.engine.commands.survey import Survey
from dcworld.engine.describe import money, name_of
from dcworld.term.mapview import Square

_WALKING_RADIUS = 8


def offer_choices(offers: Sequence[Offer]) -> list[Choice[Action]]:
    return [
        Choice(offer.action, capital(offer.label), money(offer.price) if offer.price else "", _digit(index))
        for index, offer in enumerate(offers)
    ]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _digit(index: int) -> str:
    return str(index + 1) if index < 9 else ""


def choose_offer(view: View, title: str, offers: Sequence[Offer], text: str = "") -> bool:
    """Let the player take one of the offers; false if they back out."""
    action = menu(view.term, title, offer_choices(offers), text)
    if action:
        view.act(action, walk=not view.game.state.fight)
    return bool(action)


def _at_hand(view: View, *verbs: str) -> list[Offer]:
    return [offer for offer in views.nearby_offers(view.game) if offer.action.verb in verbs]


def _walk_to(view: View, title: str, suits: Callable[[Item | Character], bool], nothing: str) -> None:
    game, survey = view.game, Survey(view.game)
    things = [one.what for one in survey.things(_WALKING_RADIUS) if one.access == "open" and suits(one.what)]
    choices = [
        Choice(thing, name_of(thing), survey.whereabouts(thing.at), _digit(index), look_of(thing, game.adventure))
        for index, thing in enumerate(things[:9])
    ]
    if not choices:
        view.tell(nothing)
    elif thing := menu(view.term, title, choices):
        verb: Verb = "open" if thing.type == "chest" else "get"
        view.act(Action(verb, item=thing) if isinstance(thing, Item) else Action("talk", who=thing.id), walk=True)


def talk(view: View) -> None:
    def talks(thing: Item | Character) -> bool:
        return isinstance(thing, Character) and thing.role != "monster"

    # A puzzle's ghost is an object, which is talked to by using it.
    speakers = [offer for offer in _at_hand(view, "use") if offer.action.item and offer.action.item.picture in SPEAKERS]
    match [*_at_hand(view, "talk"), *speakers]:
        case []:
            _walk_to(view, _("Walk over and talk"), talks, _("There is nobody near to talk to."))
        case [offer]:
            view.act(offer.action)
        case offers:
            choose_offer(view, _("Talk"), offers)


def get(view: View) -> None:
    def is_loot(thing: Item | Character) -> bool:
        return isinstance(thing, Item) and (thing.type == "chest" or gates.can_lift(view.game.state, thing))

    offers = _at_hand(view, "get", "open")
    loose = [offer.action for offer in offers if offer.action.verb == "get"]
    if not offers:
        _walk_to(view, _("Walk over and get"), is_loot, _("There is nothing near to take."))
    elif len(offers) == 1:
        view.act(offers[0].action)
    else:
        choices = [Choice([one.value], *one[1:]) for one in offer_choices(offers)]
        everything = [Choice(loose, _("Get it all"), key="a")] * (len(loose) > 1)
        for action in menu(view.term, _("Get"), [*everything, *choices]) or ():
            if is_free(view.game):
                view.act(action)


def everything(view: View) -> None:
    offers = [*views.nearby_offers(view.game), Offer(_("Search"), Action("search")), Offer(_("Wait"), Action("wait"))]
    choose_offer(view, _("What now?"), offers)


def rest(view: View) -> None:
    offers = [offer for offer in views.nearby_offers(view.game) if offer.action.verb == "rest"]
    offers += [Offer(_("Camp here: heals half, and costs food"), Action("camp")), Offer(_("Wait"), Action("wait"))]
    if gates.has_roamers(view.game.world) or view.game.world.type == "arena":
        offers.append(Offer(_("Look for a fight"), Action("hunt", number=1)))
    choose_offer(view, _("Rest"), offers)


def go_to(view: View, square: Square | None) -> None:
    """What a click means: talk to whoever is there, or walk there, or act where the party stands."""
    game = view.game
    explored = view.land.explored(game)
    if square is None or (explored is not None and square not in explored):
        return
    thing = views.figures(game).get(square) if views.visible(game, square) else None
    if square == game.state.at:
        everything(view)
    elif isinstance(thing, Character):
        view.act(Action("attack" if thing.role == "monster" else "talk", who=thing.id), walk=True)
    else:
        view.act(Action("goto", at=square))

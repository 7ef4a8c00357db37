"""Keys that act on what is around the party, with a menu where there is more than one way."""

from collections.abc import Sequence

from dcformats import Character, Item
from dcworld.content.figures import look_of
from dcworld.content.language import _
from dcworld.dcplay.tiles.choices import Choice, menu
from dcworld.dcplay.tiles.view import View
from dcworld.engine import gates, views
from dcworld.engine.actions import Action, Offer
from dcworld.engine.commands.bearings import whereabouts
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


def _at_hand(view: View, title: str, *verbs: str) -> bool:
    """Do what can be done from here with these verbs; false if there is nothing."""
    offers = [offer for offer in views.nearby_offers(view.game) if offer.action.verb in verbs]
    if len(offers) == 1:
        view.act(offers[0].action)
    elif offers:
        choose_offer(view, title, offers)
    return bool(offers)


def _walk_to(view: View, title: str, things: Sequence[Item | Character], nothing: str) -> None:
    game = view.game
    choices = [
        Choice(thing, name_of(thing), whereabouts(game, thing.at), _digit(index), look_of(thing, game.adventure))
        for index, thing in enumerate(things[:9])
    ]
    if not choices:
        view.tell(nothing)
    elif thing := menu(view.term, title, choices):
        view.act(Action("get", item=thing) if isinstance(thing, Item) else Action("talk", who=thing.id), walk=True)


def talk(view: View) -> None:
    if not _at_hand(view, _("Talk"), "talk"):
        near = views.near(view.game, _WALKING_RADIUS)
        people = [one for one in near if isinstance(one, Character) and one.role != "monster"]
        _walk_to(view, _("Walk over and talk"), people, _("There is nobody near to talk to."))


def get(view: View) -> None:
    if not _at_hand(view, _("Get"), "get", "open"):
        near = views.near(view.game, _WALKING_RADIUS)
        things = [one for one in near if isinstance(one, Item) and one.type not in ("sign", "vehicle")]
        _walk_to(view, _("Walk over and get"), things, _("There is nothing near to take."))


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
    if square is None or not views.visible(game, square):
        return
    thing = views.figures(game).get(square)
    if square == game.state.at:
        everything(view)
    elif isinstance(thing, Character):
        view.act(Action("attack" if thing.role == "monster" else "talk", who=thing.id), walk=True)
    else:
        view.act(Action("goto", at=square))

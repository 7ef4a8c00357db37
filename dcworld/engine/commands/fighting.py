"""Commands of battle and magic, and those that only let time pass."""

import re
from collections.abc import Callable

from dcformats import Character, Item
from dcformats.saves import Member
from dcworld.content.language import N_, _
from dcworld.engine import combat, magic
from dcworld.engine.actions import Action, Offer, Verb
from dcworld.engine.commands import finding
from dcworld.engine.commands.finding import NOT_IN_PARTY, Named, find, needed
from dcworld.engine.commands.names import CommandError, which_one
from dcworld.engine.events import Event
from dcworld.engine.game import Game


def simply(verb: Verb) -> Callable[[Game, str], list[Event]]:
    return lambda game, text: game.act(Action(verb))


def hunt(game: Game, text: str) -> list[Event]:
    return game.act(Action("hunt", number=int(text) if re.fullmatch(r"[0-9]{1,6}", text) else 1))


def attack(game: Game, text: str) -> list[Event]:
    foes: list[Named[Member | Character]] = []
    if game.state.fight:
        foes += finding.members(one.member for one in combat.fighters(game) if one.foe and one.member.alive)
    else:
        foes += finding.standing(game)
    if not text and game.state.talking:
        return game.act(Action("attack", who=game.state.talking))
    party = finding.party(game)
    name, striker = finding.pair(text, ("by", _("by")), foes, party)
    by = find(game, striker, party, NOT_IN_PARTY).id if striker else ""
    if not name:
        return game.act(Action("attack"))
    if game.state.fight and len({one.names[0].rstrip(" 0123456789") for one in finding.matches(name, foes)}) == 1:
        foes = finding.matches(name, foes)[:1]  # Of several goblins, any will do.
    foe = find(game, name, foes, suits=lambda one: getattr(one, "role", "") == "monster")
    return game.act(Action("attack", who=foe.id, by=by), walk=not game.state.fight)


def cast(game: Game, text: str) -> list[Event]:
    spells = finding.held(item for item in game.state.carried() if item.type in ("scroll", "staff"))
    if not spells:
        raise CommandError(_("You have no scroll or staff to cast from."))
    name, target = finding.pair(needed(text, _("Cast what?")), ("on", "at", _("on")), spells, _everything(game))
    item = find(game, name, _one_for_each_spell(name, spells), N_('You have no spell called "{name}".'))
    return cast_from(game, item, target)


def _one_for_each_spell(name: str, spells: list[Named[Item]]) -> list[Named[Item]]:
    """Where a scroll and a staff both have the spell that is named, there is no need to ask which."""
    found = finding.matches(name, spells)
    return found[:1] if len({one.value.spell for one in found}) == 1 else spells


def _everything(game: Game) -> list[Named[object]]:
    foes = finding.members(one.member for one in combat.fighters(game) if one.foe) if game.state.fight else []
    carried = finding.held(game.state.carried())
    return [*foes, *finding.party(game), *finding.standing(game), *carried, *finding.lying(game)]


def cast_from(game: Game, item: Item, target: str) -> list[Event]:
    offers = magic.targets(game, item)
    if not target:
        if len({offer.label for offer in offers}) > 1 and not game.state.fight:
            raise which_one(offer.label for offer in offers)
        return game.act(offers[0].action if offers else Action("cast", item=item))
    everything = _everything(game)
    found = find(game, target, everything, suits=lambda thing: any(_aims_at(offer, thing) for offer in offers))
    if isinstance(found, Item):
        return game.act(Action("cast", item=item, other=found), walk=True)
    assert isinstance(found, Member | Character)
    return game.act(Action("cast", item=item, who=found.id), walk=not game.state.fight)


def _aims_at(offer: Offer, thing: object) -> bool:
    return offer.action.other == thing or offer.action.who == getattr(thing, "id", None)

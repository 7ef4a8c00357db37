"""Merchants, and the list of what anybody offers."""

from typing import TYPE_CHECKING

from dcformats import Character, Item
from dcworld.content.language import _
from dcworld.engine import inventory, members, services, talk, triggers
from dcworld.engine.actions import Action, Offer, Refused
from dcworld.engine.describe import about, money, name_of

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def offers(game: Game) -> list[Offer]:
    """The choices of the one who is being talked to."""
    if not (character := talk.partner(game)):
        return []
    if character.role != "merchant":
        return list(services.offers(game, character))
    wares = game.stats_of(character).backpack
    return [Offer(name_of(item), Action("buy", item), item.value, name_of(item)) for item in wares]


def sale_offers(game: Game) -> list[Offer]:
    """What the merchant who is being talked to would buy from the pack, and for how much."""
    merchant = talk.partner(game)
    if not merchant or merchant.role != "merchant":
        return []
    priced = ((item, sale_price(merchant, item)) for item in dict.fromkeys(game.state.pack))
    return [Offer(name_of(item), Action("sell", item), price, name_of(item)) for item, price in priced if price]


def sale_price(merchant: Character, item: Item) -> int:
    return item.value * merchant.buys_at // 100


def buy(game: Game, action: Action) -> None:
    item, merchant = inventory.named(action), talk.dealing_with(game, ("merchant",), _("Nobody here sells that."))
    if item not in game.stats_of(merchant).backpack:
        raise Refused(_("Nobody here sells that."))
    services.check_purse(game, item.value)
    if item.type != "vehicle":
        inventory.check_room(game, item)
    game.state.gold -= item.value
    game.tell("gain", about(_("You buy {thing} for {money}."), item, money=money(item.value)))
    if item.type == "vehicle":
        game.tell("info", _("It will be brought to you wherever you board it."))
    inventory.receive(game, item)
    triggers.fire_on(game, item, "take")


def sell(game: Game, action: Action) -> None:
    item, merchant = inventory.named(action), talk.dealing_with(game, ("merchant",), _("Nobody here buys things."))
    inventory.check_removable(game.state, item)
    if not (price := sale_price(merchant, item)):
        raise Refused(about(_("{name} does not want {thing}."), item, name=name_of(merchant)))
    inventory.exchange(game.state, item, None)
    members.add_gold(game.state, price)
    game.tell("gain", about(_("You sell {thing} for {money}."), item, money=money(price)))

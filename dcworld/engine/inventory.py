"""The pack, and what the members wear."""

from typing import TYPE_CHECKING

from dcformats import Item
from dcformats.saves import Member
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.engine import clock, gates, loot, members, placing, triggers
from dcworld.engine.actions import Action, Refused, required
from dcworld.engine.describe import about, name_of, word_for
from dcworld.engine.state import State, without

if TYPE_CHECKING:
    from dcworld.engine.game import Game

_MOST_WORN = 8


def weight_of(item: Item) -> int:
    """A vehicle in the pack is only its title, and the special weights are not pounds."""
    return 0 if item.type == "vehicle" or item.weight >= rules.NOT_WORTH_TAKING else item.weight


def load(state: State) -> tuple[int, int]:
    """The pounds that the party carries, and the most that it can."""
    carried = sum(map(weight_of, state.carried())) + state.gold // rules.SILVER_PER_POUND
    return carried, sum(map(members.carrying_limit, state.fighters))


def named(action: Action) -> Item:
    return required(action.item, _("Say which object you mean."))


def within_reach(game: Game, item: Item) -> Item:
    """An object on the map that the party can lay hands on."""
    scene = game.scene
    if not scene.has(item):
        raise Refused(about(_("{thing} is not here."), item))
    if game.state.at not in gates.reach(scene, item.at, across=False):
        raise Refused(about(_("{thing} is out of reach."), item))
    check_unguarded(game, item)
    return item


def check_unguarded(game: Game, item: Item) -> None:
    if barring := gates.blocker(game.scene, item.at):
        raise Refused(about(_("{name} stands over {thing}."), item, name=name_of(barring)))


def held(state: State, item: Item) -> Item:
    if item not in state.carried():
        raise Refused(about(_("You do not have {thing}."), item))
    return item


def wearer(state: State, item: Item) -> Member | None:
    return next((member for member in state.party if item in member.stats.worn), None)


def check_removable(state: State, item: Item) -> None:
    if held(state, item) not in state.pack and item.cursed:
        raise Refused(about(_("{thing} is cursed, and will not come off."), item))


def exchange(state: State, old: Item, new: Item | None) -> None:
    """Replace something that is carried or worn, where it is."""

    def swapped(items: tuple[Item, ...]) -> tuple[Item, ...]:
        index = items.index(old)
        return (*items[:index], *([new] if new else []), *items[index + 1 :])

    if old in state.pack:
        state.pack = swapped(state.pack)
    elif member := wearer(state, old):
        members.update(state, members.with_stats(member, worn=swapped(member.stats.worn)))


def check_movable(item: Item) -> None:
    if item.weight == rules.NOT_WORTH_TAKING:
        raise Refused(about(_("Why would you want to take {thing} with you?"), item))
    if item.weight == rules.FIXED:
        raise Refused(about(_("{thing} can't be moved."), item))


def check_room(game: Game, item: Item) -> None:
    """Refuse what nobody can lift, or what the party has no strength left for."""
    check_movable(item)
    if item.weight == rules.TOO_HEAVY:
        raise Refused(about(_("{thing} is much too heavy."), item))
    if not gates.can_lift(game.state, item):
        raise Refused(about(_("{thing} is too heavy for any of you."), item))
    carried, limit = load(game.state)
    if item.weight and item.type != "gold-sack" and carried + item.weight > limit and not game.certain:
        raise Refused(about(_("You cannot carry {thing} as well. Drop something first."), item))


def receive(game: Game, item: Item) -> None:
    """Into the pack or, for a sack of gold, into the purse."""
    if item.type == "gold-sack":
        loot.find_gold(game, item.value)
    else:
        game.state.pack += (members.stowed(item),)
    game.hear(item.name)


def get(game: Game, action: Action) -> None:
    item = within_reach(game, named(action))
    if item.type == "vehicle":
        raise Refused(about(_("You cannot carry {thing}, but you could board it."), item))
    check_room(game, item)
    placing.remove_object(game, item)
    game.tell("gain", about(_("You take {thing}."), item))
    receive(game, item)
    triggers.fire_on(game, item, "take")
    clock.tick(game, quiet=True)


def drop(game: Game, action: Action) -> None:
    state, item = game.state, named(action)
    check_removable(state, item)
    without_it = state.copy()
    exchange(without_it, item, None)
    if gates.has_footing(game.scene, state) and not gates.has_footing(game.scene, without_it):
        raise Refused(about(_("You need {thing} to get down from here."), item))
    exchange(state, item, None)
    placing.put_object(game, item, state.at)
    game.tell("info", about(_("You drop {thing}."), item))


def restriction(member: Member, item: Item) -> str | None:
    """Why somebody cannot wield or wear an object."""
    calling = rules.calling(member.type)
    if item.type not in members.WEARABLE:
        return about(_("{thing} cannot be worn or wielded."), item)
    if not member.alive or member.captive:
        return _("{name} is in no state to use it.").format(name=member.name)
    limits = {"weapon": calling.heaviest_weapon, "armor": calling.heaviest_armor, "shield": calling.heaviest_shield}
    limit = limits.get(item.type, rules.TOO_HEAVY)
    if limit is None or item.weight > limit or (item.type == "weapon" and item.weapon_kind not in calling.weapons):
        return about(_("No {calling} can use {thing}."), item, calling=word_for(member.type).lower())
    return None


def _displaced(member: Member, item: Item) -> list[Item]:
    """What has to come off to make room: the like of it, and whatever is in a hand that it needs."""
    alike = [other for other in member.stats.worn if other.type == item.type]
    if item.type == "ring":
        return alike[:-1]
    if item.type in ("weapon", "shield"):
        in_hand = (other for other in member.stats.worn if other.type in ("weapon", "shield") and other not in alike)
        return alike + [other for other in in_hand if other.hands + item.hands > 2]
    return alike


def put_on(game: Game, member: Member, item: Item) -> None:
    state = game.state
    if item in member.stats.worn and item not in state.pack:
        raise Refused(about(_("{name} is using {thing} already."), item, name=member.name))
    check_removable(state, item)
    if reason := restriction(member, item):
        raise Refused(reason)
    displaced = _displaced(member, item) or list(member.stats.worn[_MOST_WORN - 1 :])
    if cursed := next((other for other in displaced if other.cursed), None):
        raise Refused(about(_("{thing} is cursed, and will not come off."), cursed))
    exchange(state, item, None)
    wearing = member.stats.worn
    for other in displaced:
        wearing = without(wearing, other)
    state.pack += tuple(displaced)
    members.update(state, members.with_stats(member, worn=(*wearing, item)))
    message = _("{name} wields {thing}.") if item.type == "weapon" else _("{name} puts on {thing}.")
    game.tell("info", about(message, item, name=member.name))
    if item.cursed:
        game.tell("harm", _("It is cursed! It clings fast, and all armor is useless."))


def equip(game: Game, action: Action) -> None:
    state, item = game.state, named(action)
    if item.type == "ammo":
        state.pack = (held(state, item), *without(state.pack, item))
        game.tell("info", about(_("{thing} will be shot first."), item))
    else:
        put_on(game, members.chosen(state, action.by), item)


def unequip(game: Game, action: Action) -> None:
    state, item = game.state, named(action)
    asked = members.chosen(state, action.by)
    member = asked if item in asked.stats.worn else wearer(state, item)
    if member is None:
        raise Refused(about(_("Nobody is using {thing}."), item))
    if item.cursed:
        raise Refused(about(_("{thing} is cursed, and will not come off."), item))
    members.update(state, members.with_stats(member, worn=without(member.stats.worn, item)))
    state.pack += (item,)
    game.tell("info", about(_("{name} puts away {thing}."), item, name=member.name))

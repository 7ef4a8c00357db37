"""Using objects and giving them away, and the personal kind of magic."""

from copy import replace
from typing import TYPE_CHECKING

from dcformats import Item
from dcformats.saves import Boost, Member
from dcworld.content.language import _
from dcworld.engine import (
    clock,
    combat,
    dice,
    gates,
    inventory,
    locks,
    looking,
    members,
    quests,
    talk,
    triggers,
    vehicles,
)
from dcworld.engine.actions import Action, Refused
from dcworld.engine.conditions import holds
from dcworld.engine.describe import about, name_of, word_for

if TYPE_CHECKING:
    from dcworld.engine.game import Game

MIRROR_RADIUS, MIRROR_ODDS = 3, 3
_CHARGED = ("amulet", "ring", "gem")


def use(game: Game, action: Action) -> None:
    state, item = game.state, inventory.named(action)
    carried = item in state.carried()
    if state.fight and (not carried or item.type in ("chest", "vehicle")):
        raise Refused(_("Not in the middle of a fight. Attack, or flee."))
    if item.type == "chest":
        locks.open_chest(game, action)
    elif item.type == "vehicle":
        vehicles.board(game, action)
    else:
        if not carried:
            inventory.within_reach(game, item)
        triggered = triggers.fire_on(game, item, "use")
        try:
            _own_use(game, item, carried, action)
        except Refused:
            if not triggered:
                raise


def _own_use(game: Game, item: Item, carried: bool, action: Action) -> None:
    if item.type in ("book", "sign"):
        looking.look(game, action)
    elif item.type in ("thing", "gold-sack") or not (carried or gates.can_lift(game.state, item)):
        raise Refused(_("Nothing happens."))
    elif not carried:
        raise Refused(about(_("Pick up {thing} first."), item))
    elif item.type in ("food", "potion", *_CHARGED):
        _invoke(game, item, members.chosen(game.state, action.who or action.by))
    elif item.type in ("weapon", "armor", "shield", "ammo"):
        inventory.equip(game, action)
    elif item.type == "mirror":
        _mirror(game, action)
    elif item.type == "key":
        raise Refused(_("To turn a key, stand at the lock and unlock it."))
    elif item.type in ("torch", "lantern"):
        raise Refused(_("It lights dark places for as long as you carry it."))
    else:
        raise Refused(_("With both rope and hooks in the pack, you can walk up mountains."))


def _mirror(game: Game, action: Action) -> None:
    if game.state.fight:
        target = combat.target_of(game, action.who, action.by)
        game.tell("info", _("You flash the mirror in the eyes of {name}.").format(name=target.name))
        if dice.one_in(game.state, MIRROR_ODDS):
            combat.daze(game, target, "confused", 1)
        else:
            game.tell("info", _("{name} only blinks.").format(name=target.name))
    elif not locks.reveal(game, game.scene.around(game.state.at, MIRROR_RADIUS)):
        game.tell("info", _("The mirror shows the walls around you as they truly are. Nothing is hidden."))


def _invoke(game: Game, item: Item, member: Member) -> None:
    state = game.state
    if not member.alive:
        raise Refused(_("{name} is dead.").format(name=member.name))
    if item.type in _CHARGED:
        check_charged(item)
        if item.type != "gem" and not inventory.wearer(state, item):
            inventory.put_on(game, member, item)
        _spend_worn_charge(game, item)
        game.tell("info", about(_("{name} invokes {thing}."), item, name=member.name))
    elif item.type == "potion":
        inventory.exchange(state, item, None)
        game.tell("info", about(_("{name} drinks {thing}."), item, name=member.name))
    else:
        clock.use_one(state, item)
        state.food += 1
        game.tell("info", about(_("{name} eats some of {thing}."), item, name=member.name))
    _take_effect(game, members.chosen(state, member.id), item)


def check_charged(item: Item) -> None:
    if not item.charges:
        raise Refused(about(_("{thing} has no charges left."), item))


def _spend_worn_charge(game: Game, item: Item) -> None:
    """Of two alike, the one that is worn is spent, not the spare."""
    state = game.state
    pack, spent = state.pack, replace(item, charges=item.charges - 1)
    if inventory.wearer(state, item):
        state.pack = ()
        inventory.exchange(state, item, spent)
        state.pack = pack
    else:
        inventory.exchange(state, item, spent)


def _take_effect(game: Game, member: Member, item: Item) -> None:
    match item.effect:
        case "none":
            pass
        case "cure":
            members.cure(game, member)
        case "heal":
            members.heal(game, member, item.units)
        case "restore":
            members.heal(game, members.cure(game, member), members.score(member, "hit_points"))
        case "poison":
            members.poison(game, member)
            members.hurt(game, members.chosen(game.state, member.id), item.units, _("{name} loses {points} to poison."))
        case effect:
            name = effect.replace("-", "_")
            changed = members.raised(member, name, item.units) if item.permanent else _boosted(member, item)
            members.update(game.state, changed)
            message = _("{name}: {score} is now {points}.")
            if not item.permanent:
                message = _("{name}: {score} is {points} until the next sleep.")
            points = members.armor_class(changed) if effect == "armor-class" else members.score(changed, name)
            game.tell("gain", message.format(name=member.name, score=word_for(effect), points=points))


def _boosted(member: Member, item: Item) -> Member:
    """Temporary increases of one kind do not add up: the greatest counts."""
    old = sum(boost.points for boost in member.boosts if boost.effect == item.effect)
    points = max(old, item.units)
    others = (boost for boost in member.boosts if boost.effect != item.effect)
    boosts = sorted((*others, Boost(effect=item.effect, points=points)), key=lambda boost: boost.effect)
    return members.filled_up(replace(member, boosts=tuple(boosts)), points - old if item.effect == "hit-points" else 0)


def give(game: Game, action: Action) -> None:
    state, item = game.state, inventory.named(action)
    inventory.check_removable(state, item)
    if action.other:
        inventory.within_reach(game, action.other)
        if not triggers.fire_on(game, item, "use"):
            raise Refused(_("Nothing happens."))
        return
    if member := state.member(action.who):
        if not _offer(game, item, member.id):
            if item.type not in ("food", "potion", "gem", *members.WEARABLE):
                raise Refused(_("The party shares one pack."))
            use(game, Action("use", item, who=member.id, by=member.id))
        return
    character = talk.within_reach(game, action.who or state.talking)
    if character.role == "quester" and quests.deliver_item(game, character, item):
        return
    if not _offer(game, item, character.id):
        raise Refused(about(_("{name} does not want {thing}."), item, name=name_of(character)))


def _offer(game: Game, item: Item, receiver: str) -> bool:
    """Whether any give trigger answers. The object changes hands only if one of them accepts it."""
    waiting = [t for t in triggers.armed(game.state, item.triggers, "give") if t.receiver in ("", receiver)]
    accepting = [trigger for trigger in waiting if holds(game, trigger.only_if)]
    if accepting:
        inventory.exchange(game.state, item, None)
        game.tell("info", about(_("You hand over {thing}."), item))
        for trigger in accepting:
            triggers.run(game, trigger, receiver, accepted=True)
        return True
    return triggers.fire(game, waiting, "give", receiver)

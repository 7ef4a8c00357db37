"""What the faces ask in order to draw and to offer choices. Nothing here changes the game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from dcformats import Character, Door, Item
from dcformats.saves import Member
from dcworld.content.language import _
from dcworld.content.puzzles.tables import SPEAKERS
from dcworld.engine import clock, gates, inventory, locks, magic, members, services, talk, triggers, vehicles
from dcworld.engine.actions import Action, Offer, Square
from dcworld.engine.describe import MOUNTS, about, name_of, world_name
from dcworld.engine.journal import Note
from dcworld.engine.journal import notes as journal
from dcworld.engine.looking import sight_radius, visible

if TYPE_CHECKING:
    from dcworld.engine.game import Game

# fmt: off
__all__ = [
    "Exit", "Note", "conditions_of", "default_offer", "exits", "figures", "item_offers", "journal", "load", "near",
    "nearby_offers", "provisions", "shown_blocks", "sight_radius", "things_at", "visible",
]
# fmt: on


class Exit(NamedTuple):
    door: Door
    name: str
    """Of the world that it leads to."""
    locked: bool
    edge: bool
    """Whether walking off the edge takes it too."""


def shown_blocks(game: Game) -> bytes:
    return game.scene.shown_blocks


def figures(game: Game) -> dict[Square, Item | Character]:
    return game.scene.figures


def things_at(game: Game, square: Square) -> list[Item | Character]:
    return [*game.scene.characters_at(square), *game.scene.objects_at(square)]


def near(game: Game, radius: int = 8) -> list[Item | Character]:
    """What the party can see around it, nearest first."""
    scene, at = game.scene, game.state.at
    ranked = []
    for square in scene.inhabited_around(at, radius):
        if visible(game, square):
            dx, dy = scene.offset(at, square)
            ranked.append((abs(dx) + abs(dy), square))
    return [thing for _distance, square in sorted(ranked) for thing in things_at(game, square)]


def exits(game: Game) -> list[Exit]:
    scene = game.scene
    edge = None if scene.wraps else scene.world.edge_door
    doors = (door for door in scene.doors if not scene.is_marker(door))
    return [Exit(door, _leads_to(game, door), scene.is_locked(door), door.number == edge) for door in doors]


def _leads_to(game: Game, door: Door) -> str:
    worlds = game.adventure.worlds
    return world_name(worlds.summary(door.to[0])) if door.to[0] in worlds else _("nowhere")


def _leads_out(game: Game, door: Door) -> bool:
    worlds = game.adventure.worlds
    return not game.scene.outdoors and door.to[0] in worlds and worlds.summary(door.to[0]).type == "outdoors"


def provisions(game: Game) -> int:
    return clock.provisions(game.state)


def load(game: Game) -> tuple[int, int]:
    return inventory.load(game.state)


def conditions_of(game: Game, member: Member) -> list[str]:
    state = game.state
    if not member.alive:
        return [_("dead")]
    found = (
        (member.poisoned, _("poisoned")),
        (member.captive, _("rescued")),
        (members.curses(member), _("cursed")),
        (not member.captive and clock.is_drunk(state), _("drunk")),
        (not member.captive and clock.is_starving(state), _("starving")),
    )
    return [word for holds, word in found if holds]


def default_offer(game: Game) -> Offer | None:
    """What Enter does."""
    return next(_nearby(game), None)


def nearby_offers(game: Game) -> list[Offer]:
    """All that can be done without moving, the likeliest first."""
    return list(_nearby(game))


def _nearby(game: Game) -> Iterator[Offer]:
    state, scene = game.state, game.scene
    ahead = scene.beside(state.at, state.facing)
    people = talk.people_in_reach(game)
    facing = [
        one
        for one in people
        if one.role == "monster" or (ahead in (one.at, *scene.neighbours(one.at)) and one.id != state.bumped)
    ]
    yield from _on_square(game, state.at)
    if (door := scene.door_at(state.at)) and not scene.is_marker(door) and not scene.is_locked(door):
        label = _("leave for {place}") if _leads_out(game, door) else _("enter {place}")
        yield Offer(label.format(place=_leads_to(game, door)), Action("enter", number=door.number))
    unlocking = [lock for lock in locks.locks_near(game) if lock.item is None]
    yield from (Offer(_("unlock the door"), lock) for lock in unlocking[:1] if lock.at in (None, ahead))
    yield from map(_approach, facing)
    for square in sorted(gates.reach(scene, state.at)[1:], key=lambda square: square != ahead):
        yield from _on_square(game, square)
    yield from (_approach(one) for one in people if one not in facing)
    yield from (Offer(_("unlock the door"), lock) for lock in unlocking[:1] if lock.at not in (None, ahead))
    if state.vehicle and vehicles.shore(game):
        yield Offer(
            about(_("get off {thing}") if state.vehicle.vehicle in MOUNTS else _("leave {thing}"), state.vehicle),
            Action("disembark"),
        )
    if innkeeper := services.innkeeper_near(game):
        yield Offer(_("take a room"), Action("rest"), innkeeper.room)


def _approach(character: Character) -> Offer:
    if character.role == "monster":
        return Offer(_("attack {name}").format(name=name_of(character)), Action("attack", who=character.id))
    label = _("trade with {name}") if character.role == "merchant" else _("talk to {name}")
    return Offer(label.format(name=name_of(character)), Action("talk", who=character.id))


def _on_square(game: Game, square: Square) -> Iterator[Offer]:
    state, scene = game.state, game.scene
    in_hand = square in gates.reach(scene, state.at, across=False) and not gates.blocker(scene, square)
    for item in reversed(scene.objects_at(square)):
        loose = in_hand and gates.can_lift(state, item)
        if in_hand and item.type == "vehicle":
            yield _offer(_("mount {thing}") if item.vehicle in MOUNTS else _("board {thing}"), Action("board", item))
        elif in_hand and item.type == "chest":
            forced = item.lock and not gates.fitting_key(state.pack, item.lock)
            yield _offer(_("break open {thing}") if forced else _("open {thing}"),
                         Action("break" if forced else "open", item))  # fmt: skip
        elif in_hand and not loose and triggers.armed(state, item.triggers, "use"):
            yield _offer(_("talk to {thing}") if item.picture in SPEAKERS else _("use {thing}"), Action("use", item))
        elif item.type in ("sign", "book"):
            yield _offer(_("read {thing}"), Action("look", item))
        elif not loose:
            yield _offer(_("look at {thing}"), Action("look", item))
        if loose:
            yield _offer(_("get {thing}"), Action("get", item))


def _offer(label: str, action: Action) -> Offer:
    return Offer(about(label, inventory.named(action)), action)


def item_offers(game: Game, item: Item) -> list[Offer]:
    """What can be done with something that is carried or worn."""
    offers = [*_uses(game, item), Offer(_("Read") if item.text is not None else _("Look at it"), Action("look", item))]
    if game.state.fight:
        return offers
    for person in talk.people_in_reach(game):
        offers.append(Offer(_("Give to {name}").format(name=name_of(person)), Action("give", item, who=person.id)))
    return [*offers, Offer(_("Drop"), Action("drop", item))]


def _uses(game: Game, item: Item) -> Iterator[Offer]:
    state = game.state
    if item.type in ("food", "potion", "gem", "amulet", "ring"):
        verb = _("Eat") if item.type == "food" else _("Drink") if item.type == "potion" else _("Invoke")
        for member in state.fighters:
            yield Offer(_for_whom(game, verb, member), Action("use", item, who=member.id))
    elif item.type in ("scroll", "staff"):
        if magic.usable_now(game, item):
            yield Offer(_("Cast"), Action("cast", item))
    elif item.type in ("chest", "vehicle") and not state.fight:
        yield Offer(_("Open") if item.type == "chest" else _("Board"), Action("use", item))
        if item.lock:
            yield Offer(_("Break the lock"), Action("break", item))
    elif item.type == "ammo":
        yield Offer(_("Shoot these first"), Action("equip", item))
    elif item.type == "mirror" or triggers.armed(state, item.triggers, "use"):
        yield Offer(_("Use"), Action("use", item))
    for member in state.fighters if item.type in members.WEARABLE else ():
        if item in member.stats.worn:
            yield Offer(_for_whom(game, _("Put away"), member), Action("unequip", item, by=member.id))
        elif not inventory.restriction(member, item):
            verb = _("Wield") if item.type == "weapon" else _("Put on")
            yield Offer(_for_whom(game, verb, member), Action("equip", item, by=member.id))


def _for_whom(game: Game, verb: str, member: Member) -> str:
    return f"{verb}: {member.name}" if len(game.state.fighters) > 1 else verb

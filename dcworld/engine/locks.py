"""Hidden doors, locks and chests."""

from collections.abc import Iterable, Iterator
from copy import replace
from typing import TYPE_CHECKING

from dcformats import Door, Item
from dcworld.content import rules
from dcworld.content.blocks import FOUND, UNLOCKED
from dcworld.content.language import _
from dcworld.content.words import SILVER_PER_GOLD
from dcworld.engine import clock, dice, gates, inventory, loot, members, placing, triggers
from dcworld.engine.actions import Action, Refused, Square, required
from dcworld.engine.describe import about, the

if TYPE_CHECKING:
    from dcworld.engine.game import Game

TRAP_DODGE = 15
"""What d20 and the Dexterity modifier must reach to break a lock without springing its trap."""


def reveal(game: Game, squares: Iterable[Square]) -> bool:
    """Turn the hidden doors on these squares into locked ones."""
    hidden = sorted({square for square in squares if game.scene.block_at(square) in FOUND})
    for x, y in hidden:
        placing.set_block(game, (x, y), FOUND[game.scene.block_at((x, y))], game.state.world)
        game.tell("gain", _("You find a hidden door at {x},{y}. It is locked.").format(x=x, y=y))
    return bool(hidden)


def search(game: Game, action: Action) -> None:
    scene, at = game.scene, game.state.at
    found = reveal(game, scene.around(at, 1))
    waiting = [trigger for square in gates.reach(scene, at, across=False) for trigger in scene.triggers_at(square)]
    if not triggers.fire(game, waiting, "search") and not found:
        game.tell("info", _("You search, and find nothing."))
    clock.tick(game)


def locks_near(game: Game) -> Iterator[Action]:
    """An action for each lock within reach: the door underfoot, then those that a key in the pack fits."""
    state, scene = game.state, game.scene
    ahead = scene.beside(state.at, state.facing)
    found: list[tuple[bool, bool, Action]] = []
    for square in sorted(gates.reach(scene, state.at, across=False), key=lambda at: (at != state.at, at != ahead)):
        doors = [door for door in scene.doors if door.at == square and scene.is_locked(door)]
        locks = [(door.lock or -1, Action("unlock", number=door.number)) for door in doors]
        locks += [(0, Action("unlock", at=square))] if scene.block_at(square) in UNLOCKED else []
        locks += [(item.lock, Action("unlock", item=item)) for item in scene.objects_at(square) if item.lock]
        for code, action in locks:
            underfoot = square == state.at and action.number is not None
            found.append((not underfoot, gates.fitting_key(state.pack, code) is None, action))
    return (entry[2] for entry in sorted(found, key=lambda entry: entry[:2]))


def unlock(game: Game, action: Action) -> None:
    state, scene = game.state, game.scene
    if action.item is None and action.number is None:
        near = (lock for lock in locks_near(game) if action.at in (None, _square_of(game, lock)))
        action = required(next(near, None), _("There is nothing here to unlock."))
    if action.item:
        _unlock_chest(game, _chest(game, action))
    elif action.at:
        _turn_key(game, 0, _("the door"))
        placing.set_block(game, action.at, UNLOCKED[scene.block_at(action.at)], state.world)
    else:
        _unlock_door(game, required(scene.door(action.number), _("There is no door here.")))
    clock.tick(game, quiet=True)


def _square_of(game: Game, lock: Action) -> Square | None:
    door = game.scene.door(lock.number)
    return lock.item.at if lock.item else door.at if door else lock.at


def _unlock_door(game: Game, door: Door) -> None:
    scene = game.scene
    if game.state.at not in gates.reach(scene, door.at, across=False):
        raise Refused(_("There is no door here."))
    if not scene.is_locked(door):
        raise Refused(_("It is not locked."))
    if not door.lock:
        raise Refused(_("This door has no keyhole."))
    _turn_key(game, door.lock, _("the door"))
    placing.set_lock(game, door.number, False, game.state.world)


def _turn_key(game: Game, code: int, what: str) -> None:
    state = game.state
    key = required(gates.fitting_key(state.pack, code), _("You have no key that fits {thing}.").format(thing=what))
    game.tell("gain", about(_("You unlock {lock} with {thing}."), key, lock=what))
    if key.uses == 1:
        game.tell("info", about(_("{thing} is worn out."), key))
    if key.uses:
        inventory.exchange(state, key, replace(key, uses=key.uses - 1) if key.uses > 1 else None)


def _chest(game: Game, action: Action) -> Item:
    item = inventory.named(action)
    if item.type != "chest":
        raise Refused(about(_("{thing} does not open."), item))
    return item if item in game.state.pack else inventory.within_reach(game, item)


def _unlock_chest(game: Game, chest: Item) -> Item:
    if not chest.lock:
        raise Refused(_("It is not locked."))
    _turn_key(game, chest.lock, the(chest))
    unlocked = replace(chest, lock=0)
    if chest in game.state.pack:
        inventory.exchange(game.state, chest, unlocked)
        return unlocked
    placing.remove_object(game, chest)
    return placing.put_object(game, unlocked, chest.at)


def open_chest(game: Game, action: Action) -> None:
    chest = _chest(game, action)
    if chest.lock and not gates.fitting_key(game.state.pack, chest.lock):
        raise Refused(about(_("{thing} is locked, and no key of yours fits. You could break the lock."), chest))
    _empty(game, _unlock_chest(game, chest) if chest.lock else chest)


def break_chest(game: Game, action: Action) -> None:
    if action.item and action.item.type != "chest":
        raise Refused(_("Only the lock of a chest can be broken."))
    chest = _chest(game, action)
    if chest.lock:
        game.tell("info", _("You break the lock."))
        _risk_trap(game, chest)
    if game.state.fighters:
        _empty(game, chest)


def _risk_trap(game: Game, chest: Item) -> None:
    state = game.state
    if chest.trap == "none" or game.certain:
        return
    if dice.between(state, 1, 20) + rules.agility_modifier(members.score(state.leader, "dexterity")) >= TRAP_DODGE:
        game.tell("info", _("A trap clicks, but does not go off."))
    elif chest.trap == "poison":
        game.tell("harm", _("A needle springs out!"))
        members.poison(game, state.leader)
    else:
        game.tell("harm", _("A bomb goes off!"))
        for member in state.fighters:
            members.hurt(game, member, dice.roll(state, chest.damage), _("{name} loses {points}."))


def _empty(game: Game, chest: Item) -> None:
    state = game.state
    carried = chest in state.pack
    if carried:
        inventory.exchange(state, chest, None)
    else:
        placing.remove_object(game, chest)
    game.tell("info", about(_("You open {thing}."), chest))
    loot.find_gold(game, chest.value or _random_gold(game))
    loot.spill(game, chest.contents, state.at if carried else chest.at, _("Out falls: {things}."))
    triggers.fire_on(game, chest, "use")
    clock.tick(game, quiet=True)


def _random_gold(game: Game) -> int:
    if game.certain:
        return rules.SURE_CHEST
    health = game.state.leader.health
    return dice.between(game.state, (health + 1) // 2, 2 * health) * SILVER_PER_GOLD

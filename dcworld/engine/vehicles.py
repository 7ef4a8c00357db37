"""Boarding and leaving vehicles."""

from typing import TYPE_CHECKING

from dcformats import Item
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.engine import clock, gates, inventory, placing, travel, triggers
from dcworld.engine.actions import Action, Refused, Square, required
from dcworld.engine.describe import MOUNTS, about
from dcworld.engine.scene import STEPS
from dcworld.engine.state import without

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def board(game: Game, action: Action) -> None:
    state, scene = game.state, game.scene
    item = action.item
    if item is None or item.type != "vehicle":
        raise Refused(_("That is nothing to ride in."))
    if item.vehicle in rules.FLYING and not scene.outdoors:
        raise Refused(about(_("{thing} needs the open sky."), item))
    if item in state.pack:
        square = required(_launch_site(game, item), about(_("{thing} is of no use here."), item))
        state.pack = without(state.pack, item)
    else:
        square = inventory.within_reach(game, item).at
        if not (gates.can_be_on(scene, square, item.vehicle) or gates.can_be_on(scene, square, gates.walking(state))):
            raise Refused(about(_("{thing} is stuck fast."), item))
        placing.remove_object(game, item)
    travel.park(game)
    state.vehicle = item
    game.tell("info", about(_("You mount {thing}.") if item.vehicle in MOUNTS else _("You board {thing}."), item))
    triggers.fire_on(game, item, "use")
    if square != state.at:
        travel.move_to(game, square)
    clock.tick(game, quiet=True)


def _launch_site(game: Game, item: Item) -> Square | None:
    """Where a vehicle that was bought or given is brought out."""
    scene = game.scene
    squares = (game.state.at, *_beside(game)) if gates.takes_along(item.vehicle, "outdoors", scene.world.type) else ()
    return next((at for at in squares if gates.can_be_on(scene, at, item.vehicle)), None)


def _beside(game: Game) -> list[Square]:
    """The next squares that nobody bars, the one ahead first."""
    state, scene = game.state, game.scene
    squares = (scene.beside(state.at, direction) for direction in (state.facing, *STEPS))
    return [square for square in squares if square and not gates.blocker(scene, square)]


def shore(game: Game, word: str = "") -> Square | None:
    """Where the party would get off."""
    state, scene = game.state, game.scene
    squares = [state.at, *_beside(game)]
    if word:
        squares = [square for square in squares if square == scene.beside(state.at, travel.direction_of(word))]
    elif state.vehicle and state.vehicle.vehicle in rules.FLYING:
        squares = squares[:1]
    return next((square for square in squares if gates.can_be_on(scene, square, gates.walking(state))), None)


def disembark(game: Game, action: Action) -> None:
    state = game.state
    vehicle = required(state.vehicle, _("You are on foot already."))
    if vehicle.vehicle in rules.FLYING and not gates.can_be_on(game.scene, state.at, gates.walking(state)):
        raise Refused(_("You cannot land here."))
    square = required(shore(game, action.word), _("There is nowhere to stand."))
    travel.park(game)
    if square != state.at:
        travel.move_to(game, square)
    clock.tick(game, quiet=True)

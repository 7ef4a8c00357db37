"""Moving the party: by steps, through doors, and by magic."""

from typing import TYPE_CHECKING

from dcformats import DamagedWorld, Door, Effect
from dcformats.saves import Position
from dcformats.vocabulary import Direction
from dcworld.content.blocks import DISGUISES, UNLOCKED
from dcworld.content.language import _
from dcworld.engine import clock, dice, encounters, gates, placing, talk, triggers
from dcworld.engine.actions import Action, Refused, Square, required
from dcworld.engine.conditions import holds
from dcworld.engine.describe import MOUNTS, about, name_of, world_name
from dcworld.engine.scene import STEPS, Scene

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def direction_of(word: str) -> Direction:
    return required(next((way for way in STEPS if way == word), None), _("You can step north, south, east or west."))


def step(game: Game, action: Action) -> None:
    state, scene = game.state, game.scene
    state.facing = direction_of(action.word)
    square = scene.beside(state.at, state.facing)
    if square is None:
        door = scene.door(scene.world.edge_door)
        take_door(game, required(door, _("You cannot go any further that way.")))
        return
    met = gates.blocker(scene, square) or next(iter(scene.characters_at(square)), None)
    if met and met.role == "monster":
        triggers.engage(game, met)
    elif met and (gates.bars_way(met) or state.bumped != met.id):
        talk.greet(game, met)
    elif not game.certain and clock.is_drunk(state) and dice.one_in(state, 4):
        game.tell("harm", _("You stagger, and get nowhere."))
        clock.tick(game)
    else:
        step_onto(game, square)


def step_onto(game: Game, square: Square) -> None:
    """Move to the next square, leaving behind a vehicle that cannot follow."""
    state, scene = game.state, game.scene
    if barring := gates.blocker(scene, square):
        raise Refused(_("{name} bars the way.").format(name=name_of(barring)))
    if not gates.can_be_on(scene, square, gates.means_of(state)):
        if not gates.can_be_on(scene, square, gates.walking(state)):
            raise Refused(obstacle(scene, square))
        park(game)
    move_to(game, square)
    clock.tick(game)


def obstacle(scene: Scene, square: Square) -> str:
    """Why the party cannot go onto a square."""
    block = scene.block_at(square)
    if block in UNLOCKED:
        return _("The door is locked.")
    if vehicle := next((item for item in scene.objects_at(square) if item.type == "vehicle"), None):
        return about(_("You would have to board {thing}."), vehicle)
    if scene.ground_at(square) == "mountain":
        return _("The mountain is too steep without rope and hooks.")
    return _("You cannot go that way: {block}.").format(block=_(scene.tiles[DISGUISES.get(block, block)].name).lower())


def move_to(game: Game, square: Square) -> None:
    """Move to a square nearby, changing places with whoever stands there."""
    state, left = game.state, game.state.at
    _put(game, state.world, square)
    scene = game.scene
    if square != left and (met := scene.characters_at(square)) and gates.can_be_on(scene, left, "foot"):
        state.aside, state.bumped = Position(id=met[0].id, at=square), met[0].id
        placing.move_character(game, met[0].id, left)
    triggers.fire(game, scene.triggers_at(square), "step")


def _put(game: Game, number: int, square: Square) -> None:
    state = game.state
    if state.aside:
        placing.move_character(game, state.aside.id, state.aside.at)
    state.world, state.at, state.aside, state.bumped, state.talking = number, square, None, "", ""


def park(game: Game) -> None:
    """Leave the vehicle on the party's square."""
    state = game.state
    if vehicle := state.vehicle:
        placing.put_object(game, vehicle, state.at)
        state.vehicle = None
        game.tell(
            "info", about(_("You get off {thing}.") if vehicle.vehicle in MOUNTS else _("You leave {thing}."), vehicle)
        )


def enter(game: Game, action: Action) -> None:
    scene = game.scene
    door = scene.door_at(game.state.at) if action.number is None else scene.door(action.number)
    if door is None or door.at != game.state.at:
        raise Refused(_("There is no door here."))
    take_door(game, door)


def take_door(game: Game, door: Door) -> None:
    if game.scene.is_locked(door):
        raise Refused(_("The door is locked."))
    if not holds(game, door.only_if):
        game.hear(door.refusal)
        raise Refused(door.refusal or _("The way is closed to you for now."))
    send(game, *required(arrival(game, door), _("This way leads nowhere yet.")))
    clock.tick(game, quiet=True)


def arrival(game: Game, door: Door) -> tuple[int, Square] | None:
    """The world and square that a door leads to. Where that world lacks the door, it is 0,0."""
    number, far_number = door.to
    if number not in game.adventure.worlds:
        return None
    far = game.adventure.worlds.summary(number).door(far_number)
    return number, far.at if far else (0, 0)


def door_is_open(game: Game, door: Door) -> bool:
    """Whether the party could take it as things stand."""
    if game.scene.is_locked(door) or not holds(game, door.only_if) or not (goal := arrival(game, door)):
        return False
    try:
        _plan(game, *goal)
    except Refused:
        return False
    return True


def open_scene(game: Game, number: int) -> Scene:
    try:
        return game.scene_of(number)
    except DamagedWorld as error:
        raise Refused(_("That place cannot be reached: {reason}").format(reason=error)) from error


def _plan(game: Game, number: int, square: Square) -> tuple[Square, bool]:
    """Where the party would land, and whether its vehicle would come too."""
    state, scene = game.state, open_scene(game, number)
    if number != state.world and not gates.level_admits(scene.world, state.leader.stats.level):
        raise Refused(_("You'd better not. It looks dangerous below level {level}.").format(level=scene.world.level))
    if scene.world.contains(*square):
        kind = state.vehicle.vehicle if state.vehicle else None
        if kind and gates.can_be_on(scene, square, kind) and gates.takes_along(kind, game.world.type, scene.world.type):
            return square, True
        if _moored(scene, square):
            return square, False
    found = gates.landing(scene, square, gates.walking(state))
    if found is None and scene.world.type == "end-game":
        return (0, 0), False
    return required(found, _("There is nowhere to stand on the other side.")), False


def _moored(scene: Scene, square: Square) -> bool:
    return any(
        item.type == "vehicle" and gates.can_be_on(scene, square, item.vehicle) for item in scene.objects_at(square)
    )


def send(game: Game, number: int, square: Square) -> None:
    """Put the party on a square of any world, or as near to it as it can stand."""
    state = game.state
    square, riding = _plan(game, number, square)
    if not riding:
        park(game)
    elsewhere = number != state.world
    _put(game, number, square)
    stay_afloat(game)
    if elsewhere:
        _welcome(game)
    triggers.fire(game, game.scene.triggers_at(square), "step")
    _meet_fate(game, elsewhere)


def begin(game: Game, number: int, square: Square | None) -> None:
    """Place the party for the first time."""
    scene = game.scene_of(number)
    start = scene.door(0)
    square = square or (start.at if start else (0, 0))
    _put(game, number, (min(square[0], scene.width - 1), min(square[1], scene.height - 1)))
    stay_afloat(game)
    _welcome(game)
    triggers.fire(game, game.scene.triggers_at(game.state.at), "step")
    _meet_fate(game, True)


def stay_afloat(game: Game) -> None:
    """If the party is where it cannot be, it boards what lies there or goes to the nearest square where it can."""
    state, scene = game.state, game.scene
    if gates.has_footing(scene, state):
        return
    for item in scene.objects_at(state.at):
        if item.type == "vehicle" and gates.can_be_on(scene, state.at, item.vehicle):
            park(game)
            placing.remove_object(game, item)
            state.vehicle = item
            return
    if square := gates.landing(scene, state.at, gates.means_of(state)):
        _put(game, state.world, square)
    elif square := gates.landing(scene, state.at, gates.walking(state)):
        park(game)
        _put(game, state.world, square)


def _welcome(game: Game) -> None:
    state, world = game.state, game.world
    state.visited |= {world.number}
    game.hear(world.name)
    game.tell("arrive", _("Welcome to {place}.").format(place=world_name(world)))
    game.show(world.description)
    furnish(game, world.number)
    triggers.fire(game, game.scene.triggers, "enter")


def _meet_fate(game: Game, elsewhere: bool) -> None:
    if elsewhere and game.world.type == "end-game":
        triggers.queue(game, [Effect(do="win")])
    elif elsewhere and game.world.type == "arena":
        encounters.challenge(game)


def furnish(game: Game, number: int) -> None:
    """Give a world its puzzle, if this is its first chance of one."""
    scene = game.scene_of(number)
    world, changes = scene.world, scene.changes
    if changes.dealt or not (world.place or world.puzzle):
        return
    from dcworld.engine.puzzles.deal import deal

    game.change(number, dealt=True)
    if dealt := deal(game.adventure, world, game.state.seed, game.state.leader.stats.level):
        game.change(
            number,
            objects=(*changes.objects, *dealt.objects),
            characters=(*changes.characters, *dealt.characters),
            triggers=tuple(dealt.triggers),
            doors=tuple(dealt.doors),
        )

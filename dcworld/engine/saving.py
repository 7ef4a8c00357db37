"""From a game to its saved record and back, making allowance for what the author has changed since."""

from collections.abc import Iterator
from copy import replace

from dcformats import Adventure, Character, DamagedWorld, FormatError, Item, World
from dcformats.saves import ChangedBlock, ChangedRole, MinigameResult, Position, SavedGame, SavedWorld, Tally
from dcworld.content.language import _, from_source, keyword_key, to_source
from dcworld.content.rules import Means
from dcworld.engine import dice, effects, fights, gates, travel, turns
from dcworld.engine.actions import Square
from dcworld.engine.describe import name_of, world_name
from dcworld.engine.game import Game, Mode
from dcworld.engine.state import UNCHANGED, Changes, State

_SETS = ("recruited", "fired", "heard", "asked", "delivered")
_TABLES = ("flags", "results", "roles", "shown", "worlds")
_COUNTS = ("food", "hunger", "drunk")
_PLAIN = [name for name in SavedGame.FIELDS if name in State.__annotations__ and name not in (*_SETS, *_TABLES)]


def saved(game: Game) -> SavedGame:
    state = game.state
    if state.outcome == "dead":
        raise FormatError(_("A dead party cannot be saved."))
    values = {name: getattr(state, name) for name in _PLAIN}
    values |= {name: min(values[name], dice.WORD) for name in _COUNTS}
    values |= {name: sorted(getattr(state, name)) for name in _SETS}
    record = SavedGame(
        **values,
        place=world_name(game.world),
        won=state.outcome == "won",
        flags=tuple(Tally(name=name, value=value) for name, value in state.flags.items()),
        shown=tuple(Tally(name=id, value=int(shown)) for id, shown in state.shown.items()),
        results=tuple(MinigameResult(name=name, value=value) for name, value in state.results.items()),
        roles=tuple(ChangedRole(name=id, value=role) for id, role in state.roles.items()),
        worlds=tuple(_saved_world(game, n) for n in sorted({state.world, *state.visited, *state.worlds})),
    )
    return to_source(record)


def _saved_world(game: Game, number: int) -> SavedWorld:
    summary, changes = game.adventure.worlds.summary(number), game.state.worlds.get(number, UNCHANGED)
    return SavedWorld(
        **{name: getattr(summary, name) for name in ("id", "number", "name", "width", "height")},
        **{name: getattr(changes, name) for name in ("dealt", "objects", "characters", "triggers", "doors")},
        visited=number in game.state.visited,
        blocks=tuple(ChangedBlock(at=at, block=block) for at, block in changes.blocks.items()),
        locks=tuple(Tally(name=str(door), value=int(locked)) for door, locked in changes.locks.items()),
        gone=tuple(sorted(changes.gone)),
        positions=tuple(Position(id=id, at=at) for id, at in changes.positions.items()),
    )


def restored(adventure: Adventure, record: SavedGame, mode: Mode = "normal") -> Game:
    """The game as it was saved. Its `opening` says what had to be adjusted."""
    record = from_source(record)
    state = State()
    vars(state).update({name: getattr(record, name) for name in _PLAIN})
    vars(state).update({name: frozenset(getattr(record, name)) for name in _SETS})
    state.heard = frozenset(map(keyword_key, record.heard))
    state.outcome = "won" if record.won else ""
    state.flags = {flag.name: flag.value for flag in record.flags}
    state.shown = {entry.name: bool(entry.value) for entry in record.shown}
    state.results = {entry.name: entry.value for entry in record.results}
    state.roles = {entry.name: entry.value for entry in record.roles}
    game = Game(adventure, state, mode)
    numbers = _restore_worlds(game, record)
    _restore_party(game, numbers.get(record.world))
    effects.run(game)  # A question may have lost its answers to an edit.
    if game.certain and state.fight:
        fights.win(game, state.fight)
        turns.settle(game)
    game.opening, game.events = game.events, []
    return game


def _adjusted(game: Game, text: str) -> None:
    game.tell("info", _("The adventure has changed. {what}").format(what=text))


def _number_now(game: Game, old: SavedWorld, saved_ids: set[str]) -> int | None:
    """A world is known by its id. One with a new id, but the old number and size, was rebuilt under another name."""
    worlds = game.adventure.worlds
    if old.id in game.memo.world_numbers:
        return game.memo.world_numbers[old.id]
    if old.number in worlds and (new := worlds.summary(old.number)).id not in saved_ids:
        return old.number if (new.width, new.height) == (old.width, old.height) else None
    return None


def _restore_worlds(game: Game, record: SavedGame) -> dict[int, int]:
    """Put the worlds' changes in the state, and return the number that each old one has now."""
    state, saved_ids = game.state, {old.id for old in record.worlds}
    numbers, worlds = {}, {}
    for old in record.worlds:
        number = _number_now(game, old, saved_ids)
        try:
            world = None if number is None else game.adventure.worlds.peek(number)
        except DamagedWorld as error:
            raise FormatError(
                _("This game has been to a world that cannot be read. {why}").format(why=error)
            ) from error
        if world is None:
            name = old.name or _("World {number}").format(number=old.number)
            _adjusted(game, _("{place} is gone, with all that you left there.").format(place=name))
            continue
        numbers[old.number] = world.number
        if (changes := _fitted(game, old, world)) != UNCHANGED:
            worlds[world.number] = changes
    state.worlds = worlds
    state.visited = frozenset(numbers[old.number] for old in record.worlds if old.visited and old.number in numbers)
    return numbers


def _fitted(game: Game, old: SavedWorld, world: World) -> Changes:
    """A world's changes, without what no longer fits it."""
    place = world_name(world)
    if (old.width, old.height) != (world.width, world.height):
        _adjusted(
            game, _("{place} is now {width}x{height}.").format(place=place, width=world.width, height=world.height)
        )
    ids = {thing.id for things in (world.objects, world.characters) for thing in things}
    if lost := len(set(old.gone) - ids):
        text = _(
            "Objects or characters that you took or met are no longer part of {place}: {count}. You keep what you have."
        )
        _adjusted(game, text.format(place=place, count=lost))
    numbers = {door.number: door for door in world.doors}
    return Changes(
        blocks={changed.at: changed.block for changed in old.blocks if world.contains(*changed.at)},
        locks={int(lock.name): bool(lock.value) for lock in old.locks},
        gone=frozenset(old.gone) & ids,
        positions={entry.id: entry.at for entry in old.positions if world.contains(*entry.at)},
        objects=tuple(_inside(game, old.objects, world)),
        characters=tuple(_inside(game, old.characters, world)),
        triggers=tuple(trigger for trigger in old.triggers if world.contains(*trigger.at)),
        doors=tuple(
            replace(door, at=now.at, to=now.to, lock=now.lock)
            for door in old.doors
            if (now := numbers.get(door.number))
        ),
        dealt=old.dealt,
    )


def _inside[T: (Item, Character)](game: Game, things: tuple[T, ...], world: World) -> Iterator[T]:
    for thing in things:
        if world.contains(*thing.at):
            yield thing
            continue
        means: Means = thing.vehicle if isinstance(thing, Item) and thing.type == "vehicle" else "foot"
        x, y = gates.landing(game.scene_of(world.number), thing.at, means) or (0, 0)
        text = _("{thing} was off the map of {place}, and is now at {x},{y}.")
        _adjusted(game, text.format(thing=name_of(thing), place=world_name(world), x=x, y=y))
        yield replace(thing, at=(x, y))


def _restore_party(game: Game, number: int | None) -> None:
    state, worlds = game.state, game.adventure.worlds
    if number is None:
        if not worlds:
            raise FormatError("the adventure has no world to continue in")
        state.aside, state.fight = None, None
        _adjusted(game, _("The party is back at the start."))
        travel.begin(game, min(worlds), None)
        turns.settle(game)
        return
    state.world, world = number, worlds[number]
    was: Square = state.at
    state.at = min(was[0], world.width - 1), min(was[1], world.height - 1)
    if state.aside and not world.contains(*state.aside.at):
        state.aside = None
    travel.stay_afloat(game)
    if state.at != was:
        text = _("The party could not stay at {old}, and is now at {new}.")
        _adjusted(game, text.format(old=f"{was[0]},{was[1]}", new=f"{state.at[0]},{state.at[1]}"))
    if game.events:
        turns.settle(game)
    elif state.talking and not (game.scene.character(state.talking) or state.member(state.talking)):
        state.talking = ""

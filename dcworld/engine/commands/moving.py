"""Commands that move the party and open its way."""

import re
from collections.abc import Iterator

from dcformats import Character, Item
from dcformats.vocabulary import Direction
from dcworld.content.blocks import UNLOCKED
from dcworld.content.language import N_, _
from dcworld.engine import gates, paths, views
from dcworld.engine.actions import Action, Square
from dcworld.engine.commands import finding
from dcworld.engine.commands.bearings import STRAIGHT, direction_name, typed_direction
from dcworld.engine.commands.finding import Named, find, needed
from dcworld.engine.commands.names import CommandError, Mention, after_link
from dcworld.engine.commands.survey import Survey
from dcworld.engine.describe import name_of
from dcworld.engine.events import Event
from dcworld.engine.game import Game
from dcworld.engine.views import Exit

_MOST_STEPS = 999
_LOCK_RADIUS = 40


def go(game: Game, text: str) -> list[Event]:
    text = after_link(text, "to", "into", _("to"))
    exits = views.exits(game)
    if direction := typed_direction(text):
        marked = [_as_place(each) for each in exits if each.door.direction == direction]
        if marked:
            return _take(game, finding.nearest(game, marked))
        if not finding.matches(text, [Named(each, (each.name,)) for each in exits if len(text) > 2]):
            raise CommandError(_no_exit(direction))
    if text.lower() in ("", "out", _("out")):
        ways = [each for each in exits if each.edge] or exits
        if len(ways) != 1:
            raise CommandError(_('Go where? "look" lists the exits.'))
        return _take(game, ways[0])
    survey = Survey(game)
    places = [Named(each, (each.name, survey.label(each).name), str(each.door.number), each.door.at) for each in exits]
    if finding.matches(text, places):
        return _take(game, find(game, text, places))
    if Mention.read(text)[::2] == ("", ""):
        return goto(game, text)
    among: list[Named[Exit | Item | Character]] = [*places, *finding.standing(game), *finding.lying(game)]
    found = find(game, text, among)
    return _take(game, found) if isinstance(found, Exit) else _approach(game, found)


def _as_place(exit: Exit) -> Named[Exit]:
    return Named(exit, (exit.name,), at=exit.door.at)


def _no_exit(direction: str) -> str:
    text = _("No exit leads {direction}.").format(direction=direction_name(direction))
    if direction in STRAIGHT:
        text += " " + _('"step {direction}" moves one square.').format(direction=direction_name(direction))
    return text


def _take(game: Game, exit: Exit) -> list[Event]:
    if exit.edge and game.state.at != exit.door.at and not paths.route(game, [exit.door.at]):
        return _off_the_edge(game) or game.act(Action("enter", number=exit.door.number), walk=True)
    return game.act(Action("enter", number=exit.door.number), walk=True)


def _off_the_edge(game: Game) -> list[Event]:
    """The edge door's own square need not be one that can be reached."""
    right, bottom = game.world.width - 1, game.world.height - 1
    edges = {(x, y): way for y, way in ((0, "north"), (bottom, "south")) for x in range(right + 1)}
    edges |= {(x, y): way for x, way in ((0, "west"), (right, "east")) for y in range(bottom + 1)}
    events = []
    if game.state.at not in edges and (route := paths.route(game, edges)):
        events = game.act(Action("goto", at=route[-1]))
    if game.state.at in edges and is_free(game):
        events += game.act(Action("step", word=edges[game.state.at]))
    return events


def _approach(game: Game, thing: Item | Character) -> list[Event]:
    goals = gates.reach(game.scene, thing.at)
    events = _walk(game, goals)
    if game.state.at in goals and is_free(game):
        events.append(Event("info", _("You stand by {name}.").format(name=name_of(thing))))
    return events


def _walk(game: Game, goals: list[Square]) -> list[Event]:
    route = paths.route(game, goals)
    if route is None:
        raise CommandError(paths.why_not(game, goals))
    return game.act(Action("goto", at=route[-1])) if route else []


def is_free(game: Game) -> bool:
    """Whether nothing has come up that needs the player."""
    return not (game.pending or game.state.fight or game.state.outcome)


def goto(game: Game, text: str) -> list[Event]:
    if spaced := re.fullmatch(r"([0-9]+) ([0-9]+)", text):
        text = f"{spaced[1]},{spaced[2]}"
    mention = Mention.read(needed(text, _("Which square? For example: goto 4,2")))
    if mention.name or not mention.at:
        return go(game, text)
    return game.act(Action("goto", at=_inside(game, mention.at)))


def _inside(game: Game, square: Square) -> Square:
    world = game.world
    if not world.contains(*square):
        raise CommandError(_("The squares here run from 0,0 to {x},{y}.").format(x=world.width - 1, y=world.height - 1))
    return square


def step(game: Game, text: str) -> list[Event]:
    count = re.search(r"\b[0-9]{1,6}\b", text)
    direction = _straight(text.replace(count[0], "") if count else text)
    events: list[Event] = []
    for _step in range(min(_MOST_STEPS, int(count[0])) if count else 1):
        world, goal = game.state.world, game.scene.beside(game.state.at, direction)
        events += game.act(Action("step", word=direction))
        if (game.state.world, game.state.at) != (world, goal) or not is_free(game):
            break
    return events


def _straight(text: str) -> Direction:
    direction = typed_direction(text)
    if not direction or direction not in STRAIGHT:
        raise CommandError(_("Which way: north, east, south or west?"))
    return direction


def enter(game: Game, text: str) -> list[Event]:
    if text and finding.matches(text, _vehicles(game)):
        return board(game, text)
    return go(game, text) if text.lower() not in ("", "door", _("door")) else game.act(Action("enter"))


def search(game: Game, text: str) -> list[Event]:
    square = Mention.read(text).at
    if not square:
        things: list[Named[Item | Character]] = [*finding.lying(game), *finding.standing(game)]
        square = find(game, text, things).at if finding.matches(text, things) else game.state.at
    return game.act(Action("search", at=_inside(game, square)), walk=True)


def unlock(game: Game, text: str) -> list[Event]:
    if not text:
        return game.act(Action("unlock"))
    exits = views.exits(game)
    if direction := typed_direction(text):
        beside = game.scene.beside(game.state.at, direction) if direction in STRAIGHT else None
        marked = [each for each in exits if each.door.direction == direction]
        if beside and (here := [lock for lock in locks(game) if lock.at == beside and lock.value.number is None]):
            return game.act(here[0].value)
        if marked:
            door = finding.nearest(game, [_as_place(each) for each in marked if each.locked] or [_as_place(marked[0])])
            return game.act(Action("unlock", number=door.door.number), walk=True)
        raise CommandError(_("There is no lock that way."))
    return game.act(find(game, text, locks(game, Mention.read(text).at), N_('You see no lock on "{name}".')), walk=True)


def locks(game: Game, around: Square | None = None) -> list[Named[Action]]:
    """The way to unlock each locked door and chest, and each locked block within some distance."""
    door = ("door", _("door"), _("lock"))
    chests = [one for one in finding.lying(game) if one.value.type == "chest"]
    scene, places = game.scene, {each.door.number: (each.name,) for each in views.exits(game)}
    shut = [(each.number, each.at) for each in scene.doors if scene.is_locked(each)]
    return [
        *(Named(Action("unlock", number=n), (*places.get(n, ()), *door), str(n), at) for n, at in shut),
        *(Named(Action("unlock", at=at), (_("Locked door"), *door), at=at) for at in locked_blocks(game, around)),
        *(Named(Action("unlock", item=one.value), one.names, one.id, one.at) for one in chests),
    ]


def locked_blocks(game: Game, around: Square | None = None, radius: int = _LOCK_RADIUS) -> Iterator[Square]:
    x, y = around or game.state.at
    world, blocks = game.world, game.scene.blocks
    for row in range(max(0, y - radius), min(world.height, y + radius + 1)):
        start = row * world.width
        for block in UNLOCKED:
            at = start + max(0, x - radius) - 1
            while (at := blocks.find(block, at + 1, start + min(world.width, x + radius + 1))) >= 0:
                yield at - start, row


def _vehicles(game: Game) -> list[Named[Item]]:
    return [one for one in (*finding.lying(game), *finding.held(game.state.pack)) if one.value.type == "vehicle"]


def board(game: Game, text: str) -> list[Event]:
    vehicles = _vehicles(game)
    if not text and vehicles:
        return game.act(Action("board", item=finding.nearest(game, vehicles)), walk=True)
    vehicle = find(game, needed(text, _("Board what?")), vehicles, N_('You see no "{name}" to board.'))
    return game.act(Action("board", item=vehicle), walk=True)


def disembark(game: Game, text: str) -> list[Event]:
    return game.act(Action("disembark", word=_straight(text) if typed_direction(text) else ""))

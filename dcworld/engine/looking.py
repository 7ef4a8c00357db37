"""Looking and reading, and what darkness hides."""

from typing import TYPE_CHECKING

from dcformats import Character, Item
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.engine import combat, gates, lines, triggers
from dcworld.engine.actions import Action, Refused, Square, required
from dcworld.engine.describe import name_of, role_name, summary, world_name

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def sight_radius(game: Game) -> int | None:
    """How far the party sees in a dark world. None in any other."""
    if not game.world.dark:
        return None
    state = game.state
    return max(rules.GLOW_RADIUS if state.glow else 1, 1, *(rules.LIGHT.get(item.type, 1) for item in state.pack))


def visible(game: Game, square: Square) -> bool:
    radius, scene, at = sight_radius(game), game.scene, game.state.at
    if radius is None:
        return True
    distance = scene.distance(at, square)
    return distance <= 1 or (distance <= radius and scene.clear_line(at, square))


def look(game: Game, action: Action) -> None:
    if action.item:
        _at_object(game, action.item)
    elif action.who:
        _at_person(game, action.who)
    elif action.at:
        _at_square(game, action.at)
    else:
        game.tell("info", _("You are in {place}.").format(place=world_name(game.world)))
        game.show(game.world.description)


def _in_reach(game: Game, square: Square) -> bool:
    return game.state.at in gates.reach(game.scene, square)


def _check_visible(game: Game, square: Square) -> None:
    if not _in_reach(game, square) and not visible(game, square):
        raise Refused(_("It is too dark to see."))


def _at_object(game: Game, item: Item) -> None:
    state = game.state
    close = item in state.carried() or item == state.vehicle
    if not close and game.scene.has(item):
        _check_visible(game, item.at)
        close = _in_reach(game, item.at)
    qualities = summary(item)
    game.tell("info", f"{name_of(item)}: {qualities}." if qualities else f"{name_of(item)}.")
    game.hear(item.name)
    game.show(item.description)
    if close:
        game.show("\n".join(line.say for line in lines.available(game, item)))
        triggers.fire_on(game, item, "look")
    elif item.text is not None:
        game.tell("info", _("It is too far away to read."))


def _at_person(game: Game, id: str) -> None:
    if member := game.state.member(id) or combat.foe(game, id):
        message = _("{name}: level {level}, {health} of {most} hit points.")
        stats = member.stats
        game.tell(
            "info", message.format(name=member.name, level=stats.level, health=member.health, most=stats.hit_points)
        )
        if member.character:
            game.show(member.character.description)
            triggers.fire_on(game, member.character, "look")
        return
    _at_character(game, required(game.scene.character(id), _("They are not here.")))


def _at_character(game: Game, character: Character) -> None:
    _check_visible(game, character.at)
    game.tell("info", f"{name_of(character)}: {role_name(character.role)}.")
    game.hear(character.name)
    game.show(character.description)
    if _in_reach(game, character.at):
        triggers.fire_on(game, character, "look")


def _at_square(game: Game, square: Square) -> None:
    scene = game.scene
    if not scene.world.contains(*square):
        raise Refused(_("That is off the map."))
    _check_visible(game, square)
    game.tell("info", _(scene.tiles[scene.shown_blocks[square[1] * scene.width + square[0]]].name) + ".")
    for character in scene.characters_at(square):
        _at_character(game, character)
    for item in scene.objects_at(square):
        _at_object(game, item)

"""An action as the text console reads it."""

from dcformats import Character, Door, Item
from dcformats.saves import Member
from dcworld.content.words import SILVER_PER_GOLD
from dcworld.engine import views
from dcworld.engine.actions import Action
from dcworld.engine.commands import finding, moving, names
from dcworld.engine.describe import name_of
from dcworld.engine.game import Game


def spelled(game: Game, action: Action) -> str:
    scene, verb = game.scene, action.verb
    thing = _name(game, action.item) if action.item else ""
    who = scene.character(action.who) or game.state.member(action.who)
    person = _name(game, who) if who else ""
    match verb:
        case "enter":
            door = scene.door(action.number)
            return "enter" if door is None or scene.door_at(door.at) == door else f"go {_exit(game, door)}"
        case "unlock" if not action.item:
            door = scene.door(action.number)
            x, y = action.at or (door.at if door else game.state.at)
            shared = door and sum(lock.at == door.at for lock in moving.locks(game, door.at)) > 1
            return f"unlock door at {x},{y}" + (f" [{action.number}]" if shared else "")
        case "look" if action.item and action.item.type in ("book", "sign"):
            return f"read {thing}"
        case "give":
            return f"give {thing} to {person}"
        case "cast" if action.other or person:
            return f"cast {thing} on {_name(game, action.other) if action.other else person}"
        case "pay":
            gold, silver = divmod(action.number or 0, SILVER_PER_GOLD)
            return f"pay {gold}.{silver}" if silver else f"pay {gold}"
        case "service":
            return f"buy {action.word}"
        case "hunt" if (action.number or 1) > 1:
            return f"hunt {action.number}"
    return f"{verb} {thing or person or action.word}".strip()


def _exit(game: Game, door: Door) -> str:
    name = next((exit.name for exit in views.exits(game) if exit.door == door), "")
    return names.spelled(name, str(door.number))


def _name(game: Game, thing: Item | Character | Member) -> str:
    """Its plain name if nothing else here answers to that, and otherwise its id too."""
    name = thing.name if isinstance(thing, Member) else name_of(thing)
    partner = game.scene.character(game.state.talking)
    wares = game.stats_of(partner).backpack if partner and partner.role == "merchant" else ()
    among: list[finding.Named[object]] = [*finding.held((*game.state.carried(), *wares)), *finding.lying(game)]
    among += [*finding.standing(game), *finding.party(game)]
    if names.is_plain(name) and all(one.id == thing.id for one in finding.matches(name, among)):
        return name
    return names.spelled(name, thing.id)

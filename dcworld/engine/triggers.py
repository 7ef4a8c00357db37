"""Setting triggers off. They wait on the agenda, and `effects` runs them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from dcformats import Character, Effect, Item, Trigger
from dcformats.saves import Task
from dcformats.story import When
from dcworld.engine.conditions import holds
from dcworld.engine.state import State

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def armed(state: State, triggers: Iterable[Trigger], when: When) -> list[Trigger]:
    """Those that wait for this event and are not spent."""
    return [trigger for trigger in triggers if trigger.when == when and trigger.id not in state.fired]


def fire(game: Game, triggers: Iterable[Trigger], when: When, owner: str = "") -> bool:
    """Queue the triggers that wait for this event. True if any of them has something to do as things stand."""
    waiting = armed(game.state, triggers, when)
    game.raised += [Task(owner=owner, trigger=trigger) for trigger in waiting]
    return any(would_act(game, trigger) for trigger in waiting)


def would_act(game: Game, trigger: Trigger) -> bool:
    return bool(trigger.then if holds(game, trigger.only_if) else trigger.otherwise)


def fire_on(game: Game, thing: Item | Character, when: When) -> bool:
    return fire(game, thing.triggers, when, thing.id)


def queue(game: Game, effects: Iterable[Effect], owner: str = "") -> None:
    game.raised += [Task(owner=owner, effect=effect) for effect in effects]


def engage(game: Game, character: Character) -> None:
    """Queue a fight, after the fight triggers of all who will take part."""
    for foe in band_of(game, character):
        fire_on(game, foe, "fight")
    game.raised.append(Task(owner=character.id, engaged=character.role))


def band_of(game: Game, character: Character) -> list[Character]:
    """The character, then the others who fight beside them."""
    everyone = game.scene.characters() if character.band else []
    return [character, *(other for other in everyone if other.band == character.band and other.id != character.id)]


def run(game: Game, trigger: Trigger, owner: str, accepted: bool) -> None:
    """Queue what follows from a trigger that has been judged."""
    if accepted and trigger.once:
        game.state.fired |= {trigger.id}
    queue(game, trigger.then if accepted else trigger.otherwise, owner)

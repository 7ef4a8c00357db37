"""What the console prints after a command: its events, and then whatever the player now needs to know."""

from collections.abc import Iterator

from dcworld.content.language import _
from dcworld.engine import talk
from dcworld.engine.commands import reports
from dcworld.engine.events import Event, Question
from dcworld.engine.game import Game


def narration(game: Game, events: list[Event], before: Game | None) -> Iterator[str]:
    """`before` is the game as it was, or None for one that has just begun or been loaded."""
    for event in events:
        yield _("{name} says, “{words}”").format(name=event.who, words=event.text) if _is_said(event) else event.text
        if event.kind == "view":
            yield from (drawn.text for drawn in reports.drawing(game, "", lit=True))
    if game.state.outcome == "dead":
        yield _('Type "load" to go back to your last save, "restart" to begin again, or "quit".')
    elif isinstance(game.pending, Question):
        yield game.pending.text
        yield from (f"{number:>3}. {option}" for number, option in enumerate(game.pending.options, 1))
    elif not game.pending and not game.state.outcome:
        yield from _situation(game, events, before)


def _unasked(game: Game) -> Iterator[str]:
    return (topic.word for topic in talk.topics(game) if not topic.asked)


def _is_said(event: Event) -> bool:
    return event.kind == "speech" and bool(event.who)


def _situation(game: Game, events: list[Event], before: Game | None) -> Iterator[str]:
    state, kinds = game.state, {event.kind for event in events}
    if state.fight:
        if not before or state.fight != before.state.fight:
            yield from reports.battle(game)
        if not before or not before.state.fight:
            yield _("You can attack, cast, use, equip or flee.")
    elif state.talking:
        if not before or before.state.talking != state.talking:
            yield from reports.offers(game)
        if not before or {*_unasked(game)} - {*_unasked(before)} or before.state.talking != state.talking:
            yield from reports.topics(game)
    elif not before or before.state.world != state.world or (before.pending and "arrive" in kinds):
        yield from reports.surroundings(game)
    elif before.state.at != state.at and not events:
        yield from reports.surroundings(game, 2)
    elif not events and before.state != state:
        yield _("Done.")

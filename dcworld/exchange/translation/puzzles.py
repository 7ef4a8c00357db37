"""A puzzle's steps refer to each other by name, and a translation must leave them agreeing."""

from collections.abc import Iterator

from dcformats import Puzzle, Step
from dcformats.records import changed
from dcworld.content.language import spelling_key
from dcworld.content.puzzles.rules import faults
from dcworld.content.puzzles.tables import THINGS
from dcworld.exchange.translation.texts import Change, reworded

_NAMES = ("item", "levers", "order", "answers")


def in_one_spelling(puzzle: Puzzle) -> Puzzle:
    """The puzzle with each item and lever spelled as it is first, so that it is one text to translate."""
    first: dict[str, str] = {}

    def spelled(name: str) -> str:
        return first.setdefault(spelling_key(name), name)

    def respelled(step: Step) -> Step:
        levers, order = tuple(map(spelled, step.levers)), tuple(map(spelled, step.order))
        return changed(step, {"item": spelled(step.item), "levers": levers, "order": order})

    return changed(puzzle, {"steps": tuple(map(respelled, puzzle.steps))})


def own_things(puzzle: Puzzle) -> Iterator[Step]:
    """The steps at things whose names the player's catalog does not have."""
    return (step for step in puzzle.steps if step.thing.strip() and spelling_key(step.thing) not in THINGS)


def translated_puzzle(puzzle: Puzzle, change: Change) -> Puzzle:
    """Where two of its names have become one, it keeps them all as written, and so stays playable."""
    done = reworded(in_one_spelling(puzzle), change)
    if not faults(done):
        return done
    pairs = zip(done.steps, puzzle.steps, strict=True)
    steps = tuple(changed(new, {name: getattr(old, name) for name in _NAMES}) for new, old in pairs)
    return changed(done, {"steps": steps})

"""A mini adventure's notice board, which gives out one task at a time and the final reward."""

from copy import replace
from random import Random
from typing import NamedTuple

from dcformats import Condition, Effect, Item, Option, Puzzle, Trigger
from dcworld.content.presets import preset
from dcworld.content.puzzles.rewards import reward_effects
from dcworld.content.puzzles.rules import solved_flag
from dcworld.exchange.mini_adventures.files import Plan

_IN_HAND = "task"
"""The counter that holds the number of the task in hand, or 0."""


class Posting(NamedTuple):
    puzzle: Puzzle
    place: str
    direction: str | None
    """From the village. The cellar has none."""

    @property
    def errand(self) -> str:
        return f"{self.place}, then back to the board"

    @property
    def directions(self) -> str:
        if self.direction is None:
            return f"The {self.place} is down the ladder in the inn."
        return f"A short road runs {self.direction} from the village to the {self.place}."


def taken(puzzle: Puzzle) -> tuple[Condition, ...]:
    return (Condition(flag=f"taken:{puzzle.id}"),)


def welcome(plan: Plan) -> Trigger:
    effects = [Effect(do="say", text="The notice board on the green has work for you.")]
    if plan.min_level > 1:
        warning = f"Warning: this adventure is meant for level {plan.min_level} and up. You may still try it."
        effects.append(Effect(do="say", text=warning, only_if=_below(plan.min_level)))
    return Trigger(name="Welcome", when="enter", then=tuple(effects))


def board(plan: Plan, postings: list[Posting], text: int, random: Random) -> Item:
    all_solved = tuple(_solved(posting.puzzle) for posting in postings)
    prize = reward_effects(plan.text, plan.gold, plan.xp, plan.magic, plan.min_level, "board", random)
    offers = [_offer(number, posting) for number, posting in enumerate(postings, 1)]
    question = "Which task do you take?"
    effects = [effect for number, posting in enumerate(postings, 1) for effect in _report(number, posting)]
    effects += [replace(effect, only_if=all_solved) for effect in (*prize, Effect(do="win"))]
    effects.append(Effect(do="say", text=plan.story, only_if=_in_hand(0)))
    effects.append(Effect(do="ask", text=question, options=(*offers, Option(text="None for now")), only_if=_in_hand(0)))
    tasks = Trigger(name="Tasks", when="look", once=False, then=tuple(effects))
    return replace(preset("Notice board"), text=text, triggers=(tasks,))


def _offer(number: int, posting: Posting) -> Option:
    puzzle = posting.puzzle
    level = f", level {puzzle.min_level}" if puzzle.min_level > 1 else ""
    return Option(
        text=f"{puzzle.title} ({posting.place}{level})",
        only_if=(_solved(puzzle, negate=True),),
        then=(
            Effect(do="set", flag=_IN_HAND, change=number),
            Effect(do="set", flag=taken(puzzle)[0].flag),
            Effect(do="say", text=posting.directions),
            Effect(do="journal", topic=posting.errand, text=posting.directions),
        ),
    )


def _report(number: int, posting: Posting) -> list[Effect]:
    """What the board does for a party that comes back with this task in hand."""
    puzzle = posting.puzzle
    done, undone = (*_in_hand(number), _solved(puzzle)), (*_in_hand(number), _solved(puzzle, negate=True))
    return [
        Effect(do="say", text=f"One task at a time: yours is {puzzle.title}. {posting.directions}", only_if=undone),
        Effect(do="say", text=f"You strike {puzzle.title} off the board.", only_if=done),
        Effect(do="journal", topic=posting.errand, done=True, only_if=done),
        Effect(do="set", flag=_IN_HAND, change=0, only_if=done),
    ]


def _in_hand(number: int) -> tuple[Condition, ...]:
    return (Condition(test="counter", flag=_IN_HAND, compare="exactly", amount=number),)


def _solved(puzzle: Puzzle, *, negate: bool = False) -> Condition:
    return Condition(flag=solved_flag(puzzle.id), negate=negate)


def _below(level: int) -> tuple[Condition, ...]:
    return (Condition(test="level", amount=level, negate=True),)

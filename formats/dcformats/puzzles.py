"""Puzzles as an adventure stores them: a few steps to be done in order, and a reward."""

from typing import Literal

from dcformats.kinds import Choice, Flag, Many, Number, Prose, Records, Text
from dcformats.records import Record, declare, identity
from dcformats.vocabulary import Place

# fmt: off
type StepType = Literal["find", "read", "use", "give", "riddle", "levers", "fight"]
type PuzzleMonster = Literal[
    "rat", "goblin", "wolf", "spider", "bandit", "scorpion", "hag", "skeleton", "orc", "dwarf", "bear", "werewolf",
    "troll", "ogre", "giant",
]
_LEVERS = Many(Text(30, shown=True), 5)


class PuzzleThing(Record):
    """The puzzle's own words for one of the things that its steps happen at."""

    name: str = declare(Text(40), "", "Thing", "The name that steps use.")
    text: str = declare(Prose(200, shown=True), "", "Looks", "What the player sees.")


class Step(Record):
    """One step of a puzzle."""

    VARIANT = "type"

    type: StepType = declare(Choice(StepType), "find", "Type", "What the player does.")
    item: str = declare(Text(40, shown=True), "", "Item", "What is found, used or given.", only=("find", "use", "give"))
    guard: PuzzleMonster | None = declare(Choice(PuzzleMonster, optional=True), None, "Guard",
                                          "A monster that sits on the item.", only=("find",))
    thing: str = declare(Text(40), "", "At", "The thing that it happens at.",
                         only=("read", "use", "give", "riddle", "levers"), key="at")
    question: str = declare(Prose(300, shown=True), "", "Question", "The riddle.", only=("riddle",))
    answers: tuple[str, ...] = declare(Many(Text(60, shown=True), 5), (), "Answers", "Two to five.", only=("riddle",))
    correct: int = declare(Number(1, 5), 1, "Correct", "Which answer is right, from 1.", only=("riddle",))
    levers: tuple[str, ...] = declare(_LEVERS, (), "Levers", "Two to five names.", only=("levers",))
    order: tuple[str, ...] = declare(_LEVERS, (), "Order", "Each lever once, as it must be pulled.", only=("levers",))
    wrong: str = declare(Prose(300, shown=True), "", "On a mistake", "What the player reads after a wrong try.",
                         only=("riddle", "levers"))
    monster: PuzzleMonster = declare(Choice(PuzzleMonster), "rat", "Monster", "The guardian.", only=("fight",))
    name: str = declare(Text(40, shown=True), "", "Name", "The guardian's own name.", only=("fight",))
    text: str = declare(Prose(65535, shown=True), "", "Text", "What the player reads when the step is done.")


class Puzzle(Record):
    """A puzzle, placed in a world by its id or dealt from the pool."""

    id: str = identity()
    title: str = declare(Text(60, shown=True), "", "Title", "Its name in the journal.")
    pooled: bool = declare(Flag(), True, "In the pool", "Yes: it may be dealt to any place that it fits.")
    places: tuple[Place, ...] = declare(Many(Choice(Place), 5), ("dungeon", "mine", "cave", "keep"), "Places",
                                        "Where it can appear.")
    min_level: int = declare(Number(1, 20), 1, "Lowest level", "It is dealt to no player below this level.")
    intro: str = declare(Prose(400, shown=True), "", "Introduction", "What the player reads on first walking in.")
    things: tuple[PuzzleThing, ...] = declare(Records(PuzzleThing, 256), (), "Things", "Your own words for its things.")
    steps: tuple[Step, ...] = declare(Records(Step, 8), (), "Steps", "Two to eight, done in order.")
    reward_gold: int = declare(Number(0, 500), 0, "Gold", "Gold pieces for solving it.")
    reward_xp: int = declare(Number(0, 300), 40, "Experience", "Experience for solving it.")
    reward_magic: bool = declare(Flag(), False, "Magic prize", "Yes: also a better weapon, a magic item or potions.")
    reward_text: str = declare(Prose(400, shown=True), "", "On solving", "What the player reads when it is solved.")
# fmt: on

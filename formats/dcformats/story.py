"""Triggers: when something happens, if the conditions hold, then these effects follow."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from dcformats.kinds import BlockNumber, Choice, Flag, Ident, Maybe, Money, Number, Point, Prose, Records, Text, Tree
from dcformats.limits import MAX_NAME
from dcformats.records import Record, declare, identity
from dcformats.vocabulary import Role

if TYPE_CHECKING:
    from dcformats.objects import Item

# fmt: off
type When = Literal[
    "step", "search", "enter", "look", "take", "use", "give", "talk", "fight", "keyword", "join", "quest", "defeat",
]
type Test = Literal["flag", "counter", "item", "companion", "level", "gold", "minigame", "near"]
type Comparison = Literal["at-least", "exactly", "at-most"]
type Result = Literal["won", "passed", "skipped", "failed", "disabled"]
type Action = Literal[
    "say", "ask", "set", "add", "give-item", "take-item", "give-gold", "take-gold", "give-experience",
    "take-experience", "hurt", "heal", "change-block", "lock", "unlock", "move", "appear", "leave", "change-class",
    "fight", "journal", "minigame", "win",
]

WORLD_EVENTS: tuple[When, ...] = ("step", "search", "enter")
OBJECT_EVENTS: tuple[When, ...] = ("look", "take", "use", "give")
CHARACTER_EVENTS: tuple[When, ...] = ("talk", "look", "fight", "keyword", "join", "quest", "defeat")
_FLAG = Text(80, refers="flag")
_GAME = Text(MAX_NAME, refers="minigame")


class Condition(Record):
    """One thing that must be so."""

    VARIANT = "test"

    test: Test = declare(Choice(Test), "flag", "If", "What is tested.")
    flag: str = declare(_FLAG, "", "Flag", "It holds once a trigger has set this flag.", only=("flag", "counter"),
                        wording={"counter": ("Counter", "A number that triggers set and add to. It starts at 0.")})
    compare: Comparison = declare(Choice(Comparison), "at-least", "Is", "How the counter is compared.",
                                  only=("counter",))
    amount: int = declare(Number(-9999, 9999), 1, "Amount", "What the counter is compared with.",
                          only=("counter", "level"), wording={"level": ("Level", "The leader's level, at least.")})
    money: int = declare(Money(), 0, "Gold", "The party has at least this much.", only=("gold",), key="amount")
    item: str = declare(Ident("object"), "", "Object", "The party carries or wears this.", only=("item", "near"),
                        wording={"near": ("Object", "It lies on the party's square or the next one.")})
    character: str = declare(Ident("character"), "", "Companion", "This character is in the party.",
                             only=("companion",))
    game: str = declare(_GAME, "", "Minigame", "The game whose last result is tested.", only=("minigame",))
    result: Result = declare(Choice(Result), "won", "Result", "How it last ended.", only=("minigame",))
    negate: bool = declare(Flag(), False, "Not", "Yes turns the test around.", key="not")


def conditions(help: str) -> Any:
    """Declare a list of conditions, all of which must hold."""
    return declare(Records(Condition, 16), (), "Only if", help, key="if")


class Option(Record):
    """One answer to a question."""

    text: str = declare(Text(120, shown=True), "", "Answer", "What the player can choose.")
    only_if: tuple[Condition, ...] = conditions("The answer is offered only when all of these hold.")
    then: tuple[Effect, ...] = declare(Records("Effect", 64), (), "Then", "What follows from this answer.")


class Effect(Record):
    """One thing that happens."""

    VARIANT = "do"

    do: Action = declare(Choice(Action), "say", "Do", "What happens.")
    text: str = declare(Prose(65535, shown=True), "", "Text", "What the player reads.",
                        only=("say", "ask", "journal"),
                        wording={"ask": ("Question", "What the player is asked."),
                                 "journal": ("Entry", "What is written in the player's journal.")})
    topic: str = declare(Text(60, shown=True), "", "Task", "Entries of one task stand together. Left empty, a clue.",
                         only=("journal",))
    done: bool = declare(Flag(), False, "Done", "Yes ticks the task off.", only=("journal",))
    options: tuple[Option, ...] = declare(Records(Option, 9), (), "Answers", "The player picks one of these.",
                                          only=("ask",))
    flag: str = declare(_FLAG, "", "Flag", "Any name. Conditions anywhere can test it.", only=("set", "add"),
                        wording={"add": ("Counter", "Any name. It starts at 0, and conditions can test it.")})
    change: int = declare(Number(-9999, 9999), 1, "To", "1 sets a flag and 0 clears it. A counter takes any number.",
                          only=("set", "add"), key="amount",
                          wording={"add": ("Add", "How much is added. Below 0, it is taken away.")})
    amount: int = declare(Number(0, 1_000_000), 1, "Points", "Experience, for each member of the party.",
                          only=("give-experience", "take-experience", "hurt", "heal"),
                          wording={"hurt": ("Hit points", "What the leader loses. It never takes the last one."),
                                   "heal": ("Hit points", "What each living member of the party regains.")})
    money: int = declare(Money(), 10, "Gold", "How much.", only=("give-gold", "take-gold"), key="amount")
    gift: Item | None = declare(Maybe("Item"), None, "Object", "What the party is given.", only=("give-item",),
                                key="item")
    item: str = declare(Ident("object"), "", "Object", "What is taken from the party.", only=("take-item",))
    world: str = declare(Ident("world"), "", "World", "Where. Left empty, the world that the party is in.",
                         only=("change-block", "lock", "unlock", "move"))
    at: tuple[int, int] = declare(Point(), (0, 0), "Square", "Which square.", only=("change-block", "move"))
    block: int = declare(BlockNumber(), 0, "Block", "What the square becomes.", only=("change-block",))
    door: int = declare(Number(0, 255, refers="door"), 0, "Door", "Which door of that world.", only=("lock", "unlock"))
    character: str = declare(Ident("character"), "", "Character", "Who. Left empty, the one that the trigger is on.",
                             only=("appear", "leave", "change-class", "fight"))
    role: Role = declare(Choice(Role), "civilian", "Class", "How they behave from now on.", only=("change-class",),
                         key="class")
    game: str = declare(_GAME, "", "Minigame", "The effects after this one run when it ends, however it ends.",
                        only=("minigame",))
    params: str = declare(Tree(), "", "Settings", "The game's texts, pictures and difficulty.", only=("minigame",))
    only_if: tuple[Condition, ...] = conditions("This one effect happens only when all of these hold.")


class Trigger(Record):
    """Story logic. It belongs to a world, an object or a character, and goes where that goes."""

    VARIANT = "when"

    id: str = identity()
    name: str = declare(Text(MAX_NAME), "", "Name", "For your own lists. The player never sees it.")
    when: When = declare(Choice(When), "step", "When", "What sets it off.")
    at: tuple[int, int] = declare(Point(), (0, 0), "Square", "Where it waits.", only=("step", "search"))
    keyword: str = declare(Text(MAX_NAME, shown=True), "", "Keyword", "The word that the player says.",
                           only=("keyword",))
    receiver: str = declare(Ident("character"), "", "To", "Who it is given to. Left empty, anyone.", only=("give",),
                            key="to")
    once: bool = declare(Flag(), True, "Once", "Yes: only the first time that its conditions hold. No: every time.")
    only_if: tuple[Condition, ...] = conditions("All of these must hold.")
    then: tuple[Effect, ...] = declare(Records(Effect, 64), (), "Then", "What happens, in this order.")
    otherwise: tuple[Effect, ...] = declare(Records(Effect, 64), (), "Otherwise",
                                            "What happens instead while the conditions do not hold.")
# fmt: on


def misplaced(triggers: Iterable[Trigger], events: tuple[When, ...]) -> Iterator[str]:
    """A fault for each trigger that waits for something that cannot happen to its owner."""
    for trigger in triggers:
        if trigger.when not in events:
            yield f"has a trigger on {trigger.when!r}, where only {', '.join(events)} can happen"

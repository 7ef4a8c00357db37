"""Characters, and the statistics records and text blocks that they share."""

from collections.abc import Iterator

from dcformats.kinds import Choice, Dice, Flag, Maybe, Money, Number, Point, Records, Text
from dcformats.limits import MAX_LEVEL, MAX_LINE, MAX_LINES, MAX_NAME, MAX_TEXT_NUMBER
from dcformats.objects import DESCRIPTION, NAME, PICTURE, TEXT_NUMBER, Item
from dcformats.records import Record, declare, identity
from dcformats.story import CHARACTER_EVENTS, Condition, Trigger, conditions, misplaced
from dcformats.vocabulary import Creature, Movement, Role

RESERVED_STATS = range(1, 16)
_SCORE = Number(1, 99)

# fmt: off
_AMOUNTS = {
    "monster": ("Gold", "What the leader carries. Each follower carries half as much."),
    "bartender": ("Beer", "The price of one beer. Two beers and a tip buy a hint."),
    "healer": ("Fee", "About what each service costs."),
    "teller": ("Fee", "What a reading costs."),
    "trainer": ("Fee", "About what a lesson costs."),
    "guard": ("Bribe", "What makes the guard stand aside; 0 for one who cannot be bribed."),
}


class Character(Record):
    """A person or a monster on a map. Which fields it has depends on its class."""

    VARIANT = "role"

    id: str = identity()
    name: str = declare(NAME, "", "Name", "What the player calls them.")
    role: Role = declare(Choice(Role), "civilian", "Class", "How they behave towards the player.", key="class")
    type: Creature = declare(Choice(Creature), "civilian", "Picture", "How they look. Any picture suits any class.")
    at: tuple[int, int] = declare(Point(), (0, 0))
    moves: Movement = declare(Choice(Movement), "stays", "Moves",
                              "One who wanders keeps to this world. One who roams also takes doors.")
    stats: int = declare(Number(0, 255, refers="stats"), 16, "Statistics", "How they fight, and what they carry.",
                         wording={"merchant": ("Wares", "They sell what is in this record's backpack."),
                                  "quester": ("Wants", "They ask for what is in this record's backpack, by name.")})
    own_stats: Stats | None = declare(Maybe("Stats"), None)
    """Stands in for the numbered record, in characters that are made in play."""
    amount: int = declare(Money(), 0, "Amount", only=tuple(_AMOUNTS), wording=_AMOUNTS)
    buys_at: int = declare(Number(0, 100), 50, "Buys at", "The percentage of an object's value that they pay.",
                           only=("merchant",))
    room: int = declare(Money(), 0, "Room", "The price of a night's rest; 0 for no rooms.", only=("bartender",))
    count: int = declare(Number(1, 12), 1, "Count", "How many there are, with the leader.", only=("monster",))
    followers: Creature | None = declare(Choice(Creature, optional=True), None, "Followers",
                                         "How the others look. Left empty, like the leader.", only=("monster",))
    sight: int = declare(Number(0, 30), 3, "Sight", "It attacks from this many squares away.", only=("monster",))
    text: int | None = declare(TEXT_NUMBER, None, "Text", "What they say.")
    freed_text: int | None = declare(TEXT_NUMBER, None, "Once freed",
                                     "What they say after the rescue. Left empty, the next text block.",
                                     only=("prisoner",))
    description: str = declare(DESCRIPTION, "", "Description", "Shown when the player looks at them.")
    band: str = declare(Text(MAX_NAME, refers="band"), "", "Band",
                        "Characters of one world in the same band move and fight together.")
    hidden: bool = declare(Flag(), False, "Hidden", "Yes: they are absent until a trigger makes them appear.")
    picture: str = declare(PICTURE, "", "Own picture", "One of your own pictures, in place of the usual one.")
    triggers: tuple[Trigger, ...] = declare(Records(Trigger, 64), (), "Triggers",
                                            "What happens on a talk, a keyword, a fight, a quest and more.",
                                            key="trigger")

    def faults(self) -> Iterator[str]:
        return misplaced(self.triggers, CHARACTER_EVENTS)


class Stats(Record):
    """A statistics record. Any number of characters can share one."""

    number: int = declare(Number(0, 255), 33)
    name: str = declare(Text(MAX_NAME), "", "Name", "For your own lists. The player never sees it.")
    level: int = declare(Number(1, MAX_LEVEL), 1, "Level", "An adventurer joins only a leader of a similar level.")
    experience: int = declare(Number(0, 100_000_000), 0, "Experience", "Points towards the next level.")
    hit_points: int = declare(Number(1, 9999), 20, "Hit points", "The damage that it takes to kill them.")
    strength: int = declare(_SCORE, 10, "Strength", "Hitting and damage in close combat, and how much they carry.")
    dexterity: int = declare(_SCORE, 10, "Dexterity", "Makes them harder to hit.")
    speed: int = declare(_SCORE, 10, "Speed", "How fast they close on an enemy.")
    aim: int = declare(_SCORE, 10, "Aim", "Hitting with missile weapons.")
    iq: int = declare(_SCORE, 10, "IQ", "How surely their spells take hold.")
    power: int = declare(_SCORE, 10, "Power", "How strong their spells are.")
    armor_class: int = declare(Number(0, 99), 0, "Natural armor", "Added to what they wear: hide, scales or magic.")
    damage: str = declare(Dice(), "1d2", "Unarmed damage", "What fists, teeth or claws do.")
    money: int = declare(Money(), 0, "Gold", "What they carry. An adventurer brings it to the party.")
    food: int = declare(Number(0, 9999), 0, "Food", "Units of food. An adventurer brings them to the party.")
    worn: tuple[Item, ...] = declare(Records(Item, 8), (), "Worn", "Weapon, armor, shield, rings and amulet in use.")
    backpack: tuple[Item, ...] = declare(Records(Item, 256), (), "Backpack",
                                         "What they carry: a merchant's wares, a quester's wants, a monster's loot.")

    def faults(self) -> Iterator[str]:
        if self.number in RESERVED_STATS:
            yield "has a reserved number: 1 to 15 are kept for companions who leave the party"


class Line(Record):
    """One line of a text block."""

    keyword: str = declare(NAME, "", "Keyword", "The word that brings this answer. Its first eight letters count.")
    say: str = declare(Text(MAX_LINE, shown=True), "", "Says", "Mention another keyword to lead the player on.")
    only_if: tuple[Condition, ...] = conditions("The line is said only when all of these hold.")


class TextBlock(Record):
    """What a character says, or a book or sign reads."""

    number: int = declare(Number(0, MAX_TEXT_NUMBER), 1)
    name: str = declare(Text(MAX_NAME), "", "Name", "For your own lists. The player never sees it.")
    lines: tuple[Line, ...] = declare(Records(Line, MAX_LINES), (), "Lines", "What is said, with or without keywords.")
# fmt: on

"""The numbers of the game. docs/rules.md explains them."""

from bisect import bisect_right
from itertools import pairwise
from typing import Literal, NamedTuple

from dcformats.vocabulary import Ground, Vehicle, WeaponKind, WorldType
from dcworld.content.language import N_

# fmt: off
# The lowest score of each band, and its modifier.
_STRENGTH = {1: -5, 2: -4, 4: -3, 6: -2, 8: -1, 10: 0, 12: 1, 14: 2, 16: 3, 18: 4, 20: 5, 26: 8, 30: 10, 36: 12,
             41: 15, 44: 17, 46: 18}
_AGILITY = {1: -5, 4: -3, 6: -2, 8: -1, 10: 0, 12: 1, 14: 2, 16: 3, 18: 4, 20: 6, 26: 8, 32: 11, 38: 13, 44: 15}
_CARRYING = {1: 6, 5: 33, 10: 66, 15: 133, 20: 266, 25: 533, 30: 1013}
# fmt: on

NOT_WORTH_TAKING, FIXED, TOO_HEAVY = 997, 998, 999
SILVER_PER_POUND = 1000

PARTY_SIZE = 6
REMEMBERED = 16
JOINS_ABOVE, JOINS_BELOW = 3, 6
"""How many levels above and below the leader an adventurer may be."""
MAX_SCORE, MAX_HIT_POINTS = 99, 9999
LAST_GROWTH_LEVEL = 20

STEPS_PER_FOOD = 255
STARVING_TURNS, POISON_TURNS, SOBERING_TURNS = 25, 10, 100
"""How often a hit point, or a beer, is lost."""
SOBER_BEERS, INTOXICATING_BEERS, DRUNK_PENALTY = 2, 5, 2
ENCOUNTER_ODDS, CAMP_ODDS = 60, 4
"""One step in so many brings a random monster, and one camp in so many."""
TRUCE_TURNS, FLEE_TURNS = 8, 3
"""How long the party is left alone after a fight: by random monsters, and after fleeing by placed ones."""
LIGHT = {"torch": 6, "lantern": 12}
GLOW_RADIUS, GLOW_TURNS = 16, 60

SURE_CHEST = 10
SURE_GOLD, SURE_EXPERIENCE = 100, 50
"""What a random chest and a sought fight give where nothing is left to chance."""

type Means = Vehicle | Literal["foot", "climbing"]

_ROWED: tuple[Ground, ...] = ("river", "shallow")
_SAILED: tuple[Ground, ...] = ("shallow", "deep")
FLYING: tuple[Vehicle, ...] = ("magic-carpet", "helicopter", "airplane")
RIDDEN: tuple[Vehicle, ...] = ("horse", "camel", "car")
OPEN_AIR: tuple[WorldType, ...] = ("outdoors", "big-city", "small-town")
CROSSES: dict[Means, tuple[Ground, ...]] = {
    "foot": ("land",),
    "climbing": ("land", "mountain"),
    **dict.fromkeys(RIDDEN, ("land", "river")),
    **dict.fromkeys(("raft", "skiff"), _ROWED),
    **dict.fromkeys(("sail-boat", "small-ship", "large-ship"), _SAILED),
}


class Calling(NamedTuple):
    """One of the six main types."""

    blurb: str
    start: dict[str, int]
    """What it adds to statistics record 0."""
    hit_points: int
    """Gained at each level."""
    grows: tuple[str, ...]
    """The scores that rise at every second level."""
    weapons: tuple[WeaponKind, ...] = ("edged", "blunt", "missile", "magical", "thrown")
    heaviest_weapon: int = TOO_HEAVY
    heaviest_armor: int = TOO_HEAVY
    heaviest_shield: int | None = TOO_HEAVY


# fmt: off
CALLINGS = {
    "human": Calling(N_("Good at everything, and barred from nothing."), {}, 6, ("strength", "dexterity")),
    "elf": Calling(N_("Quick and clever. Wears only light armor."),
                   {"strength": -2, "dexterity": 3, "speed": 2, "iq": 2, "hit_points": -2}, 5, ("dexterity", "iq"),
                   heaviest_armor=25, heaviest_shield=6),
    "dwarf": Calling(N_("Tough and slow. Has no use for bows."),
                     {"strength": 2, "dexterity": -2, "speed": -2, "hit_points": 5}, 8, ("strength",),
                     weapons=("edged", "blunt", "magical", "thrown")),
    "wizard": Calling(N_("Master of scrolls and staffs. Light weapons, hardly any armor, no shield."),
                      {"strength": -2, "iq": 6, "power": 6, "hit_points": -3}, 4, ("iq", "power"),
                      heaviest_weapon=4, heaviest_armor=10, heaviest_shield=None),
    "archer": Calling(N_("Deadly from afar. Medium armor, no shield."),
                      {"strength": -2, "dexterity": 2, "aim": 6}, 5, ("aim", "dexterity"),
                      heaviest_armor=30, heaviest_shield=None),
    "fighter": Calling(N_("Strongest in close combat, and slow with spells."),
                       {"strength": 3, "iq": -3, "power": -3, "hit_points": 3}, 7, ("strength", "aim")),
}
# fmt: on


def calling(creature: str) -> Calling:
    """Any other picture counts as human."""
    return CALLINGS.get(creature) or CALLINGS["human"]


def _banded(table: dict[int, int], score: int) -> int:
    lows = list(table)
    return table[lows[max(0, bisect_right(lows, score) - 1)]]


def strength_modifier(score: int) -> int:
    """Also for IQ and Power."""
    return _banded(_STRENGTH, score)


def agility_modifier(score: int) -> int:
    """For Dexterity and Aim."""
    return _banded(_AGILITY, score)


def carrying_limit(strength: int) -> int:
    """In pounds: a straight line between the table's figures, and on past its end."""
    bands = list(pairwise(_CARRYING.items()))
    (low, least), (high, most) = next((band for band in bands if strength <= band[1][0]), bands[-1])
    return least + (most - least) * (strength - low) // (high - low)


def experience_to_leave(level: int) -> int:
    return 100 * level


def experience_for(level: int, hit_points: int) -> int:
    """What a beaten foe is worth to each member."""
    return 10 * level + hit_points // 2


def stride(speed: int) -> int:
    """Squares moved in a round."""
    return max(1, speed // 4)

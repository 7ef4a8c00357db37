"""What roams at random, and how strong it is."""

from typing import Literal

from dcformats import Stats
from dcformats.vocabulary import Creature

type Habitat = Literal["land", "sea", "underground"]

PIRATE_STATS = 23
# fmt: off
# The lowest level at which each is met.
ROAMERS: dict[Habitat, dict[Creature, int]] = {
    "land": {
        "goblin": 1, "spider": 1, "thief": 2, "orc": 3, "lizard-man": 4, "swamp-worm": 6, "troll": 7, "dragon-man": 9,
        "giant": 11, "earth-element": 13, "ice-element": 15, "ice-dragon": 18,
    },
    "sea": {
        "water-sprite": 1, "man-o-war": 1, "sea-serpent": 4, "pirate-ship": 6, "electric-storm": 8, "hydra": 10,
        "water-element": 13, "water-dragon": 17,
    },
    "underground": {
        "rat": 1, "small-bat": 1, "snake": 1, "skeleton": 2, "giant-bat": 3, "zombie": 4, "ghoul": 5, "ghost": 7,
        "evil-head": 8, "golem": 10, "fire-element": 12, "fire-dragon": 13, "evil-darkness": 15, "daemon": 18,
    },
}
_DAMAGE = ("1d3", "1d4", "1d6", "1d6", "1d8", "1d8", "1d10", "1d10", "2d6", "2d6", "2d6", "2d8")
# fmt: on


def suited(habitat: Habitat, level: int) -> list[Creature]:
    """The four strongest kinds that a party of this level meets."""
    return [creature for creature, lowest in ROAMERS[habitat].items() if lowest <= level][-4:]


def roamer_stats(level: int) -> Stats:
    return Stats(
        level=level,
        hit_points=1 + 4 * level,
        strength=min(99, 8 + level * 2 // 3),
        armor_class=level // 4,
        damage=_DAMAGE[min(level, len(_DAMAGE)) - 1],
    )

"""The fixed figures of the puzzle format: places, things and monsters."""

from typing import NamedTuple

from dcformats.puzzles import PuzzleMonster
from dcformats.vocabulary import Creature, Place
from dcworld.content.language import N_

ROOM: dict[Place, int] = {"dungeon": 10, "mine": 7, "cave": 5, "keep": 10, "cellar": 6}
"""How many spots each kind of place has at most."""
PLACES_WITH_A_WAY_DOWN: tuple[Place, ...] = ("dungeon", "mine")
WRONG_ANSWER_HARM = 6
WRONG_LEVER_HARM = 4

THINGS = {
    "altar": (N_("Altar"), N_("A slab of stone, worn hollow in the middle.")),
    "barrel": (N_("Barrel"), N_("An oak barrel with rusty hoops.")),
    "bell": (N_("Bell"), N_("A bronze bell, green with age.")),
    "brazier": (N_("Brazier"), N_("An iron bowl on three legs, full of cold ash.")),
    "cart": (N_("Cart"), N_("A small cart that has not moved in years.")),
    "chest": (N_("Chest"), N_("An iron-bound chest, bolted to the floor.")),
    "door": (N_("Door"), N_("A low door, studded with nails.")),
    "fountain": (N_("Fountain"), N_("A stone basin with a carved spout.")),
    "ghost": (N_("Ghost"), N_("A pale figure. You can see the wall through it.")),
    "mirror": (N_("Mirror"), N_("A tall mirror in a tarnished frame.")),
    "prisoner": (N_("Prisoner"), N_("A thin figure in chains looks up at you.")),
    "statue": (N_("Statue"), N_("A statue of somebody who once mattered.")),
    "throne": (N_("Throne"), N_("A high seat of carved stone.")),
    "tomb": (N_("Tomb"), N_("A stone coffin with a heavy lid.")),
    "well": (N_("Well"), N_("A ring of wet stones around a long drop.")),
    "wheel": (N_("Wheel"), N_("A great wooden wheel on an iron axle.")),
}
"""Each thing's name, and how it looks where a puzzle has no words of its own for it."""
SPEAKERS = ("ghost", "prisoner")
"""The things that a player talks to."""


class Monster(NamedTuple):
    name: str
    hit_points: int
    least: int
    most: int
    level: int
    """The lowest level of player that it suits."""
    creature: Creature

    @property
    def damage(self) -> str:
        """The roll that gives each number from `least` to `most` alike."""
        return f"1d{self.most - self.least + 1}" + (f"+{self.least - 1}" if self.least > 1 else "")


MONSTERS: dict[PuzzleMonster, Monster] = {
    "rat": Monster(N_("Rat"), 8, 1, 3, 1, "rat"),
    "goblin": Monster(N_("Goblin"), 12, 2, 5, 1, "goblin"),
    "wolf": Monster(N_("Wolf"), 15, 2, 6, 1, "rat"),
    "spider": Monster(N_("Spider"), 18, 3, 6, 1, "spider"),
    "bandit": Monster(N_("Bandit"), 25, 3, 8, 2, "thief"),
    "scorpion": Monster(N_("Scorpion"), 30, 4, 10, 2, "spider"),
    "hag": Monster(N_("Hag"), 30, 4, 9, 2, "ghoul"),
    "skeleton": Monster(N_("Skeleton"), 30, 4, 9, 2, "skeleton"),
    "orc": Monster(N_("Orc"), 35, 4, 10, 2, "orc"),
    "dwarf": Monster(N_("Dwarf"), 35, 5, 11, 2, "dwarf"),
    "bear": Monster(N_("Bear"), 45, 5, 12, 2, "troll"),
    "werewolf": Monster(N_("Werewolf"), 65, 6, 12, 5, "troll"),
    "troll": Monster(N_("Troll"), 85, 6, 14, 5, "troll"),
    "ogre": Monster(N_("Ogre"), 110, 8, 16, 8, "giant"),
    "giant": Monster(N_("Giant"), 170, 12, 22, 8, "giant"),
}

"""The fixed sets of ids. An id is stored as its position, so a set only ever grows at its end."""

from typing import Literal

# fmt: off
type WorldType = Literal[
    "outdoors", "big-city", "small-town", "dungeon", "hideout", "house", "castle", "arena", "end-game",
]
type Direction = Literal[
    "none", "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "up", "down",
]
type Place = Literal["dungeon", "mine", "cave", "keep", "cellar"]
type ObjectType = Literal[
    "thing", "food", "weapon", "ammo", "armor", "shield", "amulet", "ring", "potion", "scroll", "staff", "chest", "key",
    "gem", "book", "gold-sack", "torch", "lantern", "rope", "hooks", "mirror", "sign", "vehicle",
]
type WeaponKind = Literal["edged", "blunt", "missile", "magical", "thrown"]
type SignKind = Literal["post", "wall", "board"]
type Vehicle = Literal[
    "horse", "camel", "car", "magic-carpet", "helicopter", "airplane", "raft", "skiff", "sail-boat", "small-ship",
    "large-ship",
]
type Trap = Literal["none", "poison", "bomb"]
type Magic = Literal[
    "none", "cure", "heal", "poison", "restore", "strength", "dexterity", "speed", "aim", "armor-class", "hit-points",
    "iq", "power",
]
type Spell = Literal[
    "duplicate-object", "exit", "resurrect", "eavesdrop", "locate-doors", "kill-monster", "confuse-monster",
    "scare-monster", "damage-monster", "paralyze-monster", "recharge", "float-object", "analyze-object", "view",
    "remove-curse",
]
type Role = Literal[
    "civilian", "adventurer", "monster", "merchant", "bartender", "healer", "teller", "quester", "beggar", "trainer",
    "guard", "off-duty-guard", "prisoner",
]
type Creature = Literal[
    "human", "elf", "dwarf", "wizard", "archer", "fighter",
    "civilian", "lord", "king", "thief", "lady", "queen", "farmer", "girl", "boy", "doctor", "musician", "beggar",
    "orc", "goblin", "troll", "skeleton", "ghoul", "zombie", "giant", "golem", "fire-dragon", "ice-dragon", "daemon",
    "spider", "snake", "rat", "small-bat", "giant-bat", "lizard-man", "dragon-man", "ghost", "evil-head",
    "fire-element", "ice-element", "earth-element", "evil-darkness", "swamp-worm",
    "sea-serpent", "hydra", "man-o-war", "water-sprite", "water-dragon", "water-element", "electric-storm",
    "pirate-ship",
]
type Movement = Literal["stays", "wanders", "roams"]
type Ground = Literal["land", "river", "shallow", "deep", "mountain", "solid", "wall", "counter"]

BLOCK_IDS = (
    "grass", "swamp", "sand", "gravel", "shrub", "small-tree", "large-tree", "forest", "forest-2", "cactus",
    "mountain", "mountain-2", "cave-in-mountain", "cave-in-grass", "blue-rocks", "white-rocks",
    "deep-water", "shallow-water", "river-water", "horizontal-bridge", "vertical-bridge",
    "hut", "large-house", "small-house", "small-village", "small-town", "large-town",
    "castle-left", "castle-center", "castle-right", "small-castle-1", "small-castle-2",
    "brick-wall", "window-on-brick-wall", "brick-fireplace", "brick-door", "brick-locked-door", "brick-hidden-door",
    "stone-wall", "window-on-stone-wall", "stone-fireplace", "stone-door", "stone-locked-door", "stone-hidden-door",
    "ladder-up", "ladder-down", "floor-tiles", "floor-tiles-2", "floor-tiles-3", "torch-left", "torch-right",
    "table-left", "table-center", "table-right", "small-table", "chair", "chair-2", "chair-3", "chair-4",
    "counter-top-left", "counter-top-center", "counter-top-right",
    "counter-top-top", "counter-top-center-2", "counter-top-bottom",
    "bed-left", "bed-right", "chest-left", "chest-right", "beer-keg-left", "beer-keg-right",
    "plant", "full-length-mirror", "water-fountain", "vegetable-garden", "fence-horizontal", "fence-vertical",
)
# fmt: on

BLOCK_NUMBERS = {block: number for number, block in enumerate(BLOCK_IDS)}
FIRST_OWN_BLOCK = 96
"""Numbers from here to 255 are the author's own blocks. Those between the built-in ones and here are reserved."""
BLOCK_BYTES = bytes([*range(len(BLOCK_IDS)), *range(FIRST_OWN_BLOCK, 256)])

"""The landscape blocks: what each is called, how it is drawn and who can cross it."""

from functools import lru_cache
from typing import NamedTuple

from dcformats import BLOCK_IDS, BLOCK_NUMBERS, Adventure, OwnBlock
from dcformats.vocabulary import Ground
from dcworld.content.looks import Look, own_look


class Block(NamedTuple):
    number: int
    id: str
    name: str
    group: str
    """Its heading in the palette. It is empty for a number that no block has."""
    ground: Ground
    look: Look


type Tileset = tuple[Block, ...]
"""All 256 block numbers of one adventure."""

# fmt: off
# By id: name, ground, picture, ASCII picture, ink and paper out of 256, ink and paper out of 16.
_GROUPS: dict[str, dict[str, tuple[str, Ground, str, str, int, int, int, int]]] = {
    "Land": {
        "grass":                ("Grass",                  "land",     " .", " .",  107,  22, 10, 2),
        "swamp":                ("Swamp",                  "land",     '",', '",',  143,  58,  0, 2),
        "sand":                 ("Sand",                   "land",     "░░", "..",  180, 222, 11, 3),
        "gravel":               ("Gravel",                 "land",     "::", "::",  187,  95,  7, 3),
        "shrub":                ("Shrub",                  "land",     "* ", "* ",  113,  22, 10, 2),
        "small-tree":           ("Small tree",             "land",     "φ ", "t ",  114,  22,  0, 2),
        "large-tree":           ("Large tree",             "solid",    "Φ ", "T ",  120,  22,  0, 2),
        "forest":               ("Forest",                 "land",     "↑↑", "TT",   77,  22,  0, 2),
        "forest-2":             ("Forest 2",               "land",     "φΦ", "tT",   41,  22,  0, 2),
        "cactus":               ("Cactus",                 "solid",    "Ψ ", "Y.",   28, 222,  2, 3),
        "mountain":             ("Mountain",               "mountain", "/\\", "/\\", 255, 240, 15, 0),
        "mountain-2":           ("Mountain 2",             "mountain", "▲▲", "AA",  250, 238,  7, 0),
        "blue-rocks":           ("Blue rocks",             "wall",     "▒▒", "&&",   67, 236, 12, 0),
        "white-rocks":          ("White rocks",            "wall",     "▒▓", "&#",  253, 243, 15, 0),
        "vegetable-garden":     ("Vegetable garden",       "land",     "γγ", "vv",  148,  94, 10, 3),
    },
    "Water": {
        "deep-water":           ("Deep water",             "deep",     "≈≈", "~~",   26,  17, 12, 4),
        "shallow-water":        ("Shallow water",          "shallow",  "~ ", "~ ",   81,  25, 14, 4),
        "river-water":          ("River water",            "river",    "~~", "~-",  195,  31, 15, 6),
        "horizontal-bridge":    ("Horizontal bridge",      "land",     "╪╪", "==",  223,  94,  0, 3),
        "vertical-bridge":      ("Vertical bridge",        "land",     "╫╫", "HH",  223,  94,  0, 3),
    },
    "Places": {
        "cave-in-mountain":     ("Cave in mountain",       "land",     "/∩", "/n",  220, 240, 11, 0),
        "cave-in-grass":        ("Cave in grass",          "land",     " ∩", " n",  220,  22, 11, 2),
        "hut":                  ("Hut",                    "land",     "⌂ ", "^ ",  223,  22, 15, 2),
        "small-house":          ("Small house",            "land",     "⌂.", "^.",  231,  94, 15, 3),
        "large-house":          ("Large house",            "land",     "⌂▌", "^]",  231,  94, 15, 3),
        "small-village":        ("Small village",          "land",     "⌂·", "^,",  231, 130, 11, 1),
        "small-town":           ("Small town",             "land",     "⌂⌂", "^^",  231, 124, 15, 1),
        "large-town":           ("Large town",             "land",     "⌂╥", "^M",  229, 160, 15, 1),
        "castle-left":          ("Castle (left)",          "land",     "▐╥", "[M",  231,  60, 15, 5),
        "castle-center":        ("Castle (center)",        "land",     "╥∩", "Mn",  231,  60, 15, 5),
        "castle-right":         ("Castle (right)",         "land",     "╥▌", "M]",  231,  60, 15, 5),
        "small-castle-1":       ("Small castle 1",         "land",     "╥╥", "MM",  231,  60, 15, 5),
        "small-castle-2":       ("Small castle 2",         "land",     "╦╦", "WW",  217,  53, 11, 5),
    },
    "Building": {
        "stone-wall":           ("Stone wall",             "wall",     "██", "##",  247, 240,  7, 0),
        "window-on-stone-wall": ("Window on stone wall",   "solid",    "█□", "#o",  247,  24,  7, 4),
        "stone-fireplace":      ("Stone fireplace",        "wall",     "█▲", "#^",  247, 166,  7, 1),
        "stone-door":           ("Stone door",             "land",     "▐▌", ")(",  179, 235,  3, 0),
        "stone-locked-door":    ("Stone locked door",      "wall",     "╬╬", "++",  220,  94, 11, 0),
        "stone-hidden-door":    ("Stone hidden door",      "wall",     "█?", "#?",  247, 240,  7, 0),
        "brick-wall":           ("Brick wall",             "wall",     "▓▓", "%%",  131,  52,  1, 0),
        "window-on-brick-wall": ("Window on brick wall",   "solid",    "▓□", "%o",  131,  24,  1, 4),
        "brick-fireplace":      ("Brick fireplace",        "wall",     "▓▲", "%^",  208,  52,  9, 0),
        "brick-door":           ("Brick door",             "land",     "▌▐", "][",  179, 235,  3, 0),
        "brick-locked-door":    ("Brick locked door",      "wall",     "╠╣", "+%",  220,  88, 11, 1),
        "brick-hidden-door":    ("Brick hidden door",      "wall",     "▓?", "%?",  131,  52,  1, 0),
        "floor-tiles":          ("Floor tiles",            "land",     "· ", "_ ",  242, 235,  7, 0),
        "floor-tiles-2":        ("Floor tiles 2",          "land",     "_ ", "__",   94, 234,  3, 0),
        "floor-tiles-3":        ("Floor tiles 3",          "land",     "∙·", "_.",  132,  53, 13, 5),
        "ladder-up":            ("Ladder (up)",            "land",     "≡↑", "H<",  229, 235, 11, 0),
        "ladder-down":          ("Ladder (down)",          "land",     "≡↓", "H>",  229, 235, 11, 0),
        "torch-left":           ("Torch (left)",           "wall",     "¡█", "i#",  247, 172,  7, 3),
        "torch-right":          ("Torch (right)",          "wall",     "█¡", "#i",  247, 172,  7, 3),
        "fence-horizontal":     ("Fence (horizontal)",     "solid",    "┼┼", "-+",  180,  22, 11, 2),
        "fence-vertical":       ("Fence (vertical)",       "solid",    "┼ ", "| ",  180,  22, 11, 2),
    },
    "Furniture": {
        "table-left":           ("Table (left)",           "counter",  "╒═", "[=",  180, 235,  3, 0),
        "table-center":         ("Table (center)",         "counter",  "══", "=-",  180, 235,  3, 0),
        "table-right":          ("Table (right)",          "counter",  "═╕", "=]",  180, 235,  3, 0),
        "small-table":          ("Small table",            "counter",  "╒╕", "[]",  180, 235,  3, 0),
        "chair":                ("Chair (facing right)",   "land",     "╘ ", "L ",  137, 235,  3, 0),
        "chair-2":              ("Chair (facing down)",    "land",     "┬ ", "m ",  137, 235,  3, 0),
        "chair-3":              ("Chair (facing left)",    "land",     " ╛", " J",  137, 235,  3, 0),
        "chair-4":              ("Chair (facing up)",      "land",     "┴ ", "u ",  137, 235,  3, 0),
        "counter-top-left":     ("Counter top (left)",     "counter",  "▐▬", "[-",  179, 235,  3, 0),
        "counter-top-center":   ("Counter top (center)",   "counter",  "▬▬", "--",  179, 235,  3, 0),
        "counter-top-right":    ("Counter top (right)",    "counter",  "▬▌", "-]",  179, 235,  3, 0),
        "counter-top-top":      ("Counter top (top)",      "counter",  "╓╖", ",,",  179, 235,  3, 0),
        "counter-top-center-2": ("Counter top (middle)",   "counter",  "║║", "||",  179, 235,  3, 0),
        "counter-top-bottom":   ("Counter top (bottom)",   "counter",  "╙╜", "''",  179, 235,  3, 0),
        "bed-left":             ("Bed (left)",             "solid",    "o▄", "o=",  153, 235, 14, 0),
        "bed-right":            ("Bed (right)",            "solid",    "▄▄", "=|",  153, 235, 14, 0),
        "chest-left":           ("Chest (left)",           "solid",    "[■", "[x",  130, 235,  3, 0),
        "chest-right":          ("Chest (right)",          "solid",    "■]", "x]",  130, 235,  3, 0),
        "beer-keg-left":        ("Beer keg (left)",        "solid",    "(≡", "(E",  173, 235,  3, 0),
        "beer-keg-right":       ("Beer keg (right)",       "solid",    "≡)", "E)",  173, 235,  3, 0),
        "plant":                ("Plant in a pot",         "solid",    "¥ ", "Y ",   77, 235, 10, 0),
        "full-length-mirror":   ("Full length mirror",     "solid",    "│▌", "|]",  195, 235, 14, 0),
        "water-fountain":       ("Water fountain",         "solid",    "()", "()",  195,  31, 15, 6),
    },
}
# fmt: on

PALETTE = tuple(
    Block(BLOCK_NUMBERS[id], id, name, group, ground, Look(*look))  # type: ignore[arg-type]
    for group, blocks in _GROUPS.items()
    for id, (name, ground, *look) in blocks.items()
)
"""The built-in blocks in the order that the palette lists them."""
BLOCKS = {block.id: block for block in PALETTE}
OWN_GROUP = "Your own"

_UNKNOWN = Look("??", "??", 201, 16, 13, 0)


def _by_material(pattern: str) -> list[int]:
    return [BLOCK_NUMBERS[pattern.format(material)] for material in ("brick", "stone")]


FOUND = dict(zip(_by_material("{}-hidden-door"), _by_material("{}-locked-door"), strict=True))
"""What each hidden door becomes when it is found."""
UNLOCKED = dict(zip(_by_material("{}-locked-door"), _by_material("{}-door"), strict=True))
"""What each locked door becomes when it is opened."""
DISGUISES = dict(zip(_by_material("{}-hidden-door"), _by_material("{}-wall"), strict=True))
"""The wall that a player takes each hidden door for."""


def tileset(adventure: Adventure) -> Tileset:
    """Every block number as this adventure has it. It is the same object while the author's own blocks stay."""
    return _tileset(tuple(adventure.settings.blocks))


@lru_cache(maxsize=8)
def _tileset(own: tuple[OwnBlock, ...]) -> Tileset:
    blocks = [BLOCKS[id] for id in BLOCK_IDS]
    blocks += [Block(n, f"block-{n}", f"Block {n}", "", "solid", _UNKNOWN) for n in range(len(blocks), 256)]
    for block in own:
        blank = blocks[block.number]
        look = own_look(block.glyph, block.ink, block.paper)
        blocks[block.number] = Block(block.number, blank.id, block.name or blank.name, OWN_GROUP, block.ground, look)
    return tuple(blocks)

"""The pictures of creatures, objects and vehicles, which stand on the blocks."""

from functools import lru_cache

from dcformats import Adventure, Character, Item, OwnPicture
from dcworld.content.looks import NO_PAPER, Look, own_look


def _figures(table: dict[str, tuple[str, str, int, int]]) -> dict[str, Look]:
    return {id: Look(glyph, plain, ink, NO_PAPER, ink16, NO_PAPER) for id, (glyph, plain, ink, ink16) in table.items()}


# fmt: off
# By id: picture, ASCII picture, ink out of 256, ink out of 16. A creature is a figure and what it holds.
CREATURES = _figures({
    "human":          ("☻/", "h/", 231, 15), "elf":           ("☻}", "e}", 121, 10),
    "dwarf":          ("☻Γ", "d7", 215, 11), "wizard":        ("☻*", "w*", 183, 13),
    "archer":         ("☻)", "a)", 157, 10), "fighter":       ("☻†", "f!", 153, 14),
    "civilian":       ("☻ ", "c ", 253, 15), "lord":          ("☻§", "l$", 147, 12),
    "king":           ("☻Ш", "KW", 220, 11), "thief":         ("☻¬", "t-", 249,  7),
    "lady":           ("☻∆", "lA", 218, 13), "queen":         ("☻ш", "Qw", 213, 13),
    "farmer":         ("☻Ψ", "fY", 222, 11), "girl":          ("○∆", "gA", 225, 13),
    "boy":            ("○/", "b ", 159, 14), "doctor":        ("☻+", "d+", 224, 15),
    "musician":       ("☻♪", "md", 123, 14), "beggar":        ("☻u", "bu", 180,  7),
    "orc":            ("Ö/", "O/", 149, 10), "goblin":        ("ö/", "g/", 191, 10),
    "troll":          ("Ö¶", "OP", 209,  9), "skeleton":      ("¥/", "s/", 255, 15),
    "ghoul":          ('ü"', 'G"', 151,  7), "zombie":        ("ÿ=", "z=", 144, 10),
    "giant":          ("Å¶", "HP", 216, 11), "golem":         ("Ħ■", "GG", 250,  7),
    "fire-dragon":    ("<§", "<S", 203,  9), "ice-dragon":    ("<ß", "<B", 159, 14),
    "daemon":         ("ÜΨ", "&Y", 197,  9), "spider":        ("ж·", "X.", 176, 13),
    "snake":          ("∫·", "S.", 154, 10), "rat":           ("•~", "r~", 181,  7),
    "small-bat":      ("^v", "^v", 146,  7), "giant-bat":     ("ΛΛ", "VV", 141, 13),
    "lizard-man":     ("£/", "L/", 119, 10), "dragon-man":    ("Ð/", "D/", 208,  9),
    "ghost":          ("Ω ", "Q ", 195, 15), "evil-head":     ("Θ!", "8!", 204,  9),
    "fire-element":   ("▲☼", "F*", 202,  9), "ice-element":   ("◊☼", "I*", 123, 14),
    "earth-element":  ("■☼", "E*", 179, 11), "evil-darkness": ("◘◘", "00",  99, 13),
    "swamp-worm":     ("ωω", "ww", 186, 11), "sea-serpent":   ("ς∩", "Sn",  86, 10),
    "hydra":          ("ΨΨ", "YY",  84, 10), "man-o-war":     ("Ω≡", "Qm", 219, 13),
    "water-sprite":   ("○°", "s'", 117, 14), "water-dragon":  ("<δ", "<W",  51, 14),
    "water-element":  ("≈☼", "W*", 123, 14), "electric-storm": ("Z☼", "Z*", 227, 11),
    "pirate-ship":    ("X▼", "XV", 203,  9),
})

OBJECTS = _figures({
    "thing":     ("◊ ", "? ", 225, 13), "food":    ("ó ", "% ", 216,  9), "weapon": ("─┼", "-|", 254, 15),
    "ammo":      ("»→", ">>", 187,  7), "armor":   ("╔╗", "{}", 152, 14), "shield": ("◙ ", "0 ", 110, 12),
    "amulet":    ("δ ", '" ', 220, 11), "ring":    ("° ", "o ", 226, 11), "potion": ("¡ ", "! ", 213, 13),
    "scroll":    ("§ ", "?~", 230, 15), "staff":   ("─☼", "-*", 141, 13), "chest":  ("[]", "[$", 214, 11),
    "key":       ("o¬", "o-", 220, 11), "gem":     ("◊˙", "<>",  87, 14), "book":   ("▐≡", "B=", 174,  9),
    "gold-sack": ("$ ", "$ ", 226, 11), "torch":   ("ì ", "i ", 208,  9), "lantern": ("Ô ", "i)", 228, 11),
    "rope":      ("∞ ", "8 ", 180, 11), "hooks":   ("JJ", "JJ", 250,  7), "mirror": ("Q ", "O|", 195, 14),
})
SIGNS = _figures({"post": ("Ŧ ", "P ", 223, 11), "wall": ("□ ", "[o", 223, 11), "board": ("╞╡", "|=", 223, 11)})
VEHICLES = _figures({
    "horse":        ("π´", "n'", 180, 11), "camel":      ("Ω´", "m'", 222, 11), "car":        ("o═", "oo", 203,  9),
    "magic-carpet": ("≈≡", "~=", 213, 13), "helicopter": ("Ŧ─", "T-", 152, 14), "airplane":   ("┼►", "+>", 255, 15),
    "raft":         ("≡≡", "=#", 180, 11), "skiff":      ("└┘", "\\/", 223, 11), "sail-boat": ("∆┘", "A/", 231, 15),
    "small-ship":   ("▲▼", "AV", 230, 15), "large-ship": ("╨▼", "WV", 229, 11),
})
# fmt: on


def look_of(thing: Item | Character, adventure: Adventure) -> Look:
    """The picture of an object or a character: the author's own if it has one, or else that of its type."""
    if thing.picture:
        for picture in adventure.settings.pictures:
            if picture.name == thing.picture:
                return picture_look(picture)
        from dcworld.content.puzzles.pictures import PICTURES

        if thing.picture in PICTURES:
            return PICTURES[thing.picture]
    if isinstance(thing, Character):
        return CREATURES[thing.type]
    if thing.type == "vehicle":
        return VEHICLES[thing.vehicle]
    return SIGNS[thing.sign_kind] if thing.type == "sign" else OBJECTS[thing.type]


@lru_cache(maxsize=1024)
def picture_look(picture: OwnPicture) -> Look:
    return own_look(picture.glyph, picture.ink)


def as_leader(look: Look) -> Look:
    """The party's leader has `@` for a figure."""
    return look._replace(glyph="@" + look.glyph[1], ascii="@" + look.ascii[1])

"""Pictures that puzzles bring with them, which any object or character may name as its own."""

from dcworld.content.looks import NO_PAPER, Look

# fmt: off
# By name: picture, ASCII picture, ink out of 256, ink out of 16.
_TABLE = {
    "altar":    ("╤╤", "TT", 230, 15), "barrel":   ("(≡", "(E", 173, 11), "bell":     ("∩·", "A.", 214, 11),
    "brazier":  ("Ψ☼", "Y*", 208,  9), "cart":     ("╘o", "Lo", 180, 11), "chest":    ("[]", "[$", 214, 11),
    "door":     ("╓╖", "|n", 179, 11), "fountain": ("{}", "{}", 123, 14), "ghost":    ("Ω ", "Q ", 195, 15),
    "mirror":   ("│▌", "|]", 195, 14), "prisoner": ("☻#", "p#", 223,  7), "statue":   ("Å▄", "A_", 252, 15),
    "throne":   ("╘╝", "h]", 220, 11), "tomb":     ("†▄", "+_", 250,  7), "well":     ("()", "()", 117, 14),
    "wheel":    ("Θ ", "(X", 180, 11), "writing":  ("≡¶", '="', 229, 15), "curio":    ("◊◊", "??", 183, 13),
    "wolf":     ("π~", "w~", 250,  7), "scorpion": ("ж?", "X?", 214, 11), "hag":      ("ÿ*", "h*", 142, 10),
    "bear":     ("Π°", "Bo", 137, 11), "werewolf": ("Ŵ/", "W/", 181,  9), "ogre":     ("Ô¶", "O!", 179, 11),
}
# fmt: on

PICTURES = {
    name: Look(glyph, plain, ink, NO_PAPER, ink16, NO_PAPER) for name, (glyph, plain, ink, ink16) in _TABLE.items()
}

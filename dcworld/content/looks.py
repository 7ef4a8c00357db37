"""How anything on a map is drawn: two columns of text, in two colours."""

from typing import NamedTuple

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8
NO_PAPER = -1
"""The paper of a figure, which stands on the colour of the block below it."""

# fmt: off
_ANSI = (
    (0, 0, 0), (170, 0, 0), (0, 130, 0), (170, 110, 0), (0, 0, 170), (170, 0, 170), (0, 170, 170), (170, 170, 170),
    (85, 85, 85), (255, 85, 85), (85, 255, 85), (255, 255, 85), (85, 85, 255), (255, 85, 255), (85, 255, 255),
    (255, 255, 255),
)
# fmt: on
_CUBE = (0, 95, 135, 175, 215, 255)


class Look(NamedTuple):
    """A picture with its plain ASCII twin, its xterm colours, and its colours out of 16."""

    glyph: str
    ascii: str
    ink: int
    paper: int
    ink16: int
    paper16: int


def rgb(colour: int) -> tuple[int, int, int]:
    """The red, green and blue of an xterm colour."""
    if colour < 16:
        return _ANSI[colour]
    if colour >= 232:
        grey = 8 + 10 * (colour - 232)
        return grey, grey, grey
    colour -= 16
    return _CUBE[colour // 36], _CUBE[colour // 6 % 6], _CUBE[colour % 6]


def colour_distance(first: tuple[int, int, int], second: tuple[int, int, int]) -> int:
    """How different two colours look. The eye weighs green most."""
    return 3 * (first[0] - second[0]) ** 2 + 4 * (first[1] - second[1]) ** 2 + 2 * (first[2] - second[2]) ** 2


def nearest_colour(wanted: tuple[int, int, int], among: range) -> int:
    return min(among, key=lambda colour: colour_distance(rgb(colour), wanted))


def own_look(glyph: str, ink: int, paper: int = NO_PAPER) -> Look:
    """A look from what an author gave: any characters at all, and xterm colours."""
    paper16 = paper if paper == NO_PAPER else nearest_colour(rgb(paper), range(8))
    ink16 = nearest_colour(rgb(ink), range(16))
    if ink16 == paper16:
        ink16 += BRIGHT
    narrow = "".join(character if _is_narrow(character) else "?" for character in glyph).ljust(2)
    return Look(narrow, narrow.encode("ascii", "replace").decode(), ink, paper, ink16, paper16)


def _is_narrow(character: str) -> bool:
    if character.isascii():
        return True
    from wcwidth import wcwidth

    return wcwidth(character) == 1

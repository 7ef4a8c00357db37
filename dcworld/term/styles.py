"""Colours and emphasis, and what each becomes on a smaller palette."""

from functools import cache
from typing import NamedTuple

from dcworld.content.looks import colour_distance, own_look, rgb

BOLD, REVERSE, UNDERLINE = 1, 2, 4

MODES = {"CHI": 2, "CLO": 4, "MGA": 16, "ELO": 16, "EHI": 16, "VHI": 16, "TDY": 16, "VLO": 256}


class Style(NamedTuple):
    """Ink on paper, as xterm numbers and as ANSI 0-15."""

    ink: int = 253
    paper: int = 16
    ink16: int = 7
    paper16: int = 0
    emphasis: int = 0

    def plus(self, emphasis: int) -> Style:
        return Style(self.ink, self.paper, self.ink16, self.paper16, self.emphasis | emphasis)

    def on(self, under: Style) -> Style:
        """This ink on the paper of `under`, or on black where the two would be hard to tell apart."""
        paper = under.paper if abs(_brightness(self.ink) - _brightness(under.paper)) >= 70 else 16
        close = abs(_brightness(self.ink16) - _brightness(under.paper16)) < 70 or self.ink16 % 8 == under.paper16 % 8
        return Style(self.ink, paper, self.ink16, 0 if close else under.paper16, self.emphasis)


TEXT = Style()
STRONG = Style(231, 16, 15, 0, BOLD)
DIM = Style(246, 16, 7, 0)
FRAME = Style(242, 16, 8, 0)
KEY = Style(221, 16, 11, 0, BOLD)
SELECTED = Style(221, 16, 11, 0, REVERSE)
HARM = Style(203, 16, 9, 0, BOLD)
GOOD = Style(114, 16, 10, 0)

# The four colours are black, cyan, magenta and white. Water keeps a paper of its own, so coasts still show.
_FOUR_PAPERS = (0, 5, 0, 0, 6, 5, 6, 7)
_FOUR_INKS = (0, 5, 6, 5, 6, 5, 6, 7, 7, 5, 6, 7, 6, 5, 6, 7)


def distance(one: int, other: int) -> int:
    return colour_distance(rgb(one), rgb(other))


@cache
def _brightness(number: int) -> float:
    red, green, blue = rgb(number)
    return 0.3 * red + 0.59 * green + 0.11 * blue


@cache
def colour(ink: int, paper: int = 16, emphasis: int = 0) -> Style:
    """A style from xterm numbers alone, with the nearest of the 16 colours that still differ."""
    look = own_look("", ink, paper)
    return Style(ink, paper, look.ink16, look.paper16, emphasis)


def reduce(style: Style, colours: int) -> tuple[int, int, int]:
    """The ink, paper and emphasis that stand for `style` on a palette of 2, 4, 8, 16 or 256 colours."""
    ink, paper, emphasis = style.ink16, style.paper16, style.emphasis
    if colours == 256:
        return style.ink, style.paper, emphasis
    if colours == 16:
        return ink, paper, emphasis
    if colours == 8:
        if ink == 8 and paper % 8 == 0:  # Bold black is invisible on many terminals.
            return 7, 0, emphasis
        return ink % 8, paper % 8, emphasis | (BOLD if ink > 7 else 0)
    if colours == 4:
        four_ink, four_paper = _FOUR_INKS[ink], _FOUR_PAPERS[paper % 8]
        if four_ink == four_paper and ink != paper:
            four_ink = 0 if four_paper else 6
        return four_ink, four_paper, emphasis
    return 7, 0, emphasis

"""The curses attribute for each style, from a small stock of colour pairs."""

import curses

from dcworld.term.styles import BOLD, REVERSE, UNDERLINE, Style, distance, reduce


class Pairs(dict[Style, int]):
    def __init__(self, colours: int) -> None:
        super().__init__()
        self._colours = colours
        self._numbers: dict[tuple[int, int], int] = {}
        self.ran_out = False

    def reset(self) -> None:
        self.clear()
        self._numbers.clear()

    def __missing__(self, style: Style) -> int:
        ink, paper, emphasis = reduce(style, self._colours)
        attribute = curses.color_pair(self._number(ink, paper)) if self._colours > 2 else 0
        for ours, theirs in ((BOLD, curses.A_BOLD), (REVERSE, curses.A_REVERSE), (UNDERLINE, curses.A_UNDERLINE)):
            if emphasis & ours:
                attribute |= theirs
        self[style] = attribute
        return attribute

    def _number(self, ink: int, paper: int) -> int:
        numbers = self._numbers
        if (ink, paper) in numbers:
            return numbers[ink, paper]
        if len(numbers) + 1 >= min(256, curses.COLOR_PAIRS):  # An attribute has eight bits for its pair.
            self.ran_out = True
            return numbers[min(numbers, key=lambda pair: distance(pair[0], ink) + 2 * distance(pair[1], paper))]
        number = numbers[ink, paper] = len(numbers) + 1
        curses.init_pair(number, _native(ink), _native(paper))
        return number


def _native(colour: int) -> int:
    """Windows numbers red and blue the other way round."""
    if colour == 16:  # The terminal's own black, which is also what curses leaves in empty cells.
        return curses.COLOR_BLACK
    if colour > 16 or curses.COLOR_RED == 1:
        return colour
    return colour & 0b1010 | (colour & 1) << 2 | (colour & 4) >> 2

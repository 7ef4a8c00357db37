"""A window on a world: its blocks and what stands on them, two columns to a square."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from dcworld.content.looks import Look
from dcworld.term.draw import Rect, scrolled
from dcworld.term.styles import BOLD, KEY, TEXT, Style
from dcworld.term.terminal import Run, Terminal
from dcworld.term.text import prepare

type Square = tuple[int, int]
type _Extras = list[tuple[int, Look | None, int]]

_ROWS_KEPT = 2048


@lru_cache(2048)
def cell(look: Look, ascii_only: bool, under: Style = TEXT) -> tuple[str, Style]:
    """A picture's two columns and style. A figure takes the paper of what is `under` it."""
    text, columns = prepare(look.ascii if ascii_only else look.glyph, 2, ascii_only)
    text += " " * (2 - columns)
    if look.paper < 0:
        return text, Style(look.ink, 16, look.ink16, 0, BOLD).on(under)
    return text, Style(look.ink, look.paper, look.ink16, look.paper16)


def picture(term: Terminal, x: int, y: int, look: Look, on: Look | None = None, emphasis: int = 0) -> int:
    """Draw one picture anywhere. Returns the column after it."""
    text, style = cell(look, term.ascii, cell(on, term.ascii)[1] if on else TEXT)
    return term.put(x, y, text, style.plus(emphasis))


class MapView:
    """Keep one for as long as the blocks look the same: it remembers the rows that it has laid out."""

    def __init__(self, term: Terminal, looks: Sequence[Look]) -> None:
        self.term = term
        self.area = Rect(0, 0, 2, 1)
        self.left = self.top = 0
        self._looks = looks
        self._blocks: bytes | bytearray = b""
        self._width = self._height = 0
        self._wraps = False
        self._runs: dict[object, list[Run]] = {}

    @property
    def across(self) -> int:
        return self.area.width // 2

    @property
    def down(self) -> int:
        return self.area.height

    def place(self, area: Rect, blocks: bytes | bytearray, width: int, height: int, *, wraps: bool = False) -> None:
        """Say, for each frame, where the view is and which world it shows."""
        self.area, self._blocks, self._width, self._height, self._wraps = area, blocks, width, height, wraps

    def follow(self, x: int, y: int, margin: int = 2) -> None:
        """Scroll no more than it takes to keep a square `margin` from the edges. A small world sits in the middle."""
        self.left = _follow(self.left, x, self.across, self._width, margin)
        self.top = _follow(self.top, y, self.down, self._height, margin)

    def centre(self, x: int, y: int) -> None:
        """Put a square in the middle; in a world that does not wrap, as nearly as its edges allow."""
        self.left, self.top = x - self.across // 2, y - self.down // 2
        if not self._wraps:
            self.follow(x, y, 0)

    def squares(self) -> tuple[list[int], list[int]]:
        """The world's columns and rows that are in view."""
        return _span(self.left, self.across, self._width, self._wraps), _span(
            self.top, self.down, self._height, self._wraps
        )

    def to_screen(self, x: int, y: int) -> Square | None:
        """The column and row where a square is drawn, if it is in view."""
        column, row = x - self.left, y - self.top
        if self._wraps:  # A small world may show twice: take the copy nearest the middle.
            column = _nearest_copy(column, self.across, self._width)
            row = _nearest_copy(row, self.down, self._height)
        if 0 <= column < self.across and 0 <= row < self.down:
            return self.area.x + 2 * column, self.area.y + row
        return None

    def to_world(self, column: int, row: int) -> Square | None:
        """The square at a place on the screen, such as a click's."""
        x, y = self.left + (column - self.area.x) // 2, self.top + row - self.area.y
        if self._wraps:
            x, y = x % self._width, y % self._height
        return (x, y) if self.area.holds(column, row) and 0 <= x < self._width and 0 <= y < self._height else None

    def draw(self, overlays: Mapping[Square, Look] | None = None, marks: Mapping[Square, int] | None = None) -> None:
        """Draw the blocks, with `overlays` standing on them and `marks` (UNDERLINE, REVERSE) added."""
        extras = self._extras(overlays or {}, marks or {})
        if len(self._runs) > _ROWS_KEPT:
            self._runs.clear()
        skipped = 0 if self._wraps else max(0, -self.left)
        x = self.area.x + 2 * skipped
        for row in range(self.down):
            y = (self.top + row) % self._height if self._wraps else self.top + row
            if 0 <= y < self._height:
                blocks = self._row(y)
                here = [(column - skipped, look, mark) for column, look, mark in extras[y]] if y in extras else []
                key = (x, blocks, *here)
                if key not in self._runs:
                    self._runs[key] = self._lay_out(x, blocks, here)
                self.term.put_runs(self.area.y + row, self._runs[key])

    def brackets(self, x: int, y: int, pair: str = "[]", style: Style = KEY) -> None:
        """Draw a cursor on both sides of a square, after `draw`."""
        if place := self.to_screen(x, y):
            self.term.put(place[0] - 1, place[1], pair[0], style)
            self.term.put(place[0] + 2, place[1], pair[1], style)

    def _row(self, y: int) -> bytes:
        start, width = y * self._width, self._width
        if not self._wraps:
            return bytes(self._blocks[start + max(0, self.left) : start + max(0, min(width, self.left + self.across))])
        left = self.left % width
        return bytes(self._blocks[start : start + width] * (2 + self.across // width))[left : left + self.across]

    def _extras(self, overlays: Mapping[Square, Look], marks: Mapping[Square, int]) -> dict[int, _Extras]:
        """For each of the world's rows, what is added to it, by column of the view."""
        squares: list[Square] | set[Square]
        if len(overlays) + len(marks) > self.across * self.down:  # The cost follows the view, not the world.
            xs, ys = self.squares()
            squares = {(x, y) for y in ys for x in xs if (x, y) in overlays or (x, y) in marks}
        else:
            top, end = (0, self._height) if self._wraps else (self.top, self.top + self.down)
            squares = [square for square in overlays if top <= square[1] < end]
            squares += [square for square in marks if square not in overlays]
        extras: dict[int, _Extras] = {}
        across, left, width = self.across, self.left, self._width
        for square in squares:
            x, y = square
            column = (x - left) % width if self._wraps else x - left
            while 0 <= column < across and 0 <= x < width:
                extras.setdefault(y, []).append((column, overlays.get(square), marks.get(square, 0)))
                column += width if self._wraps else across
        return extras

    def _lay_out(self, x: int, blocks: bytes, extras: _Extras) -> list[Run]:
        ascii_only = self.term.ascii
        cells = {block: cell(self._looks[block], ascii_only) for block in set(blocks)}
        runs: list[Run] = []
        at = x
        for block, same in groupby(blocks):
            text, style = cells[block]
            count = len(list(same))
            runs.append((at, text * count, style))
            at += 2 * count
        for column, look, mark in extras:
            text, style = cells[blocks[column]]
            if look:
                text, style = cell(look, ascii_only, style)
            runs.append((x + 2 * column, text, style.plus(mark) if mark else style))
        return runs


def _follow(first: int, index: int, shown: int, count: int, margin: int) -> int:
    return -((shown - count) // 2) if count <= shown else scrolled(first, index, shown, count, margin)


def _span(first: int, shown: int, count: int, wraps: bool) -> list[int]:
    if wraps:
        return [index % count for index in range(first, first + min(shown, count))]
    return list(range(max(0, first), min(count, first + shown)))


def _nearest_copy(index: int, shown: int, count: int) -> int:
    start = shown // 2 - count // 2
    return start + (index - start) % count

"""Frames that join, titles, bars, wrapped text and the key bar."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from dcworld.term.styles import DIM, FRAME, GOOD, KEY, STRONG, TEXT, Style
from dcworld.term.terminal import Run, Terminal
from dcworld.term.text import prepare, shorten, to_ascii, width, wrap

type KeyHints = Iterable[tuple[str, str]]

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The last column."""
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        """The last row."""
        return self.y + self.height - 1

    def inset(self, columns: int = 1, rows: int = 1) -> Rect:
        return Rect(self.x + columns, self.y + rows, self.width - 2 * columns, self.height - 2 * rows)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def split_x(self, x: int) -> tuple[Rect, Rect]:
        """Two frames that share the column `x`."""
        return self._replace(width=x - self.x + 1), self._replace(x=x, width=self.right - x + 1)

    def split_y(self, y: int) -> tuple[Rect, Rect]:
        """Two frames that share the row `y`."""
        return self._replace(height=y - self.y + 1), self._replace(y=y, height=self.bottom - y + 1)


def whole(term: Terminal, key_rows: int = 1) -> Rect:
    """All of the terminal above the key bar."""
    return Rect(0, 0, term.width, term.height - key_rows)


def centred(term: Terminal, columns: int, rows: int) -> Rect:
    """A box in the middle of the terminal, shrunk to fit."""
    room = term.height - max(1, term.key_rows)
    columns, rows = min(columns, term.width), min(rows, room)
    return Rect((term.width - columns) // 2, (room - rows) // 2, columns, rows)


def fill(term: Terminal, area: Rect, style: Style = TEXT) -> None:
    for y in range(area.y, area.y + area.height):
        term.put(area.x, y, " " * area.width, style)


def frames(term: Terminal, *boxes: Rect, style: Style = FRAME) -> None:
    """Outline the boxes. Where they share an edge, their lines join."""
    for y, runs in _frame_runs(boxes, style, term.ascii, term.width):
        term.put_runs(y, runs)


@lru_cache(64)
def _frame_runs(boxes: tuple[Rect, ...], style: Style, ascii_only: bool, columns: int) -> list[tuple[int, list[Run]]]:
    rows: dict[int, bytearray] = {}
    for box in boxes:
        for y in range(box.y, box.bottom + 1):
            row = rows.setdefault(y, bytearray(max(columns, *(each.right + 1 for each in boxes))))
            for x in (box.x, box.right):
                row[x] |= (_UP if y > box.y else 0) | (_DOWN if y < box.bottom else 0)
            if y in (box.y, box.bottom):
                for x in range(box.x, box.right):
                    row[x] |= _RIGHT
                    row[x + 1] |= _LEFT
    joints = to_ascii(_JOINTS) if ascii_only else _JOINTS
    return [(y, _unspaced(row[:columns].decode().translate(joints), style)) for y, row in rows.items()]


def _unspaced(line: str, style: Style) -> list[Run]:
    runs, x = [], 0
    for piece in line.split():
        x = line.index(piece, x)
        runs.append((x, piece, style))
        x += len(piece)
    return runs


def title(term: Terminal, box: Rect, text: str = "", right: str = "", *, style: Style = STRONG) -> None:
    """Write on a frame's top edge: `text` at the left, and a quieter `right`."""
    room = box.width - 6
    text = shorten(text, room)
    if text:
        term.put(box.x + 2, box.y, f" {text} ", style)
        room -= width(text) + 3
    if right and room > 1:
        right = shorten(right, room)
        term.put(box.right - 3 - width(right), box.y, f" {right} ", DIM)


def footer(term: Terminal, box: Rect, text: str = "", right: str = "", *, style: Style = KEY) -> None:
    """Write on a frame's bottom edge."""
    title(term, box._replace(y=box.bottom), text, right, style=style)


def panel(term: Terminal, box: Rect, text: str = "", right: str = "") -> Rect:
    """An emptied, framed and titled box. Returns the area inside its margins."""
    fill(term, box)
    frames(term, box)
    title(term, box, text, right)
    return box.inset(2, 1)


def paragraph(term: Terminal, area: Rect, text: str, style: Style = TEXT) -> int:
    """Wrap `text` into `area`, ending in an ellipsis if it is too long. Returns the row after it."""
    rows = wrap(text, area.width)
    for index, row in enumerate(rows[: max(0, area.height)]):
        more = index == area.height - 1 and len(rows) > area.height
        term.put(area.x, area.y + index, shorten(row + " …", area.width) if more else row, style)
    return area.y + min(len(rows), max(0, area.height))


def bar(term: Terminal, x: int, y: int, columns: int, part: float, total: float, style: Style = GOOD) -> int:
    """A gauge that is empty only at nothing and full only at everything. Returns the column after it."""
    full = columns if part >= total else 0 if part <= 0 else min(columns - 1, max(1, round(columns * part / total)))
    return term.put(term.put(x, y, "█" * full, style), y, "░" * (columns - full), FRAME)


def scroll_marks(term: Terminal, box: Rect, above: bool, below: bool) -> None:
    """Show on a frame's right edge that there is more."""
    if above:
        term.put(box.right, box.y + 1, "▲", KEY)
    if below:
        term.put(box.right, box.bottom - 1, "▼", KEY)


def scrolled(top: int, index: int, rows: int, count: int, margin: int = 0) -> int:
    """The first of `count` lines to show in so many rows, moved no more than it takes to keep `index` in view."""
    margin = min(margin, (rows - 1) // 2)
    top = min(max(top, index + margin - rows + 1), index - margin)
    return max(0, min(top, count - rows))


def key_bar(term: Terminal, hints: KeyHints, rows: int = 1) -> None:
    """List (key, what it does) in the last rows, in place of the keys of any layer below. The last hint always fits."""
    if term.key_rows:
        fill(term, Rect(0, term.height - term.key_rows, term.width, term.key_rows))
    term.key_rows = max(rows, term.key_rows)
    hints = ((term.translate(key) if key in ("Enter", "Esc") else key, does) for key, does in hints)
    for index, runs in enumerate(_key_runs(tuple(hints), rows, term.width, term.ascii)):
        term.put_runs(term.height - term.key_rows + index, runs)


@lru_cache(64)
def _key_runs(hints: tuple[tuple[str, str], ...], rows: int, columns: int, ascii_only: bool) -> list[list[Run]]:
    if ascii_only:
        hints = tuple((key.replace("↑↓", "Up/Down").replace("←→", "Left/Right"), does) for key, does in hints)
    lines = _flow(hints, columns, 3)
    if len(lines) > rows:
        lines = _flow(hints, columns, 2)
    while len(lines) > rows and len(hints) > 1:
        hints = hints[:-2] + hints[-1:]
        lines = _flow(hints, columns, 2)
    return [[(x, prepare(text, columns - x, ascii_only)[0], style) for x, text, style in line] for line in lines]


def _flow(hints: KeyHints, columns: int, gap: int) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    x = 1
    for key, does in hints:
        if lines[-1] and x + width(key) + 1 + width(does) > columns:
            lines.append([])
            x = 1
        lines[-1] += [(x, key, KEY), (x + width(key) + 1, does, TEXT)]
        x += width(key) + 1 + width(does) + gap
    return lines

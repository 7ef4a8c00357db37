"""A long text to read and scroll."""

from collections.abc import Sequence
from functools import lru_cache

from dcworld.term.draw import key_bar, panel, scroll_marks, whole
from dcworld.term.styles import TEXT, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import width, wrap

# A line is plain text, or pieces in styles. The last piece wraps under its own start.
type PagerLine = str | Sequence[tuple[str, Style]]
type _Row = list[tuple[int, str, Style]]


def page(term: Terminal, title: str, text: str | Sequence[PagerLine], *, at_end: bool = False) -> None:
    """Show `text` on the whole screen until Esc, Q or Enter."""
    lines = [text] if isinstance(text, str) else text
    layout = lru_cache(1)(lambda columns: [row for line in lines for row in _rows(line, columns)])
    top, shown = 10**9 if at_end else 0, 1

    def draw() -> None:
        nonlocal top, shown
        box = whole(term)
        rows, shown = layout(box.width - 4), box.height - 2
        top = max(0, min(top, len(rows) - shown))
        place = f"{top + 1}-{top + shown} / {len(rows)}" if len(rows) > shown else ""
        area = panel(term, box, title, place)
        for y, row in enumerate(rows[top : top + shown], area.y):
            for x, piece, style in row:
                term.put(area.x + x, y, piece, style, area.width - x)
        scroll_marks(term, box, top > 0, top + shown < len(rows))
        say = term.translate
        scrolling = [("↑↓", say("Scroll")), ("PgUp PgDn", say("Page"))] if place else []
        key_bar(term, [*scrolling, ("Esc", say("Back"))])

    with term.screen(draw):
        while (key := term.read()) not in ("esc", "ctrl+c", "enter", "q", "Q"):
            steps = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3, "home": -top, "end": 10**9}
            top += (steps | {"pageup": 1 - shown, "pagedown": shown - 1, "space": shown - 1}).get(key, 0)


def _rows(line: PagerLine, columns: int) -> list[_Row]:
    pieces = [(line, TEXT)] if isinstance(line, str) else line or [("", TEXT)]
    *fixed, (last, last_style) = pieces
    start: _Row = []
    x = 0
    for piece, style in fixed:
        start.append((x, piece, style))
        x += width(piece)
    rows = [[(x, row, last_style)] for row in wrap(last, max(10, columns - x))]
    rows[0][:0] = start
    return rows

"""The introduction and the ending, a page at a time."""

from dcformats import pages
from dcworld.content.language import _
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.styles import FRAME, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import shorten, width, wrap

_BACK = ("left", "up", "pageup", "backspace", "wheel-up")
_ON = ("space", "enter", "right", "down", "pagedown", "click", "wheel-down")


def read_pages(term: Terminal, title: str, text: str) -> bool:
    """Show a text, pausing where it says PAGE and wherever the screen is full. False if the player pressed Ctrl+C."""
    parts = pages(text)
    index, count = 0, len(parts)

    def paint() -> None:
        nonlocal index, count
        box = draw.whole(term)
        # The guide allows lines of 80 characters, so they get the frame's columns too where they need them.
        widest = max(width(line) for part in parts for line in part.split("\n"))
        framed = not term.width - 4 < widest <= min(80, term.width)
        columns = min(term.width - 4, 88) if framed else term.width
        sheets = _sheets(parts, columns, box.height - 4)
        count = len(sheets)
        index = min(index, count - 1)
        if framed:
            draw.frames(term, box)
        else:
            for y in (box.y, box.bottom):
                term.put(0, y, "─" * term.width, FRAME)
        draw.title(term, box, title, f"{index + 1} / {count}" if count > 1 else "")
        rows = sheets[index]
        left = (term.width - max(map(width, rows))) // 2
        for y, row in enumerate(rows, max(2, (box.height - len(rows)) // 2)):
            term.put(left, y, row)
        back = [("←", _("Back"))] if index else []
        draw.key_bar(term, [(_("Space"), _("Continue")), *back, ("Esc", _("Skip"))])

    with term.screen(paint):
        while index < count:
            key = term.read()
            if key in ("esc", "ctrl+c"):
                return key == "esc"
            index = max(0, index + (key in _ON) - (key in _BACK))
    return True


def _sheets(parts: list[str], columns: int, height: int) -> list[tuple[str, ...]]:
    wrapped = (wrap(part, columns) for part in parts)
    return [rows[start : start + height] for rows in wrapped for start in range(0, len(rows), height)]


def draw_centred(term: Terminal, area: Rect, y: int, text: str, style: Style) -> None:
    text = shorten(text, area.width)
    term.put(area.x + (area.width - width(text)) // 2, y, text, style)

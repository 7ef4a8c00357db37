"""A short list with a pointer, drawn inside another screen or in a box of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from dcworld.content.language import _
from dcworld.content.looks import Look
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.draw import Rect
from dcworld.term.keys import Mouse
from dcworld.term.mapview import picture
from dcworld.term.styles import DIM, KEY, SELECTED, TEXT
from dcworld.term.terminal import Terminal
from dcworld.term.text import pad, shorten, width, wrap


class Choice[T](NamedTuple):
    value: T
    label: str
    note: str = ""
    """At the right."""
    key: str = ""
    """The letter or digit that picks it."""
    look: Look | None = None
    dim: bool = False


class Pointer[T]:
    def __init__(self, choices: Sequence[Choice[T]] = (), index: int = 0, *, wraps: bool = False) -> None:
        self.choices, self.index, self._wraps = choices, index, wraps
        self._top = 0
        self._shown: dict[int, int] = {}
        self._area = Rect(0, 0, 0, 0)

    @property
    def chosen(self) -> Choice[T]:
        return self.choices[self.index]

    def offer(self, choices: Sequence[Choice[T]]) -> None:
        self.choices, self.index = choices, min(self.index, len(choices) - 1)

    def picks(self, key: str) -> bool:
        """Act on a key. True if it picks the choice that is then pointed at."""
        if isinstance(key, Mouse) and key == "click" and self._area.holds(key.x, key.y) and key.y in self._shown:
            self.index = self._shown[key.y]
            return True
        for index, choice in enumerate(self.choices):
            if choice.key == key.lower():
                self.index = index
                return True
        self.index = (self.index + (key == "down") - (key == "up")) % len(self.choices)
        return key == "enter"

    def _indent(self) -> int:
        return 2 + 3 * any(one.key for one in self.choices) + 3 * any(one.look for one in self.choices)

    def columns(self) -> int:
        """The width that shows every choice whole."""
        return (
            self._indent() + 1 + max(width(one.label) + bool(one.note) * (width(one.note) + 2) for one in self.choices)
        )

    def rows(self, columns: int) -> list[tuple[int, str]]:
        """Each row's choice and text."""
        return [
            (index, row)
            for index, one in enumerate(self.choices)
            for row in (wrap(one.label, columns - self._indent() - 1) if self._wraps else [one.label])
        ]

    def draw(self, term: Terminal, area: Rect) -> None:
        rows = self.rows(area.width)
        own = [row for row, (index, _text) in enumerate(rows) if index == self.index]
        for row in (own[-1], own[0]):
            self._top = draw.scrolled(self._top, row, area.height, len(rows))
        self._area, self._shown = area, {}
        for y, row in enumerate(range(self._top, min(len(rows), self._top + area.height)), area.y):
            index, text = rows[row]
            self._shown[y] = index
            self._draw_row(term, y, index, text, first=not row or rows[row - 1][0] != index)
        draw.scroll_marks(term, area.inset(-1, -1), self._top > 0, self._top + area.height < len(rows))

    def _draw_row(self, term: Terminal, y: int, index: int, text: str, *, first: bool) -> None:
        choice, area, chosen = self.choices[index], self._area, index == self.index
        style = SELECTED if chosen else DIM if choice.dim else TEXT
        start = area.x + self._indent()
        term.put(area.x, y, pad("►" if chosen and first else "", start - area.x), style)
        if first and choice.key:
            term.put(area.x + 2, y, choice.key.upper(), style if chosen else KEY)
        if first and choice.look:
            picture(term, start - 3, y, choice.look)
        room = area.right - start
        note = shorten(choice.note, max(room // 2, room - width(text) - 1)) if first else ""
        x = term.put(start, y, pad(text, room - width(note) - bool(note)) + " " * bool(note), style)
        term.put(x, y, note + " ", style if chosen else DIM)


def menu[T](
    term: Terminal, title: str, choices: Sequence[Choice[T]], text: str = "", index: int = 0, interrupt: T | None = None
) -> T | None:
    """The value that the player picks in a box over the screen. Esc gives None, and Ctrl+C `interrupt`."""
    pointer = Pointer(choices, index)

    def paint() -> None:
        columns = min(term.width - 6, max(28, pointer.columns(), width(title) + 4, min(56, width(text))))
        above = min(len(wrap(text, columns)) + 1, term.height - 10) if text else 0
        box = draw.centred(term, columns + 4, len(choices) + above + 4)
        area = draw.panel(term, box, title).inset(0, 1)
        draw.paragraph(term, area._replace(height=above - 1), text)
        pointer.draw(term, Rect(area.x, area.y + above, area.width, area.height - above))
        draw.key_bar(term, [("↑↓", _("Choose")), ("Enter", pointer.chosen.label), ("Esc", _("Back"))])

    with term.overlay(paint):
        while (key := term.read()) not in BACK:
            if pointer.picks(key):
                return pointer.chosen.value
    return interrupt if key == "ctrl+c" else None

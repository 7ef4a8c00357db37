"""How a data screen is drawn."""

from bisect import bisect_right
from typing import TYPE_CHECKING

from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import picture
from dcworld.term.styles import DIM, FRAME, HARM, KEY, SELECTED, STRONG, TEXT, UNDERLINE
from dcworld.term.text import breaks, pad, shorten, width, wrap

if TYPE_CHECKING:
    from dcworld.term.form import Entry, Form

_MOST_ROWS = 3  # Of one value, while it is not being typed.
_HEADING, _BLANK = -1, -2


class FormView:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.focus = Rect(0, 1, 30, 1)
        self._area = Rect(0, 0, 0, 0)
        self._top = 0
        self._label_width = self._value_width = 0
        self._rows: list[tuple[int, int]] = []  # An entry, and which of its rows.
        self._laid_out: tuple[object, ...] = ()
        self._wrapped: dict[tuple[str, int], list[str]] = {}

    def entry_at(self, x: int, y: int) -> int | None:
        row = self._top + y - self._area.y
        return self._rows[row][0] if self._area.holds(x, y) and row < len(self._rows) else None

    def draw(self) -> None:
        form, term = self.form, self.form.term
        top, below = draw.whole(term).split_y(term.height - 5)
        body, *aside = top.split_x(top.right - form.aside_width) if form.aside_width and term.width >= 76 else (top,)
        self._area = area = body.inset()
        self._lay_out()
        for part in (0, 1 - self._height(form.index) if not form.line else 0):
            row = self._rows.index((form.index, -part))
            self._top = draw.scrolled(self._top, row, area.height, len(self._rows), 2)
        if form.line:
            row = self._rows.index((form.index, self._cursor()[1]))
            self._top = draw.scrolled(self._top, row, area.height, len(self._rows))
        shown = list(enumerate(self._rows[self._top : self._top + area.height], area.y))
        dividers = [body.split_y(y)[1] for y, (_, part) in shown if part == _HEADING]
        draw.frames(term, body, below, *aside, *dividers)
        status = " • ".join(filter(None, (form.place(), "changed" if form.is_changed() or form.line else "")))
        draw.title(term, top, form.title, status)
        for y, (index, part) in shown:
            if part == _HEADING:
                draw.title(term, body._replace(y=y), form.entries[index].section)
            elif part != _BLANK:
                self._draw_row(y, index, part)
        draw.scroll_marks(term, body, self._top > 0, self._top + area.height < len(self._rows))
        if aside:
            form.draw_aside(aside[0].inset())
        self._draw_help(below.inset(2, 1))
        draw.key_bar(term, form.hints())

    def _lay_out(self) -> None:
        form = self.form
        state = (form.entries, self._area, form.line and self._height(form.index))
        if self._laid_out and state[0] is self._laid_out[0] and state[1:] == self._laid_out[1:]:
            return
        self._laid_out = state
        self._label_width = min(18, max(10, *(width(entry.label) for entry in form.entries))) + 2
        self._value_width = self._area.width - self._label_width - 4
        self._rows = [(index, part) for index in range(len(form.entries)) for part in self._parts(index)]
        if len(self._rows) > self._area.height:
            self._rows = [row for row in self._rows if row[1] != _BLANK]

    def _parts(self, index: int) -> list[int]:
        before = [_BLANK, _HEADING] if self.form.entries[index].section else [] if index else [_BLANK]
        return [*before, *range(self._height(index))]

    def _height(self, index: int) -> int:
        form = self.form
        if form.line and index == form.index:
            return len(breaks(form.line.text, self._value_width - 1))
        return len(self._value_rows(form.entries[index]))

    def _value_rows(self, entry: Entry) -> list[str]:
        text, room = entry.value or entry.empty, self._value_width - 1 - 3 * bool(entry.look)
        if entry.step:
            return [shorten(text, room - 4)]
        if len(text) * 2 <= room and "\n" not in text:
            return [text]
        if (text, room) not in self._wrapped:
            rows = self._wrapped[text, room] = list(wrap(text[: room * (_MOST_ROWS + 1)], room))
            if len(rows) > _MOST_ROWS:
                rows[_MOST_ROWS - 1 :] = [shorten(rows[_MOST_ROWS - 1] + " …", room)]
        return self._wrapped[text, room]

    def _cursor(self) -> tuple[int, int]:
        """The column and row of the cursor within the line being typed."""
        line = self.form.line
        assert line
        starts = breaks(line.text, self._value_width - 1)
        row = bisect_right(starts, line.at) - 1
        return width(line.text[starts[row] : line.at]), row

    def _draw_row(self, y: int, index: int, part: int) -> None:
        form, term, area = self.form, self.form.term, self._area
        entry, focused = form.entries[index], index == form.index
        x = area.x + 3 + self._label_width
        if part == 0:
            text = (" ► " if focused else "   ") + pad(entry.label, self._label_width - 2)
            term.put(area.x, y, text, KEY if focused else DIM)
        if focused and form.line:
            starts = [*breaks(form.line.text, self._value_width - 1), len(form.line.text)]
            style = SELECTED if form.line.selected else STRONG.plus(UNDERLINE)
            term.put(x, y, " " * self._value_width, FRAME.plus(UNDERLINE))
            term.put(x, y, form.line.text[starts[part] : starts[part + 1]], style, self._value_width)
            column, row = self._cursor()
            if row == part:
                term.cursor = x + column, y
            return
        end = self._draw_value(x, y, entry, part, focused)
        if entry.tag and part == self._height(index) - 1 and area.right - end > 8:
            term.put(end + 2, y, shorten(entry.tag, area.right - end - 2), DIM)
        if focused and part == 0:
            self.focus = Rect(area.x, y, max(end + 1, x + 22) - area.x, 1)

    def _draw_value(self, x: int, y: int, entry: Entry, part: int, focused: bool) -> int:
        term = self.form.term
        style = SELECTED if focused else TEXT if entry.value else DIM
        quiet = style if focused else FRAME
        choice = entry.step and entry.open
        if choice:
            x = term.put(x, y, "‹ ", quiet)
        if entry.look:
            x = term.put(picture(term, x, y, entry.look), y, " ", style) if part == 0 else x + 3
        text = self._value_rows(entry)[part]
        x = term.put(x, y, text or (" " * 12 if focused else ""), style)
        if choice:
            x = term.put(x, y, " ›", quiet)
        elif entry.open and entry.verb == "Pick" and x + 2 <= self._area.right:
            x = term.put(x, y, " ▼", quiet)
        return x

    def _draw_help(self, area: Rect) -> None:
        form = self.form
        help = f"{form.entry.help} {form.entry.remark()}"
        if form.problem:
            draw.paragraph(form.term, area, form.problem, HARM)
        elif note := form.entry.note and form.entry.note():
            draw.paragraph(form.term, area._replace(height=1), help)
            draw.paragraph(form.term, area._replace(y=area.y + 1, height=1), note, DIM)
        else:
            draw.paragraph(form.term, area, help)

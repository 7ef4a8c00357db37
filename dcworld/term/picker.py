"""A list to pick from, narrowed by typing."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dcworld.content.looks import Look
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.keys import Mouse, label
from dcworld.term.line import Line
from dcworld.term.mapview import picture
from dcworld.term.styles import DIM, FRAME, SELECTED, STRONG, TEXT
from dcworld.term.terminal import Terminal
from dcworld.term.text import pad, shorten, width


class Row[T](NamedTuple):
    value: T
    label: str
    note: str = ""  # At the right.
    group: str = ""  # Rows of a group come together, under its name.
    look: Look | None = None
    help: str = ""  # Under the list, while this row is chosen.
    also: str = ""  # More words that find it.
    always: bool = False  # Stays whatever is typed, as "New" does.


def _folded(text: str) -> str:
    return text.casefold().replace("-", " ").strip()


class Picker[T]:
    """With `detail` it takes the whole screen, and `detail(area, value)` draws the right half; else it is a box."""

    def __init__(
        self,
        term: Terminal,
        title: str,
        rows: Sequence[Row[T]],
        *,
        current: T | None = None,
        detail: Callable[[Rect, T], object] | None = None,
        keys: Mapping[str, str] | None = None,
        verb: str = "Pick",
        heading: str = "",
        query: str = "",
        beside: Callable[[], Rect] | None = None,
    ) -> None:
        self.term, self.title, self.rows, self.detail = term, title, rows, detail
        self.keys, self.verb, self.heading, self.beside = keys or {}, verb, heading, beside
        self.find = Line(query, 60)
        self._haystacks: list[str] = []
        self._pictures = any(row.look for row in rows)
        self._helps = any(row.help for row in rows)
        self._widest = max((width(row.label) + width(row.note) for row in rows[:500]), default=0)
        self._list = Rect(0, 0, 1, 1)
        self._top = 0
        self._narrow()
        self._most_lines = len(rows) + len({row.group for row in rows} - {""})
        if not query:
            self.index = next((index for index, row in enumerate(rows) if row.value == current), 0)

    @property
    def row(self) -> Row[T] | None:
        return self.matches[self.index] if self.matches else None

    def run(self, timeout: float | None = None) -> tuple[str, T | None]:
        """The key that ended it (`enter`, `esc`, one of `keys`, or "" after `timeout`) and the chosen row's value."""
        with (self.term.screen if self.detail else self.term.overlay)(self.draw):
            while (key := self.term.read(timeout)) not in ("esc", "ctrl+c"):
                if isinstance(key, Mouse) and key == "click":
                    key = self._click(key)
                if key is None or key in self.keys or (key == "enter" and self.row):
                    return key or "", self.row.value if self.row else None
                if not self._move(key) and self.find.handle(key):
                    self._narrow()
        return "esc", None

    def _narrow(self) -> None:
        query = _folded(self.find.text)
        self.matches, self.index = list(self.rows), 0
        if query:
            self._haystacks = self._haystacks or [_folded(f"{row.label} {row.also} {row.group}") for row in self.rows]
            words = query.split()
            pairs = zip(self.rows, self._haystacks, strict=True)
            self.matches = [row for row, text in pairs if row.always or all(word in text for word in words)]
            ranks = [_rank(row, query) for row in self.matches]
            self.index = ranks.index(min(ranks)) if ranks else 0
        self._lines: list[str | int] = []  # Group names, and places in `matches`.
        group = ""
        for index, row in enumerate(self.matches):
            if row.group and row.group != group:
                self._lines.append(row.group)
            group = row.group
            self._lines.append(index)

    def _move(self, key: str) -> bool:
        count, page = len(self.matches), max(1, self._list.height - 1)
        jumps = {"pageup": -page, "pagedown": page, "home": -count, "end": count, "wheel-up": -3, "wheel-down": 3}
        if not count:
            return False
        if key in ("up", "down"):
            self.index = (self.index + (1 if key == "down" else -1)) % count
        elif key in jumps:
            self.index = max(0, min(count - 1, self.index + jumps[key]))
        elif key in ("tab", "shift+tab"):
            starts = [i for i, row in enumerate(self.matches) if i == 0 or row.group != self.matches[i - 1].group]
            starts = starts if len(starts) > 1 else list(range(count))
            later, earlier = [i for i in starts if i > self.index], [i for i in starts if i < self.index]
            self.index = (later or starts)[0] if key == "tab" else (earlier or starts)[-1]
        else:
            return False
        return True

    def _click(self, click: Mouse) -> str:
        """A click chooses a row, and a click on the chosen row picks it."""
        line = self._top + click.y - self._list.y
        if self._list.holds(click.x, click.y) and line < len(self._lines):
            index = self._lines[line]
            if index == self.index:
                return "enter"
            if isinstance(index, int):
                self.index = index
        return click

    def _box(self) -> Rect:
        term = self.term
        if self.detail:
            return draw.whole(term)
        columns = max(self._widest + 14, width(self.title) + width(self.heading) + 12, 56 if self._helps else 36)
        box = draw.centred(term, min(columns, term.width - 4), max(1, self._most_lines) + 4 + 3 * self._helps)
        if self.beside:
            near = self.beside()
            height = min(box.height, term.height - 6)  # The form's help lines stay in view.
            y = max(1, min(near.y - 1, term.height - 5 - height))
            return Rect(min(near.right + 1, term.width - box.width - 2), y, box.width, height)
        return box

    def draw(self) -> None:
        term, say = self.term, self.term.translate
        box = main = self._box()
        draw.fill(term, box)
        parts = []
        if self._helps:
            main, below = main.split_y(main.bottom - 3)
            parts.append(below)
            draw.paragraph(term, below.inset(2, 1), self.row.help if self.row else "", DIM)
        if self.detail:
            main, pane = main.split_x(max(main.width // 2, min(self._widest + 12, main.width * 3 // 5)))
            parts.append(pane)
            if self.row:
                self.detail(pane.inset(2, 1), self.row.value)
        search, listing = main.split_y(main.y + 2)
        draw.frames(term, search, listing, *parts)
        total = sum(not row.always for row in self.rows)
        found = len(self.matches) - (len(self.rows) - total)
        draw.title(term, search, self.title, f"{found} / {total}" if self.find.text else "")
        draw.title(term, listing, "", self.heading)
        self._draw_rows(listing)
        x = term.put(search.x + 2, search.y + 1, say("Find:") + " ", DIM)
        self.find.draw(term, x, search.y + 1, search.right - 1 - x)
        hints = [("Enter", say(self.verb)), *((label(key), does) for key, does in self.keys.items() if does)]
        hints += [(say("Type"), say("to narrow")), ("↑↓", say("Choose"))]
        grouped = [("Tab", say("Next group"))] if self._most_lines > len(self.rows) + 1 else []
        draw.key_bar(term, [*hints, *grouped, ("Esc", say("Back"))])

    def _draw_rows(self, box: Rect) -> None:
        term = self.term
        area = self._list = box.inset()
        if not self.matches:
            term.put(area.x + 3, area.y, term.translate("Nothing matches."), DIM, area.width - 3)
            return
        self._top = draw.scrolled(self._top, self._lines.index(self.index), area.height, len(self._lines), 1)
        for y, line in enumerate(self._lines[self._top : self._top + area.height], area.y):
            if isinstance(line, str):
                x = term.put(area.x + 1, y, shorten(line, area.width - 3) + " ", STRONG)
                term.put(x, y, "─" * (area.right - x), FRAME)
            else:
                self._draw_row(area, y, self.matches[line], line == self.index)
        draw.scroll_marks(term, box, self._top > 0, self._top + area.height < len(self._lines))

    def _draw_row(self, area: Rect, y: int, row: Row[T], chosen: bool) -> None:
        term, style = self.term, SELECTED if chosen else TEXT
        x = term.put(area.x, y, " ► " if chosen else "   ", style)
        if self._pictures and not row.always:
            x = picture(term, x, y, row.look) if row.look else term.put(x, y, "  ", style)
            x = term.put(x, y, " ", style)
        room = area.right - x
        note = shorten(row.note, max(room // 3, 12, room - width(row.label) - 2))
        x = term.put(x, y, pad(row.label, room - width(note) - bool(note)) + " " * bool(note), style)
        term.put(x, y, note + " ", style if chosen else DIM)


def _rank[T](row: Row[T], query: str) -> int:
    """The best match is chosen, so that a whole name and Enter always picks that name."""
    name = _folded(row.label)
    if query in (name, _folded(row.also)):
        return 0
    fits = (f" {query} " in f" {name} ", name.startswith(query), f" {query}" in name, query in name)
    return 1 + fits.index(True) if any(fits) else 6 if row.always else 5


def pick[T](
    term: Terminal,
    title: str,
    rows: Sequence[Row[T]],
    *,
    current: T | None = None,
    detail: Callable[[Rect, T], object] | None = None,
    verb: str = "Pick",
) -> T | None:
    """The value of the row that the user picks, or None for Esc."""
    return Picker(term, title, rows, current=current, detail=detail, verb=verb).run()[1]

"""The messages so far: wrapped, coloured by kind, and fading as they age."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from dcworld.content.language import _, mentions
from dcworld.engine.events import Event, Roll
from dcworld.term.draw import Rect
from dcworld.term.pager import PagerLine
from dcworld.term.styles import DIM, GOOD, HARM, KEY, STRONG, TEXT, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import pad, shorten, width, wrap

type Row = tuple[tuple[str, Style], ...]

_KEPT = 2000
_STYLES = {
    "arrive": STRONG, "harm": HARM, "dead": HARM, "fight": HARM, "gain": GOOD, "victory": GOOD, "journal": GOOD,
    "won": KEY, "round": DIM,
}  # fmt: skip
_NAME_COLUMNS = 14
_ROLL_COLUMNS = 52


class Log:
    def __init__(self) -> None:
        self.events: deque[Event] = deque(maxlen=_KEPT)
        self.count = 0
        """How many events there have been."""
        self.fresh = 0
        """How many of the last events the player has not acted on yet."""

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if not self.fresh and event.kind == "refused" and self.events and self.events[-1] == event:
                self.events.pop()  # Leaning on a wall must not flush the log.
                self.count -= 1
            self.events.append(event)
            self.count += 1
            self.fresh = min(self.fresh + 1, _KEPT)

    def clear(self) -> None:
        self.events.clear()
        self.fresh = 0

    def withdraw(self, kind: str) -> None:
        """Take back the latest news, if it is of this kind."""
        if self.fresh and self.events[-1].kind == kind:
            self.events.pop()
            self.count, self.fresh = self.count - 1, self.fresh - 1

    def last(self, count: int) -> list[Event]:
        return list(islice(reversed(self.events), count))[::-1]

    def fresh_rows(self, columns: int) -> int:
        return sum(len(rows_of(event, columns)) for event in islice(reversed(self.events), self.fresh))

    def draw(self, term: Terminal, area: Rect, since: int = 0) -> None:
        """The latest messages, of those that came after the count was `since`."""
        shown: list[Row] = []
        for age, event in enumerate(islice(reversed(self.events), max(0, min(area.height, self.count - since)))):
            shown[:0] = rows_of(event, area.width, faded=age >= self.fresh)
        draw_rows(term, area, shown[-area.height :])


def draw_rows(term: Terminal, area: Rect, rows: Iterable[Row]) -> None:
    for y, row in enumerate(islice(rows, area.height), area.y):
        x = area.x
        for text, style in row:
            x = term.put(x, y, text, style, area.right - x + 1)


def speaker_of(event: Event) -> str:
    return shorten(event.who, _NAME_COLUMNS) + "  " if event.kind == "speech" and event.who else ""


def pager_lines(events: Iterable[Event]) -> list[PagerLine]:
    return [[(speaker_of(event), STRONG), (event.text, _STYLES.get(event.kind, TEXT))] for event in events]


@lru_cache(512)
def rows_of(event: Event, columns: int, *, faded: bool = False, indent: int = 0) -> tuple[Row, ...]:
    """Speech starts with its speaker, in at least `indent` columns."""
    if event.roll and columns >= _ROLL_COLUMNS:
        rows = [_roll_row(event.roll, columns)]
    else:
        speaker = speaker_of(event)
        speaker = speaker and pad(speaker, max(indent, width(speaker)))
        text, style = _marked(event), _STYLES.get(event.kind, TEXT)
        rows = [
            ((" " * width(speaker) if index else speaker, STRONG), *_pieces(row, style, bool(event.marks)))
            for index, row in enumerate(wrap(text, columns - width(speaker)))
        ]
    return tuple(tuple((text, DIM) for text, _style in row) for row in rows) if faded else tuple(rows)


def _marked(event: Event) -> str:
    text, end = event.text, len(event.text)
    for start, stop in sorted({place for word in event.marks for place in mentions(text, word)}, reverse=True):
        if stop <= end:
            text, end = f"{text[:start]}«{text[start:stop]}»{text[stop:]}", start
    return text


def _pieces(row: str, style: Style, has_marks: bool) -> Iterator[tuple[str, Style]]:
    for index, piece in enumerate(re.split(r"(«\S[^«»]*»)", row) if has_marks else [row]):
        yield piece, KEY if index % 2 else style


def _roll_row(roll: Roll, columns: int) -> Row:
    sums = f"{roll.die}{roll.bonus:+} = {roll.die + roll.bonus} " + _("vs {armor}").format(armor=roll.armor_class)
    result = _("hit {damage}, dead") if roll.killed else _("hit {damage}") if roll.damage else _("miss")
    room = min(34, columns - 31)
    attacker = shorten(roll.attacker, max(room // 2 - 2, room - 4 - width(roll.target)))
    return (
        (pad(f"{attacker} → {roll.target}", room - 1) + " ", TEXT),
        (pad(_("natural 20") if roll.die == 20 else sums, 17) + " ", DIM),
        (result.format(damage=roll.damage), STRONG if roll.damage else DIM),
    )

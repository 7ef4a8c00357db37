"""One line of text being typed."""

from dcworld.term.keys import typed
from dcworld.term.styles import SELECTED, STRONG, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import clean, cut, width


class Line:
    """While `selected`, the first thing typed replaces the whole text."""

    def __init__(self, text: str = "", limit: int = 400, *, selected: bool = False) -> None:
        self.text, self.at, self.limit = text, len(text), limit
        self.selected = selected and bool(text)
        self._first = 0

    def handle(self, key: str) -> bool:
        """Act on a key; false if it means nothing to a line."""
        text, at = self.text, self.at
        if inserted := clean(typed(key)):
            if self.selected:
                text, at = "", 0
            inserted = inserted[: max(0, self.limit - len(text))]
            text, at = text[:at] + inserted + text[at:], at + len(inserted)
        elif key in ("backspace", "ctrl+w", "ctrl+u"):
            start = max(0, at - 1) if key == "backspace" else self._word_start() if key == "ctrl+w" else 0
            text, at = text[:start] + text[at:], start
        elif key in ("delete", "ctrl+k"):
            text, at = ("", 0) if self.selected else (text[:at] + (text[at + 1 :] if key == "delete" else ""), at)
        elif (moved := self._moved(key)) is not None:
            at = moved
        else:
            return False
        self.text, self.at, self.selected = text, at, False
        return True

    def _word_start(self) -> int:
        return self.text[: self.at].rstrip().rfind(" ") + 1

    def _moved(self, key: str) -> int | None:
        end = len(self.text)
        return {
            "left": max(0, self.at - 1),
            "right": min(end, self.at + 1),
            "home": 0,
            "ctrl+a": 0,
            "end": end,
            "ctrl+left": self._word_start(),
            "ctrl+right": self.text.find(" ", self.at) + 1 or end,
        }.get(key)

    def draw(self, term: Terminal, x: int, y: int, columns: int, style: Style = STRONG) -> None:
        """Draw the part around the cursor, and put the terminal's cursor there."""
        earliest = self.at - len(cut(self.text[: self.at][::-1], columns - 1))
        latest = len(self.text) - len(cut(self.text[::-1], columns - 1))
        self._first = max(earliest, min(self._first, self.at, latest))
        term.put(x, y, self.text[self._first :], SELECTED if self.selected else style, columns)
        term.cursor = x + width(self.text[self._first : self.at]), y

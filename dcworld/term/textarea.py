"""A text of many lines, wrapped as it is typed; and the same text in the user's own editor."""

import os
import sys
from bisect import bisect_right
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from dcworld.term import draw
from dcworld.term.dialogs import BACK, keep_changes, message
from dcworld.term.keys import Mouse, typed
from dcworld.term.line import Line
from dcworld.term.styles import DIM, HARM, TEXT, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import breaks, clean, cut, width

_breaks = lru_cache(4096)(breaks)


class TextArea:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.row, self.at = len(self.lines) - 1, len(self.lines[-1])
        self._history: list[tuple[list[str], int, int]] = []
        self._last_key = ""
        self._area = draw.Rect(0, 0, 40, 10)
        self._top = 0

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def replace(self, text: str) -> None:
        self._history.append((self.lines, self.row, self.at))
        self.lines, self.row, self.at = text.split("\n"), 0, 0

    def handle(self, key: str) -> None:
        before = (self.lines.copy(), self.row, self.at)
        if key == "ctrl+z":
            self.lines, self.row, self.at = self._history.pop() if self._history else before
        elif not self._move(key):
            self._edit(key)
            same_word = len(key) == 1 and len(self._last_key) == 1
            if self.lines != before[0] and not same_word:
                self._history.append(before)
        self._last_key = key

    def _edit(self, key: str) -> None:
        lines, row, at = self.lines, self.row, self.at
        if inserted := "\n" if key == "enter" else typed(key):
            new = [clean(part.expandtabs(4)) for part in inserted.split("\n")]
            new[0] = lines[row][:at] + new[0]
            self.row, self.at = row + len(new) - 1, len(new[-1])
            new[-1] += lines[row][at:]
            lines[row : row + 1] = new
        elif key == "backspace" and at == 0 and row > 0:
            self.row, self.at = row - 1, len(lines[row - 1])
            lines[row - 1 : row + 1] = [lines[row - 1] + lines[row]]
        elif key in ("delete", "ctrl+k") and at == len(lines[row]):
            lines[row : row + 2] = ["".join(lines[row : row + 2])]
        else:
            line = Line(lines[row])
            line.at = at
            line.handle(key)
            lines[row], self.at = line.text, line.at

    def _rows(self) -> list[tuple[int, int]]:
        """The line and the offset at which each row on the screen starts."""
        columns = self._area.width - 1
        return [(row, start) for row, line in enumerate(self.lines) for start in _breaks(line, columns)]

    def _piece(self, rows: list[tuple[int, int]], index: int) -> tuple[str, bool]:
        """A row's text, and whether its line goes on."""
        row, start = rows[index]
        goes_on = index + 1 < len(rows) and rows[index + 1][0] == row
        return self.lines[row][start : rows[index + 1][1] if goes_on else None], goes_on

    def _cursor(self, rows: list[tuple[int, int]]) -> tuple[int, int]:
        index = bisect_right(rows, (self.row, self.at)) - 1
        return width(self.lines[self.row][rows[index][1] : self.at]), index

    def _go(self, rows: list[tuple[int, int]], column: int, index: int) -> None:
        index = max(0, min(index, len(rows) - 1))
        piece, goes_on = self._piece(rows, index)
        self.row, self.at = rows[index][0], rows[index][1] + min(len(cut(piece, column)), len(piece) - goes_on)

    def _move(self, key: str) -> bool:
        area, last = self._area, len(self.lines) - 1
        steps = {"up": -1, "down": 1, "pageup": -area.height, "pagedown": area.height, "wheel-up": -3, "wheel-down": 3}
        if key in steps:
            rows = self._rows()
            column, index = self._cursor(rows)
            self._go(rows, column, index + steps[key])
        elif isinstance(key, Mouse) and key == "click":
            self._go(self._rows(), key.x - area.x, self._top + key.y - area.y)
        elif key == "left" and self.at == 0 and self.row > 0:
            self.row, self.at = self.row - 1, len(self.lines[self.row - 1])
        elif key == "right" and self.at == len(self.lines[self.row]) and self.row < last:
            self.row, self.at = self.row + 1, 0
        elif key in ("ctrl+home", "ctrl+end"):
            self.row, self.at = (0, 0) if key == "ctrl+home" else (last, len(self.lines[last]))
        else:
            return False
        return True

    def draw(self, term: Terminal, box: draw.Rect, style_of: Callable[[str], Style]) -> None:
        area = self._area = box.inset(2, 1)
        rows = self._rows()
        column, index = self._cursor(rows)
        self._top = draw.scrolled(self._top, index, area.height, len(rows), 1)
        for shown in range(self._top, min(len(rows), self._top + area.height)):
            style = style_of(self.lines[rows[shown][0]])
            term.put(area.x, area.y + shown - self._top, self._piece(rows, shown)[0], style, area.width)
        draw.scroll_marks(term, box, self._top > 0, self._top + area.height < len(rows))
        term.cursor = area.x + column, area.y + index - self._top


def write_text(
    term: Terminal,
    title: str,
    text: str,
    take: Callable[[str], str | None],
    *,
    help: str = "",
    style_of: Callable[[str], Style] = lambda _line: TEXT,
    drafting: Callable[[Callable[[], object]], AbstractContextManager[object]] = nullcontext,
) -> bool:
    """Edit `text` on the whole screen; False if the user leaves it as it was.

    `take` stores a text or says what is wrong with it. It is also given the text so far if the program has to stop.
    """
    area = TextArea(text)
    problem: str | None = None

    def store_draft() -> None:
        if area.text != text:
            take(area.text)

    def paint() -> None:
        box, below = draw.whole(term).split_y(term.height - 5)
        draw.frames(term, box, below)
        draw.title(term, box, title, f"line {area.row + 1}" + (" • changed" if area.text != text else ""))
        draw.paragraph(term, below.inset(2, 1), problem or help, HARM if problem else DIM)
        draw.key_bar(term, [("^S", "Accept"), ("^Z", "Undo"), ("^E", "Open in your editor"), ("Esc", "Back")])
        area.draw(term, box, style_of)

    with term.screen(paint), drafting(store_draft):
        try:
            while True:
                key = term.read()
                keep: bool | None = key in ("ctrl+s", "f10") or None
                if key in BACK:
                    keep = area.text != text and keep_changes(term, title)
                if keep is False:
                    return False
                problem = take(area.text) if keep else None
                if keep and not problem:
                    return True
                if key != "ctrl+e":
                    area.handle(key)
                elif (edited := edit_outside(term, area.text)) is not None:
                    area.replace(edited)
        except BaseException:
            store_draft()
            raise


def edit_outside(term: Terminal, text: str) -> str | None:
    """Let the user change `text` in $VISUAL or $EDITOR; None, after saying why, if that fails."""
    import shlex
    import shutil
    import tempfile
    from pathlib import Path

    import webencodings

    fallback = "notepad" if sys.platform == "win32" else "nano" if shutil.which("nano") else "vi"
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR") or fallback
    path = None
    try:
        path = Path(tempfile.mkdtemp(prefix="dcworld-"), "text.txt")
        path.write_text(text + "\n", encoding="utf-8")
        words = [command] if shutil.which(command) else shlex.split(command, posix=sys.platform != "win32")
        status = term.run_program([*(word.strip('"') for word in words), str(path)])
        edited: str = webencodings.decode(path.read_bytes(), "utf-8", "strict")[0]
    except UnicodeError:
        message(term, f"The text was not saved as UTF-8, so it was not read back. It is still in {path}.", "Editor")
        return None
    except (OSError, ValueError) as error:
        message(term, f"Could not run {command!r}: {error}. Set EDITOR to the text editor that you use.", "Editor")
        edited, status = text, 0
    if path:
        shutil.rmtree(path.parent, ignore_errors=True)
    if status:
        message(term, f"{command} ended with status {status}, so the text is unchanged.", "Editor")
        return None
    return "\n".join(clean(line.expandtabs(4)) for line in edited.removesuffix("\x1a").splitlines())

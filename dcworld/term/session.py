"""The real terminal, through curses: opened with care and always restored."""

import curses
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from dcworld.term.pairs import Pairs
from dcworld.term.styles import MODES
from dcworld.term.terminal import Run, Terminal, TerminalError

if sys.platform == "win32":
    from dcworld.term.windows_keyboard import Keyboard
else:
    from dcworld.term.posix_keyboard import Keyboard

_STAND_INS = ("xterm-256color", "xterm", "vt100")


@contextmanager
def open_terminal(mode: str | None = None, *, ascii_only: bool = False) -> Iterator[Terminal]:
    """Take over the terminal. `mode` is a graphics code such as `VLO`. Raises TerminalError if there is none."""
    if not (os.isatty(0) and os.isatty(1)):
        raise TerminalError("this needs a terminal, but its input or output is a file or a pipe")
    window = _start_curses()
    with ExitStack() as undo:
        keyboard = Keyboard(window)
        undo.callback(keyboard.close)
        terminal = CursesTerminal(window, keyboard, _colours(mode), ascii_only or not _has_unicode())
        undo.callback(terminal.leave)
        terminal.enter()
        yield terminal


def _start_curses() -> curses.window:
    if sys.platform == "win32":
        return curses.initscr()
    name = os.environ.get("TERM", "")
    for candidate in (name, *_STAND_INS):  # A name that terminfo lacks is nearly always a new xterm-like terminal.
        try:
            curses.setupterm(candidate or "?", 1)
        except curses.error:
            continue
        if not curses.tigetstr("cup"):
            raise TerminalError(f"the terminal type {candidate!r} cannot move its cursor; try TERM=xterm")
        os.environ["TERM"] = candidate
        for stale in ("LINES", "COLUMNS"):  # curses would believe these rather than the window.
            os.environ.pop(stale, None)
        return curses.initscr()
    raise TerminalError(f"the terminal type {name!r} is unknown, and there is no terminfo entry for xterm either")


def _has_unicode() -> bool:
    return sys.platform == "win32" or locale.getencoding().lower().replace("-", "") == "utf8"


def _colours(mode: str | None) -> int:
    wanted = MODES[mode.lstrip("-").upper()] if mode else 2 if os.environ.get("NO_COLOR") else 256
    if wanted == 2 or not curses.has_colors():
        return 2
    curses.start_color()
    return min(wanted, max(count for count in (2, 8, 16, 256) if count <= max(2, curses.COLORS)))


class CursesTerminal(Terminal):
    def __init__(self, window: curses.window, keyboard: Keyboard, colours: int, ascii_only: bool) -> None:
        lines, columns = window.getmaxyx()
        super().__init__(columns, lines, colours, ascii_only)
        self._window = window
        self._keyboard = keyboard
        self._pairs = Pairs(colours)
        self._shown: list[list[Run]] = []
        self._cursor_visible: bool | None = None

    def enter(self) -> None:
        curses.raw()  # Or Ctrl+S would freeze the screen.
        curses.noecho()
        curses.nonl()
        self._keyboard.start()
        self._cursor_visible = None

    def leave(self) -> None:
        # After a hang-up each of these fails, and must not hide the reason for leaving.
        with suppress(OSError):
            self._keyboard.stop()
        with suppress(curses.error):
            if not curses.isendwin():
                curses.endwin()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        self.leave()
        try:
            yield
        finally:
            with suppress(curses.error, OSError):
                self._window.refresh()
                self.enter()
                self._resize()

    def invalidate(self) -> None:
        self._shown = []
        self._window.clear()

    def _resize(self) -> None:
        with suppress(curses.error, OSError):
            self._keyboard.fit_window()
        lines, columns = self._window.getmaxyx()
        self._set_size(columns, lines)
        self.invalidate()

    def _next_key(self, timeout: float | None) -> str | None:
        key = self._keyboard.read(timeout)
        if key == "resize":
            self._resize()
        return key

    def _show(self, rows: list[list[Run]]) -> None:
        self._write_changed(rows)
        if self._pairs.ran_out:
            self._pairs.reset()
            self._shown = []
            self._write_changed(rows)
            self._pairs.ran_out = False
        self._place_cursor()
        with suppress(curses.error):
            self._window.refresh()

    def _write_changed(self, rows: list[list[Run]]) -> None:
        window, attributes, shown = self._window, self._pairs, self._shown
        for y, runs in enumerate(rows):
            if y < len(shown) and runs == shown[y]:
                continue
            window.move(y, 0)
            window.clrtoeol()
            for x, text, style in runs:
                try:  # noqa: SIM105 (suppress costs more than the call)
                    window.addstr(y, x, text, attributes[style])
                except curses.error:  # The bottom-right cell is drawn, and then raises.
                    pass
        self._shown = rows

    def _place_cursor(self) -> None:
        visible = self.cursor is not None
        if visible != self._cursor_visible:
            self._cursor_visible = visible
            with suppress(curses.error):  # A vt100 cannot hide it.
                curses.curs_set(int(visible))
        x, y = self.cursor or (self.columns - 1, self.lines - 1)
        with suppress(curses.error):
            self._window.move(y, x)

"""Keys, mouse and resizing through windows-curses, whose key numbers differ from console to console."""

import curses
import signal
import time

from dcworld.term.keys import Mouse, name_of
from dcworld.term.terminal import Terminated

_SLICE = 0.25  # Python runs signal handlers only between reads.
_NAMES = {
    "UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right", "HOME": "home", "END": "end",
    "PPAGE": "pageup", "NPAGE": "pagedown", "IC": "insert", "DC": "delete", "BTAB": "shift+tab",
    "BACKSPACE": "backspace", "ENTER": "enter", "RESIZE": "resize",
    "A1": "home", "A2": "up", "A3": "pageup", "B1": "left", "B3": "right", "C1": "end", "C2": "down", "C3": "pagedown",
    "PADENTER": "enter", "PADPLUS": "+", "PADMINUS": "-", "PADSTAR": "*", "PADSLASH": "/", "PADSTOP": "delete",
    "PAD0": "insert", "SUP": "shift+up", "SDOWN": "shift+down", "SLEFT": "shift+left", "SRIGHT": "shift+right",
    "CTL_UP": "ctrl+up", "CTL_DOWN": "ctrl+down", "CTL_LEFT": "ctrl+left", "CTL_RIGHT": "ctrl+right",
    "CTL_HOME": "ctrl+home", "CTL_END": "ctrl+end",
} | {f"F({number})": f"f{number}" for number in range(1, 13)}  # fmt: skip


def key_named(curses_name: str) -> str | None:
    return _NAMES.get(curses_name.removeprefix("KEY_"))


class Keyboard:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._stop_signal = 0
        self._active = False
        numbers = (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGTERM))
        self._old_handlers = {number: signal.signal(number, self._on_stop) for number in set(numbers)}

    def close(self) -> None:
        for number, handler in self._old_handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)

    def start(self) -> None:
        self._active = True
        self._window.keypad(True)
        curses.mousemask(curses.ALL_MOUSE_EVENTS | curses.REPORT_MOUSE_POSITION)
        curses.mouseinterval(0)

    def stop(self) -> None:
        self._active = False

    def fit_window(self) -> None:
        curses.resize_term(0, 0)

    def _on_stop(self, number: int, _frame: object) -> None:
        if self._active or number != signal.SIGINT:
            self._stop_signal = number

    def read(self, timeout: float | None) -> str | None:
        deadline = None if timeout is None else time.monotonic() + timeout
        while not self._stop_signal:
            left = _SLICE if deadline is None else max(0.0, deadline - time.monotonic())
            self._window.timeout(round(1000 * min(left, _SLICE)))
            try:
                code = self._window.get_wch()
            except curses.error:
                if deadline is not None and left <= _SLICE:
                    return None
                continue
            if key := name_of(code) if isinstance(code, str) else _special_key(code):
                return key
        raise Terminated(self._stop_signal)


def _special_key(code: int) -> str | None:
    if code != curses.KEY_MOUSE:
        return key_named(curses.keyname(code).decode("ascii", "replace"))
    try:
        _, x, y, _, state = curses.getmouse()
    except curses.error:
        return None
    names = {
        "wheel-up": curses.BUTTON4_PRESSED,
        "wheel-down": getattr(curses, "BUTTON5_PRESSED", 0x200000),
        "drag": curses.REPORT_MOUSE_POSITION | curses.BUTTON1_TRIPLE_CLICKED,  # PDCurses' BUTTON1_MOVED.
        "click": curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED | curses.BUTTON1_DOUBLE_CLICKED,
        "release": curses.BUTTON1_RELEASED,
        "right-click": curses.BUTTON3_PRESSED | curses.BUTTON3_CLICKED,
    }
    return next((Mouse(name, x, y) for name, mask in names.items() if state & mask), None)

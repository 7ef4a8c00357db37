"""Keys, mouse, resizing and signals on Linux and macOS.

The bytes are read here rather than by curses, whose reader freezes on an undecodable byte, spins after a hang-up and
turns sequences that it does not know into letters.
"""

import codecs
import curses
import os
import select
import signal
import sys
import time
from contextlib import suppress

from dcworld.term.keys import decode, is_pasting
from dcworld.term.terminal import Terminated

assert sys.platform != "win32"

_ESC_DELAY = 0.025
_SEQUENCE_DELAY = 0.25
_GRACE_SECONDS = 3
_REPORTS = (1000, 1002, 1006, 2004)  # Clicks, drags, their long form, and bracketed paste.
_CAPABILITIES = {f"kf{number}": f"f{number}" for number in range(1, 13)} | {
    "kcuu1": "up", "kcud1": "down", "kcub1": "left", "kcuf1": "right", "khome": "home", "kend": "end",
    "kpp": "pageup", "knp": "pagedown", "kich1": "insert", "kdch1": "delete", "kcbt": "shift+tab",
}  # fmt: skip


class Keyboard:
    def __init__(self, window: curses.window) -> None:
        self._pending = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._known = {
            sequence.decode("latin-1"): name
            for capability, name in _CAPABILITIES.items()
            if (sequence := curses.tigetstr(capability)) and len(sequence) > 1
        }
        self._stop_signal = 0
        self._stopping = self._resized = self._active = False
        self._wake, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        self._old_waker = signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        handlers = dict.fromkeys((signal.SIGHUP, signal.SIGTERM, signal.SIGINT), self._on_stop)
        handlers |= {signal.SIGWINCH: self._on_resize, signal.SIGCONT: self._on_resize, signal.SIGALRM: self._on_late}
        self._old_handlers = {number: signal.signal(number, handler) for number, handler in handlers.items()}
        curses.typeahead(-1)

    def close(self) -> None:
        signal.alarm(0)
        signal.set_wakeup_fd(self._old_waker)
        for number, handler in self._old_handlers.items():
            # A second hang-up must not kill a program that is saving after the first.
            signal.signal(number, signal.SIG_IGN if self._stopping else handler or signal.SIG_DFL)
        os.close(self._wake)
        os.close(self._waker)

    def start(self) -> None:
        self._active = True
        self._switch_reports("h")

    def stop(self) -> None:
        self._active = False
        self._switch_reports("l")

    def _switch_reports(self, switch: str) -> None:
        if curses.tigetstr("kmous"):
            os.write(1, "".join(f"\x1b[?{report}{switch}" for report in _REPORTS).encode())

    def fit_window(self) -> None:
        columns, lines = os.get_terminal_size(1)
        curses.resize_term(lines, columns)

    def _on_stop(self, number: int, _frame: object) -> None:
        """Wait for the next read, so that no edit is left half made; but not for ever."""
        if self._stop_signal or (number == signal.SIGINT and not self._active):  # That Ctrl+C was a child's.
            return
        self._stop_signal = number
        signal.alarm(_GRACE_SECONDS)

    def _on_late(self, number: int, _frame: object) -> None:
        if self._stop_signal and not self._stopping:
            raise self._terminated()

    def _on_resize(self, number: int, _frame: object) -> None:
        self._resized = True

    def _terminated(self) -> Terminated:
        self._stopping = True
        self._stop_signal = self._stop_signal or signal.SIGHUP
        return Terminated(self._stop_signal)

    def read(self, timeout: float | None) -> str | None:
        deadline = None if timeout is None else time.monotonic() + timeout
        while True:
            if self._stop_signal:
                raise self._terminated()
            if self._resized:
                self._resized = False
                return "resize"
            if self._pending:
                if key := self._take_key():
                    return key
            elif not self._wait(None if deadline is None else max(0.0, deadline - time.monotonic())):
                return None

    def _take_key(self) -> str | None:
        key, length = decode(self._pending, final=False, known=self._known)
        if not length:
            pending = self._pending
            if self._wait(1 if is_pasting(pending) else _ESC_DELAY if len(pending) < 3 else _SEQUENCE_DELAY):
                return None
            key, length = decode(pending, final=True, known=self._known)
        self._pending = self._pending[length:]
        return key

    def _wait(self, timeout: float | None) -> bool:
        """Wait for bytes or a signal; false if neither came."""
        ready = select.select([0, self._wake], [], [], timeout)[0]
        if self._wake in ready:
            os.read(self._wake, 512)
        if 0 in ready:
            data = b""
            with suppress(OSError):
                data = os.read(0, 65536)
            if not data:
                raise self._terminated()
            self._pending += self._decoder.decode(data)
        return bool(ready)

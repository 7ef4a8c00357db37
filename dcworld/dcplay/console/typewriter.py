"""Lines in and text out, at a terminal or through pipes."""

import os
import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from dcworld.dcplay.console.watchdog import repeating_signals
from dcworld.term.terminal import Terminated
from dcworld.term.text import clean, to_ascii, wrap

_WIDEST = 96
_LONGEST_LINE = 4096
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGINT") if hasattr(signal, name)]


class Typewriter:
    def __init__(self, *, ascii_only: bool) -> None:
        self.at_terminal = sys.stdin is not None and sys.stdin.isatty()
        self._on_screen = sys.stdout.isatty()
        self._ascii = ascii_only
        self._piped = _piped_lines()
        self._waiting = False
        self._stop_signal = 0

    def write(self, text: str = "", *, wrapped: bool = True) -> None:
        """Print a text harmlessly. Only a screen gets it wrapped, so that a script finds each message on one line."""
        lines: Iterable[str] = map(clean, text.split("\n"))
        if self._on_screen and wrapped:
            lines = wrap(text, min(_WIDEST, (os.get_terminal_size().columns or _WIDEST) - 1))
        for line in lines:
            print(to_ascii(line) if self._ascii else line)

    def read(self, prompt: str = "> ") -> str | None:
        """The next line, or None at the end of input. Raises Terminated on a hang-up or Ctrl+C."""
        self._waiting = True
        try:
            if self._stop_signal:
                raise Terminated(self._stop_signal)
            sys.stdout.flush()
            if self.at_terminal:
                return input(clean(prompt))
            line = next(self._piped)
        except EOFError, StopIteration:
            return None
        finally:
            self._waiting = False
        if self._on_screen and line.strip():  # Somebody is watching a script play.
            self.write(prompt + line)
        return line

    def offer_completions(self, words: Callable[[], Iterable[str]]) -> None:
        """Turn on line editing, history and Tab. The Windows console edits lines by itself."""
        if not self.at_terminal or sys.platform == "win32":
            return
        with suppress(ImportError):
            import readline

            def complete(start: str, index: int) -> str | None:
                found = sorted({word + " " for word in words() if word.startswith(start.lower())})
                return found[index] if index < len(found) else None

            readline.set_completer(complete)
            readline.parse_and_bind("bind ^I rl_complete" if readline.backend == "editline" else "tab: complete")

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        """Put a hang-up off until the next read, so that no turn is left half played."""

        def stop(number: int, _frame: object) -> None:
            first, self._stop_signal = not self._stop_signal, number
            if first and self._waiting:
                raise Terminated(number)

        before = {number: signal.signal(number, stop) for number in _STOP_SIGNALS}
        try:
            with repeating_signals(lambda: self._stop_signal):
                yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def _piped_lines() -> Iterator[str]:
    """Each line as soon as it has come. What a line has beyond any command's length is dropped."""
    from webencodings import iter_decode

    if sys.stdin is None:
        return
    rest = ""
    for text in iter_decode(iter(lambda: os.read(0, 65536), b""), "utf-8", "replace")[0]:
        *lines, rest = (line[:_LONGEST_LINE] for line in re.split(r"[\r\n\x1a]", rest + text))
        yield from lines
    yield rest

"""Keys in, screen out: a program on a real pty, or a screen function in this process."""

import codecs
import os
import queue
import re
import select
import signal
import struct
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pyte

from dcworld.term.keys import Mouse, Paste, name_of
from dcworld.term.styles import TEXT
from dcworld.term.terminal import Terminal, Terminated
from dcworld.term.text import width

PATIENCE = 60  # Seconds. Only a failing test waits this long.
_FRAME_SECONDS = 0.1

SEQUENCES = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H", "end": "\x1b[F",
    "insert": "\x1b[2~", "delete": "\x1b[3~", "pageup": "\x1b[5~", "pagedown": "\x1b[6~", "shift+tab": "\x1b[Z",
    "enter": "\r", "tab": "\t", "backspace": "\x7f", "space": " ",
    # A bare Esc and the next key read as Alt if a busy machine delivers them together. This form cannot.
    "esc": "\x1b[27u",
    "f1": "\x1bOP", "f2": "\x1bOQ", "f3": "\x1bOR", "f4": "\x1bOS", "f5": "\x1b[15~", "f6": "\x1b[17~",
    "f7": "\x1b[18~", "f8": "\x1b[19~", "f9": "\x1b[20~", "f10": "\x1b[21~", "f11": "\x1b[23~", "f12": "\x1b[24~",
} | {
    f"{modifier}+{key}": f"\x1b[1;{number}{letter}"
    for modifier, number in (("shift", 2), ("ctrl", 5))
    for key, letter in zip(("up", "down", "right", "left", "home", "end"), "ABCDHF", strict=True)
}  # fmt: skip
BUTTONS = {"click": 0, "release": 0, "right-click": 2, "drag": 32, "wheel-up": 64, "wheel-down": 65}


def encode(key):
    """What a terminal sends for a key."""
    if isinstance(key, Mouse):
        return f"\x1b[<{BUTTONS[key]};{key.x + 1};{key.y + 1}{'m' if key == 'release' else 'M'}"
    if isinstance(key, Paste):
        return f"\x1b[200~{key.text}\x1b[201~"
    if key.startswith("ctrl+") and len(key) == 6:
        return chr(ord(key[-1]) - 96)
    assert key in SEQUENCES or len(key) == 1, f"no key is called {key!r}; use type() for text"
    return SEQUENCES.get(key, key)


def keys_of(text):
    return [name_of(character) for character in text]


class Driver:
    """What both kinds of test terminal offer. Each has `lines`, `press`, `resize`, `close` and `_advance`."""

    @property
    def text(self):
        return "\n".join(self.lines)

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if error:
            error.add_note(f"The screen:\n{self.text}")
        self.close()

    def type(self, text):
        return self.press(*keys_of(text))

    def click(self, x, y):
        return self.press(Mouse("click", x, y), Mouse("release", x, y))

    def find(self, text):
        """The column and row where `text` is."""
        self.wait_for(text)
        return next((width(line[: line.index(text)]), y) for y, line in enumerate(self.lines) if text in line)

    def line_with(self, text):
        return self.lines[self.find(text)[1]]

    def wait_until(self, holds, what="the condition"):
        __tracebackhide__ = True
        for _ in self._advance():
            if holds():
                return self
        raise AssertionError(f"Waited in vain for {what}. The screen:\n{self.text}")

    def wait_for(self, *texts):
        """Wait until every text or compiled pattern is on the screen at once."""
        __tracebackhide__ = True
        patterns = [text if isinstance(text, re.Pattern) else re.compile(re.escape(text)) for text in texts]
        return self.wait_until(lambda: all(pattern.search(self.text) for pattern in patterns), repr(texts))

    def wait_gone(self, text):
        __tracebackhide__ = True
        return self.wait_until(lambda: text not in self.text, f"{text!r} to go")


class _Screen(pyte.Screen):
    """pyte, with the three sequences that it lacks and ncurses uses."""

    last = " "

    def draw(self, data):
        super().draw(data)
        self.last = data[-1:]

    def repeat(self, count=1, **_):
        self.draw(self.last * (count or 1))

    def _scroll(self, count, edge, step):
        y = self.cursor.y
        self.cursor.y = (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = y

    def scroll_up(self, count=1, **_):
        self._scroll(count, 1, self.index)

    def scroll_down(self, count=1, **_):
        self._scroll(count, 0, self.reverse_index)


class _Stream(pyte.Stream):
    csi = pyte.Stream.csi | {"S": "scroll_up", "T": "scroll_down", "b": "repeat"}
    events = pyte.Stream.events | {"scroll_up", "scroll_down", "repeat"}


class Pty(Driver):
    """A program on a real pty. `dcworld` and `dcplay` mean this environment's; None in `env` unsets a name."""

    def __init__(self, *argv, size=(80, 24), env=None, cwd=None):
        if sys.platform == "win32":
            import pytest

            pytest.skip("needs a pty")
        argv = [str(word) for word in argv]
        if argv[0] in ("dcworld", "dcplay"):
            argv[0] = str(Path(sys.executable).with_name(argv[0]))
        settings = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "NO_COLOR": None} | (env or {})
        self.screen = _Screen(*size)
        self.output = b""
        self._stream = _Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.master, slave = os.openpty()
        self._set_size(*size)
        self.process = subprocess.Popen(
            argv,
            env={name: str(value) for name, value in settings.items() if value is not None},
            cwd=cwd,
            pass_fds=[slave],
            preexec_fn=lambda: os.login_tty(slave),
        )
        os.close(slave)

    @property
    def lines(self):
        rows = self.screen.buffer
        return ["".join(rows[y][x].data for x in range(self.screen.columns)) for y in range(self.screen.lines)]

    def cell(self, x, y):
        """pyte's record of a cell: data, fg, bg, bold, reverse, underscore."""
        return self.screen.buffer[y][x]

    def press(self, *keys):
        return self.send("".join(map(encode, keys)).encode())

    def send(self, data):
        """Write raw bytes, once the program has shown something: until then the pty would cook them."""
        self.wait_until(lambda: self.text.strip() or len(self.output) > 200, "the first frame")
        for start in range(0, len(data), 512):
            os.write(self.master, data[start : start + 512])
            self._read(0)
        return self

    def _set_size(self, columns, lines):
        import fcntl
        import termios

        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", lines, columns, 0, 0))

    def resize(self, columns, lines):
        """Resize the window. The screen is blank until the program has redrawn it."""
        self._read(0)
        self.screen.resize(lines, columns)
        self.screen.erase_in_display(2)
        self._set_size(columns, lines)
        return self

    def _read(self, timeout):
        """Take in a burst of output; false once there can be no more."""
        while self.master is not None and select.select([self.master], [], [], timeout)[0]:
            data = b""
            with suppress(OSError):
                data = os.read(self.master, 65536)
            if not data:
                return False
            self.output += data
            self._stream.feed(self._decoder.decode(data))
            timeout = min(timeout, 0.002)
        return self.master is not None

    def is_quiet(self, seconds=0.2):
        """Whether the program writes nothing for so long."""
        size = len(self.output)
        self._read(seconds)
        return len(self.output) == size

    def _advance(self):
        deadline = time.monotonic() + PATIENCE
        self._read_frame(0)
        yield
        while time.monotonic() < deadline and self._read_frame(0.05):
            yield
        yield

    def _read_frame(self, timeout):
        """A program that is still running may be halfway through a frame, so it gets a moment to finish."""
        is_open, deadline = self._read(timeout), time.monotonic() + _FRAME_SECONDS
        while is_open and self._is_running() and time.monotonic() < deadline:
            is_open = self._read(0.002)
        return is_open and self._read(0.001)

    def _is_running(self):
        with suppress(OSError):
            return Path(f"/proc/{self.process.pid}/stat").read_bytes().rpartition(b")")[2].split()[0] == b"R"
        return False

    def wait_exit(self):
        """The exit status; negative for death by a signal."""
        for _ in self._advance():
            if self.process.poll() is not None:
                self._read(0)
                break
        return self.process.wait(10)

    def kill(self, number=None):
        """Send a signal, SIGKILL by default, and return the exit status."""
        self.process.send_signal(number or signal.SIGKILL)
        return self.wait_exit()

    def hang_up(self):
        """Close the terminal's window, and return the exit status."""
        os.close(self.master)
        self.master = None
        return self.process.wait(PATIENCE)

    def close(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        if self.master is not None:
            os.close(self.master)
            self.master = None


class OutOfKeys(BaseException):
    """A screen wanted a key after the last one in the script."""


class ScriptedTerminal(Terminal):
    """A terminal that plays `keys`: names, None for a timeout, (columns, lines) to resize, or an exception to raise."""

    def __init__(self, keys=(), size=(80, 24), colours=256, ascii_only=False):
        super().__init__(*size, colours, ascii_only)
        self.keys = iter(keys)
        self.now = 0.0
        self.timeout = None
        self.frame = []
        self.programs = []

    def clock(self):
        return self.now

    def run_program(self, argv):
        self.programs.append(list(argv))
        return subprocess.call(argv, stdin=subprocess.DEVNULL)

    def _show(self, rows):
        self.frame = rows

    def _next_key(self, timeout):
        self.timeout = timeout
        key = next(self.keys, OutOfKeys())
        if isinstance(key, BaseException):
            raise key
        if isinstance(key, tuple):
            self._set_size(*key)
            return "resize"
        if key is None:
            self.now += timeout or 0.001
        return key

    def cells(self, y):
        """A row as (character, style); the second half of a wide character is empty."""
        row = [(" ", TEXT)] * self.columns
        for x, text, style in self.frame[y]:
            assert text.isprintable() and x + width(text) <= self.columns, f"{text!r} cannot be drawn at {x},{y}"
            assert text.isascii() or not self.ascii, f"{text!r} is not ASCII"
            if text and row[x][0] == "":
                row[x - 1] = (" ", style)
            for character in text:
                columns = width(character)
                if columns:
                    row[x : x + columns] = [(character, style), ("", style)][:columns]
                else:
                    row[x - 1] = (row[x - 1][0] + character, style)
                x += columns
            if x < self.columns and row[x][0] == "":
                row[x] = (" ", style)
        return row

    @property
    def rows(self):
        return ["".join(character for character, _ in self.cells(y)) for y in range(len(self.frame))]

    @property
    def text(self):
        return "\n".join(self.rows)


class InProcess(Driver):
    """Runs `main(term)` in step with the test: after each `press` the screen is up to date. Its value is `result`."""

    def __init__(self, main, size=(80, 24), colours=256, ascii_only=False):
        self._keys, self._turns = queue.SimpleQueue(), queue.SimpleQueue()
        self.term = ScriptedTerminal(self._feed(), size, colours, ascii_only)
        self.result, self.finished = None, False
        self._rendered = (None, [])
        threading.Thread(target=self._run, args=[main], daemon=True).start()
        self._await_turn()

    def _feed(self):
        while True:
            self._turns.put(None)
            yield self._keys.get()

    def _run(self, main):
        failure = None
        try:
            self.result = main(self.term)
        except OutOfKeys, Terminated:
            pass
        except BaseException as error:
            failure = error
        self.finished = True
        self._turns.put(failure)

    def _await_turn(self):
        if failure := self._turns.get(timeout=PATIENCE):
            raise failure

    def _send(self, key):
        assert not self.finished, f"It ended before {key!r}. The last screen:\n{self.text}"
        self._keys.put(key)
        self._await_turn()
        return self

    @property
    def lines(self):
        if self._rendered[0] is not self.term.frame:
            self._rendered = (self.term.frame, self.term.rows)
        return self._rendered[1]

    def cell(self, x, y):
        """(character, style)."""
        return self.term.cells(y)[x]

    def press(self, *keys):
        for key in keys:
            encode(key)
            self._send(key)
        return self

    def tick(self, times=1):
        """Let a read time out."""
        for _ in range(times):
            self._send(None)
        return self

    def resize(self, columns, lines):
        return self._send((columns, lines))

    def _advance(self):
        yield
        for _ in range(2000):
            if self.finished or self.term.timeout is None:
                return
            self.tick()
            yield

    def wait_exit(self):
        """What `main` returned."""
        self.wait_until(lambda: self.finished, "the end")
        return self.result

    def hang_up(self):
        return self._send(Terminated(1))

    def close(self):
        if not self.finished:
            self._send(OutOfKeys())

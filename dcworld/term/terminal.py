"""What every screen draws on and reads keys from, real or scripted."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import overload

from dcworld.term.styles import TEXT, Style
from dcworld.term.text import prepare, wrap

MIN_WIDTH, MIN_HEIGHT = 60, 20

type Run = tuple[int, str, Style]
type Draw = Callable[[], object]


class TerminalError(Exception):
    """There is no terminal that a screen can be shown on. The message says why."""


class Terminated(BaseException):
    """The terminal hung up, or the program was told to stop. Catch it to save work, then let it go on."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.status = 128 + signal_number


class Terminal:
    """A stack of layers, each a function that draws everything it shows.

    A frame is a list of runs for each row, so drawing is cheap and only rows that differ reach the device.
    """

    def __init__(self, columns: int, lines: int, colours: int, ascii_only: bool) -> None:
        self.colours = colours
        self.ascii = ascii_only
        self.translate: Callable[[str], str] = str
        self.waiting: Callable[[], object] = lambda: None
        """Runs when a frame is up, before a key is waited for; in a run of timed reads, once. True asks for a frame."""
        self.cursor: tuple[int, int] | None = None
        self.key_rows = 0
        self._keyed = True
        self._layers: list[tuple[Draw, bool]] = []
        self._retained: dict[str, tuple[object, list[tuple[int, list[Run]]]]] = {}
        self._set_size(columns, lines)

    def _set_size(self, columns: int, lines: int) -> None:
        self.columns, self.lines = columns, lines
        # Layouts never see less than the minimum: a smaller window shows a notice instead.
        self.width, self.height = max(columns, MIN_WIDTH), max(lines, MIN_HEIGHT)
        self.too_small = (self.width, self.height) != (columns, lines)
        self._rows: list[list[Run]] = [[] for _ in range(self.height)]

    def screen(self, draw: Draw) -> AbstractContextManager[None]:
        """While this is entered, `draw` paints the whole terminal."""
        return self._layer(draw, opaque=True)

    def overlay(self, draw: Draw) -> AbstractContextManager[None]:
        """While this is entered, `draw` paints over the layers below."""
        return self._layer(draw, opaque=False)

    @contextmanager
    def _layer(self, draw: Draw, *, opaque: bool) -> Iterator[None]:
        self._layers.append((draw, opaque))
        try:
            yield
        finally:
            self._layers.pop()

    def put(self, x: int, y: int, text: str, style: Style = TEXT, limit: int | None = None) -> int:
        """Draw any text harmlessly, in at most `limit` columns. Returns the column after it."""
        if x < 0 or not 0 <= y < self.height:
            return x
        room = self.width - x
        text, columns = prepare(text, room if limit is None or limit > room else limit, self.ascii)
        if columns:
            self._rows[y].append((x, text, style))
        return x + columns

    def put_runs(self, y: int, runs: Sequence[Run]) -> None:
        """Draw runs that are already clean, in the terminal's alphabet and within its width."""
        if 0 <= y < self.height:
            self._rows[y] += runs

    def retained(self, name: str, state: object, draw: Draw) -> None:
        """Draw a part of the screen, or repeat its runs from last time if `state` and the size are as they were."""
        state = (state, self.width, self.height)
        if name not in self._retained or self._retained[name][0] != state:
            rows, self._rows = self._rows, [[] for _ in self._rows]
            try:
                draw()
                self._retained[name] = state, [(y, runs) for y, runs in enumerate(self._rows) if runs]
            finally:
                self._rows = rows
        for y, runs in self._retained[name][1]:
            self._rows[y] += runs

    def paint(self) -> None:
        """Show the layers now. `read` does this itself."""
        self._rows = [[] for _ in range(self.height)]
        self.cursor, self.key_rows = None, 0
        if self.too_small:
            self._draw_too_small()
        else:
            first = max((index for index, (_, opaque) in enumerate(self._layers) if opaque), default=0)
            for draw, _ in self._layers[first:]:
                self.cursor = None
                draw()
        self._show(self._rows[: self.lines])

    def _draw_too_small(self) -> None:
        notice = f"{self.translate('Terminal too small')}\n{self.columns}x{self.lines} < {MIN_WIDTH}x{MIN_HEIGHT}"
        for y, row in enumerate(wrap(notice, max(1, self.columns))):
            self.put(0, y, row, limit=self.columns)

    @overload
    def read(self) -> str: ...
    @overload
    def read(self, timeout: float | None) -> str | None: ...
    def read(self, timeout: float | None = None) -> str | None:
        """Paint, then wait for a key; None once `timeout` seconds have passed. Resizing is dealt with here."""
        deadline = None if timeout is None else self.clock() + timeout
        while True:
            self.paint()
            if timeout is None or (timeout and self._keyed):
                self._keyed = False
                if self.waiting():
                    self.paint()
            key = self._next_key(None if deadline is None else max(0.0, deadline - self.clock()))
            self._keyed |= key is not None
            if key == "resize" or (key is None and deadline is None):
                continue
            if key == "ctrl+l":
                self.invalidate()
            elif key is None or not self.too_small or key == "ctrl+c":
                return key

    def clock(self) -> float:
        """Seconds, for animation. A scripted terminal's clock moves only when a read times out."""
        return time.monotonic()

    def invalidate(self) -> None:
        """Forget what is on the device, so that the next frame is sent whole."""

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Give the terminal back for the length of the block."""
        yield

    def run_program(self, argv: Sequence[str]) -> int:
        """Run a program that takes over the terminal, and return its exit status. Raises OSError if it cannot start."""
        import subprocess

        with self.suspended():
            return subprocess.call(argv)

    def _show(self, rows: list[list[Run]]) -> None:
        raise NotImplementedError

    def _next_key(self, timeout: float | None) -> str | None:
        raise NotImplementedError

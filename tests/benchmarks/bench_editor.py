"""The editor on an 80x24 pty, with Durdraw beside it. The recovery file is written throughout, as it always is."""

import os
import select
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import adventures
from tests.benchmarks.harness import Row, environment
from tests.support.terminal import Pty, encode

_QUIET = 0.015
_PRESSES = 40
_ESC = encode("esc")
# The work, the keys that lead up to it, the key that is timed, the text that ends it, and the keys back to the map.
_COMMANDS = (
    ("Flood by key", "", "f", "flood", ""),
    ("Save by key", "", "\x13", "Saved", ""),
    ("Find a text that is nowhere", "/zanzibar", "\r", "Nothing", ""),
    ("Find a name that is in every world", "/person 42", "\r", "Go there", _ESC),
    ("List the worlds", "", "l", "Renumber", _ESC),
    ("Show the connections", ":connections", "\r", "From the start", _ESC),
    ("List the users of a text", ":where used\rtext 7", "\r", "Go there", _ESC),
    ("Open a new character's screen", "j40,0\r", "c", "Greeting", "Wren\x13"),
    ("Delete a character", "j40,0\r", "x", "Deleted", ""),
    ("Renumber a world", ":renumber world\r1", "\ry", "followed", "u"),
    ("Resize on two sides", ":resize\r999x999\rcentre", "\ry", "resize to", ""),
)


class Timed(Pty):
    """A program whose output is timed, and not interpreted."""

    def __init__(self, *argv: object, first_frame: str) -> None:
        super().__init__(*argv, env=environment())
        # The clock starts once the program has been executed: forking this large process is no part of its launch.
        self.launch_ms = self._until(time.perf_counter(), first_frame)
        self._last_output(0.5)

    def _until(self, start: float, text: str) -> float:
        seen = b""
        while text.encode() not in seen:
            if not select.select([self.master], [], [], 30)[0]:
                raise RuntimeError(f"{text!r} never came after {seen[-2000:]!r}")
            seen += os.read(self.master, 65536)
        return (time.perf_counter() - start) * 1000

    def _last_output(self, quiet: float = _QUIET) -> float:
        last = time.perf_counter()
        while select.select([self.master], [], [], quiet)[0]:
            os.read(self.master, 65536)
            last = time.perf_counter()
        return last

    def key_ms(self, keys: str, quiet: float = _QUIET) -> float:
        """From writing the keys to the last byte that they bring."""
        start = time.perf_counter()
        os.write(self.master, keys.encode())
        select.select([self.master], [], [], 60)
        return (self._last_output(quiet) - start) * 1000

    def until_ms(self, keys: str, text: str) -> float:
        start = time.perf_counter()
        os.write(self.master, keys.encode())
        took = self._until(start, text)
        self._last_output()
        return took

    def memory_mib(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024


class Keys(NamedTuple):
    move: float
    paint: float
    undo: float
    memory: float


def ours(folder: Path) -> Timed:
    return Timed("dcworld", folder, first_frame="Help")


def durdraw(width: int, height: int) -> Timed:
    program = Path(sys.executable).with_name("durdraw")
    return Timed(program, "-W", width, "-H", height, first_frame=f"x{height}]")


def _keys(program: Timed, right: str, paint: str, undo: str) -> Keys:
    """Medians. The moves go on past the edge of our view, so a quarter of them scroll it."""
    with program:
        moves = [program.key_ms(right) for _ in range(_PRESSES)]
        paints = []
        for _ in range(_PRESSES):
            paints.append(program.key_ms(paint))
            program.key_ms(right if paint == "\r" else "\x1bOB")
        undos = [program.key_ms(undo) for _ in range(_PRESSES)]
        return Keys(*map(statistics.median, (moves, paints, undos)), program.memory_mib())


def _our_keys(folder: Path) -> Keys:
    program = ours(adventures.copy_of(folder))
    program.key_ms("8")
    return _keys(program, encode("right"), "\r", "u")


def _launches(folders: dict[str, Path]) -> Iterator[Row]:
    starts = {"Durdraw": lambda: durdraw(100, 60)} | {name: lambda f=f: ours(f) for name, f in folders.items()}
    times: dict[str, list[float]] = {name: [] for name in starts}
    for _ in range(8):
        for name, start in starts.items():
            with start() as program:
                times[name].append(program.launch_ms)
    peer, small, *others = map(min, times.values())
    yield Row("Launch to first frame, 100x60", small, peer, "Durdraw", 0.5)
    for name, took in zip(list(folders)[1:], others, strict=True):
        yield Row(f"Launch to first frame, {name}", took, small, "our 100x60", 1.5)


def _commands(name: str, folder: Path) -> Iterator[Row]:
    folder = adventures.copy_of(folder)
    with ours(folder) as program:
        program.key_ms("8 ")
        held = program.key_ms((encode("right") * 50 + encode("down") + encode("left") * 50 + encode("down")) * 2, 0.2)
        yield Row(f"Drawing with a key held down, for each key, {name}", held / 204)
        program.key_ms(" 4")
        for work, lead_up, key, shown, leaving in _COMMANDS:
            if lead_up:
                program.key_ms(lead_up, 0.15)
            yield Row(f"{work}, {name}", program.until_ms(key, shown))
            program.key_ms(leaving + encode("down"), 0.15)
    with Timed("dcworld", folder, first_frame="Recover") as program:
        yield Row(f"Launch after a kill, to the question, {name}", program.launch_ms)
        yield Row(f"Recover, {name}", program.until_ms("y", "Recovered"))


def _large_durdraw_mib() -> tuple[float, float]:
    """On opening, and after as many edits as ours gets: it keeps a copy of the picture for each."""
    with durdraw(1000, 1000) as program:
        opened = program.memory_mib()
        for _ in range(_PRESSES):
            program.key_ms("#", 0.1)
        program.key_ms("\x1bOB", 2)
        return opened, program.memory_mib()


def rows() -> Iterator[Row]:
    folders = {"100x60": adventures.small(), "1000x1000": adventures.large(), "full": adventures.full()}
    for _ in _commands("to fill the bytecode cache", folders["100x60"]):
        pass
    yield from _launches({name: adventures.copy_of(folder) for name, folder in folders.items()})
    peer = _keys(durdraw(100, 60), "\x1bOC", "#", "\x1bz")
    measured = {name: _our_keys(folder) for name, folder in folders.items()}
    for name, keys in measured.items():
        for work in ("move", "paint", "undo"):
            yield Row(f"Key to screen: {work}, {name}", getattr(keys, work), getattr(peer, work), "Durdraw 100x60", 0.5)
    opened, edited = _large_durdraw_mib()
    after = f"Memory after {_PRESSES} edits"
    yield Row(f"{after}, 100x60", measured["100x60"].memory, peer.memory, "Durdraw", 0.6, "MiB")
    yield Row(f"{after}, 1000x1000", measured["1000x1000"].memory, edited, "Durdraw", 0.1, "MiB")
    with ours(folders["1000x1000"]) as program:
        yield Row("Memory on opening, 1000x1000", program.memory_mib(), opened, "Durdraw", 0.1, "MiB")
    yield Row(f"{after}, full", measured["full"].memory, unit="MiB")
    for name, folder in folders.items():
        yield from _commands(name, folder)

"""The runner's frame rate and share of a core, and what a player at rest costs. Each is a real terminal session."""

import json
import signal
import sys
import time
from collections.abc import Iterator

from tests.benchmarks.adventures import copy_of, small
from tests.benchmarks.harness import Row, scratch
from tests.support.terminal import Pty

# dcplay itself, noting the time and the processor time at each frame.
_WATCHED = """
import json, sys, time
from dcworld.cli.main import dcplay
from dcworld.term.terminal import Terminal

frames, paint = [], Terminal.paint
Terminal.paint = lambda term: (paint(term), frames.append((time.monotonic(), time.process_time())))
try:
    dcplay(sys.argv[2:])
finally:
    json.dump(frames, open(sys.argv[1], "w"))
"""
_SECONDS = 5


def _frames(arguments: tuple[object, ...], settle: float, *keys: str) -> list[list[float]]:
    """The frames from `settle` seconds after the keys until a key that does nothing, five seconds later."""
    log = scratch() / "frames.json"
    with Pty(sys.executable, "-c", _WATCHED, log, *arguments, "--seed", 1) as screen:
        screen.wait_for("Esc").press(*keys)
        start = time.monotonic() + settle
        for moment in (start, start + _SECONDS):
            screen.wait_until(lambda moment=moment: time.monotonic() > moment).press("z")
        screen.wait_until(lambda: time.monotonic() > start + _SECONDS + 0.3).kill(signal.SIGTERM)
    return [frame for frame in json.loads(log.read_text("utf-8")) if frame[0] >= start]


def _share(frames: list[list[float]]) -> float:
    return 100 * (frames[-1][1] - frames[0][1]) / (frames[-1][0] - frames[0][0])


def rows() -> Iterator[Row]:
    running = _frames(("--minigame", "runner"), 0.5, "enter")[1:-2]
    yield Row("runner, frames a second", (len(running) - 1) / (running[-1][0] - running[0][0]), unit="fps")
    yield Row("runner, share of one core", _share(running), unit="%")
    for place, arguments in (("in pipes", ("--minigame", "pipes")), ("on the map", (copy_of(small()), "--quick"))):
        resting = _frames(arguments, 1.5)
        yield Row(f"At rest {place}, frames between two keys 5 s apart", len(resting) - 2, unit="frames")
        yield Row(f"At rest {place}, share of one core with the second key", _share(resting), unit="%")

"""The runner's frame rate and share of a core, and what a player at rest costs. Each is a real terminal session."""

import json
import sys
import time
from collections.abc import Iterator

from tests.benchmarks.harness import Row, scratch
from tests.support.terminal import Pty

# dcplay itself, noting the time and the processor time at each frame.
_WATCHED = """
import json, sys, time
from dcworld.cli.main import dcplay
from dcworld.term.terminal import Terminal

frames, paint = [], Terminal.paint
Terminal.paint = lambda term: (paint(term), frames.append((time.monotonic(), time.process_time())))
dcplay(sys.argv[2:])
json.dump(frames, open(sys.argv[1], "w"))
"""
_SECONDS = 5


def _frames(game: str, settle: float, *keys: str) -> list[list[float]]:
    """The frames from `settle` seconds after the keys until a key that does nothing, five seconds later."""
    log = scratch() / "frames.json"
    with Pty(sys.executable, "-c", _WATCHED, log, "--minigame", game, "--seed", 1) as screen:
        screen.wait_for("Esc Skip").press(*keys)
        start = time.monotonic() + settle
        for moment in (start, start + _SECONDS):
            screen.wait_until(lambda moment=moment: time.monotonic() > moment).press("z")
        screen.press("esc").wait_exit()
    return [frame for frame in json.loads(log.read_text("utf-8")) if frame[0] >= start]


def _share(frames: list[list[float]]) -> float:
    return 100 * (frames[-1][1] - frames[0][1]) / (frames[-1][0] - frames[0][0])


def rows() -> Iterator[Row]:
    running = _frames("runner", 0.5, "enter")[1:-2]
    yield Row("runner, frames a second", (len(running) - 1) / (running[-1][0] - running[0][0]), unit="fps")
    yield Row("runner, share of one core", _share(running), unit="%")
    resting = _frames("pipes", 1.5, "enter")
    yield Row("A minigame at rest, frames in 5 s without a key", len(resting) - 2, unit="frames")
    yield Row("A minigame at rest, share of one core, with one key", _share(resting), unit="%")

"""What the benchmark's areas share: a row of the report, and ways to time things."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: float
    baseline: float | None = None
    against: str = ""
    target: float | None = None
    """The highest allowed ratio of ours to the baseline."""
    unit: str = "ms"


def best_ms(function: Callable[[], object], runs: int = 5) -> float:
    """The shortest of several runs, which is the one that other programs disturbed least."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times) * 1000


@cache
def environment() -> dict[str, str]:
    """Programs run from compiled bytecode, as installed ones do, and with an empty home."""
    return {"HOME": str(scratch()), "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch())}


def command_ms(*argv: object, runs: int = 3, input: str = "", statuses: tuple[int, ...] = (0, 1)) -> float:
    """A whole command with its start-up. `dcworld` and `dcplay` are the ones installed beside this Python."""
    program = shutil.which(str(argv[0]), path=Path(sys.executable).parent) or str(argv[0])

    def run() -> None:
        command, env = [program, *map(str, argv[1:])], os.environ | environment()
        done = subprocess.run(command, input=input.encode(), env=env, capture_output=True, check=False)
        if done.returncode not in statuses:
            raise RuntimeError(f"{argv} ended with {done.returncode}: {done.stderr.decode(errors='replace')}")

    return best_ms(run, runs)


def scratch() -> Path:
    """A new folder that goes when the benchmark ends."""
    folder = Path(tempfile.mkdtemp(prefix="dcworld-bench-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder

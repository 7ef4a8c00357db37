"""Making sure that a hang-up gets through a line editor.

`input` acts on a signal only if that comes while it sleeps. With libedit it never sleeps again once the terminal has
gone, and the game would be left unsaved in a busy loop.
"""

import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle

_LOOK_SECONDS, _REPEAT_SECONDS = 0.5, 0.05


@contextmanager
def repeating_signals(noticed: Callable[[], object]) -> Iterator[None]:
    """Repeat a signal until it has been `noticed`. A terminal that has gone counts as a hang-up."""
    if sys.platform == "win32" or not os.isatty(0):
        yield
        return
    signals, sender = os.pipe()
    os.set_blocking(sender, False)
    before, main = signal.set_wakeup_fd(sender), threading.get_ident()

    def watch() -> None:
        while os.isatty(0) and not select.select([signals], [], [], _LOOK_SECONDS)[0]:
            pass
        numbers = os.read(signals, 1) if os.isatty(0) else bytes([signal.SIGHUP])
        stand_ins = _stand_ins()
        while numbers and not noticed():
            if not os.isatty(0):
                os.dup2(next(stand_ins), 0)
                time.sleep(_REPEAT_SECONDS)  # The line editor must be asleep before the signal comes.
            signal.pthread_kill(main, numbers[0])
            time.sleep(_REPEAT_SECONDS)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        signal.set_wakeup_fd(before)
        os.close(sender)
        watcher.join()
        os.close(signals)


def _stand_ins() -> Iterator[int]:
    """Inputs in place of the terminal, by turns: GNU readline returns at the end of input, and libedit when idle."""
    yield from cycle((os.open(os.devnull, os.O_RDONLY), os.pipe()[0]))

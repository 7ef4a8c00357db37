"""A progress bar for a command that turns out to be slow."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(title: str) -> Iterator[Callable[[float, float], object]]:
    """Yields `report(done, total)`. The bar shows only on a terminal, after half a second, and goes at the end."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from tqdm import tqdm

    with tqdm(desc=title, total=100, delay=0.5, leave=False, miniters=0, bar_format="{l_bar}{bar}|") as bar:
        yield lambda done, total: bar.update(100 * done // total - bar.n)

"""The flood against a plain fill, and each map tool from its last key to the screen of an 80x24 pty."""

from collections.abc import Iterator
from pathlib import Path

from dcworld.terrain.areas import painted, put_in
from dcworld.terrain.flood import flood
from dcworld.terrain.generators import GENERATORS, generate
from tests.benchmarks import adventures
from tests.benchmarks.bench_editor import ours
from tests.benchmarks.harness import Row, best_ms
from tests.support.terminal import encode
from tests.terrain.maps import noise, spiral

_ALL, _ESC, _RIGHT = encode("ctrl+a"), encode("esc"), encode("right")
_PATCH = "j20,10\rvj39,29\r"
_CORNERS = "j0,3\r:{}\rj{{corner}}\r"
# The work, the keys that lead up to it, the key that is timed, and whether it is then undone.
_TOOLS = (
    ("Stretch a selection of everything", _ALL, _RIGHT, False),
    ("Fill everything", "4" + _ALL, "f", True),
    ("Copy everything", _ALL, "y", False),
    ("Paste everything", "j0,1\r" + encode("ctrl+v"), "\r", True),
    ("Cut everything", _ALL, "x", True),
    ("Mirror everything", _ALL, "h", True),
    ("Move 20x20", _PATCH + "m" + _RIGHT, "\r", True),
    ("Rotate 20x20", _PATCH, "r", True),
    ("Move a door", "j9,1\rz" + _RIGHT, "\r", True),
    ("Stamp a castle", "j5,5\rncastle\r", "\r", True),
    ("Line from corner to corner", _CORNERS.format("line"), "\r", True),
    ("Stretch an ellipse over everything", _CORNERS.format("ellipse"), encode("left"), False),
    ("Filled ellipse over everything", _CORNERS.format("filled ellipse"), "\r", True),
    ("Scatter over everything", _ALL + "s", "\r", True),
    ("Replace a block everywhere", ":replace\rgrass\rsand", "\r", True),
    ("Overview", "", "m", False),
    ("Preview a continent", "", encode("ctrl+g"), False),
    ("Accept a continent", encode("ctrl+g"), "\r", True),
)


def _plain_fill(blocks: bytearray, width: int, new: int) -> None:
    """From the top left corner, as tightly as a block at a time can be written."""
    old, blocks[0], size, reached = blocks[0], new, len(blocks), [0]
    for here in reached:
        x = here % width
        for near in (here - 1 if x else here, here + 1 if x + 1 < width else here, here - width, here + width):
            if 0 <= near < size and blocks[near] == old:
                blocks[near] = new
                reached.append(near)


def _flood(name: str, blocks: bytearray, target: float | None) -> Row:
    def fill() -> None:
        put_in(blocks.copy(), 1000, *painted(blocks, 1000, flood(blocks, 1000, (0, 0)), 9))

    plain = best_ms(lambda: _plain_fill(blocks.copy(), 1000, 9), 2)
    return Row(f"Flood 1000x1000, {name}", best_ms(fill), plain, "a block-by-block fill", target)


def _tools(name: str, folder: Path, corner: str) -> Iterator[Row]:
    with ours(adventures.copy_of(folder)) as program:
        for work, before, key, changes in _TOOLS:
            # A generator shows its progress after a third of a second.
            times, quiet = [], 0.5 if "continent" in work else 0.08
            # The first use of a tool imports it.
            for _ in range(2):
                program.key_ms(before.format(corner=corner) or "j0,0\r", quiet)
                times.append(program.until_ms(key, "Undo") if changes else program.key_ms(key, quiet))
                program.key_ms(_ESC + "u" * changes + "j1,1\r", 0.1)
            yield Row(f"{work}, {name}", min(times))


def rows() -> Iterator[Row]:
    yield _flood("open", bytearray(1000 * 1000), 0.3)
    yield _flood("30% noise", noise(1000, 1000), 0.3)
    yield _flood("a spiral", spiral(1000, 1000), None)
    for name in GENERATORS:
        for width, height in ((100, 60), (1000, 1000)):
            took = best_ms(lambda name=name, size=(width, height): generate(name, *size, 1), 2)
            yield Row(f"Generate a {name}, {width}x{height}", took)
    yield from _tools("100x60", adventures.small(), "99,59")
    yield from _tools("1000x1000", adventures.large(), "999,999")
    yield from _tools("full", adventures.full(), "99,59")

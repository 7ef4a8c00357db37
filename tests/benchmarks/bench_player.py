"""The player on an 80x24 pty beside the editor, and the console through a pipe."""

import statistics
from collections.abc import Iterator
from copy import replace
from pathlib import Path

from dcformats import Adventure, Item
from dcworld.content.stats import predefined
from dcworld.dcplay.session import Options, Session
from dcworld.engine.commands import obey
from tests.benchmarks import adventures
from tests.benchmarks.bench_editor import Timed, ours
from tests.benchmarks.harness import Row, best_ms, command_ms
from tests.support.terminal import encode

_PRESSES = 60
_ROUNDS = 3
_FAR = {"100x60": "90,2", "1000x1000": "490,2"}


def _player(folder: Path) -> Timed:
    return Timed("dcplay", folder, "--quick", "--seed", 1, first_frame="Help")


def _crowded(width: int, height: int, **fields: object) -> Path:
    """A city, where no random fight interrupts, with 500 objects and 500 characters who have these fields."""
    folder = adventures.saved(1, width, height, 1000)
    adventure = Adventure.open(folder)
    world = adventure.worlds[0]
    world.type = "big-city"
    world.characters = [replace(character, **fields) for character in world.characters]
    adventure.save()
    return folder


def _dark() -> Path:
    folder = _crowded(100, 60)
    adventure = Adventure.open(folder)
    adventure.worlds[0].dark = True
    adventure.stats[0] = replace(predefined()[0], backpack=(Item(id="lantern", type="lantern"),))
    adventure.save()
    return folder


def _step_ms(program: Timed) -> float:
    """The median of a walk along the world's clear top rows. In play most steps scroll the map."""
    with program:
        return statistics.median(program.key_ms(encode("right")) for _ in range(_PRESSES))


def _steps() -> Iterator[Row]:
    folders = {
        "500 characters": _crowded(100, 60),
        "500 characters who all wander": _crowded(100, 60, moves="wanders"),
        "500 characters, dark, with a lantern": _dark(),
        "500 characters, 1000x1000": _crowded(1000, 1000),
    }
    for name, folder in folders.items():
        turns = [(_step_ms(_player(folder)), _step_ms(ours(folder))) for _ in range(_ROUNDS)]
        step, move = map(min, zip(*turns, strict=True))
        yield Row(f"A step in play, {name}", step, move, "our editor's move", 3)


def _launches(folders: dict[str, Path]) -> Iterator[Row]:
    for name, folder in folders.items():
        times: dict[object, list[float]] = {_player: [], ours: []}
        for _ in range(6):
            for start in (_player, ours):
                with start(folder) as program:
                    times[start].append(program.launch_ms)
        yield Row(f"The player's first frame, {name}", min(times[_player]), min(times[ours]), "the editor's", 1)


def _saving(name: str, folder: Path) -> Iterator[Row]:
    with _player(folder) as program:
        program.key_ms(encode("right") * 2, 0.2)
        yield Row(f"Save a game by key, {name}", program.until_ms("\x13", "Saved"))
        program.key_ms(":load", 0.2)
        yield Row(f"Load a game by key, {name}", program.until_ms("\r", "Loaded"))


def _console(name: str, folder: Path) -> Iterator[Row]:
    yield Row(
        f"dcplay --text: start, look and end, {name}", command_ms("dcplay", folder, "--text", "--quick", input="look")
    )
    if name not in _FAR:
        return
    adventure = Adventure.open(folder)
    session = Session(adventure, adventure, Options(seed=1, invincible=True))
    session.begin(None)
    for line in ("look", "list", "map", "step east", f"goto {_FAR[name]}", "talk person 42", "get nothing"):
        yield Row(f"Command: {line}, {name}", best_ms(lambda line=line: obey(session.game.copy(), line), 3))


def rows() -> Iterator[Row]:
    folders = {"100x60": adventures.small(), "1000x1000": adventures.large(), "full": adventures.full()}
    folders = {name: adventures.copy_of(folder) for name, folder in folders.items()}
    yield from _steps()
    yield from _launches(folders)
    for name, folder in folders.items():
        yield from _saving(name, folder)
        yield from _console(name, folder)

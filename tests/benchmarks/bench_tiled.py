"""Tiled maps and pictures, with Tiled itself beside us."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from PIL import Image

from dcformats import Adventure
from dcworld.exchange import picture, tiled
from dcworld.exchange.importing import read_world
from tests.benchmarks import adventures
from tests.benchmarks.harness import Row, best_ms, command_ms, scratch


def _tiled_ms(source: Path) -> float:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return command_ms("tiled", "--export-map", "tmx", source, source.with_name("again.tmx"), runs=5, statuses=(0,))


def _map_of(folder: Path) -> Path:
    path = scratch() / "map.tmx"
    tiled.export_world(Adventure.open(folder), 0, path, force=False)
    return path


def _open_and_save(things: int) -> Row:
    """Tiled's start-up is what it takes over an empty map of the smallest size."""
    folder, edits = adventures.saved(1, 1000, 1000, things), count()

    def ours() -> None:
        adventure = Adventure.open(folder)
        adventure.worlds[0].set_block(next(edits), 0, "sand")
        adventure.save()

    peer = _tiled_ms(_map_of(folder)) - _tiled_ms(_map_of(adventures.saved(1, 18, 11, 0)))
    return Row(f"Open and save 1000x1000 with {things} things, without start-up", best_ms(ours, 9), peer, "Tiled", 0.1)


def _exchange(size: str, folder: Path) -> Iterator[Row]:
    adventure, tmx = Adventure.open(folder), _map_of(folder)
    world, png, sketch = adventure.worlds[0], tmx.with_suffix(".png"), tmx.with_name("sketch.png")
    dots = Image.frombytes("P", (world.width, world.height), bytes(world.map))
    dots.putpalette(bytes(range(0, 240, 3)) * 3)
    dots.save(sketch)
    yield Row(f"Write a Tiled map, {size}", best_ms(lambda: tiled.export_world(adventure, 0, tmx, force=True), 3))
    yield Row(f"Read a Tiled map, {size}", best_ms(lambda: read_world(tmx, adventure, 0), 3))
    yield Row(f"Draw a picture, {size}", best_ms(lambda: picture.export_world(adventure, 0, png, force=True), 3))
    yield Row(f"Read a sketch, {size}", best_ms(lambda: read_world(sketch, adventure, 0), 3))
    for path in (tmx, png):
        took = command_ms("dcworld", "export", folder, "-o", path, "--force", statuses=(0,))
        yield Row(f"`export` to {path.suffix}, {size}", took)
    target = adventures.copy_of(folder)
    for what, path in (("Tiled map", tmx), ("sketch", sketch)):
        took = command_ms("dcworld", "import", path, target, "--world", 0, "--force", statuses=(0,))
        yield Row(f"`import` a {what}, {size}", took)


def rows() -> Iterator[Row]:
    yield from map(_open_and_save, (0, 500))
    yield from _exchange("100x60", adventures.small())
    yield from _exchange("1000x1000", adventures.large())

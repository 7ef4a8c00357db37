"""Seeded adventures to time things on. Each is made once a run, and must not be changed: use `copy_of`."""

import random
import shutil
from copy import replace
from functools import cache
from pathlib import Path

from dcformats import BLOCK_NUMBERS, Adventure, Character, Door, Line, TextBlock, World
from dcworld.content.presets import presets
from tests.benchmarks.harness import scratch

_LAND = [BLOCK_NUMBERS[id] for id in ("grass",) * 6 + ("forest", "forest", "sand", "swamp", "mountain", "deep-water")]
_TYPES = ("weapon", "armor", "potion", "food", "scroll", "gold-sack", "ring")
_TEXTS = 50


def world(number: int, width: int = 100, height: int = 60, things: int = 500, worlds: int = 1) -> World:
    """Runs of mixed terrain, half objects and half characters, and doors to the worlds before and after."""
    chance = random.Random(number)
    blocks = bytearray()
    while len(blocks) < width * height:
        blocks += bytes([chance.choice(_LAND)]) * chance.randint(1, 9)
    made = World(
        id=f"world-{number}", number=number, name=f"Region {number}", width=width, height=height,
        map=blocks[: width * height],
    )  # fmt: skip
    made.map[: 3 * width] = bytes(3 * width)
    made.doors = [
        Door(number=0, at=(1, 1), to=(max(0, number - 1), 1 if number else 0)),
        Door(number=1, at=(9, 1), to=((number + 1) % worlds, 0)),
    ]
    goods = [item for type in _TYPES for item in presets(type)]
    for position, square in enumerate(chance.sample(range(3 * width, width * height), things)):
        made.map[square] = 0
        at, id = (square % width, square // width), f"{chance.getrandbits(48):012x}"
        if position % 2:
            made.objects.append(replace(chance.choice(goods), id=id, at=at))
        else:
            made.characters.append(Character(id=id, name=f"Person {position}", at=at, text=1 + position // 2 % _TEXTS))
    return made


def saved(count: int, width: int = 100, height: int = 60, things: int = 500) -> Path:
    adventure = Adventure()
    for number in range(count):
        # Stored as bytes at once, so that a thousand worlds are never in memory as records.
        single = Adventure().worlds
        single.add(world(number, width, height, things, count))
        adventure.worlds.restore(single.stored(number))
    for number in range(1, _TEXTS + 1):
        adventure.texts[number] = TextBlock(number=number, lines=(Line(keyword="hello", say=f"Good day, {number}."),))
    folder = scratch() / "adventure"
    adventure.save(folder)
    return folder


@cache
def small() -> Path:
    """One world of 100x60 with 500 objects and characters."""
    return saved(1)


@cache
def large() -> Path:
    """One world of 1000x1000 with 500 objects and characters."""
    return saved(1, 1000, 1000)


@cache
def full() -> Path:
    """1000 worlds like the small one."""
    return saved(1000)


def copy_of(folder: Path) -> Path:
    return Path(shutil.copytree(folder, scratch() / folder.name))

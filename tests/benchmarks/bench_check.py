"""`dcworld check`, and the editor's lists at their limits."""

from collections.abc import Iterator
from copy import replace
from pathlib import Path

from dcformats import Adventure, Door, Effect, Line, TextBlock, Trigger
from dcworld.analysis.check import check
from dcworld.content.sample import sample_folder
from tests.benchmarks import adventures
from tests.benchmarks.harness import Row, best_ms, command_ms, scratch
from tests.editor.driving import editing


def decode_all(folder: Path) -> None:
    worlds = Adventure.open(folder).worlds
    for number in worlds:
        worlds.peek(number)


def checking(name: str, folder: Path, target: float | None = None) -> Row:
    ours = best_ms(lambda: check(Adventure.open(folder)), 2)
    return Row(f"`check`, {name}", ours, best_ms(lambda: decode_all(folder), 2), "decoding all of it", target)


def talkative(count: int) -> Path:
    """Dungeons in which nobody shares a name, and one keyword in ten is never mentioned."""
    adventure = Adventure.open(adventures.saved(count))
    for world in adventure.worlds.values():
        world.type = "dungeon"
        world.characters = [replace(one, name=f"Person {one.id}") for one in world.characters]
    for number in adventure.texts:
        lines = [Line(keyword=f"w{number}x{at}", say=f"Ask me about w{number}x{at + 1}.") for at in range(10)]
        adventure.texts[number] = TextBlock(number=number, lines=lines)
    adventure.save(folder := scratch())
    return folder


def crowded() -> Path:
    """One world with every list full."""
    adventure = Adventure()
    world = adventure.worlds.add(adventures.world(0, 200, 200, 5000))
    world.triggers = [Trigger(at=(at % 200, at // 200), then=[Effect(do="set", flag=f"f{at}")]) for at in range(5000)]
    world.doors = [Door(number=at, at=(at % 200, at // 200), lock=at) for at in range(256)]
    adventure.texts.update((at, TextBlock(number=at, lines=[Line(say=f"Day {at}.")] * 8)) for at in range(1, 5000))
    adventure.save(folder := scratch())
    return folder


def screens(name: str, folder: Path) -> Iterator[Row]:
    with editing(folder) as screen:
        for key, what in (("w", "the world's screen"), ("t", "the list of texts"), ("d", "the list of doors")):
            yield Row(f"Open and leave {what}, {name}", best_ms(lambda key=key: screen.press(key, "esc"), 3))


def rows() -> Iterator[Row]:
    yield checking("full adventure", adventures.full(), 3)
    yield checking("200 dungeons with 500 keywords", talkative(200))
    yield checking("1000x1000", adventures.large())
    yield Row("`dcworld check`, the sample", command_ms("dcworld", "check", sample_folder()))
    yield from screens("5000 things, triggers and texts", crowded())
    yield from screens("full adventure", adventures.copy_of(adventures.full()))

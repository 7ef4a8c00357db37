"""`dcworld solve --prove` on several shapes of game, with start-up, loading and replay."""

from collections.abc import Iterator

from dcformats import Adventure
from dcworld.content.sample import sample_folder
from tests.benchmarks.harness import Row, command_ms, scratch
from tests.solving.shapes import SHAPES, chain

_AIM = 2000


def proving(adventure: Adventure) -> float:
    adventure.save(folder := scratch())
    return command_ms("dcworld", "solve", folder, "--prove", statuses=(0,))


def rows() -> Iterator[Row]:
    for name, shape in SHAPES.items():
        few, many = (proving(shape(worlds, size=(40, 24), clutter=5, seed=7)) for worlds in (20, 200))
        yield Row(f"Prove {name}, 200 worlds of 40x24 and 100 keys", many, _AIM, "the aim", 1)
        yield Row("The same", many, few, "20 worlds and 10 keys", 20)
    crowded = chain(200, size=(100, 60), clutter=250, seed=7)
    yield Row("Prove a chain, 200 worlds of 100x60 with 500 things each", proving(crowded))
    yield Row("Prove a chain, 4 worlds of 1000x1000", proving(chain(4, size=(1000, 1000), clutter=250, seed=7)))
    yield Row("Prove the sample", command_ms("dcworld", "solve", sample_folder(), "--prove", statuses=(0,)))

"""Checking puzzle files, dealing a puzzle, and making a mini adventure."""

from collections.abc import Iterator
from itertools import count

from dcformats import Adventure, Door, World
from dcworld.content.puzzles.library import built_in, puzzle_table
from dcworld.engine.puzzles.deal import deal
from dcworld.exchange.mini_adventures.files import check_adventure_file
from dcworld.exchange.mini_adventures.generating import generate as mini_adventure
from dcworld.exchange.puzzles.files import check_puzzle_file
from dcworld.terrain.generators import generate
from tests.benchmarks.harness import Row, best_ms, command_ms, scratch
from tests.puzzles.files import mini, puzzle, write


def dealing(width: int, height: int) -> float:
    adventure, land, seeds = Adventure(), generate("dungeon", width, height, 1), count()
    adventure.puzzles.update(built_in())
    adventure.settings.puzzle_share = 100
    doors = [Door(at=land.start), Door(number=1, at=land.sites[0], direction="down")]
    world = World(type="dungeon", place="dungeon", width=width, height=height, map=land.blocks, doors=doors)
    return best_ms(lambda: deal(adventure, world, next(seeds), 9))


def rows() -> Iterator[Row]:
    folder = scratch()
    good = write(folder, puzzle_table(built_in()["trolls-toll"]))
    faulty = write(folder, puzzle(*[{"type": "use", "item": f"item {n}"} for n in range(1200)]))
    five = write(folder, mini("trolls-toll", "brewers-rats", "three-heirs", "runaway-cart", "hags-bargain"))
    yield Row("Check a puzzle, without start-up", best_ms(lambda: check_puzzle_file(good)))
    yield Row("`puzzle check`, one puzzle", command_ms("dcworld", "puzzle", "check", good))
    yield Row("`puzzle check`, 3600 faults", command_ms("dcworld", "puzzle", "check", faulty))
    yield Row("Deal a puzzle, 100x60 dungeon", dealing(100, 60))
    yield Row("Deal a puzzle, 1000x1000 dungeon", dealing(1000, 1000))
    plan, seeds = check_adventure_file(five).value, count()
    yield Row("Generate a mini adventure of 5 tasks", best_ms(lambda: mini_adventure(plan, next(seeds))))
    making = ("dcworld", "puzzle", "adventure", five, "-o", folder / "game", "--seed", 1, "--force")
    yield Row("`puzzle adventure`, 5 tasks", command_ms(*making))
    yield Row("`solve --prove` of that", command_ms("dcworld", "solve", folder / "game", "--prove", statuses=(0,)))

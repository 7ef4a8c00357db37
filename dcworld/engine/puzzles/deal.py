"""Which puzzle a world gets. That depends on the seed, the world and the player's level, and on nothing else."""

from random import Random

from dcformats import Adventure, Puzzle, World
from dcworld.content.puzzles.rules import faults, spots_needed
from dcworld.content.puzzles.tables import ROOM
from dcworld.engine.puzzles.furnishing import Furnishing, expand
from dcworld.engine.puzzles.spots import spots_in


def deal(adventure: Adventure, world: World, seed: int, level: int) -> Furnishing | None:
    """What a world gets when a party of this level first enters it."""
    puzzle = puzzle_for(adventure, world, seed, level)
    return expand(adventure, world, puzzle, seed) if puzzle else None


def puzzle_for(adventure: Adventure, world: World, seed: int, level: int) -> Puzzle | None:
    if world.puzzle:
        placed = adventure.puzzles.get(world.puzzle)
        return placed if placed and not misfit(adventure, world, placed) else None
    if not world.place or Random(f"{seed} {world.id}").randrange(100) >= adventure.settings.puzzle_share:
        return None
    pool = [puzzle for _id, puzzle in sorted(adventure.puzzles.items()) if puzzle.pooled and puzzle.min_level <= level]
    room = len(spots_in(adventure, world)) if pool else 0
    fitting = [puzzle for puzzle in pool if not _misfit(world, puzzle, room)]
    # Worlds take turns in one shuffled order, so that the floors of a dungeon do not repeat a puzzle by chance.
    Random(f"{seed} pool").shuffle(fitting)
    return fitting[world.number % len(fitting)] if fitting else None


def level_steps(adventure: Adventure) -> list[int]:
    """The levels at which the pool grows."""
    return sorted({puzzle.min_level for puzzle in adventure.puzzles.values() if puzzle.pooled} - {1})


def misfit(adventure: Adventure, world: World, puzzle: Puzzle) -> str | None:
    """Why the puzzle cannot be in the world, whatever the seed. One that is placed there needs only room on the map."""
    return _misfit(world, puzzle, len(spots_in(adventure, world)))


def _misfit(world: World, puzzle: Puzzle, room: int) -> str | None:
    needed = spots_needed(puzzle)
    if problems := faults(puzzle):
        return str(problems[0]).removesuffix(".")
    if world.puzzle != puzzle.id:
        if world.place is None or world.place not in puzzle.places:
            return f"it does not allow the place {world.place}" if world.place else "the world is no puzzle place"
        if needed > ROOM[world.place]:
            return f"it needs {needed} spots, and a {world.place} has {ROOM[world.place]}"
    if needed > room:
        return f"it needs {needed} spots, and the floor that is open from the way in has room for {room}"
    return None

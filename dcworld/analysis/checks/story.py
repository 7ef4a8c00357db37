"""Flags, hidden characters, minigames and puzzles."""

from collections.abc import Iterator

from dcformats import Puzzle
from dcworld.analysis.checks.census import Census
from dcworld.analysis.problems import Place, Problem, Shelved, called, error, warning
from dcworld.content.puzzles.rules import faults, solved_flag
from dcworld.engine.puzzles.deal import misfit
from dcworld.minigames import catalog

_ADVICE = {
    "unknown-minigame": "Pick one of those, or install its package.",
    "minigame-missing-param": "Add it to the game's settings.",
    "minigame-unknown-param": "Correct its name, or delete it.",
    "minigame-missing-picture": "Draw it, or pick another.",
}


def problems(census: Census) -> Iterator[Problem]:
    yield from _minigames(census)
    yield from _puzzles(census)
    if not census.damaged:
        yield from _flags(census)
        yield from _absentees(census)


def _minigames(census: Census) -> Iterator[Problem]:
    for place, effect in census.effects:
        if effect.do == "minigame":
            for code, severity, message in catalog.findings(effect.game, effect.params, census.adventure):
                advice = _ADVICE.get(code, "Change the game's settings.")
                yield Problem(code, severity, place, message, f"{message}. {advice}")
        elif effect.do in ("set", "add") and effect.flag.startswith(catalog.FLAG_PREFIX):
            message = f'A trigger sets "{effect.flag}", which only the minigame itself can. Use another name.'
            yield error("reserved-flag", place, effect.flag, message)


def _flags(census: Census) -> Iterator[Problem]:
    flags = {solved_flag(id) for id in census.adventure.puzzles}
    results: set[tuple[str, str]] = set()
    for _, effect in census.effects:
        if effect.do in ("set", "add") and effect.change:
            flags.add(effect.flag)
        elif effect.do == "minigame":
            flags.add(catalog.FLAG_PREFIX + effect.game)
            results.update((effect.game, result) for result in catalog.results(effect.game, effect.params))
    for place, condition in census.conditions:
        if condition.test in ("flag", "counter") and condition.flag not in flags:
            message = f'Nothing sets the {condition.test} "{condition.flag}". Set it in a trigger, or test another.'
            yield warning("flag-never-set", place, condition.flag, message)
        elif condition.test == "minigame" and (condition.game, condition.result) not in results:
            message = f'No game of "{condition.game}" can end as {condition.result}. Test another result.'
            yield warning("flag-never-set", place, f"{condition.game}:{condition.result}", message)


def _absentees(census: Census) -> Iterator[Problem]:
    summoned = {effect.character for _, effect in census.effects if effect.do in ("appear", "fight")}
    for place, one in census.hidden:
        if one.id not in summoned:
            message = f"{called(one)} is hidden, and no trigger makes them appear. Add one, or set Hidden to No."
            yield warning("never-appears", place, one.id, message)


def _puzzles(census: Census) -> Iterator[Problem]:
    adventure = census.adventure
    placed = {world.puzzle for world in census.worlds.values()}
    for number, world in census.worlds.items():
        if world.puzzle and not (puzzle := adventure.puzzles.get(world.puzzle)):
            message = f"This world has the puzzle {world.puzzle}, which does not exist. Pick another."
            yield error("missing-reference", Place(number), world.puzzle, message)
        elif world.puzzle and puzzle and not faults(puzzle) and (why := _misfit(census, number, puzzle)):
            message = f'The puzzle "{puzzle.title}" does not fit here: {why}. Make room, or move it.'
            yield warning("puzzle-fits-nowhere", Place(number), puzzle.id, message)
    for id, puzzle in adventure.puzzles.items():
        where = Shelved("puzzles", id)
        free = (number for number, world in census.worlds.items() if world.place in puzzle.places and not world.puzzle)
        if found := faults(puzzle):
            yield error("bad-puzzle", where, id, f'The puzzle "{puzzle.title}" cannot be played: {found[0]}')
        elif id in placed or census.damaged:
            continue
        elif not puzzle.pooled:
            message = f'The puzzle "{puzzle.title}" is in no world and not in the pool. Place it, or pool it.'
            yield warning("puzzle-fits-nowhere", where, id, message)
        elif all(_misfit(census, number, puzzle) for number in free):
            message = (
                f'The puzzle "{puzzle.title}" fits no world. '
                f"Mark one that has room for it as a {' or '.join(puzzle.places)}."
            )
            yield warning("puzzle-fits-nowhere", where, id, message)


def _misfit(census: Census, number: int, puzzle: Puzzle) -> str | None:
    census.report(len(census.worlds), len(census.worlds))
    return misfit(census.adventure, census.adventure.worlds.peek(number), puzzle)

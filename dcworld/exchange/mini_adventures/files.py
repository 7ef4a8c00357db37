"""Checking and reading a mini adventure file, with the puzzles that it names."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from dcformats import FormatError, Puzzle
from dcformats.files import find_file
from dcformats.vocabulary import Place
from dcworld.content.puzzles.library import built_in, one_line, plain_lines
from dcworld.content.puzzles.rules import CHOICE_COUNT, Fault, count_faults, fitting_places, listed, spots_needed
from dcworld.content.puzzles.tables import ROOM
from dcworld.exchange.puzzles.faults import suggestion
from dcworld.exchange.puzzles.files import Checked, check_puzzle_file, common_faults, in_order, read_table


class Task(NamedTuple):
    puzzle: Puzzle
    places: tuple[Place, ...]
    """Where it may happen. The generator picks one."""


class Plan(NamedTuple):
    """A mini adventure that has passed its check."""

    id: str
    title: str
    story: str
    tasks: tuple[Task, ...]
    min_level: int = 1
    gold: int = 0
    xp: int = 0
    magic: bool = False
    text: str = ""


def is_adventure(table: dict[str, Any]) -> bool:
    keys = {key.strip().lower() for key in table}
    return "steps" not in keys and bool(keys & {"puzzles", "story"})


def check_adventure_file(path: Path) -> Checked[Plan]:
    table, slips = read_table(path)
    return Checked(None, slips) if table is None else check_adventure(table, path, slips)


def check_adventure(table: dict[str, Any], path: Path, slips: Iterable[Fault] = ()) -> Checked[Plan]:
    faults = common_faults("adventure", table, path)
    tasks: dict[int, Task] = {}
    if isinstance(entries := table.get("puzzles"), list):
        broken = {fault.path for fault in faults}
        faults += count_faults(("puzzles",), entries, CHOICE_COUNT)
        first: dict[str, int] = {}
        # Past twice the limit, the count is the fault that matters, and no more files are read.
        for position, entry in enumerate(entries[: 2 * CHOICE_COUNT[-1]]):
            at = ("puzzles", position)
            if broken & {at, (*at, "puzzle")}:
                continue
            id, place = (entry, None) if isinstance(entry, str) else (entry["puzzle"], entry.get("place"))
            if first.setdefault(id, position) < position:
                faults.append(Fault(at, f'is "{id}", and so is puzzle {first[id] + 1}. Use each puzzle once.'))
                continue
            task, problems = _task(id, None if (*at, "place") in broken else place, path)
            faults += [fault._replace(path=at) for fault in problems]
            if task:
                tasks[position] = task
        faults += _cellar_faults(tasks)
    faults = [*slips, *in_order(faults)]
    if any(not fault.warning for fault in faults):
        return Checked(None, faults)
    reward = table.get("reward", {})
    reward = {**reward, "text": plain_lines(reward.get("text", ""))}
    title, story = one_line(table["title"]), plain_lines(table["story"])
    return Checked(Plan(table["id"], title, story, tuple(tasks.values()), table.get("minLevel", 1), **reward), faults)


def _task(id: str, place: Place | None, path: Path) -> tuple[Task | None, list[Fault]]:
    puzzle, faults = _find(id, path)
    if puzzle is None:
        return None, faults
    fits = fitting_places(puzzle)
    if fits and place in (None, *fits):
        return Task(puzzle, (place,) if place else tuple(fits)), faults
    if not fits:
        text = f"needs {spots_needed(puzzle)} spots, and none of its places has room. Let its steps share a thing."
    elif place and place in puzzle.places:
        text = f"needs {spots_needed(puzzle)} spots, and a {place} has {ROOM[place]}. Write {listed(fits, 'or')}."
    else:
        text = f'does not allow the place "{place}". Write {listed(fits, "or")}.'
    return None, [*faults, Fault((), f'("{id}") {text}')]


def _find(id: str, path: Path) -> Checked[Puzzle]:
    """A puzzle beside the adventure's file, one folder up, or built in."""
    above = path.parent.parent if path.parent.name not in ("", "..") else path.resolve().parent.parent
    for folder in (path.parent, above):
        try:
            file = find_file(folder, f"{id}.json")
            if file.is_file() and not (path.exists() and file.samefile(path)):
                puzzle, faults = check_puzzle_file(file)
                return Checked(puzzle, [Fault((), f"({file}): {fault}", fault.warning) for fault in faults])
        except FormatError as error:
            return Checked(None, [Fault((), f"cannot be read: {error}.")])
    if id in built_in():
        return Checked(built_in()[id], [])
    advice = f"Put {id}.json beside this file or one folder up, or name a built-in one. {suggestion(id, built_in())}"
    return Checked(None, [Fault((), f'is "{id}", which was not found. {advice}')])


def _cellar_faults(tasks: dict[int, Task]) -> Iterator[Fault]:
    below = [position for position, task in tasks.items() if task.places == ("cellar",)]
    for position in below[1:]:
        text = (
            f"must be in the cellar, and so must puzzle {below[0] + 1}. The inn has room for one: move or replace it."
        )
        yield Fault(("puzzles", position), text)

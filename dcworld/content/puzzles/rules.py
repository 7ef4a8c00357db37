"""What makes a puzzle playable, and how much room it needs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dcformats import Puzzle, Step
from dcformats.puzzles import StepType
from dcformats.vocabulary import Place
from dcworld.content.language import spelling_key
from dcworld.content.puzzles.tables import ROOM

type KeyPath = tuple[str | int, ...]
"""Keys and positions that lead to a value in a JSON file."""

STEP_COUNT = range(2, 9)
CHOICE_COUNT = range(2, 6)
"""How many answers a riddle has, how many levers there are, and how many puzzles make a mini adventure."""
_NEEDED: dict[StepType, tuple[str, ...]] = {
    "find": ("item", "text"),
    "read": ("text",),
    "use": ("item", "thing", "text"),
    "give": ("item", "thing", "text"),
    "riddle": ("thing", "question"),
    "levers": ("thing", "text"),
    "fight": ("text",),
}
_ENTRIES = {"steps": "step", "puzzles": "puzzle", "answers": "answer", "levers": "lever", "places": "place"}


class Fault(NamedTuple):
    path: KeyPath
    text: str
    """The rest of a sentence that starts with the field's name."""
    warning: bool = False

    def __str__(self) -> str:
        path, lead = self.path, ""
        if len(path) > 2 and isinstance(path[1], int):
            path, lead = path[2:], f"{_named(path[:2])}: "
        return f"{lead}{_named(path)} {self.text}".strip()


def _named(path: KeyPath) -> str:
    if not path:
        return ""
    if isinstance(path[-1], int):
        entry = _ENTRIES.get(str(path[0])) if len(path) == 2 else None
        return (
            f"{entry} {path[-1] + 1}" if entry else f"entry {path[-1] + 1} of {_named(path[:-1])}".removesuffix(" of ")
        )
    return " in ".join([quoted(path[-1]), _named(path[:-1])]).removesuffix(" in ")


def quoted(text: str) -> str:
    """Somebody's text as a message shows it: short, and without control characters."""
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:60])
    return f'"{shown}..."' if len(text) > 60 else f'"{shown}"'


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def solved_flag(puzzle_id: str) -> str:
    """The flag that is set when a puzzle is solved, wherever that is."""
    return f"puzzle:{puzzle_id}"


def spot_keys(puzzle: Puzzle) -> list[str | int]:
    """Where each step happens: at a thing, by its name, or in a spot of its own, by the step's position."""
    return [spelling_key(step.thing) or position for position, step in enumerate(puzzle.steps)]


def spots_needed(puzzle: Puzzle) -> int:
    return len(set(spot_keys(puzzle)))


def fitting_places(puzzle: Puzzle) -> list[Place]:
    """The places that the puzzle allows and that have room for it."""
    return [place for place in dict.fromkeys(puzzle.places) if ROOM[place] >= spots_needed(puzzle)]


def faults(puzzle: Puzzle) -> list[Fault]:
    """What keeps a puzzle from being played. A field's own kind and length are judged where it is declared."""
    found = [] if puzzle.title.strip() else [Fault(("title",), "is blank. Give the puzzle a name.")]
    if not puzzle.places:
        found.append(Fault(("places",), f"is empty. Name at least one of {listed(ROOM)}."))
    return [*found, *step_faults(puzzle.steps)]


def step_faults(steps: Sequence[Step | None]) -> Iterator[Fault]:
    """The faults within and between steps. None stands for a step too broken to be judged."""
    yield from count_faults(("steps",), steps, STEP_COUNT)
    for position, step in enumerate(steps):
        for fault in _own_faults(step) if step else ():
            yield fault._replace(path=("steps", position, *fault.path))
    yield from _item_faults(steps)


def count_faults(path: KeyPath, entries: Sequence[object], allowed: range) -> Iterator[Fault]:
    count, low, high = len(entries), allowed[0], allowed[-1]
    if count not in allowed:
        cure = f"Add {low - count}" if count < low else f"Take out {count - high}"
        yield Fault(path, f"has {count} {'entry' if count == 1 else 'entries'}, and needs {low} to {high}. {cure}.")


def _own_faults(step: Step) -> Iterator[Fault]:
    for name in _NEEDED[step.type]:
        if not getattr(step, name).strip():
            yield Fault((Step.FIELDS[name].key,), f"is blank, and a {step.type} step needs it. Write something there.")
    if step.type == "riddle":
        yield from _choice_faults("answers", step.answers)
        if step.correct > len(step.answers) > 1:
            last = len(step.answers)
            yield Fault(
                ("correct",), f"is {step.correct}, but there are {last} answers. Write a number from 1 to {last}."
            )
    elif step.type == "levers":
        yield from _choice_faults("levers", step.levers)
        yield from _order_faults(step)


def _choice_faults(key: str, names: Sequence[str]) -> Iterator[Fault]:
    yield from count_faults((key,), names, CHOICE_COUNT)
    seen = set()
    for position, name in enumerate(names):
        if not name.strip():
            yield Fault((key, position), "is blank. Write something there, or take it out.")
        elif spelling_key(name) in seen:
            yield Fault((key, position), f"repeats {quoted(name)}. The player must be able to tell them apart.")
        seen.add(spelling_key(name))


def _order_faults(step: Step) -> Iterator[Fault]:
    levers = {spelling_key(name): name for name in step.levers if name.strip()}
    left = dict(levers)
    for name in step.order if levers else ():
        if spelling_key(name) not in levers:
            known = listed(map(quoted, list(levers.values())[: CHOICE_COUNT[-1]]), "or")
            yield Fault(("order",), f"names {quoted(name)}, which is not a lever. Write {known}.")
        elif not left.pop(spelling_key(name), None):
            yield Fault(("order",), f"names {quoted(name)} twice. Each lever is pulled once.")
    if left:
        yield Fault(("order",), f"leaves out {listed(map(quoted, left.values()))}. Name every lever once.")


def _item_faults(steps: Sequence[Step | None]) -> Iterator[Fault]:
    named = [(position, step) for position, step in enumerate(steps) if step and step.item.strip()]
    finds = {spelling_key(step.item): (position, step) for position, step in reversed(named) if step.type == "find"}
    spent: dict[str, int] = {}
    for position, step in named:
        key, path, item = spelling_key(step.item), ("steps", position, "item"), quoted(step.item)
        found = finds[key][0] if key in finds else None
        if step.type == "find":
            if found is not None and found < position:
                yield Fault(path, f"is {item}, which step {found + 1} finds too. Give each find its own item.")
        elif found is None:
            spare = [quoted(find.item) for at, find in list(finds.values())[-STEP_COUNT[-1] :] if at < position]
            cure = f"Write {listed(reversed(spare), 'or')}, or add" if spare else "Add"
            yield Fault(path, f"is {item}, which no step finds. {cure} a find step for it before this one.")
        elif found > position:
            yield Fault(path, f"is {item}, which is not found until step {found + 1}. Move that step above this one.")
        elif spent.setdefault(key, position) < position:
            yield Fault(path, f"is {item}, which step {spent[key] + 1} has used up. Add a find step for another item.")

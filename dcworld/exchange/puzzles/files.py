"""Checking, reading and writing puzzle files."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from dcformats import FormatError, Puzzle, Step
from dcformats.files import decode_text, open_file, reading
from dcformats.kinds import Choice
from dcformats.puzzles import StepType
from dcworld.content.language import spelling_key
from dcworld.content.puzzles.library import puzzle_from, puzzle_table, step_from
from dcworld.content.puzzles.rules import Fault, KeyPath, fitting_places, listed, quoted, spots_needed, step_faults
from dcworld.content.puzzles.tables import ROOM, THINGS
from dcworld.exchange.puzzles.faults import shape_faults, sign_faults, suggestion
from dcworld.exchange.puzzles.slips import UNREADABLE, parse

MAX_BYTES = 64 * 1024
_TOO_LARGE = Fault((), "the file is larger than 64 KB. Shorten its texts.")


class Checked[T](NamedTuple):
    value: T | None
    """None when there is an error. Warnings alone leave it usable."""
    faults: list[Fault]

    def lines(self) -> list[str]:
        return [f"{'warning' if fault.warning else 'error'}: {fault}" for fault in self.faults]


class InvalidPuzzle(FormatError):
    """A puzzle file has errors. The message lists them all."""


def read_table(path: Path) -> Checked[dict[str, Any]]:
    """The fields of a JSON file, where they can be made out, and its slips. An unreadable file raises."""
    with open_file(path) as file, reading(path):
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        return Checked(None, [_TOO_LARGE])
    value, slips = parse(decode_text(data, path))
    if isinstance(value, dict):
        return Checked(value, slips)
    return Checked(
        None, slips if value is UNREADABLE else [*slips, Fault((), "the file must be one set of { fields }.")]
    )


def check_puzzle_file(path: Path) -> Checked[Puzzle]:
    table, slips = read_table(path)
    return Checked(None, slips) if table is None else check_puzzle(table, path, slips)


def read_puzzle(path: Path) -> Puzzle:
    checked = check_puzzle_file(path)
    if checked.value is None:
        raise InvalidPuzzle("\n".join(f"{path}: {line}" for line in checked.lines()))
    return checked.value


def check_puzzle(table: dict[str, Any], path: Path | None = None, slips: Iterable[Fault] = ()) -> Checked[Puzzle]:
    """Every fault of a puzzle's fields. Its id is held against the name of the file, if it came from one."""
    faults = common_faults("puzzle", table, path)
    if isinstance(table.get("steps"), list):
        broken = {fault.path for fault in faults if not fault.warning}
        sound = [_sound_fields(step, ("steps", position), broken) for position, step in enumerate(table["steps"])]
        steps = [step_from(fields) if fields else None for fields in sound]
        faults += [fault for fault in step_faults(steps) if _is_news(fault, sound, broken)]
        faults += _thing_faults(table.get("things"), steps)
    faults = [*slips, *in_order(faults)]
    if any(not fault.warning for fault in faults):
        return Checked(None, faults)
    puzzle = puzzle_from(table)
    if not fitting_places(puzzle):
        advice = "Let steps share a thing, or add a larger place."
        faults.append(
            Fault(("places",), f"has none with room for {spots_needed(puzzle)} spots. {advice}", warning=True)
        )
    return Checked(puzzle, faults)


def check_stored(puzzle: Puzzle) -> Checked[Puzzle]:
    """The faults that a stored puzzle would have as a file."""
    names = [thing.name for thing in puzzle.things]
    faults = [Fault(("things", name), "is written twice. Keep one.") for name in set(names) if names.count(name) > 1]
    if len(puzzle_json(puzzle).encode()) > MAX_BYTES:
        faults.append(_TOO_LARGE)
    return check_puzzle(puzzle_table(puzzle), slips=faults)


def puzzle_json(puzzle: Puzzle) -> str:
    return json.dumps(puzzle_table(puzzle), ensure_ascii=False, indent=2) + "\n"


def fit_text(puzzle: Puzzle) -> str:
    """How many spots it needs, and where there is room for them."""
    spots, fits = spots_needed(puzzle), fitting_places(puzzle)
    text = f"It needs {spots} spot{'s' * (spots != 1)} and fits: {', '.join(fits) or 'nowhere'}."
    small = [f"{place} ({ROOM[place]} spots)" for place in puzzle.places if place not in fits]
    return f"{text} Too big for: {listed(small)}." if small else text


def common_faults(kind: str, table: dict[str, Any], path: Path | None) -> list[Fault]:
    """What a "puzzle" and an "adventure" are both checked for."""
    faults = [*shape_faults(kind, table), *sign_faults(table)]
    # Notepad may add .txt to the name.
    stem = path.name.partition(".")[0] if path else ""
    if path and all(fault.path != ("id",) for fault in faults) and stem.lower() != table["id"]:
        advice = f"Rename the file to {table['id']}.json, or change the id."
        faults.append(Fault(("id",), f"is {quoted(table['id'])}, but the file is {quoted(path.name)}. {advice}"))
    return faults


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    """The top fields first, then step by step, then the reward."""

    def position(fault: Fault) -> tuple[bool, int]:
        key, entry = (*fault.path, None, None)[:2]
        return key == "reward", entry if key in ("steps", "puzzles") and isinstance(entry, int) else -1

    return sorted(dict.fromkeys(faults), key=position)


def _sound_fields(table: Any, path: KeyPath, broken: set[KeyPath]) -> dict[str, Any]:
    """Those fields of a step that can be compared with others, so that one fault hides no other."""
    if not isinstance(table, dict) or table.get("type") not in Choice(StepType).options:
        return {}

    def usable(key: str, value: Any) -> bool:
        if key in ("answers", "levers", "order"):
            return isinstance(value, list) and all(isinstance(entry, str) for entry in value)
        return isinstance(value, str) if key in ("type", "item", "at") else (*path, key) not in broken

    return {key: value for key, value in table.items() if usable(key, value)}


def _is_news(fault: Fault, sound: list[dict[str, Any]], broken: set[KeyPath]) -> bool:
    """A field that is missing, blank or of the wrong kind has been reported as that."""
    match fault.path:
        case ("steps", int(position), str(key), *_):
            return key in sound[position] and not (fault.path in broken and fault.text.startswith("is blank"))
    return True


def _thing_faults(described: Any, steps: list[Step | None]) -> Iterator[Fault]:
    used: dict[str, tuple[int, str]] = {}
    for position, step in enumerate(steps):
        if step and step.thing:
            used.setdefault(spelling_key(step.thing), (position, step.thing))
    for key, (position, name) in used.items():
        if key not in THINGS:
            text = f"is {quoted(name)}, which has no picture of its own and gets a plain one. {suggestion(key, THINGS)}"
            yield Fault(("steps", position, "at"), text, warning=True)
    if not isinstance(described, dict):
        return
    if len(described) > (most := Puzzle.FIELDS["things"].kind.most):  # type: ignore[attr-defined]
        yield Fault(("things",), f"has {len(described)} entries, and the limit is {most}. Keep those that steps use.")
    elif all(steps):
        for name in described:
            if spelling_key(name) not in used:
                yield Fault(
                    ("things", name), "is never seen, as no step is at it. Use it, or take it out.", warning=True
                )

"""The built-in puzzles, and the step between a puzzle and the plain values of its JSON file."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from dcformats import Puzzle, PuzzleThing, Step
from dcformats.kinds import Kind, Many, Prose, Text

type Table = dict[str, Any]

_TOP = {"id": "id", "title": "title", "places": "places", "minLevel": "min_level", "intro": "intro"}
_REWARD = {key: f"reward_{key}" for key in ("gold", "xp", "magic", "text")}


@cache
def built_in() -> dict[str, Puzzle]:
    """By id, the easiest first."""
    found = (files("dcworld.content.puzzles") / "built_in").iterdir()
    puzzles = [puzzle_from(json.loads(file.read_bytes())) for file in found if file.name.endswith(".json")]
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: (puzzle.min_level, puzzle.id))}


def puzzle_from(table: Table) -> Puzzle:
    """The puzzle in a file that has passed its check."""
    values = {name: table[key] for key, name in _TOP.items() if key in table}
    values |= {name: table["reward"][key] for key, name in _REWARD.items() if key in table.get("reward", ())}
    return Puzzle(
        **{name: _tidy(Puzzle.FIELDS[name].kind, value) for name, value in values.items()},
        things=tuple(
            PuzzleThing(name=one_line(name), text=plain_lines(text)) for name, text in table.get("things", {}).items()
        ),
        steps=tuple(map(step_from, table["steps"])),
    )


def step_from(table: Table) -> Step:
    """The step, with the fields that its type has."""
    fields = [field for field in Step.FIELDS.values() if field.applies(table["type"]) and field.key in table]
    return Step(**{field.name: _tidy(field.kind, table[field.key]) for field in fields})


def puzzle_table(puzzle: Puzzle) -> Table:
    """The reverse of `puzzle_from`. What is empty is left out."""
    table = _filled({key: getattr(puzzle, name) for key, name in _TOP.items()})
    if puzzle.things:
        table["things"] = {thing.name: thing.text for thing in puzzle.things}
    table["steps"] = [
        _filled({field.key: getattr(step, field.name) for field in step.applicable()}) for step in puzzle.steps
    ]
    return table | {"reward": _filled({key: getattr(puzzle, name) for key, name in _REWARD.items()})}


def one_line(text: str) -> str:
    return " ".join(text.split())


def plain_lines(text: str) -> str:
    return "\n".join(text.replace("\t", " ").splitlines()).strip()


def _tidy(kind: Kind, value: Any) -> Any:
    if isinstance(kind, Many):
        entries = [_tidy(kind.each, entry) for entry in value]
        return entries if isinstance(kind.each, Text) else list(dict.fromkeys(entries))
    if isinstance(kind, Text):
        return plain_lines(value) if isinstance(kind, Prose) else one_line(value)
    return value


def _filled(table: Table) -> Table:
    return {
        key: list(value) if type(value) is tuple else value for key, value in table.items() if value not in ("", None)
    }

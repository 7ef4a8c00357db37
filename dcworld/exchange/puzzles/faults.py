"""What is wrong with the values of a puzzle or mini adventure file, in plain words."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from dcformats import Step
from dcformats.kinds import UNSAFE_CHARACTERS, Choice
from dcformats.puzzles import PuzzleMonster, StepType
from dcworld.content.puzzles.library import one_line, plain_lines
from dcworld.content.puzzles.rules import Fault, KeyPath, listed, quoted
from dcworld.content.puzzles.tables import ROOM

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

_DEEPEST = 32
_EXAMPLES = {
    "id": '"my-puzzle"', "title": '"The Silent Bell"', "story": '"Something is wrong in the village."',
    "steps": '[{ "type": "read", "text": "..." }, ...]', "puzzles": '["drowned-bell", "millers-secret"]',
    "puzzle": '"drowned-bell"', "places": '["dungeon", "cave"]', "things": '{ "bell": "A great bronze bell." }',
    "reward": '{ "gold": 50, "xp": 40 }', "text": '"What the player reads."', "item": '"iron key"', "at": '"statue"',
    "question": '"What has a tongue and no mouth?"', "answers": '["A bell", "A well"]', "correct": "1",
    "levers": '["red", "blue"]', "order": '["blue", "red"]', "monster": '"goblin"', "type": '"find"',
}  # fmt: skip
_KINDS = {
    "string_type": "text between double quote marks",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "list_type": "a list between [ and ]",
    "dict_type": "fields between { and }",
    "model_type": "fields between { and }",
    "model_attributes_type": "fields between { and }",
}


def shape_faults(kind: str, table: dict[str, Any]) -> Iterator[Fault]:
    """Missing and unknown fields, wrong kinds and passed limits, in a "puzzle" or an "adventure"."""
    from pydantic import ValidationError

    from dcworld.exchange.puzzles import models

    try:
        models.SHAPES[kind].model_validate(table, extra="forbid")
    except ValidationError as invalid:
        for error in invalid.errors(include_url=False):
            path, shape = error["loc"], models.SHAPES[kind]
            if len(path) > 2 and path[0] in ("steps", "puzzles"):
                path, shape = (*path[:2], *path[3:]), models.PARTS.get(str(path[2]), shape)
            elif len(path) > 1 and path[0] == "reward":
                shape = models.Reward
            if error["type"] == "extra_forbidden":
                yield _unknown_field(path, shape.model_fields, ignored=kind == "puzzle")
            elif error["type"] != "string_unicode":  # `sign_faults` names the character.
                yield _reworded(error, path)


def sign_faults(value: Any, path: KeyPath = ()) -> Iterator[Fault]:
    """Signs that may stand nowhere, not even in a field that is ignored, and fields that are written twice."""
    if len(path) > _DEEPEST:
        yield Fault(path[:1], "has brackets within brackets far too deep to read.")
    elif isinstance(value, str):
        yield from _text_faults(value, path, "holds")
    elif isinstance(value, list):
        for position, entry in enumerate(value):
            yield from sign_faults(entry, (*path, position))
    elif isinstance(value, dict):
        overwritten = getattr(value, "overwritten", [])
        for key, _entry in overwritten:
            yield Fault((*path, key), "is written twice. Keep one.")
        for key, entry in [*overwritten, *value.items()]:
            yield from _text_faults(key, (*path, key), "has in its name")
            yield from sign_faults(entry, (*path, key))


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to write in place of a word that is not known."""
    by_case = {name.lower(): name for name in known}
    close = get_close_matches(word.strip().lower()[:60], by_case, 1, 0.7) if isinstance(word, str) else []
    return f'Write "{by_case[close[0]]}".' if close else f"Write one of {listed(by_case.values(), 'or')}."


def _text_faults(text: str, path: KeyPath, verb: str) -> Iterator[Fault]:
    spelled = re.sub(r"&#?\w{1,12};", lambda entity: html.unescape(entity[0]), text)
    if signs := [sign for sign in "<>" if sign in spelled]:
        yield Fault(
            path, f"{verb} the sign {listed(signs)}, which is never allowed in any spelling. Use words instead."
        )
    if unsafe := re.search(UNSAFE_CHARACTERS, plain_lines(text)):
        yield Fault(path, f"{verb} the unprintable character U+{ord(unsafe[0]):04X}. Take it out.")


def _unknown_field(path: KeyPath, known: Iterable[str], ignored: bool) -> Fault:
    fate = "is not a field here, and is ignored." if ignored else "is not a field here."
    return Fault(path, f"{fate} {suggestion(path[-1], known).removesuffix('.')}, or take it out.", warning=ignored)


def _reworded(error: ErrorDetails, path: KeyPath) -> Fault:
    value, limits, key = error["input"], error.get("ctx", {}), path[-1]
    if key == "[key]":
        return Fault(path[:-1], f"is no name for a thing. Write 1 to {Step.FIELDS['thing'].kind.longest} letters.")  # type: ignore[attr-defined]
    match error["type"]:
        case "missing":
            return Fault(path, f'is missing. Add "{key}": {_EXAMPLES[str(key)]}.')
        case "union_tag_not_found":
            return Fault((*path, "type"), f"is missing. Add it, as one of {listed(Choice(StepType).options, 'or')}.")
        case "union_tag_invalid":
            advice = suggestion(value["type"], Choice(StepType).options)
            return Fault((*path, "type"), f"is {_shown(value['type'])}, which is no type of step. {advice}")
        case "literal_error":
            noun, known = ("monster", Choice(PuzzleMonster).options) if key in ("monster", "guard") else ("place", ROOM)
            return Fault(path, f"is {_shown(value)}, which is no {noun}. {suggestion(value, known)}")
        case "string_too_long":
            over = len(value) - limits["max_length"]
            return Fault(path, f"has {len(value)} characters, and the limit is {limits['max_length']}. Cut {over}.")
        case "string_pattern_mismatch" if value.strip():
            mended = re.sub(r"[^a-z0-9]+", "-", value.lower().replace("'", "")).strip("-")[:40] or "my-puzzle"
            return Fault(path, f'is {_shown(value)}. An id has 1 to 40 of a-z, 0-9 and -. Write "{mended}".')
        case "string_pattern_mismatch":
            return Fault(path, "is blank. Write something there.")
        case "greater_than_equal":
            return Fault(path, f"is {_shown(value)}, and the least is {limits['ge']}. Write {limits['ge']} or more.")
        case "less_than_equal":
            return Fault(path, f"is {_shown(value)}, and the most is {limits['le']}. Write {limits['le']} or less.")
        case "too_short":
            return Fault(path, f"is empty. Name at least one of {listed(ROOM)}, or leave it out.")
        case kind if kind in _KINDS:
            return Fault(path, f"is {_shown(value)}, and must be {_KINDS[kind]}.{_right_kind(kind, value, key)}")
    return Fault(path, f"is wrong: {error['msg']}.")


def _right_kind(kind: str, value: Any, key: str | int) -> str:
    bare = one_line(value).lower() if isinstance(value, str) else ""
    if (kind == "int_type" and bare.isascii() and bare.isdigit()) or (
        kind == "bool_type" and bare in ("true", "false")
    ):
        return f" Write {bare[:20]}, without quote marks."
    return f' Write it like "{key}": {_EXAMPLES[key]}.' if key in _EXAMPLES else ""


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a set of fields"
    return quoted(value) if isinstance(value, str) else json.dumps(value)[:20]

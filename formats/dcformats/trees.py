"""Trees of plain values, such as a minigame's parameters, in the one spelling that a record holds."""

import json
import math
import re
from collections.abc import Mapping

from dcformats.errors import InvalidValue
from dcformats.kinds import UNSAFE_CHARACTERS
from dcformats.limits import MAX_NESTING

type Plain = str | int | float | bool | list[Plain] | dict[str, Plain]


def tree_text(tree: Mapping[str, object]) -> str:
    """The text that a `Tree` field holds for this table."""
    _check(tree, 0)
    return json.dumps(tree, ensure_ascii=False, sort_keys=True, separators=(",", ":")) if tree else ""


def tree_of(text: str) -> dict[str, Plain]:
    """The table that a `Tree` field stands for."""
    tree: dict[str, Plain] = json.loads(text) if text else {}
    return tree


def tree_problem(text: str) -> str | None:
    try:
        tree = json.loads(text)
        if isinstance(tree, dict) and tree_text(tree) == text:
            return None
    except InvalidValue as error:
        return str(error)
    except ValueError, RecursionError:
        pass
    return "must be a table of plain values, made by tree_text"


def _check(value: object, depth: int) -> None:
    if depth > MAX_NESTING:
        raise InvalidValue(f"is nested more than {MAX_NESTING} deep")
    match value:
        case str():
            if unsafe := re.search(UNSAFE_CHARACTERS, value):
                raise InvalidValue(f"holds the control character U+{ord(unsafe[0]):04X}")
        case int() if abs(value) < 2**63:
            pass
        case float() if math.isfinite(value):
            pass
        case list() | tuple():
            for entry in value:
                _check(entry, depth + 1)
        case dict() if all(isinstance(key, str) for key in value):
            for entry in (*value, *value.values()):
                _check(entry, depth + 1)
        case _:
            raise InvalidValue(f"holds {value!r:.60}, which is not text, a number, true, false, a list or a table")

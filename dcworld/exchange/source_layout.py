"""Plain values as TOML that people can read and git can compare: a map row, a door or an effect is one line."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_SECTIONS = ("object", "character", "trigger", "block", "picture", "steps")
_LINE = 120
_BARE_KEY = re.compile(r"[A-Za-z_][A-Za-z0-9_-]+")
_quoted = json.JSONEncoder(ensure_ascii=False).encode


def section(heading: str, table: Mapping[str, Any], path: str = "") -> Iterator[str]:
    """A table's lines under its heading, and then the lists of tables in it, each under `path`."""
    if heading:
        yield f"\n{heading}\n"
    below = {key: value for key, value in table.items() if key in _SECTIONS and isinstance(value, list)}
    for key, value in table.items():
        if key not in below:
            yield f"{_key(key)} = {_spread(value, len(key))}\n"
    for key, tables in below.items():
        for inner in tables:
            yield from listed(f"{path}.{key}" if path else key, inner)


def listed(path: str, table: Mapping[str, Any]) -> Iterator[str]:
    return section(f"[[{path}]]", table, path)


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _quoted(key)


def _spread(value: Any, margin: int) -> str:
    if isinstance(value, str) and "\n" in value and "'''" not in value and not value.endswith("'"):
        return f"'''\n{value}'''"
    if isinstance(value, list):
        entries = list(map(_inline, value))
        several_tables = len(value) > 1 and any(isinstance(entry, dict) for entry in value)
        if several_tables or sum(len(entry) + 2 for entry in entries) + margin > _LINE:
            return "[\n" + "".join(f"  {entry},\n" for entry in entries) + "]"
        return f"[{', '.join(entries)}]"
    return _inline(value)


def _inline(value: Any) -> str:
    match value:
        case bool():
            return "true" if value else "false"
        case str():
            # Our texts hold no control character but the line feed, and for those JSON's quoting is TOML's.
            return _quoted(value)
        case list():
            return f"[{', '.join(map(_inline, value))}]"
        case dict():
            return "{ " + ", ".join(f"{_key(key)} = {_inline(entry)}" for key, entry in value.items()) + " }"
    return repr(value)

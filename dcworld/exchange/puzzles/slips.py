"""Reading hand-typed JSON: each slip is named with its line and column, and reading goes on past the usual ones."""

import json
import re
from typing import Any

from dcworld.content.puzzles.rules import Fault

UNREADABLE = object()
_MOST_SLIPS = 50
_CURLY_OR_SINGLE = re.compile(r"""[“”„](?P<a>[^"“”\n]*)[“”"]|['‘](?P<b>[^"\n]*?)['’](?=\s*[,:\]}]|[ \t]*\n)""")
_FENCE = re.compile(r"```\w*")
_COMMENT = re.compile(r"(//|#).*|/\*(?s:.*?)\*/")
_WORD = re.compile(r"(?i:true|false)\b")
_ODD_SPACE = re.compile(r"[^\S \t\n]+|[\u200b\ufeff]+")

type _Slip = tuple[int, str, str | None]
"""Where it is, what to say, and text that mends it by taking the place of as much, so that no position moves."""


class Table(dict[str, Any]):
    """A JSON object that knows which of its keys were written more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__()
        self.overwritten: list[tuple[str, Any]] = []
        for key, value in pairs:
            if key in self:
                self.overwritten.append((key, self[key]))
            self[key] = value


def parse(text: str) -> tuple[Any, list[Fault]]:
    """The value, or `UNREADABLE` after a slip that cannot be mended, and the slips."""
    if not text.strip():
        return UNREADABLE, [Fault((), 'the file is empty. Start it with { "id": "my-puzzle", ... }.')]
    mended = text
    slips: list[Fault] = []
    while len(slips) < _MOST_SLIPS:
        try:
            return json.loads(mended, object_pairs_hook=Table, parse_float=_number, parse_int=_number), slips
        except RecursionError:
            return UNREADABLE, [*slips, Fault((), "the file has brackets within brackets far too deep to read.")]
        except json.JSONDecodeError as error:
            at, advice, patch = _slip(mended, error)
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        slips.append(Fault((), f"line {line}, column {column}: {advice}"))
        if patch is None:
            break
        mended = mended[:at] + patch + mended[at + len(patch) :]
    return UNREADABLE, slips


def _number(digits: str) -> float:
    """5.0 is a whole number, as in JSON Schema. A thousand digits are merely too large."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _slip(text: str, error: json.JSONDecodeError) -> _Slip:
    at, message = error.pos, error.msg
    if message.startswith("Illegal trailing comma"):
        return at, "there is a comma after the last entry. Take it out.", " "
    if message.startswith(("Unterminated string", "Invalid control")):
        if text[at] == "\t":
            return at, "there is a tab inside a text. Write a space.", " "
        return at, 'a text is not closed on its line. End it with ", and write \\n for a line break within it.', None
    if message.startswith("Invalid \\"):
        return (
            at,
            "there is a lone backslash inside a text. Write \\\\, or take it out.",
            "/" if text[at] == "\\" else None,
        )
    if not text[at:].strip():
        return len(text.rstrip()), "the file ends too soon. Close each [ with ] and each { with }.", None
    return _stray(text, at, message) or _misplaced(text, at, message)


def _stray(text: str, at: int, message: str) -> _Slip | None:
    """Something that another language or a word processor allows."""
    if match := _FENCE.match(text, at):
        return at, "this ``` belongs to the page that the text was copied from. Take it out.", " " * len(match[0])
    if match := _COMMENT.match(text, at):
        return at, "JSON has no comments. Take this one out.", " " * len(match[0])
    if match := _ODD_SPACE.match(text, at):
        return at, f"there is an unusual space (U+{ord(text[at]):04X}). Write a plain one.", " " * len(match[0])
    if "delimiter" in message or message == "Extra data":
        return None
    if match := _CURLY_OR_SINGLE.match(text, at):
        kind = "single" if match["a"] is None else "curly"
        return at, f'this text has {kind} quote marks. Write straight "double" ones.', f'"{match[0][1:-1]}"'
    if message == "Expecting value" and (match := _WORD.match(text, at)):
        return at, f"write {match[0].lower()} in small letters.", match[0].lower()
    return None


def _misplaced(text: str, at: int, message: str) -> _Slip:
    letter, end = text[at], len(text[:at].rstrip())
    if message == "Extra data":
        return at, "there is more after the last }. Take it out, or take out the } that closes too early.", None
    if letter == "," and text[end - 1] in ",[{":
        return at, "there is a comma too many. Take it out.", " "
    if message.startswith("Expecting property name"):
        if letter in "{[]":
            return at, "a } is missing before this.", None
        return at, 'a field\'s name goes between double quote marks, as in "title".', None
    if message.startswith("Expecting ':'"):
        return at, 'a colon is missing. A field is written "name": value; entries without names go in [ ].', None
    if message == "Expecting value":
        if not end:
            return at, "this is not JSON, which starts with {.", None
        advice = "a value is missing." if letter in ",]}" else "a text goes between double quote marks."
        return at, advice, None
    if letter in "]}":
        return at, f"this {letter} closes nothing. Write {']' if letter == '}' else '}'} here or before it.", None
    if letter == ":":
        return at, "there is a field's name inside a list. A ] or a { is missing before it.", None
    if end < at and (letter in '"{[' or "\n" in text[end:at]):
        return end, "a comma is missing here, before the next entry.", ","
    if text[end - 1] == '"':
        return end - 1, "a quote mark ends this text early. Inside a text, write 'single ones'.", None
    return at, "a comma is missing here, or a number has something after it.", None

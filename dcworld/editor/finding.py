"""Finding any name or text in the adventure."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dcformats import Adventure, FormatError
from dcformats.kinds import Dice, Ident, Kind, Text
from dcformats.layout import scrambled
from dcworld.editor import usage
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.history import Refused
from dcworld.editor.references import Report, Use, search
from dcworld.term.dialogs import ask, progress
from dcworld.term.picker import Row, pick

_MOST = 500
_A_TREE = scrambled(b'{"')


def find(editor: Editor) -> None:
    last = str(editor.memory.get("find", ""))
    if not (query := (ask(editor.term, "Any part of a name or a text.", last, "Find") or "").strip()):
        return
    editor.memory["find"] = query
    with progress(editor.term, usage.LOOKING) as report:
        found = list(islice(matches(editor.adventure, query, report), _MOST + 1))
    rows: list[Row[Use | str]] = []
    with suppress(FormatError):
        if query.casefold() in editor.adventure.intro.casefold():
            rows.append(Row("intro", "The introduction", help=_around(editor.adventure.intro, query)))
    for use in found[:_MOST]:
        row = usage.row_of(editor, use)
        rows.append(Row(use, row.label, row.note, look=row.look, help=f"{row.help}: {_around(use.value, query)}"))
    if not rows:
        raise Refused(f'Nothing holds "{query}".')
    count = f"the first {_MOST} places" if len(found) > _MOST else count_of(len(rows), "place")
    chosen = pick(editor.term, f'"{query}": {count}', rows, verb="Go there")
    if isinstance(chosen, Use):
        usage.jump(editor, chosen)
    elif chosen:
        from dcworld.editor.screens.opening import open_intro

        open_intro(editor)


def matches(adventure: Adventure, query: str, report: Report | None = None) -> Iterator[Use]:
    """The names and texts that hold the query, in any letter case."""
    wanted = query.casefold()

    def holds(data: bytes) -> bool:
        return wanted in data.decode("utf-8", "ignore").casefold()

    def might_hold(data: bytes) -> bool:
        return holds(data) or (_A_TREE in data and holds(scrambled(data)))

    return search(adventure, _is_words, lambda text: wanted in text.casefold(), might_hold, report)


def _is_words(kind: Kind) -> bool:
    return isinstance(kind, Text) and not isinstance(kind, Ident | Dice)


def _around(text: str, query: str) -> str:
    start = max(0, text.casefold().find(query.casefold()) - 30)
    return ("…" if start else "") + " ".join(text[start : start + 160].split())

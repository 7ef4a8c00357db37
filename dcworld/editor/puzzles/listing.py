"""The list of an adventure's puzzles, and placing one in a world."""

import re
from collections.abc import Callable
from copy import replace
from itertools import count
from typing import TYPE_CHECKING, Any

from dcformats import FormatError, Puzzle
from dcworld.content.language import folded
from dcworld.content.puzzles.library import built_in
from dcworld.content.puzzles.rules import faults
from dcworld.editor import usage
from dcworld.editor.history import Refused
from dcworld.editor.puzzles.files import export_puzzle, import_puzzle, is_sound
from dcworld.editor.puzzles.forms import PuzzleScreen, step_line
from dcworld.editor.screens.places import attempt
from dcworld.engine.puzzles.deal import misfit
from dcworld.exchange.puzzles.files import fit_text
from dcworld.term.dialogs import ask, message
from dcworld.term.draw import Rect, paragraph
from dcworld.term.picker import Picker, Row
from dcworld.term.styles import DIM, HARM, STRONG, TEXT

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_KEYS = {"ctrl+p": "Place here", "ctrl+e": "Export", "delete": "Delete", "ctrl+d": ""}


def list_puzzles(editor: Editor) -> None:
    """Enter opens one of the adventure's puzzles, and adds a built-in one to its pool."""
    makers: list[Row[Any]] = [
        Row(write_puzzle, "+ New puzzle", always=True),
        Row(import_puzzle, "+ Import a file", always=True),
    ]
    current: Any = None
    while True:
        key, current = _picker(editor, "Puzzles", makers, current, _KEYS, "Open or add").run()
        if key == "esc":
            return
        try:
            if callable(current):
                made = current(editor) if key == "enter" else None
                current = made.id if made else current
            elif current:
                _action(editor, key, current)(editor, _puzzle(editor, current))
        except (Refused, FormatError) as error:
            message(editor.term, str(error), "Puzzles")
        editor.session.end_step("change the puzzles")


def pick_and_place(editor: Editor) -> None:
    key, id = _picker(editor, "Puzzle for this world", [Row("", "No puzzle")], editor.world.puzzle or None).run()
    if key == "enter" and id:
        _place(editor, _puzzle(editor, id))
    elif key == "enter":
        editor.session.set_fields(editor.number, puzzle="")
        editor.say("No puzzle is placed in this world.")


def pick_and_export(editor: Editor) -> None:
    if id := _picker(editor, "Export a puzzle", [], editor.world.puzzle or None).run()[1]:
        export_puzzle(editor, _puzzle(editor, id))


def _action(editor: Editor, key: str, id: str) -> Callable[[Editor, Puzzle], object]:
    if key == "enter":
        return _edit if id in editor.adventure.puzzles else lambda _editor, puzzle: editor.session.put(puzzle)
    return {"ctrl+p": _place, "ctrl+e": export_puzzle}.get(key, _delete)


def _puzzle(editor: Editor, id: str) -> Puzzle:
    return editor.adventure.puzzles.get(id) or built_in()[id]


def _picker(
    editor: Editor,
    title: str,
    more: list[Row[Any]],
    current: Any,
    keys: dict[str, str] | None = None,
    verb: str = "Pick",
) -> Picker[Any]:
    own = editor.adventure.puzzles

    def state(puzzle: Puzzle) -> str:
        words = ["here"] * (editor.world.puzzle == puzzle.id) + ["pool"] * puzzle.pooled
        return "faulty" if faults(puzzle) else ", ".join(words)

    def detail(area: Rect, id: Any) -> None:
        if id and isinstance(id, str):
            _describe(editor, area, _puzzle(editor, id))

    rows = [
        Row(id, puzzle.title or id, state(puzzle), "In this adventure", also=id) for id, puzzle in sorted(own.items())
    ]
    rows += [
        Row(id, puzzle.title, f"level {puzzle.min_level}", "Built in", also=id)
        for id, puzzle in built_in().items()
        if id not in own
    ]
    return Picker(editor.term, title, [*more, *rows], current=current, detail=detail, keys=keys, verb=verb)


def _describe(editor: Editor, area: Rect, puzzle: Puzzle) -> None:
    steps = "\n".join(f"{number}. {step_line(step)}" for number, step in enumerate(puzzle.steps, 1))
    parts = [(puzzle.title or puzzle.id, STRONG), (f"From level {puzzle.min_level}. {fit_text(puzzle)}", DIM)]
    parts += [(str(fault), HARM) for fault in faults(puzzle)[:1]]
    y = area.y
    for text, style in (*parts, (steps, TEXT), (puzzle.intro, DIM)):
        y = paragraph(editor.term, Rect(area.x, y, area.width, area.y + area.height - y), text, style) + 1


def _edit(editor: Editor, puzzle: Puzzle) -> bool:
    return PuzzleScreen(editor, puzzle).run()


def write_puzzle(editor: Editor, title: str = "") -> Puzzle | None:
    """Write a new puzzle on its screen. Without a title, it asks for one first."""
    title = (title[:60] or ask(editor.term, "What is the puzzle called?", title="New puzzle", limit=60) or "").strip()
    if not title:
        return None
    stem = re.sub(r"[^a-z0-9]+", "-", folded(title).replace("'", ""))[:34].strip("-") or "puzzle"
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    puzzle = Puzzle(
        id=next(id for id in ids if id not in editor.adventure.puzzles and id not in built_in()), title=title
    )

    def write() -> bool:
        editor.session.put(puzzle)
        return _edit(editor, puzzle)

    return puzzle if attempt(editor, write) else None


def _place(editor: Editor, puzzle: Puzzle) -> None:
    if not is_sound(editor, puzzle, "Not placed"):
        return
    if problem := misfit(editor.adventure, replace(editor.world, puzzle=puzzle.id), puzzle):
        raise Refused(f"{puzzle.title} does not fit: {problem}.")
    if puzzle.id not in editor.adventure.puzzles:
        editor.session.put(replace(puzzle, pooled=False))
    editor.session.set_fields(editor.number, puzzle=puzzle.id)
    editor.say(f"{puzzle.title} is in this world. Press P to try it.")


def _delete(editor: Editor, puzzle: Puzzle) -> None:
    if puzzle.id not in editor.adventure.puzzles:
        return
    uses = usage.users(editor, "puzzle", puzzle.id)
    if usage.confirm_delete(editor, puzzle.title or puzzle.id, uses):
        for number in {use.world for use in uses if use.world is not None}:
            editor.session.set_fields(number, puzzle="")
        editor.session.delete(puzzle)

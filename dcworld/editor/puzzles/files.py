"""Puzzles to and from their JSON files."""

import os
from copy import replace
from pathlib import Path
from typing import TYPE_CHECKING

from dcformats import FormatError, Puzzle
from dcformats.files import write_atomically
from dcworld.editor.editor import count_of
from dcworld.exchange.puzzles.files import Checked, check_puzzle_file, check_stored, fit_text, puzzle_json
from dcworld.term.dialogs import ask, confirm, message

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor


def import_puzzle(editor: Editor) -> Puzzle | None:
    """Ask for a file until one passes its check, so that the author can mend it and try again."""
    typed: str | None = ""
    while typed := ask(editor.term, "Which puzzle file?", typed or "", "Import a puzzle", limit=4096):
        try:
            checked = check_puzzle_file(_path(typed))
        except FormatError as error:
            message(editor.term, f"{error}.", "Not imported")
            continue
        if checked.faults:
            report(editor, checked, "Warnings" if checked.value else "Not imported")
        if checked.value:
            return _store(editor, checked.value)
    return None


def export_puzzle(editor: Editor, puzzle: Puzzle) -> None:
    """A file's name is its puzzle's id, so another name gives the exported puzzle that id."""
    if not is_sound(editor, puzzle, "Not exported"):
        return

    def renamed(typed: str) -> Puzzle:
        return replace(puzzle, id=_path(typed).name.lower().removesuffix(".json"))

    def problem(typed: str) -> str | None:
        if typed.strip().lower().endswith(".json") and check_stored(renamed(typed)).value:
            return None
        return "Name it with up to 40 of a-z, 0-9 and -, then .json."

    typed = ask(
        editor.term, "Write it to which file?", f"{puzzle.id}.json", "Export a puzzle", limit=4096, check=problem
    )
    if typed is None:
        return
    path = _path(typed)
    if path.exists(follow_symlinks=False) and not confirm(editor.term, f"Replace {path}?", "Export", default=False):
        return
    write_atomically(path, puzzle_json(renamed(typed)).encode("utf-8"))
    message(editor.term, f"Wrote {path.resolve()}.", "Exported")


def is_sound(editor: Editor, puzzle: Puzzle, refusal: str) -> bool:
    """Whether a puzzle has no errors. If it has, they are shown."""
    checked = check_stored(puzzle)
    if checked.value is None:
        report(editor, checked, refusal)
    return checked.value is not None


def report(editor: Editor, checked: Checked[Puzzle], title: str) -> None:
    message(editor.term, "\n".join(checked.lines()), f"{title}: {count_of(len(checked.faults), 'fault')}")


def _store(editor: Editor, puzzle: Puzzle) -> Puzzle | None:
    if old := editor.adventure.puzzles.get(puzzle.id):
        puzzle = replace(puzzle, pooled=old.pooled)
        question = f"This adventure has another puzzle with the id {puzzle.id}: {old.title}. Replace it?"
        if old != puzzle and not confirm(editor.term, question, "Import a puzzle", default=False):
            return None
    editor.session.put(puzzle)
    editor.say(f"Imported {puzzle.title}. {fit_text(puzzle)}")
    return puzzle


def _path(typed: str) -> Path:
    return Path(os.path.expanduser(typed.strip()))  # noqa: PTH111 (Path's own raises for an unknown user.)

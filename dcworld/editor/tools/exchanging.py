"""Importing and exporting a world from inside the editor."""

import re
from pathlib import Path

from dcformats import ChangedOnDisk
from dcworld.editor.editor import Editor
from dcworld.editor.naming import world_name
from dcworld.editor.worlds import unused_number
from dcworld.exchange import picture, tiled
from dcworld.exchange.imported import slug
from dcworld.exchange.importing import MAP_ENDINGS, account, read_world
from dcworld.term.dialogs import ask, choose, confirm, progress
from dcworld.term.pager import page

_CELL = "How many pixels across is one block? Left empty, it is the grid that the picture is painted on, or else 1."


def _cell_problem(typed: str) -> str | None:
    return None if re.fullmatch(" *([1-9][0-9]{0,3})? *", typed) else "Type a whole number from 1 up, or nothing."


def _path(typed: str) -> Path:
    """A path as it is typed, or dropped on the terminal in quotes."""
    path = Path(typed.strip().strip("'\""))
    return path.expanduser() if path.parts[:1] == ("~",) else path


def import_world(editor: Editor) -> None:
    def problem(typed: str) -> str | None:
        return None if _path(typed).is_file() else f"There is no such file. Names start from {Path.cwd()}"

    prompt = "A Tiled map (.tmx, .tmj, .json) or a picture:"
    if not (typed := ask(editor.term, prompt, str(editor.memory.get("file", "")), "Import", check=problem)):
        return
    editor.memory["file"] = typed
    answers = {"n": "As a new world", "t": f"In place of this one, {world_name(editor.adventure, editor.number)}"}
    if not (answer := choose(editor.term, "Where does it go?", answers, "Import")):
        return
    cell = (
        "" if _path(typed).suffix.lower() in MAP_ENDINGS else ask(editor.term, _CELL, "", "Import", check=_cell_problem)
    )
    if cell is None:
        return
    number = unused_number(editor.adventure) if answer == "n" else editor.number
    with progress(editor.term, "Importing") as report:
        imported = read_world(_path(typed), editor.adventure, number, cell=int(cell.strip() or 0), report=report)
    editor.session.set_settings(**vars(imported.settings))
    editor.session.put_world(imported.world)
    editor.go(number, remember=answer == "n")
    editor.session.end_step(f"import {imported.world.name or f'world {number}'}")
    if imported.notes or not imported.whole:
        hint = ["", ":replace changes one block into another, and U takes the whole import back."]
        page(editor.term, "What each tile or colour became", [*account(imported), *hint])
    editor.say(f"Imported as world {number}.")


def export_world(editor: Editor) -> None:
    def problem(typed: str) -> str | None:
        return None if _path(typed).suffix.lower() in (".tmx", ".png") else "End the name in .tmx or .png."

    name = f"{slug(world_name(editor.adventure, editor.number)) or 'world'}.png"
    prompt = f"A name that ends in .png for a picture, or in .tmx for Tiled. Names start from {Path.cwd()}"
    if not (typed := ask(editor.term, prompt, name, "Export", check=problem)):
        return
    path = _path(typed)
    try:
        _write(editor, path, force=False)
    except ChangedOnDisk as error:
        if not confirm(editor.term, f"{str(error).rpartition('. ')[0]}. Replace it?", "Export", default=False):
            return
        _write(editor, path, force=True)
    editor.say(f"Wrote {path}.")


def _write(editor: Editor, path: Path, *, force: bool) -> None:
    exporter = tiled if path.suffix.lower() == ".tmx" else picture
    with progress(editor.term, "Exporting") as report:
        exporter.export_world(editor.adventure, editor.number, path, force, report)

"""Saving and quitting, with every way that a save can go wrong put to the author."""

from pathlib import Path

from dcformats import Adventure, DamagedFile, ForeignFile, FormatError
from dcformats.files import find_file
from dcformats.folder import BACKUP_FILE, INTRO_FILE, WORLD_FILE, folder_of
from dcworld.editor.editor import Editor
from dcworld.editor.storage import Claim
from dcworld.term.dialogs import ask, choose, confirm

_ELSEWHERE = "Save in another folder"


def save(editor: Editor) -> bool:
    """Returns whether the work is now on the disk."""
    while True:
        try:
            names = _changed_outside(editor)
            answer = _ask_about(editor, names) if names else "o"
            if answer == "o":
                editor.adventure.save(force=bool(names) or editor.storage.from_backup)
                return _saved(editor, "Saved")
        except FormatError as error:
            answer = _failed(editor, error)
        if answer != "r":
            return answer == "a" and save_as(editor)


def save_as(editor: Editor) -> bool:
    storage, typed = editor.storage, ""
    while typed := (
        ask(editor.term, "The folder to save in. It is made if it is new.", typed, "Save as") or ""
    ).strip():
        folder = folder_of(_expanded(typed))
        if folder.resolve() == storage.folder.resolve():
            return save(editor)
        claim: Claim | None = Claim(folder)
        try:
            if claim and claim.refused:
                raise FormatError(f"{folder} is open in another editor")
            taken = [path.name for name in (WORLD_FILE, INTRO_FILE) if (path := find_file(folder, name)).exists()]
            if not taken or confirm(editor.term, f"{folder} has a {taken[0]}. Replace it?", "Save as", default=False):
                editor.adventure.save(folder, force=bool(taken))
                storage.claim, claim = claim, storage.claim
                return _saved(editor, f"Saved in {folder}")
        except FormatError as error:
            if not _failed(editor, error, retry=False):
                break
        finally:
            if claim:  # That on the folder that the editor is not in.
                claim.release()
    return False


def quit_editor(editor: Editor) -> None:
    if editor.session.modified:
        answers = {"y": "Save and quit", "n": "Quit without saving", "c": "Go on editing"}
        answer = choose(editor.term, "There is unsaved work. Save it?", answers, "Quit")
        if not (answer == "n" or (answer == "y" and save(editor))):
            return
    editor.storage.forget()
    editor.running = False


def _expanded(typed: str) -> Path:
    try:
        return Path(typed).expanduser()
    except RuntimeError:  # There is no such user, so the tilde is part of the name.
        return Path(typed)


def _saved(editor: Editor, text: str) -> bool:
    editor.storage.mark_saved()
    editor.say(text)
    return True


def _changed_outside(editor: Editor) -> list[str]:
    names = editor.adventure.changed_on_disk()
    if editor.storage.from_backup and WORLD_FILE in names and _is_damaged(editor.storage.folder):
        names.remove(WORLD_FILE)
    return names


def _is_damaged(folder: Path) -> bool:
    try:
        return bool(Adventure.open(folder).worlds.damaged())
    except DamagedFile, ForeignFile:
        return True


def _ask_about(editor: Editor, names: list[str]) -> str | None:
    files = " and ".join(names)
    editor.storage.unsaved = f"{files} changed outside this editor"
    kept = " and ".join(BACKUP_FILE if name == WORLD_FILE else f"a numbered copy of {name}" for name in names)
    question = f"{files} changed outside this editor, on the disk.\n\nIf you overwrite, that version is kept as {kept}."
    return choose(editor.term, question, {"a": _ELSEWHERE, "o": "Overwrite", "c": "Do not save now"}, "Not saved")


def _failed(editor: Editor, error: FormatError, *, retry: bool = True) -> str | None:
    if editor.session.modified:  # One of the two files may have been written, so no undo leads back to the disk.
        editor.session.mark_unsaved()
    editor.storage.unsaved = f"{str(error).rpartition(': ')[2]}. ^S tries again"
    answers = {"a": _ELSEWHERE} | ({"r": "Try again"} if retry else {}) | {"c": "Go on editing"}
    answer = choose(editor.term, f"{error}.\n\nYour work is still here, unsaved.", answers, "Save failed")
    return None if answer == "c" else answer

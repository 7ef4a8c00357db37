"""A damaged WORLD.DCW: offering WORLD.BAK in its place, whole or for the damaged worlds alone."""

from contextlib import suppress
from copy import replace
from pathlib import Path

from dcformats import Adventure, DamagedWorld, FormatError, World
from dcformats.folder import BACKUP_FILE, WORLD_FILE
from dcworld.editor.editor import Editor
from dcworld.editor.session import Session
from dcworld.editor.usage import listing
from dcworld.term.dialogs import choose, confirm, message
from dcworld.term.terminal import Terminal

_TITLE = "Damaged"


def repaired_editor(term: Terminal, folder: Path, found: Adventure | FormatError) -> Editor:
    """An editor on what the author chooses, where the file is unreadable, is missing or has damaged worlds."""
    backup = _backup(folder)
    if isinstance(found, FormatError):
        question = f"{found}.\n\nOpen {BACKUP_FILE}, the save before it? The damaged file will be kept beside it."
        if backup and confirm(term, question, _TITLE):
            return _on_backup(term, backup)
        raise found
    editor = Editor(term, Session(found))
    if not found.fingerprint:
        question = f"{folder} has no {WORLD_FILE}. Open {BACKUP_FILE}, the save before it?"
        return _on_backup(term, backup) if backup and confirm(term, question, "Missing") else editor
    damaged = found.worlds.damaged()
    names = [f"World {number} {found.worlds.summary(number).name}".strip() for number in damaged]
    text = f"{WORLD_FILE} is damaged in:\n\n{listing(names)}\n\nEverything else is whole."
    spares = [spare for number in damaged if (spare := _spare(found, backup, number))]
    if not backup:
        message(term, f"{text} There is no {BACKUP_FILE} to restore from.", _TITLE)
        return editor
    those = "that world" if len(damaged) == 1 else f"{len(spares)} of those worlds"
    answers = {"w": f"Take {those} from {BACKUP_FILE}"} if spares else {}
    answers |= {"a": f"Take all of {BACKUP_FILE}, the save before", "c": "Go on without"}
    answer = choose(term, text, answers, _TITLE, "w" if spares else "c")
    if answer == "a":
        return _on_backup(term, backup)
    if answer == "w":
        _restore(editor, spares)
    return editor


def offer_world(editor: Editor, error: DamagedWorld) -> None:
    """Say that the world that was asked for is damaged, and offer its last saved state."""
    spare = _spare(editor.adventure, _backup(editor.storage.folder), error.number)
    if not spare:
        message(editor.term, f"{error}.\n\nThere is no whole copy of it in {BACKUP_FILE}.", _TITLE)
    elif confirm(editor.term, f"{error}.\n\nTake this world from {BACKUP_FILE}?", _TITLE):
        with suppress(FormatError):
            _restore(editor, [spare])
            editor.go(error.number, remember=True)


def _backup(folder: Path) -> Adventure | None:
    try:
        return Adventure.open(folder, backup=True)
    except FormatError:
        return None


def _spare(adventure: Adventure, backup: Adventure | None, number: int) -> World | None:
    if backup and (there := backup.worlds.number_of(adventure.worlds.summary(number).id)) is not None:
        with suppress(DamagedWorld):
            return replace(backup.worlds.peek(there), number=number)
    return None


def _restore(editor: Editor, spares: list[World]) -> None:
    with editor.session.gesture(f"restore from {BACKUP_FILE}"):
        for world in spares:
            editor.session.put_world(world)
    editor.say(f"Restored from {BACKUP_FILE}. ^S saves it.")


def _on_backup(term: Terminal, backup: Adventure) -> Editor:
    editor = Editor(term, Session(backup))
    editor.session.mark_unsaved()
    editor.storage.from_backup = True
    editor.say(f"This is {BACKUP_FILE}. ^S makes it the adventure.")
    return editor

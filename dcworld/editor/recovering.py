"""Offering back the work in a recovery file."""

import re
import time
from contextlib import suppress
from pathlib import Path

from dcformats import FormatError
from dcformats.edits import standing
from dcformats.files import unused_path
from dcformats.folder import INTRO_FILE
from dcformats.recovery import Recovered, origin_of, read_recovery
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.naming import world_name
from dcworld.editor.storage import RECOVERY_FILE, set_aside
from dcworld.term.dialogs import choose, message
from dcworld.term.picker import Row, pick

_NOUNS = {
    "texts": "texts", "stats": "statistics", "puzzles": "puzzles", "stamps": "stamps", "settings": "the settings",
    "intro": "the introduction",
}  # fmt: skip


def offer_at_start(editor: Editor, path: Path) -> None:
    try:
        work = read_recovery(path)
        changed = _changes(editor, work)
        if not changed and work.torn:
            raise FormatError(f"{path} was cut short before its first whole change")
    except FormatError as error:
        kept = set_aside(path)
        message(editor.term, f"{error}.\n\nNo work can be recovered from it. It is kept as {kept.name}.", "Recover")
        return
    if not changed:  # The editor was stopped between a save and tidying up.
        with suppress(OSError):
            path.unlink()
    elif _take_back(editor, path, work, changed, "Set it aside"):
        editor.storage.inherit(path)
        if work.torn:  # A copy, so that there is no moment without the file that the next start looks for.
            with suppress(OSError):
                path.copy(unused_path(path.with_name(RECOVERY_FILE)))
    else:
        editor.say(f"The unsaved work is kept as {set_aside(path).name}. :recover takes it back.")


def pick_file(editor: Editor) -> None:
    folder = editor.storage.folder
    pattern = re.compile(rf"{re.escape(RECOVERY_FILE)}\.[0-9]+", re.IGNORECASE)
    paths = [path for path in folder.glob("*") if pattern.fullmatch(path.name) and path.is_file()]
    if not paths:
        raise Refused("No unsaved work has been set aside in this folder.")
    paths.sort(key=lambda path: -path.stat().st_mtime)
    if path := pick(editor.term, "Work that was set aside", [Row(path, path.name, _when(path)) for path in paths]):
        work = read_recovery(path)
        if not (changed := _changes(editor, work)):
            raise Refused(f"{path.name} holds nothing that is not here already.")
        _take_back(editor, path, work, changed, "Leave it")


def _when(path: Path) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))


def _changes(editor: Editor, work: Recovered) -> list[str]:
    """The names of the parts that the work would change. It is tried, and taken back."""
    adventure, session = editor.adventure, editor.session
    units = sorted(work.units(), key=lambda unit: (unit[0] != "world", unit))
    before, mark = [standing(adventure, *unit) for unit in units], session.mark()
    try:
        session.edit(work.edits)
        if not any(map(editor.can_show, adventure.worlds)):
            raise FormatError("the unsaved work would leave no world")
        differing = [unit for unit, old in zip(units, before, strict=True) if standing(adventure, *unit) != old]
        return list(dict.fromkeys(_NOUNS.get(part) or world_name(adventure, world) for part, world, _ in differing))
    finally:
        session.rollback(mark)


def _take_back(editor: Editor, path: Path, work: Recovered, changed: list[str], decline: str) -> bool:
    now, more = origin_of(editor.adventure), f" and {len(changed) - 4} more" if len(changed) > 4 else ""
    lines = [f"Recover the unsaved work of {_when(path)}? It changes {', '.join(changed[:4])}{more}."]
    if work.origin.adventure != now.adventure or editor.session.modified:
        lines.append("It is older than the adventure, which has changed since. Those parts would be replaced whole.")
    if _NOUNS["intro"] in changed and work.origin.intro != now.intro:
        lines.append(f"{INTRO_FILE} has changed since, and saving would then replace it.")
    if work.torn:
        lines.append(f"{path.name} is torn, so the last changes may be missing.")
    if choose(editor.term, "\n\n".join(lines), {"y": "Recover it", "n": decline}, "Recover") != "y":
        return False
    editor.session.edit(work.edits)
    editor.session.describe("recover")
    last = next((edit.world for edit in reversed(work.edits) if edit.part not in _NOUNS), editor.number)
    if editor.can_show(last):
        editor.go(last)
    editor.say("Recovered. ^S saves it.")
    return True

"""What is settled before the first key: another editor, a damaged file, and work to recover."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from dcformats import Adventure, DamagedFile, ForeignFile, FormatError, World
from dcformats.files import find_file, remove_leftovers
from dcformats.folder import BACKUP_FILE
from dcworld.editor import running
from dcworld.editor.editor import Editor
from dcworld.editor.map_screen import MapScreen
from dcworld.editor.session import Session
from dcworld.editor.storage import Claim, waiting_recoveries
from dcworld.term.dialogs import choose
from dcworld.term.terminal import Terminal


@contextmanager
def started(term: Terminal, folder: Path, adventure: Adventure | None) -> Iterator[Editor | None]:
    """The editor, with its map on the screen; or None if the author chose not to go on."""
    with ExitStack() as ending:
        if adventure:
            adventure.finish_reading()
        claim = Claim(folder) if folder.is_dir() else None
        if claim:
            ending.callback(claim.release)
        if claim and claim.refused and not _go_on_anyway(term, folder):
            yield None
            return
        editor = _sound_editor(term, folder, adventure)
        editor.storage.claim = claim
        ending.callback(editor.storage.close)
        ending.enter_context(term.screen(MapScreen(editor).draw))
        if claim and not claim.refused:
            remove_leftovers(folder)
            for path in waiting_recoveries(folder):
                from dcworld.editor.recovering import offer_at_start

                running.perform(editor, "recover", partial(offer_at_start, editor, path))
        term.waiting = editor.storage.log
        yield editor


def _go_on_anyway(term: Terminal, folder: Path) -> bool:
    question = (
        f"{folder} is already open in another editor.\n\n"
        "If you edit here too, neither will overwrite the other's save without asking."
    )
    return choose(term, question, {"q": "Quit", "e": "Edit here too"}, "Another editor") == "e"


def _sound_editor(term: Terminal, folder: Path, adventure: Adventure | None) -> Editor:
    """An editor that stands in a world that can be shown."""
    found: Adventure | FormatError
    try:
        found = adventure or Adventure.open(folder, create=True)
    except (DamagedFile, ForeignFile) as error:
        found = error
    if isinstance(found, Adventure) and not found.worlds.damaged() and (found.fingerprint or not _has_backup(folder)):
        editor = Editor(term, Session(found))
    else:
        from dcworld.editor.damage import repaired_editor

        editor = repaired_editor(term, folder, found)
    worlds = editor.adventure.worlds
    first = next(filter(editor.can_show, worlds), None)
    if first is None:
        from dcworld.editor.worlds import unused_number

        first = unused_number(editor.adventure) if worlds else 0
        editor.session.put_world(World.blank(first))
    if editor.session.done:
        # A repair is not undone, or there might be no world left to show.
        editor.session.done.clear()
        editor.session.mark_unsaved()
    editor.go(first)
    return editor


def _has_backup(folder: Path) -> bool:
    return find_file(folder, BACKUP_FILE).exists()

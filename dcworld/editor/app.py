"""The editor from start to end. Only what the first frame needs is imported here."""

from contextlib import suppress
from pathlib import Path

from dcformats import Adventure, FormatError
from dcformats.files import find_file
from dcformats.folder import folder_of
from dcworld.editor.editor import Editor
from dcworld.editor.map_screen import MapScreen
from dcworld.editor.session import Session
from dcworld.editor.storage import RECOVERY_FILE
from dcworld.term.session import open_terminal
from dcworld.term.terminal import Terminal, TerminalError, Terminated


def main(folder: Path, mode: str | None = None, ascii_only: bool = False) -> int:
    """Edit the adventure in a folder, and return the exit status."""
    try:
        with open_terminal(mode, ascii_only=ascii_only) as term:
            edit(term, folder_of(folder))
    except TerminalError as error:
        raise FormatError(f"the editor cannot start: {error}") from error
    except Terminated as ending:  # The recovery file has had every edit already.
        return ending.status
    return 0


def edit(term: Terminal, folder: Path) -> None:
    adventure = _first_frame(term, folder)
    from dcworld.editor import running, starting

    with starting.started(term, folder, adventure) as editor:
        if editor:
            running.run(editor)


def _first_frame(term: Terminal, folder: Path) -> Adventure | None:
    """Show the map before anything else is read or checked. Any trouble is met again, and dealt with, afterwards."""
    adventure = None
    with suppress(FormatError):
        adventure = Adventure.open(folder, create=True, lazily=True)
        if 0 in adventure.worlds and not find_file(folder, RECOVERY_FILE).exists():
            editor = Editor(term, Session(adventure))
            editor.go(0)
            with term.screen(MapScreen(editor).draw):
                term.paint()
    return adventure

"""Playing the unsaved work. The player gets a copy in a temporary folder, so its saved games go there too."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from dcformats import Adventure, FormatError
from dcformats.folder import INTRO_FILE, WORLD_FILE
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused

_GRAPHICS = {2: "-CHI", 4: "-CLO", 8: "-VHI", 16: "-VHI", 256: "-VLO"}


def play_here(editor: Editor) -> None:
    x, y = editor.cursor
    play(editor, "--quick", "--at", f"{editor.number}:{x},{y}")


def play(editor: Editor, *arguments: str, adventure: Adventure | None = None) -> None:
    """Run dcplay on the work as it is now, or on another adventure, in the editor's colours."""
    term, adventure = editor.term, adventure or editor.adventure
    editor.storage.log()
    looks = [_GRAPHICS[term.colours], *(["--ascii"] if term.ascii else [])]
    try:
        with tempfile.TemporaryDirectory(prefix="dcworld-play-", ignore_cleanup_errors=True) as folder:
            Path(folder, WORLD_FILE).write_bytes(adventure.to_bytes())
            with suppress(FormatError):
                Path(folder, INTRO_FILE).write_text(adventure.intro, encoding="utf-8")
            status = term.run_program([sys.executable, "-P", "-m", "dcworld.dcplay_main", folder, *looks, *arguments])
    except OSError as error:
        raise Refused(f"The player cannot be started: {error.strerror or error}.") from error
    if status:
        editor.say(f"The player stopped with status {status}. K checks the adventure.", harm=True)

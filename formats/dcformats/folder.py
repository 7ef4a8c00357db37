"""An adventure's folder: where its files are, and whether somebody else has changed them."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from dcformats.errors import FormatError
from dcformats.files import Piece, find_file, open_file, read_file, reading, unused_path, write_atomically
from dcformats.index import Source

WORLD_FILE = "WORLD.DCW"
INTRO_FILE = "WORLD.TXT"
BACKUP_FILE = "WORLD.BAK"

type PathLike = str | os.PathLike[str]


def folder_of(path: PathLike) -> Path:
    """The folder that a path means: itself, or the one that holds the WORLD.DCW that it names."""
    path = Path(path)
    return path.parent if path.name.upper() == WORLD_FILE and not path.is_dir() else path


class Folder:
    """A folder, and what its two files held when we last read or wrote them."""

    def __init__(self, path: PathLike) -> None:
        self.path = folder_of(path)
        self.intro: bytes | None = None
        self._stamp: tuple[int, ...] | None = None
        self._pieces: Callable[[], Sequence[Piece]] = list
        self._sound = False

    def file(self, name: str) -> Path:
        return find_file(self.path, name)

    def read_world(self, name: str = WORLD_FILE) -> Source:
        path = self.file(name)
        file = open_file(path)
        try:
            with reading(path):
                source = Source(file, str(path))
                if name == WORLD_FILE:
                    self._stamp, self._pieces = _stamp(os.fstat(file.fileno())), lambda: [source.finish()]
        except BaseException:
            file.close()
            raise
        return source

    def read_intro(self) -> bytes | None:
        path = self.file(INTRO_FILE)
        return read_file(path) if path.exists() else None

    def world_changed(self) -> bool:
        """Whether WORLD.DCW holds something other than what we read or wrote. A missing file is no loss."""
        path = self.file(WORLD_FILE)
        with reading(path):
            if not path.exists() or _stamp(path.stat()) == self._stamp:
                return False
        return self._stamp is None or read_file(path) != b"".join(self._pieces())

    def intro_changed(self) -> bool:
        return self.read_intro() not in (None, b"", self.intro)

    def write_world(self, pieces: Sequence[Piece], sound: bool) -> None:
        """Replace WORLD.DCW. The old file becomes WORLD.BAK or, if it is damaged, is set aside and spares that."""
        path = self.file(WORLD_FILE)
        backup: Path | None = None
        if path.exists():
            ours = _stamp(path.stat()) == self._stamp
            if (ours and self._sound) or _is_sound(path):
                backup = self.file(BACKUP_FILE)
            elif not ours or sound:
                backup = unused_path(path.with_name(f"{path.name}.damaged"))
        write_atomically(path, pieces, backup)
        self._stamp, self._pieces, self._sound = _stamp(path.stat()), lambda: pieces, sound

    def write_intro(self, data: bytes) -> None:
        path = self.file(INTRO_FILE)
        # WORLD.BAK does not hold the introduction, so somebody else's version is kept beside ours.
        theirs = self.intro_changed() and self.read_intro() != data
        write_atomically(path, data, unused_path(path) if theirs else None)
        self.intro = data

    def mark_sound(self) -> None:
        """Note that the file that we read has no damage, which saves reading it again before it becomes the backup."""
        self._sound = True


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_size, status.st_mtime_ns, status.st_ino


def _is_sound(path: Path) -> bool:
    try:
        return all(chunk.intact() for chunk in Source(read_file(path), str(path)).chunks())
    except FormatError:
        return False

"""What the editor keeps in an adventure's folder while it runs: its lock and its recovery file."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from dcformats import SaveFailed
from dcformats.files import find_file, unused_path
from dcworld.editor.session import Session

if TYPE_CHECKING:
    from dcformats.recovery import RecoveryWriter

RECOVERY_FILE = "WORLD.REC"
SECOND_RECOVERY_FILE = "WORLD.REC.second"
"""With a number after it, that of an editor which shares the folder with the one that has the lock."""
LOCK_FILE = ".WORLD.LCK"


class Claim:
    """One editor's hold on a folder. The system lets go of it however that editor ends."""

    def __init__(self, folder: Path) -> None:
        from filelock import FileLock, Timeout

        self._path = folder / LOCK_FILE
        self._lock = FileLock(self._path, blocking=False, thread_local=False)
        self.refused = False
        """Whether another editor has the folder."""
        try:
            self._lock.acquire()
        except Timeout:
            self.refused = True
        except OSError:  # A folder that takes no lock takes no save either, and that is reported when it matters.
            pass

    def release(self) -> None:
        if self._lock.is_locked:
            # Removed while still held, so that it is never another editor's. Windows removes it on release.
            with suppress(OSError):
                self._path.unlink()
            self._lock.release()


class Storage:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.claim: Claim | None = None
        """None until there is a folder to claim."""
        self.unsaved = ""
        """Why the last save failed, until one succeeds."""
        self.unprotected = ""
        """Why the recovery file cannot be written, until it can."""
        self.from_backup = False
        """Whether the author chose WORLD.BAK in place of a WORLD.DCW that is still there."""
        self.name = self.folder.resolve().name
        """What the adventure is called while it has no title."""
        self._writer: RecoveryWriter | None = None
        self._inherited: list[Path] = []

    @property
    def folder(self) -> Path:
        assert self.session.adventure.folder
        return self.session.adventure.folder

    def log(self) -> bool:
        """Bring the recovery file up to date, before each wait for a key. Returns whether `unprotected` changed."""
        before = self.unprotected
        self._log()
        return self.unprotected != before

    def _log(self) -> None:
        session = self.session
        session.mark_seen()
        if not (session.unlogged or session.has_drafts or self._writer):
            return
        edits, session.unlogged = session.unlogged, []
        draft = session.drafted()
        if not (draft or session.modified):
            self.forget()
        elif edits or draft or not self.unprotected:
            try:
                (self._writer or self._start()).write(edits, draft)
                self.unprotected = ""
                self._drop_inherited()
            except Exception as error:  # Even a bug here must leave the author able to save.
                self.unprotected = str(error) or type(error).__name__
                if not self._writer:
                    session.unlogged = edits

    def mark_saved(self) -> None:
        self.session.mark_saved()
        self.forget()
        self.claim = self.claim or Claim(self.folder)
        self.name, self.unsaved, self.from_backup = self.folder.resolve().name, "", False

    def inherit(self, path: Path) -> None:
        """Take over a recovery file whose work is in the session now. It goes once our own holds that work."""
        self._inherited.append(path)

    def forget(self) -> None:
        """Remove the recovery file: its work is saved, undone or discarded."""
        if self._writer:
            self._writer.remove()
        self._writer, self.unprotected = None, ""
        self._drop_inherited()

    def _drop_inherited(self) -> None:
        while self._inherited:
            if (path := self._inherited.pop()) != (self._writer and self._writer.path):
                with suppress(OSError):
                    path.unlink()

    def close(self) -> None:
        if self.claim:
            self.claim.release()

    def _start(self) -> RecoveryWriter:
        from dcformats.recovery import RecoveryWriter

        self.claim = self.claim or Claim(self.folder)
        path = find_file(self.folder, RECOVERY_FILE)
        if self.claim.refused:
            path = unused_path(path.with_name(SECOND_RECOVERY_FILE))
        elif path.exists(follow_symlinks=False) and path not in self._inherited:
            set_aside(path)
        self._writer = RecoveryWriter(path, self.session.adventure)
        return self._writer


def waiting_recoveries(folder: Path) -> list[Path]:
    """The recovery files that nobody has been asked about yet."""
    paths = [find_file(folder, RECOVERY_FILE), *sorted(folder.glob(f"{SECOND_RECOVERY_FILE}.*"))]
    return [path for path in paths if path.exists()]


def set_aside(path: Path) -> Path:
    """Give a recovery file the first free name of WORLD.REC.1, WORLD.REC.2 and so on."""
    try:
        return path.rename(unused_path(path.with_name(RECOVERY_FILE)))
    except OSError as error:
        raise SaveFailed(f"{path} cannot be set aside: {error.strerror or error}") from error

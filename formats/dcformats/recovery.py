"""WORLD.REC: the edits made since the last save, appended in checked batches.

The first change to a world is logged as the whole world. So the file needs nothing from the WORLD.DCW that it follows,
and can be laid over a later one too.
"""

import io
import os
import threading
from binascii import crc32
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from construct import ConstructError, GreedyBytes, Int32ul, Prefixed, Struct

from dcformats.adventure import Adventure
from dcformats.codec import decode, encode
from dcformats.edits import INSIDE_A_WORLD, Edit, Part, standing
from dcformats.envelope import FileType
from dcformats.errors import DamagedFile, FormatError, SaveFailed
from dcformats.files import read_file, write_atomically
from dcformats.folder import Folder
from dcformats.kinds import Blob, Records
from dcformats.limits import MAX_FILE_BYTES
from dcformats.records import Record, declare

RECOVERY = FileType(b"DCWREC\r\x1a", "a recovery file")
_FRAME = Struct("crc" / Int32ul, "batch" / Prefixed(Int32ul, GreedyBytes))
_SLACK = 32 << 20
"""How far the file may grow before it is written afresh, as the present state of what has changed."""
_LARGEST = MAX_FILE_BYTES + 2 * _SLACK
_MANY_EDITS = 256
_SYNC_SECONDS = 0.5

type _Unit = tuple[Part, int, str]


class Origin(Record):
    """Digests of the two files as they were when the work began."""

    adventure: bytes = declare(Blob(), bytes(32))
    intro: bytes = declare(Blob(), bytes(32))


class Batch(Record):
    """Edits that are recovered together or not at all."""

    edits: tuple[Edit, ...] = declare(Records(Edit, 0xFFFFFFFF), ())
    draft: tuple[Edit, ...] = declare(Records(Edit, 0xFFFFFFFF), ())
    """What accepting the open screen would add. Only that of the last whole batch counts."""


class Recovered(NamedTuple):
    origin: Origin
    edits: list[Edit]
    torn: bool
    """Whether the file ends in something that could not be read."""

    def units(self) -> set[_Unit]:
        """The worlds and shared parts that it changes, each as the arguments of `standing`."""
        return set(map(_unit, self.edits))


def origin_of(adventure: Adventure) -> Origin:
    intro = None
    with suppress(FormatError):
        intro = Folder(adventure.folder).read_intro() if adventure.folder else None
    return Origin(adventure=adventure.fingerprint or bytes(32), intro=sha256(intro or b"").digest())


def read_recovery(path: Path) -> Recovered:
    return parse_recovery(read_file(path, _LARGEST), str(path))


def parse_recovery(data: bytes, name: str) -> Recovered:
    """Every batch up to the first that is cut or altered. Raises `FormatError` if even the start is unreadable."""
    stream = io.BytesIO(data)
    origin = RECOVERY.unpack(Origin, stream.read(len(RECOVERY.pack(Origin()))), name)
    edits: list[Edit] = []
    last = Batch()
    while stream.tell() < len(data):
        if not (batch := _next_batch(stream)):
            return Recovered(origin, [*edits, *last.draft], torn=True)
        edits += batch.edits
        last = batch
    return Recovered(origin, [*edits, *last.draft], torn=False)


def _next_batch(stream: io.BytesIO) -> Batch | None:
    try:
        frame = _FRAME.parse_stream(stream)
        return decode(Batch, frame.batch) if crc32(frame.batch) == frame.crc else None
    except ConstructError, DamagedFile:
        return None


class RecoveryWriter:
    """Keeps one recovery file in step with an adventure. It holds no file open between calls."""

    def __init__(self, path: Path, adventure: Adventure) -> None:
        self.path, self._adventure = path, adventure
        self._head = RECOVERY.pack(origin_of(adventure))
        # An adventure that was never saved would start again with other ids.
        self._changed: set[_Unit] = set() if adventure.fingerprint else {("world", n, "") for n in adventure.worlds}
        self._end = self._limit = 0
        self._draft: Sequence[Edit] = ()
        self._busy = threading.Lock()
        self._sync: threading.Timer | None = None

    def write(self, edits: Sequence[Edit], draft: Sequence[Edit] = ()) -> None:
        """Log edits that have been applied. A `draft` has not been, and stands only until the next call.

        After `SaveFailed` nothing is forgotten: the next call writes the file afresh.
        """
        if self._end and not edits and draft == self._draft:
            return
        worlds = {_unit(edit) for edit in (*edits, *draft) if edit.part in INSIDE_A_WORLD}
        whole = worlds if len(edits) > _MANY_EDITS else worlds - self._changed
        self._changed |= worlds | set(map(_unit, edits))
        end, self._end, self._draft = self._end, 0, draft
        try:
            if end:
                frame = _frame([*(edit for edit in edits if _unit(edit) not in whole), *self._standing(whole)], draft)
                if end + len(frame) <= self._limit:
                    self._append(end, frame)
            if not self._end:
                self._rewrite(draft)
        except OSError as error:
            raise SaveFailed(f"{self.path} cannot be written: {error.strerror or error}") from error
        if not self._sync:
            # A write outlives the editor at once. Outliving a power cut takes a sync, which keys must not wait for.
            self._sync = threading.Timer(_SYNC_SECONDS, self._sync_now)
            self._sync.daemon = True
            self._sync.start()

    def remove(self) -> None:
        with self._busy, suppress(OSError):
            self.path.unlink()
        self._end = 0

    def _standing(self, units: set[_Unit]) -> list[Edit]:
        return [standing(self._adventure, *unit) for unit in sorted(units)]

    def _append(self, end: int, frame: bytes) -> None:
        """Nothing is written over, so a failure costs only this frame. A file that is not as we left it is skipped."""
        try:
            with self.path.open("r+b") as file:
                if file.seek(0, os.SEEK_END) != end:
                    return
                file.write(frame)
        except FileNotFoundError:
            return
        self._end = end + len(frame)

    def _rewrite(self, draft: Sequence[Edit]) -> None:
        start = self._head + _frame(self._standing(self._changed), draft)
        if self.path.exists(follow_symlinks=False):
            with self._busy:
                write_atomically(self.path, start)
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("xb") as file:
                file.write(start)
        self._end, self._limit = len(start), min(len(start) + _SLACK, _LARGEST)

    def _sync_now(self) -> None:
        self._sync = None
        with self._busy, suppress(OSError), self.path.open("r+b") as file:
            os.fsync(file.fileno())


def _unit(edit: Edit) -> _Unit:
    """The smallest thing around an edit that can be logged whole."""
    return ("world", edit.world, "") if edit.part in INSIDE_A_WORLD else (edit.part, edit.world, edit.key)


def _frame(edits: Sequence[Edit], draft: Sequence[Edit]) -> bytes:
    batch = encode(Batch(edits=tuple(edits), draft=tuple(draft)))
    return _FRAME.build({"crc": crc32(batch), "batch": batch})

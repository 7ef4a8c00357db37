"""A PO file's finished translations, for looking up one at a time.

Parsing takes as long as the file is, so a large one is parsed once and kept as a database in the user's own folder.
"""

import sqlite3
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from dcformats import FormatError
from dcformats.files import reading, write_atomically
from dcformats.saves import user_folder
from dcworld import __version__
from dcworld.content.language import keyword_stem
from dcworld.exchange.translation.po import read_po, usable
from dcworld.exchange.translation.texts import KEYWORD, RESERVED_KEYWORDS, Key, key_of

_WORTH_KEEPING = 16 * 1024
_TABLES = """
CREATE TABLE texts (context, source, translation, PRIMARY KEY (context, source)) WITHOUT ROWID;
CREATE INDEX sources ON texts (source);
CREATE TABLE stamp (stamp);
"""


class Store:
    def __init__(self, path: Path | None) -> None:
        self._database = _opened(path) if path else _built([])

    def get(self, key: Key) -> str | None:
        return self._one("SELECT translation FROM texts WHERE context = ? AND source = ?", *key)

    def anywhere(self, source: str) -> str | None:
        """A translation of this text in any context."""
        return self._one("SELECT translation FROM texts WHERE source = ?", source)

    def all_in(self, context: str) -> dict[str, str]:
        return dict(self._database.execute("SELECT source, translation FROM texts WHERE context = ?", [context]))

    def _one(self, query: str, *values: str) -> str | None:
        row = self._database.execute(query, values).fetchone()
        return str(row[0]) if row else None

    def __del__(self) -> None:
        with suppress(AttributeError):
            self._database.close()


def _opened(path: Path) -> sqlite3.Connection:
    with reading(path):
        status = path.stat()
    stamp = f"{__version__} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    kept = user_folder() / "translations" / f"{sha256(bytes(path.resolve())).hexdigest()[:32]}.sqlite"
    if database := _still_good(kept, stamp):
        return database
    rows = [(*key_of(entry.msgctxt or "", entry.msgid), usable(entry)) for entry in read_po(path)]
    database = _built(rows, stamp)
    if status.st_size > _WORTH_KEEPING:
        with suppress(FormatError):
            write_atomically(kept, database.serialize())
    return database


def _still_good(kept: Path, stamp: str) -> sqlite3.Connection | None:
    with suppress(sqlite3.Error, OSError):
        if kept.is_file():
            database = sqlite3.connect(kept, check_same_thread=False)
            with suppress(sqlite3.Error):
                if database.execute("SELECT stamp FROM stamp").fetchone() == (stamp,):
                    return database
            database.close()
    return None


def _built(rows: list[tuple[str, str, str]], stamp: str = "") -> sqlite3.Connection:
    allowed = (row for row in rows if row[2] and not (row[0] == KEYWORD and keyword_stem(row[2]) in RESERVED_KEYWORDS))
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.executescript(_TABLES)
    with database:
        database.executemany("INSERT OR REPLACE INTO texts VALUES (?, ?, ?)", allowed)
        database.execute("INSERT INTO stamp VALUES (?)", [stamp])
    return database

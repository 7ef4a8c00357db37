"""Finding, reading and safely replacing files."""

import os
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dcformats.errors import FormatError, MissingFile, SaveFailed
from dcformats.limits import MAX_FILE_BYTES

type Piece = bytes | memoryview

_LONGEST_SAVE_SECONDS = 600


def find_file(folder: Path, name: str) -> Path:
    """The file of this name in any letter case, or the path that a new one would get."""
    try:
        found = sorted(entry for entry in os.listdir(folder) if entry.upper() == name.upper())  # noqa: PTH208
    except OSError:
        found = []
    if len(found) > 1:
        raise FormatError(f"{folder} holds both {found[0]} and {found[1]}: remove or rename one")
    return folder / (found[0] if found else name)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn the system's refusal to read into our own error."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise MissingFile(f"{path} does not exist") from error
    except OSError as error:
        raise FormatError(f"{path} cannot be read: {error.strerror or error}") from error


def open_file(path: Path, limit: int = MAX_FILE_BYTES) -> BinaryIO:
    """Open an ordinary file that is within the limit. A device or pipe could block for ever, so it is refused."""
    with reading(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FormatError(f"{path} is not an ordinary file")
        if status.st_size > limit:
            most = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
            raise FormatError(f"{path} has {status.st_size:,} bytes, and the limit is {most}")
        return path.open("rb")


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with open_file(path, limit) as file, reading(path):
        return file.read()


def decode_text(data: bytes, name: str | Path) -> str:
    """The text of a file in UTF-8, or in UTF-16 with its mark, with plain line feeds."""
    import webencodings

    try:
        text: str = webencodings.decode(data, "utf-8", "strict")[0]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(f"{name}, line {line}: this is not UTF-8 text. Save it as UTF-8") from error
    if "\0" in text:
        raise FormatError(f"{name} is not UTF-8 text. Save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode_text(read_file(path, limit), path)


def write_atomically(path: Path, pieces: Piece | Iterable[Piece], backup: Path | None = None) -> None:
    """Replace a file so that, whatever fails and whenever, it is whole: old or new. The old one becomes `backup`."""
    temporary = _beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.writelines([pieces] if isinstance(pieces, bytes | memoryview) else pieces)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        if backup:
            _keep_as(path, backup)
        _replace(temporary, path)
    except OSError as error:
        raise SaveFailed(f"{path} cannot be written: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(path.parent)


def unused_path(path: Path) -> Path:
    """The first of `path.1`, `path.2` and so on that does not exist, for setting a file aside."""
    number = 1
    while (candidate := path.with_name(f"{path.name}.{number}")).exists(follow_symlinks=False):
        number += 1
    return candidate


def remove_leftovers(folder: Path) -> None:
    """Delete the temporary files of saves that were killed. A recent one may belong to a save that is under way."""
    with suppress(OSError):
        for path in folder.glob(f".WORLD.*.{'[0-9a-f]' * 8}.tmp", case_sensitive=False):
            if time.time() - path.lstat().st_ctime > _LONGEST_SAVE_SECONDS:
                path.unlink()


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")


def _keep_as(path: Path, backup: Path) -> None:
    """Give the file a second name, so that there is no moment without it."""
    link = _beside(backup)
    try:
        link.hardlink_to(path)
    except OSError:  # FAT and some network drives have no links.
        write_atomically(backup, path.read_bytes())
        return
    try:
        _replace(link, backup)
    finally:
        link.unlink(missing_ok=True)


def _replace(source: Path, target: Path) -> None:
    # Windows refuses while anybody, such as a virus scanner, has the target open.
    for pause in (0.01, 0.05, 0.1, 0.3) if os.name == "nt" else ():
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot, and by now the file is in place.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

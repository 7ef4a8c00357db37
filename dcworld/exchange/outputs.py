"""Writing an export without replacing anything unasked."""

from pathlib import Path

from dcformats import ChangedOnDisk
from dcformats.files import write_atomically


def refuse_existing(path: Path, force: bool) -> None:
    if not force and path.exists(follow_symlinks=False):
        raise ChangedOnDisk(f"{path} already exists. Add --force to replace it")


def write_new(path: Path, data: bytes, force: bool) -> None:
    refuse_existing(path, force)
    write_atomically(path, data)

"""Writing what a command has made, without replacing anything unasked."""

from argparse import ArgumentParser
from pathlib import Path

from dcformats import Adventure, ChangedOnDisk


def add_force(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--force", action="store_true", help=f"replace {what} that is already there")


def save_new(adventure: Adventure, folder: Path, force: bool) -> None:
    try:
        adventure.save(folder, force=force)
    except ChangedOnDisk as error:
        raise ChangedOnDisk(f"{error}. Add --force to replace it") from error

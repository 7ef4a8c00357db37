"""Extracting texts, and what `--lang` adds to the player's start."""

import os
from collections.abc import Iterator
from pathlib import Path

import polib

from tests.benchmarks import adventures
from tests.benchmarks.harness import Row, command_ms, scratch

_EXTRA_TEXTS = 50_000


def _translated(folder: Path, extra: int) -> None:
    path = folder / "lang" / "fr.po"
    catalog = polib.pofile(str(path))
    catalog.extend(
        polib.POEntry(msgctxt=f"object {n:012x}", msgid=f"A thing of no great use, {n}.") for n in range(extra)
    )
    for entry in catalog:
        entry.msgstr = f"é {entry.msgid}"
    catalog.save()


def rows() -> Iterator[Row]:
    os.environ["XDG_DATA_HOME"] = os.environ["APPDATA"] = str(scratch())
    for name, source, extra in (("100x60", adventures.small(), 0), ("full adventure", adventures.full(), _EXTRA_TEXTS)):
        folder = adventures.copy_of(source)
        yield Row(f"i18n extract, {name}", command_ms("dcworld", "i18n", "extract", folder, "--lang", "fr", runs=1))
        _translated(folder, extra)
        play, size = ("dcplay", folder, "--text", "--quick"), f"{name}{f', {extra:,} more texts' if extra else ''}"
        plain = command_ms(*play, runs=5)
        yield Row(
            f"First start with --lang, {size}", command_ms(*play, "--lang", "fr", runs=1), plain, "without --lang"
        )
        yield Row(
            f"Later start with --lang, {size}", command_ms(*play, "--lang", "fr", runs=5), plain, "without --lang"
        )

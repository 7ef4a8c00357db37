"""Bring the catalogs of the player's own messages up to date: `python -m tests.translations.messages [CODE ...]`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import polib

import dcworld
from dcformats import vocabulary
from dcworld.content.blocks import PALETTE
from dcworld.content.words import label
from dcworld.exchange.translation.glossary import preset_names
from dcworld.exchange.translation.loading import LOCALE
from dcworld.exchange.translation.po import language_code
from dcworld.term.words import WORDS

PACKAGE = Path(dcworld.__file__).parent
SHOWN_IDS = ("Creature", "ObjectType", "Vehicle", "Role", "Spell", "Magic", "WeaponKind", "WorldType")


def marked(path: Path) -> Iterator[tuple[str, str]]:
    """The singular and plural of each message in a module."""
    source = path.read_text("utf-8")
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)) if "language" in source else ()
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(message))]) if message:
                yield message, ""
            case ast.Call(ast.Name("ngettext"), [ast.Constant(str(message)), ast.Constant(str(plural)), _]):
                yield message, plural


def messages() -> dict[str, tuple[str, str]]:
    """Every message, with its plural and the first place that has it."""
    sources = {path.relative_to(PACKAGE).as_posix(): marked(path) for path in sorted(PACKAGE.rglob("*.py"))}
    tables = {
        "term/words.py": WORDS,
        "content/blocks.py": [block.name for block in PALETTE],
        "content/presets.py": sorted(preset_names()),
        **{name: map(label, get_args(getattr(vocabulary, name).__value__)) for name in SHOWN_IDS},
    }
    found = {}
    for place, entries in (
        *sources.items(),
        *((name, ((text, "") for text in texts)) for name, texts in tables.items()),
    ):
        for message, plural in entries:
            found.setdefault(message, (plural, place))
    return found


def update(code: str) -> polib.POFile:
    path = LOCALE / f"{code}.po"
    catalog = polib.pofile(str(path), wrapwidth=0) if path.exists() else polib.POFile(wrapwidth=0)
    catalog.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    } | catalog.metadata
    old = {entry.msgid: entry for entry in catalog}
    catalog[:] = []
    for message, (plural, place) in messages().items():
        entry = old.get(message) or polib.POEntry(msgid=message)
        entry.msgid_plural, entry.occurrences = plural, [(place, "")]
        entry.msgstr_plural = (entry.msgstr_plural or {0: "", 1: ""}) if plural else {}
        catalog.append(entry)
    LOCALE.mkdir(exist_ok=True)
    catalog.save(str(path), newline="\n")
    catalog.save_as_mofile(str(path.with_suffix(".mo")))
    return catalog


if __name__ == "__main__":
    for code in map(language_code, sys.argv[1:] or [path.stem for path in LOCALE.glob("*.po")]):
        print(f"{LOCALE / code}.po: {len(update(code).untranslated_entries())} messages to translate")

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
from dcworld.content.language import VOCABULARY
from dcworld.content.words import label
from dcworld.exchange.translation.glossary import preset_names
from dcworld.exchange.translation.loading import LOCALE
from dcworld.exchange.translation.po import language_code
from dcworld.term.words import WORDS

PACKAGE = Path(dcworld.__file__).parent
SHOWN_IDS = ("Creature", "ObjectType", "Vehicle", "Role", "Spell", "Magic", "WeaponKind", "Direction")

type Key = tuple[str | None, str]
"""A message's context and its English."""


def marked(path: Path) -> Iterator[tuple[Key, str]]:
    """Each message in a module, with its plural."""
    source = path.read_text("utf-8")
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)) if "language" in source else ()
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(message))]) if message:
                yield (None, message), ""
            case ast.Call(ast.Name("pgettext"), [ast.Constant(str(context)), ast.Constant(str(message))]):
                yield (context, message), ""
            case ast.Call(ast.Name("ngettext"), [ast.Constant(str(message)), ast.Constant(str(plural)), _]):
                yield (None, message), plural


def messages() -> dict[Key, tuple[str, str]]:
    """Every message, with its plural and the first place that has it."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        for key, plural in marked(path):
            found.setdefault(key, (plural, path.relative_to(PACKAGE).as_posix()))
    ids = [id for name in SHOWN_IDS for id in get_args(getattr(vocabulary, name).__value__)]
    for place, context, texts in (
        ("term/words.py", None, WORDS),
        ("content/blocks.py", None, [block.name for block in PALETTE]),
        ("content/presets.py", None, sorted(preset_names())),
        ("dcformats/vocabulary.py", VOCABULARY, map(label, ids)),
    ):
        for text in texts:
            found.setdefault((context, text), ("", place))
    return found


def update(code: str) -> polib.POFile:
    path = LOCALE / f"{code}.po"
    catalog = polib.pofile(str(path), wrapwidth=0) if path.exists() else polib.POFile(wrapwidth=0)
    catalog.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    } | catalog.metadata
    old = {(entry.msgctxt, entry.msgid): entry for entry in catalog}
    catalog[:] = []
    for (context, message), (plural, place) in messages().items():
        entry = old.get((context, message)) or polib.POEntry(msgctxt=context, msgid=message)
        entry.msgid_plural, entry.occurrences = plural, [(place, "")]
        entry.msgstr_plural = (entry.msgstr_plural or {0: "", 1: ""}) if plural else {}
        catalog.append(entry)
    LOCALE.mkdir(exist_ok=True)
    catalog.save(str(path), newline="\n")
    catalog.save_as_mofile(str(path.with_suffix(".mo")))
    return catalog


if __name__ == "__main__":
    for code in map(language_code, sys.argv[1:] or [path.stem for path in LOCALE.glob("*.po")]):
        left = update(code).untranslated_entries()
        print(f"{LOCALE / code}.po: {len(left)} messages to translate", *(e.msgid for e in left[:40]), sep="\n  ")

"""Where a language's PO file is, and reading it."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from dcformats import FormatError
from dcformats.files import find_file, read_text
from dcformats.kinds import UNSAFE_CHARACTERS

if TYPE_CHECKING:
    from polib import POEntry, POFile

LANGUAGE_FOLDER = "lang"
_CODE = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8}){0,2})", re.ASCII | re.IGNORECASE)
_DEVICES = ("con", "prn", "aux", "nul")
_PLACEHOLDER = re.compile(r"%s|%ld|\{actor\}|\{symbol\}")
# polib takes the first and last character of a string for quotes without looking.
_UNQUOTED = re.compile(r'(?m)^ *(?=msg|")(?!(?:msg[a-z_]+(?:\[[0-9]\])? +)?"(?:[^"\\\n]|\\.)*+" *$)')
_END = '\n\nmsgctxt "end"\nmsgid "end"\nmsgstr ""\n'


def language_code(typed: str) -> str:
    """A code such as `fr` or `pt_BR`, in its usual spelling. Nothing else may become part of a path."""
    match = _CODE.fullmatch(typed.strip())
    if not match or match[0].lower() in _DEVICES:
        raise FormatError(f"{typed!r:.60} is not a language code such as fr, de or pt_BR")
    regions = re.findall("[^-_]+", match[2])
    return "_".join([match[1].lower(), *(part.title() if len(part) == 4 else part.upper() for part in regions)])


def po_path(folder: Path, code: str) -> Path:
    return find_file(find_file(folder, LANGUAGE_FOLDER), f"{language_code(code)}.po")


def languages_in(folder: Path) -> list[str]:
    files = find_file(folder, LANGUAGE_FOLDER).glob("*.po", case_sensitive=False)
    return sorted(file.stem for file in files if _CODE.fullmatch(file.stem))


def read_po(path: Path) -> POFile:
    import polib

    text = re.sub(UNSAFE_CHARACTERS, "", read_text(path).replace("\t", " "))
    if fault := _UNQUOTED.search(text):
        line = text.count("\n", 0, fault.start()) + 1
        raise FormatError(f'{path}, line {line}: the text must stand between two ", with \\" for any quote inside it')
    try:
        # polib loses an entry that only comments follow, so it gets one more.
        catalog = polib.pofile(text + _END, encoding="utf-8", wrapwidth=0)
    except OSError as error:
        line = min(int(re.findall(r"\(line ([0-9]+)\)", str(error))[-1]), text.count("\n") + 1)
        raise FormatError(f"{path}, line {line}: this does not belong here in a PO file") from error
    catalog.pop()
    return catalog


def lost_placeholders(source: str, translation: str) -> list[str]:
    return sorted({placeholder for placeholder in _PLACEHOLDER.findall(source) if placeholder not in translation})


def usable(entry: POEntry) -> str:
    """An entry's translation as it is played. It is empty unless it is finished and whole."""
    if entry.obsolete or entry.fuzzy or lost_placeholders(entry.msgid, entry.msgstr) or not entry.msgstr.strip():
        return ""
    # Escapes such as \r and \b come out as control characters.
    text = re.sub(UNSAFE_CHARACTERS, "", entry.msgstr.replace("\t", " "))
    return text if "\n" in entry.msgid else text.replace("\n", " ").strip()

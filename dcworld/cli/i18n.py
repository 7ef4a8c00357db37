"""Write an adventure's texts into DIR/lang/CODE.po for translation, or report how far that has come."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcformats import Adventure, FormatError, MissingFile
from dcformats.files import write_atomically
from dcformats.folder import folder_of
from dcworld.exchange.translation.extracting import messages_of, updated
from dcworld.exchange.translation.po import language_code, languages_in, po_path
from dcworld.exchange.translation.status import Status, counted, status_of
from dcworld.term.text import clean

EXAMPLES = """
dcworld i18n extract my-game --lang fr
dcworld i18n status my-game --lang fr
dcplay my-game --lang fr
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("extract", "status"), help="extract keeps what is translated already")
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument("--lang", metavar="CODE", help="such as fr or pt_BR; default: every language that is there")


def run(args: Namespace) -> int:
    folder = folder_of(args.folder)
    codes = languages_in(folder) if args.lang is None else [language_code(args.lang)]
    adventure = Adventure.open(folder)
    if not codes:
        raise FormatError(f"{folder} has no translation yet. Start one: dcworld i18n extract {folder} --lang CODE")
    messages, statuses = messages_of(adventure), {}
    for code in codes:
        path = po_path(folder, code)
        if args.action == "extract":
            catalog = updated(messages, path, code, adventure.settings.title)
            write_atomically(path, str(catalog).encode("utf-8"))
            statuses[path] = counted(messages, catalog)
        elif not path.exists():
            raise MissingFile(f"{path} does not exist. Make it: dcworld i18n extract {folder} --lang {code}")
        else:
            statuses[path] = status_of(messages, path)
    for path, status in statuses.items():  # Last, because a closed pipe ends the printing.
        _report(path, status)
    return int(args.action == "status" and any(status.problems for status in statuses.values()))


def _report(path: Path, status: Status) -> None:
    total = status.translated + status.changed + status.untranslated
    lines = [
        f"{path}: {total} texts: {status.translated} translated, {status.changed} changed (fuzzy), "
        f"{status.untranslated} untranslated"
    ]
    if status.missing:
        lines.append(f"Not in the file yet: {status.missing}. Run dcworld i18n extract again.")
    print("\n".join(map(clean, [*lines, *status.problems])))

"""List every spoken line by speaker, as a script for proofreading or recording."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcformats import Adventure
from dcworld.exchange.voices import script_lines, script_of

EXAMPLES = """
dcworld voices my-game
dcworld voices my-game --lang fr > script-fr.txt
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument("--lang", metavar="CODE", help="the script in this language")


def run(args: Namespace) -> int:
    adventure = Adventure.open(args.folder)
    if args.lang is not None:
        from dcworld.exchange.translation.loading import in_language

        adventure = in_language(adventure, args.lang)
    print("\n".join(script_lines(script_of(adventure))))
    return 0

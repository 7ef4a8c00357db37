"""Build a tile role-playing adventure from the keyboard. In the editor, ? lists the keys."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

EXAMPLES = """
dcworld my-game          edit my-game; the folder is made on the first edit
dcworld -CLO my-game     the same, in four colours
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")


def run(args: Namespace) -> int:
    from dcworld.editor.app import main

    return main(args.folder, args.mode, args.ascii)

"""Write the whole adventure as TOML, or one world as a Tiled map or a picture."""

import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path

from dcformats import Adventure, FormatError
from dcworld.cli.outputs import add_force
from dcworld.cli.progress import progress
from dcworld.exchange.outputs import write_new

EXAMPLES = """
dcworld export my-game -o my-game.toml
dcworld export my-game -o town.tmx --world 1
dcworld export my-game -o map.png
"""
_WORLD_WRITERS = {".tmx": "dcworld.exchange.tiled", ".png": "dcworld.exchange.picture"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="ends in .toml, .tmx or .png; default: TOML on stdout"
    )
    parser.add_argument("--world", type=int, metavar="N", help="the world for a map or picture; default: 0")
    add_force(parser, "a file")


def run(args: Namespace) -> int:
    ending = args.output.suffix.lower() if args.output else ".toml"
    if ending != ".toml" and ending not in _WORLD_WRITERS:
        raise FormatError(f"{args.output} must end in .toml, .tmx or .png")
    if ending == ".toml" and args.world is not None:
        raise FormatError("--world goes with -o FILE.tmx or FILE.png; the TOML source holds the whole adventure")
    adventure = Adventure.open(args.folder)
    if ending in _WORLD_WRITERS:
        if (number := args.world or 0) not in adventure.worlds:
            raise FormatError(f"{args.folder} has no world {number}")
        with progress("Exporting") as report:
            import_module(_WORLD_WRITERS[ending]).export_world(adventure, number, args.output, args.force, report)
        return 0
    from dcworld.exchange.source import source_text

    with progress("Exporting") as report:
        data = source_text(adventure, report).encode("utf-8")
    if args.output:
        write_new(args.output, data, args.force)
    else:
        sys.stdout.buffer.write(data)
    return 0

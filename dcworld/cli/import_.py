"""Add a Tiled map or a picture to an adventure, as a world. It prints the block that it chose for each tile."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcformats import Adventure, FormatError
from dcformats.worlds import WORLD_NUMBER
from dcworld.cli.outputs import add_force
from dcworld.cli.progress import progress
from dcworld.exchange.importing import account, read_world

EXAMPLES = """
dcworld import town.tmx my-game
dcworld import town.tmx my-game --world 1 --force --as 17=forest --as 0=deep-water
dcworld import sketch.png my-game --cell 8 --as ff0000=small-town
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a map (.tmx, .tmj, .json) or a picture")
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument("--world", type=int, metavar="N", help="the number to give it; default: the lowest unused")
    parser.add_argument(
        "--as",
        dest="choices",
        action="extend",
        nargs="+",
        default=[],
        metavar="TILE=BLOCK",
        help="the block for a tile, by its number or name, or for a colour",
    )
    parser.add_argument("--cell", type=int, metavar="PIXELS", help="the side of the square that becomes one block")
    add_force(parser, "a world")


def run(args: Namespace) -> int:
    if args.world is not None and (problem := WORLD_NUMBER.problem(args.world)):
        raise FormatError(f"--world {problem}")
    if args.cell is not None and args.cell < 1:
        raise FormatError(f"--cell must be at least 1, not {args.cell}")
    adventure = Adventure.open(args.folder, create=True)
    if not adventure.fingerprint and not args.world:
        del adventure.worlds[0]
    number = adventure.worlds.unused_number() if args.world is None else args.world
    if number is None:
        raise FormatError(f"{args.folder} has no unused world number. Choose one with --world")
    if number in adventure.worlds and not args.force:
        raise FormatError(f"{args.folder} already has a world {number}. Add --force to replace it")
    with progress("Importing") as report:
        imported = read_world(args.file, adventure, number, args.choices, args.cell, report)
    world, adventure.settings = adventure.worlds.add(imported.world), imported.settings
    adventure.save()
    print(*account(imported), f"Imported as world {number}, {world.width}x{world.height}.", sep="\n")
    return 0

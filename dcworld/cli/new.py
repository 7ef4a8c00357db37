"""Make an empty adventure, or a copy of the sample."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcformats import Adventure
from dcworld.cli.outputs import add_force, save_new
from dcworld.content.sample import sample_folder

EXAMPLES = """
dcworld new my-game
dcworld new tour --sample
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--sample", action="store_true", help="copy the sample adventure")
    add_force(parser, "an adventure")


def run(args: Namespace) -> int:
    save_new(Adventure.open(sample_folder()) if args.sample else Adventure.new(), args.folder, args.force)
    print(f"Made {args.folder}. Open it with: dcworld {args.folder}")
    return 0

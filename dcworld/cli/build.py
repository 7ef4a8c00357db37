"""Make an adventure from its TOML source. This is the reverse of `dcworld export`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcworld.cli.outputs import add_force, save_new
from dcworld.exchange.source import read_source

EXAMPLES = """
dcworld build my-game.toml -o my-game
dcworld build my-game.toml -o my-game --force     again, after changing the source
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="FILE.toml")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the adventure's folder")
    add_force(parser, "an adventure")


def run(args: Namespace) -> int:
    adventure = read_source(args.source)
    save_new(adventure, args.output, args.force)
    count = len(adventure.worlds)
    print(f"Built {args.output}: {count} world{'' if count == 1 else 's'}.")
    return 0

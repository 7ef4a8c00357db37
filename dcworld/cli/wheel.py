"""Print an adventure's code wheels: as a table of answers, or as two discs to cut out."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcformats import Adventure, FormatError
from dcworld.cli.outputs import add_force
from dcworld.exchange.outputs import write_new
from dcworld.exchange.wheels import as_svg, as_table, wheels_of

EXAMPLES = """
dcworld wheel my-game
dcworld wheel my-game -o wheel.svg
dcworld wheel my-game --number 2 --lang fr -o roue.svg
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="ends in .svg; default: tables on stdout")
    parser.add_argument("--number", type=int, metavar="N", help="which wheel, from 1, where there are several")
    parser.add_argument("--lang", metavar="CODE", help="the wheel in this language")
    add_force(parser, "a file")


def run(args: Namespace) -> int:
    if args.output and args.output.suffix.lower() != ".svg":
        raise FormatError(f"{args.output} must end in .svg")
    adventure = Adventure.open(args.folder)
    if args.lang is not None:
        from dcworld.exchange.translation.loading import in_language

        adventure = in_language(adventure, args.lang)
    wheels = dict(enumerate(wheels_of(adventure), 1))
    if not wheels:
        raise FormatError(f"{args.folder} has no trigger that starts a code-wheel")
    if args.number not in wheels and (args.number is not None or (args.output and len(wheels) > 1)):
        raise FormatError(f"{args.folder} has {len(wheels)} code wheels: give --number, from 1 to {len(wheels)}")
    if args.output:
        write_new(args.output, as_svg(wheels[args.number or 1][1]), args.force)
        return 0
    for number, (place, wheel) in wheels.items():
        if args.number in (None, number):
            print(f"Wheel {number}: {place}\n{as_table(wheel)}\n")
    return 0

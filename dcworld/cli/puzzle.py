"""Check JSON puzzles, add them to an adventure, and build mini adventures from them."""

import json
import sys
from argparse import ArgumentParser, Namespace
from copy import replace
from pathlib import Path
from typing import Any

from dcformats import Adventure, ChangedOnDisk, FormatError, Puzzle
from dcworld.cli.outputs import add_force, save_new
from dcworld.content.puzzles.library import built_in
from dcworld.content.puzzles.rules import fitting_places
from dcworld.exchange.mini_adventures.files import check_adventure, check_adventure_file, is_adventure
from dcworld.exchange.puzzles.files import Checked, check_puzzle, check_puzzle_file, fit_text, puzzle_json, read_table

EXAMPLES = """
dcworld puzzle show drowned-bell > drowned-bell.json     a puzzle to start from
dcworld puzzle check drowned-bell.json
dcworld puzzle add drowned-bell.json my-game --world 3
dcworld puzzle adventure trouble-at-the-mill.json -o mill --seed 7
"""
_FINDING, _UNREADABLE = 1, 2


def add_arguments(parser: ArgumentParser) -> None:
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    def verb(function: Any, purpose: str) -> ArgumentParser:
        name = function.__name__.lstrip("_")
        own = verbs.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.", suggest_on_error=True)
        own.set_defaults(verb=function)
        return own

    check = verb(_check, "list every fault of puzzle and mini adventure files")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    verb(_schema, "print a schema for generators").add_argument("kind", choices=("puzzle", "adventure"))
    add = verb(_add, "add a puzzle to an adventure's pool, or place it in one world")
    add.add_argument("file", type=Path, metavar="FILE", help="a puzzle file, or the id of a built-in puzzle")
    add.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR")
    add.add_argument("--world", type=int, metavar="N", help="place it in this world, and not in the pool")
    add_force(add, "a puzzle")
    adventure = verb(_adventure, "make an adventure from a mini adventure file")
    adventure.add_argument("file", type=Path, metavar="FILE")
    adventure.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the adventure's folder")
    adventure.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same adventure")
    add_force(adventure, "an adventure")
    verb(_show, "list the built-in puzzles, or print one").add_argument("id", nargs="?", metavar="ID")


def run(args: Namespace) -> int:
    status: int = args.verb(args)
    return status


def _check(args: Namespace) -> int:
    status = 0
    for path in args.files:
        try:
            status = max(status, _check_one(path))
        except FormatError as error:
            print(_printable(f"dcworld: {error}"), file=sys.stderr)
            status = _UNREADABLE
    return status


def _check_one(path: Path) -> int:
    table, slips = read_table(path)
    checked: Checked[Any] = Checked(None, slips)
    if table is not None:
        checked = (check_adventure if is_adventure(table) else check_puzzle)(table, path, slips)
    lines = checked.lines()
    if isinstance(checked.value, Puzzle):
        lines.append(f"the puzzle is fine. {fit_text(checked.value)}")
    elif checked.value:
        lines.append("the mini adventure is fine.")
        lines += [f"{task.puzzle.id}: {fit_text(task.puzzle)}" for task in checked.value.tasks]
    for line in lines:
        print(_printable(f"{path}: {line}"))
    return _FINDING if checked.value is None else 0


def _schema(args: Namespace) -> int:
    from dcworld.exchange.puzzles.models import schema

    print(json.dumps(schema(args.kind), indent=2))
    return 0


def _add(args: Namespace) -> int:
    puzzle = None if args.file.is_file() else built_in().get(str(args.file))
    puzzle = puzzle or _reported(check_puzzle_file(args.file), args.file)
    if puzzle is None:
        return _FINDING
    adventure = Adventure.open(args.folder)
    old = adventure.puzzles.get(puzzle.id)
    if old and replace(old, pooled=True) != puzzle and not args.force:
        raise ChangedOnDisk(f"{args.folder} has another puzzle called {puzzle.id}. Add --force to replace it")
    adventure.puzzles[puzzle.id] = replace(puzzle, pooled=args.world is None or bool(old and old.pooled))
    if args.world is not None and (problem := _place(adventure, puzzle, args)):
        print(f"dcworld: {puzzle.id} does not fit world {args.world}: {problem}.", file=sys.stderr)
        return _FINDING
    adventure.save()
    where = "the pool" if args.world is None else f"world {args.world}"
    print(_printable(f"Added {puzzle.id} to {where} of {args.folder}. {fit_text(puzzle)}"))
    return 0


def _place(adventure: Adventure, puzzle: Puzzle, args: Namespace) -> str | None:
    from dcworld.engine.puzzles.deal import misfit

    if args.world not in adventure.worlds:
        raise FormatError(f"{args.folder} has no world {args.world}")
    world = adventure.worlds[args.world]
    if world.puzzle not in ("", puzzle.id) and not args.force:
        raise ChangedOnDisk(
            f"{args.folder}: world {args.world} has the puzzle {world.puzzle}. Add --force to replace it"
        )
    world.puzzle = puzzle.id
    return misfit(adventure, world, puzzle)


def _adventure(args: Namespace) -> int:
    from secrets import randbelow

    from dcworld.exchange.mini_adventures.generating import generate

    plan = _reported(check_adventure_file(args.file), args.file)
    if plan is None:
        return _FINDING
    seed = randbelow(1_000_000) if args.seed is None else args.seed
    adventure = generate(plan, seed)
    save_new(adventure, args.output, args.force)
    village = adventure.worlds[0].name
    print(_printable(f"Made {args.output}: {plan.title}, {len(plan.tasks)} tasks around {village} (seed {seed})."))
    print(_printable(f"Play it with: dcplay {args.output}"))
    return 0


def _show(args: Namespace) -> int:
    if args.id is None:
        for puzzle in built_in().values():
            print(f"{puzzle.id:<16}{puzzle.title:<26}level {puzzle.min_level}  {', '.join(fitting_places(puzzle))}")
    elif args.id in built_in():
        print(puzzle_json(built_in()[args.id]), end="")
    else:
        raise FormatError(f"there is no built-in puzzle {args.id}. They are: {', '.join(built_in())}")
    return 0


def _reported[T](checked: Checked[T], path: Path) -> T | None:
    for line in checked.lines():
        print(_printable(f"{path}: {line}"), file=sys.stderr)
    return checked.value


def _printable(line: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in line)

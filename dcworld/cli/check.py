"""List what is wrong or unfinished in an adventure. The exit status is 1 if there are errors; warnings leave it 0."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from dcformats import Adventure, FormatError
from dcworld.analysis.check import check
from dcworld.analysis.problems import Problem, Shelved

EXAMPLES = """
dcworld check my-game
dcworld check my-game --json
dcworld check my-game --all      with the warnings that are marked as intended
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument("--json", action="store_true", help="print the problems as JSON")
    parser.add_argument("--all", action="store_true", help="also list the warnings that are marked as intended")


def run(args: Namespace) -> int:
    adventure = Adventure.open(args.folder)
    found, marked = check(adventure, intended=True), set(adventure.settings.intended)
    problems = [problem for problem in found if args.all or not problem.is_among(marked)]
    if args.json:
        print(json.dumps({"problems": [_entry(problem) for problem in problems]}, ensure_ascii=False))
    else:
        sys.stdout.writelines(_line(adventure, problem) for problem in problems)
        print(_summary(problems, len(found) - len(problems)))
    if unreadable := [problem.message for problem in problems if problem.code == "unreadable"]:
        sys.stdout.flush()
        raise FormatError("\n".join(unreadable))
    return int(any(problem.severity == "error" for problem in problems))


def _entry(problem: Problem) -> dict[str, object]:
    return {
        "code": problem.code,
        "severity": problem.severity,
        "world": problem.place.world,
        "at": problem.place.at,
        "message": problem.message,
        "key": problem.key,
    }


def _line(adventure: Adventure, problem: Problem) -> str:
    world, at = problem.place
    if world is None:
        where = str(problem.where) if isinstance(problem.where, Shelved) else "adventure"
    else:
        name = adventure.worlds.summary(world).name
        where = f"world {world}" + (f" ({name})" if name else "") + (f" at {at[0]},{at[1]}" if at else "")
    tag = problem.code if problem.severity == "error" else problem.key
    return f"{where}: {problem.severity}: {problem.message} [{tag}]\n"


def _summary(problems: list[Problem], hidden: int) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = {"error": errors, "warning": len(problems) - errors}
    found = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    return (f"{found}." if problems else "No problems.") + (f" {hidden:,} marked as intended." if hidden else "")

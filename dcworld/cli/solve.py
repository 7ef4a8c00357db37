"""Find a way to win an adventure and, with --prove, make sure that no player can get stuck.

The verdict is winnable or proved (exit status 0), can-get-stuck or unwinnable (1), or unknown (3).
"""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import fill
from typing import Any

from dcformats import Adventure
from dcworld.analysis.budget import Budget, Progress
from dcworld.analysis.problems import Place
from dcworld.analysis.report import Report, Step, Verdict
from dcworld.analysis.solve import solve
from dcworld.cli.outputs import add_force
from dcworld.exchange.outputs import refuse_existing, write_new

EXAMPLES = """
dcworld solve my-game                       find a way to win
dcworld solve my-game --prove               also look for dead ends
dcworld solve my-game -o walkthrough.txt    then: dcplay my-game --text --quick --invincible --seed 0 < walkthrough.txt
dcworld solve my-game --prove --seed 7 --seconds 600 --json
"""
_STATUSES: dict[Verdict, int] = {"winnable": 0, "proved": 0, "can-get-stuck": 1, "unwinnable": 1, "unknown": 3}
_WIDTH = 79


def add_arguments(parser: ArgumentParser) -> None:
    seconds, megabytes = Budget()
    parser.add_argument("folder", nargs="?", default=".", type=Path, metavar="DIR", help="default: the current folder")
    parser.add_argument("--prove", action="store_true", help="also look for a state from which there is no win")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="it deals the puzzles; default: 0")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the walkthrough, a command a line")
    add_force(parser, "a FILE")
    parser.add_argument(
        "--seconds", type=_positive, default=seconds, metavar="N", help=f"give up after this long; default: {seconds}"
    )
    parser.add_argument(
        "--megabytes",
        type=_positive,
        default=megabytes,
        metavar="N",
        help=f"or when the search holds this much; default: {megabytes}",
    )


def _positive(text: str) -> float:
    try:
        if (number := float(text)) > 0:
            return number
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number above 0")


def run(args: Namespace) -> int:
    adventure = Adventure.open(args.folder)
    if args.output:
        refuse_existing(args.output, args.force)
    with _progress_line() as progress:
        report = solve(adventure, args.prove, args.seed, Budget(args.seconds, args.megabytes), progress)
    # First, because a closed pipe ends the printing.
    if args.output and (report.walkthrough or report.verdict in ("winnable", "proved")):
        write_new(args.output, "".join(f"{step.command}\n" for step in report.walkthrough).encode(), args.force)
    if args.json:
        print(json.dumps(_as_json(report), indent=2))
    else:
        print(*_as_text(report, args.output), sep="\n")
    return _STATUSES[report.verdict]


@contextmanager
def _progress_line() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(
        delay=0.5, leave=False, miniters=0, bar_format="{desc}: {n} situations, {elapsed}. Ctrl+C stops."
    ) as line:

        def show(task: str, states: int) -> None:
            line.set_description_str(task, refresh=False)
            line.update(states - line.n)

        yield show


def _as_json(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict,
        "summary": report.summary,
        "seed": report.seed,
        "walkthrough": [step.command for step in report.walkthrough],
        "stuck": [step.command for step in report.stuck],
        "notes": [{"message": note.text, **note.place._asdict()} for note in report.notes],
        "fights": [{"foes": fight.foes, **fight.place._asdict(), "odds": fight.odds} for fight in report.fights],
        "assumptions": report.assumptions,
        "states": report.states,
    }


def _as_text(report: Report, output: Path | None) -> Iterator[str]:
    yield fill(f"{report.verdict}: {report.summary}", _WIDTH)
    yield from _bullets("", [note.text for note in report.notes])
    yield from _commands("The way into the dead end", report.stuck)
    if output and report.walkthrough:
        yield f"\nThe walkthrough of {len(report.walkthrough)} commands goes to {output}."
    else:
        yield from _commands("Walkthrough", report.walkthrough)
    fights = [f"{fight.odds:4.0%}  {fight.foes} ({_where(fight.place)})" for fight in report.fights]
    yield from _bullets(
        "Fights on the way, with the odds of a party that does nothing but the walkthrough:", fights, "  "
    )
    yield from _bullets("Assumptions:", report.assumptions)


def _commands(title: str, steps: Sequence[Step]) -> Iterator[str]:
    if steps:
        yield f"\n{title}, {len(steps)} command{'s' * (len(steps) > 1)}:"
        yield from (f"  {step.command}" for step in steps)


def _bullets(title: str, texts: Sequence[str], bullet: str = "  - ") -> Iterator[str]:
    if texts:
        yield f"\n{fill(title, _WIDTH)}" if title else ""
        yield from (fill(text, _WIDTH, initial_indent=bullet, subsequent_indent="    ") for text in texts)


def _where(place: Place) -> str:
    return f"world {place.world} at {place.at[0]},{place.at[1]}" if place.at else f"world {place.world}"

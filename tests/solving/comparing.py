"""Hold the solver against the oracle: `python -m tests.solving.comparing [FIRST] COUNT`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from dcworld.analysis.solve import solve
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from tests.solving.generator import generated
from tests.solving.oracle import Oracle, TooLarge


class Comparison(NamedTuple):
    expected: str
    """The oracle's verdict, or "too large" for it."""
    verdict: str
    fault: str = ""


def played(adventure, steps, seed=0):
    game = Game.new(adventure, seed=seed, mode="invincible")
    for step in steps:
        obey(game, step.command)
    return game


def compare(adventure, seed=0):
    oracle, report = Oracle(adventure, seed), solve(adventure, prove=True, seed=seed)
    try:
        expected = oracle.verdict()
        rescued = report.verdict == "can-get-stuck" and oracle.can_win(played(adventure, report.stuck, seed))
    except TooLarge:
        expected, rescued = "too large", False
    won = played(adventure, report.walkthrough, seed).state.outcome == "won"
    faults = {
        "the verdicts differ": report.verdict not in (expected, "unknown") and expected != "too large",
        "the walkthrough does not win": not won
        and (report.walkthrough or report.verdict in ("proved", "can-get-stuck")),
        "the dead end has a way out": rescued,
    }
    return Comparison(expected, report.verdict, ", ".join(fault for fault, found in faults.items() if found))


def compare_generated(seed):
    return compare(generated(seed), seed)


def main():
    *first, count = map(int, sys.argv[1:])
    seeds, tally = range(sum(first), sum(first) + count), Counter()
    with ProcessPoolExecutor() as pool:
        for seed, found in zip(seeds, pool.map(compare_generated, seeds, chunksize=10), strict=True):
            tally[found] += 1
            if found.fault or found.verdict == "unknown":
                print(f"seed {seed}: oracle {found.expected}, solver {found.verdict}. {found.fault}", flush=True)
    for found, games in sorted(tally.items()):
        print(f"{games:6}  oracle {found.expected}, solver {found.verdict}. {found.fault}")
    return any(found.fault for found in tally)


if __name__ == "__main__":
    sys.exit(main())

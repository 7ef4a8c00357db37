"""Print the speed table as Markdown: `python -m tests.benchmarks [AREA ...]`."""

import argparse
from importlib import import_module
from pathlib import Path

from tests.benchmarks.harness import Row

AREAS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def figure(value: float, unit: str) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def line(row: Row) -> str:
    against = ratio = target = ""
    if row.baseline:
        against, ratio = f"{row.against} {figure(row.baseline, row.unit)}", f"{row.ours / row.baseline:.2f}x"
        if row.target:
            target = f"{row.target:g}x: {'met' if row.ours <= row.target * row.baseline else '**missed**'}"
    return f"| {row.work} | {figure(row.ours, row.unit)} | {against} | {ratio} | {target} |"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("areas", nargs="*", choices=AREAS, metavar="AREA", help=", ".join(AREAS))
    for area in parser.parse_args().areas or AREAS:
        print(f"\n### {area.capitalize()}\n\n| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|")
        for row in import_module(f"tests.benchmarks.bench_{area}").rows():
            print(line(row), flush=True)


main()

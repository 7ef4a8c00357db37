"""Fuzz one parser with atheris: `python -m tests.fuzz TARGET [SECONDS]`. It needs the `fuzz` extra.

An input that fails is written to tests/fuzz/findings/, where the test suite replays it from then on.
"""

import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import gettempdir

import atheris

with atheris.instrument_imports(include=["dcformats", "dcworld"]):
    from dcformats import FormatError
    from tests.fuzz.targets import TARGETS


def main(name="", seconds="60"):
    if name not in TARGETS:
        sys.exit(f"{__doc__}\nThe targets: {', '.join(TARGETS)}")
    corpus = Path(gettempdir(), "dcworld-fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)

    def run(data):
        with suppress(FormatError):
            TARGETS[name].run(data)

    def mutate(data, longest, seed):
        if data and seed % 4 and (field := TARGETS[name].mutate):
            with suppress(FormatError):
                return field(data, Random(seed))[:longest]
        return atheris.Mutate(data, longest)

    findings = Path(__file__).with_name("findings") / f"{name}."
    caps = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=1024", "-max_len=16384"]
    arguments = [sys.argv[0], str(corpus), f"-artifact_prefix={findings}", "-print_final_stats=1", *caps]
    atheris.Setup(arguments, run, custom_mutator=mutate)
    atheris.Fuzz()


main(*sys.argv[1:])

"""Each input that the fuzzer once broke something with is now read, or refused with our own error."""

from contextlib import suppress
from pathlib import Path

import pytest

from dcformats import FormatError
from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds_get_past_the_checksums(name):
    seeds = TARGETS[name].seeds()
    assert seeds
    for seed in seeds:
        TARGETS[name].run(seed)


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("findings").iterdir()), ids=lambda path: path.name)
def test_a_finding_stays_fixed(path):
    with suppress(FormatError):
        TARGETS[path.name.partition(".")[0]].run(path.read_bytes())

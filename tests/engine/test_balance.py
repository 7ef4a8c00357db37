from pathlib import Path

import pytest

from dcworld.engine import heroes
from tests.engine import balance


@pytest.mark.parametrize("type", heroes.HERO_TYPES)
def test_a_new_hero_nearly_always_beats_what_roams_and_loses_to_a_professional_guard(type):
    game = balance.new_game(type)
    assert balance.against_roamers(game, 100) >= 0.97
    assert balance.against_record(game, 19, 100) == 0


def test_the_manual_has_the_present_figures():
    """One cell stands for the table, which takes a minute."""
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    row = next(line for line in manual.splitlines() if line.startswith("| New fighter"))
    stated = float(row.split("|")[3 + balance.RECORDS.index(21)])
    assert stated == round(100 * balance.against_record(balance.new_game("fighter"), 21), 1)

from collections import Counter

import pytest

from tests.solving.comparing import Comparison, compare, compare_generated
from tests.solving.shapes import drawn

BATCH = 30


@pytest.mark.parametrize("first", range(0, 4 * BATCH, BATCH))
def test_random_adventures(first):
    found = {seed: compare_generated(seed) for seed in range(first, first + BATCH)}
    assert not {seed: each for seed, each in found.items() if each.fault}
    agreed = Counter(each.verdict for each in found.values() if each.verdict == each.expected)
    assert agreed.total() >= 0.75 * BATCH
    assert min(agreed[verdict] for verdict in ("proved", "can-get-stuck", "unwinnable")) >= 3


@pytest.mark.parametrize(
    ("sketch", "verdict"),
    [
        pytest.param("S(1)->A=>E", "can-get-stuck", id="always pick a key up"),
        pytest.param("S(2)=>A=>E", "can-get-stuck", id="take all or none"),
        pytest.param("S(1)->A->E, A=>pit", "can-get-stuck", id="carrying nothing on is the worst case"),
        pytest.param("S(1)=>E, S=>S", "can-get-stuck", id="delete a useless lock"),
        pytest.param("S(1)=>A, S->A, A=>E", "can-get-stuck", id="open the only lock in sight"),
        pytest.param("S(1)=>A(1), A->S, A->E, S=>S", "can-get-stuck", id="refund in the search for dead ends"),
        pytest.param("S(1)=>E, S=>pit(1)", "can-get-stuck", id="refund without a way back"),
        pytest.param("S(2)=>E, S=>S", "proved", id="a key to spare"),
        pytest.param("S(1)=>A=>E", "unwinnable", id="one key opens one door"),
    ],
)
def test_games_on_which_a_tempting_shortcut_fails(sketch, verdict):
    assert compare(drawn(sketch)) == Comparison(verdict, verdict)

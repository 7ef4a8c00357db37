"""The sample can be won with real fights, and it takes some care."""

import pytest

from dcformats import Adventure
from tests.samples.careful import SAMPLE, CarefulPlayer, LonePlayer, RashPlayer, walkthrough

SEEDS = range(4)


@pytest.fixture(scope="module")
def games():
    sample = Adventure.open(SAMPLE)
    return [(sample, seed, walkthrough(sample, seed)) for seed in SEEDS]


@pytest.mark.parametrize("kind", [CarefulPlayer, LonePlayer])
def test_a_careful_player_wins_on_most_seeds(games, kind):
    players = [kind(*game) for game in games]
    assert [player.play() for player in players].count("won") >= 3
    assert all(player.game.mode == "normal" and player.fights for player in players)


def test_a_rash_player_dies_on_most_seeds(games):
    assert [RashPlayer(*game).play() for game in games].count("dead") >= 3

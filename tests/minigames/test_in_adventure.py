"""A trigger starts a game, and the story reads how it ended."""

import json

import pytest

from dcformats import Adventure, Condition, Door, Effect, Trigger
from tests.minigames.playing import params
from tests.support.terminal import Pty


def gated(folder, name, result="won", **changes):
    """Stepping east starts the game once, and searching there wins only after that result."""
    adventure = Adventure.new()
    world = adventure.worlds[0]
    world.type, world.doors = "house", [Door(at=(2, 2))]
    game = Effect(do="minigame", game=name, params=params(name, **changes))
    ended = Condition(test="minigame", game=name, result=result)
    world.triggers = [
        Trigger(at=(3, 2), then=[game, Effect(text="And so on.")]),
        Trigger(when="search", at=(3, 2), only_if=[ended], then=[Effect(do="win")]),
    ]
    adventure.save(folder)
    return folder


@pytest.mark.parametrize(("typed", "result"), [("haystack", "won"), ("skip", "skipped")])
def test_the_result_is_in_the_journal_and_the_saved_game(dcplay, tmp_path, typed, result):
    def play(*lines):
        return dcplay(tmp_path, "--text", "--quick", input="\n".join(lines)).stdout

    gated(tmp_path, "hide", result)
    assert "And so on." in play("step east", "barrel", typed, "save 1")
    played = play("load 1", "journal", "search")
    assert f'You {result} the game "Hide and seek".' in played and played.endswith("You have won.\n")


def test_it_takes_over_the_tile_view_and_gives_it_back(tmp_path):
    with Pty("dcplay", gated(tmp_path, "hide"), "--quick") as game:
        game.press("right").wait_for("Haystack").press("4").wait_for("Found you!").press("enter")
        game.wait_for("And so on.", "Party")


@pytest.mark.parametrize(
    ("name", "changes", "verdict"),
    [("pipes", {}, "can-get-stuck"), ("scratch", {}, "proved"), ("code-wheel", {"mode": "disabled"}, "unwinnable")],
)
def test_the_solver_follows_every_result(dcworld, tmp_path, name, changes, verdict):
    report = json.loads(dcworld("solve", gated(tmp_path, name, **changes), "--prove", "--json").stdout)
    assert report["verdict"] == verdict

"""Triggers made with keys, then played."""

import re
from pathlib import Path

import pytest

from dcformats.trees import tree_of
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from dcworld.exchange.source import parse_source
from dcworld.minigames import catalog
from tests.screens.village import DOOR, EMPTY, TOM, field, fill, here

MANUAL = (Path(__file__).parents[2] / "docs/triggers.md").read_text(encoding="utf-8")


class Play:
    def __init__(self, adventure, mode="normal"):
        for world in adventure.worlds.values():
            world.type = "house"  # No chance fights.
        self.game = Game.new(adventure, mode=mode)

    def __call__(self, *commands):
        return " ".join(event.text for command in commands for event in obey(self.game, command))

    def block(self, at):
        return self.game.scene.block_at(at)


def test_the_drawbridge_takes_the_keys_that_the_manual_gives(start):
    keys = re.search(r"The keys are (.*?)\.\n", MANUAL)[1]
    screen = start(DOOR)
    for key in keys.split(", "):
        screen.type(key.strip("`")) if key.startswith("`") else screen.press(key.lower())
    screen.wait_for("MOVE")
    assert len(screen.editor.session.done) == 1
    play = Play(screen.adventure)
    assert "without the Banner" in play("go keep")
    assert "Welcome to Keep" in play("get banner", "go keep")


def test_a_gate_opens_to_its_own_key(start):
    screen = start(EMPTY).press("a").type("gate\n").press("enter", "right", "right", "enter")
    play = Play(screen.wait_for("The party carries Gate key").press("ctrl+s").adventure)
    assert "locked" in play("goto 12,8") and play.block(EMPTY)
    assert "swings open" in play("get gate key", "goto 12,8") and not play.block(EMPTY)


def test_a_secret_passage_opens_to_a_search(start):
    play = Play(start(EMPTY).press("a").type("secret\n").press("ctrl+s").adventure)
    assert play.block(EMPTY)
    assert "passage opens" in play("goto 12,8", "search") and not play.block(EMPTY)


def test_a_lever_opens_another_square(start):
    play = Play(start(EMPTY).press("a").type("lever\n").press("up", "up", "enter", "ctrl+s").adventure)
    assert play.block((12, 5))
    assert "grinds" in play("use lever") and not play.block((12, 5))


def test_a_trap_hurts_once(start):
    play = Play(start(EMPTY).press("a").type("trap\n").press("ctrl+s").adventure)
    health = play.game.state.leader.health
    assert "darts" in play("goto 12,7") and play.game.state.leader.health == health - 4
    assert "darts" not in play("step north", "step south")


def test_an_ambush_starts_a_fight(start):
    play = Play(start(EMPTY).press("a").type("ambush\n").press("enter", "ctrl+s").adventure)
    play("goto 12,8")
    assert not play.game.state.fight
    assert "leap" in play("step north") and play.game.state.fight


@pytest.mark.parametrize("keys", ["gate\n\n\n", "secret\n", "lever\n\n", "trap\n", "ambush\n\n"])
def test_a_ready_made_trigger_that_is_cancelled_leaves_nothing(start, keys):
    screen = start(EMPTY)
    before = screen.adventure.to_bytes()
    screen.press("a").type(keys).press("esc").wait_for("MOVE")
    assert (screen.adventure.to_bytes(), screen.editor.session.done) == (before, [])


def test_a_trigger_is_built_from_lists_and_its_flag_is_offered_elsewhere(start):
    screen = start(TOM).press("a").type("talk\n").type("set\nmet Tom\n").press("ctrl+s")
    fill(screen, "+ Add an effect", "give an object").type("torch\n").press("ctrl+s")
    screen.wait_for("Set met Tom to 1", "Give Torch").press("ctrl+s")
    screen.editor.move_to(*DOOR)
    fill(screen.press("o"), "Only if", "flag").wait_for("met Tom").press("enter", "ctrl+s")
    play = Play(screen.wait_for("The flag met Tom is set").press("ctrl+s").adventure)
    assert "Keep" not in play("go keep")
    assert "Welcome to Keep" in play("talk tom", "go keep")
    assert "Torch" in [item.name for item in play.game.state.pack]


def test_a_question_has_answers_with_effects(start):
    screen = start(EMPTY).press("a").type("step\nask\nDrink?\n")
    field(screen, "Answers").press("enter").type("Yes\n")
    fill(screen, "Then", "win").press("ctrl+s", "ctrl+s", "ctrl+s", "ctrl+s").wait_for("MOVE")
    assert "You have won." in Play(screen.adventure)("goto 12,7", "choose 1")


def test_an_effect_is_not_accepted_without_what_it_needs(start):
    screen = start(EMPTY).press("a").type("step\ntake an object\n").press("esc", "ctrl+s").wait_for("Pick the object")
    screen.type("Crown\n").press("left", "enter", "ctrl+s", "ctrl+s").wait_for("Take Crown").press("ctrl+s")
    crown = screen.editor.world.objects[-1]
    assert (crown.at, here(screen).then[0].item) == ((11, 7), crown.id)


def test_a_minigame_gets_its_starting_settings_and_their_screen(start):
    screen = start(EMPTY).press("a").type("step\nminigame\npipes\n")
    field(screen, "Settings").press("enter").wait_for("Minigame: pipes").press("ctrl+s", "ctrl+s", "ctrl+s")
    (effect,) = here(screen).then
    assert (effect.game, tree_of(effect.params)) == ("pipes", tree_of(catalog.starting_params("pipes")))


def test_a_trigger_is_reopened_and_deleted(start):
    screen = start(EMPTY).press("a").type("trap\n").press("ctrl+s", "a", "enter").type("Darts").press("ctrl+s")
    assert here(screen).name == "Darts"
    assert not screen.press("a", "ctrl+d").editor.here()


START, *EXAMPLES = re.findall(r"```toml\n(.*?)```\n(?:\n```text\n(.*?)```)?", MANUAL, re.DOTALL)


@pytest.mark.parametrize(("source", "transcript"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_manuals_examples_play_as_printed(source, transcript):
    play = Play(parse_source(START[0] + "\n" + source))
    for command, *answer in (turn.splitlines() for turn in transcript.split("> ")[1:]):
        said = play(command) + " " + getattr(play.game.pending, "text", "")
        assert all(line in said for line in answer), said

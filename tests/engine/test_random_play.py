"""Random commands in random adventures."""

import random

import pytest

from dcworld.engine import gates
from dcworld.engine.actions import Action
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from tests.engine.chance import random_adventure, random_command
from tests.engine.table import reloaded

COMMANDS = 120


def carry_out(game, command):
    """A face plays a minigame and reports its result, which cannot be typed in a normal game."""
    verb, _, word = command.partition(" ")
    return game.act(Action("result", word=word)) if verb == "result" else obey(game, command)


def check_sound(game):
    state, scene = game.state, game.scene
    assert scene.world.contains(*state.at)
    assert gates.has_footing(scene, state)
    flying = state.vehicle and state.vehicle.vehicle in ("magic-carpet", "helicopter", "airplane") and scene.outdoors
    assert flying or scene.ground_at(state.at) not in ("wall", "solid", "counter")
    assert state.gold >= 0 and state.food >= 0
    assert len({member.id for member in state.party}) == len(state.party)
    assert bool(state.fighters) == (state.outcome != "dead")
    assert not game.raised and not game.events
    assert not state.agenda or state.fight or game.pending


def play(seed, mode, reload_every):
    """Play one game, and beside it a twin that is saved and loaded again and again."""
    chance, adventure = random.Random(seed), random_adventure(seed)
    game = Game.new(adventure, seed=seed, mode=mode)
    twin = reloaded(game)
    for count in range(COMMANDS):
        if game.state.outcome:
            game = Game.new(adventure, seed=seed + count, mode=mode)
            twin = reloaded(game)
        if count % reload_every == seed % reload_every:
            twin = reloaded(twin)
            assert twin.opening == []
        command = random_command(chance, game)
        assert carry_out(game, command) == carry_out(twin, command), command
        assert game.state == twin.state, command
        check_sound(game)


@pytest.mark.parametrize("seed", range(24))
def test_nothing_breaks_and_saving_changes_nothing(seed):
    play(seed, "invincible" if seed % 4 == 0 else "normal", reload_every=7)


@pytest.mark.parametrize("seed", range(100, 106))
def test_without_dice_the_seed_does_not_matter_and_a_copy_stands_apart(seed):
    chance, adventure = random.Random(seed), random_adventure(seed)
    game = Game.new(adventure, mode="diceless")
    for _ in range(COMMANDS):
        command, before = random_command(chance, game), game.copy()
        key, other = before.state.key(), game.copy()
        other.state.dice += 1
        assert obey(game, command) == obey(other, command), command
        assert game.state.key() == other.state.key()
        assert (game.state.dice, before.state.key()) == (before.state.dice, key)

"""Whole games, strangers' texts and real terminals."""

import random
from copy import replace

import pytest

from dcformats import Adventure
from tests.player.chance import random_keys
from tests.player.playing import Tiles, console, edit
from tests.support.terminal import Pty

BRASS_KEY = ["get key", "ask tom about mill", "go mill", "talk watchman", "say barley", "unlock door", "go up"]
HOSTILE = "{0.__class__} %s %n $(x) \\e[2J 漢é"


def test_the_brass_key_is_won_at_the_console(brass_key):
    assert console(brass_key, BRASS_KEY, "--quick", "--invincible").last.endswith("You have won.")


@pytest.mark.parametrize(("omitted", "why"), [("get key", "locked door"), ("say barley", "Watchman bars the way")])
def test_the_brass_key_is_not_won_by_less(brass_key, omitted, why):
    played = console(brass_key, [line for line in BRASS_KEY if line != omitted], "--quick", "--invincible")
    assert why in played.last and "You have won." not in played.text


def test_the_brass_key_is_won_by_arrows_and_enter(brass_key):
    with Tiles(brass_key, invincible=True) as tiles:
        tiles.press("right", "right", "down", "down", "enter").wait_for("You take the Brass key.")
        tiles.press("up", "up", "up", "right", "right", "right").pause().pick("mill").wait_for("«barley»")
        tiles.press("esc", "down", *["right"] * 7, "enter").wait_for("Welcome to Mill.")
        tiles.press(*["right"] * 5).pick("barley").wait_for("In you go.")
        for _ in range(9):
            tiles.press("right")
        tiles.wait_for("The door is locked.").press("u", *["right"] * 4, "enter").wait_for("You have won.")


def test_a_strangers_text_stays_text(harbour):
    def rewrite(adventure):
        world = adventure.worlds[0]
        adventure.settings.title = world.name = world.description = HOSTILE
        world.objects = [replace(item, name=HOSTILE, description=HOSTILE) for item in world.objects]
        world.characters = [replace(one, name=HOSTILE) for one in world.characters]

    edit(harbour, rewrite)
    (harbour / "WORLD.TXT").write_text("Red\x1b[31m \x1b]0;title\x07 \x9b2J \u202eend", "utf-8")
    script = "get 10,6;talk 11,5;bye;join 14,2;board 10,9;look;inventory;status;map;get \x1b[2J{x}%s;save;saves"
    played = console(harbour, script, "--seed", "1")
    assert f"You take the {HOSTILE}." in played.text and f"level 1, {HOSTILE}" in played.last
    assert played.text.replace("\n", "").isprintable()
    with Tiles(harbour, quick=False) as tiles:
        tiles.wait_for(HOSTILE).press("c")
        for key in "ilmp":
            tiles.press(key).wait_for("{0.__cl").press("esc")


@pytest.mark.parametrize(
    "env",
    [{"TERM": name} for name in ("xterm-256color", "tmux-256color", "screen", "linux", "vt100", "no-such-terminal")]
    + [{"LC_ALL": "C"}, {"NO_COLOR": "1"}],
    ids=lambda env: "=".join(*env.items()),
)
def test_it_plays_on(harbour, env):
    with Pty("dcplay", harbour, "--quick", env=env) as player:
        player.wait_for("Nets dry on every wall.", "? Help").press("t").wait_for("You have come about")
        player.press("esc", "up").wait_for("10,4").press("m").wait_for("Down to Cellar").press("esc")
        player.type(":go down").press("enter").wait_for("Welcome to Cellar.").type(":go east").press("enter")
        player.wait_for("Enter Continue").press("enter", "esc").wait_for("You have won.").press("enter")
        assert player.wait_exit() == 0
    assert player.output.isascii() or "LC_ALL" not in env


def test_without_a_terminal_it_points_to_the_console(harbour, dcplay):
    done = dcplay(harbour)
    assert done.returncode == 2 and "--text" in done.stderr and "Traceback" not in done.stderr


def test_a_bad_start_is_refused_by_name(harbour):
    played = console(harbour, "look", "--at", "7:1,1")
    assert played.status == 2 and "no world 7" in played.errors
    assert "You stand at 4,4" in console(harbour, "look", "--at", "1:4,4").last


def mash_on_a_pty(folder, seed, count):
    with Pty("dcplay", folder, "--quick", "--invincible", "--seed", seed) as player:
        player.wait_for("? Help")
        for key in random_keys(random.Random(seed), count):
            # C closes the menu that Esc may have opened, so that the keys do not quit early.
            player.resize(*key) if isinstance(key, tuple) else player.press(key, *"c" * (key == "esc"))
        player.send(b"\x03" * 12)  # Ctrl+C backs out of any screen, and then quits: so no key has hung it.
        assert player.wait_exit() == 0 and b"Traceback" not in player.output


def test_random_keys_and_resizes_on_a_pty(harbour):
    before = Adventure.open(harbour).to_bytes()
    mash_on_a_pty(harbour, 1, 400)
    assert Adventure.open(harbour).to_bytes() == before

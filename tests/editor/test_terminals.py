"""The editor on terminals of every kind and size, and under random keys."""

import pytest

from dcformats import BLOCK_NUMBERS, Adventure
from dcworld.editor.table import COMMANDS
from tests.editor import monkey
from tests.screens.village import TOM
from tests.support.terminal import Pty
from tests.term.test_session import is_restored

TERMINALS = ["xterm-256color", "tmux-256color", "screen", "linux", "vt100", "no-such-terminal"]


@pytest.mark.parametrize("env", [*({"TERM": name} for name in TERMINALS), {"LC_ALL": "C"}], ids=str)
def test_drawing_naming_and_saving(folder, env):
    with Pty("dcworld", folder, env=env) as t:
        t.wait_for("World 0", "Gullwick", "8,5", "Help").press("b").type("deep").press("enter", "down", "enter")
        t.wait_for("8,6", "[~~]" if "LC_ALL" in env else "[≈≈]").press("f2").type("Ys").press("f10", "ctrl+s")
        assert t.wait_for("Ys  18x11", "Saved").press("q").wait_exit() == 0
        assert t.output.isascii() == ("LC_ALL" in env)
        assert env.get("TERM") in ("linux", "vt100") or is_restored(t)
    assert Adventure.open(folder).worlds[0].block_at(8, 6) == BLOCK_NUMBERS["deep-water"]


def test_no_terminal_is_a_message(dcworld, tmp_path):
    done = dcworld(tmp_path / "new")
    assert (done.returncode, "needs a terminal" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("options", [{}, {"colours": 2, "ascii_only": True}], ids=["colour", "plain"])
def test_every_screen_at_every_size(start, options):
    screen = start(**options)
    for command in COMMANDS:
        if command.listed and not command.leaves:
            screen.editor.go(0, TOM)
            screen.run(command.name).resize(1, 1).wait_for("T")
            for size in ((200, 50), (60, 20), (80, 24)):
                assert len(screen.resize(*size).lines) == size[1]
                assert screen.lines[-1].strip() or screen.lines[-2].strip()
            while not screen.on_the_map:
                screen.press("n" if "Keep the changes?" in screen.text else "esc")
            screen.press("esc", *"u" * len(screen.editor.session.done))


@pytest.mark.parametrize("seed", [1, 2])
def test_random_keys_and_resizes(tmp_path, seed):
    monkey.session(tmp_path, seed, 500)

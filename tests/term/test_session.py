"""The real terminal, on a pty."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from dcworld.term.keys import Mouse, Paste
from tests.support.terminal import Pty

PROBE = [sys.executable, str(Path(__file__).with_name("probe.py"))]


def is_restored(t):
    import termios

    flags = termios.tcgetattr(t.master)[3]
    left = all(t.output.rfind(b"\x1b[?%dl" % mode) > t.output.rfind(b"\x1b[?%dh" % mode) for mode in (1049, 1002, 2004))
    return left and flags & termios.ECHO and flags & termios.ICANON


def test_keys_arrive_by_name_and_junk_is_dropped():
    with Pty(*PROBE) as t:
        t.press("ctrl+s", "ctrl+z", "f2", "漢", Mouse("drag", 3, 4), Paste("q!"))
        t.send(b"\x1bOk\x1bOM\x1b[99;9~\x1b[?1;2c\xff\x1b[[Az")
        t.wait_for("keys: ctrl+s ctrl+z f2 漢 drag@3,4 paste + enter f1 z;")
        t.send(b"\x1b").wait_for("z esc;")
        assert "► é漢 ?[31m?." in t.text
        assert t.lines[-1].endswith("┘")
        assert t.press("q").wait_exit() == 0
        assert is_restored(t)


def test_a_bug_restores_the_terminal():
    with Pty(*PROBE) as t:
        assert t.press("!").wait_exit() == 1
        assert is_restored(t)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_can_be_caught_to_save_work(name, tmp_path):
    with Pty(*PROBE, cwd=tmp_path) as t:
        number = getattr(signal, name)
        assert t.wait_for("Probe").kill(number) == 128 + number
        assert is_restored(t)
    assert (tmp_path / "rescued").exists()


def test_closing_the_window_can_be_caught_to_save_work(tmp_path):
    with Pty(*PROBE, cwd=tmp_path) as t:
        assert t.wait_for("Probe").hang_up() == 129
    assert (tmp_path / "rescued").exists()


def test_resizing_redraws_or_says_too_small():
    with Pty(*PROBE, env={"LINES": "5", "COLUMNS": "5"}) as t:
        t.wait_for("Probe 80x24").resize(1, 1).wait_for("T").resize(40, 10).wait_for("too small", "40x10")
        t.resize(200, 50).wait_for("Probe 200x50").press("a").wait_for("keys: a;", "┘")


@pytest.mark.parametrize(
    ("env", "mode", "colours"),
    [
        ({"TERM": "tmux-256color"}, [], 256),
        ({"TERM": "xterm-no-such-thing"}, [], 256),
        ({"TERM": None}, ["-vlo"], 256),
        ({"TERM": "screen"}, ["-VLO"], 8),
        ({"TERM": "linux"}, ["-CLO"], 4),
        ({"TERM": "vt100"}, [], 2),
        ({"NO_COLOR": "1"}, [], 2),
        ({}, ["-EHI"], 16),
    ],
)
def test_kinds_of_terminal(env, mode, colours):
    with Pty(*PROBE, *mode, env=env) as t:
        t.wait_for(f" {colours} colours").press("up").wait_for("keys: up;")
        assert (t.cell(2, 1).fg == "default") == (colours == 2)
        assert t.press("q").wait_exit() == 0


def test_the_c_locale_gets_ascii():
    with Pty(*PROBE, env={"LC_ALL": "C"}) as t:
        t.wait_for("+- Probe", "> e??")
        assert t.output.isascii()


def test_colour_pairs_are_reused_when_they_run_out():
    with Pty(*PROBE) as t:
        t.press("c", "c", "c", "a").wait_for("c c c a;")
        assert {t.cell(x, y).bg for x in range(2, 52) for y in range(4, 8)} == {"00afd7"}


def test_a_child_program_gets_the_terminal_and_gives_it_back():
    with Pty(*PROBE) as t:
        t.press("$").wait_for("child asks")
        assert is_restored(t)
        t.resize(90, 30).press("enter").wait_for("Probe 90x30", "keys: $;").press("ctrl+s").wait_for("$ ctrl+s;")


def test_no_terminal_is_a_clear_message():
    done = subprocess.run(PROBE, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs a terminal" in done.stderr
    with Pty(*PROBE, env={"TERM": "dumb"}) as t:
        assert t.wait_for("cannot move its cursor").wait_exit() == 2

"""K, by keys."""

import re
import sys
import threading
import time
from contextlib import ExitStack

import pytest

from dcformats import Adventure
from dcworld.analysis.report import Report
from dcworld.analysis.solve import solve
from dcworld.editor.checking import job
from tests.editor.driving import editing
from tests.support.terminal import PATIENCE, Pty


@pytest.fixture
def start(isle, tmp_path):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(editing(tmp_path, isle.adventure, **options))


def settle(screen):
    """Let the screen's clock run until the work in the background is done."""
    end = time.monotonic() + PATIENCE
    while screen.term.timeout is not None:
        assert time.monotonic() < end
        time.sleep(0.005)
        screen.tick()
    return screen


def checked(screen):
    return settle(screen.press("k"))


def choose(screen, text):
    for _ in range(30):
        if any(line.startswith(f"│ ► {text}") for line in screen.lines):
            return screen
        screen.press("down")
    raise AssertionError(f"No row {text!r}:\n{screen.text}")


def place(screen):
    return screen.editor.number, screen.editor.cursor


def wall_in_a_cup(isle):
    isle.ring(13, 6)
    isle.item("Cup", (13, 6))


def test_it_checks_unsaved_work(start):
    screen = checked(start()).wait_for("Check: no errors", "Proved").press("esc")
    screen.editor.move_to(5, 1)
    checked(screen.press("2", "enter")).wait_for("Check: 1 error", "arrival-blocked", "Field 5,1", "deep water")
    checked(screen.press("esc", "u")).wait_for("Check: no errors")


def test_enter_goes_to_a_finding_and_k_returns_to_it(isle, start):
    wall_in_a_cup(isle)
    isle.door(isle.hut, 0, to=(7, 0))
    screen = checked(start()).press("enter").wait_for("World 1", "Door 0 leads to world 7")
    assert place(screen) == (1, (1, 1))
    assert place(checked(screen).press("down", "enter")) == (0, (13, 6))
    checked(screen).wait_for("► Thing unreachable")
    assert place(screen.press("esc", "backspace")) == (1, (1, 1))


def test_typing_narrows_the_list(isle, start):
    wall_in_a_cup(isle)
    isle.text("Spare.")
    assert place(checked(start()).type("cup").wait_gone("Unused text").press("enter")) == (0, (13, 6))


def test_what_has_no_square_opens_its_screen(isle, start):
    isle.text("Nobody says this.")
    isle.stats(name="Spare figures")
    screen = checked(start()).press("enter").wait_for("Nobody says this.", "Accept").press("esc")
    checked(screen).press("down", "enter").wait_for("Spare figures", "Hit points")


def test_a_warning_is_marked_as_intended_in_one_undo_step(isle, start, tmp_path):
    wall_in_a_cup(isle)
    screen = checked(start()).wait_for("^D Intended").press("ctrl+d").wait_for("Check: no errors", "^D Warn again")
    screen.press("esc", "ctrl+s")
    assert Adventure.open(tmp_path).settings.intended == ["thing-unreachable:cup"]
    checked(screen).press("delete").wait_for("Check: 1 warning").press("esc")
    assert screen.adventure.settings.intended == []
    assert screen.press("u").adventure.settings.intended == ["thing-unreachable:cup"]


def test_an_error_cannot_be_marked(isle, start):
    isle.door(isle.hut, 0, to=(7, 0))
    screen = checked(start()).press("ctrl+d").wait_for("Check: 1 error")
    assert "Intended" not in screen.text
    assert not screen.editor.session.modified


def test_a_new_adventure(tmp_path):
    with editing(tmp_path) as screen:
        choose(checked(screen).wait_for("No start", "No ending"), "Shade").press("enter").wait_for("has a start")


def test_keys_are_answered_while_it_solves_and_leaving_stops_it(isle, start, monkeypatch):
    begun, ended = threading.Event(), threading.Event()

    def endless(adventure, *, prove, progress, budget):
        if not prove:
            return solve(adventure)
        try:
            while True:
                progress("Looking for dead ends", 1234)
                begun.set()
                time.sleep(0.001)
        finally:
            ended.set()

    monkeypatch.setattr(job, "solve", endless)
    wall_in_a_cup(isle)
    screen = start().press("k")
    assert begun.wait(PATIENCE)
    screen.tick().wait_for("Winnable…", "Walkthrough", "dead ends: 1,234", "► Thing unreachable").press("enter")
    assert place(screen) == (0, (13, 6))
    assert ended.wait(PATIENCE)
    monkeypatch.setattr(job, "solve", lambda *_, **__: Report("unknown", "Out of time."))
    choose(checked(screen), "Unknown").wait_for("Out of time.")


def test_a_bug_in_the_solver_leaves_the_findings(isle, start, monkeypatch, tmp_path):
    monkeypatch.setattr(job, "solve", lambda *_, **__: 1 / 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    wall_in_a_cup(isle)
    screen = checked(start(bugs_fail=False)).wait_for("Thing unreachable")
    choose(screen, "No verdict").press("enter").wait_for("ZeroDivisionError", "Your work is intact")


def test_a_walkthrough_is_stepped_through_on_the_map(isle, start):
    isle.door(isle.field, 2, lock=5)
    isle.item("Key", (12, 8), type="key", code=5)
    screen = choose(checked(start()), "Walkthrough").press("enter").wait_for("ROUTE", "Step 1 of", "@/")
    first = place(screen)
    screen.press("right").wait_for("Step 2 of").press("left").wait_for("Step 1 of")
    assert place(screen) == first
    assert place(screen.press("pagedown").wait_for("You have won.")) == (2, (1, 1))
    screen.press("home", "esc").wait_for("MOVE").wait_gone("@/")
    assert not screen.editor.session.modified


def test_a_dead_end_is_explained_and_stepped_through(isle, start):
    isle.door(isle.field, 1, lock=5)
    isle.door(isle.field, 2, lock=5)
    isle.item("Brass key", (12, 8), type="key", code=5)
    screen = choose(checked(start()), "Can get stuck").press("enter").wait_for("Brass key", "Dead end", "unlock")
    choose(screen.press("esc"), "Dead end").press("enter", "end").wait_for("STUCK", "unlock", "No way to win is left.")
    number, (x, y) = place(screen)
    assert number == 0 and abs(x - 5) + abs(y - 1) <= 1


def test_shading_follows_edits_and_worlds(isle, start):
    wall_in_a_cup(isle)
    isle.hut.set_block(0, 1, "stone-wall")
    isle.hut.set_block(1, 0, "stone-wall")
    screen = choose(checked(start()), "Shade").press("enter").wait_for("SHADE", "██××××××██")
    screen.press("]").wait_for("World 1", "SHADE", "××██").press("[")
    screen.editor.move_to(12, 5)
    screen.press("right").wait_for("No player can ever get to this square.").press("up", "1", "enter")
    screen.wait_for("SHADE", "Undo: draw 1 block").wait_gone("××××")
    screen.press("u").wait_for("××××").press("esc").wait_for("MOVE").wait_gone("××××")


@pytest.mark.parametrize("size", [(60, 20), (200, 50)])
def test_other_sizes_and_plain_ascii(isle, start, size):
    wall_in_a_cup(isle)
    screen = checked(start(colours=2, ascii_only=True)).resize(1, 1).resize(*size).wait_for("Field 13,6", "No player")
    assert screen.text.isascii()
    assert screen.press("esc").run("shade").wait_for("xxxxxx").text.isascii()


def test_the_brass_key_on_a_terminal(brass_key):
    with Pty(sys.executable, "-m", "dcworld", brass_key) as screen:
        screen.wait_for("K Check").press("k").wait_for("Check: no errors", "Proved")
        screen.type("walkthrough").wait_for("Step through").press("enter").wait_for(re.compile(r"Step 1 of \d+"))
        screen.press("end").wait_for("Belfry", "You have won.")

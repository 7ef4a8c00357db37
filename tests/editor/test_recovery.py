"""Unsaved work comes back: after a kill, a closed terminal or a bug."""

import random
import signal
import time

import pytest

from dcformats import BLOCK_NUMBERS, Adventure, World, recovery
from dcworld.editor import drawing, map_screen
from dcworld.editor.command import _function
from tests.editor.driving import editing, files, recovered, state
from tests.screens.village import BANNER, field
from tests.support.terminal import Pty

SAND = BLOCK_NUMBERS["sand"]


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGHUP", "closing the terminal"])
def test_work_comes_back_and_the_real_file_is_untouched(start, folder, ending):
    before = files(folder)
    with Pty("dcworld", folder) as t:
        t.press("4", "f", "c").type("Half a na").wait_for("Half a na")
        t.wait_until(lambda: b"Half a na" in (folder / "WORLD.REC").read_bytes())
        t.kill(getattr(signal, ending)) if ending.startswith("SIG") else t.hang_up()
        assert b"Traceback" not in t.output
    assert {name: files(folder)[name] for name in before} == before
    screen = start().wait_for("Recover", "Gullwick").press("y").wait_for("unsaved")
    assert set(screen.editor.world.map) == {SAND}
    assert screen.editor.world.characters[-1].name == "Half a na"
    screen.press("ctrl+s")
    assert "WORLD.REC" not in files(folder)


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_a_random_moment(tmp_path, seed):
    """Each key draws the next square, so the work that comes back must be a start of the row, as far as was shown."""
    dice, folder, adventure = random.Random(seed), tmp_path / "game", Adventure()
    adventure.worlds.add(World.blank(0, 1000, 300))
    adventure.save(folder)
    keys = [key for _ in range(400) for key in ["right", *["ctrl+s"] * (dice.random() < 0.2)]]
    shown = dice.randrange(1, 60)
    head = [index for index, key in enumerate(keys) if key == "right"][shown]
    with Pty("dcworld", folder) as t:
        t.press("4", "space", *keys[: head + 1]).wait_for(f" {shown + 1},0 ").press(*keys[head + 1 :])
        time.sleep(dice.random() / 10)
        t.kill()
    assert not Adventure.open(folder).worlds.damaged()
    with editing(folder) as screen:
        if "Recover" in screen.text:
            screen.press("y" if "Recover it" in screen.text else "enter")
        blocks = screen.editor.world.map
    assert blocks.count(SAND) > shown
    assert blocks.startswith(bytes([SAND]) * blocks.count(SAND))


def test_an_adventure_that_was_never_saved(start, tmp_path):
    new = tmp_path / "deep" / "new"
    screen = start(new).play("right ? esc")
    assert not new.exists()
    work = state(screen.play("4 enter o f10 y e w Home f10 :introduction enter Once f10").adventure)
    for _ in range(2):
        screen.close()
        screen = start(new).wait_for("Recover").press("Y")
        assert state(screen.adventure) == work
    assert list(files(new)) == ["WORLD.REC"]


def test_declining_sets_the_file_aside(start, folder):
    screen = start().play("4 f")
    work, file = state(screen.adventure), files(folder)["WORLD.REC"]
    screen.close()
    screen = start().press("n").wait_for("WORLD.REC.1").play("5 enter u")
    assert files(folder)["WORLD.REC.1"] == file
    assert state(screen.run("recover").play("enter y").adventure) == work


def test_a_file_cut_anywhere_gives_a_state_that_the_work_passed_through(start, folder):
    screen, path = start(), folder / "WORLD.REC"
    states = [state(screen.adventure)]
    for keys in ("4 enter", "right enter", "x", "w", "Y", "s", "f10", "] f"):
        screen.play(keys)
        states.append(state(recovered(folder)))
    whole, reached = path.read_bytes(), []
    screen.close()
    for size in [*range(len(recovery.RECOVERY.pack(recovery.Origin())), len(whole), 23), len(whole)]:
        path.write_bytes(whole[:size])
        reached.append(states.index(state(recovered(folder))))
    assert reached == sorted(reached)
    assert states[reached[-1]] == states[-1]


def test_a_torn_file_is_explained_and_kept(start, folder):
    screen = start().play("4 enter")
    work = state(screen.adventure)
    screen.play("right enter").close()
    torn = files(folder)["WORLD.REC"][:-3]
    (folder / "WORLD.REC").write_bytes(torn)
    assert state(start().wait_for("Recover", "is torn").press("y").adventure) == work == state(recovered(folder))
    assert files(folder)["WORLD.REC.1"] == torn


@pytest.mark.parametrize("junk", [b"", b"DCWREC", b"not ours at all, but somebody's notes"])
def test_an_unreadable_file_is_explained_and_kept(start, folder, junk):
    (folder / "WORLD.REC").write_bytes(junk)
    start().wait_for("No work can be recovered").press("enter").wait_for("Gullwick")
    assert files(folder)["WORLD.REC.1"] == junk


def test_a_file_older_than_the_adventure_is_laid_over_it(start, folder):
    start().play("4 f").close()
    later = Adventure.open(folder)
    later.worlds[1].name = "Later"
    later.save()
    worlds = start().wait_for("Recover", "older than the adventure").press("y").adventure.worlds
    assert (set(worlds[0].map), worlds[1].name) == ({SAND}, "Later")


def test_a_file_that_is_deleted_or_grows_large_is_written_afresh(start, folder, monkeypatch):
    monkeypatch.setattr(recovery, "_SLACK", 1000)
    screen = start().play("4 enter ] enter")
    (folder / "WORLD.REC").unlink()
    screen.play("right enter")
    assert state(recovered(folder)) == state(screen.adventure)
    size = len(files(folder)["WORLD.REC"])
    screen.play("5 f 6 f " * 20)
    assert len(files(folder)["WORLD.REC"]) <= size + 1000
    assert state(recovered(folder)) == state(screen.adventure)


@pytest.mark.parametrize(("label", "name", "value"), [("Weight", "weight", 25), ("Value", "value", 250)])
def test_a_half_typed_number_is_kept(start, folder, label, name, value):
    screen = start()
    screen.editor.move_to(*BANNER)
    field(screen.press("i"), label).type("25")
    assert getattr(recovered(folder).worlds[0].objects[0], name) == value
    screen.play("esc n")
    assert "WORLD.REC" not in files(folder)


def test_a_size_that_is_not_accepted_yet_is_kept_but_never_cuts(start, folder):
    screen = start().play("w tab tab 100 tab 60")
    assert (recovered(folder).worlds[0].width, recovered(folder).worlds[0].height) == (100, 60)
    assert screen.editor.world.width == 18
    screen.play("f10 j 90,50 enter 4 enter w tab tab 20")
    assert state(recovered(folder)) == state(screen.adventure)
    screen.play("tab up enter 300 esc f10 n esc n")
    assert screen.editor.world.width == 100


@pytest.fixture
def bugs(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    _function.cache_clear()
    yield monkeypatch
    _function.cache_clear()


def test_a_bug_in_a_command_leaves_the_work_and_the_editor(start, folder, bugs, tmp_path):
    def half_done(editor):
        editor.session.remove_world(1)
        raise KeyError("oops")

    bugs.setattr(drawing, "flood_here", half_done)
    screen = start(bugs_fail=False).play("4 enter")
    work = state(screen.adventure)
    screen.press("f").wait_for('A bug in DCWORLD stopped "flood"', "oops").press("enter")
    assert state(screen.adventure) == state(recovered(folder)) == work
    assert "half_done" in next(tmp_path.glob("dcworld-bug-*")).read_text(encoding="utf-8")
    screen.press("u").wait_for("Undid: draw 1 block")


def test_a_bug_on_a_data_screen_keeps_what_was_typed(start, bugs):
    screen = start(bugs_fail=False).play("c Wren tab tab tab tab up up up up Wrenna")
    bugs.setattr("dcworld.term.form.Form._handle", lambda *_: 1 / 0)
    screen.press("x").wait_for("A bug").press("enter").wait_for("Wrenna (civilian)")


def test_a_map_that_cannot_be_drawn_can_still_be_saved_and_undone(start, folder, bugs):
    real = map_screen.standing_on
    bugs.setattr(map_screen, "standing_on", lambda game, world: 1 / 0 if world.name == "Bad" else real(game, world))
    screen = start(bugs_fail=False).play("w Bad f10").wait_for("A bug in DCWORLD")
    assert recovered(folder).worlds[0].name == "Bad"
    screen.press("enter").wait_for("cannot be shown").press("s")
    assert Adventure.open(folder).worlds[0].name == "Bad"
    screen.press("enter", "u").wait_for("Gullwick  18x11")


def test_a_bug_in_the_recovery_file_leaves_saving_possible(start, bugs):
    bugs.setattr(recovery, "_frame", lambda *_: 1 / 0)
    start().play("4 enter").wait_for("WORLD.REC cannot be written").press("ctrl+s").wait_for("Saved")

"""Saves that fail, files changed from outside, a second editor, and damaged files."""

import errno
import io
import os
import shutil
import sys
import threading
from contextlib import contextmanager
from functools import partial
from itertools import count

import pytest

from dcformats import Adventure, DamagedFile, ForeignFile, World
from tests.editor.driving import editing, files, recovered, state
from tests.screens.village import village
from tests.support.terminal import Pty

WORK = "4 enter :introduction enter Ours f10"


@contextmanager
def each_step(before):
    """Call `before` ahead of every request that could change the disk, and in the middle of every write."""
    busy = threading.local()

    def step():
        # The recovery file is synced by a timer, which is no step of a save.
        if not (getattr(busy, "now", False) or isinstance(threading.current_thread(), threading.Timer)):
            busy.now = True
            try:
                before()
            finally:
                busy.now = False

    class Halting(io.FileIO):
        def write(self, data):
            written = super().write(data[: len(data) // 2])
            step()
            return written + super().write(data[len(data) // 2 :])

    def opening(path, mode="r", *arguments, real=io.open, **options):
        if mode != "xb":
            return real(path, mode, *arguments, **options)
        step()
        return Halting(path, mode)

    def stepping(real, *arguments, **options):
        step()
        return real(*arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(io, "open", opening)
        for name in ("mkdir", "fsync", "chmod", "link", "replace", "unlink"):
            patch.setattr(os, name, partial(stepping, getattr(os, name)))
        yield


def assert_old_or_new(folder, old, new):
    world, intro = state(Adventure.open(folder))
    assert world in (old[0], new[0])
    assert intro in (old[1], new[1])
    assert not (folder / "WORLD.BAK").exists() or Adventure.open(folder, backup=True).to_bytes() == old[0]
    assert state(recovered(folder)) == new


@pytest.mark.parametrize("goes_on_failing", [False, True])
def test_a_failure_at_any_step_of_a_save_loses_nothing(tmp_path, goes_on_failing):
    failed = 0
    for fatal in count():
        folder, steps = tmp_path / str(fatal), count()

        def fail(fatal=fatal, steps=steps):
            if (step := next(steps)) == fatal or (goes_on_failing and step > fatal):
                raise OSError(errno.ENOSPC, "No space left on device")

        with editing(folder, village()) as screen:
            old = state(screen.adventure)
            new = state(screen.play(WORK).adventure)
            with each_step(fail):
                screen.press("ctrl+s")
            assert_old_or_new(folder, old, new)
            if "Saved" not in screen.text:
                failed += 1
                screen.wait_for("Save failed", "No space left", "Save in another folder").press("r").wait_for("Saved")
            assert state(Adventure.open(folder)) == new
        if next(steps) <= fatal:
            break
    assert failed >= 10


def test_a_kill_at_any_step_of_a_save_loses_nothing(start, folder, tmp_path):
    screen, copies = start(), []
    old = state(screen.adventure)
    new = state(screen.play(WORK).adventure)
    ignored = shutil.ignore_patterns("*.LCK")
    with each_step(lambda: copies.append(shutil.copytree(folder, tmp_path / str(len(copies)), ignore=ignored))):
        screen.press("ctrl+s")
    screen.close()
    assert len(copies) > 15
    for copy in copies:
        assert_old_or_new(copy, old, new)
        with editing(copy) as again:
            assert state((again.press("y") if "Recover" in again.text else again).adventure) == new


def test_saving_twice_keeps_every_world_and_the_save_before(start, folder):
    first = files(folder)["WORLD.DCW"]
    screen = start().play("4 enter ctrl+s").wait_for("Saved")
    second = files(folder)
    assert second["WORLD.BAK"] == first != second["WORLD.DCW"]
    screen.press("ctrl+s")
    assert files(folder)["WORLD.DCW"] == second["WORLD.DCW"]
    assert screen.press("u").wait_for("unsaved").adventure.to_bytes() == first


def refuse():
    raise PermissionError(errno.EROFS, "Read-only file system")


def test_a_read_only_folder_stays_on_the_screen_until_another_place_is_found(start, folder, tmp_path):
    screen, before = start(), files(folder)
    with each_step(refuse):
        screen.play("4 enter").wait_for("WORLD.REC cannot be written (Read-only")
        screen.play("ctrl+s c right down enter").wait_for("NOT SAVED: Read-only file system", "• unsaved")
        screen.play("q y").wait_for("Save failed").press("c")
        assert not screen.finished
    assert files(folder) == before
    screen.run("save as").type(str(tmp_path / "other")).press("enter").wait_gone("NOT SAVED").wait_gone("unsaved")
    assert state(Adventure.open(tmp_path / "other")) == state(screen.adventure)
    screen.play("right enter")
    assert "WORLD.REC" in files(tmp_path / "other")
    assert files(folder) == before


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of a running process")
def test_the_systems_own_refusal(folder):
    import resource

    before = files(folder)
    with Pty("dcworld", folder) as t:
        t.wait_for("Gullwick")
        resource.prlimit(t.process.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
        t.press("4", "f").wait_for("WORLD.REC cannot be written").press("ctrl+s").wait_for("Save failed", "too large")
        assert files(folder)["WORLD.DCW"] == before["WORLD.DCW"]
        resource.prlimit(t.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        t.press("r").wait_for("Saved")
        assert t.press("q").wait_exit() == 0
    assert sorted(path.name for path in folder.iterdir()) == ["WORLD.BAK", "WORLD.DCW", "WORLD.TXT"]


def test_undoing_after_half_a_save_still_counts_as_unsaved(start, folder):
    screen = start().play(WORK)
    with each_step(lambda: (folder / "WORLD.TXT").read_bytes() and refuse()):
        screen.play("ctrl+s c")
    screen.play("u u q").wait_for("There is unsaved work").press("y")
    assert Adventure.open(folder).intro == ""


def test_save_as_asks_before_replacing_an_adventure(start, tmp_path):
    Adventure.new().save(tmp_path / "other")
    before = files(tmp_path / "other")
    start().run("save as").type(str(tmp_path / "other")).press("enter").wait_for("Replace it?").press("enter", "esc")
    assert files(tmp_path / "other") == before


def test_quitting_asks_only_about_unsaved_work(start, folder):
    before = files(folder)
    assert start().play("4 enter u q").finished
    screen = start().play("4 enter ctrl+c").wait_for("unsaved work").play("esc q n")
    assert screen.finished
    assert files(folder) == before
    assert start().play("4 enter q y").finished
    assert files(folder)["WORLD.BAK"] == before["WORLD.DCW"]


def test_an_adventure_changed_from_outside_is_overwritten_only_when_asked(start, folder):
    screen = start().play("4 enter")
    theirs = Adventure.open(folder)
    theirs.worlds[1].name = "Theirs"
    theirs.save()
    screen.press("ctrl+s").wait_for("WORLD.DCW changed outside").press("esc").wait_for("NOT SAVED")
    assert files(folder)["WORLD.DCW"] == theirs.to_bytes()
    screen.press("ctrl+s", "o").wait_for("Saved")
    assert (files(folder)["WORLD.DCW"], files(folder)["WORLD.BAK"]) == (screen.adventure.to_bytes(), theirs.to_bytes())


def test_an_introduction_from_a_text_editor_keeps_its_bytes(start, folder):
    screen, theirs = start(), "Theirs\r\n".encode("utf-16")
    (folder / "WORLD.TXT").write_bytes(theirs)
    screen.play("4 enter ctrl+s").wait_for("Saved").run("introduction").wait_for("Theirs").play("f10 ctrl+s")
    assert files(folder)["WORLD.TXT"] == theirs


@pytest.mark.parametrize("keys", ["", "ctrl+s"], ids=["edited", "undone"])
def test_an_introduction_changed_in_both_places_is_asked_about(start, folder, keys, monkeypatch):
    monkeypatch.setattr("subprocess.call", lambda *_, **__: 0)
    screen = start().play(f"{WORK} {keys}")
    (folder / "WORLD.TXT").write_bytes(b"Theirs")
    screen.play("p u" if keys else "p").press("ctrl+s").wait_for("WORLD.TXT changed outside")
    assert files(folder)["WORLD.TXT"] == b"Theirs"
    screen.press("o").wait_for("Saved")
    assert files(folder)["WORLD.TXT.1"] == b"Theirs"


def test_a_second_editor_is_told_and_neither_loses_work(folder):
    with Pty("dcworld", folder) as first:
        first.press("4", "f").wait_for("flood").press("right").wait_for("9,5")
        with Pty("dcworld", folder) as second:
            assert second.wait_for("already open in another editor").press("enter").wait_exit() == 0
        with Pty("dcworld", folder) as second:
            second.wait_for("Another editor").press("e", "]", "5", "f").wait_for("flood", "open in another editor")
            first.press("ctrl+s").wait_for("Saved")
            second.press("ctrl+s").wait_for("changed outside").kill()
        assert first.press("q").wait_exit() == 0
    with editing(folder) as screen:
        screen.wait_for("Recover", "Keep", "older").press("y")
        assert [screen.editor.tiles[world.map[0]].name for world in screen.adventure.worlds.values()] == [
            "Sand",
            "Forest",
        ]
        assert sorted(files(folder)) == ["WORLD.BAK", "WORLD.DCW", "WORLD.REC", "WORLD.TXT"]


@pytest.fixture
def damaged(tmp_path):
    """Six worlds, of which the third is damaged. In WORLD.BAK all are whole, and the first has an older name."""
    adventure, folder = Adventure(), tmp_path / "six"
    for number in range(6):
        adventure.worlds.add(World.blank(number, block=number + 10)).name = f"Isle {number}"
    adventure.save(folder)
    adventure.worlds[0].name = "Renamed"
    adventure.save()
    data = bytearray(adventure.to_bytes())
    data[data.index(bytes([12]) * 100)] ^= 1
    (folder / "WORLD.DCW").write_bytes(data)
    return folder


def names(adventure):
    return [world.name for world in adventure.worlds.values()]


def test_one_damaged_world_is_named_and_the_others_open(start, damaged):
    backup = files(damaged)["WORLD.BAK"]
    screen = start(damaged).wait_for("World 2 Isle 2", "Everything else is whole").press("c")
    for name in ("Isle 1", "Isle 3", "Isle 4", "Isle 5", "Renamed"):
        screen.press("]").wait_for(f"{name}  18x11")
    screen.play("4 enter ctrl+s").wait_for("Saved")
    assert Adventure.open(damaged).worlds.damaged() == [2]
    assert files(damaged)["WORLD.BAK"] == backup
    screen.play("l Isle_2 enter").wait_for("Take this world from WORLD.BAK?").play("y ctrl+s").wait_for("Isle 2  18x11")
    assert names(Adventure.open(damaged))[:3] == ["Renamed", "Isle 1", "Isle 2"]


@pytest.mark.parametrize(("answer", "first"), [("w", "Renamed"), ("a", "Isle 0")])
def test_the_backup_is_offered_for_one_world_or_whole(start, damaged, answer, first):
    before = files(damaged)
    start(damaged).press(answer).wait_for("unsaved").press("ctrl+s").wait_for("Saved")
    assert names(Adventure.open(damaged))[:3] == [first, "Isle 1", "Isle 2"]
    assert files(damaged)["WORLD.DCW.damaged.1"] == before["WORLD.DCW"]
    assert files(damaged)["WORLD.BAK"] == before["WORLD.BAK"]


@pytest.mark.parametrize(
    ("spoil", "word"),
    [(lambda data: data[:-9], "truncated"), (lambda data: b"", "truncated"), (lambda data: b"x" * 99, "is not an")],
)
def test_an_unreadable_file_offers_the_backup_and_is_kept(start, damaged, spoil, word):
    (damaged / "WORLD.DCW").write_bytes(spoil(files(damaged)["WORLD.DCW"]))
    before = files(damaged)
    with pytest.raises((DamagedFile, ForeignFile), match=word), editing(damaged) as screen:
        screen.wait_for("Open WORLD.BAK").press("n")
    assert files(damaged) == before
    start(damaged).play("y 4 enter").close()
    screen = start(damaged).press("y").wait_for("Recover").play("y ctrl+s").wait_for("Saved", "Sand")
    assert state(Adventure.open(damaged)) == state(screen.adventure)
    assert files(damaged)["WORLD.DCW.damaged.1"] == before["WORLD.DCW"]


def test_a_missing_file_offers_the_backup(start, damaged):
    (damaged / "WORLD.DCW").unlink()
    start(damaged).wait_for("has no WORLD.DCW").play("y ctrl+s").wait_for("Saved")
    assert names(Adventure.open(damaged))[0] == "Isle 0"


def test_damage_without_a_backup_is_an_error_that_changes_nothing(folder):
    (folder / "WORLD.DCW").write_bytes(files(folder)["WORLD.DCW"][:-1])
    before = files(folder)
    with Pty("dcworld", folder) as t:
        assert t.wait_exit() == 2
        assert b"WORLD.DCW is truncated" in t.output
    assert files(folder) == before


def test_the_leftovers_of_a_killed_save_go_once_they_are_old(start, folder, monkeypatch):
    leftover, other = folder / ".WORLD.DCW.0123abcd.tmp", folder / ".WORLD.notes.tmp"
    leftover.touch()
    other.touch()
    start().close()
    assert leftover.exists()
    monkeypatch.setattr("time.time", lambda: leftover.parent.stat().st_ctime + 3600)
    start()
    assert (leftover.exists(), other.exists()) == (False, True)

"""Run DCWORLD on Windows Python under Wine: `python -m tests.windows`. It is no part of the test command."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dcformats import Adventure
from dcworld.content.sample import sample_folder
from dcworld.exchange.source import read_source
from tests.support.terminal import Pty
from tests.windows.rig import ROOT, Rig, windows_path


def draw_and_save(editor):
    editor.wait_for("World 0", "MOVE").press("b").wait_for("Grass").type("deep water").press("enter")
    editor.wait_for("MOVE").press("space").wait_for("DRAW").press("right", "right", "down", "space").wait_for("MOVE")
    editor.press("f2").wait_for("Width").type("Île d'Été").wait_for("Île d'Été").press("f10").wait_for("MOVE")
    editor.press("ctrl+s").wait_for("Saved").press("q")
    assert editor.wait_exit() == 0


def the_same_keys_save_the_same_bytes(rig, scratch):
    here, there = scratch / "here", scratch / "there"
    for folder in (here, there):
        read_source(sample_folder() / "source.toml").save(folder)
    before = (here / "WORLD.DCW").read_bytes()
    with Pty("dcworld", here) as editor:
        draw_and_save(editor)
    with Pty(*rig.on_a_console("dcworld", windows_path(there)), env=rig.environment) as editor:
        draw_and_save(editor)
    assert (there / "WORLD.DCW").read_bytes() == (here / "WORLD.DCW").read_bytes() != before
    assert (there / "WORLD.BAK").read_bytes() == before
    assert Adventure.open(there).worlds[0].name == "Île d'Été"


def it_reopens_and_plays(rig, scratch):
    there = windows_path(scratch / "there")
    with Pty(*rig.on_a_console("dcworld", there), env=rig.environment) as editor:
        editor.wait_for("World 0", "Île d'Été").press("p").wait_for("Welcome to Île d'Été")
        editor.press("q").wait_for("MOVE")
        # windows-curses drops the keys that come while it takes the screen back.
        editor.wait_until(lambda: editor.process.poll() is not None or not editor.press("q"), "the editor to quit")
        assert editor.wait_exit() == 0
    with Pty(*rig.on_a_console("dcworld.dcplay_main", there, "--quick"), env=rig.environment) as player:
        player.wait_for("Welcome to Île d'Été").press("i").wait_for("Knife")


def a_killed_editor_gives_the_work_back(rig, scratch):
    folder = scratch / "killed"
    command = rig.on_a_console("dcworld", windows_path(folder))
    with Pty(*command, env=rig.environment) as editor:
        editor.wait_for("MOVE").press("f2").wait_for("Width").type("Unsaved").press("f10").wait_for("MOVE")
        journal = folder / "WORLD.REC"
        editor.wait_until(lambda: journal.exists() and b"Unsaved" in journal.read_bytes(), "the recovery file")
    with Pty(*command, env=rig.environment) as editor:
        editor.wait_for("Recover").press("y").wait_for("MOVE", "Unsaved")


def the_commands_give_the_same_bytes(rig, scratch):
    source, built = sample_folder() / "source.toml", scratch / "built"
    assert rig.run("-m", "dcworld", "build", windows_path(source), "-o", windows_path(built)) == 0
    for name in ("WORLD.DCW", "WORLD.TXT"):
        assert (built / name).read_bytes() == (sample_folder() / name).read_bytes()
    assert rig.run("-m", "dcworld", "solve", windows_path(built)) == 0


def the_format_and_engine_tests_pass(rig, scratch):
    assert rig.run("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/formats", "tests/engine") == 0


STEPS = (
    the_same_keys_save_the_same_bytes,
    it_reopens_and_plays,
    a_killed_editor_gives_the_work_back,
    the_commands_give_the_same_bytes,
    the_format_and_engine_tests_pass,
)


def main():
    if missing := [program for program in ("wine", "micromamba") if not shutil.which(program)]:
        sys.exit(f"This needs {' and '.join(missing)} on the PATH.")
    rig = Rig(ROOT / ".wine-rig")
    rig.set_up()
    assert rig.run("-c", "import curses, sys; print(sys.version, sys.platform)") == 0
    with TemporaryDirectory() as scratch:
        for step in STEPS:
            step(rig, Path(scratch))
            print("ok:", step.__name__.replace("_", " "), flush=True)


main()

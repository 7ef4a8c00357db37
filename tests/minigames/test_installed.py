"""The example in the docs, installed as a package and played."""

import re
import subprocess
import sys
from random import Random

import pytest

from dcformats.trees import tree_text
from dcworld.dcplay.minigames.stage import play
from dcworld.minigames import catalog
from dcworld.minigames.contract import Minigame
from dcworld.minigames.play import Play
from tests.conftest import ROOT
from tests.minigames.test_contracts import with_game
from tests.support.terminal import InProcess, Pty

COMBINATION = Random(1).randint(1, 20)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project, site = tmp_path_factory.mktemp("dcworld-safe"), tmp_path_factory.mktemp("site")
    page = (ROOT / "docs/minigames.md").read_text("utf-8")
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", page, re.MULTILINE | re.DOTALL):
        (project / name).write_text(text, "utf-8")
    install = ["install", "--quiet", "--no-index", "--no-build-isolation", "--target", site, project]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return site


def test_it_is_played_by_keys(site):
    with Pty("dcplay", "--minigame", "safe", "--seed", 1, env={"PYTHONPATH": site}) as game:
        game.wait_for("stiff with rust").press("enter").wait_for("Higher.")
        game.press(*["right"] * (COMBINATION - 1), "enter").wait_for("swings open").press("enter").wait_exit()
        assert b"minigame.safe: won" in game.output


def test_it_is_typed_checked_and_translated(site, dcplay, dcworld, monkeypatch, tmp_path):
    with_game("safe", tree_text({"win": "Riches!"})).save(tmp_path)
    assert 'unknown minigame: "safe"' in dcworld("check", tmp_path).stdout
    monkeypatch.setenv("PYTHONPATH", str(site))
    assert dcplay("--minigame", "safe", "--text", input="0\n" * 5).stdout.endswith("minigame.safe: failed\n")
    assert 'missing required param "door"' in dcworld("check", tmp_path).stdout
    dcworld("i18n", "extract", tmp_path, "--lang", "fr")
    assert 'msgid "Riches!"' in (tmp_path / "lang/fr.po").read_text("utf-8")


class Echo(Play):
    def command(self, line):
        self.say(f"{12 // int(line)} each")
        return True


def test_a_game_without_a_face_is_typed_and_its_fault_ends_only_itself(monkeypatch):
    monkeypatch.setattr(catalog, "_load", lambda name: Minigame("echo", "Echo", "", (), Echo))
    with InProcess(lambda term: play(term, "echo", "", None, 1)) as screen:
        screen.type("4\r").wait_for("3 each").type("0\r").wait_for("ZeroDivisionError").press("enter")
        assert screen.wait_exit() == "skipped"

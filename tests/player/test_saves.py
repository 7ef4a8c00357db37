"""Saved games, through both faces."""

import os
import signal
import sys
from pathlib import Path

import pytest

from dcformats.saves import user_folder
from tests.player.playing import Tiles, console, edit
from tests.support.terminal import Pty


def contents(folder, pattern="*"):
    return {path.name: path.read_bytes() for path in folder.glob(pattern)}


def refuse_writes(monkeypatch, *folders):
    """Root may write anywhere, so permissions would not do."""
    replace = os.replace

    def guarded(source, target):
        if any(Path(target).is_relative_to(folder) for folder in folders):
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", guarded)


def test_a_fight_saved_at_the_console_goes_on_in_the_tile_view_and_back(harbour):
    start = "get torch;go down;attack rat"
    unbroken = console(harbour, f"{start};attack;attack").last
    console(harbour, f"{start};save 3")
    with Tiles(harbour, quick=False) as tiles:
        tiles.press("l", "3").wait_for("Cellar • round 1").press("a", "ctrl+s").wait_for("Saved in slot 3")
    assert console(harbour, "load 3;attack").last == unbroken


def test_quitting_saves_and_the_title_offers_to_continue(harbour):
    with Tiles(harbour) as tiles:
        assert "Saved in slot 0" in tiles.press("up", "q").wait_exit()
    with Tiles(harbour, quick=False) as tiles:
        tiles.wait_for("Harbour Fair", "Continue  Hero, level 1, Harbour").press("enter").wait_for("10,4")


@pytest.mark.parametrize("face", [(), ("--text",)])
@pytest.mark.parametrize("how", ["hang-up", "SIGTERM"])
def test_a_hang_up_saves_and_the_editors_files_are_untouched(harbour, face, how):
    before = contents(harbour)
    with Pty("dcplay", harbour, "--quick", *face) as player:
        player.wait_for("Old Maud").type(("" if face else ":") + "get torch").press("enter").wait_for("take the Torch")
        player.hang_up() if how == "hang-up" else player.kill(signal.SIGTERM)
    assert contents(harbour, "WORLD.*") == before
    assert contents(harbour).keys() - before.keys() == {"SAV0.DCS"}
    assert "Torch" in console(harbour, "load;inventory").last


def test_a_terminal_that_goes_without_a_signal_ends_the_console_too(harbour):
    with Pty(
        "sh", "-c", 'trap "" HUP; "$0" -m dcworld.dcplay_main "$1" --quick --text; :', sys.executable, harbour
    ) as t:
        t.wait_for("Old Maud").type("get torch").press("enter").wait_for("take the Torch").hang_up()
    assert "Torch" in console(harbour, "load;inventory").last


def test_quitting_never_costs_a_game_that_is_further_on(harbour):
    console(harbour, "get torch;quit")
    assert "is now in slot 1" in console(harbour, "step north;quit").last
    assert "Torch" in console(harbour, "load 1;inventory").last


@pytest.mark.parametrize("script", ["look", "go down;go east", "go down;attack troll;attack;attack;attack;quit"])
def test_a_game_that_is_unplayed_won_or_lost_is_not_saved(harbour, script):
    console(harbour, script)
    assert not contents(harbour, "SAV*")


def test_the_menu_asks_before_it_replaces_a_save_or_drops_play(harbour):
    console(harbour, "get torch;save 2")
    kept = contents(harbour, "SAV2*")
    with Tiles(harbour) as tiles:
        tiles.press("up", "esc", "s", "2").wait_for("Replace Hero, level 1").press("n")
        assert contents(harbour, "SAV2*") == kept
        tiles.press("esc", "l", "2").wait_for("will be lost").press("n", "esc").wait_for("10,4")
        tiles.press("ctrl+s", "esc", "l", "2").wait_for("Loaded slot 2.")
        tiles.press("esc", "n", "y").wait_for("10,5")


def test_a_game_in_a_read_only_folder_is_saved_elsewhere(harbour, monkeypatch):
    before = contents(harbour)
    refuse_writes(monkeypatch, harbour)
    assert f"Saved in slot 1: {user_folder()}" in console(harbour, "get torch;save").last
    assert "Torch" in console(harbour, "load;inventory").last
    assert contents(harbour) == before


def test_a_save_that_fails_says_so_and_holds_up_quitting(harbour, monkeypatch):
    refuse_writes(monkeypatch, harbour, user_folder())
    with Tiles(harbour) as tiles:
        tiles.press("up", "ctrl+s").wait_for("The game is not saved").press("enter")
        tiles.press("q").wait_for("Quit all the same?").press("n").wait_for("10,4")
    played = console(harbour, "step north;quit")
    assert played.status == 2 and "SAV0.DCS" in played.errors


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data[:60] + b"?" + data[61:], lambda data: b""])
def test_a_damaged_save_is_reported_and_costs_no_other(harbour, spoil):
    console(harbour, "get torch;save 1;save 2")
    damaged = spoil((harbour / "SAV2.DCS").read_bytes())
    (harbour / "SAV2.DCS").write_bytes(damaged)
    with Tiles(harbour) as tiles:
        tiles.press("esc", "l").wait_for("2  Cannot be loaded").press("2").wait_for("SAV2.DCS")
        tiles.press("enter", "1").wait_for("Loaded slot 1.")
    (harbour / "SAV0.DCS").unlink()
    named, newest, _saved = console(harbour, "load 2;load;save 2").replies
    assert "SAV2.DCS" in named and "SAV2.DCS" in newest and "Loaded slot 1." in newest
    assert damaged in contents(harbour).values()


def test_a_damaged_hero_is_reported_and_play_goes_on(harbour):
    (harbour / "party.dta").write_bytes(b"1991")
    played = console(harbour, "status", "--ascii")
    assert "party.dta" in played.opening and "Hero, level 1" in played.last


def test_a_save_loads_after_its_world_is_deleted(harbour):
    console(harbour, "go down;save")
    edit(harbour, lambda adventure: adventure.worlds.pop(1))
    with Tiles(harbour, quick=False) as tiles:
        tiles.press("c").wait_for("Loaded slot 1.", "─ Harbour ─", "Cellar")

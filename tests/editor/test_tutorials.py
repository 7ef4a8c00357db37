"""Two games built by keys alone on a real pty: the 1991 guide's, and that of docs/tutorial.md."""

import re

from dcformats import BLOCK_NUMBERS, Adventure
from tests.conftest import ROOT
from tests.support.terminal import Pty

ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}


def turn_to(screen, key, block):
    """Step through the blocks until the panel names this one."""
    for _ in range(77):
        before = screen.lines[5][64:]
        if before.strip(" │") == block:
            return screen
        screen.press(key).wait_until(lambda before=before: screen.lines[5][64:] != before)
    raise AssertionError(f"{block} never came")


def test_the_guides_tutorial(tmp_path, dcplay):
    folder = tmp_path / "game"
    with Pty("dcworld", folder) as t:
        t.wait_for("World 0", "18x11", "0,0", "MOVE", "No start yet")
        assert not folder.exists()
        t.press("f2").type("Britannia").press("down", "down").type("100").press("down").type("60").press("f10")
        t.wait_for("Britannia  100x60")
        turn_to(t, "+", "Deep water").press("f9").wait_for("flood 6,000 blocks")
        turn_to(t, "-", "Grass").press(*["right"] * 3, *["down"] * 3, "insert", "space").wait_for("3,3", "DRAW")
        t.press(*["right"] * 5, "down", *["left"] * 5, "down", *["right"] * 5, "space").wait_for("8,5", "MOVE")
        t.press("up", "left", "f4").type("small house").press("enter", "insert", "o").wait_for("Door", "World 1")
        t.press("f10").wait_for("way back").press("y", "e").wait_for("World 1", "18x11", "9,10")
        t.press("f2").type("Home").press("f10", "up", "8", "left", "space").wait_for("8,9", "DRAW")
        t.press(*["left"] * 2, *["up"] * 4, *["right"] * 6, *["down"] * 4, *["left"] * 2, "space", "left")
        t.press("f4").type("stone door").press("enter", "insert", "up", "9", "f9").wait_for("flood 15 blocks")
        t.press("left", "i", "f2").type("dagger").press("enter", "f10").wait_for("Dagger (weapon)")
        t.press("up", "right", "right", "c").type("Mother").press("f10").wait_for("Mother (civilian)")
        t.press("t").type("introduction").press("enter").type("You wake at home.\nPAGE\nThe sea is calm.")
        t.press("f10", "esc", "ctrl+s").wait_for("Saved")
        assert t.press("q").wait_exit() == 0
    assert sorted(path.name for path in folder.iterdir()) == ["WORLD.DCW", "WORLD.TXT"]

    island, home = Adventure.open(folder).worlds.values()
    assert island.map.count(BLOCK_NUMBERS["grass"]) == 17
    assert [(door.at, door.to) for door in (*island.doors, *home.doors)] == [((7, 4), (1, 0)), ((9, 10), (0, 0))]
    assert (home.type, home.edge_door, home.map.count(BLOCK_NUMBERS["stone-wall"])) == ("house", 0, 19)
    with Pty("dcworld", folder) as t:
        t.wait_for("Britannia  100x60", "7,4", "MOVE", "(Start) → Home").press("e", "up", "up", "left")
        t.wait_for("Home", "Dagger").press("up", "right", "right").wait_for("Mother").press("t").wait_for("2 pages")
        assert t.press("esc", "q").wait_exit() == 0

    with Pty("dcplay", folder, "--quick", "--invincible", "--seed", 1) as t:
        t.wait_for("Britannia").press("e").wait_for("Welcome to Home").press("up", "up", "left", "g")
        t.wait_for("Dagger")
    walk = dcplay(folder, "--text", "--invincible", input="step west\nstep east\nenter\nget dagger\ntalk mother\n")
    assert re.search("You wake at home.*The sea is calm.*Welcome to Home.*Dagger.*Mother", walk.stdout, re.DOTALL)


def test_the_manuals_tutorial_builds_a_game_that_is_won(tmp_path, dcplay):
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    rows = [line.split("|")[2:4] for line in page.splitlines() if line.startswith("| ") and "<kbd>" in line]
    start, play = (line.split() for line in re.findall(r"(?m)^    (dc.*)", page))
    with Pty(*start, cwd=tmp_path) as t:
        for keys, seen in rows:
            for key, text in re.findall(r"<kbd>(.+?)</kbd>|`(.+?)`", keys):
                t.type(text) if text else t.press(ARROWS.get(key, key.lower()))
            t.wait_for(seen.strip(" `"))
        assert t.wait_exit() == 0
    played = dcplay(*play[1:], input=re.search(r"(?s)```text\n(.*?)```", page)[1], cwd=tmp_path)
    assert "I dropped the tower key in the cave." in played.stdout
    assert played.stdout.endswith("The bell rings, and the boats come home.\n\nYou have won.\n")

"""The palette, objects, doors, the world, statistics and texts."""

import sys

import pytest

from dcformats import BLOCK_NUMBERS
from dcworld.content.blocks import PALETTE
from tests.puzzles.files import puzzle, write
from tests.screens.village import BANNER, DOOR, EMPTY, TOM, field, fill, here, village
from tests.support.terminal import Pty


def test_every_block_is_picked_by_its_name(start):
    screen = start()
    for block in PALETTE[::6]:
        assert screen.press("b").type(block.name).press("enter").editor.block == block.number
    screen.press("b").type("shallow").wait_for("Raft, skiff")
    assert "yes" in screen.line_with("Raft, skiff") and " no" in screen.line_with("On foot")


def test_an_own_block_is_designed_drawn_and_deleted(start):
    screen = start(EMPTY).press("b").type("Lava\n")
    fill(screen, "Picture", "漢").wait_for("one column wide").press("backspace").type("^~\n")
    field(screen, "Ink").press("enter", "left", "enter")
    fill(screen, "Crossed as", "solid").press("ctrl+s", "enter").wait_for("^~")
    (lava,) = screen.adventure.settings.blocks
    assert (lava.name, lava.ink, lava.ground, screen.editor.world.block_at(*EMPTY)) == ("Lava", 230, "solid", 96)
    screen.press("b", "ctrl+d").wait_for("Gullwick: 1 square").press("y", "esc")
    assert (screen.adventure.settings.blocks, screen.editor.world.block_at(*EMPTY)) == ([], BLOCK_NUMBERS["grass"])


def test_an_own_picture_is_followed_when_renamed_and_released_when_deleted(start):
    screen = fill(start(BANNER).press("i"), "Own picture", "Flag").type("\t|>").press("ctrl+s", "ctrl+s").wait_for("|>")
    screen.run("own pictures").press("enter").type("Pennant").press("ctrl+s", "ctrl+s")
    assert here(screen).picture == "Pennant"
    screen.run("own pictures").press("ctrl+d").wait_for("Banner").press("y", "ctrl+s")
    assert here(screen).picture == ""


@pytest.mark.parametrize("key", ["f2", "ctrl+p"])
def test_a_preset_fills_an_object(start, key):
    screen = start(EMPTY).press("i", key).type("longsword\n").wait_for("1d8", "15 gp").press("ctrl+s")
    assert (here(screen).type, here(screen).at, here(screen).id.startswith("preset")) == ("weapon", EMPTY, False)


def test_a_sign_is_written_on_its_own_screen(start):
    screen = fill(fill(start(EMPTY).press("i"), "Type", "sign"), "+ Type a line", "Keep out").type("Really\n")
    screen.press("ctrl+s")
    assert [line.say for line in screen.adventure.texts[here(screen).text].lines] == ["Keep out", "Really"]
    assert here(screen).weight == 998


def test_a_lock_gets_a_key_without_any_number(start):
    screen = fill(fill(start(EMPTY).press("i"), "Type", "chest"), "Lock", "Bone key").wait_for(
        "Where does the Bone key"
    )
    screen.press("left", "enter").wait_for("Bone key").press("ctrl+s")
    *_, chest, key = screen.editor.world.objects
    assert (key.name, key.at, key.code) == ("Bone key", (11, 7), chest.lock) and chest.lock
    screen.editor.move_to(*DOOR)
    fill(screen.press("o"), "Lock", "bone").press("ctrl+s")
    assert here(screen).lock == key.code


def test_a_door_leads_to_a_world_by_name_and_gets_its_way_back(start):
    screen = fill(start(EMPTY).press("o"), "Leads to", "keep")
    fill(screen, "Arrives at", "new").wait_for("Where is door 1?").press("enter", "ctrl+s").wait_for("MOVE")
    assert (here(screen).to, screen.adventure.worlds[1].door(1).to) == ((1, 1), (0, 2))


def test_a_doors_numbers_can_be_typed_too(start):
    screen = start(EMPTY).press("o").type("1\t7\t3").wait_for("taken: the door at 9,5")
    fill(screen, "Number", "5").press("ctrl+s", "n")
    assert (here(screen).number, here(screen).to) == (5, (7, 3))


def test_the_list_of_doors_goes_to_one(start):
    screen = start(EMPTY).press("d").wait_for("Door 0 (Start)", "Door 1 → Keep").type("keep\n")
    assert screen.editor.cursor == DOOR


def test_shrinking_a_world_lists_its_losses_first(start):
    screen = fill(start().press("w"), "Width", "40").press("ctrl+s")
    screen.editor.move_to(30, 3)
    screen.press("i").type("Urn").press("ctrl+s")
    fill(screen.press("w"), "Width", "20").press("ctrl+s").wait_for("Urn").press("n").wait_for("► Width")
    assert screen.editor.world.width == 40
    screen.press("ctrl+s", "y").wait_for("20x11")


def test_the_heros_record_is_edited_with_what_is_worn_and_carried(start):
    screen = start().press("s").type("0\n")
    fill(fill(screen, "Hit points", "33"), "+ Add an object", "chainmail").press("end").type("rope\n")
    screen.press("ctrl+s", "esc")
    hero = screen.adventure.stats[0]
    assert hero.hit_points == 33
    assert [[item.name for item in items] for items in (hero.worn, hero.backpack)] == [["Knife", "Chainmail"], ["Rope"]]


def test_deleting_what_is_in_use_lists_its_users_first(start):
    screen = start(TOM).press("t").type("gossip").wait_for("Used by Tom, Ann").press("ctrl+d").wait_for("Tom", "Ann")
    assert 1 in screen.press("esc").adventure.texts
    screen.press("ctrl+d", "y", "esc")
    assert (screen.adventure.texts, here(screen).text) == ({}, None)
    screen.press("s").type("mayor").press("ctrl+d").wait_for("Gullwick 5,2").press("y", "esc")
    assert screen.editor.world.characters[3].stats == 16


def test_a_copy_that_is_backed_out_of_leaves_the_shared_text_on_the_screen(start):
    screen = start().press("t").type("gossip\n").press("down", "ctrl+o").wait_for("Shared by 2: Tom, Ann")
    screen.press("c").wait_for("[gate] Say samphire.").press("esc").wait_for("number 1", "Say samphire.")
    assert list(screen.adventure.texts) == [1]


def test_each_text_in_the_list_is_a_step_of_its_own(start):
    screen = start().press("t").type("title\nThe Lamp\n").type("intro\nOnce.\nPAGE\nTwice.").press("ctrl+s")
    screen.wait_for("2 pages").type("ending\nDone.").press("ctrl+s").type("hints\nOne\nTwo\n").press("ctrl+s", "esc")
    settings = screen.adventure.settings
    assert (settings.title, settings.ending, settings.hints) == ("The Lamp", "Done.", ["One", "Two"])
    screen.press("u", "u")
    assert (screen.adventure.settings.ending, screen.adventure.intro) == ("", "Once.\nPAGE\nTwice.\n")


def test_the_introduction_opens_in_the_authors_editor(tmp_path):
    script = tmp_path / "editor.py"
    script.write_text("import sys; open(sys.argv[1], 'w', encoding='utf-8').write('From é outside')", encoding="utf-8")
    with Pty("dcworld", tmp_path / "game", env={"VISUAL": f"{sys.executable} {script}"}) as screen:
        screen.wait_for("World 0").type("tintro\n").press("ctrl+e").wait_for("From é outside")
        screen.press("ctrl+s", "ctrl+s").wait_for("Saved")
    assert (tmp_path / "game/WORLD.TXT").read_text(encoding="utf-8") == "From é outside\n"


def test_a_worlds_puzzle_is_imported_from_its_field(start, tmp_path):
    screen = field(start().press("w"), "Puzzle  ").press("enter").type("no such").press("down", "enter")
    screen.type(str(write(tmp_path, puzzle()))).press("enter", "ctrl+s")
    assert (screen.editor.world.puzzle, screen.adventure.puzzles["wish"].pooled) == ("wish", False)
    assert screen.press("u").adventure.puzzles == {}


def test_a_worlds_puzzle_is_written_from_its_field(start):
    screen = fill(start().press("w"), "Puzzle  ", "Odd Sock").wait_for("Steps", "Odd Sock").press("ctrl+s", "k")
    screen.wait_for("World 0").press("ctrl+s")
    assert screen.adventure.puzzles[screen.editor.world.puzzle].title == "Odd Sock"


def test_a_long_list_follows_each_change(start):
    adventure = village()
    adventure.settings.hints = ["one", "dos", "three"]
    screen = start(adventure=adventure).run("hints").press("ctrl+n").type("uno\n").press("home", "ctrl+d")
    assert "dos" not in screen.wait_for("uno", "three").text
    assert screen.press("ctrl+s").adventure.settings.hints == ["uno", "three"]

"""Saved games: their files, and loading one after the adventure has been edited."""

import os
from copy import replace

import pytest

from dcformats import Adventure, Condition, Door, Effect, FormatError, Option, SaveFailed, Stats
from dcformats import saves as save_files
from dcformats.saves import SAVE_FILE, Hero, SaveFolder
from dcworld.engine.saving import saved
from tests.engine.table import NEXT, START, Table, adventure_of, hero_stats, on, person, reloaded, say, thing, world

FAR = (25, 15)


def visited():
    """A party that has taken a key, and has left a hat and stands in the far corner of a large second world."""
    large = world(Door(at=START, to=(0, 1)), number=1, name="Cave", width=30, height=20, map=bytearray(600))
    parts = thing("Key", "key"), Door(number=1, at=(4, 4), to=(1, 0)), large, hero_stats(thing("Hat"))
    table = Table(*parts)
    table.do("get key", "goto 4,4", "enter", "goto 25,15", "drop hat")
    assert (table.state.world, table.state.at) == (1, FAR)
    return table


def after(edit):
    """The visited game, loaded after an edit. What it says of that is `told`."""
    table = visited()
    edited = Adventure.from_bytes(table.game.adventure.to_bytes())
    edit(edited)
    table.game = reloaded(table.game, Adventure.from_bytes(edited.to_bytes()))
    table.events = table.game.opening
    assert reloaded(table.game).opening == []
    return table


def test_an_unedited_adventure_needs_no_adjusting():
    table = after(lambda adventure: None)
    assert table.told == "" and table.state == visited().state


def test_a_shrunk_world():
    def shrink(adventure):
        cave = adventure.worlds[1]
        cave.width, cave.height, cave.map = 18, 11, bytearray(18 * 11)

    table = after(shrink)
    assert "Cave is now 18x11" in table.told and "Hat was off the map" in table.told and "now at 17,10" in table.told
    table.do("get hat")
    assert (table.state.at, table.pack) == ((17, 10), ["Key", "Hat"])


def test_a_deleted_world():
    def delete(adventure):
        del adventure.worlds[1]

    table = after(delete)
    assert "Cave is gone" in table.told and "back at the start" in table.told
    assert (table.state.world, table.state.at, table.pack) == (0, START, ["Key"])
    assert "nowhere" in table.do("goto 4,4", "enter")


def test_a_renumbered_world_is_known_by_its_id():
    def renumber(adventure):
        cave = adventure.worlds[1]
        del adventure.worlds[1]
        adventure.worlds.add(replace(cave, number=7))
        adventure.worlds.add(world(number=1, id="other"))

    table = after(renumber)
    assert (table.state.world, table.state.at, table.lying) == (7, FAR, {"Hat": FAR})


def test_a_wall_where_the_party_stood():
    table = after(lambda adventure: adventure.worlds[1].set_block(*FAR, "stone-wall"))
    assert "could not stay at 25,15" in table.told and table.game.scene.ground_at(table.state.at) == "land"


def test_a_removed_object_is_kept_and_a_new_one_appears():
    def swap(adventure):
        adventure.worlds[0].objects[:] = [thing("Lamp")]

    table = after(swap)
    assert "You keep what you have" in table.told and table.pack == ["Key"]
    table.do("goto 1,1", "enter")
    assert table.lying == {"Lamp": NEXT}


@pytest.mark.parametrize(("role", "command"), [("civilian", "talk ann"), ("monster", "attack ann")])
def test_the_one_who_was_being_talked_to_or_fought_is_removed(role, command):
    table = Table(person("Ann", role, stats=33, **({"sight": 0} if role == "monster" else {})), Stats(hit_points=9))
    table.do(command)
    table.game = reloaded(table.game, adventure_of())
    table.fight_on()
    assert not table.state.talking and table.do("step east") == ""


def test_a_waiting_question_whose_answers_have_been_edited_away_is_passed_over():
    option = Option(text="Ring it", only_if=(Condition(test="near", item="bell"),))
    table = Table(thing("Bell"), on("enter", Effect(do="ask", text="Well?", options=(option,)), say("After.")))
    game = reloaded(table.game, adventure_of())
    assert table.game.pending and not game.pending and game.opening[-1].text == "After."


def test_an_invincible_game_wins_the_fight_that_it_loads():
    table = Table(person("Ogre", "monster", stats=22))
    game = reloaded(table.game, mode="invincible")
    assert not game.state.fight and game.scene.character("ogre") is None


def test_a_save_holds_only_what_differs_from_the_adventure():
    def size(things):
        table = Table(*(thing(f"Stone {n}", at=(n % 18, 5)) for n in range(things)))
        table.do("get stone 0")
        return len(SAVE_FILE.pack(saved(table.game)))

    assert size(1) == size(500) < 2000


def test_a_world_that_is_back_as_it_was_does_not_change_the_dice_of_a_loaded_game():
    table = Table(person("Ann"), Door(number=1, at=(4, 1), to=(1, 0)), world(thing("Hat"), number=1))
    table.do("step east", "step east", "goto 4,1", "enter", "get hat")
    twin = table.again(0)
    twin.game = reloaded(table.game)
    assert table.do("wait") == twin.do("wait") and table.state == twin.state


@pytest.fixture
def folder(tmp_path):
    adventure_of().save(tmp_path / "game")
    return SaveFolder(tmp_path / "game")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.folder.iterdir()}


def test_slots_and_the_hero_are_kept_apart_from_the_editors_files(folder):
    before, record = contents(folder), saved(visited().game)
    folder.write_hero(Hero(name="Wren 漢", type="elf"))
    for number in (0, 3, 3):
        folder.write(number, record)
    assert contents(folder).keys() - before.keys() == {"PARTY.DTA", "SAV0.DCS", "SAV3.DCS"}
    assert before.items() <= contents(folder).items()
    assert [(slot.number, slot.saved.place) for slot in folder.slots()] == [(0, "Cave"), (3, "Cave")]
    assert folder.read_hero() == Hero(name="Wren 漢", type="elf")
    for number, words in ((4, "nothing is saved in slot 4"), (10, "no slot 10")):
        with pytest.raises(FormatError, match=words):
            folder.read(number)


def test_any_damage_is_reported_with_the_files_name(folder):
    path = folder.write(1, saved(visited().game))
    whole = path.read_bytes()
    flipped = (whole[:at] + bytes([whole[at] ^ 0x10]) + whole[at + 1 :] for at in range(0, len(whole), 7))
    for data in (*flipped, *(whole[:length] for length in range(0, len(whole), 41)), whole + b"\0"):
        path.write_bytes(data)
        with pytest.raises(FormatError, match=r"SAV1\.DCS"):
            folder.read(1)


def test_a_damaged_save_costs_no_other_and_is_set_aside_rather_than_replaced(folder):
    record = saved(visited().game)
    folder.write(1, record)
    folder.write(2, record).write_bytes(b"rubbish")
    assert [(slot.number, bool(slot.problem)) for slot in folder.slots()] == [(1, False), (2, True)]
    assert folder.latest().number == 1
    folder.write(2, record)
    assert b"rubbish" in contents(folder).values() and folder.read(2) == folder.read(1)


def test_a_save_that_fails_leaves_the_old_one_whole(folder, monkeypatch):
    folder.write(1, saved(Table().game))
    before = contents(folder)

    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(SaveFailed, match="No space"):
        folder.write(1, saved(visited().game))
    assert contents(folder) == before


def test_a_game_in_a_read_only_folder_is_saved_in_the_users_own(folder, monkeypatch):
    write = save_files.write_atomically

    def guarded(path, *arguments):
        if path.parent == folder.folder:
            raise SaveFailed(f"{path} cannot be written")
        write(path, *arguments)

    monkeypatch.setattr(save_files, "write_atomically", guarded)
    assert folder.write(1, saved(visited().game)).is_relative_to(save_files.user_folder())
    assert SaveFolder(folder.folder).read(1).place == "Cave"


def damaged(adventure):
    """With a byte of its last world altered."""
    data = adventure.to_bytes()
    return Adventure.from_bytes(data[:-1] + bytes([data[-1] ^ 1]))


def test_a_damaged_world_bars_only_the_way_into_it():
    table = Table(adventure=damaged(visited().game.adventure))
    table.do("goto 4,4")
    assert "cannot be reached" in table.refuses("enter")
    assert reloaded(table.game).state == table.state


def test_a_game_that_has_been_to_a_damaged_world_is_refused_rather_than_loaded_without_it():
    table = visited()
    with pytest.raises(FormatError, match="cannot be read"):
        reloaded(table.game, damaged(table.game.adventure))

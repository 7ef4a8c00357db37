"""Opening, changing and saving an adventure from a script."""

import os
import struct
from binascii import crc32

import pytest

from dcformats import (
    Adventure,
    ChangedOnDisk,
    DamagedFile,
    DamagedWorld,
    Door,
    ForeignFile,
    FormatError,
    InvalidValue,
    Item,
    MissingFile,
    NewerFile,
    Stats,
    TruncatedFile,
    World,
    pages,
)


@pytest.fixture
def folder(tmp_path):
    adventure = Adventure()
    for number in range(6):
        adventure.worlds.add(World.blank(number)).name = f"Isle {number}"
        adventure.worlds[number].objects.append(Item(name=f"Shell {number}"))
    adventure.save(tmp_path / "game")
    return tmp_path / "game"


def rename_first_world(folder, name):
    adventure = Adventure.open(folder)
    adventure.worlds[0].name = name
    adventure.save()


def test_saving_twice_gives_the_same_bytes(folder):
    first = (folder / "WORLD.DCW").read_bytes()
    adventure = Adventure.open(folder)
    assert [world.name for world in adventure.worlds.values()] == [f"Isle {number}" for number in range(6)]
    adventure.save()
    adventure.save()
    assert (folder / "WORLD.DCW").read_bytes() == first


def test_the_save_before_becomes_the_backup(folder):
    rename_first_world(folder, "Renamed")
    assert Adventure.open(folder).worlds[0].name == "Renamed"
    assert Adventure.open(folder, backup=True).worlds[0].name == "Isle 0"
    assert sorted(path.name for path in folder.iterdir()) == ["WORLD.BAK", "WORLD.DCW", "WORLD.TXT"]


def test_files_are_found_in_any_letter_case(folder):
    (folder / "WORLD.DCW").rename(folder / "aside").rename(folder / "world.dcw")
    rename_first_world(folder / "world.dcw", "Lower")
    assert "WORLD.DCW" not in [path.name for path in folder.iterdir()]
    assert Adventure.open(folder).worlds[0].name == "Lower"


def newer(data):
    fields = data[:8] + struct.pack("<H", 2) + data[10:22]
    return fields + struct.pack("<I", crc32(fields)) + data[26:]


@pytest.mark.parametrize(
    ("spoil", "error", "word"),
    [
        (lambda data: data[:-1], TruncatedFile, "truncated"),
        (lambda data: b"", TruncatedFile, "truncated"),
        (lambda data: data[:40] + b"\xff" + data[41:], DamagedFile, "altered"),
        (lambda data: data + b"\n", DamagedFile, "altered"),
        (lambda data: b"PK\x03\x04" + bytes(100), ForeignFile, "not an adventure"),
        (newer, NewerFile, "newer"),
    ],
)
def test_a_bad_file_is_named_with_what_is_wrong(folder, spoil, error, word):
    path = folder / "WORLD.DCW"
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(error, match=f"WORLD.DCW.*{word}"):
        Adventure.open(folder)


def test_one_damaged_world_leaves_the_others_and_survives_a_save(folder):
    path = folder / "WORLD.DCW"
    path.write_bytes(path.read_bytes().replace(b"Shell 3", b"Smell 3"))
    rename_first_world(folder, "Still here")
    worlds = Adventure.open(folder).worlds
    assert worlds.damaged() == [3]
    assert [worlds[number].objects[0].name[-1] for number in (0, 1, 2, 4, 5)] == list("01245")
    with pytest.raises(DamagedWorld, match=r"world 3 \(Isle 3\)"):
        worlds[3]
    assert b"Smell 3" in path.read_bytes()


def test_a_damaged_file_never_replaces_a_good_backup(folder):
    rename_first_world(folder, "Second")
    path = folder / "WORLD.DCW"
    path.write_bytes(path.read_bytes()[:50])
    Adventure.open(folder, backup=True).save(force=True)
    assert Adventure.open(folder, backup=True).worlds[0].name == "Isle 0"
    assert (folder / "WORLD.DCW.damaged.1").stat().st_size == 50


def test_a_change_from_outside_is_not_overwritten_unasked(folder):
    ours = Adventure.open(folder)
    rename_first_world(folder, "Theirs")
    with pytest.raises(ChangedOnDisk, match=r"WORLD\.DCW"):
        ours.save()
    ours.save(force=True)
    assert Adventure.open(folder, backup=True).worlds[0].name == "Theirs"


def test_what_was_opened_stays_whole_when_the_file_is_overwritten(folder):
    adventure = Adventure.open(folder)
    (folder / "WORLD.DCW").write_bytes(b"gone")
    assert adventure.worlds[5].name == "Isle 5"


@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (Item(name="Red\x1b[31m"), "control character U\\+001B"),
        (Item(name="x" * 41), "limit is 40"),
        (Item(weight=1000), "from 0 to 999"),
        (Item(at=(18, 0)), "outside"),
        (Item(type="food", charges=5), "does not apply"),
        (Door(), "must be of type Item"),
    ],
)
def test_a_value_that_cannot_be_stored_leaves_the_file_alone(folder, thing, message):
    before = (folder / "WORLD.DCW").read_bytes()
    adventure = Adventure.open(folder)
    adventure.worlds[1].objects.append(thing)
    with pytest.raises(InvalidValue, match=f"world 1.*{message}"):
        adventure.save()
    assert (folder / "WORLD.DCW").read_bytes() == before


def test_a_name_is_counted_in_characters():
    adventure = Adventure.new()
    adventure.worlds[0].name = "漢" * 40
    assert Adventure.from_bytes(adventure.to_bytes()).worlds[0].name == "漢" * 40


def test_reserved_statistics_are_refused():
    adventure = Adventure.new()
    adventure.stats[7] = Stats(number=7)
    with pytest.raises(InvalidValue, match="reserved"):
        adventure.to_bytes()


def test_a_folder_without_an_adventure_is_left_untouched(tmp_path):
    with pytest.raises(MissingFile):
        Adventure.open(tmp_path / "new")
    assert list(Adventure.open(tmp_path / "new", create=True).worlds) == [0]
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe and a sparse file")
def test_a_pipe_or_an_oversized_file_is_refused_unread(tmp_path):
    os.mkfifo(tmp_path / "WORLD.DCW")
    with pytest.raises(FormatError, match="not an ordinary file"):
        Adventure.open(tmp_path)
    (tmp_path / "WORLD.DCW").unlink()
    with (tmp_path / "WORLD.DCW").open("wb") as file:
        file.truncate(257 << 20)
    with pytest.raises(FormatError, match="limit is 256 MB"):
        Adventure.open(tmp_path)


INTRO = "Café\tbell\nPAGE\n" + "long " * 200 + "end\n"


@pytest.mark.parametrize(
    "saved",
    [
        INTRO.encode(),
        INTRO.replace("\n", "\r\n").encode(),
        INTRO.replace("\n", "\r").encode(),
        INTRO.encode("utf-8-sig"),
        INTRO.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + INTRO.encode("utf-16-be"),
        INTRO.rstrip().encode(),
        INTRO.encode() + b"\x1a",
    ],
    ids=["plain", "crlf", "cr", "mark", "utf-16", "utf-16-be", "unended", "ctrl-z"],
)
def test_the_introduction_reads_as_text_editors_save_it_and_keeps_its_bytes(folder, saved):
    (folder / "WORLD.TXT").unlink()
    (folder / "world.txt").write_bytes(saved)
    adventure = Adventure.open(folder)
    assert pages(adventure.intro) == ["Café    bell", "long " * 200 + "end"]
    adventure.intro = adventure.intro
    adventure.save()
    assert (folder / "world.txt").read_bytes() == saved
    adventure.intro = "New"
    adventure.save()
    assert (folder / "world.txt").read_bytes() == b"New\n"


def test_an_introduction_in_an_old_code_page_says_so_and_blocks_nothing_else(folder):
    (folder / "WORLD.TXT").write_bytes("one\nCafé".encode("cp1252"))
    rename_first_world(folder, "Fine")
    with pytest.raises(FormatError, match=r"WORLD.TXT, line 2.*Save it as UTF-8"):
        _ = Adventure.open(folder).intro


def test_the_introduction_cannot_drive_a_terminal(folder):
    (folder / "WORLD.TXT").write_bytes(b"\x1b[1;32ma\x1b]0;title\x07b")
    assert Adventure.open(folder).intro == "a]0;titleb\n"


def test_only_a_line_that_is_the_word_page_pauses():
    assert pages("a\nPAGE <- here\nb\nPAGEANT\nPage one\n\nPAGE\nPAGE\n") == ["a", "b\nPAGEANT\nPage one"]


def test_saving_over_the_same_introduction_keeps_no_copy_of_it(tmp_path):
    for text, copies in (("Once", 0), ("Once", 0), ("Twice", 1)):
        adventure = Adventure.new()
        adventure.intro = text
        adventure.save(tmp_path, force=True)
        assert len(list(tmp_path.glob("WORLD.TXT.*"))) == copies

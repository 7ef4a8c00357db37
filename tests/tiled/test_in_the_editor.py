from itertools import count

import pytest
from PIL import Image

from tests.editor.driving import editing
from tests.tiled.making import layer, named_tiles, read, write_map
from tests.tools.scene import drawn, farm, no_change, one_step


@pytest.fixture
def screen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with editing(tmp_path / "game", farm()) as screen:
        yield screen


def test_an_import_with_its_new_blocks_is_one_step(screen, tmp_path):
    write_map(tmp_path, layer(",".join(map(str, range(1, 61)))), width=60)
    with one_step(screen):
        screen.run("import").type(' "map.tmx" \rn').wait_for("1=grass", "no picture").press("esc")
        screen.wait_for("World 2", "60x11", "Undo: import map")
    assert screen.adventure.settings.blocks


def test_a_map_in_place_of_this_world_keeps_what_stands_on_it(screen, tmp_path):
    write_map(tmp_path, named_tiles("sand"), layer("1,1,1"))
    with one_step(screen):
        screen.run("import").type("map.tmx\rt").wait_for("outside the new map: 1 of its things").press("esc")
    world = screen.editor.world
    assert (drawn(screen, 0, 0, 4, 1), world.name, world.characters[0].id) == (["sss."], "Farm", "ann")


def test_a_picture_with_a_cell_size(screen, tmp_path):
    Image.new("RGB", (200, 150), "yellow").save(tmp_path / "a.png")
    screen.run("import").type("a.png\rn0\r").wait_for("Type a whole number").press("backspace").type("5\r")
    screen.wait_for("ffff00=sand").press("esc").wait_for("World 2", "40x30")


def test_a_bad_file_is_explained(screen, tmp_path):
    write_map(tmp_path, orientation="isometric")
    with no_change(screen):
        screen.run("import").type("nowhere.tmx\r").wait_for("no such file").press("esc")
        screen.run("import").type("map.tmx\rn").wait_for("isometric")


def test_an_export_has_the_unsaved_work_and_asks_before_replacing(screen, tmp_path):
    screen.press("4", "enter").run("export").wait_for("farm.png").press("enter").wait_for("Wrote farm.png")
    assert Image.open(tmp_path / "farm.png").size == (1280, 640)
    (tmp_path / "a.tmx").write_bytes(b"mine")
    screen.run("export").type("a.tmx\r").wait_for("a.tmx already exists. Replace it?").press("enter")
    assert (tmp_path / "a.tmx").read_bytes() == b"mine"
    screen.run("export").type("a.tmx\ry").wait_for("Wrote a.tmx")
    assert read(tmp_path / "a.tmx").world == screen.editor.world


def test_a_worlds_name_is_no_path(screen):
    screen.editor.session.set_fields(0, name="../../$HOME/x")
    screen.run("export").wait_for("► home-x.png")


@pytest.mark.parametrize(("command", "keys"), [("import", "map.tmx\rn"), ("export", "b.png\r"), ("export", "b.tmx\r")])
def test_a_slow_job_shows_progress_and_can_be_cancelled(screen, tmp_path, command, keys):
    write_map(tmp_path, layer("1,1,1"))
    screen.term.clock = count().__next__
    with no_change(screen):
        assert f"{command.capitalize()}ing" in screen.run(command).type(keys).text
        screen.press("esc").wait_for("Cancelled")
    assert not list(tmp_path.glob("b*"))

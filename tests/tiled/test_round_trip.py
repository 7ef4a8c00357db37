"""A world goes to Tiled and comes back whole."""

import json
from copy import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from dcformats import Adventure, ChangedOnDisk, Character, Door, Effect, Item, OwnBlock, OwnPicture, Trigger, World
from dcworld.exchange.tiled import export_world
from tests.conftest import ROOT
from tests.formats.strategies import AWKWARD, records
from tests.tiled.making import needs_tiled, read, run_tiled
from tests.tools.scene import farm

HOSTILE = [*AWKWARD, '"/><object name="x', "]]><!ENTITY a 'b'>", "<!--", "  ", "12", "true", "[1]", "$(id) ../.."]


def exported(adventure, folder, number=0):
    export_world(adventure, number, folder / "world.tmx", force=True)
    return folder / "world.tmx"


def awkward():
    adventure = farm()
    adventure.settings.blocks = [OwnBlock(number=100, name="<Lava> & co", glyph="≈漢", ground="deep")]
    adventure.settings.pictures = [OwnPicture(name='"cat"', glyph="<3")]
    world = adventure.worlds[0]
    world.name, world.description, world.edge_door, world.dark = " <b>&é漢 ", HOSTILE[-8], None, True
    world.set_block(9, 9, 100)
    for n, text in enumerate(HOSTILE):
        effects = [Effect(text=f"{text}\n\n{text}\n"), Effect(do="change-block", block=100)]
        world.triggers.append(Trigger(id=f"t{n}", name=text, when="enter", then=effects))
        world.objects.append(Item(id=str(n), name=text, description=text, at=(n, 19), picture='"cat"'))
        world.characters.append(Character(id=f"c{n}", name=text, at=(39, n % 20)))
        world.doors.append(Door(number=n + 2, at=(n, 10), refusal=text))
    return adventure


@settings(max_examples=25)
@given(records(World))
def test_any_world_comes_back(tmp_path, world):
    adventure = Adventure()
    adventure.worlds.add(world)
    imported = read(exported(adventure, tmp_path, world.number), into=adventure, number=world.number)
    assert imported.world == adventure.worlds[world.number]
    assert (imported.settings, imported.notes) == (adventure.settings, [])


def test_every_world_of_the_sample_comes_back(tmp_path):
    adventure = Adventure.open(ROOT / "sample_adventure")
    for number in adventure.worlds:
        assert (
            read(exported(adventure, tmp_path, number), into=adventure, number=number).world == adventure.worlds[number]
        )


@needs_tiled
@pytest.mark.parametrize("ending", [".tmx", ".json"])
@pytest.mark.parametrize(
    "make", [awkward, lambda: Adventure.open(ROOT / "sample_adventure")], ids=["awkward", "sample"]
)
def test_saved_again_by_tiled(tmp_path, make, ending):
    adventure = make()
    imported = read(run_tiled(exported(adventure, tmp_path), tmp_path / f"again{ending}"), into=adventure)
    assert imported.world == adventure.worlds[0]
    assert (imported.settings, imported.notes) == (adventure.settings, [])


@needs_tiled
def test_edits_made_in_tiled_arrive(tmp_path):
    path = run_tiled(exported(farm(), tmp_path), tmp_path / "edited.json")
    table = json.loads(path.read_text(encoding="utf-8"))
    blocks, doors, objects, characters, _ = table["layers"]
    blocks["data"][1] = 3
    ann = characters["objects"][0]
    characters["objects"].append(ann | {"id": 90, "name": "Bea", "x": ann["x"] + 35})
    doors["objects"].append(doors["objects"][1] | {"id": 91, "x": 0})
    objects["objects"] = [{"id": 92, "gid": ann["gid"] + 1, "x": 160, "y": 32, "width": 16, "height": 16}]
    objects["objects"].append({"id": 93, "name": "Pin", "point": True, "properties": [{"name": "hue", "value": 1}]})
    path.write_text(json.dumps(table), encoding="utf-8")
    imported = read(run_tiled(path, tmp_path / "saved.tmx"))
    world = imported.world
    assert world.block_at(1, 0) == 2
    assert [(each.name, each.at) for each in world.characters] == [("", (10, 1)), ("Ann", (3, 3)), ("Bea", (5, 3))]
    assert [each.id == "ann" for each in world.characters] == [False, True, False]
    assert [(door.number, door.at) for door in world.doors] == [(0, (0, 0)), (1, (5, 2)), (2, (0, 2))]
    assert [each.name for each in world.objects] == ["Pin"]
    assert imported.notes[0].endswith(": hue.")


def test_fields_are_properties_and_text_stays_text(tmp_path):
    root = ElementTree.parse(exported(awkward(), tmp_path)).getroot()
    door = root.find("objectgroup[@name='doors']/object[2]")
    assert {each.get("name"): each.get("value") for each in door.iter("property")}.items() >= {
        ("number", "1"), ("to", "1,1"), ("direction", "east"), ("lock", "0"),
    }  # fmt: skip
    assert [each.get("name") for each in root.find("objectgroup[@name='objects']")][1:] == HOSTILE
    assert (tmp_path / root.find("tileset/image").get("source")).read_bytes().startswith(b"\x89PNG")


def test_a_second_import_is_a_copy_with_its_own_ids(tmp_path):
    adventure = farm()
    world = read(exported(adventure, tmp_path), into=adventure, number=5).world
    assert (world.number, world.id != "home", world.characters[0].id != "ann") == (5, True, True)
    assert [door.to for door in world.doors] == [(5, 0), (1, 1)]


def test_own_blocks_and_pictures_go_into_another_adventure(tmp_path):
    source, other = awkward(), Adventure()
    other.settings.blocks = [OwnBlock(number=100, name="Ice")]
    imported = read(exported(source, tmp_path), into=other)
    assert imported.settings.blocks == [*other.settings.blocks, replace(source.settings.blocks[0], number=96)]
    assert imported.settings.pictures == source.settings.pictures
    assert imported.world.block_at(9, 9) == imported.world.triggers[-1].then[1].block == 96


@pytest.mark.parametrize("name", ["world.tmx", "world-tiles.png"])
def test_an_export_replaces_nothing_unasked(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(ChangedOnDisk, match=name):
        export_world(farm(), 0, tmp_path / "world.tmx", force=False)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]

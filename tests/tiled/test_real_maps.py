"""Other people's maps, with figures that were counted independently."""

import json
import shutil
from collections import Counter

import pytest

from dcformats import BLOCK_NUMBERS, Adventure
from dcworld.content.blocks import tileset
from dcworld.exchange.importing import account
from dcworld.exchange.tiled.documents import Files
from dcworld.exchange.tiled.layers import GID, cells_of, pieces_of
from dcworld.exchange.tiled.reading import open_map
from tests.conftest import ROOT
from tests.tiled.making import needs_tiled, read, run_tiled

FOLDER = ROOT.parent / "shared" / "tiled"
if not (FOLDER / "manifest.json").is_file():
    pytest.skip("the shared maps are absent", allow_module_level=True)
MAPS = json.loads((FOLDER / "manifest.json").read_text(encoding="utf-8"))
CITY = FOLDER / "excalibur-tiled/example/formats/example-city-zlib.tmx"
each_map = pytest.mark.parametrize("entry", MAPS, ids=lambda entry: entry["file"])


def layers_of(path):
    root, layers = open_map(path, Files())
    for layer in layers:
        if layer.node.text("type") == "tilelayer":
            pieces = (cells_of(layer.node, node, box.width * box.height) for box, node in pieces_of(layer, root))
            yield layer.node.text("name"), [cell for piece in pieces for cell in piece]


@each_map
def test_every_layer_has_the_expected_figures(entry):
    found = [
        {
            "layer": name,
            "nonempty": sum(cell != 0 for cell in cells),
            "gid_sum": sum(cell & GID for cell in cells),
            "flipped": sum(cell > GID for cell in cells),
        }
        for name, cells in layers_of(FOLDER / entry["file"])
    ]
    assert found == entry["expect"]


@each_map
def test_the_map_imports_and_its_printed_choices_give_it_again(entry, tmp_path):
    width, height = map(int, entry["size"].split("x"))
    imported, adventure = read(FOLDER / entry["file"]), Adventure()
    assert (imported.world.width, imported.world.height) == (max(18, width), max(11, height))
    assert sum(match.squares for match in imported.matches) == width * height
    adventure.settings = imported.settings
    adventure.worlds.add(imported.world)
    adventure.save(tmp_path)
    choices = [line.split()[0] for line in account(imported)[: len(imported.matches)]]
    assert read(FOLDER / entry["file"], *choices, into=Adventure.open(tmp_path)).world.map == imported.world.map
    unpictured = [match.block for match in imported.matches if match.reason.startswith("no picture")]
    assert len(set(unpictured)) == len(unpictured)


def test_the_city_is_the_same_in_every_encoding():
    maps = [bytes(read(FOLDER / entry["file"]).world.map) for entry in MAPS if "example-city" in entry["file"]]
    assert (len(maps), len(set(maps))) == (3, 1)
    assert Counter(maps[0]).most_common(1)[0][0] == BLOCK_NUMBERS["grass"]


@pytest.mark.parametrize("path", [CITY, FOLDER / MAPS[0]["file"]], ids=["city", "farmhouse"])
def test_just_the_solid_layers_block_the_way(path):
    imported, adventure = read(path), Adventure()
    adventure.settings, width = imported.settings, open_map(path, Files())[0].whole("width")
    solid = [cells for name, cells in layers_of(path) if name.startswith("Solid") or name.endswith("_blocking")]
    for offset, cells in enumerate(zip(*solid, strict=True)):
        ground = tileset(adventure)[imported.world.block_at(offset % width, offset // width)].ground
        assert ground != "land" if any(cells) else ground not in ("wall", "solid", "mountain")


@needs_tiled
@pytest.mark.parametrize("ending", [".tmx", ".json"])
@pytest.mark.parametrize("kind", ["gzip", "infinite"])
def test_the_city_as_tiled_writes_it(kind, ending, tmp_path):
    # Tiled writes a map in the form that it read, and takes gzip and zlib for one another when it reads.
    old, new = {"gzip": ('"zlib"', '"gzip"'), "infinite": ('infinite="0"', 'infinite="1"')}[kind]
    shutil.copytree(CITY.parent, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
    tmp_path.chmod(0o700)
    (tmp_path / "in.tmx").write_text(CITY.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    made = run_tiled(tmp_path / "in.tmx", tmp_path / f"out{ending}")
    assert {"gzip": "H4sI", "infinite": "chunk"}[kind] in made.read_text(encoding="utf-8")
    assert read(made).world.map == read(CITY).world.map

"""Which block each square of somebody else's map becomes."""

import gzip
import json
import struct
import zlib
from base64 import b64encode
from compression import zstd

import pytest

from dcformats import Adventure, InvalidValue
from dcworld.exchange.importing import account
from tests.tiled.making import layer, map_text, named_tiles, painted_tiles, prop, read, row, write_map

TILES = named_tiles("sand", "Forest", "water", "bed-left", "horizontal-bridge")
CELLS = struct.pack("<3I", 1, 2 | 1 << 31, 3)
GREEN, BLUE, RED, CLEAR = (60, 170, 60, 255), (20, 40, 170, 255), (170, 60, 50, 255), (0, 0, 0, 0)


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">\n1, 2,\r\n3\n</data>',
        '<data><tile gid="1"/><tile gid="2"/><tile gid="3"/></data>',
        f'<data encoding="base64">\n  {b64encode(CELLS).decode()}\n</data>',
        *(
            f'<data encoding="base64" compression="{name}">{b64encode(module.compress(CELLS)).decode()}</data>'
            for name, module in (("zlib", zlib), ("gzip", gzip), ("zstd", zstd))
        ),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_each_encoding(tmp_path, data):
    imported = read(write_map(tmp_path, TILES, f'<layer width="3" height="1">{data}</layer>'))
    assert row(imported, 4) == "sand forest deep-water grass"
    assert (imported.world.width, imported.world.height) == (18, 11)
    assert account(imported)[-1].startswith("Padded from 3x1 to 18x11")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_saved_by_notepad(tmp_path, encoding):
    text = '\r\n<?xml version="1.0" encoding="UTF-8"?>\r\n' + map_text(TILES, layer("1,2,3"))
    (tmp_path / "MAP.TMX").write_bytes(text.encode(encoding))
    assert row(read(tmp_path / "MAP.TMX")) == "sand forest deep-water"


def test_a_json_map_with_a_tileset_in_another_folder(tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets/a.tsx").write_text(painted_tiles(tmp_path / "sets", GREEN, BLUE), encoding="utf-8")
    layers = [{"type": "tilelayer", "data": [10, 11, 0]}]
    table = {"orientation": "orthogonal", "width": 3, "height": 1, "layers": layers}
    table["tilesets"] = [{"firstgid": 10, "source": "sets\\a.tsx"}]
    (tmp_path / "map.tmj").write_text(json.dumps(table), encoding="utf-8")
    assert row(read(tmp_path / "map.tmj", "0=sand")) == "grass deep-water sand"


def test_the_top_visible_tile_decides(tmp_path):
    parts = [
        layer("1,1,1"),
        f"<group>{layer('0,2,0')}<group visible='0'>{layer('3,3,3')}</group></group>",
        layer("3,3,3", extra='visible="0"'),
        layer("3,3,3", extra='opacity="0"'),
        f"<group offsetx='16'>{layer('3,3,3')}</group>",
    ]
    assert row(read(write_map(tmp_path, TILES, *parts))) == "sand forest deep-water"


def test_a_blank_tile_hides_nothing(tmp_path):
    path = write_map(tmp_path, painted_tiles(tmp_path, GREEN, BLUE, CLEAR), layer("1,2,1"), layer("3,3,2"))
    assert row(read(path)) == "grass deep-water deep-water"


def test_an_infinite_map_is_cut_to_what_is_drawn(tmp_path):
    chunks = (
        '<chunk x="-4" y="-2" width="4" height="1">0,0,1,2</chunk><chunk x="0" y="-1" width="2" height="1">3,0</chunk>'
    )
    imported = read(write_map(tmp_path, TILES, f'<layer><data encoding="csv">{chunks}</data></layer>', infinite=1))
    assert (row(imported), row(imported, y=1)) == ("sand forest grass", "grass grass deep-water")


def test_a_flipped_tile_gives_the_turned_block(tmp_path):
    path = write_map(tmp_path, TILES, layer(f"4,{4 | 1 << 31},{5 | 1 << 31 | 1 << 29}"))
    assert row(read(path)) == "bed-left bed-right vertical-bridge"


def test_as_comes_before_a_name_and_a_name_before_a_colour(tmp_path):
    names = f'<tile id="0" class="Swamp"/><tile id="1">{prop("terrain", "Sand")}</tile>'
    path = write_map(tmp_path, painted_tiles(tmp_path, BLUE, BLUE, BLUE, inner=names), layer("1,2,3"))
    assert [line.split(None, 2) for line in account(read(path))[:3]] == [
        ["1=swamp", "1", "by name"],
        ["2=sand", "1", "by name"],
        ["3=deep-water", "1", "nearest colour"],
    ]
    imported = read(path, "SWAMP=hut", " 3 = Small Town", "9=sand")
    assert row(imported) == "hut sand small-town"
    assert "No square shows these tiles of --as: 9." in account(imported)


@pytest.mark.parametrize(("choice", "said"), [("1=forrest", "did you mean 'forest'"), ("forest", "TILE=BLOCK")])
def test_a_wrong_as_is_explained(tmp_path, choice, said):
    with pytest.raises(InvalidValue, match=said):
        read(write_map(tmp_path, TILES, layer("1,2,3")), choice)


def test_tiles_without_a_picture_stay_different(tmp_path):
    tiles = '<tileset firstgid="1" source="gone.tsx"/>'
    imported = read(write_map(tmp_path, tiles, layer(",".join(map(str, range(1, 151)))), width=150))
    assert len(set(imported.world.map[:150])) == 150
    assert {block for block in imported.world.map if block >= 96} == {own.number for own in imported.settings.blocks}
    assert "The tileset gone.tsx is missing." in imported.notes


@pytest.mark.parametrize(
    ("inner", "upper"),
    [
        ("", layer("0,2,0", name="Walls_Blocking")),
        ("", layer("0,2,0", inner=prop("solid", "true", "bool"))),
        ("", layer("0,1,0", name="Collision", extra='visible="0"')),
        ("", f'<group name="solid">{layer("0,2,0")}</group>{layer("1,1,1")}'),
        (f'<tile id="1">{prop("walkable", "false", "bool")}</tile>', layer("0,2,0")),
        ('<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>', layer("0,2,0")),
        ("", '<objectgroup name="collisions"><object x="7" y="0" width="10" height="8"/></objectgroup>'),
        ("", '<objectgroup name="solid"><object x="8" width="8" height="8"><ellipse/></object></objectgroup>'),
        ("", '<objectgroup name="solid"><object x="12"><polygon points="0,-9 5,9 -5,9"/></object></objectgroup>'),
        ("", '<objectgroup name="solid"><object x="16" width="30" height="8" rotation="90"/></objectgroup>'),
    ],
    ids=["name", "property", "hidden", "covered", "tile", "tile shape", "rectangle", "ellipse", "polygon", "rotated"],
)
def test_what_is_marked_solid_is_impassable(tmp_path, inner, upper):
    path = write_map(tmp_path, painted_tiles(tmp_path, GREEN, GREEN, inner=inner), layer("1,1,1"), upper)
    assert row(read(path)) == "grass large-tree grass"


@pytest.mark.parametrize("name", ["nonblocking", "non-blocking", "not solid"])
def test_what_is_marked_open_is_not(tmp_path, name):
    assert row(read(write_map(tmp_path, TILES, layer("1,1,1", name=name)))) == "sand sand sand"


def test_a_tile_that_is_solid_in_places_has_a_choice_for_each(tmp_path):
    path = write_map(tmp_path, painted_tiles(tmp_path, RED), layer("1,1,1"), layer("0,1,0", name="solid"))
    assert [match.source for match in read(path).matches] == ["1", "1-solid"]
    assert row(read(path, "1=sand")) == "sand brick-wall sand"
    assert row(read(path, "1=sand", "1-solid=cactus")) == "sand cactus sand"


def test_the_command_adds_a_world_and_replaces_none_unasked(tmp_path, dcworld):
    path, game = write_map(tmp_path, TILES, layer("1,2,3")), tmp_path / "game"
    first = dcworld("import", path, game)
    assert (first.returncode, first.stdout.split()[:4]) == (0, ["1=sand", "1", "by", "name"])
    assert "Imported as world 1, 18x11." in dcworld("import", path, game).stdout
    refused = dcworld("import", path, game, "--world", 1)
    assert (refused.returncode, "--force" in refused.stderr) == (2, True)
    assert dcworld("import", path, game, "--world", 1, "--force", "--as", "1=grass").returncode == 0
    worlds = Adventure.open(game).worlds
    assert [worlds[number].block_at(0, 0) for number in worlds] == [2, 0]

"""Malformed and hostile files: each is refused by name and cause, before it can take time or memory."""

import json
import os
import struct
import tracemalloc
import zlib
from base64 import b64encode
from compression import zstd
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from dcformats import Adventure, FormatError
from dcworld.exchange.importing import account
from dcworld.exchange.tiled import export_world
from dcworld.exchange.tiled.documents import Files
from tests.tiled.making import layer, map_text, named_tiles, painted_tiles, prop, read, write_map
from tests.tools.scene import farm

GROUND = layer("1,1,1")
LAUGHS = '<!DOCTYPE map [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>'
OURS = prop("dcworld", 1)


def packed(name, data):
    return f'<layer><data encoding="base64" compression="{name}">{b64encode(data).decode()}</data></layer>'


def chunk(x=0, width=1, height=1):
    return f'<chunk x="{x}" y="0" width="{width}" height="{height}">1</chunk>'


def endless(*chunks):
    return map_text(f'<layer><data encoding="csv">{"".join(chunks)}</data></layer>', infinite=1)


def with_object(inner, attributes='type="door"'):
    return map_text(OURS, GROUND, f"<objectgroup><object id='7' {attributes}>{inner}</object></objectgroup>")


def png(width=30, height=20, claimed=None):
    file = BytesIO()
    Image.effect_noise((width, height), 50).save(file, "PNG")
    data = file.getvalue()
    if claimed:
        header = b"IHDR" + struct.pack(">II", *claimed) + data[24:29]
        return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    return data


def refusal(path):
    tracemalloc.start()
    try:
        with pytest.raises(FormatError) as caught:
            read(path)
        assert tracemalloc.get_traced_memory()[1] < 12 << 20
    finally:
        tracemalloc.stop()
    return str(caught.value)


# fmt: off
MAPS = {
    "is empty": "\n",
    "not valid JSON": '{"layers": [],}',
    "unknown type 'Tilelayer'": '{"orientation": "orthogonal", "layers": [{"type": "Tilelayer"}]}',
    "not valid XML": map_text(GROUND)[:-9],
    "not a Tiled map": "<html/>",
    "a tileset, and not a Tiled map": named_tiles("sand"),
    "not a table": "[1, 2]",
    "isometric": map_text(GROUND, orientation="isometric"),
    "hexagonal": map_text(GROUND, orientation="hexagonal"),
    "1001x1, and a world has from 1 to 1000": map_text(GROUND, width=1001),
    "2000000000x2000000000": map_text(GROUND, width=2 * 10**9, height=2 * 10**9),
    "-3 for its width": map_text(GROUND, width=-3),
    "'nan' for its height": map_text(GROUND, height="nan"),
    "0 for its tilewidth": map_text(GROUND, tilewidth=0),
    "entities": LAUGHS + map_text(layer("1,1,1", name="&b;")),
    "declares XML": '<!DOCTYPE map [<!ENTITY a SYSTEM "tiles.txt">]>' + map_text(GROUND),
    "nested too deeply": map_text("<group>" * 5000, "</group>" * 5000),
    "unpacks to more than the 3 tiles": map_text(packed("zlib", zlib.compress(bytes(30 << 20), 1))),
    "unpacks to more than the 6 tiles": map_text(packed("zstd", zstd.compress(bytes(30 << 20))), height=2),
    "damaged tile data": map_text(packed("gzip", b"nonsense")),
    "layer 'ground' has damaged": map_text(layer("1,-2,x")),
    "unknown compression 'lzma'": map_text(packed("lzma", b"")),
    "2 tiles where its size says 3": map_text('<layer><data encoding="csv">1,1</data></layer>'),
    "layers are too large": map_text('<layer width="90000" height="90000"><data encoding="csv">1</data></layer>'),
    "too many": map_text(packed("zlib", b"") * 40, width=1000, height=1000),
    "900000001x1": endless(chunk(), chunk(x=900_000_000)),
    "1001x1": endless(chunk(), chunk(x=1000)),
    "no tile on a visible layer": map_text(layer("1,1,1", extra='visible="0"')),
    "different tiles": map_text(layer(*(",".join(str(y * 200 + x) for x in range(200)) for y in range(110))),
                                width=200, height=110),
    "collision shapes": map_text(GROUND, '<objectgroup name="solid"><object width="4e9" height="4e9"/></objectgroup>'),
    "not a path on this computer": map_text(r'<tileset firstgid="1" source="\\nowhere.invalid\a.tsx"/>', GROUND),
    "door with ID 7 is outside the map": with_object("", 'type="door" x="-40"'),
    "door with ID 7.*lock": with_object(prop("lock", "many")),
    "if is not valid JSON": with_object(prop("if", "[{")),
    "control character": with_object("", 'type="character" name="a&#x9b;2J"'),
}
# fmt: on


@pytest.mark.parametrize("cause", MAPS)
def test_a_bad_map(tmp_path, cause):
    (tmp_path / "bad.tmx").write_text(MAPS[cause], encoding="utf-8")
    said = refusal(tmp_path / "bad.tmx")
    assert all(part in said for part in ("bad.tmx", *cause.split(".*"))), said


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a picture"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 20 20\n", "is not a picture"),
        (png()[:200], "is a damaged picture"),
        (png(claimed=(7000, 7000)), "36,000,000 pixels"),
        (png(claimed=(10**6, 10**6)), "36,000,000 pixels"),
    ],
    ids=["empty", "postscript", "cut short", "large", "huge"],
)
def test_a_bad_picture_alone_or_in_a_tileset(tmp_path, data, cause):
    path = write_map(tmp_path, painted_tiles(tmp_path, "red"), GROUND)
    (tmp_path / "tiles.png").write_bytes(data)
    for said in (refusal(path), refusal(tmp_path / "tiles.png")):
        assert "tiles.png" in said
        assert cause in said


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
@pytest.mark.parametrize("make", ["mkfifo", "mkdir"])
@pytest.mark.parametrize("naming", [' source="odd">', ' tilewidth="8" tileheight="8"><image source="odd"/>'])
def test_a_tileset_or_picture_that_is_no_ordinary_file(tmp_path, make, naming):
    getattr(os, make)(tmp_path / "odd")
    assert "odd is not an ordinary file" in refusal(write_map(tmp_path, f"<tileset{naming}</tileset>", GROUND))


def test_a_strangers_text_is_printed_as_text(tmp_path):
    tiles = '<tileset source="{0} %s.tsx"/>'
    path = write_map(tmp_path, OURS.replace("</p", '<property name="&#x9b;2J" value=""/></p'), tiles, GROUND)
    notes = "".join(account(read(path)))
    assert notes.isprintable()
    assert "{0} %s.tsx" in notes
    assert "2j" in notes


def test_a_refused_import_leaves_the_adventure_alone(tmp_path, dcworld):
    farm().save(tmp_path / "game")
    before = {path: path.read_bytes() for path in (tmp_path / "game").iterdir()}
    done = dcworld("import", write_map(tmp_path, GROUND, orientation="isometric"), tmp_path / "game")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert {path: path.read_bytes() for path in (tmp_path / "game").iterdir()} == before


@pytest.fixture(scope="module")
def ours_as_json(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ours")
    export_world(farm(), 0, folder / "a.tmx", force=False)
    table = Files().load(folder / "a.tmx", "").values
    table["tilesets"][0]["tiles"] = table["tilesets"][0]["tiles"][:2]
    table["layers"][2]["name"] = "solid"
    return folder, json.dumps(table)


def places(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from places(tree[key])


WRONG = [
    None,
    True,
    -1,
    0,
    2**31,
    1e300,
    0.5,
    "",
    "x",
    "\0",
    "\ud800",
    "[",
    "9" * 5000,
    [],
    [None],
    [[]],
    {},
    {"a": {}},
]


@settings(max_examples=120)
@given(st.data())
def test_a_wrong_value_anywhere_is_refused_or_gives_a_sound_world(ours_as_json, data):
    folder, table = ours_as_json[0], json.loads(ours_as_json[1])
    holder, key = data.draw(st.sampled_from(list(places(table))))
    holder[key] = data.draw(st.sampled_from(WRONG))
    (folder / "b.json").write_text(json.dumps(table), encoding="utf-8")
    world = None
    with suppress(FormatError):
        world = read(folder / "b.json").world
    if world:
        adventure = Adventure()
        adventure.worlds.add(world)
        assert adventure.size() > len(world.map)

"""What the fuzzer feeds. Each target frames its bytes with right checksums, and may raise only `FormatError`."""

import json
import struct
import tempfile
from binascii import crc32
from collections.abc import Callable
from copy import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from dcformats import Adventure, FormatError, Settings, Stats, TextBlock, World
from dcformats.codec import decode, decode_list, encode, encode_list
from dcformats.edits import Edit, apply, fields, splice, standing
from dcformats.envelope import FORMAT_VERSION
from dcformats.files import decode_text
from dcformats.index import ADVENTURE_FILE, SECTIONS, Source, Summary
from dcformats.recovery import RECOVERY, Batch, Origin, parse_recovery
from dcformats.saves import SAVE_FILE, SavedGame
from dcworld.analysis.check import check
from dcworld.content.puzzles import library
from dcworld.content.sample import sample_folder
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from dcworld.engine.saving import restored, saved
from dcworld.exchange.importing import read_world
from dcworld.exchange.puzzles.files import check_puzzle, check_puzzle_file, puzzle_json
from dcworld.exchange.source import parse_source, read_source, source_text
from tests.fuzz.mutation import mutated

SMALL = sample_folder() / "heron_banner" / "source.toml"
ROUTE = (
    "talk ansel", "say sword", "equip sword", "go south", "go southeast", "talk isolt", "join", "get flask",
    "go northwest", "go south", "attack", "attack", "attack", "go south", "talk marta", "buy leather", "drop knife",
    "go east", "talk landlord", "rest", "attack hallam", "attack", "flee",
)  # fmt: skip
LOOKING_AROUND = ("look", "list", "status", "inventory", "journal", "map", "attack", "step east", "wait", "go south")
_scratch = tempfile.TemporaryDirectory()


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]
    mutate: Callable[[bytes, Random], bytes] | None = None
    """Changes one field of the record in an input."""


@cache
def _small():
    return read_source(SMALL).to_bytes()


def _framed(file_type, body, following=b""):
    header = file_type.magic + struct.pack("<HIII", FORMAT_VERSION, 26 + len(body + following), len(body), crc32(body))
    return header + struct.pack("<I", crc32(header)) + body + following


def _played(game, lines):
    for line in lines:
        obey(game, line)
    if game.state.outcome != "dead":
        assert SAVE_FILE.unpack(SavedGame, SAVE_FILE.pack(record := saved(game)), "a save") == record


def adventure(data):
    """The first byte picks the index or a chunk, and the rest stands in its place."""
    source = Source(_small(), "WORLD.DCW")
    chunks, entries = [bytes(chunk.data) for chunk in source.chunks()], list(source.entries)
    part, payload = (data[0] if data else 0) % (len(chunks) + 1), data[1:]
    if part < len(chunks):
        chunks[part], sized = payload, {"size": len(payload), "crc": crc32(payload)}
        if part < len(SECTIONS):
            entries[part] = replace(entries[part], **sized)
        else:
            entries[part] = replace(Summary.of(decode(World, payload), **sized), number=entries[part].number)
        payload = encode(replace(source.index, sections=entries[: len(SECTIONS)], worlds=entries[len(SECTIONS) :]))
    whole = _framed(ADVENTURE_FILE, payload, b"".join(chunks))
    opened = Adventure.from_bytes(whole)
    text = source_text(opened)
    assert opened.to_bytes() == whole
    assert _must_work(lambda: parse_source(text).to_bytes()) == whole
    check(opened)
    _played(Game.new(opened), ROUTE)


def _adventure_seeds():
    source = Source(_small(), "WORLD.DCW")
    parts = [*(bytes(chunk.data) for chunk in source.chunks()), encode(source.index)]
    return [bytes([number]) + part for number, part in enumerate(parts)]


def _adventure_mutated(data, random):
    entries = Source(_small(), "WORLD.DCW").entries
    part = data[0] % (len(entries) + 1)
    record_type = {0: Settings, 1: TextBlock, 2: Stats}.get(part, World)
    records = decode_list(record_type, data[1:], 1 if record_type is World else entries[part].count)
    position = random.randrange(len(records))
    records[position] = mutated(records[position], random)
    return data[:1] + encode_list(record_type, records)


def saved_game(data):
    record = SAVE_FILE.unpack(SavedGame, _framed(SAVE_FILE, data), "SAV1.DCS")
    assert encode(record) == data
    game = restored(Adventure.from_bytes(_small()), record)
    _must_work(lambda: _played(game, LOOKING_AROUND))


def _saved_game_seeds():
    game, seeds = Game.new(Adventure.from_bytes(_small())), []
    for line in ROUTE:
        obey(game, line)
        if game.state.outcome != "dead":
            seeds.append(encode(saved(game)))
    return seeds


def _saved_game_mutated(data, random):
    return encode(mutated(decode(SavedGame, data), random))


def recovery(data):
    work = parse_recovery(RECOVERY.pack(Origin()) + struct.pack("<II", crc32(data), len(data)) + data, "WORLD.REC")
    opened = Adventure.from_bytes(_small())
    inverses = [apply(opened, edit) for edit in work.edits]
    _must_work(lambda: Adventure.from_bytes(opened.to_bytes()))
    _must_work(lambda: [apply(opened, inverse) for inverse in reversed(inverses)])
    assert opened.to_bytes() == _small()


def _recovery_seeds():
    opened = Adventure.from_bytes(_small())
    inn = opened.worlds[4]
    edits = (
        Edit(part="blocks", world=4, start=20, data=bytes(3)),
        splice(4, "characters", 0, 1, inn.characters[:1]),
        splice(4, "doors", 1, 1, ()),
        fields(inn),
        standing(opened, "world", 5),
        standing(opened, "texts", key="2"),
        standing(opened, "stats", key="33"),
        standing(opened, "settings"),
        Edit(part="intro", data=b"Hello"),
    )
    return [encode(Batch(edits=batch)) for batch in (edits, *zip(edits))]


def source(data):
    built = parse_source(decode_text(data, "source.toml"))
    assert _must_work(lambda: parse_source(source_text(built)).to_bytes()) == built.to_bytes()


def _source_seeds():
    pages = Path(__file__).parents[2] / "docs"
    parts = [(pages / name).read_text("utf-8").split("```toml\n")[1:] for name in ("source.md", "triggers.md")]
    (ferry, *_), (yard, *triggers) = ([part.partition("```")[0] for part in page] for page in parts)
    return [SMALL.read_bytes(), ferry.encode(), *((yard + more).encode() for more in triggers)]


def puzzle(data):
    """The first line is the name of the file, which a puzzle's id must match."""
    name, _, text = data.partition(b"\n")
    known = name.decode("latin-1") if name.replace(b"-", b"").isalpha() and len(name) < 60 else "puzzle"
    (path := Path(_scratch.name, f"{known}.json")).write_bytes(text)
    checked = check_puzzle_file(path)
    path.unlink()
    assert checked.value or checked.lines()
    if checked.value:
        assert check_puzzle(json.loads(puzzle_json(checked.value))).value == checked.value
        _must_work(lambda: encode(checked.value))


def _puzzle_seeds():
    return [path.stem.encode() + b"\n" + path.read_bytes() for path in Path(library.__file__).parent.rglob("*.json")]


def commands(data):
    lines = data.decode("utf-8", "replace").splitlines()[:40]
    _must_work(lambda: _played(Game.new(Adventure.from_bytes(_small())), lines))


def _command_seeds():
    others = ("goto 9,5", "pay 2.5", "give knife to ansel", "cast view on ansel", "unlock up", "choose 1", "camp")
    return ["\n".join(lines).encode() for lines in (ROUTE, LOOKING_AROUND, others)]


def tiled(data):
    (path := Path(_scratch.name, "map.json" if data.startswith(b"{") else "map.tmx")).write_bytes(data)
    imported = read_world(path, Adventure.new(), 1)
    _must_work(lambda: encode(imported.world))


def _tiled_seeds():
    tileset = '<tileset firstgid="1" name="t" tilecount="2"><tile id="0" type="sand"/></tileset>'
    layer = '<layer name="a" width="2" height="2"><data encoding="csv">1,2,0,1</data></layer>'
    thing = '<object id="1" type="door" x="8" y="8"><properties><property name="lock" value="2"/></properties></object>'
    size = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    opening = " ".join(f'{key}="{value}"' for key, value in size.items())
    layers = [{"type": "tilelayer", "name": "a", "width": 2, "height": 2, "data": [1, 2, 0, 1]}]
    return [
        f"<map {opening}>{tileset}<group>{layer}</group><objectgroup>{thing}</objectgroup></map>".encode(),
        json.dumps(size | {"layers": layers, "tilesets": [{"firstgid": 1, "name": "t", "tilecount": 2}]}).encode(),
    ]


def _must_work(step):
    """Once an input has been accepted, refusing it later is a fault too."""
    try:
        return step()
    except FormatError as error:
        raise AssertionError(f"accepted, and then refused: {error}") from error


TARGETS = {
    "adventure": Target(adventure, _adventure_seeds, _adventure_mutated),
    "saved-game": Target(saved_game, _saved_game_seeds, _saved_game_mutated),
    "recovery": Target(recovery, _recovery_seeds),
    "source": Target(source, _source_seeds),
    "puzzle": Target(puzzle, _puzzle_seeds),
    "commands": Target(commands, _command_seeds),
    "tiled": Target(tiled, _tiled_seeds),
}

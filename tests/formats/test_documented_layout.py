"""docs/formats.md is true, and is enough: a reader that knows only the page gets what ours gets."""

import io
import re
import struct
from binascii import crc32

from hypothesis import given, settings

from dcformats.records import Declared
from tests.formats import layout_tables
from tests.formats.strategies import adventures

CODES = {"u8": "B", "u16": "H", "u32": "I", "i16": "h", "i32": "i", "flag": "B", "choice": "B", "maybe": "B"}
TABLES = {
    name: [part.strip() for part in parts.split(",")]
    for name, parts in re.findall(r"(?m)^([\w.]+)\n((?:  .*\n)+)", layout_tables.PAGE.read_text("utf-8"))
}


def row_codes(words):
    if words[0] in ("pair", "list"):
        return "".join(CODES[word] for word in words[1 : 3 if words[0] == "pair" else 2])
    return "B" if words[0] == "optional" else CODES.get(words[0], "")


def read_list(stream, words, count):
    if not count:
        return []
    is_record = words[0] in TABLES
    fields = [field.split(": ") for field in TABLES[words[0]]] if is_record else [("value", " ".join(words))]
    row = struct.Struct("<" + "".join(row_codes(type.split()) for _, type in fields))
    cells = iter(zip(*(row.unpack(stream.read(row.size)) for _ in range(count)), strict=True))
    columns = {name: read_column(stream, type.split(), cells, count) for name, type in fields}
    if not is_record:
        return columns["value"]
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def read_column(stream, words, cells, count):
    def sized():
        return stream.read(int.from_bytes(stream.read(4), "little"))

    match words:
        case ["choice", name] | ["optional", "choice", name]:
            return [([None] * (len(words) - 2) + TABLES[name])[number] for number in next(cells)]
        case ["pair", *_]:
            return [list(pair) for pair in zip(next(cells), next(cells), strict=True)]
        case ["text"]:
            return sized().decode().split("\0")
        case ["tree"]:
            return bytes(byte ^ 128 for byte in sized()).decode().split("\0")
        case ["bytes"]:
            return [sized() for _ in range(count)]
        case ["list", _, "of", *each]:
            sizes = next(cells)
            entries = iter(read_list(stream, each, sum(sizes)))
            return [[next(entries) for _ in range(size)] for size in sizes]
        case ["maybe", name]:
            present = next(cells)
            entries = iter(read_list(stream, [name], sum(present)))
            return [next(entries) if here else None for here in present]
        case [name] if name in TABLES:
            return read_list(stream, words, count)
    return [None if f"none={number}" in words else number for number in next(cells)]


def plain(value):
    if isinstance(value, Declared):
        return {name: plain(inner) for name, inner in vars(value).items()}
    return [plain(entry) for entry in value] if isinstance(value, list | tuple) else value


def test_the_page_matches_the_declarations():
    assert layout_tables.PAGE.read_text("utf-8") == layout_tables.page()


@given(adventures())
@settings(max_examples=10)
def test_a_reader_written_from_the_page_reads_an_adventure(adventure):
    data = adventure.to_bytes()
    stream = io.BytesIO(data)
    magic, version, size, body_size, body_crc, crc = struct.unpack("<8sHIIII", stream.read(26))
    assert (magic, version, size, crc) == (b"DCWORLD\x1a", 1, len(data), crc32(data[:22]))
    assert body_crc == crc32(data[26 : 26 + body_size])
    [index] = read_list(stream, ["Index"], 1)
    shelves = [{0: adventure.settings}, adventure.texts, adventure.stats, adventure.puzzles, adventure.stamps]
    names = ["Settings", "TextBlock", "Stats", "Puzzle", "Stamp"]
    for section, name, shelf in zip(index["sections"], names, shelves, strict=True):
        assert read_list(stream, [name], section["count"]) == [plain(shelf[key]) for key in sorted(shelf)]
    for summary in index["worlds"]:
        assert read_list(stream, ["World"], 1) == [plain(adventure.worlds[summary["number"]])]
    assert stream.read() == b""

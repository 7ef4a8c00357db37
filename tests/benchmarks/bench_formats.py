"""`dcformats` and the TOML source."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from construct import Array, Int8ul, PascalString, Struct

from dcformats import Adventure, Item
from dcformats.codec import decode_list, encode_list
from dcformats.kinds import Nested
from dcformats.layout import rows_of
from tests.benchmarks import adventures
from tests.benchmarks.harness import Row, best_ms, command_ms, scratch


def decoding() -> Row:
    items = adventures.world(0, things=1000).objects
    data = encode_list(Item, items)
    row = rows_of(Nested(Item)).row
    plain = Array(len(items), Struct(*row.subcons, "name" / PascalString(Int8ul, "utf-8")))
    numbers = Array(len(items), row).parse(data)
    plain_data = plain.build([{**cells, "name": item.name} for cells, item in zip(numbers, items, strict=True)])
    ours = best_ms(lambda: decode_list(Item, data, len(items)), 20)
    return Row("Decode and validate 500 records", ours, best_ms(lambda: plain.parse(plain_data)), "plain array", 0.2)


def synced_copy(source: Path, target: Path) -> None:
    with target.open("wb") as file:
        file.write(source.read_bytes())
        file.flush()
        os.fsync(file.fileno())


def saving() -> Row:
    folder = adventures.copy_of(adventures.full())
    adventure, edits = Adventure.open(folder), count()

    def save_one_edit() -> None:
        adventure.worlds[500].set_block(next(edits), 0, "sand")
        adventure.save()

    copy = best_ms(lambda: synced_copy(folder / "WORLD.DCW", folder / "copy"))
    return Row("Save one edit, full adventure", best_ms(save_one_edit), copy, "synced copy", 3)


def rows() -> Iterator[Row]:
    yield decoding()
    yield saving()
    for size, folder in (("100x60", adventures.small()), ("full adventure", adventures.full())):
        yield Row(f"Open and read one world, {size}", best_ms(lambda folder=folder: Adventure.open(folder).worlds[0]))
    yield Row("`new --sample`", command_ms("dcworld", "new", scratch(), "--sample", "--force"))
    sizes = {"100x60": adventures.small(), "10 such worlds": adventures.saved(10), "1000x1000": adventures.large()}
    for size, folder in sizes.items():
        source = scratch() / "source.toml"
        yield Row(f"`export` to TOML, {size}", command_ms("dcworld", "export", folder, "-o", source, "--force"))
        yield Row(f"`build`, {size}", command_ms("dcworld", "build", source, "-o", scratch(), "--force"))

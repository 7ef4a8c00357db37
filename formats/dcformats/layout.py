"""The construct definitions of a list of records, derived from their declarations.

A list is stored as one fixed-width row of numbers for each record, then one column for each remaining field.
"""

import struct
from collections.abc import Sequence
from functools import cache
from typing import IO, Any

import construct
from construct import Construct, FormatField, GreedyBytes, Int8ul, Int16sl, Int16ul, Int32sl, Int32ul, Prefixed, Struct

from dcformats.kinds import Choice, Flag, Kind, Many, Maybe, Nested, Number, Pair
from dcformats.records import Declared

BYTES_COLUMN = Prefixed(Int32ul, GreedyBytes)
_SCRAMBLE = bytes((byte + 128) % 256 for byte in range(256))


def cells(kind: Kind) -> tuple[FormatField[int, int], ...]:
    """The numbers that a value of this kind has in its record's row. Texts, bytes and records have none."""
    match kind:
        case Number():
            return (_narrowest(kind.low, kind.high + kind.optional),)
        case Flag() | Choice() | Maybe():
            return (Int8ul,)
        case Pair():
            return tuple(_narrowest(0, high) for high in kind.highs)
        case Many():
            return (_narrowest(0, kind.most),)
    return ()


def _narrowest(low: int, high: int) -> FormatField[int, int]:
    if low < 0:
        return Int16sl if max(-low, high) < 1 << 15 else Int32sl
    return Int8ul if high < 1 << 8 else Int16ul if high < 1 << 16 else Int32ul


def row_struct(kinds: Sequence[tuple[str, Kind]]) -> Struct:
    """The plain construct definition of one row."""
    return Struct(*(f"{name}{index or ''}" / cell for name, kind in kinds for index, cell in enumerate(cells(kind))))


class Rows(Construct):  # type: ignore[type-arg]
    """`Array(count, row)` turned on its side: a tuple for each cell. It is many times faster, and tested to agree."""

    def __init__(self, row: Struct) -> None:
        super().__init__()
        self.row = row
        formats = (named.subcon.fmtstr[1:] for named in row.subcons)  # type: ignore[attr-defined]
        self._packer = struct.Struct("<" + "".join(formats))

    def _parse(self, stream: IO[bytes], context: Any, path: str) -> list[tuple[int, ...]]:
        if not self._packer.size:
            return []
        data = construct.stream_read(stream, self._packer.size * context.count, path)
        return list(zip(*self._packer.iter_unpack(data), strict=True))

    def _build(self, columns: Sequence[Sequence[int]], stream: IO[bytes], context: Any, path: str) -> Any:
        if columns:
            stream.write(b"".join(map(self._packer.pack, *columns, strict=True)))


@cache
def rows_of(kind: Kind) -> Rows:
    """The rows of a list whose entries are of this kind."""
    if isinstance(kind, Nested):
        return _record_rows(kind.record_type)  # type: ignore[arg-type]
    return Rows(row_struct([("value", kind)]))


@cache
def _record_rows(record_type: type[Declared]) -> Rows:
    return Rows(row_struct([(name, field.kind) for name, field in record_type.FIELDS.items()]))


def scrambled(data: bytes) -> bytes:
    """The bytes with each top bit flipped, which keeps a sealed ending from a casual look. It is its own inverse."""
    return data.translate(_SCRAMBLE)

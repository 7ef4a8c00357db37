"""Records to bytes and back, a column at a time, with every value checked both ways."""

import io
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress, repeat
from operator import itemgetter, ne
from typing import IO, Any

from construct import Construct, ConstructError, Terminated

from dcformats.errors import DamagedFile, InvalidValue
from dcformats.kinds import Blob, Choice, Flag, Kind, Many, Maybe, Nested, Number, Pair, Text, Tree
from dcformats.layout import BYTES_COLUMN, cells, rows_of, scrambled
from dcformats.limits import MAX_NESTING
from dcformats.records import Declared, Field, MutableRecord

type Column = Sequence[Any]


def encode(record: Declared) -> bytes:
    """The bytes of a record and all that it holds. Raises `InvalidValue` for anything outside its declaration."""
    return RecordList(type(record)).build([record])


def decode[R: Declared](record_type: type[R], data: bytes | memoryview) -> R:
    """The record that `encode` made these bytes from. Raises `DamagedFile` if there is none."""
    return decode_list(record_type, data, 1)[0]


def encode_list[R: Declared](record_type: type[R], records: Sequence[R]) -> bytes:
    return RecordList(record_type).build(records)


def decode_list[R: Declared](record_type: type[R], data: bytes | memoryview, count: int) -> list[R]:
    stream = io.BytesIO(data)
    try:
        records: list[R] = RecordList(record_type).parse_stream(stream, count=count)
        Terminated.parse_stream(stream)
    except InvalidValue as error:
        raise DamagedFile(str(error)) from error
    except (ConstructError, UnicodeDecodeError) as error:
        raise DamagedFile("its contents do not match their stated lengths and spelling") from error
    return records


class RecordList(Construct):  # type: ignore[type-arg]
    """A list of `count` records of one type."""

    def __init__(self, record_type: type[Declared]) -> None:
        super().__init__()
        self.kind = Nested(record_type)

    def _parse(self, stream: IO[bytes], context: Any, path: str) -> Column:
        return _read_list(self.kind, context.count, stream, 0)

    def _build(self, records: Column, stream: IO[bytes], context: Any, path: str) -> Any:
        _write_list(self.kind, records, stream, 0, self.kind.record_type.__name__)


def _read_list(kind: Kind, count: int, stream: IO[bytes], depth: int) -> Column:
    if not count:
        return []
    _check_depth(depth)
    numbers = iter(rows_of(kind).parse_stream(stream, count=count))
    if not isinstance(kind, Nested):
        values = _read_column(kind, numbers, count, stream, depth)
        _check_entries(kind, values, "a list")
        return values
    record_type = kind.record_type
    columns = {name: _read_column(f.kind, numbers, count, stream, depth) for name, f in record_type.FIELDS.items()}
    records = _assemble(record_type, columns)
    _check_fields(records, columns)
    _check_faults(records)
    return records


def _read_column(kind: Kind, numbers: Iterator[Column], count: int, stream: IO[bytes], depth: int) -> Column:
    match kind:
        case Number():
            column = next(numbers)
            return [None if number == kind.high + 1 else number for number in column] if kind.optional else column
        case Flag():
            return _looked_up((False, True), next(numbers))
        case Choice():
            return _looked_up(_stored_options(kind), next(numbers))
        case Pair():
            return list(zip(next(numbers), next(numbers), strict=True))
        case Text():
            data = BYTES_COLUMN.parse_stream(stream)
            texts = (scrambled(data) if isinstance(kind, Tree) else data).decode("utf-8").split("\0", count)
            if len(texts) != count:
                raise InvalidValue("a column of texts has the wrong number of entries")
            return texts
        case Blob():
            return [BYTES_COLUMN.parse_stream(stream) for _ in range(count)]
        case Many():
            counts = next(numbers)
            if not any(counts):
                return [()] * count
            if max(counts) > kind.most:
                raise InvalidValue(f"a list has {max(counts)} entries, and the limit is {kind.most}")
            entries = tuple(_read_list(kind.each, sum(counts), stream, depth + 1))
            return [entries[end - size : end] for end, size in zip(accumulate(counts), counts, strict=True)]
        case Maybe():
            present = _looked_up((False, True), next(numbers))
            found = iter(_read_list(kind.each, sum(present), stream, depth + 1))
            return [next(found) if here else None for here in present]
    return _read_list(kind, count, stream, depth + 1)


def _looked_up(options: Sequence[Any], numbers: Column) -> Column:
    if max(numbers) >= len(options):
        raise InvalidValue(f"a choice has the unknown number {max(numbers)}")
    return list(map(options.__getitem__, numbers))


def _stored_options(kind: Choice) -> tuple[str | None, ...]:
    return (None, *kind.options) if kind.optional else kind.options


def _assemble(record_type: type[Declared], columns: dict[str, Column]) -> list[Declared]:
    first = record_type(**{name: column[0] for name, column in columns.items()})
    count = len(next(iter(columns.values())))
    if count == 1:
        return [first]
    if issubclass(record_type, MutableRecord):
        return [record_type(**dict(zip(columns, row, strict=True))) for row in zip(*columns.values(), strict=True)]
    # Most columns hold one value throughout, so each record starts as a copy of the first.
    dicts = list(map(dict.copy, repeat(first.__dict__, count)))
    for name, column in columns.items():
        if column.count(column[0]) != count:
            for values, value in zip(dicts, column, strict=True):
                values[name] = value
    records = list(map(object.__new__, repeat(record_type, count)))
    list(map(object.__setattr__, records, repeat("__dict__"), dicts))
    return records


def _write_list(kind: Kind, values: Column, stream: IO[bytes], depth: int, owner: str) -> None:
    if not values:
        return
    _check_depth(depth)
    _check_entries(kind, values, owner)
    columns = [(kind, values, owner)]
    if isinstance(kind, Nested):
        fields = kind.record_type.FIELDS
        dicts = list(map(vars, values))
        by_name: dict[str, Column] = {name: list(map(itemgetter(name), dicts)) for name in fields}
        _check_fields(values, by_name)
        columns = [(field.kind, by_name[name], name) for name, field in fields.items()]
    rows_of(kind).build_stream([cell for each, column, _ in columns for cell in _numbers(each, column)], stream)
    for each, column, name in columns:
        _write_column(each, column, stream, depth, name)
    if isinstance(kind, Nested):
        _check_faults(values)  # Last, because it relies on all that the records hold.


def _numbers(kind: Kind, column: Column) -> Sequence[Column]:
    match kind:
        case Number() if kind.optional:
            return [[kind.high + 1 if number is None else number for number in column]]
        case Choice():
            return [list(map(_stored_options(kind).index, column))]
        case Pair():
            return list(zip(*column, strict=True))
        case Many():
            return [list(map(len, column))]
        case Maybe():
            return [[value is not None for value in column]]
    return [column] if cells(kind) else []


def _write_column(kind: Kind, column: Column, stream: IO[bytes], depth: int, name: str) -> None:
    match kind:
        case Text():
            data = "\0".join(column).encode("utf-8")
            BYTES_COLUMN.build_stream(scrambled(data) if isinstance(kind, Tree) else data, stream)
        case Blob():
            for blob in column:
                BYTES_COLUMN.build_stream(bytes(blob), stream)
        case Many():
            _write_list(kind.each, list(chain.from_iterable(column)), stream, depth + 1, name)
        case Maybe():
            _write_list(kind.each, [value for value in column if value is not None], stream, depth + 1, name)
        case Nested():
            _write_list(kind, column, stream, depth + 1, name)


def _check_depth(depth: int) -> None:
    if depth > MAX_NESTING:
        raise InvalidValue(f"records are nested more than {MAX_NESTING} deep")


def _first_problem(kind: Kind, column: Column) -> tuple[int, str] | None:
    """The position of a value that the kind refuses, and why. Equal values are judged once."""
    if column.count(column[0]) == len(column):
        distinct: Any = column[:1]
    elif isinstance(kind, Number | Choice | Flag | Text) and set(map(type, column)) <= {int, str, bool, type(None)}:
        distinct = dict.fromkeys(column)
    else:
        distinct = column
    for value in filter(kind.problem, distinct):
        return column.index(value), kind.problem(value) or ""
    return None


def _check_entries(kind: Kind, values: Column, owner: str) -> None:
    if found := _first_problem(kind, values):
        raise InvalidValue(f"an entry of {owner} {found[1]}")


def _check_fields(records: Column, columns: dict[str, Column]) -> None:
    record_type: type[Declared] = type(records[0])
    for name, field in record_type.FIELDS.items():
        if found := _first_problem(field.kind, columns[name]) or _stray(field, record_type.VARIANT, columns):
            raise InvalidValue(f"{describe(records[found[0]])}: {name} {found[1]}")


def _check_faults(records: Column) -> None:
    if type(records[0]).faults is not Declared.faults:
        for record in records:
            for fault in record.faults():
                raise InvalidValue(f"{describe(record)} {fault}")


def _stray(field: Field, variant: str | None, columns: dict[str, Column]) -> tuple[int, str] | None:
    """A record that sets a field which its variant does not have."""
    column = columns[field.name]
    if not (field.only and variant) or column.count(field.default) == len(column):
        return None
    variants = columns[variant]
    if set(compress(variants, map(ne, column, repeat(field.default)))).issubset(field.only):
        return None
    index = next(i for i, value in enumerate(column) if value != field.default and variants[i] not in field.only)
    return index, f"does not apply where {variant} is {variants[index]!r}"


def describe(record: Declared) -> str:
    """A record's type with its number and name, for messages."""
    values = vars(record)
    known = (f"{values[name]!r:.50}" for name in ("number", "name") if values.get(name, "") != "")
    return " ".join((type(record).__name__, *known))

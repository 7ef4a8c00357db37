"""One record as a table of plain values, and back. The keys and their checks derive from the declarations."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from dcformats import InvalidValue, Line, Stamp, Trigger, World
from dcformats.kinds import (
    RECORD_TYPES,
    BlockNumber,
    Blocks,
    Choice,
    Dice,
    Ident,
    Kind,
    Many,
    Maybe,
    Nested,
    Number,
    Pair,
    Tree,
)
from dcformats.limits import MAX_NESTING
from dcformats.records import Declared, Field
from dcformats.trees import tree_of, tree_text
from dcworld.exchange.source_maps import Legend

type Table = dict[str, Any]

_ALWAYS_WRITTEN = ("number", "type", "at", "to")
_OTHER_SPELLINGS = {"ammunition": "ammo", "armour": "armor", "armour-class": "armor-class", "questor": "quester"}
_MOST_PROBLEMS = 100


def to_table(record: Declared, legend: Legend | None = None) -> Table:
    """The fields that apply and differ from their defaults, by key."""
    legend = legend or Legend()
    values = vars(record)
    table: Table = {}
    for field in _fields_by_key(type(record).__name__, record.variant).values():
        value = values[field.name]
        if isinstance(field.kind, Blocks):
            table[field.key] = legend.drawn(value, table.pop("width", values["width"]))
            table.pop("height", None)
        elif field.name == record.VARIANT or field.name in _ALWAYS_WRITTEN or not _is_default(field, value):
            table[field.key] = _plain(field.kind, value, legend)
    return table


def from_table[R: Declared](record_type: type[R], table: Table, place: str, legend: Legend | None = None) -> R:
    """The record that a table describes. Raises `InvalidValue`, which starts with `place` and names every fault."""
    reader = Reader(legend or Legend())
    record = reader.record(record_type, table, place, place)
    for reference in reader.references:
        reader.refuse(reference.place, f"must be an id, not {reference.name!r:.60}")
    reader.finish("")
    return record


def _is_default(field: Field, value: Any) -> bool:
    return tuple(value) == tuple(field.initial()) if isinstance(field.kind, Many) else bool(value == field.default)


def _plain(kind: Kind, value: Any, legend: Legend) -> Any:
    match kind:
        case _ if value is None:
            return False
        case BlockNumber():
            return legend.name(value)
        case Pair():
            return list(value)
        case Tree():
            return tree_of(value)
        case Many():
            return [_plain(kind.each, entry, legend) for entry in value]
        case Nested() | Maybe():
            table = to_table(value, legend)
            return value.say if isinstance(value, Line) and table.keys() <= {"say"} else table
    return value


@cache
def _fields_by_key(type_name: str, variant: str | None) -> dict[str, Field]:
    return {field.key: field for field in RECORD_TYPES[type_name].FIELDS.values() if field.applies(variant)}


class Reference(NamedTuple):
    """A name, or a world's number, where an id belongs. It is looked up once everything has been read."""

    name: str
    place: str


class Reader:
    """Reads tables as records. It goes on after a fault, so that `finish` can name them all."""

    def __init__(self, legend: Legend) -> None:
        self.legend = legend
        self.references: list[Reference] = []
        self._problems: list[str] = []
        self._occurrences: Counter[str] = Counter()
        self._depth = 0

    def refuse(self, place: str, problem: str) -> None:
        self._problems.append(f"{place} {problem}".lstrip())

    def finish(self, file_name: str) -> None:
        lines = [f"{file_name}: {problem}" if file_name else problem for problem in self._problems[:_MOST_PROBLEMS]]
        if len(self._problems) > _MOST_PROBLEMS:
            lines.append(f"and {len(self._problems) - _MOST_PROBLEMS} more")
        if lines:
            raise InvalidValue("\n".join(lines))

    def keyed(self, table: Table, place: str) -> Table:
        """The table with its keys as we spell them."""
        spelled = {key.lower().replace("-", "_"): value for key, value in table.items()}
        if len(spelled) < len(table):
            self.refuse(place, "has a field twice, spelled in two ways")
        return spelled

    def record[R: Declared](self, record_type: type[R], table: Any, place: str, scope: str) -> R:
        """`place` starts each message. `scope` is what a missing id is derived from: the id of the nearest owner."""
        if record_type is Line and isinstance(table, str):
            table = {"say": table}
        if not isinstance(table, dict):
            self.refuse(place, f"must be a table, not {table!r:.60}")
            return record_type()
        if self._depth >= MAX_NESTING:
            self.refuse(place, f"is nested more than {MAX_NESTING} deep")
            return record_type()
        table, faults_before = self.keyed(table, place), len(self._problems)
        values: Table = {}
        variant = None
        if record_type.VARIANT:
            field = record_type.FIELDS[record_type.VARIANT]
            variant = values[field.name] = self._field(field, table.pop(field.key, field.default), place, scope)
            if len(self._problems) > faults_before:
                return record_type()
        fields = _fields_by_key(record_type.__name__, variant)
        if "id" in fields:
            given = table.pop("id") if "id" in table else self._derived_id(record_type, table, variant, scope)
            scope = values["id"] = self._field(fields["id"], given, place, scope)
        elif "number" in fields:
            scope = f"{scope}/{record_type.__name__} {table.get('number')}"
        if issubclass(record_type, World | Stamp):
            self._spread_map(table, place, fields)
        self._depth += 1
        for key, given in table.items():
            if key in fields:
                values[fields[key].name] = self._field(fields[key], given, place, scope)
            else:
                self.refuse(place, _unknown_field(record_type, key, variant, fields))
        self._depth -= 1
        record = record_type(**values)
        if len(self._problems) == faults_before:
            for fault in record.faults():
                self.refuse(place, fault)
        return record

    def records[R: Declared](self, record_type: type[R], tables: Any, owner: str, key: str, scope: str) -> list[R]:
        if not isinstance(tables, list):
            self.refuse(f"{owner}: {key}" if owner else key, f"must be a list of tables, as in [[{key}]]")
            return []
        place = f"{owner}, {key}" if owner else key
        return [
            self.record(record_type, table, f"{place} {_known_as(table, position)}", scope)
            for position, table in enumerate(tables, 1)
        ]

    def _field(self, field: Field, given: Any, place: str, scope: str) -> Any:
        kind, where = field.kind, f"{place}: {field.key}" if place else field.key
        if isinstance(kind, Maybe):
            return None if given is False else self.record(kind.each.record_type, given, f"{place}, {field.key}", scope)
        if not isinstance(kind, Many):
            return self._value(kind, given, where, field.initial)
        if problem := kind.problem(given):
            self.refuse(where, problem)
            return field.initial()
        if isinstance(kind.each, Nested):
            return self.records(kind.each.record_type, given, place, field.key, scope)
        return [self._value(kind.each, entry, f"{where}, entry {n},", str) for n, entry in enumerate(given, 1)]

    def _value(self, kind: Kind, given: Any, where: str, fallback: Any) -> Any:
        try:
            value = self._converted(kind, given)
            problem = kind.problem(value)
        except InvalidValue as error:
            value, problem = None, str(error)
        if not problem:
            return value
        if isinstance(kind, Ident) and kind.refers and type(given) in (str, int):
            self.references.append(Reference(str(given), where))
            return self.references[-1]
        self.refuse(where, problem)
        return fallback()

    def _converted(self, kind: Kind, given: Any) -> Any:
        match kind, given:
            case ((Number(optional=True) | Choice(optional=True)), False):
                return None
            case BlockNumber(), _:
                return self.legend.number(given)
            case Choice(), str() if given not in kind.options:
                id = "-".join(given.lower().replace("_", " ").split())
                return _OTHER_SPELLINGS.get(id, id)
            case Pair(), list():
                return tuple(given)
            case Dice(), int() | str():
                return str(given).lower().replace(" ", "")
            case Tree(), dict():
                return tree_text(given)
            case Tree(), _:
                raise InvalidValue(f"must be a table, not {given!r:.60}")
        return given

    def _spread_map(self, table: Table, place: str, fields: Mapping[str, Field]) -> None:
        """Turn a drawn map into blocks and a size. Without one, the stated size is filled with grass."""
        stated = {key: table.get(key, fields[key].default) for key in ("width", "height")}
        if "map" not in table:
            if not any(fields[key].kind.problem(size) for key, size in stated.items()):
                table["map"] = bytes(stated["width"] * stated["height"])
            return
        try:
            width, height, table["map"] = self.legend.read(table.pop("map"))
        except InvalidValue as error:
            self.refuse(f"{place}: map", str(error))
            return
        for key, size in (("width", width), ("height", height)):
            if table.setdefault(key, size) != size:
                self.refuse(f"{place}: {key}", f"is {table[key]!r:.20}, but that of the map is {size}")

    def _derived_id(self, record_type: type[Declared], table: Table, variant: str | None, scope: str) -> str:
        if record_type is World:
            name = table.get("number", 0)
        else:
            # Most triggers have no name, and it is their square or word that tells them apart.
            marks = (table.get("at"), table.get("keyword")) if record_type is Trigger else ()
            name = table.get("name") or table.get("title") or (variant, *marks)
        path = f"{scope}/{record_type.__name__}/{name!r}"
        self._occurrences[path] += 1
        return hashlib.sha256(f"{path}/{self._occurrences[path]}".encode()).hexdigest()[:12]


def _known_as(table: Any, position: int) -> str:
    if isinstance(table, dict):
        if type(table.get("number")) is int:
            return str(table["number"])
        if isinstance(name := table.get("name") or table.get("title"), str):
            return f"{name!r:.50}"
    return f"#{position}"


def _unknown_field(record_type: type[Declared], key: str, variant: str | None, known: Iterable[str]) -> str:
    if record_type.VARIANT and any(field.key == key for field in record_type.FIELDS.values()):
        return f"has {key!r}, which does not apply where {record_type.FIELDS[record_type.VARIANT].key} is {variant!r}"
    close = get_close_matches(key[:60], list(known), 1)
    return f"has the unknown field {key!r:.60}" + (f"; did you mean {close[0]!r}?" if close else "")

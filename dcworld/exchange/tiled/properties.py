"""A record's fields as Tiled properties, and back. A property is a number, a truth value or text."""

import json
from collections.abc import Container
from typing import Any

from dcformats import InvalidValue
from dcformats.kinds import Choice, Flag, Kind, Many, Maybe, Number, Pair, Text
from dcformats.records import Declared
from dcworld.exchange.source_maps import Legend
from dcworld.exchange.source_records import Table, from_table, to_table

MARK = "dcworld"
"""The property that a map of ours has."""
LAYERS = {"door": "doors", "object": "objects", "character": "characters", "trigger": "triggers"}
"""For each class of Tiled object, its layer, which is also its list in a world."""
_LEGEND = Legend()
"""Own blocks go by their numbers. Making one takes longer than reading a record."""


def properties_of(record: Declared, without: Container[str]) -> Table:
    """Every field that applies, even at its default, so that Tiled shows it."""
    table, properties = to_table(record, _LEGEND), {}
    for field in record.applicable():
        if field.name not in without:
            value = table.get(field.key, getattr(record, field.name))
            if getattr(record, field.name) is None:
                value = ""
            elif isinstance(field.kind, Pair):
                value = "{},{}".format(*value)
            elif isinstance(field.kind, Many | Maybe):
                value = json.dumps(value, ensure_ascii=False)
            properties[field.key] = value
    return properties


def record_of[R: Declared](record_type: type[R], properties: Table, place: str, ignored: set[str]) -> R:
    """The names of properties that are no field of such a record are added to `ignored`."""
    given = {key.strip().lower(): value for key, value in properties.items()}
    variant = None
    if record_type.VARIANT:
        deciding = record_type.FIELDS[record_type.VARIANT]
        variant = from_table(
            record_type, {deciding.key: given.get(deciding.key, deciding.default)}, place, _LEGEND
        ).variant
    kinds = {field.key: field.kind for field in record_type.FIELDS.values() if field.applies(variant)}
    ignored.update(given.keys() - kinds.keys() - {"at"})
    table = {key: _value(kinds[key], value, f"{place}: {key}") for key, value in given.items() if key in kinds}
    return from_table(record_type, table, place, _LEGEND)


def _value(kind: Kind, value: Any, place: str) -> Any:
    """A value as the text source has it, whichever type the property was given in Tiled."""
    if not isinstance(value, str):
        return str(value) if isinstance(kind, Text) and type(value) is int else value
    if not value.strip() and (isinstance(kind, Maybe) or (isinstance(kind, Number | Choice) and kind.optional)):
        return False
    if isinstance(kind, Text | Choice):
        return value
    try:
        if isinstance(kind, Pair):
            return json.loads(f"[{value.strip('[] ')}]")
        return json.loads(value.lower() if isinstance(kind, Flag) else value.strip() or "[]")
    except (ValueError, RecursionError) as error:
        if isinstance(kind, Many | Maybe):
            raise InvalidValue(f"{place} is not valid JSON: {error}") from error
        return value

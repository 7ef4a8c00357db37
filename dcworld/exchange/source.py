"""A whole adventure as TOML, and back to the same bytes."""

import tomllib
from collections.abc import Callable, Iterator, MutableMapping
from pathlib import Path
from typing import Any

from dcformats import Adventure, Character, InvalidValue, Item, Puzzle, Settings, Stamp, Stats, TextBlock, World
from dcformats.files import read_text
from dcformats.kinds import Kind
from dcformats.limits import MAX_FILE_BYTES
from dcformats.records import Declared, Field, rewritten, walk
from dcworld.exchange.source_layout import listed, section
from dcworld.exchange.source_maps import Legend
from dcworld.exchange.source_records import Reader, Reference, Table, to_table

# By key in the source: the record, the attribute of an adventure that holds them, and what they are filed under.
_LISTS: dict[str, tuple[type[Declared], str, str]] = {
    "world": (World, "worlds", "number"),
    "text": (TextBlock, "texts", "number"),
    "stats": (Stats, "stats", "number"),
    "puzzle": (Puzzle, "puzzles", "id"),
    "stamp": (Stamp, "stamps", "name"),
}
_TARGETS: dict[type[Declared], str] = {World: "world", Item: "object", Character: "character", Puzzle: "puzzle"}


def source_text(adventure: Adventure, report: Callable[[float, float], object] = lambda done, total: None) -> str:
    legend = Legend(adventure.settings.blocks)
    body: list[str] = []
    total = sum(map(len, _shelves(adventure)))
    for key, (_, attribute, _) in _LISTS.items():
        shelf = getattr(adventure, attribute)
        for filed in sorted(shelf):
            record = shelf.peek(filed) if key == "world" else shelf[filed]
            body.append("".join(listed(key, to_table(record, legend))))
            report(len(body), total)
    top = to_table(adventure.settings, legend)
    top = {"title": top.pop("title", ""), "intro": adventure.intro, **top}
    return "".join((*section("", top), *section("[legend]", legend.table()), *body))


def read_source(path: Path) -> Adventure:
    adventure = parse_source(read_text(path), str(path))
    if not adventure.worlds:
        raise InvalidValue(f"{path} has no [[world]]")
    return adventure


def parse_source(text: str, name: str = "source") -> Adventure:
    """The adventure that a source describes. Raises `InvalidValue`, which names every fault."""
    reader = Reader(Legend())
    top = reader.keyed(_tables(text, name), "the file")
    intro, legend = top.pop("intro", ""), top.pop("legend", None)
    lists = {key: top.pop(key, []) for key in _LISTS}
    adventure = Adventure()
    adventure.settings = reader.record(Settings, top, "the top level", "")
    if isinstance(intro, str):
        adventure.intro = intro
    else:
        reader.refuse("intro", f"must be text, not {intro!r:.60}")
    reader.legend = Legend(adventure.settings.blocks)
    if legend is not None:
        reader.legend.characters = _characters(legend, reader)
    for key, (record_type, attribute, field) in _LISTS.items():
        shelf = getattr(adventure, attribute)
        for position, record in enumerate(reader.records(record_type, lists[key], "", key, "")):
            filed, table = getattr(record, field), lists[key][position]
            # A number that was refused reads as the default, which is no reason for a second message.
            if filed in shelf and isinstance(table, dict) and table.get(field, filed) == filed:
                reader.refuse(f"{key} {filed!r}", f"is there twice; each needs its own {field}")
            shelf[filed] = record
    if reader.references:
        _resolve(adventure, reader)
    reader.finish(name)
    try:
        size = adventure.size()
    except InvalidValue as error:
        raise InvalidValue(f"{name}: {error}") from error
    if size > MAX_FILE_BYTES:
        raise InvalidValue(f"{name}: the adventure would have {size:,} bytes, and the limit is 256 MB")
    return adventure


def _tables(text: str, name: str) -> Table:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise InvalidValue(f"{name} is not valid TOML: {error}") from error
    except RecursionError as error:
        raise InvalidValue(f"{name} is nested too deeply") from error


def _characters(table: Any, reader: Reader) -> dict[str, int]:
    if not isinstance(table, dict):
        reader.refuse("legend", f"must be a table, not {table!r:.60}")
        return {}
    characters = {}
    for character, block in table.items():
        if len(character) != 1:
            reader.refuse(f"legend: {character!r:.60}", "must be one character")
            continue
        try:
            characters[character] = reader.legend.number(block)
        except InvalidValue as error:
            characters[character] = 0
            reader.refuse(f"legend: {character!r}", str(error))
    return characters


def _shelves(adventure: Adventure) -> Iterator[MutableMapping[Any, Declared]]:
    return (getattr(adventure, attribute) for _, attribute, _ in _LISTS.values())


def _resolve(adventure: Adventure, reader: Reader) -> None:
    """Put an id in place of each name or world number that stands for one."""
    ids: dict[tuple[str | None, str], set[str]] = {}
    for shelf in _shelves(adventure):
        for inner in (inner for record in shelf.values() for inner in walk(record) if type(inner) in _TARGETS):
            values = vars(inner)
            for key in values.keys() & {"name", "title", "number"}:
                ids.setdefault((_TARGETS[type(inner)], str(values[key]).casefold()), set()).add(values["id"])

    def resolved(_owner: Declared, _field: Field, kind: Kind, value: Any) -> Any:
        if not isinstance(value, Reference):
            return value
        found = ids.get((kind.refers, value.name.strip().casefold()), set())
        if len(found) == 1:
            return min(found)
        problem = "more than one has that name; give the one you mean an id" if found else "none has that name or id"
        reader.refuse(value.place, f"refers to the {kind.refers} {value.name!r:.60}, but {problem}")
        return ""

    for shelf in _shelves(adventure):
        for filed in list(shelf):
            shelf[filed] = rewritten(shelf[filed], resolved)

"""Tiled's files, in XML or in JSON, as one tree whose values are checked as they are asked for."""

import json
from math import isfinite
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from dcformats import FormatError, InvalidValue
from dcformats.files import read_text

MOST_BYTES = 64 << 20
MOST_NODES = 3_000_000
_MOST_FILES = 1000
LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group", "imagelayer": "imagelayer"}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


class Node:
    """A map, layer, tileset, tile or object, with the names that Tiled's JSON form has."""

    def __init__(self, values: Any, what: str) -> None:
        if not isinstance(values, dict):
            raise InvalidValue(f"{what} is not a table of values")
        self.values: dict[str, Any] = values
        self.what = what

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def real(self, key: str, default: float = 0) -> float:
        given = self.values.get(key, default)
        try:
            if isfinite(value := float(given)) and abs(value) < 2**32:
                return value
        except TypeError, ValueError, OverflowError:
            pass
        raise InvalidValue(f"{self.what} has {given!r:.40} for its {key}, which is not a usable number")

    def whole(self, key: str, default: int = 0, least: int = 0) -> int:
        if (value := int(self.real(key, default))) < least:
            raise InvalidValue(f"{self.what} has {value} for its {key}, which must be at least {least}")
        return value

    def text(self, key: str, default: str = "") -> str:
        value = self.values.get(key)
        return value if isinstance(value, str) else default

    def children(self, key: str, what: str) -> list[Node]:
        listed = self.values.get(key, [])
        if isinstance(listed, dict) and key == "tiles":  # Before Tiled 1.2, tiles were filed under their ids.
            listed = [Node(tile, what).values | {"id": id} for id, tile in listed.items()]
        if not isinstance(listed, list):
            raise InvalidValue(f"{self.what} has {key} that are not a list")
        return [Node(child, what) for child in listed]

    @property
    def kind(self) -> str:
        """Tiled has called this `type` and `class` by turns."""
        return self.text("class") or self.text("type")

    def properties(self) -> dict[str, Any]:
        if isinstance(given := self.values.get("properties"), dict):
            return given
        return {each.text("name"): each.values.get("value", "") for each in self.children("properties", "a property")}


class Files:
    """Reads a map and the files that it names, each once, and all of them within one limit."""

    def __init__(self) -> None:
        self._read: dict[Path, Node] = {}
        self._bytes = self._nodes = 0

    def load(self, path: Path, what: str) -> Node:
        if path not in self._read:
            text = read_text(path, MOST_BYTES).strip()
            self._bytes += len(text)
            self._nodes += sum(map(text.count, "<[{"))
            if self._bytes > MOST_BYTES or self._nodes > MOST_NODES or len(self._read) >= _MOST_FILES:
                limits = f"{MOST_BYTES >> 20} MB, {MOST_NODES:,} elements and {_MOST_FILES} files"
                raise FormatError(f"{path} is too large: a map and its tilesets may have {limits}")
            self._read[path] = Node(_parsed(text, path), what)
        return self._read[path]


def beside(file: Path, name: str) -> Path:
    """The file that another one names."""
    name = name.replace("\\", "/")
    # Merely looking at a network path makes Windows sign in there.
    if name.startswith("//") or not name.isprintable() or len(name) > 1000:
        raise InvalidValue(f"it names the file {name!r:.80}, which is not a path on this computer")
    return file.parent / name


def _parsed(text: str, path: Path) -> Any:
    if not text:
        raise FormatError(f"{path} is empty")
    try:
        if not text.startswith("<"):
            return json.loads(text)
        if "<!ENTITY" in text or "<!ATTLIST" in text:
            raise FormatError(f"{path} declares XML entities or attributes of its own, which a Tiled file never does")
        root = fromstring(text)
        return _table(root) | {"type": root.tag}
    except (ParseError, ValueError) as error:
        raise FormatError(f"{path} is not valid {'XML' if text.startswith('<') else 'JSON'}: {error}") from error
    except RecursionError as error:
        raise FormatError(f"{path} is nested too deeply") from error


def _table(element: Element) -> dict[str, Any]:
    table: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    for child in element:
        if child.tag == "properties":
            table["properties"] = {each.get("name", ""): _property(each) for each in child}
        elif child.tag == "image":
            table |= {"image": child.get("source"), "transparentcolor": child.get("trans")}
        elif child.tag == "data":
            chunks = [chunk.attrib | {"data": _cells(chunk)} for chunk in child.iterfind("chunk")]
            table |= child.attrib | ({"chunks": chunks} if chunks else {"data": _cells(child)})
        elif child.tag == "ellipse":
            table["ellipse"] = True
        elif child.tag == "polygon":
            points = (point.partition(",") for point in child.get("points", "").split())
            table["polygon"] = [{"x": x, "y": y} for x, _, y in points]
        elif child.tag == "objectgroup" and element.tag == "tile":
            table["objectgroup"] = _table(child)
        elif child.tag in LAYER_TYPES:
            lists.setdefault("layers", []).append(_table(child) | {"type": LAYER_TYPES[child.tag]})
        elif element.tag == "template":
            table[child.tag] = _table(child)
        elif child.tag in _LISTS:
            lists.setdefault(_LISTS[child.tag], []).append(_table(child))
    return table | lists


def _cells(data: Element) -> str | list[int]:
    return [int(tile.get("gid", 0)) for tile in data] if len(data) else data.text or ""


def _property(element: Element) -> Any:
    value = element.get("value", element.text or "")
    match element.get("type"):
        case "bool":
            return value == "true"
        case "int" if value.removeprefix("-").isdecimal():
            return int(value)
    return value

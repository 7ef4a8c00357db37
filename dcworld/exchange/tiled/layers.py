"""A map's layers: unpacking their tiles, and finding the top one on each square."""

import json
import zlib
from array import array
from base64 import b64decode
from collections.abc import Callable, Container, Iterator
from compression import zstd
from typing import NamedTuple

from PIL import Image, ImageChops

from dcformats import InvalidValue
from dcformats.limits import MAX_SIDE
from dcworld.exchange.imported import Report, check_size, slug
from dcworld.exchange.tiled.documents import LAYER_TYPES, Node
from dcworld.exchange.tiled.outlines import block_shapes
from dcworld.terrain.areas import Box

GID = 0x00FF_FFFF
"""The bits of a cell that are a tile's number. Tiled allows four more, but no tileset is that large."""
MIRRORED, FLIPPED, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
SOLID = 1 << 28
"""Our mark for a square that something blocks. Tiled uses this bit only on hexagonal maps."""
MOST_CELLS = 32_000_000
_MOST_TILES = 20_000
_MOST_PIECES = 100_000
_WIDEST_CHUNKS = MAX_SIDE + 512
"""Chunks reach past what is drawn in them, so an infinite map's true size is judged once they are unpacked."""
_BLOCKING = {"solid", "solids", "blocking", "blocked", "collision", "collisions", "collides", "collide", "impassable"}


class Layer(NamedTuple):
    node: Node
    visible: bool
    solid: bool
    x: float
    y: float
    """How far it is moved, in pixels, with the groups that it is in."""


def is_solid(node: Node, name: str) -> bool:
    """Whether a layer or a tile says that it blocks the way: by a property, or else in its name."""
    for key, value in node.properties().items():
        word = slug(key).removeprefix("is").strip("-")
        if word in _BLOCKING or word in ("walkable", "passable"):
            return (str(value).lower() not in ("false", "0", "no")) == (word in _BLOCKING)
    words = set(slug(name).split("-"))
    return bool(words & _BLOCKING) and not words & {"non", "no", "not"}


def layers_in(parent: Layer) -> Iterator[Layer]:
    """Every layer, lowest first, with groups opened."""
    for node in parent.node.children("layers", "a layer"):
        node.what = f"layer {node.text('name')!r:.50}"
        if node.text("type") not in LAYER_TYPES.values():
            raise InvalidValue(f"{node.what} has the unknown type {node.text('type')!r:.40}")
        layer = Layer(
            node,
            parent.visible and bool(node.real("visible", 1) and node.real("opacity", 1)),
            parent.solid or is_solid(node, f"{node.text('name')} {node.text('class')}"),
            parent.x + node.real("offsetx"),
            parent.y + node.real("offsety"),
        )
        yield from layers_in(layer) if node.text("type") == "group" else (layer,)


def pieces_of(layer: Layer, root: Node) -> list[tuple[Box, Node]]:
    """Where each piece of a tile layer lies: one for a plain map, and a piece a chunk for an infinite one."""
    node = layer.node
    x = round(layer.x / root.whole("tilewidth", 1, 1))
    y = round(layer.y / root.whole("tileheight", 1, 1))
    if "chunks" not in node:
        size = node.whole("width", root.whole("width")), node.whole("height", root.whole("height"))
        return [(Box(x, y, *size), node)] if node.values.get("data") or not root.real("infinite") else []
    return [
        (Box(x + int(each.real("x")), y + int(each.real("y")), each.whole("width"), each.whole("height")), each)
        for each in node.children("chunks", node.what)
    ]


def cells_of(layer: Node, piece: Node, count: int) -> array[int]:
    data, cells = piece.values.get("data"), array("I")
    try:
        if isinstance(data, str) and layer.text("encoding") == "base64":
            cells.frombytes(_unpacked(b64decode(data), layer, 4 * count))
        elif isinstance(data, str):
            if layer.text("encoding") not in ("csv", ""):
                raise InvalidValue(f"{layer.what} has the unknown encoding {layer.text('encoding')!r:.40}")
            if data.count(",") > count:
                raise InvalidValue(f"{layer.what} has more than the {count:,} tiles that its size says")
            cells.fromlist(json.loads(f"[{data.strip().rstrip(',')}]"))
        else:
            cells.extend(data)  # type: ignore[arg-type]
    except (ValueError, TypeError, OverflowError, RecursionError, zlib.error, zstd.ZstdError) as error:
        raise InvalidValue(f"{layer.what} has damaged tile data: {error}") from error
    if len(cells) != count:
        raise InvalidValue(f"{layer.what} has {len(cells):,} tiles where its size says {count:,}")
    return cells


def _unpacked(data: bytes, layer: Node, size: int) -> bytes:
    match layer.text("compression"):
        case "":
            return data
        case "zlib" | "gzip":
            unpacked = zlib.decompressobj(wbits=47).decompress(data, size + 1)
        case "zstd":
            unpacked = zstd.ZstdDecompressor().decompress(data, size + 1)
        case other:
            raise InvalidValue(f"{layer.what} has the unknown compression {other!r:.40}")
    if len(unpacked) > size:
        raise InvalidValue(f"{layer.what} unpacks to more than the {size // 4:,} tiles that its size says")
    return unpacked


def check_tile_count(count: int) -> None:
    if count > _MOST_TILES:
        raise InvalidValue(f"it uses more than {_MOST_TILES:,} different tiles, which is the limit")


def flattened(
    root: Node, layers: list[Layer], solid_tiles: Container[int], is_blank: Callable[[int], bool], report: Report
) -> tuple[Box, array[int]]:
    """The squares that the map covers, and the top visible tile of each, with its flips and perhaps `SOLID`."""
    # A hidden layer shows nothing, but collision layers are often hidden and still count.
    used = [layer for layer in layers if layer.node.text("type") == "tilelayer" and (layer.visible or layer.solid)]
    pieces = [(layer, box, node) for layer in used for box, node in pieces_of(layer, root)]
    frame = _frame(root, [box for _, box, _ in pieces])
    # As an RGBA image, four bytes a square, a layer is laid over another in one call.
    top, blocked = Image.new("RGBA", frame[2:]), Image.new("L", frame[2:])
    seen: set[int] = set()
    for done, (layer, box, node) in enumerate(pieces):
        report(done, len(pieces) + 1)
        cells = cells_of(layer.node, node, box.width * box.height)
        if not (cells and box.within(frame).width and box.within(frame).height):
            continue
        image, corner = Image.frombytes("RGBA", box[2:], cells.tobytes()), (box.x - frame.x, box.y - frame.y)
        filled = _filled(image)
        covers = layer.visible and layer is not used[0]
        different = set(cells) if covers or solid_tiles else set()
        seen.update(cell & GID for cell in different)
        check_tile_count(len(seen))
        if layer.solid:
            blocked.paste(SOLID >> 24, corner, filled)
        elif found := {cell for cell in different if cell & GID in solid_tiles}:
            blocked.paste(SOLID >> 24, corner, _mask(cells, found, box))
        if covers and (found := {cell for cell in different if is_blank(cell & GID)}):
            filled.paste(0, mask=_mask(cells, found, box))
        if layer.visible:
            top.paste(image, corner, filled)
    size = root.whole("tilewidth", 1, 1), root.whole("tileheight", 1, 1)
    shapes = [(layer, node) for layer in layers if layer.solid for node in layer.node.children("objects", "an object")]
    block_shapes(blocked, SOLID >> 24, [(layer.x, layer.y, node) for layer, node in shapes], size, frame, report)
    if not (drawn := _filled(top).getbbox()):
        raise InvalidValue("it has no tile on a visible layer")
    top.putalpha(ImageChops.add(top.getchannel("A").point(lambda flags: flags & 0xE0), blocked))
    if root.real("infinite"):
        top = top.crop(drawn)
        frame = Box(frame.x + drawn[0], frame.y + drawn[1], *top.size)
        check_size(frame.width, frame.height)
    return frame, array("I", top.tobytes())


def _mask(cells: array[int], wanted: set[int], box: Box) -> Image.Image:
    return Image.frombytes("1", box[2:], bytes(map(wanted.__contains__, cells)), "raw", "1;8")


def _filled(image: Image.Image) -> Image.Image:
    low, middle, high, _ = image.split()
    return ImageChops.lighter(ImageChops.lighter(low, middle), high).point([0, *[255] * 255], "1")


def _frame(root: Node, boxes: list[Box]) -> Box:
    if root.real("infinite") and boxes:
        first = min(box.x for box in boxes), min(box.y for box in boxes)
        frame = Box.between(first, (max(box.right for box in boxes), max(box.bottom for box in boxes)))
        if max(frame[2:]) > _WIDEST_CHUNKS:
            check_size(frame.width, frame.height)
    else:
        frame = Box(0, 0, root.whole("width"), root.whole("height"))
        check_size(frame.width, frame.height)
    sizes = [box.width * box.height for box in boxes]
    if sum(sizes) > MOST_CELLS or len(boxes) > _MOST_PIECES or max(sizes, default=0) > _WIDEST_CHUNKS**2:
        raise InvalidValue(f"its layers are too large or too many: together they may have {MOST_CELLS:,} tiles")
    return frame

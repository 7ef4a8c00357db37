"""Growing and shrinking a world on any side. What would be cut off is listed first."""

import re
from collections import Counter
from copy import replace
from typing import Any

from dcformats import Effect, World
from dcformats.edits import LISTS, Thing
from dcformats.kinds import Kind
from dcformats.limits import MAX_SIDE, MIN_HEIGHT, MIN_WIDTH
from dcformats.records import Declared, Field, changed
from dcworld.editor import usage
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.history import Square
from dcworld.editor.naming import name_of
from dcworld.editor.references import Use
from dcworld.term.dialogs import ask, confirm
from dcworld.term.picker import Row, pick
from dcworld.terrain.areas import Box, cut_out, put_in

SIZES = f"Type a size from {MIN_WIDTH}x{MIN_HEIGHT} to {MAX_SIDE}x{MAX_SIDE}, such as 100x60."
_ANCHORS = (
    ("Top left", (0, 0)), ("Top", (1, 0)), ("Top right", (2, 0)), ("Left", (0, 1)), ("Centre", (1, 1)),
    ("Right", (2, 1)), ("Bottom left", (0, 2)), ("Bottom", (1, 2)), ("Bottom right", (2, 2)),
)  # fmt: skip


def ask_size(editor: Editor) -> None:
    world = editor.world
    typed = ask(editor.term, "The new width and height.", f"{world.width}x{world.height}", "Resize",
                check=lambda text: None if size_of(text) else SIZES)  # fmt: skip
    size = size_of(typed or "")
    if not size or size == (world.width, world.height):
        return
    rows = [Row(anchor, name) for name, anchor in _ANCHORS]
    if anchor := pick(editor.term, "Which part stays in place?", rows):
        resize(editor, editor.number, *size, anchor)


def size_of(text: str) -> Square | None:
    match = re.fullmatch(r" *([0-9]{1,4}) *[xX×*, ] *([0-9]{1,4}) *", text)
    if match and MIN_WIDTH <= int(match[1]) <= MAX_SIDE and MIN_HEIGHT <= int(match[2]) <= MAX_SIDE:
        return int(match[1]), int(match[2])
    return None


def resize(editor: Editor, number: int, width: int, height: int, anchor: Square = (0, 0)) -> bool:
    """Returns False if the author declines the losses. `anchor` is what stays in place, in halves of each side."""
    world = editor.adventure.worlds[number]
    if (width, height) == (world.width, world.height):
        return True
    left, top = (world.width - width) * anchor[0] // 2, (world.height - height) * anchor[1] // 2
    frame = Box(left, top, width, height)
    fill = _edge_block(world)
    effects = [use for use in usage.effects_in(editor, number) if _square_of(use.record)]
    if losses := _losses(editor, world, frame, fill, effects):
        question = f"At {width}x{height}, {name_of(world)} loses:\n\n{usage.listing(losses)}\n\nResize it?"
        if not confirm(editor.term, question, "Resize", default=False):
            return False
    if left or top:
        _shift_effects(editor, effects, left, top)
    editor.session.put_world(_reframed(editor.adventure.worlds[number], frame, fill))
    editor.session.describe(f"resize to {width}x{height}")
    if number == editor.number:
        editor.move_to(editor.cursor[0] - left, editor.cursor[1] - top)
    return True


def grow(editor: Editor, number: int, width: int, height: int) -> None:
    """Enlarge a world to the right and downwards, and never shrink it: what a size that is half typed may do."""
    world = editor.adventure.worlds[number]
    frame = Box(0, 0, max(width, world.width), max(height, world.height))
    if (frame.width, frame.height) != (world.width, world.height):
        editor.session.put_world(_reframed(world, frame, _edge_block(world)))


def _edge_block(world: World) -> int:
    """What new squares get: an island's sea goes on."""
    blocks, width = world.map, world.width
    edge = blocks[:width] + blocks[-width:] + blocks[::width] + blocks[width - 1 :: width]
    return Counter(edge).most_common(1)[0][0]


def _square_of(record: Declared) -> Square | None:
    square: Square = vars(record)["at"]
    return square if record.FIELDS["at"].applies(record.variant) else None


def _losses(editor: Editor, world: World, frame: Box, fill: int, effects: list[Use]) -> list[str]:
    things: list[Thing] = [thing for part in LISTS.values() for thing in getattr(world, part)]
    losses = [
        f"{name_of(thing)} at {thing.at[0]},{thing.at[1]}"
        for thing in things
        if _square_of(thing) and not frame.holds(*thing.at)
    ]
    for use in effects:
        if (square := _square_of(use.record)) and world.contains(*square) and not frame.holds(*square):
            losses.append(f"Square {square[0]},{square[1]}, needed by {usage.described(editor, use)}")
    kept = cut_out(world.map, world.width, frame.within(Box(0, 0, world.width, world.height)))
    if drawn := len(world.map) - world.map.count(fill) - (len(kept) - kept.count(fill)):
        losses.insert(0, f"{count_of(drawn, 'block')} other than {editor.tiles[fill].name.lower()}")
    return losses


def _shift_effects(editor: Editor, effects: list[Use], left: int, top: int) -> None:
    records = {use.record for use in effects}

    def shifted(owner: Declared, field: Field, _kind: Kind, value: Any) -> Any:
        if field.name == "at" and isinstance(owner, Effect) and owner in records:
            return min(max(0, value[0] - left), MAX_SIDE - 1), min(max(0, value[1] - top), MAX_SIDE - 1)
        return value

    usage.rewrite(editor, effects, shifted)


def _reframed(world: World, frame: Box, fill: int) -> World:
    kept = frame.within(Box(0, 0, world.width, world.height))
    blocks = bytearray([fill]) * (frame.width * frame.height)
    place = kept._replace(x=kept.x - frame.x, y=kept.y - frame.y)
    put_in(blocks, frame.width, place, cut_out(world.map, world.width, kept))
    lists = {
        str(part): [
            replace(thing, at=(thing.at[0] - frame.x, thing.at[1] - frame.y)) if _square_of(thing) else thing
            for thing in getattr(world, part)
            if not _square_of(thing) or frame.holds(*thing.at)
        ]
        for part in LISTS.values()
    }
    return changed(world, {"width": frame.width, "height": frame.height, "map": blocks, **lists})

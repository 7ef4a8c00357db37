"""Choosing a block, and putting it on the map."""

from dcworld.content.blocks import OWN_GROUP, PALETTE
from dcworld.editor.editor import Editor, Stroke, count_of
from dcworld.editor.tools.painting import paint_area
from dcworld.terrain.flood import flood


def place(editor: Editor) -> None:
    if not editor.drawing:
        editor.stroke = Stroke()
    editor.draw_at([editor.cursor])


def switch_mode(editor: Editor) -> None:
    editor.drawing, editor.stroke = not editor.drawing, Stroke()


def flood_here(editor: Editor) -> None:
    world = editor.world
    if world.block_at(*editor.cursor) == editor.block:
        editor.say(f"This is {editor.tiles[editor.block].name.lower()} already.")
        return
    count = paint_area(editor, flood(world.map, world.width, editor.cursor))
    editor.session.describe(f"flood {count_of(count, 'block')}")


def next_block(editor: Editor) -> None:
    _turn(editor, 1)


def previous_block(editor: Editor) -> None:
    _turn(editor, -1)


def _turn(editor: Editor, by: int) -> None:
    numbers = [block.number for block in (*PALETTE, *(own for own in editor.tiles if own.group == OWN_GROUP))]
    editor.block = numbers[(numbers.index(editor.block) + by) % len(numbers)]


def grab(editor: Editor) -> None:
    editor.choose_block(editor.world.block_at(*editor.cursor))


def recent_block(editor: Editor) -> None:
    editor.choose_block(editor.recent[int(editor.key) - 1])

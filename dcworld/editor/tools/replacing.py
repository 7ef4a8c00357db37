"""Replacing one block by another, in the selection or in the whole world."""

from dcworld.editor.editor import Editor, count_of
from dcworld.editor.screens.palette import pick_block
from dcworld.editor.tools.painting import put_blocks, whole_world
from dcworld.editor.tools.selecting import selection
from dcworld.term.picker import Row, pick
from dcworld.terrain.areas import cut_out


def replace_block(editor: Editor) -> None:
    world, tiles = editor.world, editor.tiles
    box, where = selection(editor) or whole_world(editor), "the selection" if selection(editor) else "this world"
    blocks = cut_out(world.map, world.width, box)
    counts = sorted(((blocks.count(block), block) for block in range(256) if block in blocks), reverse=True)
    rows = [Row(block, tiles[block].name, f"{count:,}", look=tiles[block].look) for count, block in counts]
    old = pick(editor.term, f"Replace which block in {where}?", rows, current=world.block_at(*editor.cursor))
    if old is None or (new := pick_block(editor, editor.block, f"Replace {tiles[old].name} by")) is None:
        return
    put_blocks(editor, box, blocks.replace(bytes([old]), bytes([new])))
    count = count_of(blocks.count(old) if old != new else 0, "block")
    editor.session.describe(f"replace {count}")
    editor.say(f"Replaced {count}.")
    editor.tool = None

"""What the tools share: painting an area, showing one before it is painted, and the brush."""

from dcworld.content.looks import Look
from dcworld.editor.editor import Editor
from dcworld.terrain.areas import Area, Box, Square, cut_out, painted

_LARGEST_BRUSH = 9


def whole_world(editor: Editor) -> Box:
    return Box(0, 0, editor.world.width, editor.world.height)


def in_view(editor: Editor) -> Box:
    view = editor.view
    return Box(view.left, view.top, view.across, view.down).within(whole_world(editor))


def put_blocks(editor: Editor, box: Box, blocks: bytes, number: int | None = None) -> None:
    rows = (blocks[start : start + box.width] for start in range(0, len(blocks), box.width))
    editor.session.paint_rows(editor.number if number is None else number, box.x, box.y, rows)


def paint_area(editor: Editor, area: Area) -> int:
    """Paint with the current block. Returns how many squares changed."""
    world, block = editor.world, editor.block
    editor.choose_block(block)
    if not (area := area.within(whole_world(editor))):
        return 0
    box, blocks = painted(world.map, world.width, area, block)
    count = blocks.count(block) - cut_out(world.map, world.width, box).count(block)
    put_blocks(editor, box, blocks)
    return count


def preview(editor: Editor, area: Area) -> dict[Square, Look]:
    return dict.fromkeys(area.within(in_view(editor)), editor.tiles[editor.block].look)


def brush_size(editor: Editor) -> int:
    size = editor.memory.get("brush")
    return size if isinstance(size, int) else 1


def larger_brush(editor: Editor) -> None:
    _set_brush(editor, min(_LARGEST_BRUSH, brush_size(editor) + 1))


def smaller_brush(editor: Editor) -> None:
    _set_brush(editor, max(1, brush_size(editor) - 1))


def _set_brush(editor: Editor, size: int) -> None:
    before = (size - 1) // 2
    editor.memory["brush"] = size
    editor.brush = lambda x, y: Box(x - before, y - before, size, size).squares()
    editor.brush_name = f"Brush {size}" if size > 1 else ""
    editor.say(f"The brush is {size}x{size}.")

"""The mouse on the map."""

from dcworld.editor.editor import Editor, Stroke
from dcworld.term.keys import Mouse
from dcworld.terrain.areas import Square
from dcworld.terrain.shapes import line_squares

_WHEEL_ROWS = 3


def pointed_at(editor: Editor) -> Square | None:
    key = editor.key
    return editor.view.to_world(key.x, key.y) if isinstance(key, Mouse) else None


def click(editor: Editor) -> None:
    # A drag draws only if it began on the map.
    editor.memory["pressed"] = square = pointed_at(editor)
    if square:
        editor.cursor, editor.stroke = square, Stroke()
        if editor.drawing and not editor.tool:
            editor.draw_at([square])


def drag(editor: Editor) -> None:
    if square := pointed_at(editor):
        if editor.memory.get("pressed") and not editor.tool and square != editor.cursor:
            editor.draw_at(line_squares(editor.cursor, square))
        editor.cursor = square


def grab(editor: Editor) -> None:
    if square := pointed_at(editor):
        editor.choose_block(editor.world.block_at(*square))


def scroll(editor: Editor) -> None:
    rows = _WHEEL_ROWS if editor.key == "wheel-down" else -_WHEEL_ROWS
    editor.view.top += rows
    editor.move_to(editor.cursor[0], editor.cursor[1] + rows)

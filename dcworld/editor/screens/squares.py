"""Pointing at a square of any world, on the editor's own map."""

from dcworld.editor.editor import Editor, Tool
from dcworld.editor.history import Square
from dcworld.editor.map_screen import MapScreen
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.keys import Mouse
from dcworld.term.styles import SELECTED

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "wheel-up": (0, -3), "wheel-down": (0, 3)}
_SCREENS = {"home": (-1, 0), "end": (1, 0), "pageup": (0, -1), "pagedown": (0, 1)}


class _Pointing(Tool):
    name = "PICK"
    hints = (("Arrows", "Move"), ("PgUp PgDn Home End", "By a screen"), ("Enter", "This square"), ("Esc", "Back"))


def pick_square(editor: Editor, prompt: str, number: int, start: Square | None) -> Square | None:
    """The square that the author points at, or None for Esc. The editor's own cursor stays where it was."""
    term, screen = editor.term, MapScreen(editor)
    kept = editor.number, editor.cursor, editor.tool, editor.view, editor.message

    def paint() -> None:
        screen.draw()
        draw.title(term, draw.whole(term), prompt, style=SELECTED)

    world = editor.adventure.worlds[number]
    try:
        editor.number, editor.tool, editor.message = number, _Pointing(), ""
        editor.move_to(*(start or (world.width // 2, world.height // 2)))
        with term.screen(paint):
            while (key := term.read()) not in BACK:
                if key in ("enter", "space", "ctrl+s", "f10") or _move(editor, key):
                    return editor.cursor
        return None
    finally:
        editor.number, editor.cursor, editor.tool, editor.view, editor.message = kept


def _move(editor: Editor, key: str) -> bool:
    """Move the cursor. True for a click on the square that it is already on."""
    view, (x, y) = editor.view, editor.cursor
    if isinstance(key, Mouse) and key == "click" and (square := view.to_world(key.x, key.y)):
        editor.move_to(*square)
        return square == (x, y)
    (dx, dy), (across, down) = _STEPS.get(key, (0, 0)), _SCREENS.get(key, (0, 0))
    editor.move_to(x + dx + across * view.across, y + dy + down * view.down)
    return False

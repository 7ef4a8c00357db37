"""Going to a place that is typed."""

import re

from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.term.dialogs import ask
from dcworld.terrain.areas import Square

_PLACE = re.compile(r"(?:(?:world *)?(\d+) *: *)?(?:(\d+)(?: *, *| +)(\d+)|d(?:oor)? *(\d+))?|(?:world *)?(\d+)")
_PROMPT = "Go to a square such as 12,7, to door 3, to world 2, or to a square in another world: 2:12,7."


def go_to(editor: Editor, number: int, square: Square | None) -> None:
    """Within a world a selection stretches to there; from another world, Backspace comes back."""
    if editor.tool and number == editor.number and square:
        editor.move_to(*square)
    else:
        editor.go(number, square, remember=True)


def jump(editor: Editor) -> None:
    def problem(typed: str) -> str | None:
        try:
            _place(editor, typed)
        except Refused as refusal:
            return str(refusal)
        return None

    if typed := ask(editor.term, _PROMPT, "", "Jump", limit=30, check=problem):
        go_to(editor, *_place(editor, typed))


def _place(editor: Editor, typed: str) -> tuple[int, Square | None]:
    if not (found := _PLACE.fullmatch(typed.strip().lower())):
        raise Refused("Type x and y with a comma between them.")
    prefix, x, y, door, alone = found.groups()
    number = int(prefix or alone or editor.number)
    if number not in editor.adventure.worlds:
        raise Refused(f"There is no world {number}.")
    world = editor.adventure.worlds.summary(number)
    if door:
        if not (there := world.door(int(door))):
            raise Refused(f"World {number} has no door {int(door)}.")
        return number, there.at
    if x and (int(x) >= world.width or int(y) >= world.height):
        raise Refused(f"World {number} goes from 0,0 to {world.width - 1},{world.height - 1}.")
    return number, (int(x), int(y)) if x else None

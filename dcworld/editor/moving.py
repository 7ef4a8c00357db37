"""Moving the cursor, within a world and between worlds."""

from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_LEAPS = {"home": "left", "end": "right", "pageup": "up", "pagedown": "down"}


def step(editor: Editor) -> None:
    _move(editor, *_STEPS[editor.key], 1)


def leap(editor: Editor) -> None:
    across, down = _STEPS[_LEAPS[editor.key]]
    view = editor.view
    _move(editor, across, down, view.across if across else view.down)
    view.left, view.top = view.left + across * view.across, view.top + down * view.down


def _move(editor: Editor, across: int, down: int, distance: int) -> None:
    x, y = editor.cursor
    editor.move_to(x + across * distance, y + down * distance)
    if editor.drawing and not editor.tool:
        moved = abs(editor.cursor[0] - x) + abs(editor.cursor[1] - y)
        # A stroke takes in the square that it starts from.
        editor.draw_at((x + across * n, y + down * n) for n in range(editor.stroke.begun, moved + 1))


def back(editor: Editor) -> None:
    while editor.trail:
        world_id, at = editor.trail.pop()
        number = editor.adventure.worlds.number_of(world_id)
        if number is not None:
            editor.go(number, at)
            return
    raise Refused("There is nowhere to go back to. L lists the worlds.")


def next_world(editor: Editor) -> None:
    _turn(editor, list(editor.adventure.worlds))


def previous_world(editor: Editor) -> None:
    _turn(editor, list(editor.adventure.worlds)[::-1])


def _turn(editor: Editor, numbers: list[int]) -> None:
    here = numbers.index(editor.number)
    number = next(filter(editor.can_show, numbers[here + 1 :] + numbers[:here]), None)
    if number is None:
        raise Refused("There is no other world. O opens a door to a new one.")
    editor.go(number)

"""Selecting a rectangle, and what can be done with it."""

from collections.abc import Mapping

from dcworld.editor import usage
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.history import Refused
from dcworld.editor.table import COMMANDS
from dcworld.editor.tools import placing
from dcworld.editor.tools.floating import TURN_HINTS, TURNS, Clipboard, Moving
from dcworld.editor.tools.painting import in_view, paint_area, whole_world
from dcworld.editor.tools.pieces import Piece, lift, take_away, things_of
from dcworld.editor.tools.spanning import Spanning
from dcworld.term.styles import REVERSE
from dcworld.terrain.areas import Area, Box, Square
from dcworld.terrain.turning import Turn

_BY_NAME = {command.name: command for command in COMMANDS}
_KEYS: dict[str, str] = {
    "f": "fill", "f9": "fill", "enter": "fill", "insert": "fill", "c": "copy", "ctrl+c": "copy", "x": "cut",
    "m": "move selection", "z": "move selection", "s": "scatter", "e": "replace", **TURNS,
}  # fmt: skip


class Selecting(Spanning):
    name = "SELECT"
    hints = (
        ("F", "Fill"), ("Y", "Copy"), ("X", "Cut"), ("M", "Move"), *TURN_HINTS, ("S", "Scatter"), ("E", "Replace"),
        ("N", "Stamp"), ("^G", "Generate"), ("Del", "Clear"), ("Space", "Other corner"), ("Esc", "Done"),
    )  # fmt: skip

    def handle(self, editor: Editor, key: str) -> bool:
        if key.lower() in _KEYS:
            _BY_NAME[_KEYS[key.lower()]].load()(editor)
        elif key == "delete":
            _clear(editor)
        else:
            return super().handle(editor, key)
        return True

    def marks(self, editor: Editor) -> Mapping[Square, int]:
        return dict.fromkeys(self.box(editor).within(in_view(editor)).squares(), REVERSE)

    def status(self, editor: Editor) -> str:
        box = self.box(editor)
        return f"{box.width}x{box.height} selected, from {box.x},{box.y}. Arrows stretch it."


def selection(editor: Editor) -> Box | None:
    return editor.tool.box(editor) if isinstance(editor.tool, Selecting) else None


def _selected(editor: Editor) -> Box:
    if not (box := selection(editor)):
        raise Refused("Nothing is selected. V starts a selection, and the arrows stretch it.")
    return box


def _size(piece: Piece) -> str:
    things = len(things_of(piece.stamp))
    return f"{piece.box.width}x{piece.box.height}" + (f" with {count_of(things, 'thing')}" if things else "")


def select(editor: Editor) -> None:
    editor.tool = None if selection(editor) else Selecting(editor)


def select_all(editor: Editor) -> None:
    box, editor.cursor = whole_world(editor), (0, 0)
    editor.tool = Selecting(editor, (box.right, box.bottom))


def fill(editor: Editor) -> None:
    count = paint_area(editor, Area.of_box(_selected(editor)))
    editor.session.describe(f"fill {count_of(count, 'block')}")
    editor.tool = None


def copy(editor: Editor) -> None:
    piece = lift(editor.world, _selected(editor))
    editor.memory["clipboard"], editor.tool = Clipboard(piece, set()), None
    editor.say(f"Copied {_size(piece)}. ^V pastes, here or in another world.")


def cut(editor: Editor) -> None:
    piece = lift(editor.world, _selected(editor))
    take_away(editor, editor.number, piece)
    editor.memory["clipboard"], editor.tool = Clipboard(piece, {piece.source}), None
    editor.session.describe(f"cut {_size(piece)}")
    editor.say(f"Cut {_size(piece)}. ^V pastes, here or in another world.")


def _clear(editor: Editor) -> None:
    piece, number = lift(editor.world, _selected(editor)), editor.number
    doors = {(number, door.number) for door in piece.stamp.doors}
    found = [*usage.users_within(editor, piece.stamp), *usage.doors_to(editor, doors.__contains__)]
    outside = [use for use in found if not (use.world == number and use.at and piece.box.holds(*use.at))]
    if usage.confirm_delete(editor, "what is selected", outside):
        take_away(editor, number, piece)
        editor.session.describe(f"clear {_size(piece)}")
        editor.tool = None


def move(editor: Editor) -> None:
    _float(editor, "CARRY", lift(editor.world, _selected(editor)))


def _float(editor: Editor, name: str, piece: Piece) -> None:
    editor.cursor = piece.box.x, piece.box.y
    Moving(editor, name, "the selection", piece)


def _turn(editor: Editor, turn: Turn) -> None:
    box = _selected(editor)
    piece = lift(editor.world, box).turned(turn)
    if piece.stamp.width == box.width:
        placing.move(editor, piece, (box.x, box.y))
        editor.session.describe(f"{turn} the selection")
    else:  # It would cover other squares, so the author sees where before it does.
        _float(editor, "ROTATE", piece)


def mirror(editor: Editor) -> None:
    _turn(editor, "mirror")


def flip(editor: Editor) -> None:
    _turn(editor, "flip")


def rotate(editor: Editor) -> None:
    _turn(editor, "rotate")

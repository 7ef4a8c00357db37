"""The undo and redo commands. Each shows the place where its step was made."""

from dcworld.editor.editor import Editor, Stroke
from dcworld.editor.history import Position, Refused


def undo(editor: Editor) -> None:
    if not (step := editor.session.undo()):
        raise Refused("There is nothing to undo.")
    _show(editor, step.before, f"Undid: {step.label}")


def redo(editor: Editor) -> None:
    if not (step := editor.session.redo()):
        raise Refused("There is nothing to redo.")
    _show(editor, step.after, f"Redid: {step.label}")


def _show(editor: Editor, position: Position, text: str) -> None:
    editor.drawing &= position[0] == editor.number
    editor.tool, editor.stroke = None, Stroke()
    editor.settle(position)
    editor.say(text)

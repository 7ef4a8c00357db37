"""A tool that reaches from a fixed corner to the cursor."""

from dcworld.editor.editor import Editor, Tool
from dcworld.editor.tools.mouse import pointed_at
from dcworld.editor.tools.painting import whole_world
from dcworld.terrain.areas import Box, Square


class Spanning(Tool):
    def __init__(self, editor: Editor, anchor: Square | None = None) -> None:
        self.anchor = anchor or editor.cursor
        editor.drawing = False

    def box(self, editor: Editor) -> Box:
        # The world may have been shrunk from under the corner.
        return Box.between(self.anchor, editor.cursor).within(whole_world(editor))

    def handle(self, editor: Editor, key: str) -> bool:
        """Space goes over to the other corner, and a click starts afresh."""
        if key == "space":
            self.anchor, editor.cursor = editor.cursor, self.anchor
        elif key == "click" and (square := pointed_at(editor)):
            self.anchor = editor.cursor = square
        else:
            return False
        return True

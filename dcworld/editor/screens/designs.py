"""The screen on which an author designs a block or a picture of their own."""

from typing import Any

from dcformats import OwnBlock, OwnPicture
from dcformats.records import Field
from dcworld.content.blocks import BLOCKS
from dcworld.content.figures import picture_look
from dcworld.editor import usage
from dcworld.editor.screens.palette import draw_block
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.removing import redirect
from dcworld.term.draw import Rect
from dcworld.term.form import Entry
from dcworld.term.mapview import picture
from dcworld.term.styles import DIM
from dcworld.term.text import width

_BACKDROPS = ("grass", "sand", "floor-tiles", "deep-water")


class DesignScreen[D: (OwnBlock, OwnPicture)](RecordScreen[D]):
    aside_width = 38

    def entries_for(self, field: Field) -> list[Entry]:
        entries = super().entries_for(field)
        if field.name == "glyph" and (accept := entries[0].accept):
            narrow = "Each of the two characters must be one column wide."
            entries[0].accept = lambda typed: accept(typed) if all(width(it) == 1 for it in typed) else narrow
        return entries

    def draw_aside(self, area: Rect) -> None:
        record: Any = self.record
        if isinstance(record, OwnBlock):
            draw_block(self.editor, area.inset(1, 0), record.number)
            return
        for row, id in enumerate(_BACKDROPS):
            ground, y = BLOCKS[id], area.y + 1 + 3 * row
            for x, line in ((x, line) for x in range(area.x + 2, area.x + 12, 2) for line in range(y, y + 3)):
                picture(self.term, x, line, ground.look)
            picture(self.term, area.x + 6, y + 1, picture_look(record), ground.look)
            self.term.put(area.x + 14, y + 1, f"On {ground.name.lower()}", DIM)

    def finish(self) -> bool:
        old, new = self.original.name, self.record.name
        if not new.strip():
            return self.refuse("name", "Give it a name, by which to pick it from lists.")
        if isinstance(self.record, OwnPicture) and new != old:
            redirect(self.editor, usage.users(self.editor, "picture", old), "picture", old, new)
        return super().finish()

"""A world's screen. Its size changes on accepting, after any losses have been listed."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import replace
from typing import TYPE_CHECKING, Any, get_args

from dcformats import Door, World
from dcformats.records import Field
from dcformats.vocabulary import WorldType
from dcworld.content.words import label
from dcworld.editor import deleting, doors, resizing
from dcworld.editor.screens.doors import door_row
from dcworld.editor.screens.places import TheWorld
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.squares import pick_square
from dcworld.term.form import Entry
from dcworld.term.form_fields import Slot, choice_entry
from dcworld.term.picker import Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_SAFE = "No random monsters. Walking off the edge takes the edge door."
_TYPES = {
    "outdoors": "Wraps at the edges. Random monsters roam on land and at sea.",
    "dungeon": "Wraps at the edges. Underground monsters roam.",
    "arena": "A monster without treasure waits on every entry.",
    "end-game": "Entering it wins the game.",
}


class WorldScreen(RecordScreen[World]):
    """For the world that the editor shows."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, TheWorld(editor, editor.number), f"World {editor.number}")
        self._size = {"width": editor.world.width, "height": editor.world.height}

    def slot(self, field: Field) -> Slot:
        slot = super().slot(field)
        if field.name not in self._size:
            return slot
        return slot._replace(value=self._size[field.name], set=lambda side: self._size.update({field.name: side}))

    def drafting(self, store: Callable[[], object]) -> AbstractContextManager[object]:
        def with_size() -> None:
            size = self._size.copy()
            try:
                store()
                resizing.grow(self.editor, self.editor.number, *self._size.values())
            finally:
                self._size = size

        return super().drafting(with_size)

    def entries_for(self, field: Field) -> list[Entry]:
        if field.name == "type":
            rows = [Row(type, label(type), help=_TYPES.get(type, _SAFE)) for type in get_args(WorldType.__value__)]
            return [choice_entry(self, self.slot(field)._replace(help="How the world plays."), rows)]
        if field.name == "doors":
            ordered = sorted(self.record.doors, key=lambda door: door.number)
            adder = Entry("doors.add", help=field.help, empty="+ Add a door", open=self._add_door, verb="Add")
            entries = [*(self._door_entry(door, field.help) for door in ordered), adder]
        else:
            entries = super().entries_for(field)
        if field.name in ("doors", "triggers"):
            entries[0].section, entries[0].label = field.label, ""
        return entries

    def _door_entry(self, door: Door, help: str) -> Entry:
        row = door_row(self.editor, door)

        def delete() -> bool:
            return deleting.delete_thing(self.editor, door)

        return Entry(
            f"doors.{door.number}", "", row.label, help, tag=row.note, look=row.look, verb="Open",
            open=lambda _typed: self._edit_door(door), actions={"delete": ("Remove", delete), "ctrl+d": ("", delete)},
        )  # fmt: skip

    def _edit_door(self, door: Door) -> bool:
        doors.edit(self.editor, door)
        return True

    def _add_door(self, _typed: str) -> bool:
        editor = self.editor
        at = pick_square(editor, "Where is the new door?", editor.number, editor.cursor)
        if at is None:
            return False
        there: Any = next((door for door in editor.world.doors if door.at == at), None)
        return self._edit_door(there or replace(doors.proposed(editor), at=at))

    def place(self) -> str:
        return f"{self.record.width}x{self.record.height}"

    def _is_resized(self) -> bool:
        return any(getattr(self.record, side) != blocks for side, blocks in self._size.items())

    def is_changed(self) -> bool:
        return super().is_changed() or self._is_resized()

    def finish(self) -> bool:
        width, height = self._size.values()
        return not self._is_resized() or resizing.resize(self.editor, self.editor.number, width, height)


def edit_world(editor: Editor) -> bool:
    accepted = WorldScreen(editor).run()
    editor.session.describe("edit the world")
    return accepted

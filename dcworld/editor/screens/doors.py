"""A door's screen, and the list of a world's doors."""

from copy import replace
from typing import TYPE_CHECKING, Any

from dcformats import Door
from dcformats.records import Field
from dcworld.content.words import label
from dcworld.editor import deleting, doors
from dcworld.editor.history import Refused
from dcworld.editor.naming import destination
from dcworld.editor.screens.browser import browse
from dcworld.editor.screens.geography import arrival_entry
from dcworld.editor.screens.places import Loose, TheWorld
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.term.form import Entry
from dcworld.term.picker import Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor


class DoorScreen(RecordScreen[Door]):
    def entries_for(self, field: Field) -> list[Entry]:
        entries = super().entries_for(field)
        other = self.editor.world.door(self.record.number)
        if field.name == "number" and other and other.at != self.record.at:
            entries[0].tag = "taken: the door at {},{} will get another number".format(*other.at)
        elif field.name == "to":
            entries.append(arrival_entry(self, self.slot(field)))
        elif field.name == "only_if":
            entries[0].section = "Who may pass"
        return entries

    def place(self) -> str:
        start = (self.home.world, self.record.number) == (0, 0)
        return ("Start • " if start else "") + super().place()


def door_form(editor: Editor, door: Door) -> Door | None:
    """The door of this world as the author accepts it. The caller stores it."""
    world = TheWorld(editor, editor.number)

    def draft(so_far: Door) -> None:
        if so_far != door:
            others = [other for other in world.get().doors if other.number != door.number]
            world.set(doors=[*others, replace(so_far, number=door.number)])

    place = Loose(door, editor.number, draft)
    return place.get() if DoorScreen(editor, place).run() else None


def door_row(editor: Editor, door: Door) -> Row[Any]:
    start = (editor.number, door.number) == (0, 0)
    facts = ["at {},{}".format(*door.at), "" if door.direction == "none" else label(door.direction).lower()]
    facts += ["locked"] * bool(door.lock) + ["conditional"] * bool(door.only_if)
    name = f"Door {door.number}{' (Start)' * start} → {destination(editor.adventure, door)}"
    look = editor.tiles[editor.world.block_at(*door.at)].look
    return Row(door.number, name, ", ".join(filter(None, facts)), look=look, also=str(door.number))


def list_doors(editor: Editor) -> None:
    if not editor.world.doors:
        raise Refused("This world has no doors. O opens one at the cursor.")

    def act(key: str, number: int, _typed: str) -> Any:
        door = editor.world.door(number)
        assert door
        if key == "enter":
            editor.move_to(*door.at)
        elif key == "ctrl+e":
            doors.edit(editor, door)
        else:
            return deleting.delete_thing(editor, door)
        return None

    browse(
        editor,
        "Doors",
        lambda: [door_row(editor, door) for door in sorted(editor.world.doors, key=lambda door: door.number)],
        act,
        {"ctrl+e": "Edit", "ctrl+d": "Delete"},
        verb="Go there",
        leaves_on_enter=True,
    )

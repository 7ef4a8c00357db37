"""The screens of a text block and of a statistics record, and what their lists have in common."""

from typing import TYPE_CHECKING, Any

from dcformats import Character, Stats, TextBlock
from dcformats.records import Field
from dcworld.editor import usage
from dcworld.editor.naming import name_of
from dcworld.editor.screens.census import census
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.removing import release
from dcworld.editor.screens.sharing import SharedPlace, open_shared
from dcworld.editor.screens.speech import Lines
from dcworld.term import draw
from dcworld.term.dialogs import message
from dcworld.term.draw import Rect
from dcworld.term.form import Entry
from dcworld.term.styles import DIM

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

SHELF_KEYS = {"ctrl+n": "Copy", "ctrl+d": "Delete", "ctrl+f": "Users"}


class SharedScreen[R: (TextBlock, Stats)](RecordScreen[R]):
    home: SharedPlace[R]

    def build(self) -> list[Entry]:
        entries = super().build()
        for entry in entries:
            entry.note = entry.note or self.home.sharing
        return entries

    def place(self) -> str:
        return f"number {self.home.number}" if self.home.number is not None else "new"


class TextScreen(SharedScreen[TextBlock]):
    def entries_for(self, field: Field) -> list[Entry]:
        if field.name != "lines":
            return super().entries_for(field)
        census(self.editor).advance()
        users = [self.home.owner.get()] if self.home.owner else [user.record for user in self.home.others().users]
        roles: set[Any] = {user.role if isinstance(user, Character) else "" for user in users}
        entries = Lines(self, self.home, roles.pop() if len(roles) == 1 else None).entries()
        entries[0].section = field.label
        return entries


class StatsScreen(SharedScreen[Stats]):
    def entries_for(self, field: Field) -> list[Entry]:
        entries = super().entries_for(field)
        if field.name in ("worn", "backpack"):
            entries[0].section, entries[0].label = field.label, ""
        return entries


def act_on_shared(editor: Editor, key: str, place: SharedPlace[Any]) -> Any:
    """What Enter and `SHELF_KEYS` do in a list, for `browse`."""
    record = place.get()
    if key == "ctrl+f":
        _show_users(editor, place)
        return None
    if key == "ctrl+d":
        if not place.is_stored():
            message(editor.term, f"{name_of(record)} is predefined, so it is always there.", "Delete")
        elif release(editor, record):
            editor.session.delete(record)
        return None
    if key == "ctrl+n":
        place.copy()
    return open_shared(editor, place) and place.number


def _show_users(editor: Editor, place: SharedPlace[Any]) -> None:
    from dcworld.editor.screens.opening import open_record

    name = name_of(place.get())
    if not (uses := usage.users(editor, place.target, place.number)):
        message(editor.term, f"Nothing uses {name}.", "Users")
    elif use := usage.pick_use(editor, f"Users of {name}", uses):
        open_record(editor, use.world, use.holder)


def draw_users(editor: Editor, area: Rect, place: SharedPlace[Any]) -> None:
    """At the foot of a list's pane, say who uses the record."""
    census(editor).advance()
    tally = place.others()
    text = f"Used by {tally.names()}." if tally.total else "" if not tally.is_whole else "Nothing names it."
    draw.paragraph(editor.term, Rect(area.x, area.bottom - 1, area.width, 2), text, DIM)

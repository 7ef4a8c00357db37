"""Lists on a data screen: a row for each entry, and a last one that adds another."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from dcformats import Item, OwnBlock, OwnPicture, Trigger
from dcformats.kinds import Choice, Many, Maybe, Nested, Text
from dcformats.records import Declared, Field
from dcworld.content.figures import look_of, picture_look
from dcworld.content.looks import Look, own_look
from dcworld.content.words import label
from dcworld.editor.history import Refused
from dcworld.editor.screens.choosing import choose_value
from dcworld.editor.screens.fields import entry_for, slot_of
from dcworld.editor.screens.places import Inside, Place
from dcworld.editor.screens.removing import release
from dcworld.editor.screens.summaries import noun, summary
from dcworld.term.form import Actions, Entry
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Row

if TYPE_CHECKING:
    from dcworld.editor.screens.record_screen import RecordScreen


class Listing:
    """One list field of the record in a place, which need not be the screen's own."""

    def __init__(self, screen: RecordScreen[Any], place: Place[Any], field: Field, prefix: str = "") -> None:
        assert isinstance(field.kind, Many)
        self.screen, self.place, self.field, self.kind = screen, place, field, field.kind
        self.name = prefix + field.name
        self.label, self.help = field.words(place.get().variant)

    @property
    def values(self) -> list[Any]:
        return list(getattr(self.place.get(), self.field.name))

    def store(self, values: list[Any]) -> None:
        if len(values) > self.kind.most:
            raise Refused(f"{self.label} can have no more than {self.kind.most:,} entries.")
        self.place.set(**{self.field.name: tuple(values)})

    def append(self, value: Any) -> Inside:
        self.store([*self.values, value])
        return self.at(len(self.values) - 1)

    def at(self, index: int) -> Inside:
        return Inside(self.place, self.field.name, index)

    def row_name(self, index: int) -> str:
        return f"{self.name}.{index}"

    def actions(self, index: int) -> Actions:
        def remove() -> bool:
            if not (self.place.claim() and release(self.screen.editor, self.values[index])):
                return False
            self.store(self.values[:index] + self.values[index + 1 :])
            return True

        def move(by: int) -> bool:
            if not (0 <= index + by < len(self.values) and self.place.claim()):
                return False
            values = self.values
            values.insert(index + by, values.pop(index))
            self.store(values)
            self.screen.go_to(self.row_name(index + by))
            return True

        return {
            "delete": ("Remove", remove),
            "ctrl+d": ("", remove),
            "ctrl+u": ("Move", lambda: move(-1)),
            "ctrl+n": ("Move", lambda: move(1)),
        }

    def rows(self) -> list[Entry]:
        """Triggers and hints come in thousands, and their rows show nothing but themselves, so those are kept."""
        values, each = self.values, self.kind.each
        stand_alone = each.record_type is Trigger if isinstance(each, Nested) else not each.refers
        old: list[tuple[Any, Entry]] = []
        if stand_alone and self.place is self.screen.home:
            old = self.screen.kept.setdefault(("rows", self.name, self.label), old)
        rows = [
            old[index][1] if index < len(old) and old[index][0] == value else self._row(index, value)
            for index, value in enumerate(values)
        ]
        old[:] = zip(values, rows, strict=True)
        return rows

    def _row(self, index: int, value: Any) -> Entry:
        return self.record_row(index) if isinstance(self.kind.each, Nested) else self.value_row(index, value)

    def record_row(self, index: int) -> Entry:
        place = self.at(index)
        entry = _opening_entry(self.screen, place, self.row_name(index), self.help)
        entry.actions = self.actions(index)
        return entry

    def value_row(self, index: int, value: Any) -> Entry:
        slot = Slot(self.row_name(index), self.kind.each, self.label, self.help, value, self.at(index).put)
        entry = entry_for(self.screen, self.place, slot)
        entry.label, entry.actions = "", {**entry.actions, **self.actions(index)}
        return entry

    def adder(self, wording: str, **more: Any) -> Entry:
        return Entry(f"{self.name}.add", help=self.help, empty=f"+ {wording}", before=self.place.claim, **more)

    def typed_adder(self, wording: str, limit: int, make: Callable[[str], Any]) -> Entry:
        """A last row that is typed into."""

        def accept(typed: str) -> None:
            if typed.strip():
                self.append(make(typed))

        return self.adder(wording, accept=accept, limit=limit)

    def last_row(self) -> Entry:
        from dcworld.editor.screens.making import make_record

        each, screen = self.kind.each, self.screen
        if isinstance(each, Nested):
            what = noun(each.record_type)
            return self.adder(
                f"Add {'an' if what[0] in 'aeiou' else 'a'} {what}",
                open=lambda typed: make_record(screen, self.place, self.field, self.append, typed),
                verb="Add",
            )
        if isinstance(each, Text) and not each.refers:
            return self.typed_adder("Type another", each.longest, str)
        if isinstance(each, Choice):
            slot = Slot(self.name, each, self.label, self.help, None, self.append)
            rows = [Row(option, label(option)) for option in each.options if option not in self.values]
            return self.adder("Add", open=lambda typed: choose_value(screen, slot, rows, {}, typed), verb="Add")
        return self.adder("Add", open=lambda _typed: bool(self.append(getattr(each, "low", ""))), verb="Add")

    def labelled(self, entries: list[Entry]) -> list[Entry]:
        entries[0].label = self.label
        return entries


def list_entries(screen: RecordScreen[Any], place: Place[Any], field: Field, prefix: str = "") -> list[Entry]:
    listing = Listing(screen, place, field, prefix)
    rows = listing.rows()
    return listing.labelled([*rows, listing.last_row()] if len(rows) < listing.kind.most else rows)


def record_entry(screen: RecordScreen[Any], place: Place[Any], field: Field) -> Entry:
    """The row of a field that holds one record, or none."""
    from dcworld.editor.screens.making import make_record

    slot, inside = slot_of(place, field), Inside(place, field.name)

    def store(record: Declared) -> Inside:
        slot.set(record)
        return inside

    if slot.value is None:
        entry = slot.entry(empty="None", open=lambda typed: make_record(screen, place, field, store, typed))
    else:
        entry = _opening_entry(screen, inside, slot.name, slot.help)
        if isinstance(field.kind, Maybe):
            entry.actions = {
                key: (does, lambda: slot.set(None)) for key, does in (("delete", "Remove"), ("ctrl+d", ""))
            }
    entry.label = slot.label
    return entry


def _opening_entry(screen: RecordScreen[Any], place: Place[Any], name: str, help: str) -> Entry:
    def open_screen(_typed: str) -> bool:
        from dcworld.editor.screens.opening import screen_for

        return screen_for(screen.editor, place).run()

    line, tag = summary(screen, place)
    look = _look(screen, place.get())
    return Entry(name, "", line, help, "(empty)", tag=tag, look=look, open=open_screen, verb="Open")


def _look(screen: RecordScreen[Any], record: Declared) -> Look | None:
    match record:
        case Item():
            return look_of(record, screen.editor.adventure)
        case OwnBlock():
            return own_look(record.glyph, record.ink, record.paper)
        case OwnPicture():
            return picture_look(record)
    return None

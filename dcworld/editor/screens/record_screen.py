"""The data screen of any declared record, derived from its fields."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from dcformats.kinds import Many, Maybe, Nested
from dcformats.records import Declared, Field, changed, tidied
from dcworld.editor.history import Refused
from dcworld.editor.naming import world_name
from dcworld.editor.screens.census import census
from dcworld.editor.screens.fields import entry_for, slot_of
from dcworld.editor.screens.lists import list_entries, record_entry
from dcworld.editor.screens.places import Place, attempt
from dcworld.editor.screens.summaries import noun
from dcworld.term.form import Actions, Entry, Form
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Row, pick

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor


class RecordScreen[R: Declared](Form):
    """Each change goes to the record's place at once. Leaving without accepting takes all of them back."""

    refusals: tuple[type[Exception], ...] = (*Form.refusals, Refused)
    has_presets = False

    def __init__(self, editor: Editor, place: Place[R], title: str = "") -> None:
        super().__init__(editor.term)
        self.editor, self.home = editor, place
        self.original = place.get()
        self.title = title or noun(type(self.original)).capitalize()
        self.only: Sequence[str] = ()
        """The names of the fields to show, if not all."""
        self.check: Callable[[R], str | None] = lambda _record: None
        self.is_new = False
        self.kept: dict[object, Any] = {}
        """What entries work out once and keep while the screen is open."""
        self._set_aside: dict[str, Any] = {}
        self._mark = editor.session.mark()

    @property
    def record(self) -> R:
        return self.home.get()

    def build(self) -> list[Entry]:
        shown = [field for field in self.fields() if field.label and (not self.only or field.name in self.only)]
        return [entry for field in shown for entry in self.entries_for(field)]

    def fields(self) -> list[Field]:
        return self.record.applicable()

    def entries_for(self, field: Field) -> list[Entry]:
        if isinstance(field.kind, Many):
            return list_entries(self, self.home, field)
        if isinstance(field.kind, Maybe | Nested):
            return [record_entry(self, self.home, field)]
        return [entry_for(self, self.home, self.slot(field))]

    def slot(self, field: Field) -> Slot:
        return slot_of(self.home, field)._replace(set=lambda value: self.change(field.name, value))

    def change(self, name: str, value: Any) -> None:
        """Set one field. What a change of type takes away comes back with that type."""
        record = self.record
        if name != record.VARIANT:
            self.home.set(**{name: value})
            return
        self._set_aside |= {field.name: getattr(record, field.name) for field in record.applicable() if field.only}
        self.home.put(tidied(self.varied(record, changed(record, {**self._set_aside, name: value}))))

    def varied(self, old: R, new: R) -> R:
        """The record to keep after its type or class has changed."""
        return new

    def presets(self) -> list[Row[Any]]:
        return []

    def take_preset(self, preset: Any) -> None:
        self.home.put(preset)

    def actions(self) -> Actions:
        return {"f2": ("Presets", self._pick_preset), "ctrl+p": ("", self._pick_preset)} if self.has_presets else {}

    def _pick_preset(self) -> bool:
        preset = pick(self.term, "Presets", self.presets(), verb="Use")
        if preset is None or not self.home.claim():
            return False
        self.take_preset(preset)
        return True

    def place(self) -> str:
        if self.home.world is None:
            return ""
        name = world_name(self.editor.adventure, self.home.world)
        place: Place[Any] | None = self.home
        while place and place.parent and place.parent.parent:
            place = place.parent
        thing = place.get() if place else None
        if thing and "at" in thing.FIELDS and thing.FIELDS["at"].applies(thing.variant):
            return "{} {},{}".format(name, *thing.at)
        return name

    def is_changed(self) -> bool:
        return self.editor.session.mark() != self._mark or not (self.home.live or self.record == self.original)

    def is_busy(self) -> bool:
        return census(self.editor).is_behind()

    def work(self) -> None:
        census(self.editor).advance()

    def drafting(self, store: Callable[[], object]) -> AbstractContextManager[object]:
        return self.editor.session.drafting(lambda: self.home.try_draft(store))

    def attempt(self, change: Callable[[], object]) -> bool:
        before, done = self.record, False
        try:
            done = attempt(self.editor, change)
        except self.refusals:
            self._restore(before)
            raise
        if not done:
            self._restore(before)
        return done

    def _restore(self, record: R) -> None:
        if not self.home.live and self.record != record:
            self.home.put(record)

    def finish(self) -> bool:
        problem = next((f"It {fault}." for fault in self.record.faults()), None) or self.check(self.record)
        return self.refuse(self.entry.name, problem) if problem else True

    def run(self) -> bool:
        return self.attempt(super().run)

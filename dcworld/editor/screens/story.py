"""The screens of a trigger, and of the conditions and effects in one."""

from typing import Any

from dcformats import Condition, Effect, Trigger
from dcformats.records import Field
from dcworld.editor.screens.making import variant_rows
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.summaries import summary
from dcworld.term.form import Entry
from dcworld.term.form_fields import choice_entry


class StoryScreen[R: (Trigger, Condition, Effect)](RecordScreen[R]):
    def entries_for(self, field: Field) -> list[Entry]:
        record = self.record
        if field.name == record.VARIANT:
            rows = variant_rows(type(record), self.home.parent.get() if self.home.parent else None)
            entry = choice_entry(self, self.slot(field), rows)
            entry.before = self.home.claim
            return [entry]
        return super().entries_for(field)


class TriggerScreen(StoryScreen[Trigger]):
    def entries_for(self, field: Field) -> list[Entry]:
        if field.name == "otherwise" and not (self.record.only_if or self.record.otherwise):
            return []
        entries = super().entries_for(field)
        if field.name in ("only_if", "then", "otherwise"):
            entries[0].section, entries[0].label = field.label, ""
        return entries

    def started(self) -> None:
        if self.is_new:
            self.go_to("keyword" if self.record.when == "keyword" else "then.add")


class ClauseScreen[R: (Condition, Effect)](StoryScreen[R]):
    """It reads its record back as a sentence, and a new one opens on what has to be said first."""

    def build(self) -> list[Entry]:
        entries = super().build()
        sentence = summary(self, self.home)[0]
        for entry in entries:
            entry.note = entry.note or (lambda: sentence)
        return entries

    def started(self) -> None:
        if self.is_new and (first := next((it for it in self.entries[1:] if it.name not in _OPTIONAL), None)):
            self.open_entry(first.name)

    def finish(self) -> bool:
        record: Any = self.record
        for field in record.applicable():
            needed = (field.kind.refers or field.name == "gift") and "empty" not in field.help
            if needed and getattr(record, field.name) in ("", None):
                return self.refuse(field.name, f"Pick the {field.words(record.variant)[0].lower()} first.")
        return super().finish()


_OPTIONAL = ("world", "only_if.add")

"""An object's screen."""

from copy import replace
from typing import Any

from dcformats import Item
from dcformats.records import Field, tidied
from dcworld.content.figures import look_of
from dcworld.content.presets import presets
from dcworld.content.words import label
from dcworld.editor.screens.making import OBJECT_TYPES, preset_rows
from dcworld.editor.screens.quests import offer_renaming
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.speech import text_entries
from dcworld.term.form import Entry
from dcworld.term.form_fields import choice_entry
from dcworld.term.picker import Row


class ObjectScreen(RecordScreen[Item]):
    has_presets = True

    def entries_for(self, field: Field) -> list[Entry]:
        if field.name == "type":
            adventure, item = self.editor.adventure, replace(self.record, picture="")
            rows = [Row(type, label(type), look=look_of(replace(item, type=type), adventure)) for type in OBJECT_TYPES]
            entry = choice_entry(self, self.slot(field), rows)
            entry.before = self.home.claim
            return [entry]
        entries = super().entries_for(field)
        if field.name == "text":
            entries += text_entries(self, "text", "What it reads")
        elif field.name == "description":
            entries[0].section = "More"
        return entries

    def varied(self, old: Item, new: Item) -> Item:
        return replace(new, weight=_usual_weight(new)) if old.weight == _usual_weight(old) else new

    def presets(self) -> list[Row[Any]]:
        return preset_rows(self.editor, tuple(sorted(OBJECT_TYPES, key=lambda type: type != self.record.type)))

    def take_preset(self, preset: Item) -> None:
        kept = ("id", "at", "text", "contents", "description", "triggers")
        self.home.put(tidied(replace(preset, **{name: getattr(self.record, name) for name in kept})))

    def finish(self) -> bool:
        return super().finish() and offer_renaming(self.editor, self.original, self.record)


class WantScreen(ObjectScreen):
    """Of an object in a quester's backpack, only the name and the value count."""

    has_presets = False

    def build(self) -> list[Entry]:
        name, value = (self.entries_for(Item.FIELDS[field])[0] for field in ("name", "value"))
        name.help = "Any object or companion of this name will do."
        value.label, value.help = "Reward", "What the quester pays for it."
        return [name, value]


def _usual_weight(item: Item) -> int:
    """Chests, signs and vehicles start too heavy to pocket."""
    return presets(item.type)[0].weight if item.type in ("chest", "sign", "vehicle") else 1

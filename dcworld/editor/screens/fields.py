"""The entry for one value: a plain one by its kind, and a reference by what it refers to."""

from typing import TYPE_CHECKING, Any

from dcformats.kinds import Point, Tree
from dcformats.records import Field
from dcworld.editor.screens import art, codes, directory, geography, sharing
from dcworld.editor.screens.choosing import EntryMaker
from dcworld.editor.screens.places import Place
from dcworld.term.form import Entry
from dcworld.term.form_fields import Slot, plain_entry

if TYPE_CHECKING:
    from dcworld.editor.screens.record_screen import RecordScreen

_BY_TARGET: dict[str | None, EntryMaker] = {
    "text": sharing.text_entry,
    "stats": sharing.stats_entry,
    "door": geography.door_entry,
    "destination": geography.destination_entry,
    "world": geography.world_entry,
    "lock": codes.lock_entry,
    "ammo": codes.ammo_entry,
    "flag": codes.flag_entry,
    "band": codes.band_entry,
    "puzzle": codes.puzzle_entry,
    "minigame": codes.minigame_entry,
    "object": directory.thing_entry,
    "character": directory.thing_entry,
    "block": art.block_entry,
    "colour": art.colour_entry,
    "picture": art.picture_entry,
}


def slot_of(place: Place[Any], field: Field) -> Slot:
    record = place.get()
    label, help = field.words(record.variant)
    value = getattr(record, field.name)
    return Slot(field.name, field.kind, label, help, value, lambda new: place.set(**{field.name: new}))


def entry_for(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    if maker := _BY_TARGET.get(slot.kind.refers):
        entry = maker(screen, place, slot)
    elif isinstance(slot.kind, Point):
        entry = geography.square_entry(screen, place, slot)
    elif isinstance(slot.kind, Tree):
        entry = codes.minigame_settings_entry(screen, place, slot)
    else:
        entry = art.creature_entry(screen, slot) or plain_entry(screen, slot)
    entry.before = place.claim
    return entry

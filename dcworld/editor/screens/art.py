"""Entries for blocks, pictures and colours."""

from itertools import count
from typing import TYPE_CHECKING, Any

from dcformats import OwnBlock, OwnPicture
from dcformats.kinds import Choice
from dcformats.limits import MAX_NAME
from dcformats.vocabulary import FIRST_OWN_BLOCK
from dcworld.content.figures import CREATURES, picture_look
from dcworld.content.looks import own_look
from dcworld.content.words import label
from dcworld.editor.history import Refused
from dcworld.editor.screens.choosing import listed_entry, numbered
from dcworld.editor.screens.places import Inside, Place, TheSettings
from dcworld.term.colours import pick_colour
from dcworld.term.form import Entry, Form
from dcworld.term.form_fields import Slot, choice_entry
from dcworld.term.picker import Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor
    from dcworld.editor.screens.record_screen import RecordScreen


def new_block(editor: Editor, name: str = "") -> OwnBlock:
    free = set(range(FIRST_OWN_BLOCK, 256)) - {block.number for block in editor.adventure.settings.blocks}
    if not free:
        raise Refused(f"There are {256 - FIRST_OWN_BLOCK} blocks of your own, which is the limit.")
    return OwnBlock(number=min(free), name=name[:MAX_NAME] or f"Block {min(free)}")


def new_picture(editor: Editor, name: str = "") -> OwnPicture:
    taken = {picture.name for picture in editor.adventure.settings.pictures} | {""}
    names = (f"Picture {number}" if number else name[:MAX_NAME] for number in count())
    return OwnPicture(name=next(name for name in names if name not in taken))


def design[D: (OwnBlock, OwnPicture)](editor: Editor, new: D) -> D | None:
    """Add a block or picture to the adventure and open its screen."""
    from dcworld.editor.screens.opening import fill_in

    settings, field = TheSettings(editor), "blocks" if isinstance(new, OwnBlock) else "pictures"
    mark = editor.session.mark()
    old: list[D] = getattr(settings.get(), field)
    settings.set(**{field: [*old, new]})
    place = Inside(settings, field, len(old))
    if not fill_in(editor, place):
        editor.session.rollback(mark)
        return None
    designed: D = place.get()
    return designed


def block_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    def choose(typed: str) -> bool:
        from dcworld.editor.screens.palette import pick_block

        number = pick_block(screen.editor, slot.value, typed=typed)
        if number is not None:
            slot.set(number)
        return number is not None

    block = screen.editor.tiles[slot.value]
    return slot.entry(block.name, look=block.look, open=choose)


def colour_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    def choose(_typed: str) -> bool:
        colour = pick_colour(screen.term, slot.label, slot.value)
        if colour is not None:
            slot.set(colour)
        return colour is not None

    entry = slot.entry(str(slot.value), look=own_look("██", slot.value, slot.value), open=choose)
    return numbered(entry, slot, lambda: range(256))


def picture_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    editor = screen.editor
    looks = {picture.name: picture_look(picture) for picture in editor.adventure.settings.pictures}

    def rows() -> list[Row[Any]]:
        return [Row("", "None"), *(Row(name, name, look=look) for name, look in looks.items())]

    def new(typed: str) -> str | None:
        picture = design(editor, new_picture(editor, typed))
        return picture.name if picture else None

    tag = "missing" if slot.value and slot.value not in looks else ""
    return listed_entry(
        screen, slot, slot.value, rows, {"New picture": new}, empty="None", look=looks.get(slot.value), tag=tag
    )


def creature_entry(form: Form, slot: Slot) -> Entry | None:
    """The entry for a choice of creature, with their pictures. None for any other slot."""
    if not (isinstance(slot.kind, Choice) and CREATURES.keys() >= set(slot.kind.options)):
        return None
    starts = {"human": "Heroes", "civilian": "Civilians", "orc": "Monsters", "sea-serpent": "Sea monsters"}
    rows: list[Row[Any]] = [Row(None, "Like the leader")] if slot.kind.optional else []
    group = ""
    for id in slot.kind.options:
        group = starts.get(id, group)
        rows.append(Row(id, label(id), group=group, look=CREATURES[id]))
    return choice_entry(form, slot, rows)

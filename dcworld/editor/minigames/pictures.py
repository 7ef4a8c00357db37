"""Choosing or drawing the picture that a minigame's parameter names."""

from typing import Any

from dcformats import Adventure
from dcformats.limits import MAX_NAME
from dcworld.content.blocks import tileset
from dcworld.content.looks import own_look
from dcworld.minigames.art import ART
from dcworld.minigames.contract import Param
from dcworld.minigames.params import ART_COLUMNS, ART_ROWS, problem
from dcworld.minigames.pictures import BLANK, FIGURES, named_picture, picture
from dcworld.term import dialogs, mapview
from dcworld.term.draw import Rect
from dcworld.term.form import Entry, Form
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Picker, Row, pick
from dcworld.term.styles import STRONG, colour
from dcworld.term.terminal import Terminal
from dcworld.term.textarea import write_text

_DRAW = "\n"
_INKS = {"White": 253, "Red": 203, "Orange": 215, "Yellow": 227, "Green": 83, "Blue": 75, "Pink": 213, "Brown": 137}


def picture_entry(form: Form, slot: Slot, adventure: Adventure, *, required: bool) -> Entry:
    shown = picture(slot.value, adventure)
    drawn = isinstance(slot.value, dict) or "\n" in slot.value

    def choose(typed: str) -> bool:
        rows = _rows(adventure, required)

        def preview(area: Rect, value: str) -> None:
            _preview(form.term, area, adventure, slot.value if value == _DRAW else value)

        current = _DRAW if drawn else slot.value
        value = Picker(form.term, slot.label, rows, current=current, detail=preview, query=typed).run()[1]
        if value == _DRAW:
            return _draw(form, slot, adventure)
        if value is not None:
            slot.set(value)
        return value is not None

    text = f"Text art: {shown.name or 'no name'}" if drawn and shown else slot.value
    if shown and not drawn and not named_picture(slot.value, adventure):
        text += " (there is no such picture)"
    return slot.entry(text, empty="None", look=shown.look if shown else None, open=choose)


def _rows(adventure: Adventure, required: bool) -> list[Row[str]]:
    groups = {
        "Your own": [own.name for own in adventure.settings.pictures],
        "Text art": list(ART),
        **{group: [id for id in figures if id not in ART] for group, figures in FIGURES.items()},
        "Blocks": [block.id for block in tileset(adventure) if block.group],
    }
    rows = [] if required else [Row("", "None")]
    for group, names in groups.items():
        for name in names:
            found = named_picture(name, adventure) or BLANK
            rows.append(Row(name, found.name, group=group, look=found.look, also=name))
    return [Row(_DRAW, "+ Draw your own text art", always=True), *rows]


def _preview(term: Terminal, area: Rect, adventure: Adventure, value: Any) -> None:
    if not (shown := picture(value, adventure)):
        return
    term.put(area.x, area.y + 1, shown.name, STRONG, area.width)
    if not shown.inks:
        mapview.picture(term, area.x, area.y + 3, shown.look)
    for y, (row, ink) in enumerate(zip(shown.frames[0], shown.inks, strict=False), area.y + 3):
        term.put(area.x, y, row, colour(ink), area.width)


def _draw(form: Form, slot: Slot, adventure: Adventure) -> bool:
    """Text art, starting from the picture that is there."""
    before = picture(slot.value, adventure) or BLANK
    drawn = {"name": before.name, "ink": before.look.ink}

    def take(art: str) -> str | None:
        if fault := problem(Param("", "picture", ""), {"art": art}):
            return f"The picture {fault}."
        drawn["art"] = art
        slot.set(drawn)
        return None

    start = "\n".join(row.rstrip()[:ART_COLUMNS] for row in before.frames[0])
    help = f"Up to {ART_ROWS} lines of {ART_COLUMNS} characters."
    if not write_text(form.term, slot.label, start, take, help=help, drafting=form.drafting):
        return False
    name = dialogs.ask(form.term, "What does the player call it?", before.name, "Name", limit=MAX_NAME)
    inks = [Row(ink, label, look=own_look("██", ink)) for label, ink in {"As it is": before.look.ink, **_INKS}.items()]
    ink = pick(form.term, "Colour", inks)
    drawn |= {"name": before.name if name is None else name, "ink": before.look.ink if ink is None else ink}
    return True

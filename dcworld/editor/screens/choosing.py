"""Picking a value from a list of names, from which a new one can be made."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dcworld.editor.screens.places import Place
from dcworld.term.form import Entry, Form
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.screens.record_screen import RecordScreen

type EntryMaker = Callable[[RecordScreen[Any], Place[Any], Slot], Entry]
type Rows = Sequence[Row[Any]]
type Makers = Mapping[str, Callable[[str], Any]]
"""By its row's wording: what makes a new value from the text typed so far, or gives None."""


def choose_value(form: Form, slot: Slot, rows: Rows, makers: Makers, typed: str = "", heading: str = "") -> bool:
    """Set a slot from a list. False if the user backed out."""
    listed = [*rows, *(Row(make, f"+ {wording}", always=True) for wording, make in makers.items())]
    picker = Picker(form.term, slot.label, listed, current=slot.value, query=typed, heading=heading, beside=form.beside)
    key, value = picker.run()
    if key != "enter" or (callable(value) and (value := value(picker.find.text.strip())) is None):
        return False
    slot.set(value)
    return True


def listed_entry(
    form: Form, slot: Slot, shown: str, rows: Callable[[], Rows], makers: Makers, heading: str = "", **more: Any
) -> Entry:
    """Enter or a letter opens the list, which is not made until then."""
    return slot.entry(shown, open=lambda typed: choose_value(form, slot, rows(), makers, typed, heading), **more)


def numbered(entry: Entry, slot: Slot, values: Callable[[], Sequence[Any]]) -> Entry:
    """Let the number behind a name be typed too, and stepped through those that there are."""

    def step(by: int) -> None:
        order = sorted({*values(), slot.value}, key=lambda value: -1 if value is None else value)
        slot.set(order[max(0, min(len(order) - 1, order.index(slot.value) + by))])

    entry.step, entry.limit = step, 6
    entry.accept = lambda typed: slot.take(int(typed) if typed.strip().isdecimal() else typed)
    return entry

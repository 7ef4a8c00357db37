"""The entry for a plain value, derived from the kind that its field declares."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dcformats.kinds import Choice, Dice, Flag, Kind, Money, Number, Prose, Text
from dcworld.content.words import SILVER_PER_GOLD, label, money_text, parse_money
from dcworld.term.form import Entry, Form
from dcworld.term.picker import Picker, Row


class Slot(NamedTuple):
    """A value on a form, and how to change it."""

    name: str
    kind: Kind
    label: str
    help: str
    value: Any
    set: Callable[[Any], object]

    def entry(self, value: str = "", **more: Any) -> Entry:
        return Entry(self.name, self.label, value, self.help, **more)

    def take(self, value: Any) -> str | None:
        """Set a value, or say what is wrong with it."""
        if problem := self.kind.problem(value):
            return f"{self.label} {problem}."
        self.set(value)
        return None


def plain_entry(form: Form, slot: Slot) -> Entry:
    match slot.kind:
        case Money():
            return _money_entry(slot)
        case Number():
            return number_entry(slot, slot.kind)
        case Flag():
            return _flag_entry(slot)
        case Choice(options=options, optional=optional):
            rows: list[Row[Any]] = [Row(option, label(option)) for option in options]
            return choice_entry(form, slot, [Row(None, "None"), *rows] if optional else rows)
        case Dice():
            return text_entry(slot, lambda typed: "".join(typed.lower().split()))
        case Prose():
            return _prose_entry(form, slot)
        case Text():
            return text_entry(slot)
    raise TypeError(f"no screen can show {slot.name}, a {type(slot.kind).__name__}")


def text_entry(slot: Slot, tidy: Callable[[str], str] = str) -> Entry:
    limit = slot.kind.longest if isinstance(slot.kind, Text) else 400
    return slot.entry(slot.value, text=slot.value, limit=limit, accept=lambda typed: slot.take(tidy(typed)))


def _prose_entry(form: Form, slot: Slot) -> Entry:
    """A text of one line is typed in place, and a longer one gets the whole screen."""

    def write(_typed: str = "") -> bool:
        from dcworld.term.textarea import write_text

        return write_text(form.term, slot.label, slot.value, slot.take, help=slot.help, drafting=form.drafting)

    if "\n" in slot.value:
        return slot.entry(slot.value, open=write, verb="Edit")
    entry = text_entry(slot)
    entry.actions = {"ctrl+e": ("More lines", write)}
    return entry


def number_entry(slot: Slot, kind: Number) -> Entry:
    def accept(typed: str) -> str | None:
        typed = typed.strip()
        if not typed and kind.optional:
            return slot.take(None)
        return slot.take(int(typed) if re.fullmatch(r"[+-]?[0-9]+", typed) else typed)

    def step(by: int) -> None:
        slot.set(kind.low if slot.value is None else max(kind.low, min(kind.high, slot.value + by)))

    text = "" if slot.value is None else str(slot.value)
    return slot.entry(text, empty="None", text=text, limit=12, accept=accept, step=step)


def _money_entry(slot: Slot) -> Entry:
    most = Money().high

    def accept(typed: str) -> str | None:
        silver = parse_money(typed)
        if silver is None or silver > most:
            return f"Type gold, such as 2.5, or silver, such as 25s. The most is {money_text(most)}."
        return slot.take(silver)

    def step(by: int) -> None:
        slot.set(max(0, min(most, slot.value + by * SILVER_PER_GOLD)))

    gold, silver = divmod(slot.value, SILVER_PER_GOLD)
    text = f"{gold}.{silver}" if silver else str(gold)
    return slot.entry(money_text(slot.value), text=text, limit=20, accept=accept, step=step)


def _flag_entry(slot: Slot) -> Entry:
    def switch(typed: str) -> bool:
        slot.set({"": not slot.value, "y": True, "n": False}.get(typed.lower(), slot.value))
        return True

    return slot.entry("Yes" if slot.value else "No", step=lambda _by: switch(""), open=switch, verb="Switch")


def choice_entry(form: Form, slot: Slot, rows: Sequence[Row[Any]]) -> Entry:
    """One of a few rows: `+` and `-` step through them, and Enter or a letter lists them."""
    index = next((index for index, row in enumerate(rows) if row.value == slot.value), 0)

    def open_list(typed: str) -> bool:
        key, value = Picker(form.term, slot.label, rows, current=slot.value, query=typed, beside=form.beside).run()
        if key == "enter":
            slot.set(value)
        return key == "enter"

    row = rows[index]
    return slot.entry(
        row.label,
        look=row.look,
        note=lambda: row.help,
        step=lambda by: slot.set(rows[(index + by) % len(rows)].value),
        open=open_list,
    )

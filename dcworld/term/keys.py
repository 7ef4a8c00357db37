"""Keys as plain names, and the bytes that terminals send for them."""


class Mouse(str):
    """The key `click`, `right-click`, `drag`, `release`, `wheel-up` or `wheel-down`, with the place where it was."""

    x: int
    y: int

    def __new__(cls, name: str, x: int, y: int) -> Mouse:
        event = super().__new__(cls, name)
        event.x, event.y = x, y
        return event


class Paste(str):
    """The key `paste`. Pasted text comes whole, so that its letters never run as commands."""

    text: str

    def __new__(cls, text: str) -> Paste:
        event = super().__new__(cls, "paste")
        event.text = text
        return event


def typed(key: str) -> str:
    """The text that `key` puts into a field, if any."""
    if isinstance(key, Paste):
        return key.text
    return " " if key == "space" else key if len(key) == 1 else ""


def label(key: str) -> str:
    """A key as the key bar and the help spell it."""
    if key.startswith("ctrl+") and len(key) == 6:
        return "^" + key[-1].upper()
    return _LABELS.get(key) or key.title()


_LABELS = {"pageup": "PgUp", "pagedown": "PgDn", "up": "↑", "down": "↓", "left": "←", "right": "→", "delete": "Del"}
_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\b": "backspace", "\x7f": "backspace", "\x1b": "esc"}
_BY_LETTER = {
    "A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "Z": "shift+tab",
    "P": "f1", "Q": "f2", "R": "f3", "S": "f4",
}  # fmt: skip
_BY_NUMBER = {
    1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end",
    11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9", 21: "f10",
    23: "f11", 24: "f12",
}  # fmt: skip
_KEYPAD = dict(zip("jklmnopqrstuvwxyX", "*+,-./0123456789=", strict=True)) | {"M": "enter"}
_MODIFIERS = {2: "shift+", 3: "alt+", 5: "ctrl+", 6: "ctrl+shift+"}
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"


def name_of(character: str) -> str | None:
    """The key that a lone character stands for."""
    if character in _CONTROLS:
        return _CONTROLS[character]
    if "\x01" <= character <= "\x1a":
        return "ctrl+" + chr(ord(character) + 96)
    if character == " ":
        return "space"
    return character if character.isprintable() else None


def is_pasting(pending: str) -> bool:
    return pending.startswith(_PASTE_START)


def decode(pending: str, *, final: bool, known: dict[str, str] | None = None) -> tuple[str | None, int]:
    """The first key in `pending` and the characters it took: no key for an unknown sequence, 0 if more must come.

    `final` says that no more is coming. `known` holds this terminal's own sequences.
    """
    if pending[0] != "\x1b":
        return name_of(pending[0]), 2 if pending.startswith("\r\n") else 1
    if len(pending) == 1:
        return ("esc", 1) if final else (None, 0)
    if is_pasting(pending):
        text, ended, _ = pending[len(_PASTE_START) :].partition(_PASTE_END)
        if not (ended or final):
            return None, 0
        return Paste(text.replace("\r\n", "\n").replace("\r", "\n")), len(_PASTE_START) + len(text) + len(ended)
    for sequence, name in (known or {}).items():
        if pending.startswith(sequence):
            return name, len(sequence)
    if pending[1] <= " " or pending[1] == "\x7f":
        return "esc", 1
    if pending[1] not in "[O":
        return "alt+" + pending[1], 2
    length = _sequence_length(pending)
    if length > len(pending):
        return None, len(pending) if final else 0
    return _sequence_key(pending[1:length]), length


def _sequence_length(pending: str) -> int:
    if pending.startswith("\x1b[["):  # The Linux console's F1 to F5.
        return 4
    if pending.startswith("\x1b[M"):  # A mouse report in the old form.
        return 6
    for index in range(2, len(pending)):
        if pending[index] < " ":
            return index
        if pending[index] >= "@" or pending[index] == "$":
            return index + 1
    return len(pending) + 1


def _sequence_key(sequence: str) -> str | None:
    body, last = sequence[1:-1], sequence[-1]
    if sequence.startswith("[["):
        return f"f{ord(last) - 64}" if last in "ABCDE" else None
    if sequence.startswith("[M"):
        button, x, y = (ord(character) - 32 for character in sequence[2:])
        return _mouse(button, x, y, released=button == 3)
    if sequence[0] == "O" and last in _KEYPAD:
        return _KEYPAD[last]
    parts = body.removeprefix("<").split(";")
    numbers = [int(part) if part.isdecimal() and len(part) < 8 else 0 for part in parts]
    if body.startswith("<"):
        return _mouse(*numbers, released=last == "m") if len(numbers) == 3 else None
    if last == "u":
        name = name_of(chr(numbers[0])) if numbers[0] < 128 else None
    else:
        name = _BY_NUMBER.get(numbers[0]) if last == "~" else _BY_LETTER.get(last)
    return name and _MODIFIERS.get(numbers[1] if len(numbers) > 1 else 1, "") + name


def _mouse(button: int, x: int, y: int, *, released: bool) -> Mouse | None:
    names = {0: "click", 2: "right-click", 32: "drag", 64: "wheel-up", 65: "wheel-down"}
    name = "release" if released else names.get(button & ~0b11100)  # The masked bits are Shift, Alt and Ctrl.
    return Mouse(name, x - 1, y - 1) if name else None

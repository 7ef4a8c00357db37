"""Text as a terminal shows it: made harmless, measured in columns, cut and wrapped."""

from functools import lru_cache

# Characters known to take one column. Only text with others in it needs wcwidth, which is slow to import.
_NARROW = frozenset(
    "".join(
        chr(code)
        for first, last in ((0x20, 0x7E), (0xA1, 0xAC), (0xAE, 0x17F), (0x391, 0x3A1), (0x3A3, 0x3C9), (0x400, 0x45F))
        for code in range(first, last + 1)
    )
    + "".join(map(chr, range(0x2500, 0x25FD)))
    + "".join(map(chr, range(0x2190, 0x21A9)))
    + "".join(map(chr, range(0x2200, 0x2266)))
    + "ƒ–—―‗‘’‚‛“”„†‡•…‰′″‹›‼‾⁄ⁿ₣₤₧€℅ℓ№™Ω℮⅛⅜⅝⅞⌂⌐⌠⌡☺☻☼♀♂♠♣♥♦♪♫"
)
_PLAIN = {
    character: plain
    for characters, plain in {
        "─═–—▬": "-", "│║▌▐": "|", "┌┐└┘├┤┬┴┼╔╗╚╝╬╪╫": "+", "►→›»": ">", "◄←‹«": "<", "▼↓": "v", "▲↑": "^",
        "█▓■▄▀": "#", "░·…": ".", "▒": ":", "•☼": "*", "√×": "x", "‘’": "'", "“”": '"', "≈": "~", "☺☻": "@", "○": "o",
    }.items()
    for character in characters
}  # fmt: skip


def clean(text: str) -> str:
    """`text` with nothing left in it that a terminal would obey."""
    if text.isprintable():
        return text
    import unicodedata

    def harmless(character: str) -> str:
        if character.isprintable():
            return character
        return " " if character.isspace() else "" if unicodedata.category(character) == "Cf" else "?"

    return "".join(map(harmless, text))


def width(text: str) -> int:
    """The columns that `text` takes when drawn."""
    if _NARROW.issuperset(text):
        return len(text)
    return sum(map(_character_width, clean(text)))


@lru_cache(4096)
def _character_width(character: str) -> int:
    if character in _NARROW:
        return 1
    from wcwidth import wcwidth

    return max(0, wcwidth(character))


def cut(text: str, columns: int) -> str:
    """The longest start of `text` that fits."""
    if _NARROW.issuperset(text):
        return text[: max(0, columns)]
    for index, character in enumerate(text):
        columns -= width(character)
        if columns < 0:
            return text[:index]
    return text


def shorten(text: str, columns: int) -> str:
    """`text`, ending in an ellipsis if it had to be cut."""
    if width(text) <= columns:
        return text
    return cut(text, columns - 1) + "…" if columns > 0 else ""


def pad(text: str, columns: int, align: str = "<") -> str:
    """`text` in exactly so many columns, aligned `<`, `^` or `>`."""
    text = shorten(text, columns)
    room = columns - width(text)
    before = {"<": 0, "^": room // 2, ">": room}[align]
    return " " * before + text + " " * (room - before)


def breaks(line: str, columns: int) -> list[int]:
    """Where each row of a wrapped line starts. A space at a break stays on the row before."""
    starts = [0]
    reach = 4 * columns + 4  # Leaves room for combining marks without measuring the whole line for every row.
    while True:
        start = starts[-1]
        end = start + max(1, len(cut(line[start : start + reach], columns)))
        if end >= len(line):
            return starts
        space = line.rfind(" ", start + 1, end + 1)
        starts.append(space + 1 if space > 0 else end)


@lru_cache(512)
def wrap(text: str, columns: int) -> tuple[str, ...]:
    """The rows of `text`, broken at line ends and between words."""
    rows: list[str] = []
    for line in text.split("\n"):
        line = clean(line.rstrip().expandtabs(4))
        starts = breaks(line, columns)
        rows += (line[start:end].rstrip() for start, end in zip(starts, [*starts[1:], len(line)], strict=True))
    return tuple(rows)


def to_ascii(text: str) -> str:
    """The nearest ASCII to clean text, in the same number of columns."""
    return text if text.isascii() else "".join(map(_plain, text))


@lru_cache(4096)
def _plain(character: str) -> str:
    if character.isascii() or character in _PLAIN:
        return _PLAIN.get(character, character)
    import unicodedata

    base = unicodedata.normalize("NFKD", character)[0]
    columns = width(character)
    return base if columns == 1 and base.isascii() else "?" * columns


@lru_cache(4096)
def prepare(text: str, columns: int, ascii_only: bool) -> tuple[str, int]:
    """What is really drawn for `text` in at most so many columns, and its width."""
    text = cut(clean(text), columns)
    return to_ascii(text) if ascii_only else text, width(text)

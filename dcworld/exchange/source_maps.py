"""Blocks as text: their names, and maps drawn with a character for each."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from dcformats import BLOCK_IDS, InvalidValue, OwnBlock
from dcformats.limits import MAX_SIDE
from dcformats.vocabulary import BLOCK_BYTES, FIRST_OWN_BLOCK

# A block always gets the same character, so that drawing a new one changes no other line of the source.
_BUILT_IN = ".,:;*tTfFy^AOo%&~-w=HhIivVW[C]cGBbX+lk#EZDLS<>_`/()12345678adegjm9!pq$UKJPM@|"
_CHARACTERS = {
    number: _BUILT_IN[number] if number < FIRST_OWN_BLOCK else chr(0x100 + number - FIRST_OWN_BLOCK)
    for number in BLOCK_BYTES
}


def _id(name: str) -> str:
    return "-".join(re.split(r"[\s_]+", name.strip().lower()))


class Legend:
    """The names of an adventure's blocks, and the characters that stand for them in its maps."""

    def __init__(self, own: Iterable[OwnBlock] = ()) -> None:
        self._names = {number: f"block-{number}" for number in BLOCK_BYTES} | dict(enumerate(BLOCK_IDS))
        self._numbers = {f"block-{number}": number for number in BLOCK_BYTES}
        self._numbers.update((name, number) for number, name in self._names.items())
        for block in own:
            if (name := _id(block.name)) and self._numbers.setdefault(name, block.number) == block.number:
                self._names[block.number] = name
        self.characters = {character: number for number, character in _CHARACTERS.items()}
        """What `read` goes by."""
        self._used: set[int] = set()

    def name(self, number: int) -> str:
        return self._names[number]

    def number(self, name: object) -> int:
        if not isinstance(name, str):
            raise InvalidValue(f"must be the name of a block, not {name!r:.60}")
        if _id(name) not in self._numbers:
            close = get_close_matches(_id(name)[:60], self._numbers, 1)
            raise InvalidValue(
                f"is {name!r:.60}, which is no block" + (f"; did you mean {close[0]!r}?" if close else "")
            )
        return self._numbers[_id(name)]

    def drawn(self, blocks: bytes | bytearray, width: int) -> str:
        """A map as lines of text."""
        self._used.update(blocks.translate(None, bytes(self._used)))
        text = blocks.decode("latin-1").translate(_CHARACTERS)
        return "".join(f"{text[start : start + width]}\n" for start in range(0, len(text), width))

    def table(self) -> dict[str, str]:
        """The legend of the maps that have been drawn."""
        return {_CHARACTERS[number]: self._names[number] for number in sorted(self._used)}

    def read(self, text: object) -> tuple[int, int, bytes]:
        """The width, height and blocks of a drawn map. Blank lines and spaces around a row are not part of it."""
        if not isinstance(text, str):
            raise InvalidValue(f"must be lines of text, not {text!r:.60}")
        margin = "\t" if " " in self.characters else " \t"
        rows = [row for line in text.split("\n") if (row := line.strip(margin))]
        if not rows:
            raise InvalidValue("is empty")
        width = len(rows[0])
        if max(width, len(rows)) > MAX_SIDE:
            raise InvalidValue(f"is {width}x{len(rows)}, and the limit is {MAX_SIDE}x{MAX_SIDE}")
        for y, row in enumerate(rows):
            if len(row) != width:
                raise InvalidValue(f"has {len(row)} characters in row {y}, but {width} in row 0")
        squares = "".join(rows)
        if unknown := squares.translate(dict.fromkeys(map(ord, self.characters))):
            y, x = divmod(squares.index(unknown[0]), width)
            raise InvalidValue(f"has {unknown[0]!r} at {x},{y}, which is not in the legend")
        return width, len(rows), squares.translate(str.maketrans(self.characters)).encode("latin-1")

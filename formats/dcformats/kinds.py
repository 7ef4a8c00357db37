"""The kinds of value that a field can hold, and what each refuses."""

import re
from typing import TYPE_CHECKING, Any, Literal, TypeAliasType, get_args

from dcformats.limits import MAX_MONEY, MAX_SIDE, MAX_WORLDS
from dcformats.vocabulary import BLOCK_BYTES

if TYPE_CHECKING:
    from dcformats.records import Declared

type Target = Literal[
    "text", "stats", "door", "destination", "lock", "ammo", "block", "colour", "world", "object", "character",
    "flag", "picture", "puzzle", "minigame", "band",
]  # fmt: skip
"""What a field refers to. Pickers, where-used and the checks are driven by it."""

# Controls, line separators, direction overrides and what XML cannot hold. A line feed is judged apart.
UNSAFE_CHARACTERS = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
_ID = re.compile(r"[a-z0-9-]{1,64}")
RECORD_TYPES: dict[str, type[Declared]] = {}


class Kind:
    """A set of allowed values."""

    refers: Target | None = None

    def problem(self, value: Any) -> str | None:
        """Why the value is not allowed, as the rest of a sentence that starts with the field's name."""
        raise NotImplementedError


class Number(Kind):
    """A whole number in a range. With `optional` it may be None."""

    def __init__(self, low: int, high: int, *, optional: bool = False, refers: Target | None = None) -> None:
        self.low, self.high, self.optional, self.refers = low, high, optional, refers

    def problem(self, value: Any) -> str | None:
        if (type(value) is int and self.low <= value <= self.high) or (value is None and self.optional):
            return None
        return f"must be a whole number from {self.low} to {self.high}, not {value!r:.60}"


class Money(Number):
    """An amount in silver, which screens show in gold."""

    def __init__(self) -> None:
        super().__init__(0, MAX_MONEY)


class BlockNumber(Number):
    """A built-in block or one of the author's own."""

    def __init__(self) -> None:
        super().__init__(0, 255, refers="block")

    def problem(self, value: Any) -> str | None:
        return super().problem(value) or (None if value in BLOCK_BYTES else f"is not a block: {value}")


class Flag(Kind):
    """Yes or no."""

    def problem(self, value: Any) -> str | None:
        return None if type(value) is bool else f"must be true or false, not {value!r:.60}"


class Choice(Kind):
    """One id out of a `Literal`. With `optional` it may be None."""

    def __init__(self, literal: TypeAliasType, *, optional: bool = False) -> None:
        self.options: tuple[str, ...] = get_args(literal.__value__)
        self.optional = optional

    def problem(self, value: Any) -> str | None:
        if value in self.options or (value is None and self.optional):
            return None
        return f"must be one of {', '.join(self.options)}; not {value!r:.60}"


class Pair(Kind):
    """Two whole numbers, each from 0 to its own limit."""

    def __init__(self, first: int, second: int, refers: Target | None = None) -> None:
        self.highs, self.refers = (first, second), refers

    def problem(self, value: Any) -> str | None:
        if type(value) is tuple and len(value) == 2:
            first, second = value
            if type(first) is type(second) is int and 0 <= first <= self.highs[0] and 0 <= second <= self.highs[1]:
                return None
        return f"must be two whole numbers, from 0 to {self.highs[0]} and from 0 to {self.highs[1]}, not {value!r:.60}"


class Point(Pair):
    """A square of a map: x, then y."""

    def __init__(self) -> None:
        super().__init__(MAX_SIDE - 1, MAX_SIDE - 1)


class Destination(Pair):
    """A world's number and the number of a door in it."""

    def __init__(self) -> None:
        super().__init__(MAX_WORLDS - 1, 255, "destination")


class Text(Kind):
    """One line of text. `shown` marks what a player can read, and so what is translated."""

    def __init__(self, longest: int, *, shown: bool = False, refers: Target | None = None) -> None:
        self.longest, self.shown, self.refers = longest, shown, refers

    def problem(self, value: Any) -> str | None:
        if type(value) is not str:
            return f"must be text, not {value!r:.60}"
        if len(value) > self.longest:
            return f"has {len(value)} characters, and the limit is {self.longest}"
        if value.isprintable():
            return None
        if "\n" in value and not isinstance(self, Prose):
            return "must be a single line"
        unsafe = re.search(UNSAFE_CHARACTERS, value)
        return f"holds the control character U+{ord(unsafe[0]):04X}" if unsafe else None


class Prose(Text):
    """Text of any number of lines."""


class Ident(Text):
    """A record's own id or, with `refers`, the id of another one, which may be left empty."""

    def __init__(self, refers: Target | None = None) -> None:
        super().__init__(64, refers=refers)

    def problem(self, value: Any) -> str | None:
        if type(value) is str and (_ID.fullmatch(value) or (self.refers and not value)):
            return None
        return f"must be 1 to 64 small letters, digits and dashes, not {value!r:.80}"


class Dice(Text):
    """A roll such as `1d8` or `2d4+1`, or a plain number."""

    PATTERN = r"([1-9][0-9]?)d([1-9][0-9]{0,2})([+-][0-9]{1,3})?|([0-9]{1,4})"

    def __init__(self) -> None:
        super().__init__(10)

    def problem(self, value: Any) -> str | None:
        if type(value) is str and re.fullmatch(self.PATTERN, value):
            return None
        return f"must be a number or a roll such as 1d8 or 2d4+1, not {value!r:.60}"


class Tree(Text):
    """Plain values nested in lists and tables, held as the text that `trees.tree_text` makes."""

    def __init__(self) -> None:
        super().__init__(65535)

    def problem(self, value: Any) -> str | None:
        if value == "":
            return None
        from dcformats.trees import tree_problem

        return super().problem(value) or tree_problem(value)


class Blob(Kind):
    """Raw bytes."""

    def problem(self, value: Any) -> str | None:
        return None if isinstance(value, bytes | bytearray) else f"must be bytes, not {value!r:.60}"


_NOT_BLOCKS = bytes(range(256)).translate(None, BLOCK_BYTES)


class Blocks(Blob):
    """A map: one block number for each square, row by row."""

    def problem(self, value: Any) -> str | None:
        if problem := super().problem(value):
            return problem
        # A search for each of a few bytes is quicker than one look at every byte.
        return next((f"holds {byte}, which is not a block" for byte in _NOT_BLOCKS if byte in value), None)


class Nested(Kind):
    """Another record. Its type may be given by name, for records that hold each other."""

    def __init__(self, record_type: type[Declared] | str) -> None:
        self._type = record_type

    @property
    def record_type(self) -> type[Declared]:
        return RECORD_TYPES[self._type] if isinstance(self._type, str) else self._type

    def problem(self, value: Any) -> str | None:
        return (
            None
            if type(value) is self.record_type
            else f"must be of type {self.record_type.__name__}, not {value!r:.60}"
        )


class Many(Kind):
    """A list of values of one kind."""

    def __init__(self, each: Kind, most: int) -> None:
        self.each, self.most = each, most

    def problem(self, value: Any) -> str | None:
        if not isinstance(value, tuple | list):
            return f"must be a list, not {value!r:.60}"
        return f"has {len(value)} entries, and the limit is {self.most}" if len(value) > self.most else None


class Records(Many):
    """A list of records."""

    each: Nested

    def __init__(self, record_type: type[Declared] | str, most: int) -> None:
        super().__init__(Nested(record_type), most)


class Maybe(Kind):
    """Another record, or None."""

    def __init__(self, record_type: type[Declared] | str) -> None:
        self.each = Nested(record_type)

    def problem(self, value: Any) -> str | None:
        return None if value is None else self.each.problem(value)

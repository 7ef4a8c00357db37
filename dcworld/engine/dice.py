"""Chance. Its whole state is one number in the game's state, so it is copied and saved with that."""

import re
from collections.abc import Sequence
from functools import lru_cache

from dcformats.kinds import Dice
from dcworld.engine.state import State

WORD = 0xFFFFFFFF


def mixed(number: int) -> int:
    """32 bits that look unrelated to the number's own."""
    number = (number ^ number >> 16) * 0x21F0AAAD & WORD
    number = (number ^ number >> 15) * 0x735A2D97 & WORD
    return number ^ number >> 15


def below(state: State, limit: int) -> int:
    state.dice = state.dice + 0x9E3779B9 & WORD
    return mixed(state.dice) * limit >> 32


def between(state: State, low: int, high: int) -> int:
    return low + below(state, high - low + 1)


def one_in(state: State, odds: int) -> bool:
    return below(state, odds) == 0


def pick[T](state: State, values: Sequence[T]) -> T:
    return values[below(state, len(values))]


def shuffled[T](state: State, values: Sequence[T]) -> list[T]:
    return sorted(values, key=lambda _value: below(state, WORD))


def roll(state: State, dice: str) -> int:
    """The total of a roll such as `2d4+1`."""
    count, sides, extra = parsed(dice)
    return sum(between(state, 1, sides) for _die in range(count)) + extra


def with_bonus(dice: str, bonus: int) -> str:
    """A roll as it is written with a bonus added."""
    count, sides, extra = parsed(dice)
    extra += bonus
    if not count:
        return str(max(1, extra))
    return f"{count}d{sides}{extra:+}" if extra else f"{count}d{sides}"


@lru_cache(256)
def parsed(dice: str) -> tuple[int, int, int]:
    """How many dice, their sides, and what is added."""
    match = re.fullmatch(Dice.PATTERN, dice)
    count, sides, extra, plain = (int(part or 0) for part in match.groups()) if match else (0, 0, 0, 0)
    return count, sides, extra + plain

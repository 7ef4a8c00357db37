"""Directions as they are typed."""

from dcformats.vocabulary import Direction
from dcworld.engine.commands.names import without_articles, words_of
from dcworld.engine.describe import word_for

COMPASS: tuple[Direction, ...] = (
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
)  # fmt: skip
STRAIGHT = COMPASS[::2]
_ALL: tuple[Direction, ...] = (*COMPASS, "up", "down")
_SHORT = dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"), _ALL, strict=True))


def direction_name(direction: str) -> str:
    return word_for(direction).lower()


def typed_direction(text: str) -> Direction | None:
    """`north`, `n`, `North-East` or the word in the language of play."""
    word = "".join(without_articles(words_of(text)))
    spelled = (each for each in _ALL if word in (each, "".join(words_of(direction_name(each)))))
    return _SHORT.get(word) or next(spelled, None)

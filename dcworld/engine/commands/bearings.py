"""Directions as they are typed, and where things are in words."""

from math import atan2, tau

from dcformats.vocabulary import Direction
from dcworld.content.language import _, ngettext
from dcworld.engine.actions import Square
from dcworld.engine.commands.names import without_articles, words_of
from dcworld.engine.describe import word_for
from dcworld.engine.game import Game

COMPASS: tuple[Direction, ...] = (
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
)  # fmt: skip
PLAIN_VIEW = 16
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


def bearing(game: Game, square: Square) -> Square:
    """How far east and south a square is. What is in plain view is not described the other way round the world."""
    (x, y), wrapped = game.state.at, game.scene.offset(game.state.at, square)
    east, south = square[0] - x, square[1] - y
    return east if abs(east) <= PLAIN_VIEW else wrapped[0], south if abs(south) <= PLAIN_VIEW else wrapped[1]


def whereabouts(game: Game, square: Square) -> str:
    """Such as "3 steps northeast, at 12,5"."""
    east, south = bearing(game, square)
    steps = abs(east) + abs(south)
    if not steps:
        return _("here")
    direction = direction_name(COMPASS[round(atan2(east, -south) / tau * 8) % 8])
    words = ngettext("{steps} step {direction}, at {x},{y}", "{steps} steps {direction}, at {x},{y}", steps)
    return words.format(steps=steps, direction=direction, x=square[0], y=square[1])

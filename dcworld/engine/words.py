"""Which keywords a text gives away."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from dcformats import Adventure, FormatError
from dcworld.content.language import KEYWORD_LETTERS, N_, _, folded, keyword_key

if TYPE_CHECKING:
    from dcworld.engine.game import Game

HELLO, DEFAULT, NAME, JOIN, BYE = N_("hello"), N_("default"), N_("name"), N_("join"), N_("bye")
# A word or, in a script without spaces, one letter; or any other sign.
_TOKEN = r"[^\W_\u0e00-\u1dff\u2e80-\U0010ffff]+|\S"


def revealed(text: str) -> frozenset[str]:
    """The key of every keyword that the text could be said to mention."""
    return frozenset(map(keyword_key, _stems(text)))


@lru_cache(2048)
def _stems(text: str) -> frozenset[str]:
    plain = " ".join(folded(text).split())
    spans = [token.span() for token in re.finditer(_TOKEN, plain)]
    stems: set[str] = set()
    for index, (start, _end) in enumerate(spans):
        if plain[start].isalnum():
            following = spans[index : index + KEYWORD_LETTERS]
            stems.update(plain[start : min(end, start + KEYWORD_LETTERS)].rstrip() for _start, end in following)
    return frozenset(stems)


def knows(game: Game, keyword: str) -> bool:
    """Whether the player has read the word, in play or in the introduction."""
    key = keyword_key(keyword)
    return key in game.state.heard or key in game.memo.intro_words


def intro_words(adventure: Adventure) -> frozenset[str]:
    with suppress(FormatError):
        return revealed(adventure.intro)
    return frozenset()


def is_word(word: str, stock: str) -> bool:
    """Whether a keyword is one of the stock ones, in English or in the language of play."""
    return keyword_key(word) in (keyword_key(stock), keyword_key(_(stock)))


def is_topic(keyword: str) -> bool:
    return bool(keyword.strip()) and not any(is_word(keyword, stock) for stock in (HELLO, DEFAULT, NAME, JOIN, BYE))


def all_keywords(adventure: Adventure) -> dict[str, str]:
    """The keywords of every text block, by key."""
    written = {line.keyword for block in adventure.texts.values() for line in block.lines}
    return {keyword_key(keyword): keyword.strip() for keyword in sorted(written) if is_topic(keyword)}

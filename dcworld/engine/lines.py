"""Which line of a text block is said when."""

from typing import TYPE_CHECKING

from dcformats import Adventure, Character, Item, Line
from dcworld.content.language import _, keyword_key, mentions
from dcworld.content.speech import DEFAULT_LINES, DEFAULT_PASSWORD
from dcworld.engine.conditions import holds

if TYPE_CHECKING:
    from dcworld.engine.game import Game

GREETING, FAREWELL, BRIBED, PASSWORD = range(4)
"""A guard's lines."""


def lines_of(adventure: Adventure, thing: Character | Item) -> tuple[Line, ...]:
    """The author's lines or, where there is no block, those of the class."""
    if thing.text is not None and (block := adventure.texts.get(thing.text)):
        return block.lines
    if isinstance(thing, Item):
        return ()
    keywords = {PASSWORD: _(DEFAULT_PASSWORD)} if thing.role == "guard" else {}
    stock = DEFAULT_LINES.get(thing.role, ())
    return tuple(Line(keyword=keywords.get(index, ""), say=_(say)) for index, say in enumerate(stock))


def available(game: Game, thing: Character | Item, first: int = 0) -> list[Line]:
    """The lines whose conditions hold."""
    return [line for line in lines_of(game.adventure, thing)[first:] if holds(game, line.only_if)]


def positional(game: Game, character: Character, index: int) -> str:
    """A line with a fixed meaning. The class's own stands in for one that is missing, blank or barred."""
    for line in lines_of(game.adventure, character)[index : index + 1]:
        if line.say.strip() and holds(game, line.only_if):
            return line.say
    return "".join(map(_, DEFAULT_LINES.get(character.role, ())[index : index + 1]))


def password(game: Game, guard: Character) -> str:
    """The word that a guard accepts as things stand. It is empty if there is none."""
    lines = lines_of(game.adventure, guard)[PASSWORD : PASSWORD + 1]
    return next((line.keyword.strip() for line in lines if holds(game, line.only_if)), "")


def matching(said: str, keywords: list[str]) -> str | None:
    """The keyword that was said, alone or in a sentence."""
    keywords = [keyword for keyword in keywords if keyword.strip()]
    exact = (keyword for keyword in keywords if keyword_key(keyword) == keyword_key(said))
    return next(exact, None) or next((keyword for keyword in keywords if mentions(said, keyword)), None)

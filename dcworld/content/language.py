"""The language of play: the player's own messages, and how typed words are compared with an author's.

Write `_("You buy {thing}.").format(thing=name)`. An author's text only ever goes in as a value.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from dcformats.records import Declared

if TYPE_CHECKING:
    from gettext import NullTranslations

KEYWORD_LETTERS = 8
VOCABULARY = "vocabulary"
"""The context of the labels of ids: the "Scroll" that is an object, and not what a key does."""


class Glossary(Protocol):
    """The translation of one adventure."""

    keywords: Mapping[str, str]
    """By the stem of a keyword in either language, the stem of its source, which saved games keep."""
    synonyms: Mapping[str, Sequence[str]]
    """The reverse of `keywords`."""

    @property
    def name(self) -> Callable[[str], str]: ...
    def translate[R: Declared](self, record: R) -> R: ...
    def restore[R: Declared](self, record: R) -> R: ...


_catalog: NullTranslations | None = None
_glossary: Glossary | None = None


def use_catalog(catalog: NullTranslations | None, glossary: Glossary | None = None) -> None:
    """Speak through this gettext catalog from now on, or in English."""
    global _catalog, _glossary
    _catalog, _glossary = catalog, glossary


def _(message: str) -> str:
    return _catalog.gettext(message) if _catalog else message


def pgettext(context: str, message: str) -> str:
    """For a word that also has another meaning, and so may have two translations."""
    return _catalog.pgettext(context, message) if _catalog else message


def ngettext(singular: str, plural: str, count: int) -> str:
    if _catalog:
        return _catalog.ngettext(singular, plural, count)
    return singular if count == 1 else plural


def N_(message: str) -> str:
    """Mark a message in a table for extraction. It is passed through `_` where it is shown."""
    return message


def folded(text: str) -> str:
    """Text as typed words are compared: without case, accents or full-width forms."""
    if text.isascii():
        return text.lower()
    from unicodedata import normalize

    # Only the Latin, Greek and Cyrillic accents go: in other scripts a combining mark makes another letter.
    bare = "".join(letter for letter in normalize("NFKD", text.casefold()) if not "\u0300" <= letter <= "\u036f")
    return normalize("NFC", bare).replace("œ", "oe").replace("æ", "ae").replace("’", "'")


def keyword_key(word: str) -> str:
    """What keywords and passwords are compared by. A word and its translation have the same key."""
    key = keyword_stem(word)
    return _glossary.keywords.get(key, key) if _glossary else key


@lru_cache(4096)
def keyword_stem(word: str) -> str:
    """The part of a keyword that counts."""
    return " ".join(folded(word).split())[:KEYWORD_LETTERS].rstrip()


def name_key(name: str) -> str:
    """What names in quests are compared by. A name and its translation have the same key."""
    return spelling_key(shown_name(name))


def spelling_key(name: str) -> str:
    """A name without case, accents or extra spaces, whatever the language of play."""
    return " ".join(folded(name).split())


def shown_name(name: str) -> str:
    """A name that is not part of a translated record, in the language of play."""
    return _glossary.name(name) if _glossary else name


def mentions(text: str, keyword: str) -> list[tuple[int, int]]:
    """Where a text has a keyword, in either language: the start and end of each place."""
    key = keyword_key(keyword)
    stems = _glossary.synonyms.get(key, [key]) if _glossary else [key]
    return sorted({place for stem in stems for place in stem_places(text, stem)})


def stem_places(text: str, stem: str) -> Iterator[tuple[int, int]]:
    """Where a text has a word with this stem."""
    if not stem or stem not in (plain := folded(text)):
        return
    origins: Sequence[int] = range(len(text) + 1)
    if not text.isascii():
        letters = [folded(letter) for letter in text]
        plain, origins = "".join(letters), [*(at for at, part in enumerate(letters) for _part in part), len(text)]
    start = plain.find(stem)
    while start >= 0:
        end = start + len(stem)
        while len(stem) >= KEYWORD_LETTERS and _joined(plain, end):
            end += 1
        if not _joined(plain, start) and not _joined(plain, end):
            yield origins[start], origins[end]
        start = plain.find(stem, end)


def _joined(text: str, at: int) -> bool:
    """Whether a word goes on across this place. Scripts such as Thai and Chinese set no spaces between words."""
    return 0 < at < len(text) and all(letter.isalnum() and not _unspaced(letter) for letter in text[at - 1 : at + 1])


def _unspaced(letter: str) -> bool:
    return "\u0e00" <= letter < "\u1e00" or letter >= "\u2e80"


def to_source[R: Declared](record: R) -> R:
    """A record with its texts as the author wrote them, so that a saved game loads in any language."""
    return _glossary.restore(record) if _glossary else record


def from_source[R: Declared](record: R) -> R:
    """A record with its texts in the language of play."""
    return _glossary.translate(record) if _glossary else record

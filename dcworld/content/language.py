"""The language of the player's own messages.

Write `_("You buy {thing}.").format(thing=name)`. An author's text only ever goes in as a value.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalog: NullTranslations | None = None


def use_catalog(catalog: NullTranslations | None) -> None:
    """Speak through this gettext catalog from now on, or in English."""
    global _catalog
    _catalog = catalog


def _(message: str) -> str:
    return _catalog.gettext(message) if _catalog else message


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

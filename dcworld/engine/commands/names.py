"""Matching typed words with names, forgiving case, accents, articles and unfinished words."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from dcworld.content.language import _, folded

_SQUARE = re.compile(r"(?:^|\s)(?:at\s+|@\s*)?\(?(\d{1,6})\s*,\s*(\d{1,6})\)?$", re.ASCII | re.IGNORECASE)
_ID = re.compile(r"\[([^\[\]]+)\]$")
_ARTICLES = frozenset(("a", "an", "the", "some", "my"))
_NO_MATCH = 9


class CommandError(Exception):
    """A line that cannot be acted on. The message tells the player why."""


class Mention(NamedTuple):
    """How a command names a thing: `key`, `key at 4,2`, `4,2` or `key [3fa9c2]`."""

    name: str
    at: tuple[int, int] | None = None
    id: str = ""

    @classmethod
    def read(cls, text: str) -> Mention:
        text, id = text.strip(), ""
        if match := _ID.search(text):
            text, id = text[: match.start()].strip(), match[1]
        if match := _SQUARE.search(text):
            return cls(text[: match.start()].strip(), (int(match[1]), int(match[2])), id)
        return cls(text, None, id)


def spelled(name: str, id: str) -> str:
    """How a script names exactly one thing, whatever it is called."""
    return " ".join([*re.sub(r"[#\[\],]", " ", name).split(), f"[{id}]"])


def is_plain(name: str) -> bool:
    """Whether a name reads as nothing but a name when it is typed."""
    words = words_of(name)
    return bool(re.fullmatch(r"[^\W\d_][\w '’-]*", name)) and not {"to", "on", "by", "for", "all"} & set(words)


@lru_cache(8192)
def words_of(text: str) -> tuple[str, ...]:
    """The words of a text, without case, accents or punctuation."""
    plain = folded(text)
    return tuple(re.findall(r"[^\s!-/:-@\[-`{-~«»“”]+", plain) or plain.split())


def without_articles(words: tuple[str, ...]) -> tuple[str, ...]:
    local = words_of(_("a an the some my"))
    return tuple(word for word in words if word not in _ARTICLES and word not in local) or words


def _linking_words(links: Iterable[str]) -> set[str]:
    """A translation of one may be several, such as "à au aux"."""
    return {word for link in links for word in folded(link).split()}


def splits(text: str, links: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each way to cut a text at a linking word, such as the `to` of `give ring to Maud`."""
    links = _linking_words(links)
    for word in re.finditer(r"(?<=\s)\S+(?=\s)", text):
        if folded(word[0]) in links:
            yield text[: word.start()].strip(), text[word.end() :].strip()


def best_matches[T](typed: str, things: Iterable[T], names: Callable[[T], Iterable[str]]) -> list[T]:
    """The things that fit equally well. A thing's first name counts for more than its others, such as its type."""
    words = words_of(typed)
    if not words:
        return []
    bare = without_articles(words)

    @lru_cache(None)
    def rank(name: str, is_other: bool) -> float:
        found = _rank(typed, words, bare, name)
        return max(found, 3) + 0.5 if is_other and found < _NO_MATCH else found

    ranked = [(min(rank(name, order > 0) for order, name in enumerate(names(thing))), thing) for thing in things]
    best = min((found for found, _thing in ranked), default=_NO_MATCH)
    return [thing for found, thing in ranked if found == best < _NO_MATCH]


def _rank(typed: str, words: tuple[str, ...], bare: tuple[str, ...], name: str) -> int:
    whole = words_of(name)
    if words == whole:
        return 0 if typed.strip() == name.strip() else 1
    if bare == without_articles(whole):
        return 2
    if all(word in whole for word in bare):
        return 3
    rest = iter(whole)
    return 4 if all(any(part.startswith(word) for part in rest) for word in bare) else _NO_MATCH


def closest(typed: str, names: Iterable[str]) -> str | None:
    """The name that a slip of the fingers most likely meant."""
    from difflib import get_close_matches

    spellings = {word: name for name in dict.fromkeys(names) for word in (*words_of(name), " ".join(words_of(name)))}
    found = get_close_matches(" ".join(without_articles(words_of(typed)))[:80], spellings, 1, 0.65)
    return spellings[found[0]] if found else None


def not_found(message: str, typed: str, names: Iterable[str], otherwise: str = "") -> CommandError:
    """An error from a message with a `{name}` in it, followed by a suggestion if there is one."""
    guess = closest(typed, names)
    advice = _('Did you mean "{name}"?').format(name=guess) if guess else otherwise
    return CommandError(f"{message.format(name=typed.strip()[:60])} {advice}".rstrip())


def which_one(names: Iterable[str]) -> CommandError:
    *first, last = list(dict.fromkeys(names))[:8]
    return CommandError(_("Which do you mean: {these} or {last}?").format(these=", ".join(first), last=last))


def after_link(text: str, *links: str) -> str:
    """The text without a first word such as the `to` of `talk to Maud`."""
    first, _space, rest = text.partition(" ")
    return rest if rest and folded(first) in _linking_words(links) else text

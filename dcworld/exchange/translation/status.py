"""How far a translation has come, and what in it would spoil the game."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from polib import POEntry

from dcworld.content.language import KEYWORD_LETTERS, folded, keyword_stem, stem_places
from dcworld.exchange.translation.extracting import Message, entry_key
from dcworld.exchange.translation.po import lost_placeholders, read_po, usable
from dcworld.exchange.translation.texts import KEYWORD, NAME, RESERVED_KEYWORDS, Key, key_of

_CHOICES = re.compile(r"/(keyword|levers|answers|item|code-wheel-answers)[.0-9]*$")


class Status(NamedTuple):
    translated: int
    changed: int
    """Translations that are marked fuzzy, and so are not played."""
    untranslated: int
    missing: int
    """Of the untranslated texts, those that are not in the file yet."""
    problems: list[str]


def counted(messages: dict[Key, Message], catalog: Iterable[POEntry]) -> Status:
    entries = _entries(messages, catalog).values()
    done = sum(bool(usable(entry)) for entry in entries)
    changed = sum(entry.fuzzy and bool(entry.msgstr) for entry in entries)
    return Status(done, changed, len(messages) - done - changed, len(messages) - len(entries), [])


def _entries(messages: dict[Key, Message], catalog: Iterable[POEntry]) -> dict[Key, POEntry]:
    ranked = sorted(catalog, key=lambda entry: bool(usable(entry)))
    return {key: entry for entry in ranked if not entry.obsolete and (key := entry_key(entry)) in messages}


def status_of(messages: dict[Key, Message], path: Path) -> Status:
    entries = _entries(messages, read_po(path))
    done = {key: text for key, entry in entries.items() if (text := usable(entry))}
    faults = [*_lost(entries), *_clashes(messages, done), *_untold(messages, done)]
    problems = sorted((entries[key].linenum or 0, fault) for key, fault in faults)
    lines = [f"{path}, line {line}: {fault}" for line, fault in problems]
    return counted(messages, entries.values())._replace(problems=lines)


def _lost(entries: dict[Key, POEntry]) -> Iterator[tuple[Key, str]]:
    for key, entry in entries.items():
        if entry.translated() and (lost := lost_placeholders(entry.msgid, entry.msgstr)):
            yield key, f'the translation of "{entry.msgid}" has lost {" and ".join(lost)}, so it is not used'


def _clashes(messages: dict[Key, Message], done: dict[Key, str]) -> Iterator[tuple[Key, str]]:
    """Words that a player has to tell apart, and that have become the same."""
    seen: dict[tuple[str, str], Key] = {}
    for key, message in messages.items():
        word = key_of(KEYWORD if key[0] == KEYWORD else NAME, done.get(key, message.text))[1]
        if key[0] == KEYWORD and word in RESERVED_KEYWORDS:
            yield key, f'the keyword "{message.text}" cannot become "{done[key]}", which is reserved'
        for place in filter(_CHOICES.search, message.places):
            other = seen.setdefault((place.rstrip(".0123456789"), word), key)
            if other != key and (key in done or other in done):
                both = f'"{messages[other].text}" and "{message.text}"'
                yield key if key in done else other, f"{both} have become the same word, and must differ"


def _untold(messages: dict[Key, Message], done: dict[Key, str]) -> Iterator[tuple[Key, str]]:
    """Keywords that the source tells the player and the translation does not."""
    by_first_word = defaultdict(list)
    for key in messages:
        if key[0] == KEYWORD:
            by_first_word[key[1].partition(" ")[0]].append(key)
    tellers = defaultdict(list)
    for key, message in messages.items():
        words = re.findall(r"\w+", folded(message.text)) if key[0] != KEYWORD and by_first_word else ()
        for keyword in (each for word in {w[:KEYWORD_LETTERS] for w in words} for each in by_first_word.get(word, ())):
            if any(stem_places(message.text, keyword[1])):
                tellers[keyword].append(key)
    for keyword, keys in tellers.items():
        word = done.get(keyword, messages[keyword].text)
        stems = {keyword[1], keyword_stem(word)}
        if all(key in done and not any(any(stem_places(done[key], stem)) for stem in stems) for key in keys):
            yield keys[0], f'the source tells the keyword "{messages[keyword].text}", but no translation says "{word}"'

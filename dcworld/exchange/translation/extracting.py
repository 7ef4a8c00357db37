"""Bringing a PO file up to date with its adventure, without losing a translation."""

from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from polib import POEntry, POFile

from dcformats import Adventure
from dcworld.exchange.translation.po import read_po
from dcworld.exchange.translation.survey import Survey
from dcworld.exchange.translation.texts import KEYWORD, Key, key_of, owner_of

_MOST_NOTES = 3
_MOST_COMPARED = 64
_ALIKE = 0.5
_KEYWORD_ADVICE = "The player types this word. Use it in the texts that tell it. Its first eight letters count."


@dataclass
class Message:
    """One text to translate, with every place that has it."""

    context: str
    text: str
    notes: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    """Marks that stay the same when the text is edited, by which its old translation is found."""


def messages_of(adventure: Adventure) -> dict[Key, Message]:
    survey = Survey(adventure)
    messages: dict[Key, Message] = {}
    for text, spot in survey.passages():
        key = key_of(spot.context, text)
        message = messages.get(key) or messages.setdefault(key, Message(spot.context, text))
        if len(message.places) < _MOST_NOTES or spot.context == KEYWORD:
            if (place := f"{owner_of(spot.trail)}/{spot.part}".replace(" ", "-")) not in message.places:
                message.places.append(place)
            if len(message.notes) < _MOST_NOTES and (note := survey.note(spot)) not in message.notes:
                message.notes.append(note)
    return messages


def entry_key(entry: POEntry) -> Key:
    return key_of(entry.msgctxt or "", entry.msgid)


def updated(messages: dict[Key, Message], path: Path, code: str, title: str) -> POFile:
    """The catalog at `path`, if any, with exactly these messages. Translations that fit none are kept at its end."""
    catalog = read_po(path) if path.exists() else POFile(wrapwidth=0)
    catalog.metadata = {"Project-Id-Version": title or "adventure", "Language": code} | catalog.metadata
    catalog.metadata |= {
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    ranked = sorted(catalog, key=lambda entry: (bool(entry.msgstr), not entry.obsolete))
    old = {entry_key(entry): entry for entry in ranked}
    heirs = _heirs(messages, old)
    entries = [_entry(message, old.get(key), heirs.get(key)) for key, message in messages.items()]
    taken = {id(entry) for entry in (*heirs.values(), *(old[key] for key in messages if key in old))}
    spare = [entry for entry in catalog if id(entry) not in taken and (entry.msgstr or entry.tcomment)]
    for entry in spare:
        entry.obsolete = True
    catalog[:] = entries + spare
    return catalog


def _heirs(messages: dict[Key, Message], old: dict[Key, POEntry]) -> dict[Key, POEntry]:
    """For new texts, the translated entries that they come from: moved as they were, edited, or copied."""
    wanting = {key: message for key, message in messages.items() if key not in old}
    gone = [entry for key, entry in old.items() if key not in messages and entry.msgstr]
    heirs = {}
    by_text = defaultdict(list)
    for entry in gone:
        by_text[entry.msgid].append(entry)
    for key, message in wanting.items():
        if by_text.get(message.text):
            heirs[key] = by_text[message.text].pop()
    moved = set(map(id, heirs.values()))
    rivals: dict[tuple[str | None, str], tuple[list[Key], list[POEntry]]] = defaultdict(lambda: ([], []))
    for key, message in wanting.items():
        for place in message.places if key not in heirs else ():
            rivals[message.context, place][0].append(key)
    for entry in gone:
        for place, _line in entry.occurrences if id(entry) not in moved else ():
            rivals[entry.msgctxt, place][1].append(entry)
    for keys, entries in rivals.values():
        _pair([key for key in keys if key not in heirs], entries, messages, heirs)
    translated = {entry.msgid: entry for entry in old.values() if entry.translated()}
    for key, message in wanting.items():
        if key not in heirs and (twin := translated.get(message.text)):
            heirs[key] = POEntry(msgid=twin.msgid, msgstr=twin.msgstr, flags=["fuzzy"])
    return heirs


def _pair(keys: list[Key], entries: list[POEntry], messages: dict[Key, Message], heirs: dict[Key, POEntry]) -> None:
    """Match the new texts of one place with its old ones: in order if there are as many, or else by likeness."""
    if len(keys) == len(entries):
        heirs.update(zip(keys, entries, strict=True))
        return
    free = keys[:_MOST_COMPARED]
    for entry in entries[:_MOST_COMPARED]:
        words = entry.msgid.split()[:200]
        likeness = {key: SequenceMatcher(None, words, messages[key].text.split()[:200]).ratio() for key in free}
        if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] >= _ALIKE:
            heirs[best] = entry
            free.remove(best)


def _entry(message: Message, same: POEntry | None, heir: POEntry | None) -> POEntry:
    entry = POEntry(
        msgctxt=message.context,
        msgid=message.text,
        comment="\n".join(message.notes + [_KEYWORD_ADVICE] * (message.context == KEYWORD)),
        occurrences=[(place, "") for place in message.places[:_MOST_NOTES]],
    )
    if old := same or heir:
        entry.msgstr, entry.tcomment, entry.flags = old.msgstr, old.tcomment, list(old.flags)
        entry.previous_msgid = old.previous_msgid if old.fuzzy else None
        if old.msgid != message.text and old.msgstr:
            entry.flags, entry.previous_msgid = sorted({*entry.flags, "fuzzy"}), entry.previous_msgid or old.msgid
    return entry

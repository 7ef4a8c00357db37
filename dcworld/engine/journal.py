"""The player's journal of quests, tasks, clues and minigames."""

from typing import TYPE_CHECKING, NamedTuple

from dcformats.saves import Entry, EntryKind
from dcworld.content.language import N_, _

if TYPE_CHECKING:
    from dcworld.engine.game import Game

_RESULTS = {
    "won": N_('You won the game "{title}".'),
    "passed": N_('You were let off the game "{title}".'),
    "skipped": N_('You skipped the game "{title}".'),
    "failed": N_('You failed the game "{title}".'),
    "disabled": N_('The game "{title}" was not played.'),
}


class Note(NamedTuple):
    text: str
    kind: EntryKind
    done: bool
    details: tuple[str, ...] = ()
    """The entries of a task, oldest first."""


def write(game: Game, kind: EntryKind, topic: str, text: str, done: bool = False, quietly: bool = False) -> None:
    """Add an entry. It takes the place of the same one, and a minigame's takes that of its last result."""
    state, entry = game.state, Entry(kind=kind, topic=topic, text=text, done=done)
    if entry in state.journal or not (topic.strip() or text.strip()):
        return
    kept = (e for e in state.journal if (e.kind, e.topic) != (kind, topic) or (e.text != text and kind != "minigame"))
    state.journal = (*kept, entry)
    if not quietly:
        message = _("Journal, done: {entry}") if done else _("Journal: {entry}")
        heading = _heading(entry)
        news = kind == "task" and text and all(event.text != text for event in game.events)
        game.tell("journal", message.format(entry=f"{heading}. {text}" if news else heading))


def _heading(entry: Entry) -> str:
    if entry.kind == "quest":
        return _("Bring {thing} to {name}").format(thing=entry.topic, name=entry.text)
    if entry.kind == "minigame":
        from dcworld.minigames.catalog import find

        minigame = find(entry.topic)
        return _(_RESULTS.get(entry.text, "{title}")).format(title=_(minigame.title) if minigame else entry.topic)
    return entry.topic or entry.text


def notes(game: Game) -> list[Note]:
    """Oldest first. The entries of one task make one note, which is done if its last entry says so."""
    found: dict[object, Note] = {}
    for entry in game.state.journal:
        key = entry.topic if entry.kind == "task" else entry
        earlier = found[key].details if key in found else ()
        details = (*earlier, entry.text) if entry.kind == "task" and entry.text else earlier
        found[key] = Note(_heading(entry), entry.kind, entry.done, details)
    return list(found.values())

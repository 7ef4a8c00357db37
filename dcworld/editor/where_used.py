"""The question "Where is this used?", for what is under the cursor or for anything else by name."""

from typing import Any

from dcformats import Character, Door, Item
from dcformats.kinds import Target
from dcworld.content.stats import predefined
from dcworld.editor import usage
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.naming import name_of, world_name
from dcworld.editor.references import Use, values
from dcworld.term.dialogs import progress
from dcworld.term.picker import Row, pick

type _Subject = tuple[Target, Any, str]
"""What is referred to, its value (None to choose among those in use), and its name."""


def where_used(editor: Editor) -> None:
    subject = pick(editor.term, "Where is it used?", _subjects(editor))
    if subject and subject[1] is None:
        subject = _pick_value(editor, subject[0], subject[2])
    if not subject:
        return
    target, value, name = subject
    if not (found := _users(editor, target, value)):
        raise Refused(f"Nothing uses {name}.")
    if use := usage.pick_use(editor, name, found):
        usage.jump(editor, use)


def _users(editor: Editor, target: Target, value: Any) -> list[Use]:
    if target == "door":
        return usage.door_users(editor, editor.number, value)
    if target == "world":
        doors = usage.doors_to(editor, lambda to: to[0] == value)
        return doors + usage.users(editor, "world", editor.adventure.worlds.summary(value).id)
    return list(filter(_counts, usage.users(editor, target, value)))


def _counts(use: Use) -> bool:
    """A lock of 0 is no lock, though a key of code 0 is a key."""
    return not (use.field.name == "lock" and use.value == 0)


def _subjects(editor: Editor) -> list[Row[_Subject]]:
    adventure = editor.adventure
    stats = predefined() | adventure.stats
    groups: dict[str, list[_Subject]] = {
        "Here": [*_here(editor), ("world", editor.number, world_name(adventure, editor.number))],
        "Codes and flags": [("lock", None, "Key code"), ("flag", None, "Flag")],
        "Worlds": [("world", number, world_name(adventure, number)) for number in adventure.worlds],
        "Texts": [("text", number, name_of(text)) for number, text in sorted(adventure.texts.items())],
        "Statistics": [("stats", number, name_of(record)) for number, record in sorted(stats.items())],
    }
    return [
        Row(subject, subject[2] + "…" * (subject[1] is None), group=group)
        for group, subjects in groups.items()
        for subject in subjects
    ]


def _here(editor: Editor) -> list[_Subject]:
    subjects: list[_Subject] = []
    for thing in editor.here():
        name = name_of(thing)
        if isinstance(thing, Door):
            subjects.append(("door", thing.number, name))
        elif isinstance(thing, Item | Character):
            subjects.append(("object" if isinstance(thing, Item) else "character", thing.id, name))
        for field in thing.applicable():
            target, value = field.kind.refers, getattr(thing, field.name)
            if target in ("text", "stats", "lock") and value is not None and (value or field.name != "lock"):
                noun = {"text": "text", "stats": "statistics", "lock": "key code"}[target]
                subjects.append((target, value, f"{name}: {noun} {value}"))
    return subjects


def _pick_value(editor: Editor, target: Target, noun: str) -> _Subject | None:
    first: dict[Any, str] = {}
    with progress(editor.term, usage.LOOKING) as report:
        for use in filter(_counts, values(editor.adventure, target, report)):
            if use.value not in first:
                first[use.value] = name_of(use.holder)
    if not first:
        raise Refused(f"No {noun.lower()} is in use.")
    rows: list[Row[_Subject]] = [
        Row((target, value, f"{noun} {value}"), f"{noun} {value}", user, also=user)
        for value, user in sorted(first.items())
    ]
    return pick(editor.term, "Where is it used?", rows)

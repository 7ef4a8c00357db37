"""Changes that reach everything which refers to something: deleting it, or renaming it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from dcformats import BLOCK_NUMBERS, OwnBlock, OwnPicture, Stats, TextBlock, walk
from dcformats.kinds import Target
from dcformats.records import Declared, changed
from dcworld.content.stats import predefined
from dcworld.editor import usage
from dcworld.editor.editor import count_of
from dcworld.editor.naming import name_of, world_name
from dcworld.editor.references import Use
from dcworld.term.dialogs import confirm, progress

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_GRASS = BLOCK_NUMBERS["grass"]


def release(editor: Editor, record: Any) -> bool:
    """Before a record is deleted: list what uses it, ask, and let go of it there. False if the author declines."""
    match record:
        case TextBlock():
            return _let_go(editor, name_of(record), "text", record.number, None)
        case Stats() if record.number not in predefined():
            return _let_go(editor, name_of(record), "stats", record.number, 16)
        case OwnPicture():
            return _let_go(editor, f"the picture {record.name}", "picture", record.name, "")
        case OwnBlock():
            return _let_go(editor, record.name, "block", record.number, _GRASS) and _clear_maps(editor, record)
        case Declared():
            uses = [use for use in usage.users_within(editor, record) if use.record not in list(walk(record))]
            return usage.confirm_delete(editor, name_of(record), uses)
    return True


def redirect(editor: Editor, uses: Iterable[Use], target: Target, old: Any, new: Any) -> None:
    usage.rewrite(editor, uses, lambda _owner, _field, kind, it: new if kind.refers == target and it == old else it)


def _let_go(editor: Editor, what: str, target: Target, old: Any, new: Any) -> bool:
    uses = usage.users(editor, target, old)
    if not usage.confirm_delete(editor, what, uses):
        return False
    redirect(editor, uses, target, old, new)
    return True


def _clear_maps(editor: Editor, block: OwnBlock) -> bool:
    adventure, drawn, regrown = editor.adventure, bytes([block.number]), bytes([_GRASS])
    sound = sorted(set(adventure.worlds) - set(adventure.worlds.damaged()))
    counts = {}
    with progress(editor.term, usage.LOOKING) as report:
        for done, number in enumerate(sound):
            report(done, len(sound))
            if count := adventure.worlds.peek(number).map.count(drawn):
                counts[number] = count
    stamps = [stamp for stamp in adventure.stamps.values() if drawn in stamp.map]
    places = [f"{world_name(adventure, n)}: {count_of(count, 'square')}" for n, count in counts.items()]
    places += map(name_of, stamps)
    question = f"{block.name} is drawn in:\n\n{usage.listing(places)}\n\nDelete it, and put grass there?"
    if places and not confirm(editor.term, question, "In use", default=False):
        return False
    for number in counts:
        editor.session.set_map(number, adventure.worlds[number].map.replace(drawn, regrown))
    for stamp in stamps:
        editor.session.put(changed(stamp, {"map": stamp.map.replace(drawn, regrown)}))
    return True

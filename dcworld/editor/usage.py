"""The users of something: finding them, showing them to the author, going to one, and changing them all."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from itertools import groupby
from typing import Any

from dcformats import Character, DamagedWorld, Door, Effect, Item, Settings, World
from dcformats.edits import LISTS
from dcformats.kinds import Kind, Target
from dcformats.records import Declared, Field, changed, rewritten, walk
from dcworld.content.figures import look_of
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.naming import name_of
from dcworld.editor.references import Report, Use, referring, search, search_world, uses, where
from dcworld.term.dialogs import confirm, progress
from dcworld.term.picker import Row, pick

type Change = Callable[[Declared, Field, Kind, Any], Any]

LOOKING = "Looking through the worlds"
_LISTED = 8


def users(editor: Editor, target: Target, value: Any) -> list[Use]:
    with progress(editor.term, LOOKING) as report:
        return uses(editor.adventure, target, value, report)


def users_within(editor: Editor, record: Declared) -> list[Use]:
    """What refers to this object or character, or to any that this record holds."""
    ids = {inner.id for inner in walk(record) if isinstance(inner, Item | Character)}
    # For a few ids it is quicker to look for their bytes than to decode every world.
    spelled = [id.encode() for id in ids] if len(ids) < 16 else [b""]

    def might_hold(data: bytes) -> bool:
        return any(id in data for id in spelled)

    with progress(editor.term, LOOKING) as report:
        return list(search(editor.adventure, _names_a_thing, ids.__contains__, might_hold, report)) if ids else []


def _names_a_thing(kind: Kind) -> bool:
    return kind.refers in ("object", "character")


def doors_to(editor: Editor, leads_there: Callable[[tuple[int, int]], bool]) -> list[Use]:
    """The doors, in worlds and stamps, whose destination passes a test. The index knows them: no world is decoded."""
    adventure, field = editor.adventure, Door.FIELDS["to"]
    found = [
        Use(summary.number, door, door, field, door.to)
        for summary in adventure.worlds.summaries()
        for door in summary.doors
        if leads_there(door.to)
    ]
    return [*found, *search(adventure, referring("destination"), leads_there, numbers=())]


def effects_in(editor: Editor, number: int) -> list[Use]:
    """The effects that act on a square or a door of a world: those that name it, and its own that name none."""
    found = users(editor, "world", editor.adventure.worlds.summary(number).id)
    if editor.can_show(number):
        found += search_world(editor.adventure.worlds[number], referring("world"), lambda world: not world)
    return found


def door_users(editor: Editor, number: int, door: int) -> list[Use]:
    """What leads to a door, locks or unlocks it, or takes it at the edge of the world."""
    found = doors_to(editor, lambda to: to == (number, door))
    for use in effects_in(editor, number):
        if isinstance(use.record, Effect) and use.record.do in ("lock", "unlock") and use.record.door == door:
            found.append(use._replace(field=Effect.FIELDS["door"], value=door))
    world = editor.adventure.worlds[number]
    if world.edge_door == door and world.type not in ("outdoors", "dungeon"):
        found.append(Use(number, world, world, World.FIELDS["edge_door"], door))
    return found


def described(editor: Editor, use: Use) -> str:
    """A user and its place, such as "Old Maud, Gullwick 4,11"."""
    if isinstance(use.holder, World):
        return f"{name_of(use.holder)}: its {use.field.label.lower()}"
    return ", ".join(filter(None, (name_of(use.holder), where(editor.adventure, use))))


def listing(lines: Sequence[str]) -> str:
    """As many lines as a question has room for."""
    more = [f"and {len(lines) - _LISTED + 1:,} more"] if len(lines) > _LISTED else []
    return "\n".join(f"• {line}" for line in (*lines[: _LISTED - len(more)], *more))


def user_list(editor: Editor, found: Iterable[Use]) -> str:
    distinct = list({id(use.holder): use for use in found}.values())
    return listing([described(editor, use) if index < _LISTED else "" for index, use in enumerate(distinct)])


def confirm_delete(editor: Editor, what: str, found: Sequence[Use]) -> bool:
    """Whether to go on with deleting something. If it is in use, the author sees by what, and is asked."""
    if not found:
        return True
    question = f"{what[:1].upper()}{what[1:]} is used by:\n\n{user_list(editor, found)}\n\nDelete it anyway?"
    return confirm(editor.term, question, "In use", default=False)


def row_of(editor: Editor, use: Use, help: str = "") -> Row[Use]:
    holder = use.holder
    look = look_of(holder, editor.adventure) if isinstance(holder, Item | Character) else None
    inner = "" if use.record is holder else f"{type(use.record).__name__.removeprefix('Own')}: "
    help = help or inner + use.field.words(use.record.variant)[0]
    return Row(use, name_of(holder), where(editor.adventure, use), look=look, help=help)


def pick_use(editor: Editor, title: str, found: Sequence[Use]) -> Use | None:
    rows = [row_of(editor, use) for use in found[:5000]]
    shown = "" if len(rows) == len(found) else f", the first {len(rows):,} shown"
    return pick(editor.term, f"{title}: {count_of(len(found), 'use')}{shown}", rows, verb="Go there")


def jump(editor: Editor, use: Use) -> None:
    """Go to a user's square or world. What has no square opens its screen."""
    if use.world is not None:
        editor.go(use.world, use.at, remember=True)
    if not (use.at or (isinstance(use.holder, World) and use.field.name == "name")):
        from dcworld.editor.screens.opening import open_record

        open_record(editor, use.world, use.holder)


def changing(editor: Editor) -> AbstractContextManager[Report]:
    return progress(editor.term, "Changing the worlds")


def rewrite(editor: Editor, found: Iterable[Use], change: Change) -> None:
    """Pass every value in the holders of these uses through `change`. A damaged world is left as it is."""
    by_world = groupby(sorted(found, key=lambda use: -1 if use.world is None else use.world), lambda use: use.world)
    groups = [(number, list(group)) for number, group in by_world]
    with changing(editor) as report:
        for done, (number, group) in enumerate(groups):
            report(done, len(groups))
            if number is None:
                _rewrite_shared(editor, group, change)
                continue
            try:
                world = editor.adventure.worlds.peek(number)
            except DamagedWorld:
                continue
            store_parts(editor, world, _rewritten_parts(world, group, change))


def store_parts(editor: Editor, world: World, parts: dict[str, Any]) -> None:
    """Set fields and lists of a world. One out of sight is put back whole, so that it does not stay decoded."""
    if world.number == editor.number:
        editor.session.set_fields(world.number, **parts)
    else:
        editor.session.put_world(changed(world, parts))


def _rewrite_shared(editor: Editor, found: list[Use], change: Change) -> None:
    for holder in {id(use.holder): use.holder for use in found}.values():
        new: Any = rewritten(holder, change)
        if isinstance(new, Settings):
            editor.session.set_settings(**vars(new))
        else:
            editor.session.put(new)


def _rewritten_parts(world: World, found: list[Use], change: Change) -> dict[str, Any]:
    own = [use for use in found if isinstance(use.holder, World)]
    parts = {use.field.name: change(use.record, use.field, use.field.kind, use.value) for use in own}
    things = {use.holder: rewritten(use.holder, change) for use in found if type(use.holder) in LISTS}
    for part in {LISTS[type(thing)] for thing in things}:
        parts[part] = [things.get(thing, thing) for thing in getattr(world, part)]
    return parts

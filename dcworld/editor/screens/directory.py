"""Objects and characters by name, wherever in the adventure they are."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from dcformats import Character, Item, Stamp
from dcformats.kinds import Ident, Kind
from dcformats.limits import MAX_NAME
from dcworld.content.figures import look_of
from dcworld.editor.naming import name_of, world_name
from dcworld.editor.references import Use, search, search_world, where
from dcworld.editor.screens.choosing import Makers
from dcworld.editor.screens.places import Place
from dcworld.editor.screens.squares import pick_square
from dcworld.editor.world_list import pick_world
from dcworld.term.draw import Rect
from dcworld.term.form import Entry
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor
    from dcworld.editor.screens.record_screen import RecordScreen

type Named = Item | Character

_MOST_BYTES_LISTED = 500_000
"""Of things in all worlds. Past it a list has one world at a time, so that it still opens at once."""


def find(editor: Editor, id: str) -> Use | None:
    """The object or character with an id."""
    nearby = search_world(editor.world, _is_id, id.__eq__)
    spelled = id.encode()
    return next(nearby, None) or next(search(editor.adventure, _is_id, id.__eq__, lambda data: spelled in data), None)


def pick_thing(
    editor: Editor,
    title: str,
    wanted: Callable[[Named], bool],
    makers: Makers,
    *,
    current: str = "",
    typed: str = "",
    beside: Callable[[], Rect] | None = None,
) -> Any:
    """The object or character that the author picks, or what one of `makers` gives. None for Esc."""
    sizes = {world.number: world for world in editor.adventure.worlds.summaries()}
    few = sum(max(0, world.size - world.width * world.height) for world in sizes.values()) < _MOST_BYTES_LISTED
    first: int | None = editor.number
    while first is not None:
        numbers = [first, *(number for number in sizes if few and number != first)]
        uses = sorted(search(editor.adventure, _is_id, bool, numbers=numbers), key=lambda use: use.world != first)
        rows = _rows(editor, uses, wanted)
        chosen = next((row.value for row in rows if row.value.id == current), None)
        rows += [Row(make, f"+ {wording}", always=True) for wording, make in makers.items()]
        rows += [] if few else [Row(pick_world, "+ Look in another world…", always=True)]
        picker = Picker(editor.term, title, rows, current=chosen, query=typed, beside=beside)
        picked = picker.run()[1]
        if picked is not pick_world:
            return picked(picker.find.text.strip()) if callable(picked) else picked
        first = pick_world(editor, "Look in", first)
    return None


def new_thing_on_map(editor: Editor, kind: type[Named], name: str) -> Named | None:
    """Make an object or character on a square of this world that the author picks."""
    from dcworld.editor.screens.opening import create

    what = name or ("the new object" if kind is Item else "the new character")
    at = pick_square(editor, f"Where is {what}?", editor.number, editor.cursor)
    return None if at is None else create(editor, kind(name=name[:MAX_NAME], at=at))


def thing_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    editor = screen.editor
    kind: type[Named] = Item if slot.kind.refers == "object" else Character
    # Such a field's help says what leaving it empty means.
    empty = {"receiver": "Anyone"}.get(slot.name) or ("The one that it is on" if "empty" in slot.help else "None yet")

    def choose(typed: str) -> bool:
        makers: dict[str, Callable[[str], Any]] = {
            f"New {slot.kind.refers}, on a square…": lambda name: new_thing_on_map(editor, kind, name)
        }
        if "empty" in slot.help:
            makers[empty] = lambda _typed: ""
        thing = pick_thing(
            editor,
            slot.label,
            lambda it: type(it) is kind,
            makers,
            current=slot.value,
            typed=typed,
            beside=screen.beside,
        )
        if thing is not None:
            slot.set(thing and thing.id)
        return thing is not None

    if slot.value and not screen.kept.get(slot.value):
        screen.kept[slot.value] = find(editor, slot.value)
    use: Use | None = screen.kept.get(slot.value)
    if not (use and isinstance(use.record, kind)):
        return slot.entry(slot.value and f"(a deleted {slot.kind.refers})", empty=empty, open=choose)
    return slot.entry(
        name_of(use.record), look=look_of(use.record, editor.adventure), tag=_at(editor, use), open=choose
    )


def _is_id(kind: Kind) -> bool:
    return isinstance(kind, Ident) and not kind.refers


def _at(editor: Editor, use: Use) -> str:
    return where(editor.adventure, use) if use.record is use.holder else f"with {name_of(use.holder)}"


def _rows(editor: Editor, uses: Iterable[Use], wanted: Callable[[Named], bool]) -> list[Row[Any]]:
    adventure, rows = editor.adventure, []
    for use in uses:
        thing = use.record
        if isinstance(thing, Item | Character) and not isinstance(use.holder, Stamp) and wanted(thing):
            group = "Carried or sold" if use.world is None else world_name(adventure, use.world)
            note = "{},{}".format(*thing.at) if thing is use.holder else _at(editor, use)
            rows.append(Row[Any](thing, name_of(thing), note, group, look_of(thing, adventure)))
    return rows

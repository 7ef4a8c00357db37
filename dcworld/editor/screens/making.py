"""Making a new record for a list or a field: from a preset, from a list of kinds, or blank."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, get_args

from dcformats import Character, Item, OwnBlock, OwnPicture, Trigger, renewed
from dcformats.kinds import Choice, Nested
from dcformats.records import Declared, Field, entries
from dcformats.story import CHARACTER_EVENTS, OBJECT_EVENTS, WORLD_EVENTS
from dcformats.vocabulary import ObjectType
from dcworld.content.figures import look_of
from dcworld.content.presets import presets
from dcworld.content.words import label
from dcworld.editor.screens import art
from dcworld.editor.screens.places import Place
from dcworld.editor.screens.summaries import WORDINGS, item_facts, noun, variant_name
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor
    from dcworld.editor.screens.record_screen import RecordScreen

_WEARABLE = ("weapon", "armor", "shield", "ring", "amulet", "staff")
OBJECT_TYPES: tuple[ObjectType, ...] = get_args(ObjectType.__value__)


def make_record(
    screen: RecordScreen[Any], owner: Place[Any], field: Field, store: Callable[[Any], Place[Any]], typed: str = ""
) -> bool:
    """Make a record for one of the owner's fields, give it to `store`, and open its screen. False if cancelled."""
    from dcworld.editor.screens.opening import fill_in

    kind = entries(field.kind, ())[0]
    assert isinstance(kind, Nested)
    record_type, editor = kind.record_type, screen.editor
    record: Declared | None
    if record_type is Item:
        types = _WEARABLE if field.name == "worn" else OBJECT_TYPES
        rows = [*preset_rows(editor, types), Row(None, "+ New object", always=True)]
        picker = Picker(editor.term, field.label, rows, query=typed, verb="Add")
        key, preset = picker.run()
        if key != "enter" or preset:
            return bool(preset and store(renewed(preset)))
        record = Item(type=types[0], name=picker.find.text.strip()[:40])  # type: ignore[arg-type]
    elif record_type is OwnBlock:
        record = art.new_block(editor)
    elif record_type is OwnPicture:
        record = art.new_picture(editor)
    elif record_type.VARIANT:
        record = _pick_variant(screen, record_type, owner.get(), typed)
    else:
        record = record_type()
    return record is not None and fill_in(editor, store(record))


def preset_rows(editor: Editor, types: tuple[Any, ...]) -> list[Row[Any]]:
    return [
        Row(item, item.name, item_facts(item), label(type), look_of(item, editor.adventure))
        for type in types
        for item in presets(type)
    ]


def variant_rows(record_type: type[Declared], owner: Declared | None) -> list[Row[Any]]:
    """The kinds that a record can be of. Those of a trigger depend on what it is on."""
    kind = record_type.FIELDS[record_type.VARIANT or ""].kind
    assert isinstance(kind, Choice)
    options = tuple({**WORDINGS.get(record_type, {}), **dict.fromkeys(kind.options)})
    if record_type is Trigger and owner:
        options = {Item: OBJECT_EVENTS, Character: CHARACTER_EVENTS}.get(type(owner), WORLD_EVENTS)
    return [Row(option, variant_name(record_type, option), also=option) for option in options if option in kind.options]


def _pick_variant(
    screen: RecordScreen[Any], record_type: type[Declared], owner: Declared, typed: str
) -> Declared | None:
    rows = variant_rows(record_type, owner)
    title = f"New {noun(record_type)}"
    variant = Picker(screen.term, title, rows, query=typed, beside=screen.beside).run()[1]
    if variant is None:
        return None
    values = {record_type.VARIANT or "": variant}
    if (square := record_type.FIELDS.get("at")) and square.applies(variant):
        values["at"] = screen.editor.cursor if screen.home.world == screen.editor.number else (0, 0)
    return record_type(**values)

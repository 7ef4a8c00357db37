"""Which screen a record gets, and the commands that open one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from dcformats import Character, Door, Item, Settings, Stats, TextBlock, Trigger, World
from dcformats.records import Declared
from dcworld.content.figures import look_of
from dcworld.editor.naming import name_of
from dcworld.editor.screens.characters import CharacterScreen
from dcworld.editor.screens.designs import DesignScreen
from dcworld.editor.screens.objects import ObjectScreen
from dcworld.editor.screens.places import Loose, Place, attempt, on_map, place_of
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.sharing import StatsPlace, TextPlace
from dcworld.editor.screens.shelves import StatsScreen, TextScreen
from dcworld.editor.screens.story import ClauseScreen, TriggerScreen
from dcworld.editor.screens.summaries import noun
from dcworld.term.picker import Row, pick

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_SCREENS: dict[str, type[RecordScreen[Any]]] = {
    "Item": ObjectScreen, "Character": CharacterScreen, "Trigger": TriggerScreen, "Condition": ClauseScreen,
    "Effect": ClauseScreen, "OwnBlock": DesignScreen, "OwnPicture": DesignScreen,
}  # fmt: skip


def screen_for(editor: Editor, place: Place[Any]) -> RecordScreen[Any]:
    if isinstance(place, TextPlace | StatsPlace):
        return TextScreen(editor, place) if isinstance(place, TextPlace) else StatsScreen(editor, place)
    return _SCREENS.get(type(place.get()).__name__, RecordScreen)(editor, place)


def fill_in(editor: Editor, place: Place[Any]) -> bool:
    """Open the screen of a record that has just been made."""
    screen = screen_for(editor, place)
    screen.is_new = True
    return screen.run()


def create[T: (Item, Character, Trigger, Item | Character)](editor: Editor, thing: T) -> T | None:
    """Put a new thing in this world and open its screen. It is gone again if that is cancelled."""
    mark = editor.session.mark()
    editor.session.add(editor.number, thing)
    place = on_map(editor, editor.number, thing)
    if not fill_in(editor, place):
        editor.session.rollback(mark)
        return None
    made: T = place.get()
    return made


def edit_record[R: Declared](
    editor: Editor, record: R, title: str = "", check: Callable[[R], str | None] | None = None
) -> R | None:
    """Any declared record as the author accepts it, for the caller to store. `check` says what is wrong with one."""
    screen = screen_for(editor, Loose(record))
    screen.title, screen.check = title or screen.title, check or screen.check
    return screen.home.get() if screen.run() else None


def open_record(editor: Editor, world: int | None, holder: Declared) -> bool:
    """Open the screen of anything that a `Use` has for its holder."""
    if world is not None and isinstance(holder, World | Door):
        from dcworld.editor import doors
        from dcworld.editor.screens.world import edit_world

        if world != editor.number:
            editor.go(world, remember=True)
        return edit_world(editor) if isinstance(holder, World) else attempt(editor, lambda: doors.edit(editor, holder))
    if isinstance(holder, TextBlock | Stats):
        return screen_for(
            editor, (TextPlace if isinstance(holder, TextBlock) else StatsPlace)(editor, holder.number)
        ).run()
    screen = screen_for(editor, place_of(editor, world, holder))
    if isinstance(holder, Settings):
        screen.title = "Adventure"
    return screen.run()


def open_intro(editor: Editor) -> bool:
    from dcworld.editor.screens.texts import edit_intro

    return edit_intro(editor)


def object_here(editor: Editor) -> None:
    _edit_here(editor, Item(at=editor.cursor))


def another_object_here(editor: Editor) -> None:
    _edit(editor, Item(at=editor.cursor), is_new=True)


def character_here(editor: Editor) -> None:
    _edit_here(editor, Character(at=editor.cursor))


def _edit_here(editor: Editor, blank: Item | Character) -> None:
    here = [thing for thing in editor.here() if isinstance(thing, Item | Character) and type(thing) is type(blank)]
    thing: Item | Character | None = here[0] if here else blank
    if len(here) > 1:
        rows = [Row(each, name_of(each), look=look_of(each, editor.adventure)) for each in here]
        thing = pick(editor.term, "Here", [*rows, Row(blank, f"+ New {noun(type(blank))}", always=True)], verb="Open")
    if thing:
        _edit(editor, thing, is_new=thing is blank)


def _edit(editor: Editor, thing: Item | Character, *, is_new: bool) -> None:
    if create(editor, thing) if is_new else open_record(editor, editor.number, thing):
        editor.session.describe(f"{'new' if is_new else 'edit'} {noun(type(thing))}")

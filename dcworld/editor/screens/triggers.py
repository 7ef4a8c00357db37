"""The triggers here: those of the square and of what stands on it, and the ways to make another."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from dcformats import Character, Door, Item, Trigger
from dcworld.editor.naming import name_of
from dcworld.editor.screens import ready_made
from dcworld.editor.screens.making import variant_rows
from dcworld.editor.screens.opening import create, fill_in, open_record, screen_for
from dcworld.editor.screens.places import Inside, attempt, on_map
from dcworld.editor.screens.summaries import trigger_line
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

type _Choice = Row[Callable[[], Any]]


def triggers_here(editor: Editor) -> None:
    here = editor.here()
    owners = [thing for thing in here if isinstance(thing, Item | Character)]
    door = next((thing for thing in here if isinstance(thing, Door)), None)
    existing = _existing(editor, owners)
    rows, stored = [row for row, _ in existing], {row.value: place for row, place in existing}
    if door:
        rows += _for_door(editor, door)
    for owner in owners:
        rows += _blank(editor, owner)
    rows += [*_blank(editor, None), *_ready_made(editor)]
    title = "Triggers at {},{}".format(*editor.cursor)
    keys = {"ctrl+d": "Delete", "delete": ""} if stored else {}
    key, chosen = Picker(editor.term, title, rows, keys=keys, verb="Open").run()
    if chosen and key == "enter":
        attempt(editor, chosen)
        editor.session.describe("edit a trigger" if chosen in stored else "new trigger")
    elif chosen and chosen in stored:
        place = stored[chosen]
        old = getattr(place.parent.get(), place.field)
        place.parent.set(triggers=[trigger for trigger in old if trigger != place.get()])
        editor.session.describe("delete a trigger")


def _existing(editor: Editor, owners: list[Item | Character]) -> list[tuple[_Choice, Inside]]:
    number, found = editor.number, []
    for owner in owners:
        home = on_map(editor, number, owner)
        found += [(Inside(home, "triggers", index), f"On {name_of(owner)}") for index in range(len(owner.triggers))]
    found += [(on_map(editor, number, it), "On this square") for it in editor.here() if isinstance(it, Trigger)]
    found += [(on_map(editor, number, it), "On this world") for it in editor.world.triggers if it.when == "enter"]
    return [(Row(partial(_open, editor, place), *trigger_line(place.get()), group), place) for place, group in found]


def _open(editor: Editor, place: Inside) -> bool:
    return screen_for(editor, place).run()


def _blank(editor: Editor, owner: Item | Character | None) -> list[_Choice]:
    def make(when: Any) -> bool:
        if not owner:
            return bool(create(editor, Trigger(when=when, at=(0, 0) if when == "enter" else editor.cursor)))
        home = on_map(editor, editor.number, owner)
        home.set(triggers=(*owner.triggers, Trigger(when=when)))
        return fill_in(editor, Inside(home, "triggers", len(owner.triggers)))

    group = f"New, on {name_of(owner)}" if owner else "New"
    help = "A blank trigger: pick its conditions and effects from lists."
    return [
        Row(
            partial(make, row.value),
            row.label.replace("a square", "this square"),
            group=group,
            help=help,
            also=row.also,
        )
        for row in variant_rows(Trigger, owner or editor.world)
    ]


def _for_door(editor: Editor, door: Door) -> list[_Choice]:
    group = f"Door {door.number}"
    rows: list[_Choice] = [
        Row(partial(make, editor, door), name, "", group, help=help, also=also)
        for name, help, also, make in ready_made.FOR_DOORS
    ]
    help = "Open the door's screen, where any conditions can be added."
    return [*rows, Row(partial(open_record, editor, editor.number, door), "Other conditions", "", group, help=help)]


def _ready_made(editor: Editor) -> list[_Choice]:
    return [
        Row(partial(make, editor), name, "", "Ready-made", help=help) for name, help, make in ready_made.FOR_SQUARES
    ]

"""The list of worlds, each with a glimpse of its map."""

from collections.abc import Callable

from dcformats import DamagedWorld
from dcworld.content.words import label
from dcworld.editor import worlds
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.history import Refused
from dcworld.editor.map_screen import standing_on
from dcworld.editor.naming import world_name
from dcworld.term.dialogs import message
from dcworld.term.draw import Rect, paragraph
from dcworld.term.mapview import MapView
from dcworld.term.picker import Picker, Row, pick
from dcworld.term.styles import DIM, HARM, STRONG
from dcworld.term.text import shorten

_NEW = -1
_KEYS = {"ctrl+n": "New", "ctrl+d": "Copy", "ctrl+r": "Renumber", "delete": "Delete", "ctrl+x": ""}


def list_worlds(editor: Editor) -> None:
    number: int | None = editor.number
    while True:
        rows = [*_rows(editor), Row(_NEW, "+ New world", always=True)]
        key, number = Picker(
            editor.term, "Worlds", rows, current=number, detail=glimpse(editor), keys=_KEYS, verb="Go"
        ).run()
        if key == "esc" or number is None:
            return None
        if key == "ctrl+n" or (key, number) == ("enter", _NEW):
            return worlds.add_world(editor)
        if key == "enter":
            return editor.go(number, remember=True)
        if number == _NEW:
            continue
        if key == "ctrl+d":
            return worlds.copy_world(editor, number)
        try:
            (worlds.renumber_world if key == "ctrl+r" else worlds.delete_world)(editor, number)
        except Refused as refusal:
            message(editor.term, str(refusal))
        editor.session.end_step()
        number = number if number in editor.adventure.worlds else editor.number


def pick_world(editor: Editor, title: str, current: int | None = None) -> int | None:
    return pick(editor.term, title, _rows(editor), current=current, detail=glimpse(editor))


def _rows(editor: Editor) -> list[Row[int]]:
    summaries = editor.adventure.worlds.summaries()
    digits = len(str(summaries[-1].number))
    return [
        Row(world.number, f"{world.number:>{digits}}  {world.name or f'World {world.number}'}",
            label(world.type).lower(), also=world.name or str(world.number))
        for world in summaries
    ]  # fmt: skip


def glimpse(editor: Editor) -> Callable[[Rect, int], None]:
    """A picker's detail that shows the world with the chosen number."""
    term, adventure = editor.term, editor.adventure
    view = MapView(term, [block.look for block in editor.tiles])

    def draw(area: Rect, number: int) -> None:
        if number not in adventure.worlds:
            paragraph(
                term, area, "An empty world, to be made." if number == _NEW else "This world is not made yet.", DIM
            )
            return
        try:
            world = adventure.worlds.peek(number)
        except DamagedWorld:
            paragraph(term, area, "This world is damaged. Enter looks for it in WORLD.BAK.", HARM)
            return
        size = f"{world.width}x{world.height}"
        term.put(area.x, area.y, shorten(world_name(adventure, number), area.width - len(size) - 1), STRONG)
        term.put(area.right + 1 - len(size), area.y, size, DIM)
        counts = {"door": len(world.doors), "object": len(world.objects), "character": len(world.characters)}
        term.put(
            area.x, area.y + 1, ", ".join(count_of(count, noun) for noun, count in counts.items()), DIM, area.width
        )
        view.place(Rect(area.x, area.y + 3, area.width, area.height - 3), world.map, world.width, world.height)
        door = world.door(0)
        view.centre(*(door.at if door else (world.width // 2, world.height // 2)))
        view.draw(*standing_on(adventure, world))

    return draw

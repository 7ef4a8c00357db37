"""The main screen: the view, the side panel, the text area and the key bar."""

from functools import lru_cache

from dcformats import Adventure, Character, Door, Item, World
from dcformats.edits import Thing
from dcworld.content.blocks import Tileset
from dcworld.content.figures import look_of
from dcworld.content.looks import NO_PAPER, Look
from dcworld.content.words import label
from dcworld.editor.editor import Editor
from dcworld.editor.history import Square
from dcworld.editor.naming import destination, name_of
from dcworld.editor.side_panel import SidePanel
from dcworld.editor.table import COMMANDS
from dcworld.term import draw, keys
from dcworld.term.draw import Rect
from dcworld.term.mapview import MapView, picture
from dcworld.term.styles import DIM, GOOD, HARM, KEY, SELECTED, STRONG, TEXT, UNDERLINE
from dcworld.term.text import shorten, width

_TRIGGER = Look("!!", "!!", 213, NO_PAPER, 13, NO_PAPER)
_PANEL_WIDTH = 17
_KEY_ROWS = 2
_BAR = tuple((keys.label(command.keys.split()[0]), command.bar) for command in COMMANDS if command.bar)


class MapScreen:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.term = editor, editor.term
        self._panel = SidePanel(editor)
        self._tiles: Tileset = ()
        self._shown: tuple[int, Square] | None = None
        self._state: object = None
        self._figures: dict[Square, Look] = {}
        self._doors: dict[Square, int] = {}
        self._has_start = True

    def draw(self) -> None:
        editor, term = self.editor, self.term
        if editor.number not in editor.adventure.worlds:  # A command that deletes or renumbers it is under way.
            return
        view, side, text_area = _layout(draw.whole(term, _KEY_ROWS))
        self._refresh()

        def draw_frames() -> None:
            boxes = self._panel.boxes(side)
            draw.frames(term, view, text_area, *boxes)
            self._panel.draw_blocks(boxes)

        term.retained("frames", (self, self._state, editor.block, *editor.recent), draw_frames)
        self._panel.draw_doors(side)
        self._draw_view(view)
        self._draw_notice(text_area)
        self._draw_place(text_area.inset(2, 1))
        self._draw_status(text_area.inset(2, 1))
        draw.key_bar(term, editor.tool.hints if editor.tool else _BAR, _KEY_ROWS)

    def _refresh(self) -> None:
        """Work out again whatever follows from things rather than from blocks."""
        editor = self.editor
        state = editor.number, editor.session.revision
        if state == self._state:
            return
        adventure = editor.adventure
        editor.move_to(*editor.cursor)  # A command that is under way may have shrunk the world.
        if editor.tiles is not self._tiles:
            self._tiles = editor.tiles
            old, editor.view = editor.view, MapView(self.term, [block.look for block in self._tiles])
            editor.view.left, editor.view.top = old.left, old.top
        self._figures, self._doors = standing_on(adventure, editor.world)
        self._has_start = 0 in adventure.worlds and bool(adventure.worlds.summary(0).door(0))
        self._state = state

    def _draw_view(self, box: Rect) -> None:
        editor, term = self.editor, self.term
        view, world, tool = editor.view, editor.world, editor.tool
        view.place(box.inset(), world.map, world.width, world.height)
        if self._has_jumped():
            view.centre(*editor.cursor)
        self._shown = editor.number, editor.cursor
        view.follow(*editor.cursor, margin=0 if isinstance(editor.key, keys.Mouse) else 2)
        if tool:
            view.draw({**self._figures, **tool.overlays(editor)}, {**self._doors, **tool.marks(editor)})
        else:
            state = self, self._state, editor.session.changes, view.left, view.top
            term.retained("view", state, lambda: view.draw(self._figures, self._doors))
        name = editor.adventure.settings.title or editor.storage.name
        heading = shorten(name, box.width // 2) + (" • unsaved" if editor.session.modified else "")
        draw.title(term, box, "", heading)
        if place := view.to_screen(*editor.cursor):
            if place[0] < box.right - 3 - width(heading):
                term.put(place[0], box.y, "▼", KEY)
            term.put(place[0], box.bottom, "▲", KEY)
            term.put(box.x, place[1], "►", KEY)
        view.brackets(*editor.cursor)

    def _has_jumped(self) -> bool:
        """Whether the cursor has gone out of sight at once, rather than by a step."""
        if not self._shown or self._shown[0] != self.editor.number:
            return True
        (x, y), square = self._shown[1], self.editor.cursor
        return abs(square[0] - x) + abs(square[1] - y) > 1 and not self.editor.view.to_screen(*square)

    def _draw_notice(self, box: Rect) -> None:
        """What stays up until it is dealt with."""
        storage = self.editor.storage
        if storage.unsaved:
            draw.footer(self.term, box, f"NOT SAVED: {storage.unsaved}", style=HARM)
        elif storage.unprotected:
            cause = storage.unprotected.rpartition(": ")[2]
            draw.footer(self.term, box, f"WORLD.REC cannot be written ({cause}). Save soon.", style=HARM)
        elif storage.claim and storage.claim.refused:
            draw.footer(self.term, box, "This folder is open in another editor", style=HARM)
        elif not self._has_start:
            draw.footer(self.term, box, "No start yet. Type :start here, or open door 0 in world 0", style=DIM)

    def _draw_place(self, area: Rect) -> None:
        editor, term, world, y = self.editor, self.term, self.editor.world, area.y
        mode = editor.tool.name if editor.tool else "DRAW" if editor.drawing else "MOVE"
        end = area.right - width(mode)
        term.put(end, y, f" {mode} ", SELECTED if editor.tool or editor.drawing else STRONG)
        place = f"{editor.brush_name}  {editor.cursor[0]},{editor.cursor[1]}"
        end -= width(place) + 2
        term.put(end, y, place)
        x = term.put(area.x, y, f"World {world.number}  ", STRONG)
        size = f"{world.width}x{world.height}  "
        if world.name:
            x = term.put(x, y, shorten(world.name, end - x - len(size) - 2) + "  ", STRONG)
        x = term.put(x, y, size)
        if len(world.type) <= end - x:
            term.put(x, y, label(world.type).lower(), DIM)

    def _draw_status(self, area: Rect) -> None:
        editor, term, y = self.editor, self.term, area.bottom
        if text := editor.message or (editor.tool and editor.tool.status(editor)):
            style = HARM if editor.harm else GOOD if editor.message else TEXT
            x = term.put(area.x, y, shorten(text, area.width), style)
        else:
            block = self._tiles[editor.world.block_at(*editor.cursor)]
            x = term.put(picture(term, area.x, y, block.look), y, f" {block.name}", limit=area.width - 2)
            if here := editor.here():
                x = term.put(x + 3, y, shorten(", ".join(map(self._described, here[:4])), area.right - x - 2), STRONG)
        if done := editor.session.done:
            undo = f"Undo: {done[-1].label}"
            if (start := area.right + 1 - width(undo)) > x + 1:
                term.put(start, y, undo, DIM)

    def _described(self, thing: Thing) -> str:
        name = name_of(thing)
        match thing:
            case Door():
                number = self.editor.number
                name += " (Start)" if (number, thing.number) == (0, 0) else ""
                if thing.to == (number, thing.number):
                    return name
                return f"{name} → {destination(self.editor.adventure, thing)}" + (", locked" if thing.lock else "")
            case Character() if thing.name:
                return f"{name} ({label(thing.role).lower()})"
            case Item() if thing.name:
                return f"{name} ({label(thing.type).lower()})"
        return name


@lru_cache(1)
def _layout(whole: Rect) -> tuple[Rect, Rect, Rect]:
    """The frames of the view, whose inside is an even number of columns, of the side panel and of the text area."""
    upper, text_area = whole.split_y(whole.bottom - 3)
    return *upper.split_x((upper.width - _PANEL_WIDTH - 1) // 2 * 2 + 1), text_area


def standing_on(adventure: Adventure, world: World) -> tuple[dict[Square, Look], dict[Square, int]]:
    """The overlays and marks with which a `MapView` shows the author what is on a world's squares."""
    figures = {trigger.at: _TRIGGER for trigger in world.triggers if trigger.when != "enter"}
    for things in (world.objects, world.characters[::-1]):
        figures |= {thing.at: look_of(thing, adventure) for thing in things}
    return figures, {door.at: UNDERLINE for door in world.doors}

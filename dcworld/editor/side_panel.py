"""Beside the view: the current block, the blocks on the number keys, and this world's doors."""

from dcformats import Door
from dcworld.editor.editor import Editor
from dcworld.editor.naming import short_name
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import cell, picture
from dcworld.term.styles import DIM, KEY, SELECTED, STRONG, TEXT
from dcworld.term.text import pad, shorten, wrap

type Boxes = tuple[Rect, Rect, Rect, Rect]


class SidePanel:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.term = editor, editor.term
        self._top = 0
        self._state: object = None
        self._doors: list[tuple[int, tuple[int, int], str]] = []

    def boxes(self, side: Rect) -> Boxes:
        """The frames of the block, its swatch, the recent blocks and the doors."""
        block, rest = side.split_y(side.y + 6)
        recent, doors = rest.split_y(rest.y + 1 + (9 if rest.height >= 17 else 6 if rest.height >= 12 else 3))
        # A name that takes two rows takes one of them from the swatch.
        name_rows = min(2, len(wrap(self.editor.tiles[self.editor.block].name, side.width - 2)))
        return block, Rect(side.x + (side.width - 7) // 2, side.y + 1, 8, 5 - name_rows), recent, doors

    def draw_blocks(self, boxes: Boxes) -> None:
        self._draw_block(boxes[0], boxes[1])
        self._draw_recent(boxes[2])

    def draw_doors(self, side: Rect) -> None:
        editor = self.editor
        here = any(isinstance(thing, Door) for thing in editor.here())
        state = self, editor.number, editor.session.changes, here and editor.cursor
        self.term.retained("doors", state, lambda: self._draw_doors(self.boxes(side)[3]))

    def _draw_block(self, box: Rect, swatch: Rect) -> None:
        term, block = self.term, self.editor.tiles[self.editor.block]
        draw.title(term, box, "Block")
        text, style = cell(block.look, term.ascii)
        for y in range(swatch.y + 1, swatch.bottom):
            term.put(swatch.x + 1, y, text * 3, style)
        term.put(swatch.x - 2, swatch.y + 1, "-", KEY)
        term.put(swatch.right + 2, swatch.y + 1, "+", KEY)
        for y, row in enumerate(wrap(block.name, box.width - 2)[:2], swatch.bottom + 1):
            term.put(box.x + 1, y, pad(row, box.width - 2, "^"), STRONG)

    def _draw_recent(self, box: Rect) -> None:
        editor, term, rows = self.editor, self.term, box.height - 2
        draw.title(term, box, "Recent")
        # Those without a row of their own go without names, four to a row.
        tiles, named = editor.tiles, {9: 9, 6: 5, 3: 1}[rows]
        for index, number in enumerate(editor.recent):
            chosen = number == editor.block
            if index < named:
                y = box.y + 1 + index
                x = term.put(box.x + 1, y, f"{'►' if chosen else ' '}{index + 1} ", KEY)
                x = picture(term, x, y, tiles[number].look) + 1
                term.put(x, y, shorten(tiles[number].name, box.right - x), STRONG if chosen else TEXT)
            else:
                row, column = divmod(index - named, 4)
                x, y = box.x + 1 + 4 * column, box.y + 1 + named + row
                picture(term, term.put(x, y, str(index + 1), SELECTED if chosen else KEY), y, tiles[number].look)

    def _draw_doors(self, box: Rect) -> None:
        editor, term, world, rows = self.editor, self.term, self.editor.world, box.height - 2
        draw.title(term, box, "Doors")
        if self._state != (state := (editor.number, editor.session.revision)):
            self._state = state
            self._doors = sorted((d.number, d.at, short_name(editor.adventure, world.number, d)) for d in world.doors)
        doors, tiles = self._doors, editor.tiles
        if not doors:
            term.put(box.x + 2, box.y + 1, "O opens one", DIM)
        here = next((index for index, door in enumerate(doors) if door[1] == editor.cursor), None)
        self._top = draw.scrolled(self._top, self._top if here is None else here, rows, len(doors))
        for y, (number, at, name) in enumerate(doors[self._top : self._top + rows], box.y + 1):
            chosen = at == editor.cursor
            x = term.put(box.x + 1, y, f"{'►' if chosen else ' '}{number} ", KEY if chosen else TEXT)
            x = picture(term, x, y, tiles[world.block_at(*at)].look) + 1
            term.put(x, y, shorten(name, box.right - x), STRONG if chosen else TEXT)
        draw.scroll_marks(term, box, self._top > 0, self._top + rows < len(doors))

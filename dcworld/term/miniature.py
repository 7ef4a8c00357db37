"""A whole map, shrunk to fit a part of the screen."""

from functools import lru_cache
from itertools import groupby
from math import ceil

from dcworld.content.blocks import Block, Tileset
from dcworld.term.draw import Rect
from dcworld.term.mapview import cell
from dcworld.term.styles import Style
from dcworld.term.terminal import Terminal
from dcworld.terrain.areas import Blocks, Square

# From afar a block is the colour of its paper, but for these.
# fmt: off
_FROM_AFAR = {
    "grass": 70, "shrub": 70, "small-tree": 70, "large-tree": 28, "forest": 28, "forest-2": 22, "gravel": 137,
    "mountain": 252, "mountain-2": 244, "river-water": 39, "deep-water": 18, "shallow-water": 26, "hut": 223,
    "cave-in-mountain": 16, "cave-in-grass": 16, "blue-rocks": 17, "white-rocks": 253, "floor-tiles": 238,
    "floor-tiles-2": 95, "vegetable-garden": 142, "torch-left": 247, "torch-right": 247,
}
# fmt: on


@lru_cache(1024)
def _colour(block: Block) -> int:
    if block.id in _FROM_AFAR:
        return _FROM_AFAR[block.id]
    return block.look.ink if block.group in ("Building", "Furniture") else block.look.paper


class Miniature:
    """A sample of the squares is shown: as coloured dots, two to a character, or else as their pictures."""

    def __init__(self, term: Terminal, tiles: Tileset, area: Rect, blocks: Blocks, width: int) -> None:
        self.term, self.tiles, self.blocks = term, tiles, blocks
        self.width, self.height = width, len(blocks) // width
        fits = 2 * width <= area.width and self.height <= area.height
        self._dots = not fits and self.term.colours == 256 and not self.term.ascii
        across, down = (area.width, 2 * area.height) if self._dots else (area.width // 2, area.height)
        self.scale = max(1, width / across, self.height / down)
        """Squares to a sample."""
        self._xs, self._ys = self._samples(width, across), self._samples(self.height, down)
        columns, rows = self._place(len(self._xs), len(self._ys) + self._dots)
        self.area = Rect(area.x + (area.width - columns) // 2, area.y + (area.height - rows) // 2, columns, rows)

    def _samples(self, side: int, most: int) -> list[int]:
        return [min(side - 1, int((n + 0.5) * self.scale)) for n in range(min(most, ceil(side / self.scale)))]

    def _place(self, across: int, down: int) -> Square:
        return (across, down // 2) if self._dots else (2 * across, down)

    def to_screen(self, x: int, y: int) -> Square:
        across, down = min(len(self._xs) - 1, int(x / self.scale)), min(len(self._ys) - 1, int(y / self.scale))
        column, row = self._place(across, down)
        return self.area.x + column, self.area.y + row

    def to_world(self, column: int, row: int) -> Square:
        """The square shown at a place on the screen, or at the nearest place that shows one."""
        across, down = column - self.area.x, row - self.area.y
        across, down = (across, 2 * down) if self._dots else (across // 2, down)
        return self._xs[max(0, min(across, len(self._xs) - 1))], self._ys[max(0, min(down, len(self._ys) - 1))]

    def draw(self) -> None:
        term, tiles = self.term, self.tiles
        rows = [[self.blocks[y * self.width + x] for x in self._xs] for y in self._ys]
        used = set().union(*rows)
        if self._dots:
            colours = {block: _colour(tiles[block]) for block in used}
            dots = [[colours[block] for block in row] for row in rows] + [[16] * len(self._xs)]
            lines = [
                [("▀", Style(*pair)) for pair in zip(upper, lower, strict=True)]
                for upper, lower in zip(dots[:-1:2], dots[1::2], strict=True)
            ]
        else:
            cells = {block: cell(tiles[block].look, term.ascii) for block in used}
            lines = [[cells[block] for block in row] for row in rows]
        for y, line in enumerate(lines, self.area.y):
            x = self.area.x
            for (text, style), same in groupby(line):
                x = term.put(x, y, text * len(list(same)), style)

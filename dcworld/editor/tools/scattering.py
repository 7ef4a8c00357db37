"""Sprinkling a block over the selection, or over the connected area under the cursor."""

from collections.abc import Mapping
from random import Random

from dcworld.content.looks import Look
from dcworld.editor.editor import Editor, Tool, count_of
from dcworld.editor.tools.painting import paint_area, preview
from dcworld.editor.tools.selecting import selection
from dcworld.terrain.areas import Area, Square
from dcworld.terrain.flood import flood
from dcworld.terrain.shapes import scattered

_SHARES = (1, 2, 5, 10, 15, 20, 30, 40, 50, 60, 75, 90)
_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1}


class Scattering(Tool):
    name = "SCATTER"
    hints = (("←→", "Fewer, more"), ("Space", "Shuffle"), ("B", "Blocks"), ("Enter", "Accept"), ("Esc", "Cancel"))

    def __init__(self, area: Area, seed: int) -> None:
        self.area, self.seed, self.step = area, seed, _SHARES.index(15)
        self._choose()

    def _choose(self) -> None:
        self.chosen = scattered(self.area, _SHARES[self.step], Random(self.seed))

    def handle(self, editor: Editor, key: str) -> bool:
        if key in ("enter", "insert"):
            editor.session.describe(f"scatter {count_of(paint_area(editor, self.chosen), 'block')}")
            editor.tool = None
        elif key in _STEPS or key == "space":
            self.step = max(0, min(len(_SHARES) - 1, self.step + _STEPS.get(key, 0)))
            self.seed += key == "space"
            self._choose()
        else:
            return False
        return True

    def overlays(self, editor: Editor) -> Mapping[Square, Look]:
        return preview(editor, self.chosen)

    def status(self, editor: Editor) -> str:
        return f"{editor.tiles[editor.block].name} on {_SHARES[self.step]}% of {count_of(len(self.area), 'square')}"


def scatter(editor: Editor) -> None:
    box, world = selection(editor), editor.world
    area = Area.of_box(box) if box else flood(world.map, world.width, editor.cursor)
    # A second scattering must not fall on the very squares of the first.
    editor.tool, editor.drawing = Scattering(area, 1000 * len(editor.session.done)), False

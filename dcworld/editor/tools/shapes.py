"""Lines, boxes and ellipses, dragged out from where the cursor was."""

from collections.abc import Mapping
from functools import lru_cache, partial

from dcworld.content.looks import Look
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.tools.painting import brush_size, paint_area, preview
from dcworld.editor.tools.spanning import Spanning
from dcworld.terrain import shapes
from dcworld.terrain.areas import Area, Square

_SHAPES = {
    "line": shapes.line,
    "box": shapes.box,
    "filled box": shapes.filled_box,
    "ellipse": shapes.ellipse,
    "filled ellipse": shapes.filled_ellipse,
}


@lru_cache(1)
def _area(shape: str, start: Square, end: Square, brush: int) -> Area:
    area = _SHAPES[shape](start, end)
    return area if brush == 1 or shape.startswith("filled") else area.thickened(brush)


class Shaping(Spanning):
    hints = (
        ("Arrows", "Stretch"), ("Enter", "Draw"), ("Tab", "Next shape"), ("Space", "Other end"), ("B", "Blocks"),
        ("< >", "Thickness"), ("Esc", "Cancel"),
    )  # fmt: skip

    def __init__(self, editor: Editor, shape: str) -> None:
        super().__init__(editor)
        self._dragged = False
        self._become(editor, shape)

    def _become(self, editor: Editor, shape: str) -> None:
        editor.memory["shape"] = self.shape = shape
        self.name = shape.upper()

    def _area(self, editor: Editor) -> Area:
        return _area(self.shape, self.anchor, editor.cursor, brush_size(editor))

    def handle(self, editor: Editor, key: str) -> bool:
        dragged, self._dragged = self._dragged, key == "drag"
        if key.lower() in ("tab", "shift+tab", "h"):
            names = list(_SHAPES)
            self._become(editor, names[(names.index(self.shape) + (-1 if key == "shift+tab" else 1)) % len(names)])
        elif key in ("enter", "insert") or (key == "release" and dragged):
            count = paint_area(editor, self._area(editor))
            editor.session.describe(f"{self.shape} of {count_of(count, 'block')}")
            editor.tool, editor.memory["pressed"] = None, None
        else:
            return super().handle(editor, key)
        return True

    def overlays(self, editor: Editor) -> Mapping[Square, Look]:
        return preview(editor, self._area(editor))

    def status(self, editor: Editor) -> str:
        box, (x, y) = self.box(editor), self.anchor
        return f"{editor.tiles[editor.block].name}, {box.width}x{box.height} from {x},{y}"


def _begin(shape: str, editor: Editor) -> None:
    editor.tool = Shaping(editor, shape)


def last_shape(editor: Editor) -> None:
    _begin(str(editor.memory.get("shape", "line")), editor)


line, box, filled_box, ellipse, filled_ellipse = (partial(_begin, shape) for shape in _SHAPES)

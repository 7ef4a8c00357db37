"""The whole world on one screen, to jump by."""

from dcworld.editor.editor import Editor
from dcworld.editor.naming import short_name, world_name
from dcworld.editor.tools.jumping import go_to
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.keys import Mouse
from dcworld.term.miniature import Miniature
from dcworld.term.styles import KEY, STRONG

_STEPS = {
    "left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1),
    "home": (-8, 0), "end": (8, 0), "pageup": (0, -8), "pagedown": (0, 8),
}  # fmt: skip
_HINTS = (("Arrows", "Move"), ("PgUp PgDn Home End", "Leap"), ("Tab", "Next door"), ("Enter", "Go"), ("Esc", "Back"))


class _Overview:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.at = editor, editor.cursor
        self.doors = sorted(editor.world.doors, key=lambda door: door.number)

    def _miniature(self) -> Miniature:
        world = self.editor.world
        return Miniature(
            self.editor.term, self.editor.tiles, draw.whole(self.editor.term).inset(), world.map, world.width
        )

    def draw(self) -> None:
        editor, term, world = self.editor, self.editor.term, self.editor.world
        box, miniature = draw.whole(term), self._miniature()
        draw.frames(term, box)
        miniature.draw()
        for door in self.doors:
            term.put(*miniature.to_screen(*door.at), str(door.number) if door.number < 10 else "•", STRONG)
        column, row = miniature.to_screen(*self.at)
        term.put(column - 1, row, "[+]", KEY)
        term.put(column, box.y, "▼", KEY)
        term.put(box.x, row, "►", KEY)
        name = f"{world_name(editor.adventure, editor.number)}  {world.width}x{world.height}"
        here = [f"{self.at[0]},{self.at[1]}", editor.tiles[world.block_at(*self.at)].name]
        for door in self.doors:
            if door.at == self.at:
                here.append(f"Door {door.number}: {short_name(editor.adventure, editor.number, door)}")
        draw.footer(term, box, "  ".join(here), f"Overview of {name}", style=STRONG)
        draw.key_bar(term, _HINTS)

    def run(self) -> None:
        editor, world = self.editor, self.editor.world
        with editor.term.screen(self.draw):
            while (key := editor.term.read()).lower() not in (*BACK, "m"):
                miniature = self._miniature()
                if isinstance(key, Mouse) and key == "click" and miniature.area.holds(key.x, key.y):
                    self.at, key = miniature.to_world(key.x, key.y), "enter"
                if key == "enter":
                    go_to(editor, editor.number, self.at)
                    return
                if key in _STEPS:
                    x, y = (at + by * round(miniature.scale) for at, by in zip(self.at, _STEPS[key], strict=True))
                    self.at = max(0, min(x, world.width - 1)), max(0, min(y, world.height - 1))
                elif key in ("tab", "shift+tab") and self.doors:
                    squares = [door.at for door in self.doors][:: 1 if key == "tab" else -1]
                    self.at = squares[(squares.index(self.at) + 1) % len(squares) if self.at in squares else 0]


def show(editor: Editor) -> None:
    _Overview(editor).run()

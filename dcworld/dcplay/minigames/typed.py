"""The face of a game that has none of its own: its typed form, in a frame."""

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import Face
from dcworld.minigames.play import Play
from dcworld.term.line import Line
from dcworld.term.styles import DIM, KEY, TEXT
from dcworld.term.text import wrap


class TypedFace(Face[Play]):
    speaks = False

    def setup(self) -> None:
        self.lines = [(line, TEXT) for line in self.play.opening()[1:]]
        self.line = Line()

    def keys(self) -> list[tuple[str, str]]:
        return [("Enter", _("Send"))]

    def press(self, key: str) -> None:
        if key == "enter":
            self.lines += [(f"> {self.line.text}", DIM), *((line, TEXT) for line in self.play.answer(self.line.text))]
            self.line = Line()
        else:
            self.line.handle(key)

    def draw(self, canvas: Canvas) -> None:
        rows = [(row, style) for line, style in self.lines[-canvas.height :] for row in wrap(line, canvas.width - 2)]
        rows = rows[1 - canvas.height :]
        for y, (row, style) in enumerate(rows):
            canvas.put(1, y, row, style)
        if not self.play.result:
            canvas.put(1, len(rows), ">", KEY)
            self.line.draw(self.term, canvas.area.x + 3, canvas.area.y + len(rows), canvas.width - 4)

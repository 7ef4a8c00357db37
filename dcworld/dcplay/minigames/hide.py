"""The face of hide."""

from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.cards import CardsFace
from dcworld.minigames.hide import Hide
from dcworld.term.styles import KEY


class HideFace(CardsFace[Hide]):
    def setup(self) -> None:
        super().setup()
        self.background = self.play.picture(self.play.settings["bg"])

    def draw(self, canvas: Canvas) -> None:
        canvas.tile(self.background)
        self.draw_cards(canvas)
        if self.play.result:
            box = self.boxes[self.cursor]
            found = ("\\(^o^)/", " (^o^) ")[self.beat(5) % 2]
            canvas.part(box.x - canvas.area.x, 0, box.width, canvas.height).centre(
                max(0, box.y - canvas.area.y - 1), found, KEY
            )

"""The face of pick."""

from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.cards import CardsFace
from dcworld.minigames.pick import Pick
from dcworld.term.styles import GOOD

_DEAL_TIME = 0.3


class PickFace(CardsFace[Pick]):
    def setup(self) -> None:
        super().setup()
        self._deal()

    def _deal(self) -> None:
        self.cursor, self.chosen_at, self.dealt_at = 0, -1, self.now
        self.animate(_DEAL_TIME)

    def choose(self, index: int) -> None:
        before = self.play.round
        super().choose(index)
        if self.play.round != before:
            self._deal()

    def status(self) -> str:
        return self.play.progress()

    def prompt(self) -> str:
        return self.play.prompt

    def draw(self, canvas: Canvas) -> None:
        done = self.play.round + bool(self.play.result)
        canvas.centre(canvas.height - 1, " ".join("■" * done + "○" * (self.play.rounds - done)), GOOD)
        self.draw_cards(canvas.part(0, 0, canvas.width, canvas.height - 1), (self.now - self.dealt_at) / _DEAL_TIME)

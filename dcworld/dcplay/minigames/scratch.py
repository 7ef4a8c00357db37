"""The face of scratch."""

from itertools import groupby

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import ARROWS, Face
from dcworld.minigames.play import caption
from dcworld.minigames.scratch import COLUMNS, ROWS, Scratch
from dcworld.term import draw
from dcworld.term.keys import Mouse
from dcworld.term.styles import BOLD, DIM, REVERSE, Style
from dcworld.term.text import pad, width, wrap

_PAPER = Style(16, 230, 0, 7)
_SILVER = Style(252, 244, 7, 0)
_COIN = Style(220, 16, 11, 0, BOLD | REVERSE)
_FALL_TIME = 0.7


class ScratchFace(Face[Scratch]):
    def setup(self) -> None:
        self.ticket = self.play.picture(self.play.settings["ticket"])
        self.wrapped = wrap(self.play.settings["text"], 2 * COLUMNS - 2)
        rows = [*[""] * ((ROWS - len(self.wrapped)) // 2), *self.wrapped, *[""] * ROWS][:ROWS]
        self.rows = [pad(row, 2 * COLUMNS, "^") for row in rows]
        self.area = draw.Rect(0, 0, 0, 0)
        self.rubbed_at = -1.0

    def keys(self) -> list[tuple[str, str]]:
        return [(_("Arrows"), _("Scratch")), (_("Drag"), _("Scratch"))] if self.play.revealed_at is None else []

    def epilogue(self) -> str:
        return str(self.play.settings["text"]) if len(self.wrapped) > ROWS else ""

    def tick(self) -> None:
        self.play.advance(self.now)

    def press(self, key: str) -> None:
        play = self.play
        if play.revealed_at is not None:
            return
        if key in ARROWS:
            x, y = play.coin[0] + ARROWS[key][0], play.coin[1] + ARROWS[key][1]
        elif isinstance(key, Mouse) and key in ("click", "drag") and self.area.holds(key.x, key.y):
            x, y = (key.x - self.area.x) // 2, key.y - self.area.y
            if key == "click":
                play.coin = x, y
        else:
            return
        if play.rub(x, y, self.now):
            self.rubbed_at = self.now
            self.animate(0.4)
        if play.revealed_at is not None:
            self.animate(max(_FALL_TIME, play.settings["hold"] / 1000) + 0.05)

    def draw(self, canvas: Canvas) -> None:
        play = self.play
        scene = canvas.middle(2 * COLUMNS + 4, ROWS + 4)
        scene.part(0, 0, scene.width, ROWS + 2).tile(self.ticket)
        card = scene.part(2, 1, 2 * COLUMNS, ROWS)
        self.area = card.area
        fallen = 0 if play.revealed_at is None else int((self.now - play.revealed_at) / _FALL_TIME * ROWS)
        silver = {(x, y + fallen) for x, y in play.silver}
        for y, row in enumerate(self.rows):
            self._draw_row(card, y, row, {x for x in range(2 * COLUMNS) if (x // 2, y) in silver})
        if play.revealed_at is None:
            card.put(2 * play.coin[0], play.coin[1], "()", _COIN)
            draw.bar(self.term, card.area.x, scene.area.bottom, 30, play.progress, 1)
            if self.now - self.rubbed_at < 0.4:
                scene.put(34 + self.beat(10) % 2, scene.height - 1, caption(play.settings["sfx"]), DIM)

    def _draw_row(self, card: Canvas, y: int, row: str, covered: set[int]) -> None:
        """A wide character shows only when both of its halves are clear."""
        pieces, x = [], 0
        for character in row:
            columns = width(character)
            hidden = not covered.isdisjoint(range(x, x + columns) if columns else (x - 1,))
            pieces.append((hidden, "▒" * columns if hidden else character))
            x += columns
        x = 0
        for hidden, run in groupby(pieces, key=lambda piece: piece[0]):
            text = "".join(piece for _hidden, piece in run)
            card.put(x, y, text, _SILVER if hidden else _PAPER)
            x += width(text)

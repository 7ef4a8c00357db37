"""What the faces of pick and hide share: pictures side by side, and a pointer."""

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import ARROWS, CONFIRM, Face
from dcworld.minigames.choosing import Choosing
from dcworld.minigames.pictures import Picture
from dcworld.term import draw
from dcworld.term.keys import Mouse
from dcworld.term.styles import DIM, FRAME, GOOD, KEY, REVERSE, SELECTED, TEXT
from dcworld.term.text import width

_SHAKE_TIME = 0.4


class CardsFace[P: Choosing](Face[P]):
    def setup(self) -> None:
        self.cursor = 0
        self.chosen_at = -_SHAKE_TIME
        self.boxes: list[draw.Rect] = []
        self.across = 1

    def keys(self) -> list[tuple[str, str]]:
        return [("←→", _("Move")), ("Enter", _("Choose")), (f"1-{len(self.play.choices)}", _("Choose"))]

    def press(self, key: str) -> None:
        count = len(self.play.choices)
        if key in ARROWS:
            self.cursor = (self.cursor + ARROWS[key][0] + ARROWS[key][1] * self.across) % count
            self.chosen_at = -_SHAKE_TIME
        elif key in CONFIRM:
            self.choose(self.cursor)
        elif isinstance(key, Mouse):
            for index, box in enumerate(self.boxes):
                if key == "click" and box.holds(key.x, key.y):
                    self.choose(index)
        elif len(key) == 1 and "1" <= key <= str(count):
            self.choose(int(key) - 1)

    def choose(self, index: int) -> None:
        self.cursor, self.chosen_at = index, self.now
        self.animate(_SHAKE_TIME)
        self.play.choose(index)

    def draw_cards(self, canvas: Canvas, dealt: float = 1) -> None:
        """`dealt` is the share of them that is on the table yet."""
        choices = self.play.choices
        least = min(canvas.width, max(choice.width for choice in choices) + 2)
        lines = -(-len(choices) // (canvas.width // max(11, least)))
        lines = min(lines, canvas.height // 4)
        self.across = -(-len(choices) // lines)
        wanted = max(least + 4, *(width(choice.name) + 8 for choice in choices))
        columns = min(wanted, canvas.width // self.across)
        rows = min(max(choice.height for choice in choices) + 4, canvas.height // lines)
        table = canvas.middle(columns * self.across, rows * lines)
        self.boxes = []
        for index, choice in enumerate(choices):
            card = table.part(index % self.across * columns, index // self.across * rows, columns, rows)
            self.boxes.append(card.area)
            if index < dealt * len(choices):
                self._draw_card(card.middle(columns - 2 * (columns > least + 2), rows), index, choice)

    def _draw_card(self, card: Canvas, index: int, choice: Picture) -> None:
        chosen, tried, won = index == self.cursor, index in self.play.tried, bool(self.play.result)
        draw.fill(self.term, card.area)
        draw.frames(self.term, card.area, style=(GOOD if won else KEY) if chosen else FRAME)
        inside = card.part(1, 1, card.width - 2, card.height - 2)
        shaking = chosen and not won and self.now - self.chosen_at < _SHAKE_TIME
        x = inside.width // 2 + ((-1, 1)[self.beat(15) % 2] if shaking else 0)
        bottom = min(inside.height, (inside.height + choice.height) // 2) - 1
        hop = self.beat(5) % 2 if chosen and won and bottom >= choice.height - 1 else 0
        inside.sprite(x, max(bottom, min(choice.height, inside.height) - 1) + hop, choice, style=DIM if tried else None)
        card.put(1, 0, f"{'►' if chosen else ''}{index + 1}{' ×' if tried else ''}", KEY if chosen else DIM)
        style = (GOOD.plus(REVERSE) if won else SELECTED) if chosen else DIM if tried else TEXT
        if choice.name:
            padding = " " * (width(choice.name) + 4 <= card.width)
            card.part(1, 0, card.width - 2, card.height).centre(card.height - 1, padding + choice.name + padding, style)

"""The face of the code wheel: the two discs, and beside them the same as a list."""

from math import cos, sin, sqrt, tau

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import CONFIRM, Face
from dcworld.minigames.code_wheel import CodeWheel
from dcworld.minigames.pictures import Picture
from dcworld.term import draw
from dcworld.term.keys import Mouse
from dcworld.term.mapview import cell
from dcworld.term.styles import DIM, GOOD, KEY, SELECTED, STRONG, TEXT, UNDERLINE, Style
from dcworld.term.text import pad, shorten

_OUTER, _INNER = Style(60, 17, 12, 4), Style(131, 52, 9, 1)
_DISC_COLUMNS = 27
_TURN_TIME = 0.2
_TURNS = {"left": -1, "right": 1, "wheel-up": -1, "wheel-down": 1}


class CodeWheelFace(Face[CodeWheel]):
    def setup(self) -> None:
        self.cursor = 0
        self.turned = (0, -_TURN_TIME)
        self.answers = self.discs = draw.Rect(0, 0, 0, 0)

    def keys(self) -> list[tuple[str, str]]:
        return [("←→", _("Turn")), ("↑↓", _("Window")), ("Enter", _("Answer"))]

    def status(self) -> str:
        return self.play.tries_text()

    def prompt(self) -> str:
        return self.play.question

    def press(self, key: str) -> None:
        if isinstance(key, Mouse) and key == "click":
            if self.discs.holds(key.x, key.y):
                key = "left" if key.x < self.discs.x + self.discs.width // 2 else "right"
            elif self.answers.holds(key.x, key.y):
                self.cursor, key = key.y - self.answers.y, "enter"
        if key in _TURNS:
            self.play.turn(_TURNS[key])
            self.turned = (_TURNS[key], self.now)
            self.animate(_TURN_TIME)
        elif key in ("up", "down"):
            self.cursor = (self.cursor + (1 if key == "down" else -1)) % self.play.wheel.size
        elif key in CONFIRM:
            self.play.give(self.cursor)

    def draw(self, canvas: Canvas) -> None:
        scene = canvas.middle(100, 15)
        left = _DISC_COLUMNS if scene.width >= 76 else 0
        discs = scene.part(1, 0, left, scene.height).middle(left, 13)
        self.discs = discs.area
        if left:
            self._draw_discs(discs)
        size = self.play.wheel.size
        self._draw_list(scene.part(left + 1, 0, scene.width - left - 1, scene.height - 1).middle(72, size + 1))
        canvas.centre(canvas.height - 1, self.play.disclaimer(), DIM)

    def _draw_discs(self, canvas: Canvas) -> None:
        play, (x, y) = self.play, (canvas.width // 2, canvas.height // 2)
        for radius, style, grain in ((6.5, _OUTER, "·"), (3.9, _INNER, " ")):
            for row in range(-int(radius), int(radius) + 1):
                reach = round(2 * sqrt(radius**2 - row**2))
                canvas.put(x - reach, y + row, (grain if self.term.colours <= 4 else " ") * (2 * reach), style)
        way, at = self.turned
        lag = way * max(0.0, 1 - (self.now - at) / _TURN_TIME)
        rings = (
            (play.actors, 5.2, 0.0, _OUTER, play.actor),
            (play.symbols, 2.8, play.rotation - lag, _INNER, play.symbol),
        )
        for pictures, radius, rotation, disc, asked in rings:
            for index, picture in enumerate(pictures):
                angle = tau * (index + rotation) / len(pictures)
                text, style = cell(picture.look, self.term.ascii, disc)
                place = x - 1 + round(2 * radius * sin(angle)), y - round(radius * cos(angle))
                canvas.put(*place, text, style.plus(UNDERLINE * (index == asked)))
        canvas.put(x - 1, y, "()", KEY.on(_INNER))

    def _draw_list(self, canvas: Canvas) -> None:
        play = self.play
        column = (canvas.width - 2) // 4
        for x, heading in enumerate((_("Outer disc"), _("Inner disc"), _("Window of"), "  " + _("Shows"))):
            canvas.put(x * column, 0, shorten(heading, column - 1), DIM)
        self.answers = canvas.part(2 * column, 1, canvas.width - 2 * column, play.wheel.size).area
        for place, answer in enumerate(play.answers):
            symbol, window = play.symbol_at(place), play.window_at(place)
            marked = GOOD if (place, symbol) == (play.actor, play.symbol) else STRONG
            row = canvas.part(0, place + 1, canvas.width, 1)
            self._draw_name(row.part(0, 0, column, 1), play.actors[place], marked if place == play.actor else None)
            self._draw_name(
                row.part(column, 0, column, 1), play.symbols[symbol], marked if symbol == play.symbol else None
            )
            self._draw_name(
                row.part(2 * column, 0, column, 1), play.symbols[window], STRONG if window == play.symbol else None
            )
            chosen = place == self.cursor
            text = pad(f"{'►' if chosen else ' '} {answer}", canvas.width - 3 * column - 1)
            row.put(3 * column, 0, text, SELECTED if chosen else TEXT)

    def _draw_name(self, canvas: Canvas, picture: Picture, asked: Style | None) -> None:
        canvas.put(0, 0, *cell(picture.look, self.term.ascii))
        canvas.put(3, 0, shorten(picture.name, canvas.width - 4), asked.plus(UNDERLINE) if asked else DIM)

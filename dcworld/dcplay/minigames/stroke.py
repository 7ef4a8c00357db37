"""The face of stroke."""

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import Face
from dcworld.minigames.play import caption
from dcworld.minigames.stroke import LEFT, RIGHT, Stroke
from dcworld.term import draw
from dcworld.term.keys import Mouse
from dcworld.term.styles import FRAME, GOOD, HARM, KEY, colour

_PACE = 0.5
_GLIDE = 0.24
_REACH = 6
_LINGER = 1.5


class StrokeFace(Face[Stroke]):
    def setup(self) -> None:
        self.target, self.hand = (self.play.picture(self.play.settings[name]) for name in ("target", "hand"))
        self.pointer: int | None = None
        self.animate(8 * _PACE)

    def keys(self) -> list[tuple[str, str]]:
        return [("←→", _("Stroke, by turns")), (_("Drag"), _("Stroke"))]

    def press(self, key: str) -> None:
        side = {"left": LEFT, "right": RIGHT}.get(key)
        if isinstance(key, Mouse):
            if key != "drag" or self.pointer is None:
                self.pointer = key.x
            elif abs(key.x - self.pointer) > 1:
                side, self.pointer = LEFT if key.x < self.pointer else RIGHT, key.x
        startled = self.play.startled
        if side and self.play.stroke(side, self.now):
            self.animate(8 * _PACE)
            if startled and not self.play.startled and not self.play.result:
                self.play.say(_("That is better."))

    def draw(self, canvas: Canvas) -> None:
        play = self.play
        scene = canvas.middle(canvas.width, self.target.height + self.hand.height + 5)
        x, ground = scene.width // 2, scene.height - 4
        since = self.now - play.last
        touched = bool(play.side) and since < _LINGER
        startled = touched and play.startled
        mood = 2 if startled else 1 if touched or play.result else 0
        shiver = self.beat(15) % 2 if startled and since < 0.5 else 0
        scene.sprite(x + shiver, ground, self.target, min(mood, len(self.target.frames) - 1))
        above = ground - self.target.height
        if not play.result and not touched:
            swing = abs(min(self.now, self.moving_until) / _PACE % 2 - 1) * 2 - 1
            scene.sprite(x + round(_REACH * swing), above, self.hand, style=FRAME)
        if touched:
            glide = min(1.0, since / _GLIDE) * 2 - 1
            scene.sprite(x + round(_REACH * play.side * glide), above, self.hand)
        if touched or play.result:
            sound = "!!" if startled else caption(play.settings["sfx"])
            rise = min(2, int(since * 4))
            scene.put(x + self.target.width // 2 + 3, above + 2 - rise, sound, HARM if startled else colour(218))
        gauge = scene.middle(40, scene.height).part(0, scene.height - 2, 40, 2)
        draw.bar(self.term, gauge.area.x, gauge.area.y, 40, play.gauge, play.goal, HARM if startled else GOOD)
        gauge.centre(1, f"{play.gauge} / {play.goal}")
        if not play.result:
            gauge.put(0, 1, "◄◄", FRAME if play.side == LEFT else KEY)
            gauge.put(38, 1, "►►", FRAME if play.side == RIGHT else KEY)
            gauge.put(0 if play.side == LEFT else 38, 1, "  " if play.side else "")

"""Stroke: one way and then the other, calmly, until the gauge is full."""

from dcworld.content.language import N_, _
from dcworld.minigames.play import Play, caption, is_word

LEFT, RIGHT = -1, 1
GAIN, LOSS = 5, 10
HASTY = 0.25
"""Strokes that are fewer seconds apart than this drain the gauge."""
_TYPED_STROKES = 4


class Stroke(Play):
    def setup(self) -> None:
        self.goal: int = self.settings["goal"]
        self.gauge = self.side = 0
        self.last = -HASTY
        self.startled = False

    def stroke(self, side: int, now: float) -> bool:
        """Move the hand to one side. False if it is there already."""
        if side == self.side:
            return False
        self.startled = now - self.last < HASTY
        self.side, self.last = side, now
        if self.startled:
            self.gauge = max(0, self.gauge - LOSS)
            self.say(self.settings["tooFast"])
        else:
            self._soothe(GAIN)
        return True

    def _soothe(self, amount: int) -> None:
        self.gauge = min(self.goal, self.gauge + amount)
        if self.gauge == self.goal:
            self.finish()

    def usage(self) -> str:
        return _('Type "left" and "right" by turns, one on each line.')

    def describe(self) -> list[str]:
        name = self.picture(self.settings["target"]).name or _("Trust")
        return [f"{name}: {self.gauge} / {self.goal}"]

    def command(self, line: str) -> bool:
        moves = {N_("left"): LEFT, N_("right"): RIGHT}
        sides = [side for word in line.split() for name, side in moves.items() if is_word(word, name)]
        if is_word(line, N_("stroke")):
            sides = [-self.side or LEFT]
        if len(sides) > 1:  # Several in one breath are the typed way to be hasty.
            self.gauge = max(0, self.gauge - LOSS)
            self.say(self.settings["tooFast"])
        elif sides == [self.side]:
            self.say(_("Now the other way."))
        elif sides:
            self.side = sides[0]
            self.say(caption(self.settings["sfx"]))
            self._soothe(GAIN * _TYPED_STROKES)
        if sides and not self.result:
            self.said += self.describe()
        return bool(sides)

"""Scratch: rub silver off a card until its sealed text shows."""

from dcworld.content.language import N_, _
from dcworld.minigames.play import Play, caption, is_word

COLUMNS, ROWS = 26, 9
_TYPED_SHARE = 0.2


class Scratch(Play):
    def setup(self) -> None:
        self.silver = {(x, y) for x in range(COLUMNS) for y in range(ROWS)}
        self.coin = (1, ROWS // 2)
        self.revealed_at: float | None = None

    @property
    def progress(self) -> float:
        """From 0 to 1, where enough has come off."""
        return min(1.0, float((1 - len(self.silver) / (COLUMNS * ROWS)) / self.settings["threshold"]))

    def rub(self, x: int, y: int, now: float) -> bool:
        """Slide the coin to a cell. It clears those around its way. False if no silver came off."""
        before, (from_x, from_y) = len(self.silver), self.coin
        self.coin = x, y = max(0, min(COLUMNS - 1, x)), max(0, min(ROWS - 1, y))
        steps = max(1, abs(x - from_x), abs(y - from_y))
        for step in range(steps + 1):
            at_x, at_y = from_x + (x - from_x) * step // steps, from_y + (y - from_y) * step // steps
            self.silver -= {(at_x + across, at_y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)}
        if self.progress == 1 and self.revealed_at is None:
            self.revealed_at = now
        return len(self.silver) < before

    def advance(self, now: float) -> None:
        if self.revealed_at is not None and now - self.revealed_at >= self.settings["hold"] / 1000 and not self.result:
            self.finish()

    def usage(self) -> str:
        return _('Type "scratch".')

    def describe(self) -> list[str]:
        text = self.settings["text"]
        shown = int(len(text) * self.progress)
        return [text[:shown] + "#" * min(40, len(text) - shown)]

    def command(self, line: str) -> bool:
        if not any(is_word(line.partition(" ")[0], word) for word in (N_("scratch"), N_("rub"))):
            return False
        self.silver = set(sorted(self.silver)[round(COLUMNS * ROWS * _TYPED_SHARE) :])
        self.say(caption(self.settings["sfx"]))
        self.said += self.describe()
        if self.progress == 1:
            self.finish()
        return True

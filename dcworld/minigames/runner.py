"""Runner: jump and duck along a course. Times are seconds since the start of the chase."""

from typing import Literal, NamedTuple

from dcworld.content.language import N_, _
from dcworld.minigames.play import Play, is_word

type Move = Literal["jump", "duck"]

SIGHT = 1.0
"""How long an obstacle is in view before it arrives."""
MOVE_TIME = 0.85
GAPS = (1.7, 2.3)
MOST_LEAD = 4
_WORDS: dict[str, Move] = {N_("jump"): "jump", N_("duck"): "duck", N_("up"): "jump", N_("down"): "duck"}


class Obstacle(NamedTuple):
    at: float
    move: Move


class Runner(Play):
    def setup(self) -> None:
        self.seconds: int = self.settings["seconds"]
        self.course: list[Obstacle] = []
        at = self.rng.uniform(*GAPS)
        while at < self.seconds - 0.5:
            self.course.append(Obstacle(at, self.rng.choice(("jump", "duck"))))
            at += self.rng.uniform(*GAPS)
        self.cleared: list[bool] = []
        """For each obstacle so far, whether it was avoided."""
        self.lead = MOST_LEAD
        self.move: Move | None = None
        self.moved_at = 0.0

    def pose(self, now: float) -> Move | None:
        return self.move if 0 <= now - self.moved_at < MOVE_TIME else None

    def start_move(self, move: Move, now: float) -> None:
        """Nothing can be done in mid-air."""
        self.advance(now)
        if self.pose(now) != "jump":
            self.move, self.moved_at = move, now

    def advance(self, now: float) -> None:
        while (obstacle := self.coming()) and obstacle.at <= now:
            self._meet(self.pose(obstacle.at) == obstacle.move)
        if now >= self.seconds and not self.result:
            self.finish()

    def coming(self) -> Obstacle | None:
        return self.course[len(self.cleared)] if len(self.cleared) < len(self.course) else None

    def _meet(self, avoided: bool) -> None:
        self.cleared.append(avoided)
        if not avoided:
            self.lead = max(1, self.lead - 1)
            self.say(self.settings["stumble"])

    def usage(self) -> str:
        return _('Type "jump" or "duck".')

    def describe(self) -> list[str]:
        if not (obstacle := self.coming()):
            return []
        name = self.picture(self.settings["obstacles"][obstacle.move]).name or _("Something")
        line = _("{thing} ahead, on the ground!") if obstacle.move == "jump" else _("{thing} ahead, at head height!")
        return [f"{len(self.cleared) + 1} / {len(self.course)}  {line.format(thing=name)}"]

    def command(self, line: str) -> bool:
        move = next((move for word, move in _WORDS.items() if is_word(line.partition(" ")[0], word)), None)
        if not (move and (obstacle := self.coming())):
            return False
        self._meet(move == obstacle.move)
        self.said += self.describe()
        if not self.coming():
            self.finish()
        return True

"""The face of runner."""

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import Face
from dcworld.minigames.runner import MOST_LEAD, MOVE_TIME, SIGHT, Move, Runner
from dcworld.term import draw
from dcworld.term.keys import Mouse
from dcworld.term.styles import HARM, KEY, REVERSE, colour

_KEYS: dict[str, Move] = {"up": "jump", "space": "jump", "down": "duck"}
_ROAD = "__.____,______.___"
_JUMPING, _DUCKING = 2, 3
_STUMBLE_TIME = 0.5


class RunnerFace(Face[Runner]):
    def setup(self) -> None:
        play, settings = self.play, self.play.settings
        self.hero, self.chaser, self.background = (play.picture(settings[name]) for name in ("hero", "chaser", "bg"))
        self.obstacles = {move: play.picture(value) for move, value in settings["obstacles"].items()}
        self.started: float | None = None
        self.lead = float(play.lead)
        self.time = 0.0

    def keys(self) -> list[tuple[str, str]]:
        start = [("Enter", _("Start"))] if self.started is None else []
        return [*start, ("↑", _("Jump")), ("↓", _("Duck")), (_("Click"), _("Top jumps, bottom ducks"))]

    def status(self) -> str:
        return _("Cleared: {count} / {all}").format(count=sum(self.play.cleared), all=len(self.play.course))

    def press(self, key: str) -> None:
        move = _KEYS.get(key)
        if isinstance(key, Mouse) and key == "click":
            move = "jump" if key.y < self.term.height // 2 else "duck"
        if self.started is None and (move or key == "enter"):
            self.started, self.hurried = self.now, True
            self.animate(self.play.seconds + 0.1)
        if move:
            self.play.start_move(move, self.time)

    def tick(self) -> None:
        if self.started is None:
            return
        play, before = self.play, self.time
        self.time = min(self.now, self.moving_until) - self.started
        met = len(play.cleared)
        play.advance(self.time)
        if play.cleared[max(0, met - 1) :] == [False, True] and not play.result:
            play.say(_("That is better."))
        wanted = 4 * MOST_LEAD if play.result else play.lead
        self.lead += (wanted - self.lead) * min(1, (self.time - before) * (1 if play.result else 4))

    def draw(self, canvas: Canvas) -> None:
        play, time = self.play, self.time
        scene = canvas.middle(78, 17)
        hero_x, ground = scene.width * 2 // 5, scene.height - 3
        speed = (scene.width - hero_x) / SIGHT
        sky = min(max(3, self.background.height), ground - 6)
        scene.part(0, 1, scene.width, sky).tile(self.background, int(time * speed / 6))
        shift = int(time * speed) % len(_ROAD)
        scene.put(0, ground + 1, (_ROAD * 6)[shift:].replace("_", "▀"), colour(101))
        draw.bar(self.term, scene.area.x + 2, scene.area.y + ground + 2, scene.width - 4, time, play.seconds)
        step = int(time * 8) % 2
        room = hero_x - self.hero.width - self.chaser.width - 3
        behind = (self.hero.width + self.chaser.width) // 2 + 1 + round(max(4, room) * self.lead / MOST_LEAD)
        scene.sprite(hero_x - behind, ground, self.chaser, step)
        for obstacle in play.course[max(0, len(play.cleared) - 1) : len(play.cleared) + 1]:
            height = 0 if obstacle.move == "jump" else max(1, min(2, self.hero.height - 1))
            scene.sprite(
                hero_x + round((obstacle.at - time) * speed), ground - height, self.obstacles[obstacle.move], step
            )
        self._draw_hero(scene, hero_x, ground, step)
        if self.started is None:
            scene.centre(sky + 2, f" {_('Press Enter to run')} ", KEY.plus(REVERSE))
        elif (coming := play.coming()) and coming.at - time <= SIGHT:
            scene.put(hero_x + 4, ground - 6, f"↑ {_('Jump')}" if coming.move == "jump" else f"↓ {_('Duck')}", KEY)

    def _draw_hero(self, scene: Canvas, x: int, ground: int, step: int) -> None:
        play, pose = self.play, self.play.pose(self.time)
        met = len(play.cleared)
        hurt = bool(met) and not play.cleared[-1] and self.time - play.course[met - 1].at < _STUMBLE_TIME
        posed = len(self.hero.frames) > _DUCKING
        if pose == "jump":
            phase = (self.time - play.moved_at) / MOVE_TIME
            ground, step = ground - max(2, round(16 * phase * (1 - phase))), _JUMPING if posed else 0
        elif pose == "duck":
            # A picture without a crouching frame sinks into the road.
            ground, step = ground + (not posed), _DUCKING if posed else 0
        scene.sprite(x, ground, self.hero, step, HARM if hurt else None)
        if hurt:
            scene.put(x - 2, ground - self.hero.height, ("* . *", ". * .")[step % 2], HARM)

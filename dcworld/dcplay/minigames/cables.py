"""The face of cables."""

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas, picture_rows
from dcworld.dcplay.minigames.face import CONFIRM, Face
from dcworld.minigames.cables import LETTERS, Cables
from dcworld.term import draw
from dcworld.term.keys import Mouse
from dcworld.term.styles import BOLD, DIM, GOOD, KEY, REVERSE, SELECTED, TEXT, Style

_PLUG_COLUMNS, _BOARD_COLUMNS = 11, 11
_SPARK_TIME = 0.6
_GAG_TIME = 1.8


class CablesFace(Face[Cables]):
    def setup(self) -> None:
        play = self.play
        self.pictures = {name: play.picture(play.settings[name]) for name in ("board", "knot", *play.gags)}
        self.lane = 0
        self.held: int | None = None
        self.connected_at: dict[int, float] = {}
        self.gag_until = 0.0
        self.area, self.gap = draw.Rect(0, 0, 0, 0), 2

    def keys(self) -> list[tuple[str, str]]:
        if self.held is None:
            return [("↑↓", _("Plug")), ("Enter", _("Take it")), (_("Drag"), _("To a socket"))]
        return [("↑↓", _("Socket")), ("Enter", _("Plug it in")), ("←", _("Put it back"))]

    def status(self) -> str:
        return f"{len(self.play.connected)} / {len(self.play.plugs)}"

    def _open_lanes(self) -> list[int]:
        """The loose plugs or, with one in hand, the empty sockets."""
        loose = [plug for plug in range(len(self.play.plugs)) if plug not in self.play.connected]
        return loose if self.held is None else sorted(self.play.sockets[plug] for plug in loose)

    def press(self, key: str) -> None:
        lanes = self._open_lanes()
        if key != "release":
            self.gag_until = 0
        if isinstance(key, Mouse):
            self._point(key)
        elif key in ("up", "down"):
            self.lane = lanes[(lanes.index(self.lane) + (1 if key == "down" else -1)) % len(lanes)]
        elif key in CONFIRM or (key == "right" and self.held is None):
            self._use(self.lane)
        elif key in ("left", "backspace") and self.held is not None:
            self.lane, self.held = self.held, None
        elif key.upper() in tuple(LETTERS):
            self._take(LETTERS.index(key.upper()))
        elif key in ("1", "2", "3", "4") and self.held is not None:
            self._use(int(key) - 1)

    def _point(self, mouse: Mouse) -> None:
        if not self.area.holds(mouse.x, mouse.y):
            return
        lane = (mouse.y - self.area.y - 1 + self.gap // 2) // self.gap
        if mouse == "click" and mouse.x < self.area.x + _PLUG_COLUMNS:
            self._take(lane)
        elif self.held is not None and lane in self._open_lanes():
            self.lane = lane
            if mouse == "release" and mouse.x > self.area.right - _BOARD_COLUMNS:
                self._use(lane)

    def _take(self, plug: int) -> None:
        if plug < len(self.play.plugs) and plug not in self.play.connected:
            self.held = plug
            self.lane = min(self._open_lanes(), key=lambda lane: abs(lane - plug))

    def _use(self, lane: int) -> None:
        if self.held is None:
            self._take(lane)
        elif lane in self._open_lanes():
            plug, self.held = self.held, None
            if self.play.connect(plug, lane):
                self.connected_at[plug] = self.now
                self.lane = min(self._open_lanes(), default=0)
            else:
                self.lane, self.gag_until = plug, self.now + _GAG_TIME
            self.animate(_GAG_TIME)

    def draw(self, canvas: Canvas) -> None:
        play, count = self.play, len(self.play.plugs)
        self.gap = gap = 4 if canvas.width >= 72 and canvas.height >= 4 * count - 1 else 2
        traces = [play.trace(plug, gap) for plug in range(count)]
        length = len(traces[0])
        scene = canvas.middle(_PLUG_COLUMNS + length + _BOARD_COLUMNS, (count - 1) * gap + 3)
        self.area = scene.area
        knot = scene.part(_PLUG_COLUMNS, 0, length, scene.height)
        knot.tile(self.pictures["knot"])
        board = scene.part(_PLUG_COLUMNS + length, 0, _BOARD_COLUMNS, scene.height)
        board.tile(self.pictures["board"])
        for plug in sorted(range(count), key=play.connected.__contains__):
            lit = (self.now - self.connected_at[plug]) / _SPARK_TIME * length if plug in play.connected else -1
            own = picture_rows(play.plugs[plug], 0, False)[0][1].plus(BOLD)
            for x, y, character in traces[plug]:
                knot.put(x, y + 1, "=" if x <= lit and character == "-" else character, own if x <= lit else TEXT)
            self._draw_ends(scene.part(0, 0, _PLUG_COLUMNS, scene.height), board, plug)
        if play.gag and self.now < self.gag_until:
            self._draw_gag(canvas, play.gag)

    def _draw_ends(self, side: Canvas, board: Canvas, plug: int) -> None:
        play, picture, socket = self.play, self.play.plugs[plug], self.play.sockets[plug]
        y, socket_y, lift = plug * self.gap + 1, socket * self.gap + 1, picture.height // 2
        glow = GOOD.plus(REVERSE) if plug == play.hint() else None
        pointed = not play.result and self.held is None and self.lane == plug
        side.put(0, y, *_tag(LETTERS[plug], pointed, glow))
        side.put(4, y, "-" * _PLUG_COLUMNS, DIM if plug != self.held else KEY)
        aimed = self.held is not None and self.lane == socket
        board.put(0, socket_y, "-( : ) ", TEXT)
        board.put(7, socket_y, *_tag(str(socket + 1), aimed, glow))
        if plug in play.connected:
            board.sprite(3, socket_y + lift, picture)
        else:
            side.sprite(6, y + lift, picture, style=SELECTED if plug == self.held else None)

    def _draw_gag(self, canvas: Canvas, gag: str) -> None:
        picture = self.pictures[gag]
        pile = 4 if gag == "windows" else 0
        box = canvas.middle(picture.width + 8 + 2 * pile, picture.height + 2 + pile)
        draw.panel(self.term, box.area)
        inside = box.part(1, 1, box.width - 2, box.height - 2)
        shown = min(pile, int((self.now - self.gag_until + _GAG_TIME) * 5))
        for layer in range(shown + 1):
            inside.sprite(inside.width // 2 - pile + 2 * layer, picture.height - 1 + layer, picture, self.beat(6))


def _tag(name: str, pointed: bool, glow: Style | None) -> tuple[str, Style]:
    return f"{'►' if pointed else ' '}{name}{'*' if glow else ' '}", SELECTED if pointed else glow or KEY

"""The face of pipes."""

from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas, picture_rows
from dcworld.dcplay.minigames.face import ARROWS, CONFIRM, Face
from dcworld.minigames.pipes import DOWN, LEFT, RIGHT, UP, Cell, Pipes, shape
from dcworld.term.draw import Rect
from dcworld.term.keys import Mouse
from dcworld.term.styles import GOOD, KEY, REVERSE

_SIZES = ((10, 5), (6, 3), (3, 1))
_MARGIN = 10
_FLOW_TIME = 0.09
_JOINTS = "   └ │┌├ ┘─┴┐┤┬┼"


class PipesFace(Face[Pipes]):
    def setup(self) -> None:
        play, settings = self.play, self.play.settings
        self.cursor = play.inlet
        self.grid = Rect(0, 0, 0, 0)
        self.ground = play.picture(settings["tiles"]["ground"])
        self.source, self.tank = play.picture(settings["source"]), play.picture(settings["tank"])
        pairs = {name: settings["tiles"][name] for name in ("straight", "elbow", "tee")}
        pairs |= {name: settings[name] for name in ("nozzle", "mushrooms")}
        self.dry_and_wet = {name: (play.picture(pair[0]), play.picture(pair[-1])) for name, pair in pairs.items()}
        self.wet_from: dict[Cell, float] = {}
        self._let_water_run()

    def _let_water_run(self) -> None:
        wet = self.play.wet()
        fresh = [cell for cell in wet if cell not in self.wet_from]
        self.wet_from = {cell: at for cell, at in self.wet_from.items() if cell in wet}
        step = min(_FLOW_TIME, 1 / max(1, len(fresh)))
        self.wet_from |= {cell: self.now + step * order for order, cell in enumerate(fresh)}
        self.animate(step * len(fresh))

    def _is_wet(self, cell: Cell) -> bool:
        return cell in self.wet_from and self.wet_from[cell] <= self.now

    def keys(self) -> list[tuple[str, str]]:
        return [(_("Arrows"), _("Move")), ("Enter", _("Turn")), (_("Click"), _("Turn"))]

    def status(self) -> str:
        return _("Turns: {count}").format(count=self.play.turns)

    def press(self, key: str) -> None:
        play = self.play
        if key in ARROWS:
            self.cursor = (self.cursor[0] + ARROWS[key][0]) % play.cols, (self.cursor[1] + ARROWS[key][1]) % play.rows
        elif isinstance(key, Mouse):
            if key in ("click", "right-click") and self.grid.holds(key.x, key.y):
                x, y = key.x - self.grid.x, key.y - self.grid.y
                self.cursor = x * play.cols // self.grid.width, y * play.rows // self.grid.height
                play.turn(self.cursor, 1 if key == "click" else -1)
        elif key in CONFIRM:
            play.turn(self.cursor)
        self._let_water_run()
        if play.hint():
            self.animate(3)

    def draw(self, canvas: Canvas) -> None:
        play = self.play
        fitting = (
            s for s in _SIZES if s[0] * play.cols <= canvas.width - 2 * _MARGIN and s[1] * play.rows <= canvas.height
        )
        columns, rows = next(fitting, _SIZES[-1])
        grid = canvas.middle(columns * play.cols, rows * play.rows)
        self.grid = grid.area
        if rows > 1:
            grid.tile(self.ground)
        for x, y in play.ends:
            self._draw_pipe(grid.part(x * columns, y * rows, columns, rows), (x, y))
        left = grid.area.x - canvas.area.x
        level = grid.area.y - canvas.area.y + play.inlet[1] * rows + rows // 2
        west, east = canvas.part(0, 0, left, canvas.height), canvas.part(left + grid.width, 0, left, canvas.height)
        x = left - (self.source.width + 1) // 2
        west.sprite(x, level, self.source)
        west.sprite(min(x - 1, left - (self.tank.width + 1) // 2), level - self.source.height, self.tank)
        watered = bool(play.result) and self._is_wet(play.outlet)
        nozzle, plants = (self.dry_and_wet[name][watered] for name in ("nozzle", "mushrooms"))
        east.sprite(nozzle.width // 2, level, nozzle, self.beat(8))
        east.sprite(plants.width // 2 + 1, min(canvas.height - 1, level + 2 + max(4, plants.height)), plants)
        for y in (1, 2) if watered else ():
            east.put(3, level + y, ("' . '", ". ' .")[(self.beat(8) + y) % 2], picture_rows(nozzle, 0, False)[0][1])

    def _draw_pipe(self, tile: Canvas, cell: Cell) -> None:
        ends = self.play.ends[cell]
        paint = self.dry_and_wet[shape(ends)][self._is_wet(cell)]
        chosen, glows = cell == self.cursor and not self.play.result, cell == self.play.hint()
        if tile.height == 1:
            style = GOOD if glows else picture_rows(paint, 0, self.term.ascii)[0][1]
            arm = "=" if self._is_wet(cell) else "─"
            joint = "-',|"[bool(ends & UP) + 2 * bool(ends & DOWN)] if self.term.ascii else _JOINTS[ends]
            text = (
                (arm if ends & LEFT else "?" if glows else " ")
                + joint
                + (arm if ends & RIGHT else "?" if glows else " ")
            )
            tile.put(0, 0, text, style.plus(REVERSE * chosen))
            return
        x, y = tile.width // 2 - 1, tile.height // 2
        arms = {UP: (x, 0, 2, y + 1), DOWN: (x, y, 2, y + 1), LEFT: (0, y, x + 2, 1), RIGHT: (x, y, x + 2, 1)}
        for way, arm_area in arms.items():
            if ends & way:
                tile.part(*arm_area).tile(paint)
        tile.put(x, y, "()", picture_rows(paint, 0, self.term.ascii)[0][1].plus(REVERSE))
        last, bottom = tile.width - 2, tile.height - 1
        corners = ((0, 0), (last, 0), (0, bottom), (last, bottom))
        if chosen:
            for (x, y), mark in zip(corners, ("┌─", "─┐", "└─", "─┘"), strict=True):
                tile.put(x, y, mark, KEY)
        if glows:
            lit = self.beat(3) % 2 == 0
            for x, y in corners[1:3] if chosen else corners:
                tile.put(x, y, "**", GOOD.plus(REVERSE * lit))

"""Pipes: turn them until water runs from the left of the middle row to its right."""

import re

from dcworld.content.language import N_, _
from dcworld.minigames.play import Play, without_verb

type Cell = tuple[int, int]

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
_STEPS = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
_SHAPES = (UP | DOWN, UP | DOWN, UP | RIGHT, UP | RIGHT, UP | RIGHT, UP | RIGHT | DOWN)
_SIDES = {UP: N_("up"), RIGHT: N_("right"), DOWN: N_("down"), LEFT: N_("left")}


def turned(ends: int, quarters: int = 1) -> int:
    """The open ends of a pipe after so many quarter turns clockwise."""
    quarters %= 4
    return (ends << quarters | ends >> 4 - quarters) & 15


def shape(ends: int) -> str:
    return "tee" if ends.bit_count() == 3 else "straight" if ends == turned(ends, 2) else "elbow"


def cell_name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


class Pipes(Play):
    def setup(self) -> None:
        self.cols: int = self.settings["cols"]
        self.rows: int = self.settings["rows"]
        self.inlet, self.outlet = (0, self.rows // 2), (self.cols - 1, self.rows // 2)
        self.route = self._lay_route()
        """One way through: the ends that each of its pipes needs."""
        self.ends: dict[Cell, int] = {}
        for cell in ((x, y) for y in range(self.rows) for x in range(self.cols)):
            ends = self.route.get(cell) or self.rng.choice(_SHAPES)
            if cell in self.route and self.rng.random() < 0.2:
                ends |= self.rng.choice([end for end in _STEPS if not ends & end])
            self.ends[cell] = turned(ends, self.rng.randrange(4))
        while self.flows():
            self.ends[self.inlet] = turned(self.ends[self.inlet])
        self.turns = 0

    def _lay_route(self) -> dict[Cell, int]:
        route, y = {}, self.inlet[1]
        for x in range(self.cols):
            goal, came = self.outlet[1] if x == self.cols - 1 else self.rng.randrange(self.rows), LEFT
            while y != goal:
                way = DOWN if goal > y else UP
                route[x, y] = came | way
                y, came = y + _STEPS[way][1], turned(way, 2)
            route[x, y] = came | RIGHT
        return route

    def wet(self) -> list[Cell]:
        """The pipes that water reaches, nearest first."""
        reached = [self.inlet] if self.ends[self.inlet] & LEFT else []
        for x, y in reached:
            for way, (across, down) in _STEPS.items():
                other = x + across, y + down
                if self.ends[x, y] & way and self.ends.get(other, 0) & turned(way, 2) and other not in reached:
                    reached.append(other)
        return reached

    def flows(self) -> bool:
        return bool(self.ends[self.outlet] & RIGHT) and self.outlet in self.wet()

    def hint(self) -> Cell | None:
        """A pipe that needs turning, once the player has tried for long enough."""
        if self.result or self.turns < self.settings["helpAfter"]:
            return None
        return next((cell for cell, needed in self.route.items() if needed & ~self.ends[cell]), None)

    def turn(self, cell: Cell, quarters: int = 1) -> None:
        self.ends[cell] = turned(self.ends[cell], quarters)
        self.turns += 1
        if self.flows():
            self.finish()

    def usage(self) -> str:
        return _('"turn A1" turns that pipe a quarter clockwise, and "turn A1 2" twice.')

    def describe(self) -> list[str]:
        wet = self.wet()
        lines = ["    " + "".join(f"  {cell_name((x, 0))[0]}  " for x in range(self.cols))]
        for y in range(self.rows):
            arrow = ">" if y == self.inlet[1] else ""
            parts = [_drawn(self.ends[x, y], (x, y) in wet) for x in range(self.cols)]
            above, middle, below = ("".join(row) for row in zip(*parts, strict=True))
            lines += ["    " + above, f"{y + 1} {arrow:2}{middle} {arrow}", "    " + below]
        lines.append(
            _("Water comes in left of {inlet}, and must leave right of {outlet}. Wet pipes: {wet}.").format(
                inlet=cell_name(self.inlet), outlet=cell_name(self.outlet), wet=" ".join(map(cell_name, wet)) or "-"
            )
        )
        if hint := self.hint():
            lines.append(_("{pipe} glows: it needs turning.").format(pipe=cell_name(hint)))
        return [line.rstrip() for line in lines]

    def command(self, line: str) -> bool:
        match = re.fullmatch(r"([a-z]) *([1-9])(?: +([1-3]))?", without_verb(line, N_("turn"), "rotate").lower())
        if not match or (cell := (ord(match[1]) - ord("a"), int(match[2]) - 1)) not in self.ends:
            return False
        self.turn(cell, int(match[3] or 1))
        if not self.result:
            sides = ", ".join(_(side) for way, side in _SIDES.items() if self.ends[cell] & way)
            self.said += [_("{pipe} now opens: {sides}.").format(pipe=cell_name(cell), sides=sides), *self.describe()]
        return True


def _drawn(ends: int, wet: bool) -> tuple[str, str, str]:
    across, joint = ("==", "O") if wet else ("--", "+")
    middle = (across if ends & LEFT else "  ") + joint + (across if ends & RIGHT else "  ")
    return "  |  " if ends & UP else " " * 5, middle, "  |  " if ends & DOWN else " " * 5

"""Who stands where in a fight, on a clearing in the land where it broke out."""

from collections import Counter
from collections.abc import Sequence

from dcformats import BLOCK_NUMBERS
from dcworld.content.blocks import tileset
from dcworld.content.looks import Look
from dcworld.dcplay.tiles.landscape import lit_squares, seen_blocks
from dcworld.dcplay.tiles.panels import member_look
from dcworld.engine.combat import Fighter
from dcworld.engine.game import Game
from dcworld.term.draw import Rect
from dcworld.term.mapview import MapView, Square
from dcworld.term.styles import KEY, REVERSE

_FALLEN = Look("† ", "x ", 250, -1, 7, -1)


class Arena:
    def __init__(self, view: MapView, game: Game, fighters: Sequence[Fighter]) -> None:
        self._view, self._game = view, game
        # The fight may end somewhere else, as a flight does, so the land is taken now.
        self._world, self._blocks, self._at = game.world, seen_blocks(game, lit_squares(game)), game.state.at
        self._wraps = game.scene.wraps
        self._ends = min(one.place for one in fighters), max(one.place for one in fighters)

    def draw(self, area: Rect, fighters: Sequence[Fighter], target: str) -> None:
        view, across, down = self._view, area.width // 2, area.height
        view.place(area, self._ground(across, down), across, down)
        view.left = view.top = 0
        squares = self._squares(fighters, across, down)
        looks = {
            square: member_look(self._game, one.member) if one.member.alive else _FALLEN
            for one, square in sorted(zip(fighters, squares, strict=True), key=lambda pair: pair[0].member.alive)
        }
        aimed = [square for one, square in zip(fighters, squares, strict=True) if one.member.id == target]
        view.draw(looks, dict.fromkeys(aimed, REVERSE))
        for x, y in aimed:
            if (x + 1, y) not in looks and (place := view.to_screen(x + 1, y)):
                view.term.put(*place, "◄", KEY)

    def _ground(self, across: int, down: int) -> bytes:
        world, (x, y), tiles = self._world, self._at, tileset(self._game.adventure)

        def within(index: int, count: int) -> int:
            return index % count if self._wraps else max(0, min(index, count - 1))

        def block(east: int, south: int) -> int:
            return self._blocks[within(y + south, world.height) * world.width + within(x + east, world.width)]

        under = tiles[block(0, 0)].ground
        near = Counter(block(east, south) for south in range(-2, 3) for east in range(-2, 3))
        floors = (number for number, _count in near.most_common() if tiles[number].ground == under)
        floor = next(floors) if under in ("land", "river", "shallow", "deep") else BLOCK_NUMBERS["grass"]
        return bytes(
            block(column - across // 2, row - down // 2) if _is_rim(column, row, across, down) else floor
            for row in range(down)
            for column in range(across)
        )

    def _squares(self, fighters: Sequence[Fighter], across: int, down: int) -> list[Square]:
        """Each side fans out from the middle row. A line too long for the screen is squeezed."""
        places = [one.place for one in fighters]
        first, last = self._ends = min(self._ends[0], *places), max(self._ends[1], *places)
        span = min(last - first, across - 7)
        rows = sorted(range(1, down - 1), key=lambda row: abs(2 * row - down + 0.5))
        taken: list[Square] = []
        for one in fighters:
            column = (across - span) // 2 + round((one.place - first) * span / max(1, last - first))
            rank = [other.member.id for other in fighters if other.foe == one.foe].index(one.member.id)
            row = rows[rank % len(rows)]
            behind = (((column + step * (1 if one.foe else -1)) % across, row) for step in range(across))
            taken.append(next((square for square in behind if square not in taken), (column, row)))
        return taken


def _is_rim(column: int, row: int, across: int, down: int) -> bool:
    inward, downward = min(column, across - 1 - column), min(row, down - 1 - row)
    return not inward or not downward or inward + downward < 3

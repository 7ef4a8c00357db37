"""The world around the party, as far as there is light."""

from functools import lru_cache
from itertools import product

from dcworld.content.blocks import tileset
from dcworld.content.figures import CREATURES, as_leader, look_of
from dcworld.content.looks import Look
from dcworld.engine import views
from dcworld.engine.game import Game
from dcworld.term.draw import Rect
from dcworld.term.mapview import MapView, Square
from dcworld.term.styles import UNDERLINE
from dcworld.term.terminal import Terminal

DARKNESS = 95
"""A reserved block number, which no map holds."""
DARK_LOOK = Look("  ", "  ", 16, 16, 0, 0)


def party_look(game: Game) -> Look:
    vehicle = game.state.vehicle
    if not vehicle:
        return as_leader(CREATURES[game.state.leader.type])
    look = look_of(vehicle, game.adventure)
    return look._replace(glyph="@" + look.glyph[0], ascii="@" + look.ascii[0])


def lit_squares(game: Game) -> set[Square] | None:
    """What can be seen in a dark world; None where all can."""
    radius = views.sight_radius(game)
    return None if radius is None else game.scene.lit(game.state.at, radius)


def seen_blocks(game: Game, lit: set[Square] | None) -> bytes | bytearray:
    blocks = views.shown_blocks(game)
    if lit is None:
        return blocks
    seen, width = bytearray([DARKNESS]) * len(blocks), game.world.width
    for x, y in lit:
        seen[y * width + x] = blocks[y * width + x]
    return seen


class Landscape:
    """The map on the screen. In a dark world it remembers, in grey, what has been seen since the game was taken up."""

    def __init__(self, term: Terminal, game: Game) -> None:
        looks = [block.look for block in tileset(game.adventure)]
        looks[DARKNESS] = DARK_LOOK
        self.map = MapView(term, looks)
        self._looks = looks
        self._game: Game | None = None
        self._explored: dict[int, set[Square]] = {}
        self._wraps: tuple[bytes, bool] = b"", False

    def explored(self, game: Game) -> set[Square] | None:
        """The squares of a dark world that have been seen. None in any other."""
        lit = lit_squares(game)
        return None if lit is None else self._remember(game, lit)

    def _remember(self, game: Game, lit: set[Square]) -> set[Square]:
        if game is not self._game:
            self._game, self._explored = game, {}
        explored = self._explored.setdefault(game.state.world, set())
        explored |= lit
        return explored

    def _is_endless(self, game: Game) -> bool:
        """A dungeon wraps, but one that is walled all round would only show copies of itself."""
        scene = game.scene
        if scene.outdoors or not scene.wraps:
            return scene.wraps
        if self._wraps[0] is not scene.blocks:
            from dcworld.engine.commands.survey import Survey

            self._wraps = scene.blocks, any(Survey(game).seams)
        return self._wraps[1]

    def draw(self, area: Rect, game: Game, *, covered: int = 0, focus: Square | None = None) -> None:
        """The area's last rows may be `covered` for now. The map shifts only if they would hide the party."""
        view, world, lit, (x, y) = self.map, game.world, lit_squares(game), focus or game.state.at
        blocks, wraps = seen_blocks(game, lit), self._is_endless(game)
        view.place(area, blocks, world.width, world.height, wraps=wraps)
        view.centre(x, y)
        if covered:
            view.place(area._replace(height=area.height - covered), blocks, world.width, world.height, wraps=wraps)
            view.top = max(view.top, y + 2 - view.down)
        xs, ys = map(frozenset, view.squares())
        overlays = {
            square: look_of(thing, game.adventure)
            for square, thing in views.figures(game).items()
            if square[1] in ys and square[0] in xs and (lit is None or square in lit)
        }
        doors = [door.at for door in game.scene.doors if not game.scene.is_marker(door)]
        if lit is not None:
            explored = self._remember(game, lit)
            overlays |= {at: self._recalled(game, at) for at in product(xs, ys) if at in explored and at not in lit}
            doors = [at for at in doors if at in explored]
        overlays[game.state.at] = party_look(game)
        view.draw(overlays, dict.fromkeys(doors, UNDERLINE))

    def _recalled(self, game: Game, at: Square) -> Look:
        """People move on, but objects stay where they were seen."""
        pile = game.scene.objects_at(at)
        block = views.shown_blocks(game)[at[1] * game.world.width + at[0]]
        return _faded(look_of(pile[-1], game.adventure), 250) if pile else _faded(self._looks[block], 239)


@lru_cache(512)
def _faded(look: Look, grey: int) -> Look:
    return Look(look.glyph, look.ascii, grey, 16, 8, 0)

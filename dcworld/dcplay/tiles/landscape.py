"""The world around the party, as far as there is light."""

from functools import lru_cache
from itertools import product

from dcformats import Item
from dcworld.content.blocks import tileset
from dcworld.content.figures import CREATURES, as_leader, look_of
from dcworld.content.looks import Look
from dcworld.engine import views
from dcworld.engine.game import Game
from dcworld.engine.scene import Scene
from dcworld.term.draw import Rect
from dcworld.term.mapview import MapView, Square
from dcworld.term.styles import UNDERLINE
from dcworld.term.terminal import Terminal

DARKNESS = 95
"""A reserved block number, which no map holds."""
DARK_LOOK = Look("  ", "  ", 16, 16, 0, 0)
_BLOCK_GREY, _OBJECT_GREY = 239, 250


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
        self._memories: dict[int, dict[Square, Look]] = {}
        self._last_lit: tuple[Scene, set[Square]] | None = None
        self._wraps: tuple[bytes, bool] = b"", False
        self._objects: tuple[list[Item], dict[int, dict[Square, Look]]] = [], {}

    def explored(self, game: Game) -> set[Square] | None:
        """The squares of a dark world that have been seen. None in any other."""
        lit = lit_squares(game)
        return None if lit is None else self._remembered(game, lit).keys() | lit

    def _remembered(self, game: Game, lit: set[Square]) -> dict[Square, Look]:
        """How the squares that are now dark looked when the light left them. People move on, and are forgotten."""
        if game is not self._game:
            self._game, self._memories, self._last_lit = game, {}, None
        if self._last_lit:
            scene, before = self._last_lit
            memory = self._memories.setdefault(scene.world.number, {})
            for x, y in before - lit if scene.world is game.world else before:
                if pile := scene.objects_at((x, y)):
                    memory[x, y] = _faded(look_of(pile[-1], game.adventure), _OBJECT_GREY)
                else:
                    memory[x, y] = _faded(self._looks[scene.shown_blocks[y * scene.width + x]], _BLOCK_GREY)
        self._last_lit = game.scene, lit
        memory = self._memories.setdefault(game.state.world, {})
        for square in memory.keys() & lit:
            del memory[square]
        return memory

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
        overlays = self._figures(game, xs, ys)
        doors = [door.at for door in game.scene.doors if not game.scene.is_marker(door)]
        if lit is not None:
            memory = self._remembered(game, lit)
            overlays = {at: overlays[at] for at in overlays.keys() & lit}
            overlays |= {at: memory[at] for at in memory.keys() & product(xs, ys)}
            doors = [at for at in doors if at in lit or at in memory]
        overlays[game.state.at] = party_look(game)
        view.draw(overlays, dict.fromkeys(doors, UNDERLINE))

    def _figures(self, game: Game, xs: frozenset[int], ys: frozenset[int]) -> dict[Square, Look]:
        """What is on top of each square in these columns and rows. The cost follows the view, as far as it can."""
        scene, adventure = game.scene, game.adventure
        if self._objects[0] is not scene.objects:
            self._objects = scene.objects, {}
            for item in scene.objects:
                self._objects[1].setdefault(item.at[1], {})[item.at] = look_of(item, adventure)
        rows = self._objects[1]
        figures = {at: look for y in rows.keys() & ys for at, look in rows[y].items() if at[0] in xs}
        for at in [at for at in scene.occupied() if at[1] in ys and at[0] in xs]:
            figures[at] = look_of(scene.characters_at(at)[-1], adventure)
        return figures


@lru_cache(512)
def _faded(look: Look, grey: int) -> Look:
    return Look(look.glyph, look.ascii, grey, 16, 8, 0)

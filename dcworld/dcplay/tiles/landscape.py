"""The world around the party, as far as there is light."""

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
_DARK_LOOK = Look("  ", "  ", 16, 16, 0, 0)


def map_view(term: Terminal, game: Game) -> MapView:
    looks = [block.look for block in tileset(game.adventure)]
    looks[DARKNESS] = _DARK_LOOK
    return MapView(term, looks)


def party_look(game: Game) -> Look:
    vehicle = game.state.vehicle
    if not vehicle:
        return as_leader(CREATURES[game.state.leader.type])
    look = look_of(vehicle, game.adventure)
    return look._replace(glyph="@" + look.glyph[0], ascii="@" + look.ascii[0])


def lit_squares(game: Game) -> set[Square] | None:
    """What can be seen in a dark world; None where all can."""
    radius = views.sight_radius(game)
    if radius is None:
        return None
    (x, y), world, around = game.state.at, game.world, range(-radius, radius + 1)
    squares = {(x + east, y + south) for south in around for east in around}
    if game.scene.wraps:
        squares = {(x % world.width, y % world.height) for x, y in squares}
    return {square for square in squares if world.contains(*square) and views.visible(game, square)}


def seen_blocks(game: Game, lit: set[Square] | None) -> bytes | bytearray:
    blocks = views.shown_blocks(game)
    if lit is None:
        return blocks
    seen, width = bytearray([DARKNESS]) * len(blocks), game.world.width
    for x, y in lit:
        seen[y * width + x] = blocks[y * width + x]
    return seen


def draw_land(view: MapView, area: Rect, game: Game, *, covered: int = 0, focus: Square | None = None) -> None:
    """Draw the map in an area whose last rows may be `covered` for now. It shifts only if they would hide the party."""
    world, lit, (x, y) = game.world, lit_squares(game), focus or game.state.at
    blocks, wraps = seen_blocks(game, lit), game.scene.wraps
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
    overlays[game.state.at] = party_look(game)
    doors = (each.door.at for each in views.exits(game))
    view.draw(overlays, {square: UNDERLINE for square in doors if lit is None or square in lit})

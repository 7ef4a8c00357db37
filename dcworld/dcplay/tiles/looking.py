"""A cursor on the map, to look at what is there."""

from dcformats import Character, Item
from dcworld.content.blocks import tileset
from dcworld.content.language import _
from dcworld.dcplay.tiles.deeds import go_to
from dcworld.dcplay.tiles.exploring import ARROWS
from dcworld.dcplay.tiles.view import View
from dcworld.engine import views
from dcworld.engine.actions import Action
from dcworld.engine.commands.reports import exit_words, look_at, sight_words
from dcworld.engine.game import Game
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.keys import Mouse
from dcworld.term.mapview import Square


def look(view: View) -> None:
    term, game = view.term, view.game
    stops = list(dict.fromkeys([*(thing.at for thing in views.near(game, view.map.down // 2)), game.state.at]))
    at = stops[0]

    def paint() -> None:
        view.draw_frame(_caption(game, at))
        view.map.brackets(*at)
        hints = [(_("Arrows"), _("Point")), ("Tab", _("Next thing")), ("Enter", _("Look closely"))]
        draw.key_bar(term, [*hints, ("W", _("Walk there")), ("Esc", _("Back"))], 2)

    with term.screen(paint):
        while (key := term.read()) not in ("enter", "l", "L", "w", "W", *BACK):
            goal: Square | None = None
            if key in ARROWS:
                goal = game.scene.beside(at, ARROWS[key])
            elif key in ("tab", "shift+tab"):
                at = stops[(stops.index(at) + (1 if key == "tab" else -1)) % len(stops) if at in stops else 0]
            elif isinstance(key, Mouse) and key == "click":
                goal = view.map.to_world(key.x, key.y)
            if goal and view.map.to_screen(*goal):
                at = goal
    if key.lower() == "w":
        go_to(view, at)
    elif key not in BACK:
        if things := _things(game, at):
            view.take(look_at(game, things[0]))
        else:
            view.act(Action("look", at=None if at == game.state.at else at))


def _things(game: Game, at: Square) -> list[Item | Character]:
    return list(views.things_at(game, at)) if views.visible(game, at) else []


def _caption(game: Game, at: Square) -> str:
    if not views.visible(game, at):
        return _("Darkness")
    block = tileset(game.adventure)[views.shown_blocks(game)[at[1] * game.world.width + at[0]]]
    doors = (exit_words(each) for each in views.exits(game) if each.door.at == at)
    return " · ".join([*map(sight_words, _things(game, at)[:3]), *doors, _(block.name)])

"""The whole world at a glance, with its exits, to any of which the party can be sent."""

from math import ceil

from dcworld.content.blocks import tileset
from dcworld.content.language import _
from dcworld.content.looks import Look
from dcworld.dcplay.tiles import landscape
from dcworld.dcplay.tiles.choices import Choice, Pointer
from dcworld.dcplay.tiles.view import View
from dcworld.engine import views
from dcworld.engine.actions import Action
from dcworld.engine.commands.moving import is_free
from dcworld.engine.commands.reports import exit_words
from dcworld.engine.commands.survey import Survey
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.draw import Rect
from dcworld.term.mapview import Square, picture
from dcworld.term.miniature import Miniature
from dcworld.term.styles import KEY
from dcworld.terrain.areas import Blocks, Box, cut_out


def overview(view: View) -> None:
    term, game = view.term, view.game
    revealed, view.shows_all = view.shows_all, False
    explored = None if revealed else view.land.explored(game)
    blocks = landscape.seen_blocks(game, explored)
    exits = enumerate(views.exits(game) if revealed else _known_exits(view, explored), 1)
    choices = [Choice(game.state.at, _("You"), look=landscape.party_look(game))]
    choices += [Choice(each.door.at, exit_words(each), look=_numbered(number)) for number, each in exits]
    pointer = Pointer(choices, wraps=True)
    zoom, shrunk = 1, False

    def paint() -> None:
        nonlocal shrunk
        box = draw.whole(term)
        land, side = box.split_x(box.right - 24)
        shrunk = _draw_world(view, land.inset(), blocks, zoom, choices, pointer.chosen)
        draw.frames(term, land, side)
        draw.title(term, land, view.place_name(), "{},{}".format(*pointer.chosen.value))
        draw.title(term, side, _("Exits"))
        pointer.draw(term, side.inset())
        hints = [("↑↓", _("Choose")), *[("Enter", _("Walk there"))] * bool(pointer.index)]
        draw.key_bar(term, [*hints, *[("+ -", _("Zoom"))] * (shrunk or zoom > 1), ("Esc", _("Back"))])

    with term.screen(paint):
        while (key := term.read()) not in ("m", "M", *BACK):
            if key in ("+", "=") and shrunk:
                zoom *= 2
            elif key in ("-", "_"):
                zoom = max(1, zoom // 2)
            elif pointer.picks(key) and key == "enter":
                if pointer.index and is_free(game):
                    view.act(Action("goto", at=pointer.chosen.value))
                return


def _known_exits(view: View, explored: set[Square] | None) -> list[views.Exit]:
    if explored is not None:
        return [each for each in views.exits(view.game) if each.door.at in explored]
    survey = Survey(view.game)
    return [survey.label(sight.what) for sight in survey.exits(further=True)]


def _numbered(number: int) -> Look:
    text = f"{number:<2}" if number < 100 else "**"
    return Look(text, text, 16, 221, 0, 3)


def _draw_world(
    view: View, area: Rect, blocks: Blocks, zoom: int, marks: list[Choice[Square]], chosen: Choice[Square]
) -> bool:
    """Draw the part of the world around the chosen mark. Returns whether it had to be shrunk."""
    term, world = view.term, view.game.world
    across = min(world.width, max(ceil(world.width / zoom), area.width // 2))
    down = min(world.height, max(ceil(world.height / zoom), area.height))
    left = max(0, min(chosen.value[0] - across // 2, world.width - across))
    top = max(0, min(chosen.value[1] - down // 2, world.height - down))
    part = Box(left, top, across, down)
    tiles = list(tileset(view.game.adventure))
    tiles[landscape.DARKNESS] = tiles[landscape.DARKNESS]._replace(look=landscape.DARK_LOOK)
    miniature = Miniature(term, tuple(tiles), area, cut_out(blocks, world.width, part), across)
    miniature.draw()
    for mark in (*reversed(marks), chosen):
        if mark.look and part.holds(*mark.value):
            x, y = miniature.to_screen(mark.value[0] - left, mark.value[1] - top)
            x = min(x, area.right - 1)
            picture(term, x, y, mark.look)
            if mark is chosen:
                term.put(x - 1, y, "[", KEY)
                term.put(x + 2, y, "]", KEY)
    return 2 * across > area.width or down > area.height

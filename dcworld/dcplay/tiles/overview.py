"""The whole world at a glance, with its exits, to any of which the party can be sent."""

from math import ceil

from dcworld.content.language import _
from dcworld.content.looks import Look
from dcworld.dcplay.tiles import landscape
from dcworld.dcplay.tiles.choices import Choice, Pointer
from dcworld.dcplay.tiles.view import View
from dcworld.engine import views
from dcworld.engine.actions import Action
from dcworld.engine.commands.moving import is_free
from dcworld.engine.commands.reports import exit_words
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.draw import Rect
from dcworld.term.mapview import Square


def overview(view: View) -> None:
    term, game, world = view.term, view.game, view.game.world
    lit, view.shows_all = None if view.shows_all else view.land.explored(game), False
    blocks = landscape.seen_blocks(game, lit)
    exits = [each for each in views.exits(game) if lit is None or each.door.at in lit]
    choices = [Choice(game.state.at, _("You"), look=landscape.party_look(game))]
    choices += [Choice(each.door.at, exit_words(each), look=_numbered(index)) for index, each in enumerate(exits, 1)]
    pointer = Pointer(choices, wraps=True)
    zoom = 0

    def paint() -> None:
        nonlocal zoom
        box = draw.whole(term)
        land, side = box.split_x(box.right - 24)
        area = land.inset()
        fitting = max(ceil(world.width / (area.width // 2)), ceil(world.height / area.height))
        zoom = min(zoom, (fitting - 1).bit_length())
        scale = ceil(fitting / 2**zoom)
        _draw_scaled(view, area, blocks, scale, choices, pointer.chosen.value)
        draw.frames(term, land, side)
        draw.title(term, land, view.place_name(), f"1:{scale}" if scale > 1 else "")
        draw.title(term, side, _("Exits"))
        pointer.draw(term, side.inset())
        hints = [("↑↓", _("Choose")), *[("Enter", _("Walk there"))] * bool(pointer.index)]
        draw.key_bar(term, [*hints, *[("+ -", _("Zoom"))] * (fitting > 1), ("Esc", _("Back"))])

    with term.screen(paint):
        while (key := term.read()) not in ("m", "M", *BACK):
            zoom = max(0, zoom + (key in ("+", "=")) - (key in ("-", "_")))
            if pointer.picks(key) and key == "enter":
                if pointer.index and is_free(game):
                    view.act(Action("goto", at=pointer.chosen.value))
                return


def _numbered(number: int) -> Look:
    text = f"{number:<2}" if number < 100 else "**"
    return Look(text, text, 16, 221, 0, 3)


def _draw_scaled(
    view: View, area: Rect, blocks: bytes | bytearray, scale: int, marks: list[Choice[Square]], chosen: Square
) -> None:
    width, height = view.game.world.width, view.game.world.height
    rows = [blocks[y * width : (y + 1) * width : scale] for y in range(0, height, scale)]
    view.map.place(area, b"".join(rows), len(rows[0]), len(rows))
    x, y = chosen[0] // scale, chosen[1] // scale
    view.map.centre(x, y)
    marks = [*reversed(marks), *(mark for mark in marks if mark.value == chosen)]
    view.map.draw({(mark.value[0] // scale, mark.value[1] // scale): mark.look for mark in marks if mark.look})
    view.map.brackets(x, y)

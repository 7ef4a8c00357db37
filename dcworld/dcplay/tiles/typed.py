"""A console command, typed in the tile view."""

from dcformats import FormatError
from dcworld.content.language import _
from dcworld.dcplay.session import typed_slot
from dcworld.dcplay.tiles import menus
from dcworld.dcplay.tiles.view import View
from dcworld.engine.commands import obey
from dcworld.engine.commands.reading import own_verb, parts
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.draw import Rect
from dcworld.term.line import Line
from dcworld.term.styles import KEY


def type_command(view: View) -> None:
    text = _read_line(view)
    if not parts(text)[0]:
        return
    if text not in view.typed[-1:]:
        view.typed.append(text)
    view.log.fresh, text = 0, view.session.meant_by(text)
    try:
        match own_verb(view.game, text):
            case "save":
                menus.save(view, typed_slot(parts(text)[1], "save"))
            case "load":
                view.take(view.session.load(typed_slot(parts(text)[1], "load")))
            case "again":
                view.tell(_("There is nothing to do again."))
            case "":
                view.take(obey(view.game, text))
            case verb:
                {"saves": menus.load, "restart": menus.restart, "quit": menus.leave}[verb](view)
    except FormatError as error:
        view.tell(str(error))


def _read_line(view: View) -> str:
    term, line, history = view.term, Line(limit=200), [*view.typed, ""]
    place = len(history) - 1

    def paint() -> None:
        box = Rect(0, term.height - max(1, term.key_rows) - 3, term.width, 3)
        area = draw.panel(term, box, _("Command"))
        line.draw(term, term.put(area.x, area.y, "> ", KEY), area.y, area.width - 2)
        hints = [("Enter", _("Do it")), ("↑↓", _("Earlier")), (_("help"), _("Lists the commands")), ("Esc", _("Back"))]
        draw.key_bar(term, hints)

    with term.overlay(paint):
        while (key := term.read()) not in BACK:
            if key == "enter":
                return line.text
            if key in ("up", "down"):
                history[place] = line.text
                place = max(0, min(len(history) - 1, place + (1 if key == "down" else -1)))
                line = Line(history[place], 200)
            else:
                line.handle(key)
    return ""

"""Winning and dying."""

from dcworld.content.language import _, ngettext
from dcworld.dcplay.session import slot_words
from dcworld.dcplay.tiles import menus
from dcworld.dcplay.tiles.choices import Choice, menu
from dcworld.dcplay.tiles.pages import draw_centred, read_pages
from dcworld.dcplay.tiles.view import Quit, View
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.styles import DIM, KEY


def victory(view: View) -> None:
    term, game, log = view.term, view.game, view.log
    if ending := game.adventure.settings.ending.strip():
        log.withdraw("won")
        view.pause()
        read_pages(term, view.session.title, ending)
    view.show_overflow()
    leader, turns = game.state.leader, game.state.turn
    record = ngettext("{name}, level {level}, after {turns} turn", "{name}, level {level}, after {turns} turns", turns)

    def paint() -> None:
        view.draw_frame()
        box = draw.centred(term, 50, 8)
        area = draw.panel(term, box._replace(y=max(1, box.y - 3)), view.session.title)
        draw_centred(term, area, area.y + 1, "☼  " + _("You have won.") + "  ☼", KEY)
        draw_centred(
            term, area, area.y + 3, record.format(name=leader.name, level=leader.stats.level, turns=turns), DIM
        )
        draw.key_bar(term, [("Enter", _("Leave")), ("PgUp", _("Earlier"))], 2)

    with term.screen(paint):
        while (key := term.read()) not in ("enter", "q", "Q", *BACK):
            if key == "pageup":
                view.show_history()
    raise Quit(_("You have won."))


def death(view: View) -> None:
    choices = [Choice(menus.restart, _("Begin again"), key="n"), Choice(menus.leave, _("Quit"), key="q")]
    if latest := view.session.saves.latest():
        choices[:0] = [
            Choice(menus.load_latest, _("Go back to the last save"), slot_words(latest)[0], "c"),
            Choice(menus.load, _("Load another"), key="l"),
        ]
    if deed := menu(view.term, _("You have died."), choices, interrupt=menus.leave):
        deed(view)

"""Before play: going on with a saved game, the introduction, and making a hero."""

from collections.abc import Callable

from dcformats import FormatError
from dcformats.limits import MAX_NAME
from dcformats.saves import Hero
from dcworld.content.figures import CREATURES
from dcworld.content.language import _
from dcworld.dcplay.session import Session, slot_words
from dcworld.dcplay.tiles.choices import Choice, Pointer, menu
from dcworld.dcplay.tiles.landscape import Landscape
from dcworld.dcplay.tiles.pages import draw_centred, read_pages
from dcworld.dcplay.tiles.view import Quit
from dcworld.engine import heroes
from dcworld.engine.describe import money, name_of, word_for
from dcworld.engine.events import Event
from dcworld.term import dialogs, draw
from dcworld.term.draw import Rect
from dcworld.term.line import Line
from dcworld.term.styles import DIM, KEY
from dcworld.term.terminal import Terminal
from dcworld.term.text import width


def start(term: Terminal, session: Session) -> list[Event]:
    """The first events of play. Raises Quit if the player would rather not."""
    land = Landscape(term, session.scenery())

    def paint() -> None:
        box = draw.whole(term)
        land.draw(box.inset(), session.scenery())
        draw.frames(term, box)
        banner = draw.centred(term, width(session.title) + 10, 3)._replace(y=max(1, box.height // 2 - 8))
        draw_centred(term, draw.panel(term, banner), banner.y + 1, session.title, KEY)

    with term.screen(paint):
        events = (
            _title_menu(term, session) if not session.options.at and session.saves.slots() else new_game(term, session)
        )
    if events is None:
        raise Quit
    return events


def _title_menu(term: Terminal, session: Session) -> list[Event] | None:
    from dcworld.dcplay.tiles import menus

    choices: list[Choice[Callable[[], list[Event] | None] | None]] = [
        Choice(lambda: menus.choose_save(term, session), _("Load") + "…", key="l"),
        Choice(lambda: new_game(term, session, again=True), _("New game"), key="n"),
        Choice(None, _("Quit"), key="q"),
    ]
    if latest := session.saves.latest():
        choices.insert(
            0, Choice(lambda: menus.try_loading(term, session, None), _("Continue"), slot_words(latest)[0], "c")
        )
    while deed := menu(term, "", choices):
        if (events := deed()) is not None:
            return events
    return None


def new_game(term: Terminal, session: Session, *, again: bool = False) -> list[Event] | None:
    if session.options.quick:
        return session.begin(None)
    try:
        if not read_pages(term, session.title, session.adventure.intro):
            return None
    except FormatError as error:
        dialogs.message(term, str(error))
    hero, problem = session.stored_hero()
    if problem:
        dialogs.message(term, problem)
    if not hero or again:
        if not (hero := _make_hero(term, session, hero)):
            return None
        if problem := session.store_hero(hero):
            dialogs.message(term, problem)
    return session.begin(hero)


def _make_hero(term: Terminal, session: Session, former: Hero | None) -> Hero | None:
    types = heroes.HERO_TYPES
    index = types.index(former.type) if former and former.type in types else 0
    pointer = Pointer([Choice(type, word_for(type), look=CREATURES[type]) for type in types], index)
    name = Line(former.name if former else _("Hero"), MAX_NAME, selected=True)

    def hero() -> Hero:
        return Hero(name=name.text.strip() or _("Hero"), type=pointer.chosen.value)

    def paint() -> None:
        top, rest = (box := draw.whole(term)).split_y(box.y + 4)
        kinds, sheet = rest.split_x(22)
        draw.frames(term, top, kinds, sheet)
        draw.title(term, top, _("Who will you be?"), session.title)
        draw.title(term, sheet, pointer.chosen.label)
        pointer.draw(term, kinds.inset(1, 2))
        _draw_hero(term, sheet.inset(3, 2), session, hero())
        x = term.put(top.x + 3, top.y + 2, _("Your name:") + " ", DIM)
        name.draw(term, x, top.y + 2, top.right - x - 1)
        hints = [
            (_("Type"), _("a name")),
            ("↑↓", _("Choose")),
            ("Enter", _("Begin")),
            ("Esc", _("Back") if former else _("Quit")),
        ]
        draw.key_bar(term, hints)

    with term.screen(paint):
        while (key := term.read()) not in dialogs.BACK:
            if not name.handle(key) and pointer.picks(key) and key == "enter":
                return hero()
    return None


def _draw_hero(term: Terminal, area: Rect, session: Session, hero: Hero) -> None:
    from dcworld.dcplay.tiles.sheets import draw_scores

    state = heroes.starting_state(session.adventure, hero)
    member, stats = state.leader, state.leader.stats
    draw.paragraph(term, area._replace(height=3), heroes.blurb(hero.type))
    term.put(area.x, area.y + 4, _("Hit points"), DIM, 12)
    term.put(area.x + 13, area.y + 4, str(stats.hit_points))
    y = draw_scores(term, area._replace(y=area.y + 5), member) + 1
    gear = [*map(name_of, state.carried()), money(state.gold)]
    draw.paragraph(term, Rect(area.x, y, area.width, area.bottom - y + 2), ", ".join(gear), DIM)

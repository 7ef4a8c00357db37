"""What every screen of the tile view shares: the game, the log, and the main frame around the map."""

from collections.abc import Callable

from dcworld.content.language import _
from dcworld.dcplay.session import Session
from dcworld.dcplay.tiles import panels
from dcworld.dcplay.tiles.landscape import Landscape
from dcworld.dcplay.tiles.log import Log, draw_rows, pager_lines, rows_of
from dcworld.dcplay.tiles.tips import TIPS
from dcworld.engine import views
from dcworld.engine.actions import Action, Offer
from dcworld.engine.events import Event
from dcworld.engine.game import Game
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import Square
from dcworld.term.terminal import Terminal

_LEAST_MAP_ROWS = 6
_HELD_SECONDS = 0.4


class Quit(Exception):
    """The player leaves. Anything that needed saving has been saved."""


class View:
    def __init__(self, term: Terminal, session: Session, opening: list[Event]) -> None:
        self.term, self.session = term, session
        self.land = Landscape(term, session.game)
        self.map = self.land.map
        self.log = Log()
        self.typed: list[str] = []
        self.stride = ""
        """The last key of exploring, if it was an arrow."""
        self.shows_all = False
        """A spell has revealed the world, and its map has yet to be shown."""
        self._journey: tuple[Game, int, Action] | None = None
        self._tips = list(TIPS)
        self.take(opening)

    @property
    def game(self) -> Game:
        return self.session.game

    def act(self, action: Action, *, walk: bool = False) -> list[Event]:
        state, was_fighting = self.game.state, self.game.state.fight
        events = self.take(self.game.act(action, walk=walk))
        if not was_fighting and (walk or action.verb in ("step", "goto")):
            stopped = action.verb == "goto" and state.fight and state.at != action.at
            self._journey = (self.game, state.world, action) if stopped else None
        return events

    def default_offer(self) -> Offer | None:
        """What Enter does: the engine's choice, or else the rest of a walk that a fight cut short."""
        offer, journey = views.default_offer(self.game), self._journey
        if not offer and journey and journey[:2] == (self.game, self.game.state.world):
            return Offer(_("walk on"), journey[2])
        return offer

    def advise(self) -> None:
        """Add a tip to the news, if one is due."""
        if self.log.fresh and (tip := next((tip for tip in self._tips if TIPS[tip](self.game)), None)):
            self._tips.remove(tip)
            self.log.add([Event("info", _(tip))])

    def take(self, events: list[Event]) -> list[Event]:
        self.log.add(events)
        self.shows_all = self.shows_all or any(event.kind == "view" for event in events)
        return events

    def tell(self, text: str) -> None:
        self.log.add([Event("refused", text)])

    def read(self) -> str:
        """The next key. What was news before it is old after it."""
        key = self.term.read()
        self.log.fresh = 0
        return key

    def read_after_stride(self) -> str:
        """The next key, other than the arrow that the party was walking by, if that is still held."""
        stride, self.stride = self.stride, ""
        while True:
            start, key = self.term.clock(), self.term.read()
            if key != stride or self.term.clock() - start > _HELD_SECONDS:
                return key

    def show_history(self) -> None:
        from dcworld.term.pager import page

        page(self.term, _("Messages"), pager_lines(self.log.events), at_end=True)

    def show_overflow(self, taken: int = 0, keep: int = 0) -> None:
        """Give news that is too long for the log, less `taken` rows, a screen of its own."""
        term, log = self.term, self.log
        if log.fresh and log.fresh_rows(term.width - 4) + taken > term.height - 5 - _LEAST_MAP_ROWS:
            self._read_through(log.last(log.fresh))
            log.fresh = keep

    def _read_through(self, events: list[Event]) -> None:
        term, top, left = self.term, 0, 0

        def paint() -> None:
            nonlocal left
            area = draw.panel(term, box := draw.whole(term), self.place_name())
            rows = [row for event in events for row in rows_of(event, area.width)]
            draw_rows(term, area, rows[top:])
            left = len(rows) - top - area.height
            draw.scroll_marks(term, box, top > 0, left > 0)
            hints = [("Enter", _("More") if left > 0 else _("Continue")), *[("PgUp", _("Earlier"))] * bool(top)]
            draw.key_bar(term, [*hints, ("Esc", _("Skip"))])

        with term.screen(paint):
            while (key := term.read()) not in ("esc", "ctrl+c"):
                if key in ("pageup", "wheel-up"):
                    top = max(0, top - (term.height - 4))
                elif key in ("enter", "space", "pagedown", "click", "wheel-down"):
                    if left <= 0:
                        return
                    top += term.height - 4

    def pause(self) -> None:
        """Let the news be read before another screen covers it."""

        def paint() -> None:
            self.draw_frame(_("Enter: {deed}").format(deed=_("continue")))
            draw.key_bar(self.term, [("Enter", _("Continue"))], 2)

        self.show_overflow()
        with self.term.screen(paint):
            while self.log.fresh:
                if self.term.read() in ("enter", "space", "click", "esc", "ctrl+c"):
                    self.log.fresh = 0

    def place_name(self) -> str:
        return self.game.world.name or self.session.title

    def draw_frame(self, footer: str = "", *, focus: Square | None = None, wanted: int = 0) -> Rect:
        """The map and its panels over the log, above two rows of keys. Returns `wanted` free rows under the log."""
        term, game = self.term, self.game
        box = draw.whole(term, 2)
        usual = min(8, 4 + max(0, term.height - 24) // 5)
        needed = self.log.fresh_rows(box.width - 4) + wanted
        rows = min(max(usual, needed), box.height - 3 - (_LEAST_MAP_ROWS if wanted <= usual else 3))
        upper, lower = box.split_y(box.bottom - rows - 1)
        land, side = upper.split_x(box.right - panels.SIDE_COLUMNS + 1)
        column = list(panels.side_panels(game, side.height - 2))
        boxes = panels.stacked(side, column)
        area = land.inset()
        area = area._replace(height=area.height + rows - usual)
        self.land.draw(area, game, covered=rows - usual, focus=focus)
        draw.frames(term, land, lower, *boxes)
        draw.title(term, land, self.place_name(), "{},{}".format(*(focus or game.state.at)))
        for each, panel in zip(boxes, column, strict=True):
            panels.draw_panel(term, each, panel)
        inside, wanted = lower.inset(2, 1), min(wanted, rows)
        if rows > wanted:
            self.log.draw(term, inside._replace(height=rows - wanted))
        draw.footer(term, lower, footer, "PgUp" if len(self.log.events) > rows else "")
        return Rect(inside.x, inside.bottom - wanted + 1, inside.width, wanted)


type Screen = Callable[[View], object]

"""Talk: the speaker stays in view, topics and offers are listed, and any word can be typed."""

from collections.abc import Callable
from functools import partial

from dcformats import Character
from dcworld.content.figures import look_of
from dcworld.content.language import _
from dcworld.content.words import parse_money
from dcworld.dcplay.tiles import pack
from dcworld.dcplay.tiles.choices import Choice, Pointer
from dcworld.dcplay.tiles.deeds import capital
from dcworld.dcplay.tiles.exploring import ANYWHERE, ARROWS
from dcworld.dcplay.tiles.log import Row, draw_rows, rows_of, speaker_of
from dcworld.dcplay.tiles.panels import SIDE_COLUMNS
from dcworld.dcplay.tiles.view import View
from dcworld.engine import gates, talk, trade
from dcworld.engine.actions import Action
from dcworld.engine.commands.dealing import speak
from dcworld.engine.commands.moving import is_free
from dcworld.engine.describe import money, name_of
from dcworld.engine.events import Event
from dcworld.term import dialogs, draw
from dcworld.term.draw import Rect
from dcworld.term.keys import Mouse
from dcworld.term.line import Line
from dcworld.term.mapview import picture
from dcworld.term.styles import DIM
from dcworld.term.text import width, wrap

type _Deed = Callable[[], object]

_SECOND_BUMP_SECONDS = 0.4
_TAKES_TIPS = ("bartender", "beggar", "guard")


def converse(view: View) -> None:
    if partner := talk.partner(view.game):
        _Conversation(view, partner).run()
    else:
        view.act(Action("bye"))


class _Conversation:
    def __init__(self, view: View, partner: Character) -> None:
        self.view, self.partner = view, partner
        self.line = Line(limit=60)
        self.pointer = Pointer(self._choices())
        if self._on_topic():
            self.pointer.index = self._next_topic(0)
        self.bump_until = view.term.clock() + _SECOND_BUMP_SECONDS
        self.start = view.log.count - view.log.fresh
        self.scroll: int | None = None
        """How many rows back from the end the talk is shown. None: from the start of the latest answer."""
        self.page, self.unread = 1, True

    def run(self) -> None:
        view, game = self.view, self.view.game
        with view.term.screen(self._draw):
            while view.game is game and game.state.talking == self.partner.id and is_free(game):
                self._handle(view.term.read())

    def _handle(self, key: str) -> None:
        view = self.view
        if key in ("pageup", "pagedown", "wheel-up", "wheel-down"):
            rows = self.page if key.startswith("page") else 2
            self.scroll = max(0, (self.scroll or 0) + (rows if key.endswith("up") else -rows))
        elif key == "enter" and self._has_more():
            self.scroll = max(0, (self.scroll or 0) - self.page)
        elif key == "enter" and self.line.text.strip():
            text, self.line = self.line.text.strip(), Line(limit=60)
            self._do(partial(self._say, text, lambda: speak(view.game, text)))
        elif key == "esc" and self.line.text:
            self.line = Line(limit=60)
        elif key == "esc":
            self._do(partial(view.act, Action("bye")))
        elif key in ARROWS and not self.line.text and (key in ("left", "right") or self._is_second_bump(key)):
            if not (ARROWS[key] == view.game.state.facing and gates.bars_way(self.partner)):
                self._do(partial(view.act, Action("step", word=ARROWS[key])))
        elif key in ANYWHERE and (len(key) > 1 or not (key.isalpha() or self.line.text)):
            ANYWHERE[key](view)
        elif (isinstance(key, Mouse) or not self.line.handle(key)) and self.pointer.picks(key):
            self._do(self.pointer.chosen.value)

    def _has_more(self) -> bool:
        """Whether Enter must first show the rest of a long answer."""
        return self.unread and not self.line.text.strip()

    def _is_second_bump(self, key: str) -> bool:
        """Up and Down move the pointer, unless the key that started the talk is still held or is tapped again."""
        game = self.view.game
        ahead = game.scene.beside(game.state.at, ARROWS[key])
        return (
            ARROWS[key] == game.state.facing and ahead == self.partner.at and self.view.term.clock() < self.bump_until
        )

    def _do(self, deed: _Deed) -> None:
        self.view.log.fresh, self.scroll, self.bump_until, self.unread = 0, None, 0, True
        deed()
        if self.view.game.state.talking:
            self.pointer.offer(self._choices())
            if self.pointer.chosen.dim:
                self.pointer.index = self._next_topic(len(self.pointer.choices) - 1)

    def _next_topic(self, otherwise: int) -> int:
        """The first that is new. Somebody's name, which is on the screen already, is never urged."""
        urged = [topic.word for topic in talk.topics(self.view.game)[1:] if not topic.asked]
        return next((index for index, choice in enumerate(self.pointer.choices) if choice.label in urged), otherwise)

    def _say(self, words: str, answer: Callable[[], list[Event]]) -> None:
        self.view.take([Event("speech", capital(words), self.view.game.state.leader.name), *answer()])

    def _choices(self) -> list[Choice[_Deed]]:
        view, game = self.view, self.view.game
        offers = trade.offers(game)
        choices: list[Choice[_Deed]] = []
        if any(offer.action.verb == "buy" for offer in offers):
            goods = partial(pack.trade_in, view, _("Buy"), lambda: (o for o in trade.offers(game) if o.action.item))
            choices.append(Choice(goods, _("Buy") + "…"))
        if trade.sale_offers(game):
            choices.append(
                Choice(partial(pack.trade_in, view, _("Sell"), partial(trade.sale_offers, game)), _("Sell") + "…")
            )
        for topic in talk.topics(game):
            ask = partial(self._say, topic.word + "?", partial(game.act, Action("say", word=topic.word)))
            choices.append(Choice(ask, topic.word, "√" if topic.asked else _("new"), dim=topic.asked))
        choices += [
            Choice(partial(view.act, offer.action), capital(offer.label), money(offer.price) if offer.price else "")
            for offer in offers
            if offer.action.verb != "buy"
        ]
        if self.partner.role in _TAKES_TIPS:
            choices.append(Choice(self._pay, _("Pay") + "…"))
        if game.state.pack:
            choices.append(Choice(partial(pack.give, view), _("Give") + "…"))
        return [*choices, Choice(partial(view.act, Action("bye")), _("Goodbye"))]

    def _pay(self) -> None:
        advice = _("Pay how much? 2.5 is in gold, and 25s in silver.")
        text = dialogs.ask(
            self.view.term,
            advice,
            title=_("Pay"),
            limit=20,
            check=lambda text: advice if parse_money(text) is None else None,
        )
        if text is not None:
            self.view.act(Action("pay", number=parse_money(text)))

    def _draw(self) -> None:
        view, term, game = self.view, self.view.term, self.view.game
        upper, entry = (box := draw.whole(term)).split_y(box.bottom - 2)
        columns = min(max(SIDE_COLUMNS, self.pointer.columns() + 3), term.width * 2 // 5)
        main, side = upper.split_x(box.right - columns + 1)
        land, words = main.split_y(main.y + max(5, (main.height - 1) // 3) + 1)
        known = wrap(", ".join(talk.known_words(game)), side.width - 4)
        spare = min(len(known), side.height - len(self.pointer.choices) - 4) if known[0] else 0
        listing, *glossary = side.split_y(side.bottom - spare - 1) if spare > 0 else [side]
        view.land.draw(land.inset(), game)
        draw.frames(term, land, words, entry, listing, *glossary)
        draw.title(term, land, view.place_name())
        draw.title(term, words, "   " + name_of(self.partner))
        picture(term, words.x + 3, words.y, look_of(self.partner, game.adventure))
        draw.title(term, listing, _("Ask about") if talk.topics(game) else _("Choose"))
        self.pointer.draw(term, listing.inset())
        for each in glossary:
            draw.title(term, each, _("Words you know"))
            draw.paragraph(term, each.inset(2, 1), "\n".join(known), DIM)
        self._draw_talk(words)
        draw.footer(term, entry, "", money(game.state.gold))
        x = term.put(entry.x + 2, entry.y + 1, _("Say:") + " ", DIM)
        self.line.draw(term, x, entry.y + 1, entry.right - x - 1)
        does = _("Say it") if self.line.text.strip() else _("Ask") if self._on_topic() else self.pointer.chosen.label
        hints = [
            ("↑↓", _("Choose")),
            ("Enter", _("More") if self._has_more() else does),
            (_("Type"), _("any word")),
            ("PgUp", _("Earlier")),
        ]
        draw.key_bar(term, [*hints, ("Esc", _("Clear") if self.line.text else _("Goodbye"))])

    def _on_topic(self) -> bool:
        return self.pointer.chosen.note in ("√", _("new"))

    def _draw_talk(self, box: Rect) -> None:
        log, area = self.view.log, box.inset(2, 1)
        events = log.last(min(60, log.count - self.start))
        rows: list[Row] = []
        latest, indent = 0, max((width(speaker_of(event)) for event in events), default=0)
        for index, event in enumerate(events):
            if index and event.kind == "speech" and event.who != events[index - 1].who:
                rows.append(())
            if index == len(events) - log.fresh:
                latest = len(rows)
            rows += rows_of(event, area.width, indent=indent)
        last_top = max(0, len(rows) - area.height)
        if self.scroll is None:
            self.scroll = max(0, last_top - latest) if log.fresh else 0
        self.scroll, self.page = min(self.scroll, last_top), area.height - 1
        self.unread = self.unread and self.scroll > 0
        draw_rows(self.view.term, area, rows[last_top - self.scroll :])
        draw.scroll_marks(self.view.term, box, self.scroll < last_top, self.scroll > 0)
        if self.scroll:
            draw.footer(self.view.term, box, _("Enter: more") if self._has_more() else _("PgDn: more"))

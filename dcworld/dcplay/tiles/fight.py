"""A fight on one screen: places, health, every roll, and the odds before each choice."""

from collections.abc import Callable
from copy import replace
from functools import partial

from dcworld.content.language import _, ngettext
from dcworld.dcplay.tiles import pack, panels
from dcworld.dcplay.tiles.arena import Arena
from dcworld.dcplay.tiles.choices import Choice, Pointer
from dcworld.dcplay.tiles.exploring import ANYWHERE
from dcworld.dcplay.tiles.log import draw_rows, rows_of
from dcworld.dcplay.tiles.view import View
from dcworld.engine import combat
from dcworld.engine.actions import Action
from dcworld.engine.combat import Fighter
from dcworld.engine.commands.reports import squares_away
from dcworld.engine.describe import name_of
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.draw import Rect
from dcworld.term.text import pad, width

_ACTION_ROWS = 4
_LEAST_ARENA_ROWS = 5


def fight(view: View) -> None:
    _Fight(view).run()


class _Fight:
    def __init__(self, view: View) -> None:
        self.view, self.game = view, view.game
        self.fighters = combat.fighters(self.game)
        self.arena = Arena(view.map, self.game, self.fighters)
        self.place, self.round = view.place_name(), 1
        self.target = self.commanded = ""
        self.start = view.log.count - view.log.fresh
        self.pointer: Pointer[Callable[[], object]] = Pointer()

    def run(self) -> None:
        view, game = self.view, self.game
        with view.term.screen(self._draw):
            while game.state.fight and not game.state.outcome:
                if game.pending or view.game is not game:
                    return
                self._refresh()
                self._handle(view.read_after_stride())
            self._settle()
            while view.game is game and (key := view.term.read()) not in ("enter", "space", "click", *BACK):
                if key == "pageup":
                    view.show_history()
        if not game.state.outcome:
            news = view.log.last(view.log.fresh)
            view.log.fresh = next((age for age, event in enumerate(reversed(news)) if event.roll), len(news))

    def _refresh(self) -> None:
        assert self.game.state.fight
        self.fighters, self.round = combat.fighters(self.game), self.game.state.fight.round
        foes = self._living(foe=True)
        if self.target not in (one.member.id for one in foes):
            self.target = min(foes, key=lambda one: combat.attack_odds(self.game, one.member.id).distance).member.id
        if self.commanded not in (one.member.id for one in self._living(foe=False)[1:]):
            self.commanded = ""
        self.pointer.offer(self._choices())

    def _settle(self) -> None:
        """The engine has forgotten the fight, but its last round is still to be read."""
        party = {member.id: member for member in self.game.state.party}
        won = any(event.kind == "victory" for event in self.view.log.last(self.view.log.fresh))
        self.fighters = [
            one._replace(member=party.get(one.member.id, replace(one.member, health=0) if won else one.member))
            for one in self.fighters
        ]
        self.target, self.pointer = "", Pointer([Choice(lambda: None, _("Continue"))])

    def _living(self, *, foe: bool) -> list[Fighter]:
        return [one for one in self.fighters if one.foe == foe and one.member.alive]

    def _handle(self, key: str) -> None:
        view = self.view
        if key in ("left", "right"):
            self.target = _next([one.member.id for one in self._living(foe=True)], self.target, key == "right")
        elif key in ("tab", "shift+tab"):
            self.commanded = _next(self._commandable(), self.commanded, key == "tab")
        elif key in ("pageup", "wheel-up"):
            view.show_history()
        elif key.lower() in ANYWHERE:
            ANYWHERE[key.lower()](view)
        elif key.lower() == "w" or self.pointer.picks(key):
            fresh, count, view.log.fresh = view.log.fresh, view.log.count, 0
            view.act(Action("wait")) if key.lower() == "w" else self.pointer.chosen.value()
            view.log.fresh = fresh if view.log.count == count else view.log.fresh
            self.pointer.index = 0

    def _commandable(self) -> list[str]:
        return ["", *(one.member.id for one in self._living(foe=False)[1:])]

    def _name(self, id: str) -> str:
        return next(
            (one.member.name for one in self.fighters if one.member.id == id), self._living(foe=False)[0].member.name
        )

    def _attack(self) -> None:
        self.view.act(Action("attack", who=self.target, by=self.commanded))
        self.commanded = ""

    def _choices(self) -> list[Choice[Callable[[], object]]]:
        view, odds = self.view, combat.attack_odds(self.game, self.target, self.commanded)
        blow = _("{weapon} on {foe}: {percent}% to hit, {damage} damage")
        if not odds.in_range:
            blow = _("Close in on {foe}. Then {percent}% to hit, {damage} damage")
        blow = blow.format(weapon=odds.weapon, foe=self._name(self.target), percent=odds.percent, damage=odds.damage)
        spells = ", ".join(map(name_of, pack.spells(view)))
        rows: list[tuple[Callable[[], object], str, str, str]] = [
            (self._attack, "a", _("Attack"), blow),
            (partial(pack.cast, view), "c", _("Cast"), spells),
            (partial(pack.pack, view), "i", _("Pack"), _("A potion, or a change of weapons, takes the turn")),
            (partial(view.act, Action("flee")), "f", _("Flee"), ""),
        ]
        columns = max(width(word) for _deed, _key, word, _more in rows) + 3
        return [
            Choice(deed, pad(word, columns) + more, key=key, dim=key == "c" and not more)
            for deed, key, word, more in rows
        ]

    def _draw(self) -> None:
        view, term = self.view, self.view.term
        going_on = bool(self.target)
        upper, actions = (box := draw.whole(term)).split_y(box.bottom - 1 - (_ACTION_ROWS if going_on else 1))
        main, side = upper.split_x(box.right - panels.SIDE_COLUMNS + 1)
        columns, room = main.width - 4, main.height - 3
        events = view.log.last(min(40, view.log.count - self.start))
        old = len(events) - view.log.fresh
        rows = [row for age, event in enumerate(events) for row in rows_of(event, columns, faded=age < old)]
        usual = max(_LEAST_ARENA_ROWS, (term.height - 9) * 8 // 15)
        land, rolls = main.split_y(main.y + 1 + max(_LEAST_ARENA_ROWS, min(usual, room - view.log.fresh_rows(columns))))
        column = self._panels(side.height - 3)
        boxes = panels.stacked(side, column)
        self.arena.draw(land.inset(), self.fighters, self.target)
        draw.frames(term, land, rolls, actions, *boxes)
        draw.title(term, land, f"{self.place} • " + _("round {number}").format(number=self.round))
        draw.title(term, rolls, "", "PgUp" if len(rows) > rolls.height - 2 else "")
        draw_rows(term, rolls.inset(2, 1), rows[2 - rolls.height :])
        for each, panel in zip(boxes, column, strict=True):
            panels.draw_panel(term, each, panel)
        self.pointer.draw(term, actions.inset())
        self._draw_keys(actions) if going_on else draw.key_bar(term, [("Enter", _("Continue")), ("PgUp", _("Earlier"))])

    def _draw_keys(self, actions: Rect) -> None:
        term, turn = self.view.term, _("Orders for {name}") if self.commanded else _("{name}'s turn")
        draw.title(term, actions, turn.format(name=self._name(self.commanded)))
        hints = [("↑↓", _("Action")), *[("←→", _("Target"))] * (len(self._living(foe=True)) > 1), ("Enter", _("Do it"))]
        if len(ids := self._commandable()) > 1:
            hints.append(("Tab", _("Command {name}").format(name=self._name(_next(ids, self.commanded, True)))))
        draw.key_bar(term, [*hints, ("W", _("Wait")), ("?", _("Help"))])

    def _panels(self, rows: int) -> list[panels.Panel]:
        foes = sorted((one for one in self.fighters if one.foe), key=lambda one: not one.member.alive)
        friends = [one for one in self.fighters if not one.foe]
        ours = panels.fitted(max(rows // 2, rows - 3 * len(foes)), partial(self._entries, friends))
        room = max(rows // 3, rows - len(ours))
        theirs = panels.fitted(room, partial(self._entries, foes))
        pointed = next((row for row, entry in enumerate(theirs) if entry.pointed), 0)
        theirs = theirs[draw.scrolled(0, pointed, room, len(theirs)) :][:room]
        padding = [panels.Entry()] * max(0, min(rows // 2, room) - len(theirs))
        return [(_("Enemies"), theirs + padding), (_("Party"), ours)]

    def _entries(self, fighters: list[Fighter], each: int) -> list[panels.Entry]:
        entries = []
        for one in fighters:
            member, notes = one.member, [one.status] if self.target else []
            if self.target and one.foe and member.alive:
                notes.append(squares_away(combat.attack_odds(self.game, member.id).distance))
            elif self.target and not one.foe and (left := combat.rounds_left(self.game, member)) is not None:
                notes.append(ngettext("{count} shot", "{count} shots", left).format(count=left))
            armor = _("AC {armor}").format(armor=one.armor_class)
            first, *rest = panels.member_entries(self.game, member, armor, ", ".join(filter(None, notes)), each)
            entries += [first._replace(pointed=member.id in (self.target, self.commanded)), *rest]
        return entries


def _next(ids: list[str], id: str, forward: bool) -> str:
    return ids[(ids.index(id) + (1 if forward else -1)) % len(ids)]

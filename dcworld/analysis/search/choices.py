"""The moves that are worth trying in one situation."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from dcworld.analysis.model.ledger import Entry
from dcworld.analysis.model.logic import Deed, Edge, Rule
from dcworld.analysis.search.outlook import Outlook
from dcworld.analysis.search.reduction import Aim, Impact, Judge
from dcworld.analysis.search.roads import is_free, is_live
from dcworld.analysis.search.situation import Move, Situation, Visit
from dcworld.analysis.search.space import Space
from dcworld.analysis.search.stocks import Stock
from dcworld.analysis.search.ways import Ways
from dcworld.engine.actions import Square


class Field(NamedTuple):
    """What all the searches of one model share."""

    space: Space
    ways: Ways
    stocks: dict[Entry, Stock]


class Chance(NamedTuple):
    """A deed, or an edge with a deed, and a place to do it from."""

    what: Deed | Edge
    visit: Visit
    square: Square | None


class Choices:
    def __init__(self, field: Field, here: Situation, aim: Aim) -> None:
        self._space, self._stocks, self._here, self._aim = field.space, field.stocks, here, aim
        self._model = field.space.model
        self._judge = Judge(field.space, field.ways, here, aim)
        self._hand: dict[Deed, Chance] = {}
        """The deeds that the party can go and do, and come back from."""
        self._moves: dict[Deed, list[Move]] = {}
        self._impacts: dict[Deed, Impact | None] = {}
        self._plenty: dict[Stock, bool] = {}

    def obvious(self) -> list[Move] | None:
        """The moves of the nearest deed that can never be wrong."""
        here = self._here
        for visit in self._space.roads.near(here.position, here.truth):
            for deed, chance in self._chances(visit, anywhere=not visit.edge):
                if deed in self._hand:
                    continue
                self._hand[deed] = chance
                moves = self._first_moves(deed)
                if self._aim is Aim.WIN and (won := [move for move in moves if move.result.won]):
                    return won
                if (impact := self._impact(deed)) and not any(self._judge.obstacles(impact, None)):
                    return [self._space.hunt_in_full(here, moves[0])] if deed.hunts else moves
        return None

    def key(self) -> Hashable:
        """The same for all situations that differ only by moves which can be undone."""
        return self._here.values, self._place(None)

    def few(self) -> list[Move] | None:
        """Some moves that stand for all of them."""
        deeds = [deed for deed in self._hand if self._first_moves(deed)]
        groups, tried = [], set[Deed]()
        for deed in deeds:
            if deed not in tried and (group := self._rivals(deed)):
                groups.append(group)
                tried.update(group if len(group) > 3 else ())
        best: list[Deed] | None = None
        for group in sorted(groups, key=len):
            if best is None or len(group) < len(best):
                best = self._closed(group, len(best) if best else len(deeds) + 1) or best
        if best is None:
            return None
        return [move for deed in self._by_promise(best) for move in self._first_moves(deed)]

    @cached_property
    def is_lost(self) -> bool:
        here, outlook = self._here, self._outlook
        if here.won:
            return False
        return not outlook.wins or any(
            stock.is_plain and stock.falls_short(here, outlook) for stock in self._stocks.values()
        )

    def essence(self) -> Hashable:
        """The situation without what can no longer matter."""
        tests = self._outlook.concerns(self._model)
        entries = zip(self._space.entries, self._here.values, strict=True)
        values = tuple(value if entry.mask & tests or entry.opaque else ... for entry, value in entries)
        return "essence", values, self._place(self._outlook)

    def all(self) -> Iterator[Move]:
        space, here = self._space, self._here
        chances: dict[Deed | Edge, list[Chance]] = {}
        inside = {visit.position.node for visit in self._area}
        for visit in self._area:
            for deed, chance in self._chances(visit, anywhere=True):
                variants = self._variants(deed, chance, first=chance.what not in chances)
                chances.setdefault(chance.what, []).extend(variants)
            for edge in space.roads.ways_from(visit.position):
                if (edge.head not in inside or edge.action.item) and is_free(edge, here.truth):
                    chances[edge] = [Chance(edge, visit, edge.start)]
        for what in self._by_promise(list(chances)):
            for chance in chances[what]:
                if isinstance(what, Edge) and is_free(what, here.truth):
                    yield space.walk(here, chance.visit, what)
                else:
                    yield from self._tried(chance)

    def _chances(self, visit: Visit, anywhere: bool) -> Iterator[tuple[Deed, Chance]]:
        node, truth, network = visit.position.node, self._here.truth, self._model.network
        for deed in (*network.deeds_at[node], *(network.anywhere if anywhere else ())):
            if is_live(deed, truth) and (not deed.buys or self._is_needed(deed)):
                yield deed, Chance(deed, visit, next(iter(deed.stands.get(node, ())), None))
        for edge in self._space.roads.ways_from(visit.position):
            if edge.deed and not edge.guards & ~truth and is_live(edge.deed, truth):
                yield edge.deed, Chance(edge, visit, edge.start)

    def _variants(self, deed: Deed, chance: Chance, first: bool) -> list[Chance]:
        """The squares of one node from which a deed may turn out differently."""
        if isinstance(chance.what, Edge):
            return [chance]
        position = chance.visit.position
        if any(rule.terms.placed or (rule.jumps and position.riding) for rule in deed.rules):
            squares = deed.stands.get(position.node) or self._model.network.squares_of(position.node)
            return [chance._replace(square=square) for square in squares]
        changes_roads = any((rule.makes | rule.breaks) & self._model.road_tests for rule in deed.rules)
        return [chance] if first or changes_roads else []

    def _is_needed(self, purchase: Deed) -> bool:
        entries, here = self._model.ledger.entries, self._here
        for variable in purchase.buys:
            entry = entries[variable]
            if variable[0] != "owned" and self._stocks[entry].covers(here):
                continue
            # A vehicle, or something that can be used up over and over, is bought only by a party that has none.
            if not here.values[entry.index] or (variable[0] != "owned" and entry.fall < inf):
                return True
            self._space.withheld = f"{purchase.words} a second time"
        news = (rule for rule in purchase.rules if not rule.guards & ~here.truth and not rule.terms.incidental)
        return any(rule.terms.branch and rule.idle & ~here.truth for rule in news) or not purchase.buys

    def _tried(self, chance: Chance) -> list[Move]:
        """Its moves that change something."""
        space, here = self._space, self._here
        moves = []
        for move in space.moves(here, *chance):
            result = move.result
            if result.won or result.values != here.values or result.position != chance.visit.position:
                if (
                    isinstance(move.what, Deed)
                    and move.what.has_sequels
                    and not result.won
                    and space.ends_talk_changed(move)
                ):
                    space.doubts.add(f"{move.what.words}, which changes something each time")
                moves.append(move)
        return moves

    def _first_moves(self, deed: Deed) -> list[Move]:
        if deed not in self._moves:
            self._moves[deed] = self._tried(self._hand[deed])
        return self._moves[deed]

    def _impact(self, deed: Deed) -> Impact | None:
        if deed not in self._impacts:
            moves = self._first_moves(deed)
            self._impacts[deed] = self._judge.impact(deed, moves, self._excused(deed)) if moves else None
        return self._impacts[deed]

    def _excused(self, deed: Deed) -> int:
        here, excused = self._here, 0
        for entry in self._space.written_by(deed):
            if (stock := self._stocks.get(entry)) and stock.is_plain:
                if stock not in self._plenty:
                    self._plenty[stock] = stock.covers(here) or stock.has_spare(here)
                if self._plenty[stock] or (self._aim is Aim.WIN and stock.refunds(deed.rules[0], here)):
                    excused |= entry.mask
        return excused

    def _is_at_hand(self, deed: Deed | None) -> bool:
        return deed is not None and deed in self._hand and bool(self._first_moves(deed))

    def _rivals(self, seed: Deed) -> list[Deed] | None:
        """The deeds at hand that plainly go with this one."""
        group = [seed]
        for deed in group:
            if not (impact := self._impact(deed)):
                return None
            for cause in self._judge.obstacles(impact, None):
                if isinstance(cause, Edge):
                    break
                if not cause.guards & ~self._here.truth and cause.deed not in group and self._is_at_hand(cause.deed):
                    group.append(cause.deed)
        return group

    def _closed(self, group: list[Deed], limit: int) -> list[Deed] | None:
        """The group, with whatever must be added for it to stand for all deeds."""
        while len(group) < limit:
            self._space.meter.tick()
            barred, more = set(group), dict[Deed, None]()
            outlook = Outlook(self._model, self._here, barred)
            for deed in group:
                if not (impact := self._impact(deed)):
                    return None
                for cause in self._judge.obstacles(impact, outlook):
                    if not (first := self._first_step(cause, outlook, barred)):
                        return None
                    more[first] = None
                    if isinstance(cause, Edge):
                        break
            if not more:
                return group
            group = [*group, *more]
        return None

    def _first_step(self, cause: Rule | Edge, outlook: Outlook, barred: set[Deed]) -> Deed | None:
        """A deed at hand that leads towards something."""
        for item in outlook.support(cause):
            for deed in (item.deed, item.deed.greeting) if item.deed else ():
                if deed not in barred and self._is_at_hand(deed):
                    return deed
        return None

    @cached_property
    def _area(self) -> list[Visit]:
        return list(self._space.roads.near(self._here.position, self._here.truth, vehicles=False))

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._model, self._here)

    def _place(self, outlook: Outlook | None) -> Hashable:
        (_, riding, parked), truth = self._here.position, self._here.truth
        if outlook:
            parked = tuple(
                one for one in parked if any(edge.head in outlook.nodes for edge in self._model.boardings(one))
            )
        berths = frozenset(self._space.roads.berth(one, truth) for one in parked)
        return min(visit.position.node for visit in self._area), riding, berths

    def _by_promise[T: Deed | Edge](self, options: list[T]) -> list[T]:
        """A win is likelier after what looks useful, and a dead end after what does not."""
        if len(options) <= 1 or not self._outlook.wins:
            return options
        useful = {part for item in self._outlook.way_to_win() for part in (item, item.deed)}
        return sorted(options, key=lambda option: (option in useful) != (self._aim is Aim.WIN))

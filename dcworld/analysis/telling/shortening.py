"""Leaving out the moves that a path can do without."""

from collections.abc import Callable
from itertools import chain

from dcworld.analysis.model.logic import Deed, Edge, bits, union
from dcworld.analysis.search.choices import Field
from dcworld.analysis.search.roads import is_free, is_live
from dcworld.analysis.search.situation import Move, Situation

_EFFORT = 4000
"""How many moves may be made again, and situations searched, in trying to do without single moves."""


class Shortener:
    def __init__(self, field: Field, start: Situation, will_do: Callable[[list[Move]], bool]) -> None:
        self._field, self._space, self._start, self._will_do = field, field.space, start, will_do
        self._redone = 0

    def shortened(self, path: list[Move]) -> list[Move]:
        if not path:
            return path
        meter = self._space.meter
        for wanted in (self._useful, lambda path: [move for move in path if _is_deed(move) or move is path[-1]]):
            if len(kept := wanted(path)) < len(path):
                path = self._replayed([], kept) or path
        allowed = meter.states + self._redone + _EFFORT
        while True:
            length = index = len(path)
            while (index := min(index, len(path) - 1) - 1) >= 0 and meter.states + self._redone < allowed:
                if not self._is_plainly_needed(path, index):
                    path = self._replayed(path[:index], path[index + 1 :]) or self._fewer_hunts(path, index)
            if len(path) == length:
                return path

    def _useful(self, path: list[Move]) -> list[Move]:
        """The moves that change something which a later one reads."""
        read, kept = 0, list[Move]()
        for move in reversed(path):
            changed = union(entry.mask for entry in self._space.written_by(move.deed)) if move.deed else 0
            if not kept or isinstance(move.what, Edge) or changed & read or any(rule.moves for rule in move.what.rules):
                kept.append(move)
                read |= _reads(move)
        return kept[::-1]

    def _is_plainly_needed(self, path: list[Move], index: int) -> bool:
        move, model = path[index], self._space.model
        before = path[index - 1].result if index else self._start
        made = move.result.truth & ~before.truth
        if not move.deed or move.deed.hunts or not path[-1].result.won:
            return False
        if made & self._field.ways.landmarks.before_winning:
            return True
        for entry in self._space.written_by(move.deed):
            gain = move.result.values[entry.index] - before.values[entry.index] if entry in self._field.stocks else 0
            if gain > 0 and entry.only_adds and any(later.result.values[entry.index] < gain for later in path[index:]):
                return True
        only = sum(1 << bit for bit in bits(made) if len(model.makers[bit]) == 1)
        needed = self._field.ways.landmarks.before_winning
        return any(only & later.what.guards and later.deed and later.deed.makes & needed for later in path[index + 1 :])

    def _fewer_hunts(self, path: list[Move], index: int) -> list[Move]:
        enough, too_few = path[index].times, 0
        while enough - too_few > 1:
            times = (enough + too_few) // 2
            if fewer := self._replayed(path[:index], [path[index]._replace(times=times), *path[index + 1 :]]):
                path, enough = fewer, times
            else:
                too_few = times
        return path

    def _replayed(self, done: list[Move], moves: list[Move]) -> list[Move] | None:
        path = list(done)
        for move in moves:
            self._space.meter.tick()
            self._redone += 1
            here = path[-1].result if path else self._start
            if here.won:
                break
            if again := self._again(here, move):
                path.append(again)
            elif move is moves[-1] or (
                move.deed and self._field.ways.landmarks.before_winning & move.deed.makes & ~here.truth
            ):
                return None
        return path if path and self._will_do(path) else None

    def _again(self, here: Situation, move: Move) -> Move | None:
        space, what, truth = self._space, move.what, here.truth
        if what.guards & ~truth or (isinstance(what, Deed) and not is_live(what, truth)):
            return None
        node, square = move.visit.position.node, move.square
        loose = (
            isinstance(what, Deed)
            and not any(rule.terms.placed or rule.moves for rule in what.rules)
            and not what.makes & space.model.road_tests
        )
        visits = chain(space.roads.near(here.position, truth), space.roads.near(here.position, truth, back=False))
        for visit in visits:
            at = visit.position.node
            if (
                isinstance(what, Deed)
                and loose
                and at != node
                and (at in what.stands or (what.sites is None and not what.worlds))
            ):
                square = next(iter(what.stands.get(at, ())), None)
            elif at != node:
                continue
            if isinstance(what, Edge):
                if what not in space.roads.ways_from(visit.position):
                    return None
                if is_free(what, truth):
                    return space.walk(here, visit, what)
            moves = [each for each in space.moves(here, what, visit, square, move.times) if not each.result.doubt]
            return next((each for each in moves if each.answers == move.answers), moves[0] if moves else None)
        return None


def _is_deed(move: Move) -> bool:
    return move.deed is not None and (
        isinstance(move.what, Deed)
        or bool(move.answers)
        or move.result.position.node != move.what.head
        or any(rule.writes for rule in move.deed.rules)
    )


def _reads(move: Move) -> int:
    edges = (*move.visit.route(), *([move.what] if isinstance(move.what, Edge) else ()))
    deeds = filter(None, (move.deed, *(edge.deed for edge in edges)))
    return union(edge.guards for edge in edges) | union(deed.reads for deed in deeds)

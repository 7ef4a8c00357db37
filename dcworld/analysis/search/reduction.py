"""Finding deeds that may as well be done now, so that the search need not try every order of them.

A set of deeds will do in place of all that can be done if nothing that can happen without them is hindered or
changed by doing one of them first, nor changes what they do. That keeps every win. To keep every dead end too, nothing
that can happen without them may hinder them either, and a player who can no longer get back to them must not be asked
for what they give. Such sets are known as stubborn sets. Each deed in one must make a change that cannot be undone,
so that no other deed is put off for ever.
"""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from dcworld.analysis.model.logic import WON, Deed, Edge, Rule, bits, union
from dcworld.analysis.search.outlook import Outlook
from dcworld.analysis.search.roads import is_over
from dcworld.analysis.search.situation import Move, Situation
from dcworld.analysis.search.space import Space
from dcworld.analysis.search.ways import Ways


class Aim(Enum):
    WIN = "Looking for a win"
    DEAD_END = "Looking for dead ends"
    TIDY_DEAD_END = "Looking for a dead end that needs nothing left behind"


class Impact(NamedTuple):
    """What a deed does to the tests, now or after anything that does not get in its way."""

    deed: Deed
    rules: list[Rule]
    made: int
    broken: int
    way_in: int
    """The guards of the edge that it is done by."""
    excused: int
    """The tests of stocks of which there is plenty."""


class Judge:
    """Judges the deeds of one situation."""

    def __init__(self, space: Space, ways: Ways, here: Situation, aim: Aim) -> None:
        self._space, self._model, self._ways, self._here, self._aim = space, space.model, ways, here, aim
        self._settled = here.truth & ~self._model.breakable
        self._never = ~here.truth & ~self._model.makeable

    def impact(self, deed: Deed, moves: list[Move], excused: int) -> Impact | None:
        """None unless the deed makes a lasting change, and leaves the party free to go on as before."""
        truth, rules = self._here.truth, self._active(deed)
        if any(rule.terms.placed for rule in rules) or not all(map(self._is_progress, moves)):
            return None
        lasting, labels = (
            self._space.roads.lasting,
            self._ways.landmarks.nodes if any(rule.ghosts for rule in rules) else {},
        )
        for ghost in (ghost for rule in rules for ghost in rule.ghosts if ghost.tail in labels):
            if not all(move.result.won for move in moves) and (
                ghost.lands or lasting(ghost.tail, truth) != lasting(ghost.head, truth)
            ):
                return None
        entries = self._model.ledger.entries
        counted = union(
            entries[write.variable].mask for rule in rules for write in rule.writes if entries[write.variable].counted
        )
        watched = union(rule.breaks for rule in rules) & self._model.ledger.watches
        made = union(rule.makes for rule in rules) & counted | union(
            WON if move.result.won else move.result.truth & ~truth for move in moves
        )
        broken = (
            union(rule.breaks for rule in rules) & counted
            | union(truth & ~move.result.truth for move in moves)
            | watched
        )
        way_in = moves[0].what.guards if isinstance(moves[0].what, Edge) else 0
        return Impact(deed, rules, made & ~excused, broken & ~excused, way_in, excused)

    def obstacles(self, impact: Impact, outlook: Outlook | None) -> Iterator[Rule | Edge]:
        """What must not happen first, if this deed is to be put ahead. Without an outlook, anything may happen."""
        yield from self._hindered(impact, outlook)
        yield from self._hindering(impact, outlook)
        if self._aim is Aim.DEAD_END:
            yield from self._ways.drops(self._here, outlook, impact.made | impact.broken)
        elif self._aim is Aim.TIDY_DEAD_END and impact.made & WON:
            yield from self._ways.drops(self._here, outlook)  # A tidy player may still go astray instead of winning.

    def _hindered(self, impact: Impact, outlook: Outlook | None) -> Iterator[Rule | Edge]:
        model, deed = self._model, impact.deed
        can = (outlook.can if outlook else ~self._never) | impact.made
        for bit in bits(impact.made | impact.broken):
            test = 1 << bit
            if test & impact.broken:
                edges = model.guarded.get(bit, ())
                yield from (
                    edge for edge in edges if (edge in outlook.edges if outlook else not edge.guards & self._never)
                )
                if test & model.boarding_guards:
                    yield impact.rules[0]
            for rule in model.readers.get(bit, ()):
                other = rule.deed
                if other is deed or rule.guards & ~(can | other.makes) or self._is_moot(rule):
                    continue
                if test & rule.guards and not test & impact.broken and test & other.common and not test & rule.watches:
                    continue  # It only lets the player do something more.
                if other.greeting is deed and not test & rule.guards and test & deed.reads:
                    continue  # After a greeting, a second one changes nothing.
                if reason := self._reason_for(other, outlook):
                    yield rule if outlook and rule in outlook.rules else reason

    def _hindering(self, impact: Impact, outlook: Outlook | None) -> Iterator[Rule | Edge]:
        model, deed, truth = self._model, impact.deed, self._here.truth
        can = (outlook.can if outlook else ~self._never) | deed.makes
        own = deed.makes | union(rule.breaks for rule in deed.rules)
        must_stay = 0 if self._aim is Aim.WIN else deed.guards | impact.way_in
        must_not_come = 0
        for rule in deed.rules:
            if not rule.guards & ~can and not self._is_moot(rule):
                guards = rule.guards & ~deed.guards
                must_stay |= guards & (truth | own) | rule.watches
                must_not_come |= guards & (~truth | own) | rule.watches
        for index, tests in ((model.breakers, must_stay), (model.makers, must_not_come)):
            for bit in bits(tests & ~impact.excused):
                yield from (
                    rule for rule in index.get(bit, ()) if rule.deed is not deed and self._may_happen(rule, outlook)
                )
        for write in (write for rule in impact.rules for write in rule.writes):
            entry = model.ledger.entries[write.variable]
            if not entry.mask & impact.excused and not (entry.only_adds and write.how == "add"):
                clashing = (
                    rule for rule, other in entry.writers if rule.deed is not deed and not write.commutes_with(other)
                )
                yield from (rule for rule in clashing if self._may_happen(rule, outlook))

    def _may_happen(self, rule: Rule, outlook: Outlook | None) -> bool:
        if outlook:
            return rule in outlook.rules and rule.deed in outlook.used
        return not rule.guards & self._never and not self._is_moot(rule)

    def _reason_for(self, deed: Deed, outlook: Outlook | None) -> Rule | Edge | None:
        """Why a player might do a deed."""
        if outlook:
            return outlook.used.get(deed)
        return None if is_over(deed, self._settled, self._never) else deed.rules[0]

    def _is_moot(self, rule: Rule) -> bool:
        return not rule.idle & ~self._settled

    def _active(self, deed: Deed) -> list[Rule]:
        """The rules that may happen now, some perhaps only because of others."""
        truth, active, waiting = self._here.truth, [], deed.rules
        while ready := [rule for rule in waiting if not rule.guards & ~truth]:
            active += ready
            waiting = [rule for rule in waiting if rule.guards & ~truth]
            truth |= union(rule.makes for rule in ready)
        return [rule for rule in active if not self._is_moot(rule)]

    def _is_progress(self, move: Move) -> bool:
        model, here, result, deed = self._model, self._here, move.result, move.deed
        assert deed
        if result.won or result.doubt:
            return result.won
        if isinstance(edge := move.what, Edge):
            if (
                not is_over(deed, result.truth & ~model.breakable, ~result.truth & ~model.makeable)
                or edge.guards & ~result.truth
            ):
                return False
            crossed = result.position.node != edge.tail
            if crossed and not self._space.roads.leads_back(edge, result.position, result.truth):
                return False
        if result.truth & ~here.truth & ~model.breakable or here.truth & ~result.truth & ~model.makeable:
            return True
        changes = (
            (entry, here.values[entry.index], result.values[entry.index]) for entry in self._space.written_by(deed)
        )
        return any(old != new and entry.cannot_return(old, new) for entry, old, new in changes)

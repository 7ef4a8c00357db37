"""Keys, gold and other things that are spent: when there is so much of one that spending it is no choice."""

from collections import defaultdict
from functools import cached_property

from dcworld.analysis.model.ledger import Entry
from dcworld.analysis.model.logic import LEVEL, LIFT, Node, Rule, bits
from dcworld.analysis.model.model import Model
from dcworld.analysis.search.outlook import Outlook
from dcworld.analysis.search.situation import Situation
from dcworld.analysis.search.ways import Ways


class Stock:
    def __init__(self, entry: Entry, model: Model, ways: Ways) -> None:
        self.entry, self._model, self._ways = entry, model, ways
        self._costs: dict[Rule, int] = defaultdict(int)
        self._gains: dict[Rule, int] = defaultdict(int)
        for rule, write in entry.writers:
            if write.counts:
                (self._gains if write.amount > 0 else self._costs)[rule] += abs(write.amount)
        read = [
            (test, bit.bit_length() - 1)
            for test, bit in entry.tests.items()
            if bit.bit_length() - 1 in model.readers or bit.bit_length() - 1 in model.guarded
        ]
        self.is_plain = (
            entry.variable not in (LEVEL, LIFT)
            and entry.floor == 0
            and all(write.how == "add" or (write.how == "mix" and write.amount < 0) for _, write in entry.writers)
            and all(test.is_minimum for test, _ in read)
        )
        """Whether more of it is never worse."""
        asked = [test.low for test, bit in read if bit in model.guarded]
        asked += [
            test.low - self._paid_with(rule, 1 << bit) for test, bit in read for rule in model.readers.get(bit, ())
        ]
        self._kept = max([0, *asked])
        """What must be left over for those that only ask to see it."""

    def covers(self, here: Situation) -> bool:
        """Whether what is held pays for all that can still be asked."""
        return bool(here.values[self.entry.index] >= sum(self._due(here).values()) + self._kept)

    def has_spare(self, here: Situation) -> bool:
        """Whether a key is left over however the locks are opened, counting the keys that lie behind them."""
        if not self._refunds or any(self._ways.drops(here, None)):
            return False
        worst = sum(
            max(0, cost - self._refund(lock, here)) for lock, cost in self._due(here).items() if lock not in self._last
        )
        return bool(here.values[self.entry.index] > worst + self._kept)

    def refunds(self, rule: Rule, here: Situation) -> bool:
        """Whether a lock has a key behind it that nothing else leads to."""
        return rule in self._costs and self._refund(rule, here) >= self._costs[rule]

    def falls_short(self, here: Situation, outlook: Outlook) -> bool:
        """Whether the locks that no win avoids take more than can ever be had."""
        value: float = here.values[self.entry.index]
        needed = self._ways.landmarks.before_winning & ~here.truth
        due = sum(self._costs[lock] for lock, opened in self._locks.items() if opened & needed)
        return (
            due > value
            and value < self.entry.ceiling
            and due > value + sum(gain * rule.times for rule, gain in self._gains.items() if rule in outlook.rules)
        )

    def _paid_with(self, reader: Rule, test: int) -> int:
        if test & reader.deed.guards:
            return sum(self._costs.get(rule, 0) for rule in reader.deed.rules if rule.guards == reader.deed.guards)
        return self._costs.get(reader, 0) if not test & reader.watches else 0

    def _due(self, here: Situation) -> dict[Rule, float]:
        never = ~here.truth & ~self._model.makeable
        return {rule: cost * rule.times for rule, cost in self._costs.items() if rule.times and not rule.guards & never}

    def _refund(self, lock: Rule, here: Situation) -> int:
        return sum(self._gains[gain] for gain in self._refunds.get(lock, ()) if not gain.guards & ~here.truth)

    @cached_property
    def _locks(self) -> dict[Rule, int]:
        """The payments of one key that are made once, each with the tests that only it makes true, for good."""
        model, locks = self._model, {}
        if (
            self.entry.variable[0] == "key"
            and self.entry.ceiling < 10**5
            and max(self._gains.values(), default=0) < 10**5
        ):
            for rule, cost in self._costs.items():
                opened = sum(
                    1 << bit
                    for bit in bits(rule.makes & rule.ensures & ~model.breakable)
                    if model.makers[bit] == [rule]
                )
                if (
                    opened
                    and cost == rule.times == len(rule.deed.rules) == 1
                    and all(write.how != "mix" for write in rule.writes)
                ):
                    locks[rule] = opened
        return locks

    @cached_property
    def _refunds(self) -> dict[Rule, list[Rule]]:
        """For each lock, the keys that can be picked up once it is open, and not before."""
        refunds, landmarks = defaultdict(list), self._ways.landmarks
        depth = {lock: (landmarks.before(lock) or 0).bit_count() for lock in self._locks}
        for gain in filter(self._is_loose, self._gains) if len(self._locks) > 1 else ():
            label = landmarks.before(gain) or 0
            lock = max(
                (lock for lock, opened in self._locks.items() if opened & label), key=depth.__getitem__, default=None
            )
            if lock and all(self._joins(node, gain, known) for node, known in self._sides(lock)):
                refunds[lock].append(gain)
        return refunds

    @cached_property
    def _last(self) -> set[Rule]:
        """The locks behind which nothing more can go wrong."""
        return {lock for lock in self._locks if all(self._surely_wins(*side) for side in self._sides(lock))}

    def _is_loose(self, gain: Rule) -> bool:
        """Whether it is a key that lies about, and that nothing else has to do with."""
        model = self._model
        others = (rule for bit in bits(gain.guards) for rule in (*model.readers[bit], *model.breakers.get(bit, ())))
        kinds = sorted(write.variable[0] for write in gain.writes)
        return (
            gain.deed.rules == [gain]
            and kinds == ["key", "lying"]
            and all(rule is gain for rule in others)
            and gain.guards.bit_count() == 1
        )

    def _sides(self, lock: Rule) -> list[tuple[Node | None, int]]:
        """The nodes that it may be opened from, and what is then known."""
        labels, network = self._ways.landmarks.nodes, self._model.network
        known = lock.ensures & ~self._model.breakable
        sides = [node for node in lock.deed.stands if node in labels and not labels[node] & self._locks[lock]]
        return [
            (
                node
                if network.places[node].means == "foot"
                else network.on_foot(node)
                if network.land.is_plain(network.spot_of(node))
                else None,
                known | labels[node],
            )
            for node in sides
        ]

    def _joins(self, node: Node | None, gain: Rule, known: int) -> bool:
        reach = self._ways.sure_reach
        if node is None:
            return False
        stand = next((other for other in reach(node, known, quiet=True) if other in gain.deed.stands), None)
        return stand is not None and node in reach(stand, known, quiet=True)

    def _surely_wins(self, node: Node | None, known: int) -> bool:
        if node is None or not self._ways.landmarks.before_winning & known:
            return False
        edges = (edge for other in self._ways.sure_reach(node, known) for edge in self._model.network.leaving[other])
        return any(
            not edge.guards & ~known
            and edge.deed
            and len(edge.deed.rules) == 1
            and edge.deed.rules[0].wins
            and not edge.deed.reads
            and not edge.deed.rules[0].terms.branch
            for edge in edges
        )


def stocks_of(model: Model, ways: Ways) -> dict[Entry, Stock]:
    bought = {variable for deed in model.deeds for variable in deed.buys}
    entries = (entry for entry in model.ledger.entries.values() if not entry.opaque and entry.variable[0] != "lying")
    return {entry: Stock(entry, model, ways) for entry in entries if entry.fall or entry.variable in bought}

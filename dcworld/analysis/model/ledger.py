"""Numbering the tests, so that any set of them is one integer, and finding what each rule can do to them."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import inf, isfinite
from typing import Any

from dcworld.analysis.model.logic import LEVEL, NEVER, SHARE, WON, Deed, Rule, Test, Variable, Write, has, one_of, union

_OPAQUE = ("wear", "growth")
"""The kinds of variable whose values are no numbers, though rules add to them."""
_CERTAIN = ("flag", "lock", "block")
"""The kinds of variable that surely have the value that a rule sets."""


class Entry:
    """One variable: its tests, and the writes to it."""

    def __init__(self, variable: Variable, index: int, initial: list[Any]) -> None:
        self.variable, self.index, self.initial = variable, index, initial
        self.tests: dict[Test, int] = {}
        self.writers: list[tuple[Rule, Write]] = []
        self.mask = 0
        self.opaque = variable[0] in _OPAQUE
        self.counted = False
        self.only_adds = True
        self.rise: float = 0
        self.fall: float = 0
        """The most that all the rules together can add, and take away."""
        self.floor: float = -inf if variable[0] == "flag" else 0
        self.ceiling: float = inf
        """Beyond these two, all values are alike for good."""
        self.limit: float = inf
        """How far it is followed, if it can rise and fall without bound."""
        self._truths: dict[Any, int] = {}

    def clamped(self, value: Any) -> Any:
        return max(self.floor, min(self.ceiling, value)) if self.counted and not self.opaque else value

    def truth(self, value: Any) -> int:
        truth = self._truths.get(value)
        if truth is None:
            truth = self._truths[value] = sum(bit for test, bit in self.tests.items() if test.passes(value))
        return truth

    def thresholds(self) -> list[float]:
        return [end for test in self.tests for end in (test.low, test.high) if isfinite(end)]

    def samples(self) -> list[Any]:
        """Values that stand for all that it can have."""
        values = dict.fromkeys([*self.initial, *(write.amount for _, write in self.writers if write.how == "set")])
        if self.opaque:
            return []
        if self.counted:
            steps = [write.amount for _, write in self.writers if write.counts]
            low, high = self.floor if min(steps) < 0 else min(values), inf if max(steps) > 0 else max(values)
            near = (end + shift for end in self.thresholds() for shift in (-1, 0, 1))
            return sorted({value for value in (*values, *near) if low <= value <= high})
        halves = {write for _, write in self.writers if write.how != "set"}
        for _half in range(2 if halves else 0):
            values.update(dict.fromkeys([write.applied(value) for value in values for write in halves]))
        return list(values)

    def cannot_return(self, old: Any, new: Any) -> bool:
        """Whether counting from one value to another is a change that cannot be undone over and over."""
        if not self.counted or any(write.how == "set" for _, write in self.writers):
            return False
        return isfinite(self.fall if self.opaque or new > old else self.rise)

    def bound(self) -> None:
        """Settle where it stops mattering, once it is known how often each rule can happen."""
        if not self.counted:
            return
        self.rise, self.fall = self.total(1, lambda rule: rule.times), self.total(-1, lambda rule: rule.times)
        if self.opaque:
            return
        ends = [0, *self.thresholds()]
        # A test of "at least" is passed at its threshold; any other must be left behind.
        top = max([0, *(test.low if test.high == inf else test.high + 1 for test in self.tests if not test.is_watch)])
        self.ceiling = top + (0 if self.variable == LEVEL else self.fall)
        if isfinite(self.fall) and (shares := sum(rule.times for rule, write in self.writers if write == SHARE)):
            self.ceiling = min(self.ceiling, (self.ceiling + shares * SHARE.amount) * 2 ** min(shares, 40))
        if self.floor < 0:
            self.floor = min(ends) - 1 - self.rise
        if self.rise == self.ceiling == inf:
            amounts = {abs(write.amount) for _, write in self.writers if write != SHARE}
            self.limit = max(map(abs, ends)) + max(map(abs, self.initial)) + 2 * sum(amounts)

    def total(self, sign: int, times: Callable[[Rule], float]) -> float:
        steps = ((rule, write.amount * sign) for rule, write in self.writers if write.counts)
        return sum(step * count for rule, step in steps if step > 0 and (count := times(rule)))


class Ledger:
    def __init__(self, deeds: list[Deed], tests: Iterable[Test], initial: Callable[[Variable], list[Any]]) -> None:
        self._initial = initial
        self.entries: dict[Variable, Entry] = {}
        self.tests: list[Test] = [Test(("won",)), Test(("never",))]
        """By bit."""
        self._times: dict[Rule, float] = {}
        rules = [rule for deed in deeds for rule in deed.rules]
        self.mask(tests)
        for deed in deeds:
            deed.guards = self.mask(deed.needs)
            for variable in deed.buys:
                self.mask([has(variable)])
            for rule in deed.rules:
                rule.deed, rule.guards = deed, deed.guards | self.mask(rule.terms.needs)
                rule.watches = self.mask(rule.terms.watches)
                for write in rule.writes:
                    entry = self._entry(write.variable)
                    entry.writers.append((rule, write))
                    entry.counted |= write.counts
                    entry.only_adds &= write.how == "add"
        for rule in rules:
            rule.times = self._times_of(rule)
        for entry in self.entries.values():
            entry.bound()
        for rule in rules:
            rule.idle = NEVER if rule.wins or rule.moves else union(map(self._idle_bit, rule.writes))
        self.watches = sum(1 << bit for bit, test in enumerate(self.tests) if test.is_watch) & ~(WON | NEVER)
        samples = {variable: entry.samples() for variable, entry in self.entries.items()}
        for rule in rules:
            rule.makes = WON if rule.wins else 0
            for write in rule.writes:
                _weigh(rule, write, self.entries[write.variable], samples[write.variable])

    def mask(self, tests: Iterable[Test]) -> int:
        mask = 0
        for test in tests:
            entry = self._entry(test.variable)
            if test not in entry.tests:
                entry.tests[test] = 1 << len(self.tests)
                entry.mask |= entry.tests[test]
                self.tests.append(test)
            mask |= entry.tests[test]
        return mask

    def _entry(self, variable: Variable) -> Entry:
        if variable not in self.entries:
            self.entries[variable] = Entry(variable, len(self.entries), self._initial(variable))
        return self.entries[variable]

    def _idle_bit(self, write: Write) -> int:
        """The test under which a write changes nothing."""
        entry = self.entries[write.variable]
        if write.how == "set":
            return self.mask(
                [
                    Test(write.variable, write.amount, write.amount)
                    if entry.counted
                    else one_of(write.variable, write.amount)
                ]
            )
        if not write.counts:
            return self.mask([one_of(write.variable, *(old for old in entry.samples() if write.applied(old) == old))])
        if entry.opaque:
            return 0  # It changes only along with a variable that is a number.
        if write.amount > 0:
            return self.mask([has(write.variable, int(entry.ceiling))]) if isfinite(entry.ceiling) else NEVER
        return self.mask([Test(write.variable, high=entry.floor)]) if isfinite(entry.floor) else NEVER

    def _times_of(self, rule: Rule) -> float:
        """How often a rule can happen: only as often as what it uses up is there."""
        if rule not in self._times:
            self._times[rule] = times = inf  # For those that it depends on, and that depend on it.
            for test in sorted(self._spent_by(rule), key=lambda test: test.is_minimum):
                times = min(times, self._supply(test)) if times > 1 else times
            deed = rule.deed
            if deed.buys and all(
                write.variable[0] not in ("flag", "fired", "heard") for each in deed.rules for write in each.writes
            ):
                times = min(times, sum(self.entries[variable].total(-1, self._times_of) + 1 for variable in deed.buys))
            self._times[rule] = times
        return self._times[rule]

    def _spent_by(self, rule: Rule) -> list[Test]:
        spent, terms = list(rule.terms.spends), rule.terms
        for outer in rule.deed.rules:
            own = outer.terms
            if (
                terms.branch[: len(own.branch)] == own.branch
                and terms.needs[: len(own.needs)] == own.needs
                and own.branch
            ):
                sets = [write for write in outer.writes if write.how == "set" and write.variable[0] in _CERTAIN]
                spent += [
                    test
                    for test in own.needs
                    for w in sets
                    if test.variable == w.variable and not test.passes(w.amount)
                ]
        return spent

    def _supply(self, test: Test) -> float:
        entry = self._entry(test.variable)
        if entry.counted and test.is_minimum and test.variable[0] != "flag":
            return float(max(entry.initial)) + entry.total(1, self._times_of)
        olds = [] if entry.counted else [old for old in entry.samples() if not test.passes(old)]
        makers = {
            rule
            for rule, write in entry.writers
            if write.counts
            or (entry.counted and test.passes(write.amount))
            or any(test.passes(write.applied(old)) for old in olds)
        }
        return any(map(test.passes, entry.initial)) + sum(map(self._times_of, makers))


def _weigh(rule: Rule, write: Write, entry: Entry, samples: list[Any]) -> None:
    if write.counts:
        rises = list(pairwise(samples))
        changes = rises if write.amount > 0 else [(high, low) for low, high in rises]
    else:
        alone = sum(other.deed is rule.deed for other, _ in entry.writers) == 1
        guards = [test for test, bit in entry.tests.items() if bit & rule.guards and alone]
        changes = [(old, write.applied(old)) for old in samples if all(test.passes(old) for test in guards)]
    for test, bit in entry.tests.items():
        if test.is_watch:
            rule.breaks |= bit
        elif write.variable != LEVEL or write.amount > 0:  # No level is ever lost.
            for old, new in changes:
                before, after = test.passes(old), test.passes(new)
                rule.makes |= bit * (after and not before)
                rule.breaks |= bit * (before and not after)
            if write.how == "set" and write.variable[0] in _CERTAIN and test.passes(write.amount):
                rule.ensures |= bit

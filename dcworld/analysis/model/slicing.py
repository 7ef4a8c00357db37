"""Keeping only the deeds, rules and variables that can make a difference to winning."""

from collections import defaultdict
from collections.abc import Iterable

from dcworld.analysis.model.logic import (
    GOLD,
    GROWTH,
    LEVEL,
    LIFT,
    PARTY,
    SHARE,
    WEALTH,
    Deed,
    Rule,
    Test,
    Variable,
    Write,
)  # fmt: skip
from dcworld.analysis.model.survey import Survey
from dcworld.content import rules as figures


class WealthMatters(Exception):
    """Gold or experience cannot be left out, because having less, or more, changes what happens."""


class Slice:
    def __init__(self, survey: Survey, deeds: list[Deed], gates: Iterable[Variable], rich: bool) -> None:
        """If the player is `rich`, gold and experience are left out: they can always be earned."""
        self._survey, self._rich = survey, rich
        self.variables: set[Variable] = set()
        self._writers: dict[Variable, list[tuple[Deed, Rule]]] = defaultdict(list)
        self._wanted: set[Deed] = set()
        self._queue: list[Variable] = []
        recruits = {deed.actions[0].who for deed in deeds if deed.actions and deed.actions[0].verb == "join"}
        self._left_out = {*(WEALTH if rich else ()), *([PARTY] if len(recruits) < figures.PARTY_SIZE else [])}
        for deed in deeds:
            for rule in deed.rules:
                for write in rule.writes:
                    self._writers[write.variable].append((deed, rule))
        self.changeable = set(self._writers)
        self._add(gates)
        for deed in deeds:
            if self.is_wanted(deed):
                self._want(deed)
        waiting = [deed for deed in deeds if deed.awaits]
        while self._queue:
            variable = self._queue.pop()
            writers = self._writers.get(variable, ())
            if variable[0] == "heard" and all(rule.terms.incidental or deed.awaits for deed, rule in writers):
                for _, rule in writers:  # A word that is told only by the way is worth going out of the way for.
                    rule.terms = rule.terms._replace(incidental=False)
            for deed, rule in writers:
                if deed in self._wanted:
                    self._add(test.variable for test in rule.tests)
                elif not rule.terms.incidental and self._is_due(deed):
                    self._want(deed)
            for deed in waiting if variable[0] == "member" else ():
                if deed.awaits == variable and self.is_wanted(deed):
                    self._want(deed)
        if rich and LIFT in self.variables:
            raise WealthMatters

    def matters(self, rule: Rule) -> bool:
        return rule.wins or rule.moves or any(write.variable in self.variables for write in rule.writes)

    def is_wanted(self, deed: Deed) -> bool:
        return self._is_due(deed) and any(not rule.terms.incidental and self.matters(rule) for rule in deed.rules)

    def trimmed(self, deed: Deed) -> Deed | None:
        """The deed with only what matters in it, or None if that is nothing."""
        if not self.is_wanted(deed):
            return None
        paid = (write for rule in deed.rules for write in rule.writes if write.variable == GOLD and write != SHARE)
        spent = [-write.amount for write in paid if write.amount < 0]
        deed.rules = list(filter(self.matters, deed.rules))
        asked = [
            test for test in (*deed.needs, *(test for rule in deed.rules for test in rule.tests)) if test.is_minimum
        ]
        prices = [int(test.low) for test in asked if test.variable == GOLD]
        deed.cost = max(prices) + (sum(spent) if len(spent) > 1 else 0) if prices else 0
        deed.level = max((int(test.low) for test in asked if test.variable == LEVEL), default=0)
        deed.buys = tuple(variable for variable in deed.buys if variable in self.variables)
        # A poor player who does a deed of their own accord, and gets nothing, might as well have left it.
        needless = [
            test
            for test in deed.rules[0].terms.needs
            if deed.actions and all(test in rule.terms.needs for rule in deed.rules)
        ]
        deed.needs = self.kept(deed.needs, deed.needs)
        for rule in deed.rules:
            self._trim(rule, needless)
        return deed

    def kept(self, tests: Iterable[Test], at_will: Iterable[Test] = ()) -> tuple[Test, ...]:
        kept = []
        for test in dict.fromkeys(tests):
            if test.variable not in self._left_out:
                kept.append(test)
            elif test.variable in WEALTH and not (test.is_minimum and test in at_will):
                raise WealthMatters
        return tuple(kept)

    def _trim(self, rule: Rule, needless: list[Test]) -> None:
        terms = rule.terms
        needs = self.kept(
            (*terms.needs, *terms.asks), [*(test for test in needless if test not in terms.watches), *terms.asks]
        )
        watches = (*self.kept(terms.watches), *self.kept(terms.heeds, terms.heeds))
        writes = [write for write in rule.writes if write.variable in self.variables]
        for kind, *of in [write.variable for write in writes if write.how == "add" and write.amount < 0]:
            if kind == "key" and ("wear", *of) in self.variables:
                # It matters which of the keys that fit is the one that wears.
                keys = (key.id for key in self._survey.of_type("key") if key.code == of[0] and key.uses)
                writes += [
                    Write(("item", id), "mix", -1) for id in dict.fromkeys(keys) if ("item", id) in self.variables
                ]
                writes.append(Write(("wear", *of), "mix", -1))
                watches += (Test(("wear", *of)),)
        rule.terms, rule.writes = terms._replace(needs=needs, watches=watches, asks=(), heeds=()), writes

    def _is_due(self, deed: Deed) -> bool:
        return deed.awaits is None or deed.awaits in self.variables

    def _want(self, deed: Deed) -> None:
        self._wanted.add(deed)
        tests = [*deed.needs, *(test for rule in filter(self.matters, deed.rules) for test in rule.tests)]
        self._add(test.variable for test in tests)

    def _add(self, variables: Iterable[Variable]) -> None:
        for variable in variables:
            if variable not in self.variables and variable not in self._left_out:
                self.variables.add(variable)
                self._queue.append(variable)
                self._add(self._companions(variable))

    def _companions(self, variable: Variable) -> list[Variable]:
        """What else must be known to tell how a variable will change."""
        if variable[0] == "item":
            records = self._survey.items.get(variable[1], ())
            keys: list[Variable] = [
                (kind, item.code) for item in records if item.type == "key" for kind in ("key", "wear")
            ]
            return keys + [("owned", item.id) for item in records if item.type == "vehicle"]
        return [GROWTH] if variable == LIFT else []

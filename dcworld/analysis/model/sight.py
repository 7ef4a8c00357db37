"""Where the monsters that matter attack, and the fights that other deeds may lead to."""

from collections import defaultdict
from copy import replace
from typing import NamedTuple

from dcformats import BLOCK_NUMBERS
from dcworld.analysis.model.consequences import Consequences, Scope
from dcworld.analysis.model.logic import GONE, Deed, Rule, Spot, Terms, Test, Variable
from dcworld.analysis.model.survey import Person, Survey
from dcworld.engine import gates


class Watch(NamedTuple):
    monster: Person
    always: set[Spot]
    ever: set[Spot]
    """With every door in its sight open."""
    doors: list[Variable]


class Sight:
    def __init__(self, survey: Survey, relevant: set[Variable]) -> None:
        self._survey = survey
        self.watches: dict[Spot, list[Watch]] = defaultdict(list)
        self._roused_by: dict[Variable, list[Watch]] = defaultdict(list)
        for person in survey.everyone():
            if person.variable in relevant and "monster" in survey.roles_of(person):
                watch = self._watch(person)
                for spot in watch.ever:
                    self.watches[spot].append(watch)
                for variable in (person.variable, *watch.doors):
                    self._roused_by[variable].append(watch)

    def attack(self, found: Consequences, terms: Terms, spot: Spot) -> None:
        """Add the fights that come of standing on a square."""
        for watch in self.watches.get(spot, ()):
            self._fight(found, terms, watch, sure=spot in watch.always)

    def rouse(self, deed: Deed) -> None:
        """Add the fights that come of a deed's making a monster appear, opening its view, or moving into that."""
        survey, found, met = self._survey, Consequences(self._survey), set[tuple[Variable, Rule]]()
        rules = list(deed.rules)
        for rule in rules:
            sent = [
                spot
                for each in rules
                for goal in (*each.jumps, *each.shifts)
                for spot in (goal, *survey.landings(goal))
            ]
            watches = [
                w for write in rule.writes if write.amount != GONE for w in self._roused_by.get(write.variable, ())
            ]
            watches += (
                [watch for spot in sent for watch in self.watches.get(spot, ())] if rule.jumps or rule.shifts else ()
            )
            for watch in watches:
                variable, ends = watch.monster.variable, [*(deed.sites or ()), *sent]
                first = rule in deed.rules or all(variable != other for other, _ in met)
                if first and (variable, rule) not in met and (deed.sites is None or not watch.ever.isdisjoint(ends)):
                    met.add((variable, rule))
                    alike = deed.sites is not None and not rule.launches and watch.always.issuperset(deed.sites)
                    placed = rule.terms.placed or not (alike or rule.jumps)
                    terms = rule.terms._replace(incidental=True, placed=placed, spends=())
                    self._fight(
                        found, terms if rule in deed.rules else Terms(incidental=True, placed=placed), watch, sure=False
                    )
                    rules[len(deed.rules) :] = found.rules()
        deed.rules = rules

    def _fight(self, found: Consequences, terms: Terms, watch: Watch, sure: bool) -> None:
        terms = found.maybe(terms).needing(watch.monster.is_a("monster"))
        found.fight(terms if sure else terms.watching(map(Test, watch.doors)), Scope(()), watch.monster)

    def _watch(self, person: Person) -> Watch:
        survey, (world, at) = self._survey, person.spot
        monster, scene = replace(person.character, at=at), survey.scenes[world]
        doors = [
            spot.at for spot in survey.blocks if spot.world == world and scene.distance(at, spot.at) <= monster.sight
        ]
        views = []
        for block in ("stone-wall", "grass"):
            squares = gates.watched(survey.scene_with(world, doors, BLOCK_NUMBERS[block]), monster)
            views.append({Spot(world, square) for square in (*squares, at)})
        return Watch(person, views[0], views[1], [("block", world, door) for door in doors if views[0] != views[1]])

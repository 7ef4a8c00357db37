"""An adventure as deeds and edges, with what is known of each whatever the situation."""

from collections import defaultdict
from collections.abc import Iterator

from dcworld.analysis.budget import Meter
from dcworld.analysis.model import people, spells, things
from dcworld.analysis.model.consequences import Consequences, Scope
from dcworld.analysis.model.land import GEAR, Land, class_of, door_needs, goal_of
from dcworld.analysis.model.ledger import Ledger
from dcworld.analysis.model.logic import GOLD, Deed, Edge, Rule, Spot, Terms, Test, Variable, bits, has, union
from dcworld.analysis.model.network import Network, Parked
from dcworld.analysis.model.readings import read
from dcworld.analysis.model.sight import Sight
from dcworld.analysis.model.slicing import Slice, WealthMatters
from dcworld.analysis.model.survey import Survey
from dcworld.engine.game import Game


class Model:
    def __init__(self, starts: list[Game], meter: Meter, *, rich: bool, magic: bool) -> None:
        """A `rich` player can always earn what is asked. Only with `magic` are spells cast.

        There are several `starts` if the game opens with a question.
        """
        self.rich = rich
        self.survey = survey = Survey(starts)
        deeds, size = list[Deed](), -1
        while size != survey.size():
            size, deeds = survey.size(), []
            for deed in _all_deeds(survey, magic):
                meter.tick()
                deeds.append(deed)
        slice = Slice(survey, deeds, _gates(survey), rich)
        self.variables = slice.variables
        sight = Sight(survey, slice.variables)
        special = [
            *_odd_squares(survey),
            *(
                deed.spot
                for deed in deeds
                if deed.sites and not deed.actions and deed.spot and any(map(slice.matters, deed.rules))
            ),
        ]
        self.has_unused_spells = not magic and any(map(slice.is_wanted, spells.deeds(survey)))
        chosen = self._chosen([deed for deed in deeds if deed.actions], slice, sight)
        self.network = network = Network(survey, Land(survey, sight, special), sight, slice, chosen, meter)
        for game in starts:
            state = game.state
            network.node(Spot(state.world, state.at), class_of(state.vehicle.vehicle) if state.vehicle else "foot")
        self.moorings = [edge for game in starts for one in self.parked_in(game) for edge in network.boardings(one)]
        self.salvage = [edge for wreck in survey.wrecks for edge in network.foresee(Parked(*wreck))]
        network.finish()
        self.deeds = network.deeds
        self.edges = [*(edge for edges in (*network.leaving, *network.ghosts) for edge in edges), *self.moorings]
        self._doubt_climbing()
        tests = [*(test for edge in self.edges for test in edge.needs), *self._boarding_tests()]
        self.ledger = Ledger(self.deeds, tests, lambda variable: [read(game, variable) for game in starts])
        self._index()

    def parked_in(self, game: Game, worlds: list[int] | None = None) -> list[Parked]:
        if not self.network.land.classes:
            return []
        scenes = (game.scene_of(number) for number in (self.survey.scenes if worlds is None else worlds))
        return [
            Parked(item.id, Spot(scene.world.number, item.at))
            for scene in scenes
            for item in scene.objects
            if item.type == "vehicle"
        ]

    def boardings(self, parked: Parked) -> list[Edge]:
        edges = self.network.boardings(parked)
        for edge in edges:
            if edge.needs and not edge.guards:
                edge.guards = self.ledger.mask(edge.needs)
        return edges

    def _chosen(self, deeds: list[Deed], slice: Slice, sight: Sight) -> list[Deed]:
        """The deeds that matter, made ready for the network."""
        chosen = []
        for deed in deeds:
            if slice.is_wanted(deed):
                sight.rouse(deed)
                slice.trimmed(deed)
                chosen.append(deed)
        kept = set(chosen)
        for deed in chosen:
            self._bring_near(deed)
            for rule in deed.rules if deed.actions[0].verb in ("join", "use") else ():
                if rule.terms.spends and not rule.terms.branch:  # It can be done too early, and then not again.
                    rule.terms = rule.terms._replace(incidental=False)
            if deed.spot and deed.handles:
                monsters = self.survey.not_barring(deed.spot, ("monster",))
                deed.needs += tuple(test for test in monsters if test.variable in slice.variables)
            watched: list[Test] = []
            if (greeting := deed.greeting) and greeting in kept:
                if self.rich and (greeting.cost or greeting.level):
                    raise WealthMatters
                greeting.has_sequels = True
                watched += [test for rule in greeting.rules for test in rule.tests]
            else:
                deed.greeting = None
            if deed.buys and GOLD in slice.variables:
                # Money can be wasted on something only while it is needed.
                spenders = [
                    other
                    for other in chosen
                    if any(w.variable in deed.buys for rule in other.rules for w in rule.writes)
                ]
                watched += [
                    *map(Test, deed.buys),
                    *(
                        test
                        for other in spenders
                        if not other.buys
                        for rule in other.rules
                        for test in (*other.needs, *rule.terms.needs)
                    ),
                ]
            for rule in deed.rules:
                rule.terms = rule.terms.watching(dict.fromkeys(watched))
        return chosen

    def _bring_near(self, deed: Deed) -> None:
        """A deed with something carried, which works only beside an object, is done there."""
        rules = [rule for rule in deed.rules if any(test.variable[0] == "lying" for test in rule.terms.watches)]
        if deed.sites is not None or not rules:
            return
        if not all(rule.terms.near for rule in deed.rules):
            for rule in rules:
                rule.terms = rule.terms._replace(doubt=f"{deed.words}, which works differently near some objects")
            return
        beside = {lying for rule in rules for lying in self.survey.lying_by_id.get(rule.terms.near[0], ())}
        deed.sites = [
            site for lying in sorted(beside, key=lambda one: one.spot) for site in self.survey.around(lying.spot)
        ]
        deed.spot, deed.carries = deed.sites[-1] if deed.sites else None, True
        watched = {test for rule in rules for test in rule.terms.watches if test.variable[0] == "lying"}
        if len(beside) == len(watched) == 1 and not any(rule.moves or rule.shifts for rule in rules):
            deed.needs += (has(beside.pop().variable),)
            for rule in rules:
                rule.terms = rule.terms._replace(
                    placed=any(write.variable[0] == "who" for each in deed.rules for write in each.writes)
                )

    def _doubt_climbing(self) -> None:
        gear = {test.variable for test in GEAR}
        heights = {edge.head for edge in self.edges if GEAR[0] in edge.needs}
        for deed in self.deeds if heights else ():
            for rule in deed.rules:
                if any(write.variable in gear and write.amount < 0 for write in rule.writes):
                    nodes = (self.network.find(site) for site in deed.sites or ())
                    if deed.sites is None or any(each.moves for each in deed.rules) or not heights.isdisjoint(nodes):
                        rule.terms = rule.terms._replace(doubt="losing rope or hooks on a mountain")

    def _boarding_tests(self) -> Iterator[Test]:
        """Those that it may take to board a vehicle, wherever it is left."""
        land = self.network.land
        for spot in land.special_squares() if land.classes else ():
            yield from self.network.boarding_needs(spot)
            yield from (
                test for means in ("foot", *land.classes) for needs in land.footings(spot, means) for test in needs
            )
        yield from GEAR if land.classes and self.survey.climbs else ()

    def _index(self) -> None:
        self.rules = [rule for deed in self.deeds for rule in deed.rules]
        self.makeable = union(rule.makes for rule in self.rules)
        self.breakable = union(rule.breaks for rule in self.rules)
        self.readers: dict[int, list[Rule]] = defaultdict(list)
        self.makers: dict[int, list[Rule]] = defaultdict(list)
        self.breakers: dict[int, list[Rule]] = defaultdict(list)
        self.guarded: dict[int, list[Edge]] = defaultdict(list)
        for rule in self.rules:
            for index, mask in (
                (self.readers, rule.guards | rule.watches),
                (self.makers, rule.makes),
                (self.breakers, rule.breaks),
            ):
                for bit in bits(mask):
                    index[bit].append(rule)
        for deed in self.deeds:
            deed.makes = union(rule.makes for rule in deed.rules)
            deed.reads = union(rule.guards | rule.watches for rule in deed.rules)
            deed.common = (
                ~union(~rule.guards for rule in deed.rules if not rule.terms.incidental) if deed.actions else 0
            )
        for edge in self.edges:
            edge.guards = self.ledger.mask(edge.needs) | (edge.rule.guards if edge.rule else 0)
            for bit in bits(0 if edge.rule else edge.guards):
                self.guarded[bit].append(edge)
        self.boarding_guards = self.ledger.mask(self._boarding_tests())
        crossed = union(deed.reads | union(rule.idle for rule in deed.rules) for deed in self.deeds if not deed.actions)
        self.road_tests = union(edge.guards for edge in self.edges if not edge.rule) | crossed | self.boarding_guards
        """The tests that decide where the party can go without changing anything."""


def _all_deeds(survey: Survey, magic: bool) -> Iterator[Deed]:
    yield from people.deeds(survey)
    for number, scene in survey.scenes.items():
        for square in dict.fromkeys(trigger.at for trigger in scene.triggers if trigger.when == "step"):
            found = Consequences(survey)
            found.fire(Terms(), Scope((number,)), scene.triggers_at(square), "step")
            yield Deed("", Spot(number, square), (), [Spot(number, square)], (), found.rules())
        found = Consequences(survey)
        found.welcome(Terms(), Scope((number,)), number)
        yield Deed("", None, (), None, (), found.rules())
    yield from things.deeds(survey)
    yield from things.hunting(survey)
    yield from spells.deeds(survey) if magic else ()


def _gates(survey: Survey) -> Iterator[Variable]:
    """The variables that decide where the party can go."""
    yield from (("block", *spot) for spot in survey.blocks)
    yield from (person.variable for person in survey.everyone() if "guard" in survey.roles_of(person))
    yield from (("owned", id) for id, _ in survey.wrecks)
    if survey.climbs:
        yield from (test.variable for test in GEAR)
    for number, scene in survey.scenes.items():
        for door in scene.doors:
            yield from (test.variable for test in door_needs(survey, number, door, True))


def _odd_squares(survey: Survey) -> Iterator[Spot]:
    """Where the party or a vehicle may be, though it could not get there by its own means."""
    for game in survey.starts:
        if not survey.is_firm(start := Spot(game.state.world, game.state.at)):
            yield start
    for lying in survey.lying:
        if lying.item.type == "vehicle" and not survey.is_firm(lying.spot, lying.item.vehicle):
            yield lying.spot
    if any(survey.of_type("vehicle")):
        doors = (goal_of(survey, door) for scene in survey.scenes.values() for door in scene.doors)
        yield from (goal for goal in (*doors, *survey.goals) if goal and not survey.is_firm(goal))

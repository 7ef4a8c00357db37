"""The nodes that the party can be at, and the edges between them."""

from collections import defaultdict
from collections.abc import Iterator
from copy import replace
from typing import NamedTuple

from dcformats import Door
from dcworld.analysis.budget import Meter
from dcworld.analysis.model.consequences import Consequences, Scope
from dcworld.analysis.model.land import Land, class_of, door_needs, goal_of
from dcworld.analysis.model.logic import WEALTH, Deed, Edge, Node, Rule, Spot, Terms, Test, has
from dcworld.analysis.model.regions import BEYOND, NOWHERE, Cell
from dcworld.analysis.model.sight import Sight
from dcworld.analysis.model.slicing import Slice
from dcworld.analysis.model.survey import Survey
from dcworld.content import rules
from dcworld.content.rules import Means
from dcworld.engine import gates
from dcworld.engine.actions import Action, Square
from dcworld.engine.describe import world_name
from dcworld.engine.scene import STEPS


class Whereabouts(NamedTuple):
    world: int
    region: int
    means: Means


class Parked(NamedTuple):
    id: str
    spot: Spot


class Network:
    """It grows from the nodes that it is asked for, until `finish`."""

    def __init__(self, survey: Survey, land: Land, sight: Sight, slice: Slice, deeds: list[Deed], meter: Meter) -> None:
        self._survey, self.land, self._sight, self._slice, self._meter = survey, land, sight, slice, meter
        self.deeds = list(deeds)
        self.places: list[Whereabouts] = []
        self.nodes: dict[Whereabouts, Node] = {}
        self.leaving: list[list[Edge]] = []
        self.ghosts: list[list[Edge]] = []
        self.deeds_at: list[list[Deed]] = []
        """Those that are done of the player's own accord, and not just anywhere."""
        self.anywhere = [deed for deed in deeds if deed.sites is None and not deed.worlds]
        self._sited: dict[int, list[Deed]] = defaultdict(list)
        for deed in deeds:
            for world in deed.worlds if deed.sites is None else {site.world for site in deed.sites}:
                self._sited[world].append(deed)
        self._stands: dict[int, dict[int, dict[Deed, list[Square]]]] = {}
        self._cells: dict[int, dict[int, list[tuple[Cell, Square]]]] = {}
        self._entries: dict[object, Deed | None] = {}
        self._boardings: dict[Parked, list[Edge]] = {}
        self._finished = False
        self.unboardable = {
            deed.actions[0].item.id
            for deed in deeds
            if deed.sites and deed.actions[0].verb == "board" and deed.actions[0].item
        }

    def node(self, spot: Spot, means: Means = "foot") -> Node:
        place = Whereabouts(spot.world, self.land.region_of(spot), means)
        if place not in self.nodes:
            self.nodes[place] = len(self.places)
            self.places.append(place)
        return self.nodes[place]

    def find(self, spot: Spot, means: Means = "foot") -> Node | None:
        return self.nodes.get(Whereabouts(spot.world, self.land.region_of(spot), means))

    def on_foot(self, node: Node) -> Node | None:
        return self.nodes.get(self.places[node]._replace(means="foot"))

    def spot_of(self, node: Node) -> Spot:
        world, region, _ = self.places[node]
        return Spot(world, self.land.regions(world).squares[region])

    def squares_of(self, node: Node) -> list[Square]:
        """One square for each way in which its region meets others."""
        world, region, _ = self.places[node]
        return [square for _, square in self._cells_of(world)[region]]

    def class_of(self, id: str) -> Means:
        return class_of(self._survey.items[id][0].vehicle) if id else "foot"

    def finish(self) -> None:
        while len(self.leaving) < len(self.places):
            self._meter.tick()
            self._expand(len(self.leaving))
        self._finished = True

    def entry(self, spot: Spot) -> Deed | None:
        """What stepping onto a square may set off."""
        key = spot.world, self.land.region_of(spot)
        if key not in self._entries and not self._finished:
            found = Consequences(self._survey)
            if self.land.is_special(spot):
                found.fire(Terms(), Scope((spot.world,)), self._survey.scenes[spot.world].triggers_at(spot.at), "step")
            self._sight.attack(found, Terms(), spot)
            self._entries[key] = self._crossing(f"stepping on {spot.at[0]},{spot.at[1]}", spot, found, [spot])
        return self._entries.get(key)

    def boardings(self, parked: Parked) -> list[Edge]:
        """The edges into a vehicle that waits on a square."""
        if parked not in self._boardings:
            self._boardings[parked] = list(self._board(parked))
        return self._boardings[parked]

    def boarding_needs(self, spot: Spot) -> tuple[Test, ...]:
        tests = self._survey.not_barring(spot, ("guard",)) + self._survey.not_barring(spot, ("monster",))
        return tuple(test for test in tests if test.variable in self._slice.variables)

    def _board(self, parked: Parked) -> Iterator[Edge]:
        (id, spot), land = parked, self.land
        means, scene = self.class_of(id), self._survey.scenes[spot.world]
        if id in self.unboardable or (means in rules.FLYING and not scene.outdoors):
            return
        entry = self.entry(spot)
        walks_up = land.is_plain(spot) and not (entry and any(rule.moves or rule.shifts for rule in entry.rules))
        beside = [] if walks_up else scene.neighbours(spot.at)
        squares = [Spot(spot.world, square) for square in (spot.at, *beside)]
        grounds = [*land.footings(spot, means), *land.footings(spot, "foot")]
        action, locate = Action("board", self._survey.items[id][0]), self.find if self._finished else self.node
        for start in squares:
            for by in self._boarders(start, spot):
                tail, head, deed = locate(start, by), locate(spot, means), None if start == spot else entry
                if tail is None or head is None:
                    continue
                for ground in [()] if () in grounds else grounds:
                    needs = (*ground, *self.boarding_needs(spot))
                    if deed and not self._finished:
                        self._haunt(deed, tail, means, [spot], needs)
                    yield Edge(tail, head, start.at, spot.at, action, needs, deed, by != "foot")

    def _boarders(self, start: Spot, spot: Spot) -> list[Means]:
        """The means by which the party may come to board a vehicle. It changes vehicles afloat only far from land."""
        land, survey = self.land, self._survey
        afloat = any(not any(map(land.is_plain, survey.around(end))) for end in (start, spot))
        ways: list[Means] = ["foot", *(means for means in land.classes if afloat and means not in rules.FLYING)]
        return [by for by in ways if land.footings(start, by)]

    def foresee(self, parked: Parked) -> list[Edge]:
        """The ghosts of the edges into a vehicle that will come out of a chest, or be left by a monster."""
        edges = [replace(edge, needs=(*edge.needs, has(("owned", parked.id)))) for edge in self.boardings(parked)]
        self.ghosts += [[] for _ in range(len(self.places) - len(self.ghosts))]
        for edge in edges:
            self.ghosts[edge.tail].append(edge)
        return edges

    def _expand(self, node: Node) -> None:
        world, region, means = self.places[node]
        self.leaving.append([])
        self.ghosts += [[] for _ in range(len(self.places) - len(self.ghosts))]
        unsited: dict[Deed, list[Square]] = {deed: [] for deed in self._sited[world] if deed.sites is None}
        here = self._stands_in(world)[region] | unsited
        self.deeds_at.append(list(here))
        for deed, squares in here.items():
            deed.stands[node] = squares
        for deed in (*here, *self.anywhere):
            self._haunt(deed, node, means, [self.spot_of(node)], ())
        if region != NOWHERE:
            self._step(node)
        scene = self._survey.scenes[world]
        for door in scene.doors:
            if self.land.region_of(Spot(world, door.at)) == region:
                self._take(node, door, door.at, Action("enter", number=door.number))
        if edge_door := scene.door(scene.world.edge_door):
            cells = self._cells_of(world)[region]
            borders = {frozenset(cell) if means != "foot" else None: (cell, at) for cell, at in cells if BEYOND in cell}
            for cell, square in borders.values():
                self._take(node, edge_door, square, Action("step", word=list(STEPS)[cell[1:].index(BEYOND)]))

    def _step(self, node: Node) -> None:
        (world, region, means), land = self.places[node], self.land
        scene, seen = self._survey.scenes[world], set[object]()
        plain = land.is_plain(self.spot_of(node))
        for cell, square in self._cells_of(world)[region]:
            here = Spot(world, square)
            berth = None if plain else frozenset(cell)
            if means != "foot" and (berth,) not in seen:
                seen.add((berth,))
                for needs in land.footings(here, "foot"):
                    self._add(Edge(node, self.node(here), square, square, Action("disembark"), needs, lands=True))
            for direction, other in zip(STEPS, cell[1:], strict=True):
                if other in (NOWHERE, BEYOND) or not (beside := scene.beside(square, direction)):
                    continue
                there = Spot(world, beside)
                if other != region and other not in seen:
                    seen.add(other)
                    for needs in land.ways_onto(there, means):
                        action = Action("step", word=direction)
                        self._add(Edge(node, self.node(there, means), square, beside, action, needs, self.entry(there)))
                if means != "foot" and not plain and other != region and (berth, other) not in seen:
                    seen.add((berth, other))
                    self._go_ashore(node, here, there, Action("disembark", word=direction))

    def _go_ashore(self, node: Node, here: Spot, there: Spot, action: Action) -> None:
        for aground in self.land.footings(here, "foot") if self.places[node].means in rules.FLYING else [()]:
            for needs in self.land.ways_onto(there, "foot"):
                head, entry = self.node(there), self.entry(there)
                self._add(Edge(node, head, here.at, there.at, action, aground + needs, entry, lands=True))

    def _add(self, edge: Edge) -> None:
        self.leaving[edge.tail].append(edge)
        if edge.deed:
            world, _, means = self.places[edge.head]
            self._haunt(edge.deed, edge.tail, means, [Spot(world, edge.end)], edge.needs)

    def _take(self, node: Node, door: Door, start: Square, action: Action) -> None:
        survey, (world, _, means) = self._survey, self.places[node]
        if not (goal := goal_of(survey, door)):
            return
        wanted = door_needs(survey, world, door, ("lock", world, door.number) in self._slice.changeable)
        needs, asks = self._slice.kept(wanted, wanted), tuple(test for test in wanted if test.variable in WEALTH)
        arrivals = self._arrivals(world, means, goal)
        ends = survey.scenes[goal.world].world.type == "end-game" and goal.world != world
        near = [condition for condition in door.only_if if condition.test == "near"]
        vehicular = any(map(survey.names_vehicle, door.only_if))
        sure = len(arrivals) == 1 and survey.is_firm(*arrivals[0]) and not near and not vehicular
        key = goal, goal.world != world, None if sure else (world, door.number)
        if key not in self._entries:
            found, scope = Consequences(survey), Scope((world,))
            terms = Terms(doubt="a door that asks for a vehicle, or for something near it" if near or vehicular else "")
            if not sure:
                found.rule(terms).jumps.append(goal)
            if goal.world != world:
                found.welcome(terms, scope, goal.world)
            found.land(terms, scope, goal)
            spots = list(dict.fromkeys([goal, *survey.landings(goal)]))
            for spot in spots:
                self._sight.attack(found, terms, spot)
            words = f"entering {world_name(survey.scenes[goal.world].world)}"
            self._entries[key] = self._crossing(words, Spot(world, door.at), found, spots)
        deed = self._entries[key]
        if sure and not ends:
            spot, by = arrivals[0]
            self._add(
                Edge(node, self.node(spot, by), start, spot.at, action, needs, deed, by != means, asks, door=door)
            )
        else:
            self._add(Edge(node, node, start, start, action, needs, deed, False, asks, door=door))

    def _arrivals(self, world: int, means: Means, goal: Spot) -> list[tuple[Spot, Means]]:
        """Where, and how, a party may be once it has been sent to a square."""
        survey, found = self._survey, list[tuple[Spot, Means]]()
        origin, scene = survey.scenes[world].world.type, survey.scenes[goal.world]
        if scene.world.contains(*goal.at):
            if (
                means not in ("foot", "climbing")
                and gates.takes_along(means, origin, scene.world.type)
                and survey.may_be_on(goal, means)
            ):
                found.append((goal, means))
                if survey.is_firm(goal, means):
                    return found
            if not survey.is_firm(goal):
                found += [(goal, moored) for moored in self.land.classes if survey.may_be_on(goal, moored)]
        return found + [(spot, "foot") for spot in survey.landings(goal)]

    def _crossing(self, words: str, spot: Spot, found: Consequences, sites: list[Spot]) -> Deed | None:
        deed = Deed(words, spot, (), sites, (), found.rules())
        self._sight.rouse(deed)
        if not self._slice.trimmed(deed):
            return None
        for rule in deed.rules:
            if any(test.variable[0] == "lying" for test in rule.terms.watches) and not all(
                map(self.land.is_special, sites)
            ):
                rule.terms = rule.terms._replace(doubt="a condition of being near something, on arriving or in a fight")
        self.deeds.append(deed)
        return deed

    def _haunt(self, deed: Deed, tail: Node, means: Means, spots: list[Spot], needs: tuple[Test, ...]) -> None:
        """Add a ghost edge to wherever a deed may put a party that does it by these means, on one of these squares."""
        moving = [rule for rule in deed.rules if rule.moves or rule.shifts]
        if not moving:
            return
        survey, start = self._survey, self.spot_of(tail).at
        jumps = [jump for rule in moving for jump in rule.jumps]
        landed = {spot for jump in jumps for spot in (jump, *survey.landings(jump))}
        ways: list[Means] = [means, "foot"] if len(jumps) > 1 or any(rule.shifts for rule in moving) else [means]
        for rule in moving:
            heads = [head for jump in rule.jumps for by in ways for head in self._arrivals(spots[0].world, by, jump)]
            certain = len(set(heads)) == 1 and len(jumps) == 1 and heads[0][1] == means == self.places[tail].means
            for spot in rule.shifts:
                if spot in spots or spot in landed:
                    heads += self._shifted(rule, spot, ways)
            if rule.launches:
                heads += self._launched(rule.launches, tail, deed)
            self.ghosts += [[] for _ in range(tail + 1 - len(self.ghosts))]
            for spot, by in dict.fromkeys(heads):
                edge = Edge(
                    tail, self.node(spot, by), start, spot.at, Action("wait"), needs, deed, not certain, rule=rule
                )
                rule.ghosts.append(edge)
                self.ghosts[tail].append(edge)

    def _shifted(self, rule: Rule, spot: Spot, ways: list[Means]) -> list[tuple[Spot, Means]]:
        """Where the party may be put when the ground is taken from under it."""
        survey, scene = self._survey, self._survey.scenes[spot.world]
        blocks = [write.amount for write in rule.writes if write.variable == ("block", *spot)]
        if all(gates.crosses("foot", scene.tiles[block].ground, scene.outdoors) for block in blocks):
            return []
        rule.terms = rule.terms._replace(placed=True)
        moored = [(spot, means) for means in self.land.classes if survey.may_be_on(spot, means)]
        return moored + [(landing, by) for by in ways for landing in survey.landings(spot, by)]

    def _launched(self, vehicle: Means, tail: Node, deed: Deed) -> list[tuple[Spot, Means]]:
        world, means = self.places[tail].world, class_of(vehicle)
        if deed.spot:
            return [(deed.spot, means)]
        scene = self._survey.scenes[world]
        squares = {Spot(world, at) for square in self.squares_of(tail) for at in gates.reach(scene, square, False)}
        return [(spot, means) for spot in sorted(squares) if self._survey.may_be_on(spot, means)]

    def _cells_of(self, world: int) -> dict[int, list[tuple[Cell, Square]]]:
        if world not in self._cells:
            cells = self._cells[world] = defaultdict(list)
            for cell, square in self.land.regions(world).cells.items():
                cells[cell.region].append((cell, square))
        return self._cells[world]

    def _stands_in(self, world: int) -> dict[int, dict[Deed, list[Square]]]:
        if world not in self._stands:
            stands = self._stands[world] = defaultdict(dict)
            for deed in self._sited[world]:
                for site in deed.sites or ():
                    if site.world == world and (region := self.land.region_of(site)) != NOWHERE:
                        stands[region].setdefault(deed, []).append(site.at)
        return self._stands[world]

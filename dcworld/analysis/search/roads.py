"""Getting about without changing the story."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from dcworld.analysis.model.logic import Deed, Edge, Node, Spot
from dcworld.analysis.model.model import Model
from dcworld.analysis.model.network import Parked
from dcworld.analysis.search.situation import Position, Visit

_MOST_MAPS = 64


def is_live(deed: Deed, truth: int) -> bool:
    """Whether doing it now may change anything."""
    false = ~truth
    return not deed.guards & false and any(
        not rule.guards & false and rule.idle & false and not rule.terms.incidental for rule in deed.rules
    )


def is_free(edge: Edge, truth: int) -> bool:
    """Whether it is open, and crossing it changes nothing."""
    return not edge.guards & ~truth and not (edge.deed and is_live(edge.deed, truth))


class Roads:
    def __init__(self, model: Model) -> None:
        self._model, self._network = model, model.network
        self._leaving = model.network.leaving
        self.between: dict[tuple[Node, Node], list[Edge]] = defaultdict(list)
        for edge in (edge for edges in self._leaving for edge in edges):
            self.between[edge.tail, edge.head].append(edge)
        self._lasting: dict[tuple[int, int], dict[Node, Node]] = {}

    def ways_from(self, position: Position) -> list[Edge]:
        node, edges = position.node, self._leaving[position.node]
        if not position.parked:
            return edges
        world = self._network.places[node].world
        here = (one for one in position.parked if one.spot.world == world)
        return [*edges, *(edge for one in here for edge in self._model.boardings(one) if edge.tail == node)]

    def across(self, position: Position, edge: Edge) -> Position:
        _, riding, parked = position
        if not edge.lands and not edge.action.item:
            return Position(edge.head, riding, parked)
        world, left = self._network.places[edge.tail].world, list(parked)
        if edge.lands:
            left.append(Parked(riding, Spot(world, edge.start)))
        if vehicle := edge.action.item:
            left.remove(Parked(vehicle.id, Spot(world, edge.end)))
        return Position(edge.head, vehicle.id if vehicle else "", tuple(sorted(left)))

    def leads_back(self, edge: Edge, after: Position, truth: int) -> bool:
        """Whether the party, having crossed an edge, can undo that at once."""
        if edge.action.item and not edge.lands:
            return self._any_free(edge.head, edge.tail, truth, lands=True)
        if not edge.lands:
            return self._any_free(edge.head, edge.tail, truth)
        ashore = self._network.on_foot(edge.tail) if edge.door else edge.head
        if ashore is None or (ashore != edge.head and not self._any_free(edge.head, ashore, truth)):
            return False
        ways = self.ways_from(after._replace(node=ashore))
        return any(
            way.action.item and way.head == edge.tail and way.end == edge.start and is_free(way, truth) for way in ways
        )

    def near(self, start: Position, truth: int, *, vehicles: bool = True, back: bool = True) -> Iterator[Visit]:
        """The nearest way to each node. Unless `back` is off, it takes only moves that can be undone at once."""
        visits, seen = [Visit(start)], {start.node}
        for visit in visits:
            yield visit
            position = visit.position
            for edge in self.ways_from(position) if vehicles else self._leaving[position.node]:
                if edge.head not in seen and (vehicles or not edge.lands) and is_free(edge, truth):
                    after = self.across(position, edge)
                    if not back or self.leads_back(edge, after, truth):
                        seen.add(edge.head)
                        visits.append(Visit(after, edge, visit))

    def berth(self, parked: Parked, truth: int) -> Hashable:
        """What tells one place to leave a vehicle from another for good: whence it is boarded, and where it can go."""
        if self._network.land.is_special(parked.spot):
            return parked
        ends = (
            (self.lasting(edge.tail, truth), self.lasting(edge.head, truth)) for edge in self._model.boardings(parked)
        )
        return parked.id, frozenset(ends)

    def lasting(self, start: Node, truth: int) -> Node:
        """One node that stands for all those between which the party can go freely for ever after."""
        model = self._model
        settled, never = truth & ~model.breakable, ~truth & ~model.makeable
        key = settled & model.road_tests, never & model.road_tests
        if key not in self._lasting and len(self._lasting) > _MOST_MAPS:
            self._lasting.clear()
        areas = self._lasting.setdefault(key, {})

        def lasts(edge: Edge) -> bool:
            return (
                not edge.lands and not edge.guards & ~settled and (not edge.deed or is_over(edge.deed, settled, never))
            )

        if start not in areas:
            nodes, seen = [start], {start}
            for node in nodes:
                for edge in self._leaving[node]:
                    if (
                        edge.head not in seen
                        and lasts(edge)
                        and any(map(lasts, self.between.get((edge.head, node), ())))
                    ):
                        seen.add(edge.head)
                        nodes.append(edge.head)
            areas.update(dict.fromkeys(nodes, min(nodes)))
        return areas[start]

    def _any_free(self, tail: Node, head: Node, truth: int, lands: bool = False) -> bool:
        return any(edge.lands == lands and is_free(edge, truth) for edge in self.between.get((tail, head), ()))


def is_over(deed: Deed, settled: int, never: int) -> bool:
    """Whether it can change nothing ever again."""
    return all(rule.guards & never or not rule.idle & ~settled or rule.terms.incidental for rule in deed.rules)

"""What is known of anyone who has got somewhere, which moves can be undone, and what lies beyond the others."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property

from dcworld.analysis.model.logic import WON, Deed, Edge, Node, Rule, Spot, bits, union
from dcworld.analysis.model.network import Parked
from dcworld.analysis.search.outlook import Outlook
from dcworld.analysis.search.situation import Situation
from dcworld.analysis.search.space import Space
from dcworld.content import rules
from dcworld.content.rules import Means


class Landmarks:
    """For each node and each test, the tests that hold for good by the time that it is reached or made true.

    Each such label only ever shrinks, as other ways turn up.
    """

    def __init__(self, space: Space) -> None:
        model, network = space.model, space.model.network
        self._lasting, self._truth = ~model.breakable, union(start.truth for start in space.starts)
        self.nodes: dict[Node, int] = {}
        self._tests: dict[int, int] = {}
        self._deeds: dict[Deed, int] = dict.fromkeys(network.anywhere, 0)
        readers: dict[int, list[Edge | Rule]] = defaultdict(list)
        guarded: list[Edge | Rule] = [*model.edges, *model.rules]
        for each in guarded:
            for bit in bits(each.guards & ~self._truth):
                readers[bit].append(each)
        moorings = defaultdict(list)
        for edge in model.moorings:
            moorings[edge.tail].append(edge)
        queue: deque[Node | Edge | Rule] = deque(rule for deed in network.anywhere for rule in deed.rules)
        queue += [start.position.node for start in space.starts if _narrow(self.nodes, start.position.node, 0)]
        while queue:
            item = queue.popleft()
            if isinstance(item, int):
                for deed in network.deeds_at[item]:
                    queue += deed.rules if _narrow(self._deeds, deed, self.nodes[item]) else ()
                queue += (*network.leaving[item], *network.ghosts[item], *moorings.get(item, ()))
            elif isinstance(item, Edge):
                if (label := self._label(item.guards, self.nodes.get(item.tail))) is not None:
                    if _narrow(self.nodes, item.head, label):
                        queue.append(item.head)
                    if item.deed and not item.rule and _narrow(self._deeds, item.deed, label):
                        queue += item.deed.rules
            elif (label := self.before(item)) is not None:
                space.meter.tick()
                for bit in bits(item.makes & ~self._truth):
                    if _narrow(self._tests, bit, label | item.ensures & self._lasting):
                        queue += readers.get(bit, ())

    def before(self, rule: Rule) -> int | None:
        """None if it can never happen."""
        return self._label(rule.guards, self._deeds.get(rule.deed))

    @property
    def before_winning(self) -> int:
        return self._tests.get(0, 0)

    def _label(self, guards: int, label: int | None) -> int | None:
        for bit in bits(guards & ~self._truth):
            if label is None or bit not in self._tests:
                return None
            label |= self._tests[bit]
        return None if label is None else label | guards & self._lasting


def _narrow[K](labels: dict[K, int], key: K, label: int) -> bool:
    old = labels.get(key)
    labels[key] = label if old is None else old & label
    return labels[key] != old


class Ways:
    """A drop is a move that may not be undone: a one-way door, a gate that can close, a trigger that moves one."""

    def __init__(self, space: Space) -> None:
        self._space, self._model, self._network = space, space.model, space.model.network
        self._beyond: dict[Node, int] = {}
        self._unboardings: dict[Edge, bool] = {}
        self._undone: dict[tuple[Edge, int, int], bool] = {}

    @cached_property
    def landmarks(self) -> Landmarks:
        return Landmarks(self._space)

    @cached_property
    def _risky(self) -> list[Edge]:
        """The edges that may be drops at the start."""
        model, labels = self._model, self.landmarks.nodes
        truths = [start.truth for start in self._space.starts]
        settled, never = ~union(~truth for truth in truths) & ~model.breakable, ~union(truths) & ~model.makeable
        edges = (edge for edge in model.edges if edge.tail in labels and edge.head in labels and not edge.action.item)
        return [edge for edge in edges if not self._can_undo(edge, settled, never)]

    def drops(self, here: Situation, outlook: Outlook | None, tests: int = -1) -> Iterator[Edge]:
        """Those that may yet be taken, and beyond which one of these tests may be put."""
        model, truth = self._model, here.truth
        settled = truth & ~(outlook.breaks if outlook else model.breakable)
        never = ~(outlook.can if outlook else truth | model.makeable)
        for edge in self._risky:
            if outlook:
                # A vehicle may be boarded from a shore that it could not have been left for.
                if edge not in outlook.edges and not (
                    edge.lands and not edge.rule and edge.tail in outlook.nodes and edge.head in outlook.nodes
                ):
                    continue
            elif edge.guards & never:
                continue
            beyond = self._asked_beyond(edge.head) | (
                self._asked_beyond(edge.tail) if edge.lands and not edge.rule else 0
            )
            if tests & beyond:
                key = edge, settled & model.road_tests, never & model.road_tests
                if key not in self._undone:
                    self._undone[key] = self._can_undo(edge, settled, never)
                if not self._undone[key]:
                    yield edge
        for edge in (*model.salvage, *(edge for parked in here.position.parked for edge in model.boardings(parked))):
            in_reach = edge in outlook.edges if outlook else edge.tail in self.landmarks.nodes
            if in_reach and edge not in self._unboardings:
                self._unboardings[edge] = self._can_unboard(edge)
            if in_reach and not self._unboardings[edge] and tests & self._asked_beyond(edge.head):
                yield edge

    def _can_unboard(self, edge: Edge) -> bool:
        """Whether a vehicle can be left where it was found. If so, the edge that leaves it is judged by itself."""
        network = self._network
        world, _, means = network.places[edge.head]
        if means in rules.FLYING:
            return network.land.is_plain(Spot(world, edge.end))
        if not edge.lands:
            return any(back.lands for back in self._space.roads.between.get((edge.head, edge.tail), ()))
        ends = {Spot(world, edge.start): network.places[edge.tail].means, Spot(world, edge.end): means}
        return all(self._is_steady(spot, by) for spot, by in ends.items())

    def _is_steady(self, spot: Spot, means: Means) -> bool:
        """Whether a vehicle that is left on a square can always be boarded again."""
        model, entry = self._model, self._network.entry(spot)
        barred = model.ledger.mask(self._network.boarding_needs(spot)) & model.breakable
        return (
            model.survey.is_firm(spot, means)
            and not barred
            and not (entry and any(rule.ghosts for rule in entry.rules))
        )

    def sure_reach(self, start: Node, known: int, never: int = 0, quiet: bool = False) -> Iterator[Node]:
        """The nodes that the party can get to, whatever happens. A `quiet` way sets nothing off."""
        nodes, seen = [start], {start}
        for node in nodes:
            yield node
            for edge in self._network.leaving[node]:
                if (
                    edge.head not in seen
                    and not edge.lands
                    and _is_sure(edge, known, never)
                    and not (quiet and edge.deed)
                ):
                    seen.add(edge.head)
                    nodes.append(edge.head)

    def _can_undo(self, edge: Edge, settled: int, never: int) -> bool:
        network, labels = self._network, self.landmarks.nodes
        known = settled | labels[edge.tail] | labels[edge.head] | edge.guards & ~self._model.breakable
        if edge.rule:
            ends = self._model.survey.scenes[network.places[edge.head].world].world.type == "end-game"
            if edge.rule.wins or (ends and network.places[edge.head].world != network.places[edge.tail].world):
                return True
        if not edge.lands:
            backs = self._space.roads.between.get((edge.head, edge.tail), ())
            return any(
                not back.lands and _is_sure(back, known, never) for back in backs
            ) or edge.tail in self.sure_reach(edge.head, known, never)
        if edge.rule:
            return False
        world, _, means = network.places[edge.tail]
        id = next(item.id for item in self._model.survey.of_type("vehicle") if network.class_of(item.id) == means)
        boardings = [
            way for way in self._model.boardings(Parked(id, Spot(world, edge.start))) if _is_sure(way, known, never)
        ]
        if edge.door:
            return not {way.tail for way in boardings if not way.lands}.isdisjoint(
                self.sure_reach(edge.head, known, never)
            )
        # It may be boarded from here after it was left for another shore. What flies was left only by landing.
        landings = {
            way.guards for way in network.leaving[edge.tail] if way.lands and way.start == way.end and not way.door
        }
        aground = min(landings) & ~self._model.breakable if means in rules.FLYING and len(landings) == 1 else 0
        returns = edge.start == edge.end or _is_sure(
            edge, settled | labels[edge.head] | labels[edge.tail] | aground, never
        )
        return returns and any(way.tail == edge.head for way in boardings)

    def _asked_beyond(self, head: Node) -> int:
        if head not in self._beyond:
            network, tests = (
                self._network,
                WON | self._model.boarding_guards | union(deed.reads for deed in self._network.anywhere),
            )
            nodes, seen = [head], {head}
            for node in nodes:
                if node in self._beyond:
                    tests |= self._beyond[node]
                    continue
                edges = (*network.leaving[node], *network.ghosts[node])
                tests |= union(deed.reads for deed in network.deeds_at[node])
                tests |= union(edge.guards | (edge.deed.reads if edge.deed else 0) for edge in edges)
                for other in (*(edge.head for edge in edges), *self._afloat.get(network.places[node].world, ())):
                    if other not in seen:
                        seen.add(other)
                        nodes.append(other)
            self._beyond[head] = tests
        return self._beyond[head]

    @cached_property
    def _afloat(self) -> dict[int, list[Node]]:
        """By world, the nodes of its vehicles, one of which may have been left anywhere."""
        nodes = defaultdict(list)
        for node, place in enumerate(self._network.places):
            if place.means != "foot" and node in self.landmarks.nodes:
                nodes[place.world].append(node)
        return nodes


def _is_sure(edge: Edge, known: int, never: int) -> bool:
    """Whether an edge stays open, and leads where it says."""
    return not edge.guards & ~known and not (
        edge.deed and any(rule.ghosts and not rule.guards & never for rule in edge.deed.rules)
    )

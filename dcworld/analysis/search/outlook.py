"""All that might ever happen from a situation, if nothing were used up and no door closed."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator

from dcworld.analysis.model.logic import WON, Deed, Edge, Node, Rule, bits
from dcworld.analysis.model.model import Model
from dcworld.analysis.search.situation import Situation


class Outlook:
    """It errs only by including too much. With `barred`, it is what might happen without those deeds."""

    def __init__(self, model: Model, here: Situation, barred: Collection[Deed] = (), also: Iterable[Node] = ()) -> None:
        """The party may `also` be at other nodes."""
        network, self.truth = model.network, here.truth
        self.nodes: dict[Node, Edge | None] = dict.fromkeys((here.position.node, *also))
        """With the edge that first leads to each."""
        self.rules: set[Rule] = set()
        self.edges: set[Edge] = set()
        self.stands: dict[Deed, Node | Edge | None] = {}
        self.used: dict[Deed, Rule | Edge] = {}
        """The deeds that a player may do, each with a reason."""
        self.blocked: dict[int, list[Edge | Rule]] = {}
        """By a test that each waits for in vain."""
        self.boardings = [edge for parked in here.position.parked for edge in model.boardings(parked)]
        self._makers: dict[int, Rule] = {}
        boardings: dict[Node, list[Edge]] = {}
        for edge in self.boardings:
            boardings.setdefault(edge.tail, []).append(edge)
        cannot, unsettled, breaks = ~here.truth, ~here.truth | model.breakable, 0
        nodes, stands, used, blocked = self.nodes, self.stands, self.used, self.blocked
        queue: list[Node | Edge | Rule] = list(nodes)
        for deed in network.anywhere:
            if deed not in barred:
                stands[deed] = None
                queue += deed.rules
        for item in queue:
            if isinstance(item, int):
                for deed in network.deeds_at[item]:
                    if deed not in stands and deed not in barred:
                        stands[deed] = item
                        queue += deed.rules
                queue += network.leaving[item]
                queue += network.ghosts[item]
                queue += boardings.get(item, ())
            elif missing := item.guards & cannot:
                blocked.setdefault(missing.bit_length() - 1, []).append(item)
            elif isinstance(item, Edge):
                if crossed := item.deed:
                    if crossed in barred:
                        continue
                    if crossed not in stands and not item.rule:
                        stands[crossed] = used[crossed] = item
                        queue += crossed.rules
                self.edges.add(item)
                if item.head not in nodes:
                    nodes[item.head] = item
                    queue.append(item.head)
            elif item.idle & unsettled:
                self.rules.add(item)
                breaks |= item.breaks
                if not item.terms.incidental:
                    used.setdefault(item.deed, item)
                if made := item.makes & cannot:
                    cannot ^= made
                    for bit in bits(made):
                        self._makers[bit] = item
                        queue += blocked.pop(bit, ())
        self.can, self.breaks = ~cannot, breaks
        """The tests that may come to hold, and to fail."""
        self.wins = bool(self.can & WON)

    def way_to_win(self) -> Iterator[Rule | Edge]:
        return self.support(self._makers[0])

    def support(self, goal: Rule | Edge) -> Iterator[Rule | Edge]:
        """One way to get to a rule or an edge, from it backwards."""
        queue: deque[Rule | Edge | Node | None] = deque([goal])
        seen: set[Rule | Edge | Node | None] = {goal, None}
        while queue:
            item = queue.popleft()
            causes: list[Rule | Edge | Node | None] = []
            if isinstance(item, int):
                causes.append(self.nodes.get(item))
            elif item:
                yield item
                causes += [self._makers.get(bit) for bit in bits(item.guards & ~self.truth)]
                causes.append(item.tail if isinstance(item, Edge) else self.stands.get(item.deed))
            for cause in causes:
                if cause not in seen:
                    seen.add(cause)
                    queue.append(cause)

    def concerns(self, model: Model) -> int:
        """The tests that anything still in reach reads or may change."""
        tests = model.boarding_guards
        for deed in self.stands:
            tests |= deed.reads
        for rule in self.rules:
            tests |= rule.idle | rule.breaks | rule.makes
        for node in self.nodes:
            for edge in model.network.leaving[node]:
                tests |= edge.guards
        return tests

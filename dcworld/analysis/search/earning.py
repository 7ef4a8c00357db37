"""Whether a player can always go and earn what is asked, so that gold and experience may be left out of the search."""

from collections.abc import Iterator

from dcworld.analysis.model.logic import GOLD, LEVEL, WEALTH, Edge, Node, Variable
from dcworld.analysis.model.model import Model
from dcworld.analysis.search.roads import is_over
from dcworld.analysis.search.space import Space
from dcworld.analysis.search.ways import Ways
from dcworld.engine import gates


def asked_by(edge: Edge, deed: bool = True) -> tuple[int, int]:
    """The gold and the level that it takes to cross an edge and, with `deed`, to be offered every answer there."""
    gold, level = (
        max((int(test.low) for test in edge.asks if test.variable == kind), default=0) for kind in (GOLD, LEVEL)
    )
    return (max(gold, edge.deed.cost), max(level, edge.deed.level)) if edge.deed and deed else (gold, level)


def can_always_earn(space: Space, ways: Ways) -> bool:
    model = space.model
    askers = [(edge.tail, *asked_by(edge)) for edge in model.edges if not edge.rule and (edge.asks or edge.deed)]
    for deed in model.deeds:
        if deed.actions and (deed.cost or deed.level):
            nodes = deed.stands if deed.sites is not None or deed.worlds else range(len(model.network.places))
            askers += [(node, deed.cost, deed.level) for node in nodes]
    for node, wanted in {(node, GOLD if gold else LEVEL) for node, gold, level in askers if gold or level}:
        for start in space.starts if node in ways.landmarks.nodes else ():
            known, never = start.truth & ~model.breakable | ways.landmarks.nodes[node], ~start.truth & ~model.makeable
            if errand(model, node, wanted, known, never) is None:
                return False
    return True


def errand(model: Model, start: Node, wanted: Variable, known: int, never: int) -> tuple[list[Edge], list[Edge]] | None:
    """The way to where something can be earned, and the way back. Neither changes the story.

    Only the way back asks for anything, and only for what can be earned there.
    """
    for node, out in _ways(model, start, known, never):
        world = model.survey.scenes[model.network.places[node].world].world
        earned = WEALTH if gates.has_roamers(world) else (LEVEL,) if world.type == "arena" else ()
        if wanted in earned:
            back = next((edges for other, edges in _ways(model, node, known, never, earned) if other == start), None)
            if back is not None:
                return out, back
    return None


def _ways(
    model: Model, start: Node, known: int, never: int, earned: tuple[Variable, ...] = ()
) -> Iterator[tuple[Node, list[Edge]]]:
    queue, seen = [(start, list[Edge]())], {start}
    for node, edges in queue:
        yield node, edges
        for edge in model.network.leaving[node]:
            barred = edge.guards & ~known or any(test.variable not in earned for test in edge.asks)
            if edge.head in seen or edge.lands or barred:
                continue
            if not edge.deed or is_over(edge.deed, known, never) or _only_tells(edge):
                seen.add(edge.head)
                queue.append((edge.head, [*edges, edge]))


def _only_tells(edge: Edge) -> bool:
    rules = edge.deed.rules if edge.deed else ()
    return all(
        not rule.moves and not rule.wins and all(w.variable[0] == "heard" for w in rule.writes) for rule in rules
    )

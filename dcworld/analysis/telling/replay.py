"""Playing a path through the text console, square by square, as a player would."""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil
from typing import Any, NamedTuple

from dcworld.analysis.model.ledger import Entry
from dcworld.analysis.model.logic import GOLD, LEVEL, Deed, Edge, Spot
from dcworld.analysis.problems import Place
from dcworld.analysis.report import Step
from dcworld.analysis.search.earning import asked_by, errand
from dcworld.analysis.search.playing import aimed, endings
from dcworld.analysis.search.situation import Move, Situation
from dcworld.analysis.search.space import Space
from dcworld.analysis.telling.spelling import spelled
from dcworld.content import rules
from dcworld.engine.actions import Action, Square
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from dcworld.terrain.paths import shortest_path

_MOST_STOPS = 50
"""How often one walk may be interrupted."""
_MOST_TYPED = 999_999


class Diverged(Exception):
    """The engine has not done what the search expected."""


class Redealt(Exception):
    """A world has been dealt another puzzle than the search assumed."""

    def __init__(self, world: int, level: int) -> None:
        self.world, self.level = world, level


class Take(NamedTuple):
    """A game, and the commands that have been tried to get there."""

    game: Game
    commands: tuple[tuple[str, Game, Game, bool], ...] = ()
    """Each with the game before and after it, and whether it led to a fight."""

    def then(self, command: str) -> Take:
        after = self.game.copy()
        fought = any(event.kind == "fight" for event in obey(after, command))
        return Take(after, (*self.commands, (command, self.game, after, fought)))


class Replay:
    def __init__(self, space: Space, start: Situation, opening: Iterable[str], seed: int, varying: set[int]) -> None:
        """The `varying` worlds get a puzzle that depends on the party's level."""
        self._space, self._here, self._varying = space, start, varying
        self.game = Game.new(start.game.adventure, seed=seed, mode="invincible")
        self.steps: list[Step] = []
        self.battles: list[tuple[Game, Game]] = []
        """The game before and after each command that led to a fight."""
        self._hazards: dict[int, dict[Entry, None]] = defaultdict(dict)
        for edge in space.model.edges:
            if edge.deed and edge.is_step:
                self._hazards[space.model.network.places[edge.tail].world].update(
                    dict.fromkeys(space.written_by(edge.deed))
                )
        take = Take(self.game)
        for command in opening:
            take = take.then(command)
        self._keep(take)

    def play(self, path: list[Move]) -> None:
        for move in path:
            self._space.meter.tick()
            self._make(move)
            self._here = move.result
        if (self.game.state.outcome == "won") != self._here.won:
            raise Diverged("the game did not end as expected")

    def _make(self, move: Move) -> None:
        what, node = move.what, move.visit.position.node
        steps = self._follow(move.visit.route())
        gold, level = asked_by(what) if isinstance(what, Edge) else (what.cost, what.level)
        steps = self._earn(steps, node, gold, level)
        goals = [move.square] if move.square else []
        if isinstance(what, Deed) and not any(rule.terms.placed or rule.moves for rule in what.rules):
            goals = what.stands.get(node, [])
        self._walk(steps, goals)
        if (
            isinstance(what, Edge)
            and move.result.values == self._here.values
            and move.result.position.node == what.head
            and what.head != what.tail
        ):
            self._cross(what)
            return
        takes = [Take(self.game)]
        actions = self._space.actions(self.game.copy(), what, move.times)
        for index, action in enumerate(actions):
            following = []
            for take in takes:
                state = take.game.state
                if index and (state.outcome or (actions[0].verb == "talk" and not state.talking)):
                    following.append(take)
                else:
                    following += self._answered(take.then(self._spelled(take.game, what, action)), move.deed)
            takes = following
        self._keep(self._matching(takes, move))
        self.game.state.heard |= move.result.game.state.heard  # A hint that is told by chance may not have been.

    def _spelled(self, game: Game, what: Deed | Edge, action: Action) -> str:
        if isinstance(what, Deed):
            return spelled(game, aimed(game, what, action))
        return _goto(what.end) if action.verb == "step" and what.is_step else spelled(game, action)

    def _answered(self, take: Take, deed: Deed | None) -> list[Take]:
        """Every way to go on until the game waits for nothing."""
        entries, takes = self._space.written_by(deed) if deed else [], []
        if not take.game.pending:
            return [take]
        for _, answers in endings(take.game, lambda game: self._values(game, entries), self._space.meter.tick):
            answered = take
            for answer in answers:
                answered = answered.then(answer)
            takes.append(answered)
        return takes

    def _matching(self, takes: list[Take], move: Move) -> Take:
        result, network = move.result, self._space.model.network
        entries = self._space.written_by(move.deed) if move.deed else []
        for compared in (entries, [entry for entry in entries if entry.variable[0] != "heard"]):
            expected = tuple(result.values[entry.index] for entry in compared)
            for take in takes:
                state = take.game.state
                riding = state.vehicle.id if state.vehicle else ""
                if result.won and state.outcome == "won":
                    return take
                there = network.find(Spot(state.world, state.at), network.class_of(riding)) == result.position.node
                if there and not result.won and not state.outcome and self._values(take.game, compared) == expected:
                    return take
        raise Diverged(move.deed.words if move.deed else "a move")

    def _values(self, game: Game, entries: Iterable[Entry]) -> tuple[Any, ...]:
        return tuple(self._space.value(game, entry) for entry in entries)

    # Getting about

    def _follow(self, edges: list[Edge], steps: Iterable[Edge] = ()) -> list[Edge]:
        """Cross these edges. The plain steps at the end are returned instead, to be part of the next walk."""
        steps = list(steps)
        for edge in edges:
            steps = self._earn(steps, edge.tail, *asked_by(edge, deed=False))
            if edge.action.verb == "step" and edge.is_step:
                steps.append(edge)
            else:
                self._walk(steps, [edge.start])
                self._cross(edge)
                steps = []
        return steps

    def _cross(self, edge: Edge) -> None:
        take = Take(self.game)
        for action in self._space.actions(self.game.copy(), edge):
            take = next(iter(self._answered(take.then(self._spelled(take.game, edge, action)), None)), take)
        state = take.game.state
        if Spot(state.world, state.at) != (self._space.model.network.places[edge.head].world, edge.end):
            raise Diverged(f"the way on from {edge.start[0]},{edge.start[1]}")
        self._keep(take)

    def _walk(self, steps: list[Edge], goals: list[Square]) -> None:
        """Go to one of the goals, if there are any: directly if that is safe, or else by these steps."""
        at, scene = self.game.state.at, self.game.scene
        if not goals:
            if not steps:
                return
            goals = [steps[-1].end]
        if at in goals:
            return
        free = [goal for goal in goals[:4] if not scene.characters_at(goal)] or goals
        goal = min(free, key=lambda goal: sum(map(abs, scene.offset(at, goal))))
        if self._go(goal):
            return
        for edge in steps:
            self._creep(edge.start)
            self._cross(edge)
        self._creep(goal)

    def _go(self, goal: Square) -> bool:
        """Let the engine find the way, unless its way would change the story."""
        take, start = Take(self.game), self.game.state
        hazards = [entry for entry in self._hazards[start.world] if entry.variable[0] != "heard"]
        story = self._values(self.game, hazards)
        for _stop in range(_MOST_STOPS):
            left = take.game.state.at
            take = next(iter(self._answered(take.then(_goto(goal)), None)), take)
            state = take.game.state
            if (state.world, state.vehicle, state.outcome) != (start.world, start.vehicle, "") or self._values(
                take.game, hazards
            ) != story:
                return False
            if state.at == goal:
                self._keep(take)
                return True
            if state.at == left and not take.commands[-1][3]:
                return False
        return False

    def _creep(self, goal: Square) -> None:
        """Go to a square of the same region, without leaving that."""
        state, scene = self.game.state, self.game.scene
        if state.at == goal or self._go(goal):
            return
        regions = self._space.model.network.land.regions(state.world)
        path = shortest_path(regions.mask({regions.at(state.at)}), scene.width, state.at, [goal], scene.wraps)
        if path is None or not all(map(self._go, path)):
            raise Diverged(f"the walk to {goal[0]},{goal[1]}")

    def _earn(self, steps: list[Edge], node: int, gold: int, level: int) -> list[Edge]:
        """Hunt for what the party lacks, and come back. The result is the steps that are still to be walked."""
        model, truth = self._space.model, self._here.truth
        if not model.rich or not self._hunts_for(gold, level):
            return steps
        ways = errand(model, node, GOLD if gold > self.game.state.gold else LEVEL, truth, ~truth)
        if ways is None:
            raise Diverged("finding somewhere to hunt")
        steps = self._follow(ways[0], steps)
        gold, level = map(max, zip((gold, level), *(asked_by(edge, deed=False) for edge in ways[1]), strict=True))
        while times := min(self._hunts_for(gold, level), _MOST_TYPED):
            self._keep(Take(self.game).then(spelled(self.game, Action("hunt", number=times))))
        return self._follow(ways[1], steps)

    def _hunts_for(self, gold: int, level: int) -> int:
        leader = self.game.state.leader
        points = sum(map(rules.experience_to_leave, range(leader.stats.level, level))) - leader.stats.experience
        return max(0, ceil((gold - self.game.state.gold) / rules.SURE_GOLD), ceil(points / rules.SURE_EXPERIENCE))

    def _keep(self, take: Take) -> None:
        for command, before, after, fought in take.commands:
            state = after.state
            earlier = _hunts_in(self.steps[-1].command) if self.steps else 0
            if 0 < earlier < (hunts := earlier + _hunts_in(command)) <= _MOST_TYPED:
                command, self.steps[-1:] = spelled(after, Action("hunt", number=hunts)), []
            self.steps.append(Step(command, Place(state.world, state.at)))
            if fought:
                self.battles.append((before, after))
            for world in (
                (state.visited - before.state.visited) & self._varying
                if state.visited is not before.state.visited
                else ()
            ):
                if after.scene_of(world).changes.triggers != self._here.game.scene_of(world).changes.triggers:
                    raise Redealt(world, before.state.leader.stats.level)
        self.game = take.game


def _hunts_in(command: str) -> int:
    verb, _, times = command.partition(" ")
    return int(times or 1) if verb == "hunt" else 0


def _goto(square: Square) -> str:
    return f"goto {square[0]},{square[1]}"

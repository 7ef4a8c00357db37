"""Making moves: the party is put in place, the engine acts, and the variables are read again."""

from collections.abc import Hashable, Iterator
from typing import Any

from dcformats.limits import MAX_LEVEL, MAX_MONEY
from dcworld.analysis.budget import Meter
from dcworld.analysis.model.ledger import Entry
from dcworld.analysis.model.logic import GROWTH, LIFT, Deed, Edge, Spot, union
from dcworld.analysis.model.model import Model
from dcworld.analysis.model.network import Parked
from dcworld.analysis.model.readings import read
from dcworld.analysis.model.wording import describe_variable
from dcworld.analysis.search.playing import Ending, aimed, endings
from dcworld.analysis.search.roads import Roads, is_live
from dcworld.analysis.search.situation import Move, Position, Situation, Visit
from dcworld.engine import gates, members, placing
from dcworld.engine.actions import Action, Square
from dcworld.engine.encounters import MOST_HUNTS
from dcworld.engine.game import Game


class Space:
    def __init__(self, model: Model, meter: Meter) -> None:
        self.model, self.meter, self.roads = model, meter, Roads(model)
        self.entries = list(model.ledger.entries.values())
        self.doubts: set[str] = set()
        """What the search has met that the model does not cover."""
        self.withheld = ""
        """A purchase that the search has passed over, though it might have helped."""
        self._written: dict[Deed, list[Entry]] = {}
        self.starts = [start for game in model.survey.starts if (start := self.situation(game))]
        assert len(self.starts) == len(model.survey.starts)

    def value(self, game: Game, entry: Entry) -> Any:
        if entry.variable == GROWTH and read(game, LIFT) >= self.model.ledger.entries[LIFT].ceiling:
            return None
        return entry.clamped(read(game, entry.variable))

    def written_by(self, deed: Deed) -> list[Entry]:
        if deed not in self._written:
            entries = self.model.ledger.entries
            self._written[deed] = list({entries[write.variable]: None for rule in deed.rules for write in rule.writes})
        return self._written[deed]

    def walk(self, here: Situation, visit: Visit, edge: Edge) -> Move:
        """Cross a free edge."""
        return Move(edge, visit, edge.start, here._replace(position=self.roads.across(visit.position, edge)))

    def moves(
        self, here: Situation, what: Deed | Edge, visit: Visit, square: Square | None, times: int = 1
    ) -> list[Move]:
        """Every different result of a deed, or of crossing an edge that has one. Some may change nothing."""
        deed = what if isinstance(what, Deed) else what.deed
        assert deed
        game = self._staged(here, visit.position, square)
        before, found = game.state.worlds, dict[Hashable, Move]()
        for after, answers in self._play(game, what, deed, here, times):
            result = self._result(here, after, deed, visit.position, before)
            if not result.won and not self._is_foreseen(what, deed, visit.position, result):
                result = result._replace(doubt=f"where the party ends up after {deed.words}")
            move = Move(what, visit, square, result, answers, times)
            found.setdefault((result.values, result.position, result.won), move)
        return list(found.values())

    def hunt_in_full(self, here: Situation, move: Move) -> Move:
        """The same hunt, kept up until more would be of no use."""
        assert isinstance(move.what, Deed)
        while is_live(move.what, move.result.truth) and move.times * 2 <= MOST_HUNTS:
            [longer] = self.moves(here, move.what, move.visit, move.square, move.times * 2)
            if longer.result.values == move.result.values or longer.result.doubt:
                break
            move = longer
        return move

    def ends_talk_changed(self, move: Move) -> bool:
        """Whether a greeting is bound to change something again, so that more can be said only in this one talk."""
        result = move.result
        assert isinstance(move.what, Deed)
        cut_short = not result.game.state.talking and move.what.actions[-1].verb != "bye"
        if cut_short or not is_live(move.what, result.truth):
            return False
        again = self.moves(result, move.what, Visit(result.position), move.square)
        return all(other.result.values != result.values for other in again)

    def situation(self, game: Game) -> Situation | None:
        """None if the party is somewhere that the model does not know."""
        game, model = game.copy(), self.model
        values = tuple(self.value(game, entry) for entry in self.entries)
        truth = union(entry.truth(value) for entry, value in zip(self.entries, values, strict=True))
        if model.rich:
            members.update(game.state, members.with_stats(game.state.leader, level=MAX_LEVEL))
        parked = tuple(sorted(model.parked_in(game)))
        position = self._position(game, parked)
        return position and Situation(game, position, values, truth, parked)

    def _position(self, game: Game, parked: tuple[Parked, ...]) -> Position | None:
        state, network = game.state, self.model.network
        riding = state.vehicle.id if state.vehicle else ""
        node = network.find(Spot(state.world, state.at), network.class_of(riding))
        return None if node is None else Position(node, riding, parked)

    def _staged(self, here: Situation, position: Position, square: Square | None) -> Game:
        game, items = here.game.copy(), self.model.survey.items
        state = game.state
        if state.aside:
            placing.move_character(game, state.aside.id, state.aside.at)
        if position.parked != here.parked_in_game:
            wanted = list(position.parked)
            for parked in here.parked_in_game:
                if parked in wanted:
                    wanted.remove(parked)
                else:
                    state.world = parked.spot.world
                    placing.remove_object(
                        game, next(i for i in game.scene.objects_at(parked.spot.at) if i.id == parked.id)
                    )
            for parked in wanted:
                state.world = parked.spot.world
                placing.put_object(game, items[parked.id][0], parked.spot.at)
        state.world, anywhere = self.model.network.spot_of(position.node)
        state.at, state.vehicle = square or anywhere, items[position.riding][0] if position.riding else None
        state.aside, state.talking, state.bumped, state.beers = None, "", "", 0
        if self.model.rich:
            state.gold = MAX_MONEY // 2
        return game

    def _play(self, game: Game, what: Deed | Edge, deed: Deed, here: Situation, times: int) -> Iterator[Ending]:
        written = self.written_by(deed) + (self.written_by(deed.greeting) if deed.greeting else [])

        def story(game: Game) -> tuple[Any, ...]:
            return tuple(self.value(game, entry) for entry in written)

        games: list[Ending] = [(game, ())]
        for index, action in enumerate(actions := self.actions(game, what, times)):
            following = []
            for current, answers in games:
                if index and (current.state.outcome or (actions[0].verb == "talk" and not current.state.talking)):
                    following.append((current, answers))
                    continue
                current.act(aimed(current, deed, action))
                following += [(after, answers + more) for after, more in endings(current, story, self.meter.tick)]
            games = following
            if deed.greeting and not index:
                unchanged = tuple(here.values[entry.index] for entry in written)
                games = [ending for ending in games if story(ending[0]) == unchanged and ending[0].state.talking]
        return iter(games)

    def actions(self, game: Game, what: Deed | Edge, times: int = 1) -> list[Action]:
        """What to ask of the engine, once the party stands ready. A monster that is in the way is beaten first."""
        if isinstance(what, Edge):
            actions, target = [what.action], what.end if what.is_step else None
        else:
            actions = [Action("hunt", number=times)] if what.hunts else list(what.actions)
            target = what.spot.at if what.spot and what.handles else None
        scene = game.scene
        if target is None:
            return actions
        standing = scene.characters_at(target)
        monsters = [one for one in standing if one.role == "monster"]
        variables = [person.variable for one in monsters for person in self.model.survey.people[one.id]]
        if not self.model.variables.isdisjoint(variables):
            return [Action("attack", who=monsters[0].id)]
        game.state.bumped = next((one.id for one in standing if not gates.bars_way(one)), "")
        return [*(Action("attack", who=one.id) for one in monsters), *actions]

    def _result(self, here: Situation, game: Game, deed: Deed, position: Position, before: Any) -> Situation:
        values, truth, doubt = list(here.values), here.truth, ""
        for entry in self.written_by(deed):
            value = self.value(game, entry)
            if value != values[entry.index]:
                values[entry.index], truth = value, truth & ~entry.mask | entry.truth(value)
                if entry.counted and not entry.opaque and abs(value) > entry.limit:
                    doubt = f"{describe_variable(self.model, entry.variable)}, which rises and falls without bound"
        parked = position.parked
        if self.model.network.land.classes and (worlds := game.state.worlds) is not before:
            changed = [number for number in {*worlds, *before} if worlds.get(number) is not before.get(number)]
            kept = (one for one in parked if one.spot.world not in changed)
            parked = tuple(sorted((*kept, *self.model.parked_in(game, changed))))
        after = self._position(game, parked)
        if after is None:
            doubt = f"where the party ends up after {deed.words}"
        return Situation(game, after or position, tuple(values), truth, parked, "" if game.state.outcome else doubt)

    @staticmethod
    def _is_foreseen(what: Deed | Edge, deed: Deed, before: Position, result: Situation) -> bool:
        node = result.position.node
        if node == before.node or (isinstance(what, Edge) and node == what.head):
            return True
        return any(ghost.head == node and ghost.tail == before.node for rule in deed.rules for ghost in rule.ghosts)

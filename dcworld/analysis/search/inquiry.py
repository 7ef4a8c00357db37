"""The searches that lead to a verdict, for one way of dealing the puzzles."""

from collections.abc import Mapping
from contextlib import suppress

from dcformats import Adventure, DamagedWorld
from dcworld.analysis.budget import Meter
from dcworld.analysis.model.model import Model
from dcworld.analysis.model.slicing import WealthMatters
from dcworld.analysis.search.choices import Choices, Field
from dcworld.analysis.search.earning import can_always_earn
from dcworld.analysis.search.outlook import Outlook
from dcworld.analysis.search.playing import endings
from dcworld.analysis.search.reduction import Aim
from dcworld.analysis.search.search import Search
from dcworld.analysis.search.situation import Move, Situation
from dcworld.analysis.search.space import Space
from dcworld.analysis.search.stocks import stocks_of
from dcworld.analysis.search.ways import Ways
from dcworld.engine import members, travel
from dcworld.engine.game import Game

type Path = tuple[Situation, list[Move]]
"""One of the starts, and the moves from there."""


class Inquiry:
    def __init__(self, adventure: Adventure, seed: int, levels: Mapping[int, int], meter: Meter, magic: bool) -> None:
        """`levels` has, by world, the level that its puzzle is dealt for, if not the hero's first."""
        meter.task = "Reading the adventure"
        first = Game.new(adventure, seed=seed, mode="diceless")
        opened = list(endings(first, lambda game: game.state.key(game.state.heard), meter.tick))
        self.openings = [answers for _, answers in opened]
        """For each start, the answers that lead to it."""
        starts = [_furnished(game, levels, meter) for game, _ in opened or [(first, ())]]
        self.field = _field(starts, meter, magic)
        self.space, self.model, self._meter = self.field.space, self.field.space.model, meter
        self._levels = levels
        self._winning = Search(self.field, Aim.WIN)
        self.furthest = self.space.starts[0]
        self.tidy = False
        """Whether the dead end that was found is one even for a player who picks everything up."""
        self._doubt = "" if opened else "a first question that never ends"
        if any(rule.terms.doubt for rule in self.model.rules):
            outlooks = [Outlook(self.model, start) for start in self.space.starts]
            doubts = (
                rule.terms.doubt
                for rule in self.model.rules
                for outlook in outlooks
                if rule in outlook.rules and rule.deed in outlook.used
            )
            self._doubt = self._doubt or next(filter(None, doubts), "")
        self.is_covered = not self._doubt

    @property
    def doubt(self) -> str:
        """Why a search that has found nothing may be wrong."""
        return self._doubt or min(self.space.doubts, default="")

    def win(self) -> Path | None:
        self._meter.task = Aim.WIN.value
        for start in self.space.starts:
            if Choices(self.field, start, Aim.WIN).is_lost:
                continue
            found = self._winning.run(start)
            if found.path is not None:
                return start, found.path
            self._doubt, self.furthest = self._doubt or found.doubt or self.space.withheld, found.furthest or start
        return None

    def dead_end(self, win: Path) -> Path | None:
        self._doubt = "" if self.is_covered else self._doubt
        self._meter.task = Aim.DEAD_END.value
        if moves := self._overtraining(*win):
            self.tidy = True
            return win[0], self.up_to_the_fatal_step(win[0], moves)
        for start in self.space.starts:
            self._meter.task, before = Aim.DEAD_END.value, self._meter.states
            found = Search(self.field, Aim.DEAD_END).run(start)
            self._doubt = self._doubt or found.doubt
            if found.path is not None:
                self._meter.task = Aim.TIDY_DEAD_END.value
                tidy = Search(self.field, Aim.TIDY_DEAD_END).run(start, 1000 + 4 * (self._meter.states - before)).path
                self.tidy = tidy is not None
                path = self.up_to_the_fatal_step(start, found.path if tidy is None else tidy)
                if self.is_surely_lost(path[-1].result if path else start):
                    return start, path
        return None

    def _overtraining(self, here: Situation, route: list[Move]) -> list[Move] | None:
        """The route as far as its first chance to hunt, and a long hunt, if that plainly loses the game.

        The full search hunts last of all, and might never get round to it.
        """
        space, deeds_at = self.space, self.model.network.deeds_at
        for done, step in enumerate(route if any(deed.hunts for deed in self.model.deeds) else ()):
            self._meter.tick()
            for visit in space.roads.near(here.position, here.truth):
                if hunt := next((deed for deed in deeds_at[visit.position.node] if deed.hunts), None):
                    move = space.hunt_in_full(here, space.moves(here, hunt, visit, None)[0])
                    lost = not move.result.doubt and Choices(self.field, move.result, Aim.WIN).is_lost
                    return [*route[:done], move] if lost else None
            here = step.result
        return None

    def rescue(self, here: Situation) -> list[Move] | None:
        return None if Choices(self.field, here, Aim.WIN).is_lost else self._winning.run(here).path

    def is_plainly_lost(self, played: Game) -> bool:
        """Whether a game that has really been played has no win, as can be seen without a search."""
        game = _furnished(Game(played.adventure, played.state.copy(), "diceless"), self._levels, self._meter)
        here = self.space.situation(game)
        return self.is_covered and here is not None and Choices(self.field, here, Aim.WIN).is_lost

    def is_surely_lost(self, here: Situation) -> bool:
        """By a search of its own, so that no doubt from elsewhere counts."""
        space = self.space
        if Choices(self.field, here, Aim.WIN).is_lost:
            return True
        space.withheld, doubts, space.doubts = "", space.doubts, set()
        found = Search(self.field, Aim.WIN).run(here)
        doubt = found.doubt or space.withheld or min(space.doubts, default="")
        space.doubts |= doubts
        if found.path is not None or doubt:
            self._doubt = self._doubt or doubt or "a dead end that a second search has found a way out of"
        return found.path is None and not doubt

    def up_to_the_fatal_step(self, start: Situation, path: list[Move]) -> list[Move]:
        alive, lost = -1, len(path)
        while lost - alive > 1:
            middle = (alive + lost) // 2
            if self.rescue(path[middle - 1].result if middle else start) is None:
                lost = middle
            else:
                alive = middle
        return path[:lost]


def _furnished(game: Game, levels: Mapping[int, int], meter: Meter) -> Game:
    """The game with every world's puzzle dealt."""
    state, party = game.state, game.state.party
    for number in game.adventure.worlds:
        meter.tick()
        state.party = (members.with_stats(party[0], level=levels[number]),) if number in levels else party
        with suppress(DamagedWorld):
            travel.furnish(game, number)
    state.party = party
    return game


def _field(starts: list[Game], meter: Meter, magic: bool) -> Field:
    with suppress(WealthMatters):
        space = Space(Model(starts, meter, rich=True, magic=magic), meter)
        if can_always_earn(space, ways := Ways(space)):
            return Field(space, ways, stocks_of(space.model, ways))
    space = Space(Model(starts, meter, rich=False, magic=magic), meter)
    return Field(space, ways := Ways(space), stocks_of(space.model, ways))

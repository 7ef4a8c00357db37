"""Finding a way to win an adventure, and proving that no player can get stuck."""

from collections.abc import Callable
from contextlib import suppress

from dcformats import Adventure
from dcformats.saves import Hero
from dcworld.analysis.budget import Budget, Meter, Progress, Stopped
from dcworld.analysis.report import Note, Report, Verdict
from dcworld.analysis.search.inquiry import Inquiry, Path
from dcworld.analysis.search.situation import Move
from dcworld.analysis.telling import assuming, explaining
from dcworld.analysis.telling.replay import Diverged, Redealt, Replay
from dcworld.analysis.telling.shortening import Shortener
from dcworld.content.puzzles.rules import solved_flag
from dcworld.engine import heroes
from dcworld.engine.game import Game
from dcworld.engine.puzzles import deal, spots

_SUMMARIES: dict[Verdict, str] = {
    "winnable": "The adventure can be won. Whether a player can get stuck was not looked into.",
    "proved": "The adventure can be won, and no player can get stuck.",
    "can-get-stuck": "The adventure can be won, but a player can get stuck.",
    "unwinnable": "The adventure cannot be won.",
    "unknown": "There is no verdict.",
}


class _Uncovered(Exception):
    """Something that may decide the verdict is beyond the model. The message names it."""


def solve(
    adventure: Adventure,
    prove: bool = False,
    seed: int = 0,
    budget: Budget | None = None,
    progress: Progress | None = None,
) -> Report:
    """With `prove`, look for dead ends too. Ctrl+C, or `Stopped` from `progress`, makes the verdict `unknown`."""
    solver = _Solver(adventure, prove, seed, Meter(budget or Budget(), progress))
    try:
        verdict = solver.verdict()
    except Stopped as stop:
        verdict = solver.give_up(str(stop))
    except KeyboardInterrupt:
        verdict = solver.give_up("The search was interrupted.")
    except _Uncovered as what:
        verdict = solver.give_up(f"The solver does not cover {what}.")
    except Diverged as step:
        verdict = solver.give_up(f"A route was found, but it could not be replayed past {step}.")
    report, summary = solver.report, _SUMMARIES[verdict]
    if verdict == "unknown" and report.walkthrough:
        summary = "The adventure can be won, but whether a player can get stuck is not known."
    return report._replace(verdict=verdict, summary=summary, states=solver.meter.states)


class _Solver:
    def __init__(self, adventure: Adventure, prove: bool, seed: int, meter: Meter) -> None:
        self._adventure, self._prove, self._seed, self.meter = adventure, prove, seed, meter
        self.report = Report("unknown", "", seed, assumptions=tuple(assuming.basics(seed)))
        self._varying: set[int] = set()
        """The worlds whose puzzle matters, and depends on the level at which the party first comes."""
        self._has_won = False

    def give_up(self, why: str) -> Verdict:
        if self._has_won and not self._prove:
            return "winnable"
        self.report = self.report._replace(stuck=(), notes=(Note(why),))
        return "unknown"

    def verdict(self) -> Verdict:
        levels: dict[int, int] = {}
        for _attempt in range(2 * len(self._adventure.worlds) + 1):
            try:
                verdict = self._verdict_for(levels, self._inquiry(levels, magic=False))
                break
            except Redealt as dealt:
                levels[dealt.world] = dealt.level
        else:
            raise _Uncovered("puzzles that change with the route")
        for level in (
            deal.level_steps(self._adventure) + [1] * bool(levels) if self._varying and verdict != "winnable" else ()
        ):
            other = Inquiry(self._adventure, self._seed, dict.fromkeys(self._varying, level), self.meter, False)
            win = other.win()
            unproved = verdict == "proved" and win and (other.dead_end(win) or other.doubt)
            if unproved or (win is None) != (verdict == "unwinnable"):
                raise _Uncovered("a puzzle that can be solved or not, by the level at which the party first comes")
        return verdict

    def _inquiry(self, levels: dict[int, int], magic: bool) -> Inquiry:
        inquiry = Inquiry(self._adventure, self._seed, levels, self.meter, magic)
        assumptions = *assuming.basics(self._seed), *assuming.assumptions(inquiry.model)
        self.report = self.report._replace(assumptions=assumptions)
        return inquiry

    def _verdict_for(self, levels: dict[int, int], inquiry: Inquiry) -> Verdict:
        entangled = self._note_varying(inquiry)
        win = inquiry.win()
        if win and not self._has_won:
            self._tell_win(inquiry, win)
        if win and not self._prove:
            return "winnable"
        dead_end = inquiry.dead_end(win) if win and inquiry.is_covered and not entangled else None
        if inquiry.model.has_unused_spells and (dead_end or not win):
            with_spells = self._inquiry(levels, magic=True)
            with suppress(_Uncovered):
                if dead_end and with_spells.is_plainly_lost(self._tell_dead_end(inquiry, dead_end)):
                    return "can-get-stuck"
            self.report = self.report._replace(stuck=(), notes=())
            return self._verdict_for(levels, with_spells)
        if entangled:
            raise _Uncovered(
                "a puzzle whose reward matters, and which depends on the level at which the party first comes"
            )
        if dead_end:
            self._tell_dead_end(inquiry, dead_end)
            return "can-get-stuck"
        if inquiry.doubt or (self._has_won and not win):
            raise _Uncovered(inquiry.doubt or "puzzles that change with the route")
        if win:
            return "proved"
        self.report = self.report._replace(notes=tuple(explaining.how_far(inquiry.space, inquiry.furthest)))
        return "unwinnable"

    def _note_varying(self, inquiry: Inquiry) -> bool:
        """Whether such a puzzle has a bearing on more than the way down of its own world."""
        adventure, model, entangled = self._adventure, inquiry.model, False
        first = heroes.new_member(adventure, Hero()).stats.level
        levels = [first, *(level for level in deal.level_steps(adventure) if level > first)]
        for number, scene in model.survey.scenes.items() if len(levels) > 1 else ():
            if scene.world.place and not scene.world.puzzle and number != model.survey.game.state.world:
                dealt = {
                    puzzle and puzzle.id
                    for level in levels
                    for puzzle in [deal.puzzle_for(adventure, scene.world, self._seed, level)]
                }
                rewards = not model.rich or any(("flag", solved_flag(id)) in model.variables for id in dealt if id)
                if len(dealt) > 1 and (rewards or spots.ways_down(adventure, scene.world)):
                    self._varying.add(number)
                    entangled |= rewards
        return entangled

    def _replayed(
        self, inquiry: Inquiry, path: Path, will_do: Callable[[list[Move]], bool]
    ) -> tuple[Replay, list[Move]]:
        start, moves = path
        self.meter.task = "Shortening the route"
        short = Shortener(inquiry.field, start, will_do).shortened(moves)
        self.meter.task = "Replaying the route"
        opening = inquiry.openings[next(index for index, each in enumerate(inquiry.space.starts) if each is start)]
        replay = Replay(inquiry.space, start, opening, self._seed, self._varying)
        replay.play(short)
        return replay, short

    def _tell_win(self, inquiry: Inquiry, win: Path) -> None:
        replay, _ = self._replayed(inquiry, win, lambda moves: moves[-1].result.won)
        self.report, self._has_won = self.report._replace(walkthrough=tuple(replay.steps)), True
        self.meter.task = "Working out the odds"
        self.report = self.report._replace(fights=tuple(assuming.fights_of(replay.battles, self.meter)))

    def _tell_dead_end(self, inquiry: Inquiry, dead_end: Path) -> Game:
        """The result is the game that a player is then left with."""
        start = dead_end[0]

        def is_fatal(moves: list[Move]) -> bool:
            before = moves[-2].result if len(moves) > 1 else start
            return inquiry.rescue(moves[-1].result) is None and inquiry.rescue(before) is not None

        replay, moves = self._replayed(inquiry, dead_end, is_fatal)
        notes = [Note("All is lost with the answers to the first question of the game.")]
        if moves:
            before = moves[-2].result if len(moves) > 1 else start
            if not inquiry.is_surely_lost(moves[-1].result):
                raise _Uncovered(inquiry.doubt)
            notes = list(
                explaining.fatal_step(inquiry.space, before, moves[-1], inquiry.rescue(before) or [], inquiry.tidy)
            )
        self.report = self.report._replace(stuck=tuple(replay.steps), notes=tuple(notes))
        return replay.game

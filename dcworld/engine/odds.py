"""The chance of winning a fight, by playing it many times."""

from collections.abc import Callable, Sequence
from copy import replace

from dcformats import Adventure, Character, Stats, World
from dcformats.saves import Hero, Member
from dcworld.engine import combat, dice, fights, members
from dcworld.engine.actions import Action
from dcworld.engine.game import Game

MOST_ROUNDS = 300
APART = 3


def win_chance(game: Game, character: Character, trials: int = 200) -> float:
    """For the party as it is, rested, against a character of its world with their followers and band."""
    foes = fights.foes_of(game, character)
    return chance_against(game, lambda _trial: foes, trials)


def hero_chance(adventure: Adventure, stats: Stats, hero: Hero | None = None, trials: int = 200) -> float:
    """For a new hero against one foe."""
    ring = Adventure()
    ring.worlds.add(World.blank(0))
    ring.stats.update(adventure.stats)
    return chance_against(Game.new(ring, hero), lambda _trial: [fights.foe_of("foe", "", "orc", stats)], trials)


def chance_against(game: Game, foes: Callable[[Game], Sequence[Member]], trials: int) -> float:
    """The party only attacks: it neither drinks, casts nor flees."""
    start = game.state.copy()
    start.party = tuple(replace(m, health=members.score(m, "hit_points")) if m.alive else m for m in start.party)
    start.agenda, start.outcome, start.parting = (), "", ""
    wins = 0
    for number in range(trials):
        trial = Game(game.adventure, start.copy(), "normal", game.memo)
        state = trial.state
        state.dice = dice.mixed(number + 1)
        fights.begin(trial, foes(trial), "arena", APART)
        while state.fight and state.fighters and state.fight.round <= MOST_ROUNDS:
            combat.attack(trial, Action("attack"))
        wins += state.fight is None
    return wins / trials

"""A careful player, who follows the solver's walkthrough with real fights.

`python -m tests.samples.careful [GAMES]` plays the sample with that many seeds, and prints the table of docs/rules.md.
"""

import sys
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from dcformats import Adventure
from dcworld.analysis.solve import solve
from dcworld.engine import clock, dice, gates, inventory, members, odds, paths
from dcworld.engine.actions import Action
from dcworld.engine.commands import obey
from dcworld.engine.game import Game

SAMPLE = Path(__file__).resolve().parents[2] / "sample_adventure"
SAFE_ODDS, TRIALS = 0.9, 20
POTIONS, MEALS = 3, 10
MOST_HUNTS, MOST_TRIES = 200, 30


class Leg(NamedTuple):
    """One command of the walkthrough, and what an invincible party met in carrying it out."""

    command: str
    before: Game
    after: Game

    @property
    def foes(self):
        was = self.before.scene
        left = self.after.scene_of(was.world.number).cast
        return [one for one in was.characters() if one.id not in left and not self.after.state.member(one.id)]

    @property
    def cost(self):
        return max(0, self.before.state.gold - self.after.state.gold)


def walkthrough(adventure, seed):
    return [step.command for step in solve(adventure, seed=seed).walkthrough]


def rehearsed(adventure, commands, seed):
    game = Game.new(adventure, seed=seed, mode="invincible")
    for command in commands:
        before = game.copy()
        obey(game, command)
        yield Leg(command, before, game.copy())


def worth(item):
    if item is None:
        return 0
    if item.type == "weapon":
        count, sides, extra = dice.parsed(item.damage)
        return count * (sides + 1) / 2 + extra
    return item.armor_class


class CarefulPlayer:
    RECRUITS = True

    def __init__(self, adventure, seed, commands):
        self.ahead = list(rehearsed(adventure, commands, seed))
        self.game = Game.new(adventure, seed=seed)
        self.state = self.game.state
        self.fights = self.hunts = 0

    def play(self):
        """Returns the outcome, which is empty if the walkthrough ran out without one."""
        world = None
        while self.ahead and not self.state.outcome:
            if not self.game.pending and not self.state.talking:
                if world != self.state.world:
                    world = self.state.world
                    self.go_shopping()
                self.equip()
                self.train()
                self.recover()
            self.follow(self.ahead.pop(0))
        return self.state.outcome

    def follow(self, leg):
        verb, _, word = leg.command.partition(" ")
        if verb == "result":
            self.game.act(Action("result", word=word))
            self.fight()
        elif verb == "hunt":
            goal = leg.after.state
            self.hunt_until(lambda: self.state.gold >= goal.gold and self.level >= goal.leader.stats.level)
        else:
            self.insist(lambda: obey(self.game, leg.command))

    def insist(self, deed):
        """Do something, and again whenever a fight has broken off the walk to it."""
        for _ in range(MOST_TRIES):
            events = deed()
            stopped = self.state.fight and {event.kind for event in events} <= {"fight", "info", "harm", "speech"}
            self.fight()
            if not stopped or self.state.outcome or self.game.pending:
                return
            self.recover()

    def do(self, action):
        self.insist(lambda: self.game.act(action, walk=True))

    @property
    def level(self):
        return self.state.leader.stats.level

    # Fighting and resting

    def fight(self):
        self.fights += bool(self.state.fight)
        while self.state.fight:
            hurt = next((member for member in self.state.fighters if self.health(member) < 0.35), None)
            potion = next(iter(self.potions()), None)
            self.game.act(Action("use", potion, who=hurt.id) if hurt and potion else Action("attack"))

    def health(self, member):
        return member.health / member.stats.hit_points

    def potions(self):
        return [item for item in self.state.pack if item.type == "potion" and item.effect == "heal"]

    def recover(self):
        while not self.state.outcome and any(self.health(member) < 0.75 for member in self.state.fighters):
            if self.game.act(Action("camp"))[0].kind == "refused":
                return
            self.fight()

    def train(self):
        """Where monsters roam, hunt them until every fight before the next such place looks safe."""
        if not gates.has_roamers(self.game.world):
            return
        for count, leg in enumerate(self.ahead):
            if count and gates.has_roamers(leg.before.world):
                return
            for foe in leg.foes:
                self.hunt_until(lambda foe=foe, leg=leg: self.odds(leg, foe) >= SAFE_ODDS)

    def odds(self, leg, foe):
        there = leg.before.copy()
        there.state.party = self.state.party
        return odds.win_chance(there, foe, TRIALS)

    def hunt_until(self, is_enough):
        while not self.state.outcome and self.hunts < MOST_HUNTS and not is_enough():
            level = self.level
            while self.level == level and not self.state.outcome and self.hunts < MOST_HUNTS:
                self.hunts += 1
                self.game.act(Action("hunt"))
                self.fight()
                self.recover()

    # Gear

    def improves(self, item):
        leader = self.state.leader
        usable = item.type in ("armor", "shield") or (item.type == "weapon" and item.hands == 1 and not item.ammo)
        better = usable and worth(item) > worth(members.worn(leader, item.type))
        return better and not item.cursed and not inventory.restriction(leader, item)

    def equip(self):
        for item in self.state.pack:
            if self.improves(item):
                self.game.act(Action("equip", item))

    def needs(self, item):
        if item.type == "food" and item.effect == "none":
            return clock.provisions(self.state) < MEALS * len(self.state.fighters)
        if item.type == "potion":
            return item.effect == "heal" and len(self.potions()) < POTIONS
        return self.improves(item)

    def go_shopping(self):
        """Take on who will come, buy food first and then the best that the purse allows, and go back."""
        game, start = self.game, self.state.at
        people = [one for one in game.scene.characters() if one.role in ("merchant", "adventurer")]
        people = [one for one in people if paths.route(game, gates.reach(game.scene, one.at)) is not None]
        for one in people:
            if one.role == "adventurer" and self.RECRUITS:
                self.do(Action("join", who=one.id))
        stock = [(one, item) for one in people if one.role == "merchant" for item in game.stats_of(one).backpack]
        order = ("food", "armor", "weapon", "shield", "potion")
        stock = [(one, item) for one, item in stock if item.type in order]
        reserve = sum(leg.cost for leg in self.ahead)
        for one, item in sorted(stock, key=lambda ware: (order.index(ware[1].type), -worth(ware[1]), -ware[1].count)):
            while self.needs(item) and item.value <= self.state.gold - reserve:
                self.do(Action("talk", who=one.id))
                if game.act(Action("buy", item))[0].kind == "refused":
                    break
                self.shed_old_gear(item)
        self.do(Action("goto", at=start))

    def shed_old_gear(self, bought):
        if self.improves(bought):
            old = members.worn(self.state.leader, bought.type)
            self.game.act(Action("equip", bought))
            if old:
                self.game.act(Action("sell", old))


class LonePlayer(CarefulPlayer):
    RECRUITS = False


class RashPlayer(CarefulPlayer):
    """Follows the walkthrough and fights, and does nothing else."""

    def do_without(self):
        pass

    go_shopping = equip = train = recover = do_without


PLAYERS = {"Careful": CarefulPlayer, "Careful, without companions": LonePlayer, "Rash": RashPlayer}

if __name__ == "__main__":
    sample = Adventure.open(SAMPLE)
    routes = [walkthrough(sample, seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 40)]
    print("| Player | Won | Died | Lost the way | Level at the end | Fights | Of those, sought |")
    print("|---" * 7 + "|")
    for name, kind in PLAYERS.items():
        players = [kind(sample, seed, route) for seed, route in enumerate(routes)]
        outcomes = [player.play() for player in players]
        medians = (median_low(getattr(player, figure) for player in players) for figure in ("level", "fights", "hunts"))
        print("|", " | ".join(map(str, (name, *map(outcomes.count, ("won", "dead", "")), *medians))), "|", flush=True)

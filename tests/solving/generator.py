"""Small random adventures that mix every kind of gate. What opens a gate is usually, not always, put before it."""

from copy import replace
from itertools import count
from random import Random

from dcformats import BLOCK_NUMBERS, Adventure, Condition, Effect, Puzzle, Step
from tests.engine.table import hero_stats
from tests.solving.rooms import amend, hollow, marker, neighbours, rock
from tests.solving.supplies import COIN, Supplies

WORLD_TYPES = ["house"] * 6 + ["castle", "small-town", "small-town", "outdoors", "outdoors", "dungeon", "arena"]
SQUARE_GATES = ["open", "locked", "locked", "hidden", "water", "water", "mountain", "guard", "guard", "monster", "wall"]
SQUARE_GATES += ["bridge", "trap"]
DOOR_GATES = ["open", "key", "key", "key", "condition", "condition", "level", "edge", "sealed", "teleport", "puzzle"]
PUZZLES = [
    (Step(type="find", item="cog", text="A cog."), Step(type="use", item="cog", thing="wheel", text="It turns.")),
    (
        Step(type="riddle", thing="statue", question="Which?", answers=("This", "That"), correct=2),
        Step(type="levers", thing="altar", levers=("Red", "Blue"), order=("Blue", "Red"), text="Click."),
    ),
    (Step(type="read", thing="tomb", text="Beware."), Step(type="fight", monster="rat", name="Gnaw", text="Gone.")),
]


def generated(seed):
    return _Builder(Random(seed)).adventure()


class _Builder:
    def __init__(self, random):
        self.random, self.made, self.rooms = random, Adventure(), []
        self.supplies = Supplies(random, self.made, self.rooms)
        self.numbers = count()

    def adventure(self):
        random, supplies = self.random, self.supplies
        start = self.room_in_new_world()
        marker(start.world, start.free.pop(0))
        self.rooms.append(start)
        for _room in range(random.choice((1, 1, 2, 2, 3, 4))):
            self.extend(random.choice([self.rooms[-1], *self.rooms[-3:]]))
        for _link in range(random.choice((0, 0, 1, 1, 2))):
            self.doors(random.choice(self.rooms), random.choice(self.rooms))
        if random.random() < 0.5:
            supplies.cause([Effect(do="win")], room=self.rooms[-1])
        else:
            ending = hollow(self.made.worlds.add(rock(next(self.numbers), "end-game")), 1, 1)
            self.doors(self.rooms[-1], ending, ways_back=0)
        # It is moot whether anything "asks for" a spell on what only does harm or leads out of a dungeon, or on gold
        # where that can be earned.
        if supplies.aims and supplies.leads_out:
            return _Builder(random).adventure()
        for _trick in range(0 if supplies.aims else random.choice((0, 0, 0, 1, 1, 2))):
            supplies.mischief()
        for world in self.made.worlds.values() if supplies.aims and supplies.enriches else ():
            world.type = "castle" if world.type in ("outdoors", "dungeon", "arena") else world.type
        self.made.stats[0] = hero_stats(money=random.choice((0, 0, COIN)))
        return Adventure.from_bytes(self.made.to_bytes())

    def room_in_new_world(self):
        world = self.made.worlds.add(rock(next(self.numbers), self.random.choice(WORLD_TYPES)))
        return hollow(world, self.random.choice((0, 1, 5)), self.random.randrange(2))

    def extend(self, old):
        taken = {(room.column, room.row) for room in self.rooms if room.world is old.world}
        places = [place for place in neighbours(old) if place[:2] not in taken]
        if places and self.random.random() < 0.55:
            column, row, between = self.random.choice(places)
            new = self.square_gate(old, column, row, between)
        else:
            self.doors(old, new := self.room_in_new_world())
        self.rooms.append(new)

    def square_gate(self, old, column, row, at):
        random, supplies, world = self.random, self.supplies, old.world
        kind = random.choice(SQUARE_GATES) if old.ground == "grass" else "onward"
        block = {"locked": "stone-locked-door", "hidden": "stone-hidden-door", "wall": "stone-wall"}.get(kind, "grass")
        change = Effect(do="change-block", world=world.id, at=at, block=BLOCK_NUMBERS["grass"])
        match kind:
            case "onward":
                block = old.ground
            case "locked" | "hidden":
                supplies.key(0)
            case "water":
                block = random.choice(("deep-water", "shallow-water", "river-water"))
                supplies.vehicle(old, at, block)
            case "mountain":
                block = "mountain"
                supplies.gear()
            case "guard":
                supplies.guard(world, at)
            case "monster":
                supplies.monster(world, at)
            case "wall":
                supplies.cause([change])
            case "trap":
                supplies.trigger(world, "step", [supplies.harm()], at=at)
        world.set_block(*at, block)
        wide = kind in ("water", "mountain") and random.random() < 0.3
        new = hollow(world, column, row, block if wide else "grass")
        if kind == "bridge":
            fall = replace(change, block=BLOCK_NUMBERS["deep-water"])
            supplies.trigger(world, "step", [fall], at=random.choice([at, *new.squares]))
        return new

    def doors(self, old, new, ways_back=0.6):
        random, supplies = self.random, self.supplies
        kind = random.choice(DOOR_GATES)
        if kind == "puzzle" and old.world is not new.world:
            old = self.puzzle_hall(old)
        there, here = marker(new.world, random.choice(new.squares)), marker(old.world, random.choice(old.squares))
        if random.random() < ways_back:
            lock = supplies.lock() if random.random() < 0.1 else 0
            amend(new.world, there, to=(old.world.number, here.number), lock=lock)
        if kind == "teleport":
            supplies.cause([Effect(do="move", world=new.world.id, at=there.at)], room=old, again=0.7)
            return
        amend(old.world, here, to=(new.world.number, there.number))
        match kind:
            case "puzzle":
                amend(old.world, here, direction="down")
            case "key":
                amend(old.world, here, lock=supplies.lock())
            case "condition":
                amend(old.world, here, only_if=(supplies.condition(),))
            case "level" if new.world.number:
                new.world.level = 2
                supplies.experience()
            case "edge":
                old.world.edge_door = here.number
            case "sealed":
                amend(old.world, here, lock=99)
                supplies.cause([Effect(do="unlock", world=old.world.id, door=here.number)])
        if new.world.type == "dungeon" and random.random() < 0.5:
            supplies.spell("exit")

    def puzzle_hall(self, old):
        """A passage with two nooks, between a room and the way down."""
        world = self.made.worlds.add(rock(next(self.numbers), "house"))
        world.place = "mine"
        for square in (*((x, 1) for x in range(1, 9)), (5, 2), (8, 2)):
            world.set_block(*square, "grass")
        way_in, way_out = marker(old.world, self.random.choice(old.squares)), marker(world, (1, 1))
        amend(old.world, way_in, to=(world.number, 0))
        amend(world, way_out, to=(old.world.number, way_in.number))
        index = self.random.randrange(len(PUZZLES))
        id, gold = f"puzzle-{index}", COIN // 10
        self.made.puzzles[id] = Puzzle(id=id, title="Trial", steps=PUZZLES[index], reward_gold=gold, reward_xp=50)
        if self.random.random() < 0.3:
            amend(old.world, way_in, only_if=(Condition(test="flag", flag=f"puzzle:{id}", negate=True),))
        return old._replace(world=world, squares=[(2, 1)])

"""A small, sound adventure for tests to spoil."""

from copy import replace

from dcformats import Adventure, Character, Door, Effect, Item, Line, Stats, TextBlock, Trigger, World
from dcworld.analysis.check import check


class Isle:
    """An open field with a door to a hut and one to the ending."""

    def __init__(self):
        self.adventure = Adventure()
        self.field = self.world(0, "Field", (0, (1, 1), (0, 0)), (1, (5, 1), (1, 0)), (2, (9, 1), (2, 0)))
        self.hut = self.world(1, "Hut", (0, (1, 1), (0, 1)))
        self.end = self.world(2, "Summit", (0, (1, 1), (2, 0)), type="end-game")

    def world(self, number, name, *doors, type="house"):
        world = World.blank(number)
        world.id, world.name, world.type, world.edge_door = name.lower(), name, type, None
        world.doors = [Door(number=each, at=at, to=to) for each, at, to in doors]
        return self.adventure.worlds.add(world)

    def door(self, world, number, **fields):
        world.doors = [replace(door, **fields) if door.number == number else door for door in world.doors]

    def item(self, name="Thing", at=(3, 3), **fields):
        self.field.objects.append(Item(id=_id(name), name=name, at=at, **fields))

    def person(self, name="Ann", *lines, at=(7, 7), **fields):
        if lines:
            fields["text"] = self.text(*lines)
        self.field.characters.append(Character(id=_id(name), name=name, at=at, **fields))

    def text(self, *lines):
        """Each line is what is said, or a keyword and that."""
        number = len(self.adventure.texts) * 2 + 1
        made = [Line(say=line) if isinstance(line, str) else _line(line) for line in lines]
        self.adventure.texts[number] = TextBlock(number=number, lines=made)
        return number

    def stats(self, *backpack, **fields):
        number = 40 + len(self.adventure.stats)
        self.adventure.stats[number] = Stats(number=number, backpack=backpack, **fields)
        return number

    def trigger(self, *then, at=(2, 8), **fields):
        self.field.triggers.append(Trigger(at=at, then=[Effect(**effect) for effect in then], **fields))

    def ring(self, x, y, block="stone-wall", radius=2):
        """Fence a square of the field in."""
        for dx in range(-radius, radius + 1):
            for dy in range(-radius, radius + 1):
                if radius in (abs(dx), abs(dy)):
                    self.field.set_block(x + dx, y + dy, block)

    def problems(self):
        return check(Adventure.from_bytes(self.adventure.to_bytes()) if not self.adventure.intro else self.adventure)

    def found(self):
        return [(problem.code, *problem.place) for problem in self.problems()]

    def codes(self):
        return [problem.code for problem in self.problems()]


def _line(line):
    return line if isinstance(line, Line) else Line(keyword=line[0], say=line[1])


def _id(name):
    return name.lower().replace(" ", "-")

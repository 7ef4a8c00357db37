"""Games of rooms, doors and keys, of any size."""

import re
from itertools import product
from random import Random

from dcformats import Adventure, Character, Door, Item, World


class Plot:
    """Each room is a world. The first one that is named is the start, and "E" is the ending."""

    def __init__(self, size=(18, 11), clutter=0, seed=0):
        """Each room gets `clutter` pillars, trinkets and bystanders."""
        self.adventure, self._rooms, self._free = Adventure(), {}, {}
        self.size, self._clutter, self.random = size, clutter, Random(seed)

    def room(self, name, type="house", columns=None):
        """Doors and things are put in these `columns`."""
        if name not in self._rooms:
            number, (width, height) = len(self._rooms), self.size
            world = self._rooms[name] = World(
                id=f"world-{number}", number=number, name=f"Room {name}", type="end-game" if name == "E" else type,
                width=width, height=height, map=bytearray(width * height), edge_door=None,
            )  # fmt: skip
            squares = [(x, y) for x in columns or range(1, width, 2) for y in range(1, height, 2)]
            self._free[name] = self.random.sample(squares, len(squares))
            world.doors.append(Door(number=0, at=self.square(name), to=(number, 0)))
            for index in range(self._clutter):
                x, y = self.square(name)
                world.set_block(x - 1, y - 1, "stone-wall")
                world.objects.append(Item(id=f"cup-{number}-{index}", name=f"Cup {index}", at=(x, y)))
                world.characters.append(Character(id=f"friend-{number}-{index}", name=f"Friend {index}", at=(x, y)))
            self.adventure.worlds.add(world)
        return self._rooms[name]

    def square(self, name):
        return self._free[name].pop()

    def key(self, name, code=1):
        world = self.room(name)
        id = f"key-{world.number}-{len(world.objects)}"
        world.objects.append(Item(id=id, name=f"Key {code}", type="key", code=code, at=self.square(name)))

    def way(self, start, end, lock=0, back=False, at=None):
        here, there = self.room(start), self.room(end)
        number, arrival = len(here.doors), len(there.doors) if back else 0
        here.doors.append(Door(number=number, at=at or self.square(start), to=(there.number, arrival), lock=lock))
        if back:
            there.doors.append(Door(number=arrival, at=self.square(end), to=(here.number, number)))

    def built(self):
        return Adventure.from_bytes(self.adventure.to_bytes())


def drawn(sketch):
    """In "S(2)=>A->E, S=>S", S has two keys, `=>` is a locked door and `->` an open one. All are one-way."""
    plot = Plot()
    for path in sketch.split(", "):
        last = None
        for arrow, name, keys in re.findall(r"(=>|->|^)(\w+)(?:\((\d)\))?", path):
            plot.room(name)
            for _key in range(int(keys or 0)):
                plot.key(name)
            if last:
                plot.way(last, name, lock=int(arrow == "=>"))
            last = name
    return plot.built()


def chain(worlds, **looks):
    """Every second door is locked, and its key lies in any room before it."""
    plot, names = Plot(**looks), [*range(worlds - 1), "E"]
    for index, name in enumerate(names[1:]):
        code = 0 if index % 2 else index // 2 + 1
        plot.way(index, name, lock=code, back=True)
        if code:
            plot.key(plot.random.randint(max(0, index - 9), index), code)
    return plot.built()


def hub(worlds, **looks):
    """Locked branches of two rooms. Each holds the key to another, in no order, and the last key opens the ending."""
    plot = Plot(**looks)
    plot.room("hub")
    codes = plot.random.sample(range(2, worlds // 2 + 1), worlds // 2 - 1)
    for code in sorted(codes):
        plot.way("hub", f"{code}a", lock=code, back=True)
        plot.way(f"{code}a", f"{code}b", back=True)
    for holder, code in zip(["hub", *(f"{code}b" for code in codes)], [*codes, 1], strict=True):
        plot.key(holder, code)
    plot.way("hub", "E", lock=1)
    return plot.built()


def spare_key(worlds, **looks):
    """A tree of rooms whose locks have one code. A key lies behind each lock, and two at the start."""
    plot, names = Plot(**looks), ["start"]
    plot.key("start")
    plot.key("start")
    for branch in range(worlds // 2 - 1):
        plot.way(plot.random.choice(names[-8:]), f"{branch}a", lock=1, back=True)
        plot.way(f"{branch}a", f"{branch}b", back=True)
        plot.key(f"{branch}b")
        names += [f"{branch}a", f"{branch}b"]
    plot.way(names[-1], "E", lock=1)
    return plot.built()


def islands(worlds, **looks):
    """Seas with a boat and three islands: the way in, a hut with a key, and a locked door to the next sea."""
    plot, seas = Plot(**looks), worlds // 2
    third = plot.size[0] // 3
    for number in range(seas):
        sea = plot.room(number, "outdoors", range(3, third, 2))
        for x, y in product(range(sea.width), range(sea.height)):
            if y == 0 or x in (0, third, 2 * third):
                sea.set_block(x, y, "deep-water")
        boat = Item(id=f"boat-{number}", name="Boat", type="vehicle", vehicle="sail-boat", weight=999, at=(third, 1))
        sea.objects.append(boat)
    for number in range(seas):
        if number < seas - 1:
            plot.way(number, f"hut {number}", back=True, at=(third + 2, 1))
            plot.key(f"hut {number}", number + 1)
        plot.way(number, number + 1 if number < seas - 1 else "E", (number + 1) % seas, True, (2 * third + 2, 1))
    return plot.built()


def tangle(hubs, **looks):
    """Hubs that are joined one-way and share one key code. No reduction takes this apart."""
    plot = Plot(**looks)
    for number in range(hubs):
        for _key in range(4):
            plot.key(number)
        for branch in range(3):
            plot.way(number, f"{number}.{branch}", lock=1, back=True)
            plot.key(f"{number}.{branch}")
        plot.way(number, number + 1 if number < hubs - 1 else "E", lock=1)
    return plot.built()


SHAPES = {"a chain": chain, "a hub": hub, "one code and a spare key": spare_key, "islands with boats": islands}

"""A small game on the table: a map drawn in letters, a few things on it, and typed commands."""

from copy import replace

from dcformats import Adventure, Character, Door, Effect, Item, Line, Stats, TextBlock, Trigger, World
from dcformats.saves import SAVE_FILE, Hero, SavedGame
from dcworld.content.stats import predefined
from dcworld.engine import members
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from dcworld.engine.saving import restored, saved

LEGEND = {
    ".": "grass", "#": "stone-wall", "L": "stone-locked-door", "H": "stone-hidden-door", "=": "table-center",
    "r": "river-water", "s": "shallow-water", "~": "deep-water", "^": "mountain",
}  # fmt: skip
START, NEXT = (1, 1), (2, 1)


def world(*things, number=0, type="house", rows=(), **fields):
    """An 18x11 world. `rows` is its top left corner, and door 0 is on `START` unless one is given."""
    made = World.blank(number)
    made.id, made.type, made.name, made.edge_door = f"world-{number}", type, f"Place {number}", None
    for name, value in fields.items():
        setattr(made, name, value)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            made.set_block(x, y, LEGEND[letter])
    lists = {Item: made.objects, Character: made.characters, Door: made.doors, Trigger: made.triggers}
    for each in things:
        lists[each.__class__].append(each)
    if not made.door(0):
        made.doors.append(Door(number=0, at=START, to=(number, 0)))
    return made


def thing(name, type="thing", at=NEXT, **fields):
    return Item(id=name.lower().replace(" ", "-").replace("'", ""), name=name, type=type, at=at, **fields)


def person(name, role="civilian", at=NEXT, **fields):
    return Character(id=name.lower().replace(" ", "-"), name=name, role=role, at=at, **fields)


def text(*lines, number=1):
    """Each line is what is said, a keyword and what is said, or a `Line`."""
    made = [line if isinstance(line, Line | tuple) else ("", line) for line in lines]
    made = [line if isinstance(line, Line) else Line(keyword=line[0], say=line[1]) for line in made]
    return TextBlock(number=number, lines=tuple(made))


def say(words, **fields):
    return Effect(do="say", text=words, **fields)


def on(when, *effects, **fields):
    return Trigger(when=when, then=effects, **fields)


def hero_stats(*pack, **figures):
    """Statistics record 0, with things in the backpack."""
    return replace(predefined()[0], backpack=pack, **figures)


def adventure_of(*parts, **first_world):
    """Worlds, text blocks and statistics records are filed. All else is put in world 0."""
    adventure = Adventure()
    adventure.worlds.add(world(*(p for p in parts if not isinstance(p, World | TextBlock | Stats)), **first_world))
    for part in parts:
        if isinstance(part, World):
            adventure.worlds.add(part)
        elif isinstance(part, TextBlock | Stats):
            (adventure.texts if isinstance(part, TextBlock) else adventure.stats)[part.number] = part
    return Adventure.from_bytes(adventure.to_bytes())


def reloaded(game, adventure=None, mode=None):
    data = SAVE_FILE.pack(saved(game))
    return restored(adventure or game.adventure, SAVE_FILE.unpack(SavedGame, data, "SAV1.DCS"), mode or game.mode)


class Table:
    def __init__(self, *parts, seed=0, mode="normal", hero="human", adventure=None, **first_world):
        self.game = Game.new(adventure or adventure_of(*parts, **first_world), Hero(type=hero), seed, mode)
        self.events = self.game.opening

    def do(self, *commands):
        """All that the commands bring, as text."""
        self.events = [event for command in commands for event in obey(self.game, command)]
        return self.told

    def refuses(self, command):
        """The reason, having checked that the party lost nothing by trying."""
        before = self.state.pack, self.state.gold, self.state.party
        self.do(command)
        assert self.events[-1].kind == "refused", self.told
        assert (self.state.pack, self.state.gold, self.state.party) == before
        return self.events[-1].text

    def fight_on(self):
        """Attack until the fight is over."""
        events = []
        while self.state.fight:
            events += obey(self.game, "attack")
        self.events = events
        return self.told

    def set(self, member="", **values):
        """Change a member of the party, by default the hero."""
        members.update(self.state, replace(self.state.member(member) or self.hero, **values))

    def again(self, seed):
        """The same game at the same moment, with other dice."""
        other = object.__new__(Table)
        other.game, other.events = self.game.copy(), []
        other.state.dice = seed * 7919
        return other

    def calm(self):
        """No random monster comes from now on."""
        self.state.truce = 1_000_000
        return self

    @property
    def told(self):
        return "\n".join(event.text for event in self.events)

    @property
    def rolls(self):
        return [event.roll for event in self.events if event.roll]

    @property
    def state(self):
        return self.game.state

    @property
    def hero(self):
        return self.state.party[0]

    @property
    def foes(self):
        return self.state.fight.foes

    @property
    def pack(self):
        return [item.name for item in self.state.pack]

    @property
    def lying(self):
        return {item.name: item.at for item in self.game.scene.objects}

    def who(self, id):
        return self.game.scene.character(id)

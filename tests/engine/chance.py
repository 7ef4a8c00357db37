"""Seeded random adventures and commands. Records follow the field declarations, so a new field is covered."""

import random

from dcformats import BLOCK_NUMBERS, Adventure, Character, Door, Item, Line, Stats, TextBlock, Trigger, World, kinds
from dcformats.records import changed
from dcformats.story import CHARACTER_EVENTS, OBJECT_EVENTS, WORLD_EVENTS
from dcworld.content.puzzles.library import built_in
from dcworld.engine import talk, trade, views
from dcworld.engine.commands.table import COMMANDS

WORDS = ["oak", "Old Tom", "key to the sea", "é漢字", "{0} %s %ld", "[x] 4,2", "north", "", "Wide " * 8, "a # b", "7"]
BLOCKS = [
    BLOCK_NUMBERS[id]
    for id in ["grass"] * 24
    + [
        "stone-wall",
        "stone-wall",
        "deep-water",
        "shallow-water",
        "river-water",
        "mountain",
        "stone-locked-door",
        "brick-hidden-door",
    ]
    + ["table-center"]
]
WIDTH, HEIGHT, WORLDS, THINGS = 18, 11, 3, 12


class Maker:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.made = 0

    def value(self, name, kind, depth):
        chance = self.chance
        refers = getattr(kind, "refers", None)
        match kind:
            case kinds.BlockNumber():
                return chance.choice(BLOCKS)
            case kinds.Money():
                return chance.choice([0, 5, 30, 900])
            case kinds.Number() if refers == "stats":
                return chance.choice([16, 17, 20, 20, 24, 30, 32, 33, 34, 99])
            case kinds.Number():
                return min(kind.high, kind.low * (kind.low > 0) + chance.choice([0, 0, 1, 1, 2, 3, 9]))
            case kinds.Flag():
                return chance.random() < 0.3
            case kinds.Choice():
                return chance.choice(kind.options)
            case kinds.Destination():
                return chance.randrange(WORLDS + 1), chance.randrange(3)
            case kinds.Point():
                return chance.randrange(WIDTH), chance.randrange(HEIGHT)
            case kinds.Ident():
                return f"{refers}-{chance.randrange(WORLDS if refers == 'world' else WORLDS * THINGS)}"
            case kinds.Dice():
                return chance.choice(["0", "3", "1d8", "2d4+1"])
            case kinds.Tree():
                return ""
            case kinds.Text() if refers == "minigame":
                return chance.choice(["pipes", "hide", "pick", "missing"])
            case kinds.Text():
                return " ".join(chance.choices(WORDS, k=chance.choice([1, 1, 1, 40])))[: kind.longest].strip()
            case kinds.Many():
                count = chance.choice([0, 0, 1, 2] if name in ("only_if", "triggers") else [1, 2]) * (depth < 4)
                return [self.value(name, kind.each, depth) for _ in range(count)]
            case kinds.Maybe():
                return self.value(name, kind.each, depth) if depth < 4 and name == "gift" else None
        return self.record(kind.record_type, depth + 1)

    def record(self, record_type, depth=0, **values):
        fields, variant = record_type.FIELDS, record_type.VARIANT
        if variant:
            values[variant] = self.value(variant, fields[variant].kind, depth)
        if "id" in fields and "id" not in values:
            self.made += 1
            values["id"] = f"made-{self.made}"
        for name, field in fields.items():
            if name not in values and field.applies(values.get(variant)) and self.chance.random() < 0.9:
                values[name] = self.value(name, field.kind, depth)
        events = {Item: OBJECT_EVENTS, Character: CHARACTER_EVENTS}.get(record_type)
        if events:
            values["triggers"] = [trigger for trigger in values.get("triggers", ()) if trigger.when in events]
        return record_type(**values)

    def world(self, number):
        chance, ids = self.chance, range(number * THINGS, (number + 1) * THINGS)
        types = ["outdoors", "dungeon", "house", "small-town", *["arena", "end-game"] * (number == 2)]
        triggers = (self.record(Trigger) for _ in range(24))
        return World(
            id=f"world-{number}", number=number, name=chance.choice(WORDS).strip(), type=chance.choice(types),
            dark=chance.random() < 0.2, place=chance.choice([None, None, "cave", "dungeon"]),
            map=bytearray(chance.choices(BLOCKS, k=WIDTH * HEIGHT)),
            doors=[self.record(Door, 4 * (door % 2), number=door) for door in range(4)],
            objects=[self.record(Item, id=f"object-{id}") for id in ids],
            characters=[self.record(Character, id=f"character-{id}") for id in ids[:8]],
            triggers=[trigger for trigger in triggers if trigger.when in WORLD_EVENTS],
        )  # fmt: skip


def random_adventure(seed):
    maker, adventure = Maker(seed), Adventure()
    for number in range(WORLDS):
        adventure.worlds.add(maker.world(number))
    for number in range(4):
        adventure.texts[number] = TextBlock(number=number, lines=[maker.record(Line) for _ in range(5)])
    for number in (0, 33, 34):
        backpack = [maker.record(Item, 2) for _ in range(5)]
        stats = Stats(number=number, hit_points=20 if number else 150, money=2000, food=5, backpack=backpack)
        adventure.stats[number] = changed(stats, {"strength": 12 if number else 16})
    adventure.puzzles.update(list(built_in().items())[seed % 6 :: 6])
    adventure.settings.hints, adventure.settings.ending = ["oak"], maker.chance.choice(["", "One\nPAGE\nTwo"])
    return Adventure.from_bytes(adventure.to_bytes())


def random_command(chance, game):
    """Mostly something that makes sense just now, and sometimes nonsense."""
    state = game.state
    if chance.random() < 0.8:
        if game.pending:
            return chance.choice(["1", "2", "choose 1", "result won", "result skipped"])
        if state.fight and chance.random() < 0.7:
            return chance.choice(["attack"] * 6 + ["flee"])
        if state.talking and chance.random() < 0.7:
            words = [topic.word for topic in talk.topics(game)]
            return chance.choice([*words, *map(str, range(1, 1 + len(trade.offers(game)))), "join", "pay", "pay 1"])
    things = [*game.scene.objects, *game.scene.characters(), *state.carried(), *state.party]
    square = f"{chance.randrange(WIDTH + 1)},{chance.randrange(HEIGHT)}"

    def noun():
        thing = chance.choice(things)
        return chance.choice([thing.name, thing.name[:3], *[f"[{thing.id}]"] * 4, square, chance.choice(WORDS), ""])

    way = chance.choice(["north", "south", "east", "west", "up", "ne"])
    exits = [f"go {each.door.at[0]},{each.door.at[1]}" for each in views.exits(game)]
    verb = chance.choice([command.verb for command in COMMANDS])
    return chance.choice(
        [
            *[f"{verb} {noun()}"] * 6, f"{verb} {noun()} {chance.choice(['to', 'on', 'by', 'for'])} {noun()}", verb,
            f"{verb} {way}", f"step {way} 2", f"goto {square}", f"get {noun()}", f"talk {noun()}", f"use {noun()}",
            chance.choice([*exits, "enter"]), noun(),
        ]
    )  # fmt: skip

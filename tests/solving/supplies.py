"""The many ways in which a generated adventure hands out what its gates ask for."""

from copy import replace
from itertools import count

from dcformats import BLOCK_NUMBERS, Character, Condition, Effect, Item, Line, Option, Stats, TextBlock, Trigger
from dcworld.content import rules

COIN, LEVEL = rules.SURE_GOLD, rules.experience_to_leave(1)
BOATS = {
    "deep-water": ["sail-boat"],
    "shallow-water": ["sail-boat", "raft"],
    "river-water": ["raft", "horse"],
}
CAUSES = ["step", "search", "enter", "lever", "sign", "talk", "keyword", "quest", "rescue", "defeat", "give", "take"]
CAUSES += ["use", "join", "choice", "toll", "minigame"]
_MOST_STEPS = 7
"""Past this many supplies, the rest are of the plainest kind. That keeps the oracle quick."""


class Supplies:
    def __init__(self, random, adventure, rooms):
        self.random, self.adventure, self.rooms = random, adventure, rooms
        self.serial, self.steps = count(1), 0
        self.flags, self.counters, self.trinkets = [], [], []
        self.geared = self.aims = self.leads_out = self.enriches = False

    # Places and parts

    def chance(self, share):
        return self.random.random() < share

    def pick(self, kinds):
        self.steps += 1
        return self.random.choice(kinds) if self.steps < _MOST_STEPS else kinds[0]

    def room(self):
        return self.random.choice([room for room in self.rooms if room.ground == "grass" or self.chance(0.3)])

    def named(self, record_type, noun, **fields):
        number = next(self.serial)
        return record_type(id=f"{noun.lower()}-{number}", name=f"{noun} {number}", **fields)

    def text(self, *lines):
        number = next(self.serial)
        self.adventure.texts[number] = TextBlock(number=number, lines=lines)
        return number

    def lay(self, item, room=None):
        room = room or self.room()
        room.world.objects.append(laid := replace(item, at=self.random.choice(room.squares)))
        return laid

    def person(self, role, room=None, **fields):
        room = room or self.room()
        squares = room.free or [self.random.choice(room.squares)]
        at = squares.pop(self.random.randrange(len(squares)))
        room.world.characters.append(self.named(Character, "Person", role=role, at=at, **fields))
        return room.world.characters[-1]

    def trigger(self, world, when, effects, again=0.25, owner=None, **fields):
        made = self.named(Trigger, "Event", when=when, then=tuple(effects), once=not self.chance(again), **fields)
        if owner:
            among = world.objects if isinstance(owner, Item) else world.characters
            among[among.index(owner)] = replace(owner, triggers=(made,))
        else:
            world.triggers.append(made)

    # Objects

    def give(self, item):
        match self.pick(["lying"] * 5 + ["chest", "loot", "sold", "gift", "gift", "heavy", "copy", "friend"]):
            case "lying":
                self.lay(item)
            case "chest":
                lock = self.random.choice((0, 1, 2))
                self.lay(self.named(Item, "Box", type="chest", weight=998, value=COIN, lock=lock, contents=(item,)))
            case "loot":
                room = self.room()
                self.monster(room.world, self.random.choice(room.squares), item)
            case "sold" if not item.triggers and item.type not in ("scroll", "staff", "potion"):
                self.person("merchant", own_stats=Stats(backpack=(replace(item, value=COIN),)))
                self.gold()
                return "sold"
            case "heavy" if item.type not in ("scroll", "staff", "potion"):
                self.heavy(item)
            case "copy" if item.type == "key" and item.uses == 1:
                self.lay(item)
                self.spell("duplicate-object")
            case "friend":
                self.person("prisoner", own_stats=Stats(backpack=(item,)))
            case _:
                self.cause([Effect(do="give-item", gift=item)], again=0)
        return None

    def heavy(self, item):
        kind = self.random.choice(("float", "potion", "porter"))
        self.lay(replace(item, weight=rules.TOO_HEAVY if kind == "float" else 900))
        if kind == "float":
            self.spell("float-object")
        elif kind == "potion":
            self.give(self.named(Item, "Brew", type="potion", effect="strength", units=40, permanent=True))
        else:
            self.person("adventurer", own_stats=Stats(strength=50))

    def spell(self, spell):
        self.aims |= spell in ("float-object", "duplicate-object")
        self.leads_out |= spell == "exit"
        self.give(self.named(Item, "Rune", type="scroll", spell=spell, range=self.random.randint(1, 3)))

    def key(self, code):
        if self.chance(0.85):
            self.give(self.named(Item, "Key", type="key", code=code, uses=self.random.choice((1, 1, 1, 1, 2, 0))))

    def lock(self):
        self.key(code := self.random.choice((1, 1, 2)))
        return code

    def gear(self):
        for type in () if self.geared else ("rope", "hooks"):
            self.give(self.named(Item, type.title(), type=type))
        self.geared = True

    def vehicle(self, shore, water, block):
        kind = self.random.choice(BOATS[block])
        if shore.world.type == "outdoors" and self.chance(0.15):
            self.lay(self.named(Item, "Rug", type="vehicle", vehicle="magic-carpet", weight=999), shore)
        elif self.chance(0.15):
            ride = self.named(Item, "Ride", type="vehicle", vehicle=kind, value=COIN)
            self.person("merchant", own_stats=Stats(backpack=(ride,)))
            self.gold()
        elif kind == "horse":
            self.lay(self.named(Item, "Horse", type="vehicle", vehicle=kind, weight=999))
        elif self.chance(0.9):
            shore.world.objects.append(self.named(Item, "Boat", type="vehicle", vehicle=kind, at=water, weight=999))

    def trinket(self):
        item = self.named(Item, "Gem")
        if self.give(item) != "sold":
            self.trinkets.append(item.id)
        return item

    def gold(self):
        self.enriches = True
        match self.pick(["sack", "sack", "gift", "none"]):
            case "sack":
                self.lay(self.named(Item, "Sack", type="gold-sack", value=COIN))
            case "gift":
                self.cause([Effect(do="give-gold", money=COIN)], again=0.1)

    def experience(self):
        self.enriches = True
        if self.chance(0.7):
            self.cause([Effect(do="give-experience", amount=self.random.choice((LEVEL, LEVEL, LEVEL // 2)))], again=0)

    # People

    def monster(self, world, at, *loot):
        stats = Stats(hit_points=80, backpack=loot)  # Worth as much experience as one hunt.
        sight = self.random.choice((0, 1, 3))
        world.characters.append(self.named(Character, "Ogre", role="monster", at=at, sight=sight, own_stats=stats))
        return world.characters[-1]

    def guard(self, world, at):
        kind = self.random.choice(("bribe", "password", "both", "sent away"))
        word = self.word() if kind in ("password", "both") else "untold"
        lines = Line(say="Halt."), Line(say="Go."), Line(say="Fine."), Line(keyword=word, say="Pass.")
        amount = COIN * (kind in ("bribe", "both"))
        guard = self.named(Character, "Guard", role="guard", at=at, amount=amount, text=self.text(*lines))
        world.characters.append(guard)
        if amount:
            self.gold()
        if kind == "sent away":
            order = self.random.choice([{"do": "leave"}, {"do": "change-class", "role": "civilian"}])
            self.cause([Effect(character=guard.id, **order)])

    def word(self):
        word = f"zap{next(self.serial)}x"
        said = Line(say=f"Say {word} there.")
        match self.pick(["sign", "sign", "greeting", "answer", "teller", "book", "hint", "told", "thought", "never"]):
            case "sign":
                self.lay(self.named(Item, "Sign", type="sign", weight=998, text=self.text(said)))
            case "greeting":
                self.person("civilian", text=self.text(replace(said, only_if=self.conditions(0.4))))
            case "answer":
                self.person("civilian", text=self.text(replace(said, keyword=self.word())))
            case "teller":
                self.person("teller", amount=COIN, text=self.text(said))
                self.gold()
            case "book":
                self.lay(self.named(Item, "Book", type="book", text=self.text(said)))
            case "hint":
                self.adventure.settings.hints = [f"{' '.join(self.adventure.settings.hints)} {said.say}".strip()]
                self.person("bartender", amount=0)
                self.gold()
            case "told":
                self.cause([Effect(do="say", text=said.say)])
            case "thought":
                self.person("civilian", text=self.text(replace(said, keyword="untold")))
                self.spell("eavesdrop")
        return word

    # Story

    def conditions(self, share):
        return (self.condition(),) if self.steps < _MOST_STEPS and self.chance(share) else ()

    def condition(self):
        name = f"mark{next(self.serial)}"
        match self.pick(["flag", "flag", "old flag", "unset", "counter", "item", "item", "companion", "gold", "level"]):
            case "old flag" if self.flags:
                return Condition(test="flag", flag=self.random.choice(self.flags), negate=self.chance(0.3))
            case "unset":
                self.cause([Effect(do="set", flag=name)])
                self.flags.append(name)
                return Condition(test="flag", flag=name, negate=True)
            case "counter":
                for _source in range(self.random.randint(1, 3)):
                    self.cause([Effect(do="add", flag=name, change=1)], again=0)
                self.counters.append(name)
                compare = self.random.choice(("at-least", "at-least", "exactly", "at-most"))
                return Condition(test="counter", flag=name, compare=compare, amount=self.random.randint(1, 2))
            case "item":
                return Condition(test="item", item=self.trinket().id)
            case "companion":
                stats = Stats(level=self.random.choice((1, 1, 5)))
                return Condition(test="companion", character=self.person("adventurer", own_stats=stats).id)
            case "gold":
                self.gold()
                return Condition(test="gold", money=COIN)
            case "level":
                self.experience()
                return Condition(test="level", amount=2)
        self.cause([Effect(do="set", flag=name)])
        self.flags.append(name)
        return Condition(test="flag", flag=name)

    def cause(self, effects, room=None, again=0.25):
        """Something that the player can do, and that has these effects."""
        kind, room = self.pick(CAUSES), room or self.room()
        world, at, fields = room.world, self.random.choice(room.squares), {"only_if": self.conditions(0.25)}
        if self.chance(0.08):
            effects = [*effects, self.harm()]
        owner, when = None, kind
        match kind:
            case "step" | "search":
                fields["at"] = at
            case "lever" | "sign":
                owner, when = self.lay(self.named(Item, "Post", weight=998), room), "use" if kind == "lever" else "look"
            case "talk":
                owner = self.person("civilian", room)
            case "keyword":
                owner, fields["keyword"] = self.person("civilian", room), self.word()
            case "quest" | "rescue":
                name = (self.trinket() if kind == "quest" else self.person("prisoner", own_stats=Stats())).name
                wants = Stats(backpack=(replace(self.named(Item, "Want"), name=name),))
                owner, when = self.person("quester", room, own_stats=wants), "quest"
            case "defeat":
                owner = self.monster(world, at)
            case "give" | "take" | "use":
                fields |= {"receiver": self.person("civilian", room).id} if kind == "give" else {}
                owner = self.lay(self.named(Item, "Charm"), room)
            case "join":
                owner = self.person("adventurer", room, own_stats=Stats())
            case "choice" | "toll" | "minigame":
                owner, when, effects = self.person("civilian", room), "talk", self.asking(kind, effects)
        self.trigger(world, when, effects, again, owner, **fields)

    def asking(self, kind, effects):
        if kind == "minigame":
            won = Condition(test="minigame", game="pipes", result="won")
            return [Effect(do="minigame", game="pipes"), *(replace(each, only_if=(won,)) for each in effects)]
        yes = Option(text="Yes", then=tuple(effects))
        if kind == "toll":
            self.gold()
            price = Effect(do="take-gold", money=COIN)
            yes = Option(text="Pay", only_if=(Condition(test="gold", money=COIN),), then=(price, *effects))
        return [Effect(do="ask", text="Well?", options=(yes, Option(text="No")))]

    def harm(self):
        """An effect that may spoil something."""
        room = self.random.choice(self.rooms)
        world, at = room.world, self.random.choice(room.squares)
        effects = [
            Effect(do="take-gold", money=COIN),
            Effect(do="move", world=world.id, at=at),
            Effect(do="change-block", world=world.id, at=at, block=BLOCK_NUMBERS["stone-wall"]),
            *(Effect(do="lock", world=world.id, door=door.number) for door in world.doors[-1:]),
            *(Effect(do="leave", character=one.id) for one in world.characters[-1:]),
            *(Effect(do="set", flag=flag, change=0) for flag in self.flags * 2),
            *(Effect(do="set", flag=flag, change=0) for flag in self.counters),
            *(Effect(do="take-item", item=id) for id in self.trinkets * 2),
        ]
        return self.random.choice(effects)

    def mischief(self):
        if self.chance(0.25):
            self.key(self.random.randrange(3))
        else:
            self.cause([self.harm()])

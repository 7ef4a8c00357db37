"""Turning triggers, fights and arrivals into rules: all that may follow from one deed."""

from collections.abc import Iterable, Iterator, Sequence
from copy import replace
from itertools import count
from typing import NamedTuple

from dcformats import Condition, Effect, Item, Line, Trigger
from dcformats.vocabulary import Role
from dcworld.analysis.model.logic import (
    ETERNAL,
    GOLD,
    GONE,
    GROWTH,
    LEVEL,
    LIFT,
    PARTY,
    SHARE,
    WEALTH,
    Rule,
    Spot,
    Terms,
    Test,
    Write,
    has,
    one_of,
)  # fmt: skip
from dcworld.analysis.model.survey import JOINING, Person, Survey
from dcworld.engine import lines, quests
from dcworld.engine.conditions import RESERVED_PREFIX
from dcworld.minigames.catalog import results


class Scope(NamedTuple):
    """Where the party may be when something happens, and whose trigger it is."""

    worlds: tuple[int, ...]
    """Empty for any world."""
    owner: str = ""
    within: frozenset[object] = frozenset()
    """What is under way, so that triggers that set each other off are followed only once round."""


class Consequences:
    """The rules of one deed, as they are gathered."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._rules: dict[Terms, Rule] = {}
        self.wants: Sequence[Item] = ()
        """What the speaker's lines may name."""
        self._choices = count()
        self._entered: tuple[int, ...] = ()
        """The worlds that earlier effects may have moved the party to."""

    def rules(self) -> list[Rule]:
        return list(self._rules.values())

    def rule(self, terms: Terms) -> Rule:
        if terms not in self._rules:
            self._rules[terms] = Rule(terms)
        return self._rules[terms]

    def write(self, terms: Terms, *writes: Write) -> None:
        if writes:
            self.rule(terms).writes += writes

    def give_up(self, terms: Terms, what: str) -> None:
        """Something may happen that the model does not cover, and for all it knows, that wins."""
        self.rule(terms._replace(doubt=what, incidental=False)).wins = True

    def maybe(self, terms: Terms) -> Terms:
        """Terms of their own for something that may not happen when the rest does."""
        return terms._replace(branch=(*terms.branch, next(self._choices)))

    # Conditions

    def provided(self, terms: Terms, conditions: Iterable[Condition], at_will: bool = False) -> Terms:
        """With `at_will`, a player who has the gold or the level may still do as one who has not."""
        for condition in conditions:
            if self.survey.names_vehicle(condition):
                terms = terms._replace(doubt="a condition on a vehicle")
            if condition.test == "near":
                lying = self.survey.lying_by_id.get(condition.item, ())
                near = terms.near if condition.negate else (*terms.near, condition.item)
                terms = terms.watching(has(one.variable) for one in lying)._replace(placed=True, near=near)
            elif (test := tested(condition)).variable in WEALTH and at_will and test.is_minimum:
                terms = terms._replace(asks=(*terms.asks, test))
            else:
                terms = terms.needing(test)
        return terms

    def unless(self, terms: Terms, conditions: Sequence[Condition]) -> Terms:
        """That not all of the conditions hold."""
        if len(conditions) == 1 and conditions[0].test != "near":
            return self.provided(terms, conditions)._replace(needs=(*terms.needs, tested(conditions[0]).opposite()))
        return self.depending(terms, conditions)

    def depending(self, terms: Terms, conditions: Iterable[Condition]) -> Terms:
        return _heeding(terms, self.provided(Terms(), conditions))

    # What the party gains and loses

    def hear(self, terms: Terms, *texts: str) -> None:
        for text in filter(None, texts) if self.survey.keywords else ():
            variants = {text, *(quests.filled(text, want) for want in self.wants)}
            told = sorted({word for variant in variants for word in self.survey.told_by(variant)})
            self.write(terms, *(Write(("heard", word), "set", True) for word in told))

    def hear_lines(self, terms: Terms, said: Iterable[Line]) -> None:
        for line in said:
            self.hear(self.provided(terms, line.only_if), line.say)

    def earn(self, terms: Terms, gold: int = 0, experience: int = 0) -> None:
        if gold:
            self.write(terms, Write(GOLD, "add", gold))
        if experience:
            self.write(terms, Write(LEVEL, "add", 1), Write(LIFT, "add", 1), Write(GROWTH, "add", 1))

    def strengthen(self, terms: Terms, sign: int = 1) -> None:
        self.write(terms, Write(LIFT, "mix", sign * ETERNAL), Write(GROWTH, "mix", sign))

    def gain(self, terms: Terms, item: Item, found: bool = False) -> None:
        """A chest that is `found` can be opened where it lies, so what is in it is no reason to take it."""
        if item.type == "gold-sack":
            self.earn(terms, item.value)
        else:
            self.write(terms, *holdings(item))
        if item.type == "chest":
            opened = terms._replace(doubt="a chest that is carried", incidental=terms.incidental or found)
            self.fire(opened, Scope((), item.id), item.triggers, "use")
            self.earn(opened, item.value or 1)
            for inside in item.contents:
                self.gain(opened, inside)

    def receive(self, terms: Terms, item: Item, found: bool = False) -> None:
        self.gain(terms, item, found)
        self.hear(terms, item.name)

    def lose(self, terms: Terms, id: str) -> None:
        """One object of this id goes, whichever record it has."""
        records = self.survey.items.get(id, ())
        for item in records:
            exact = len(records) == 1 and item.type not in ("key", "staff", "food")
            lost = (Write(variable, how if exact else "mix", -amount) for variable, how, amount in holdings(item))
            self.write(terms, *lost)
            if item.type == "vehicle":
                self.give_up(terms._replace(needs=()), "a vehicle that is taken away")

    # Triggers

    def fire(self, terms: Terms, scope: Scope, triggers: Iterable[Trigger], when: str) -> None:
        for trigger in triggers:
            if trigger.when != when or trigger.id in scope.within:
                continue
            inner = scope._replace(within=scope.within | {trigger.id})
            unspent = one_of(("fired", trigger.id), False)
            accepted = self.provided(self.maybe(terms.spending(unspent) if trigger.once else terms), trigger.only_if)
            if trigger.once:
                self.write(accepted, Write(unspent.variable, "set", True))
            self.run(accepted, self._narrowed(inner, accepted), trigger.then)
            if trigger.only_if:
                refused = self.unless(terms.needing(unspent) if trigger.once else terms, trigger.only_if)
                self.run(self.maybe(refused), inner, trigger.otherwise)

    def run(self, terms: Terms, scope: Scope, effects: Iterable[Effect]) -> None:
        for effect in effects:
            self._apply(self.provided(self.maybe(terms), effect.only_if) if effect.only_if else terms, scope, effect)

    def _narrowed(self, scope: Scope, terms: Terms) -> Scope:
        if scope.worlds or not terms.near:
            return scope
        return scope._replace(worlds=tuple({one.spot.world for one in self.survey.lying_by_id.get(terms.near[0], ())}))

    def _apply(self, terms: Terms, scope: Scope, effect: Effect) -> None:
        match effect.do:
            case "say" | "journal":
                self.hear(terms, effect.text, effect.topic)
            case "ask":
                self._ask(terms, scope, effect)
            case "set" | "add" if not effect.flag.startswith(RESERVED_PREFIX) and (effect.change or effect.do == "set"):
                self.write(terms, Write(("flag", effect.flag), effect.do, effect.change))
            case "give-item" if effect.gift:
                self.receive(terms, effect.gift)
            case "take-item":
                self.lose(terms.needing(has(("item", effect.item))), effect.item)
            case "give-gold":
                self.earn(terms, effect.money)
            case "take-gold" if effect.money:
                self.write(terms, Write(GOLD, "mix", -effect.money))
            case "give-experience":
                self.earn(terms, experience=effect.amount)
            case "take-experience":
                self.write(terms, Write(LEVEL, "mix", -1), Write(GROWTH, "mix", -1))
            case "minigame":
                self.survey.has_minigames = True
                for result in results(effect.game, effect.params):
                    self.write(self.maybe(terms), Write(("result", effect.game), "set", result))
            case "win":
                self.rule(terms).wins = True
            case "change-block" | "lock" | "unlock" | "move":
                worlds = list(self._worlds(scope, effect.world))
                for world in worlds:
                    unsure = len(worlds) > 1
                    self._change_world(
                        self.maybe(terms)._replace(placed=True) if unsure else terms, scope, effect, world
                    )
            case "appear" | "leave" | "change-class" | "fight":
                self._change_character(terms, scope, effect, effect.character or scope.owner)

    def _ask(self, terms: Terms, scope: Scope, effect: Effect) -> None:
        self.hear(terms, effect.text)
        can_decline = any(not option.only_if for option in effect.options)
        asked = self.provided(Terms(), (each for option in effect.options for each in option.only_if), can_decline)
        terms = _heeding(terms, asked)._replace(heeds=(*terms.heeds, *asked.asks))
        for option in effect.options:
            self.hear(self.provided(terms, option.only_if, can_decline), option.text)
            self.run(self.provided(self.maybe(terms), option.only_if, can_decline), scope, option.then)

    def _worlds(self, scope: Scope, id: str) -> Iterator[int]:
        if id:
            numbers: Iterable[int | None] = [self.survey.game.memo.world_numbers.get(id)]
        else:
            numbers = dict.fromkeys((*(scope.worlds or self.survey.scenes), *self._entered))
        return (number for number in numbers if number is not None and number in self.survey.scenes)

    def _change_world(self, terms: Terms, scope: Scope, effect: Effect, world: int) -> None:
        scene, spot = self.survey.scenes[world], Spot(world, effect.at)
        if effect.do == "move":
            self.send(terms, scope, spot)
        elif effect.do != "change-block":
            if scene.door(effect.door):
                self.write(terms, Write(("lock", world, effect.door), "set", effect.do == "lock"))
        elif scene.world.contains(*effect.at):
            self.survey.may_become(spot, effect.block)
            self.write(terms, Write(("block", *spot), "set", effect.block))
            self.rule(terms).shifts.append(spot)

    def _change_character(self, terms: Terms, scope: Scope, effect: Effect, id: str) -> None:
        survey = self.survey
        for person in survey.people.get(id, ()):
            if effect.do == "change-class":
                survey.roles[id].add(effect.role)
                self.write(terms, Write(person.variable, "role", effect.role))
            elif effect.do == "appear":
                survey.appearing.add(id)
                self.write(terms, Write(person.variable, "presence", "here"))
            elif effect.do == "leave":
                self.write(terms, Write(person.variable, "presence", "hidden"))
                if not person.freed and not set(JOINING).isdisjoint(survey.roles_of(person)):
                    self._dismiss(terms, person)
            elif person.spot.world in (worlds := list(self._worlds(scope, ""))):
                survey.appearing.add(id)
                here = terms._replace(placed=terms.placed or len(worlds) > 1).needing(
                    one_of(person.variable, GONE).opposite()
                )
                self.write(here, Write(person.variable, "presence", "here"))
                self.fight(here, scope, person)

    def _dismiss(self, terms: Terms, person: Person) -> None:
        terms = terms.spending(one_of(("member", person.character.id), True))
        self.part(terms, person)
        if "adventurer" in self.survey.roles_of(person):
            self.write(terms, SHARE)
        if person.character.id in self.survey.appearing:
            self.give_up(terms, "a companion who leaves and appears again")

    def part(self, terms: Terms, person: Person) -> None:
        self.write(terms, Write(("member", person.character.id), "set", False), Write(PARTY, "mix", -1))
        self.strengthen(terms, -1)

    # Fights and arrivals

    def fight(self, terms: Terms, scope: Scope, leader: Person) -> None:
        survey = self.survey
        if leader.variable in scope.within:
            return
        band, world = leader.character.band, leader.spot.world
        others = (
            [one for one in survey.everyone() if one.character.band == band and one.spot.world == world] if band else []
        )
        foes = [leader, *(other for other in others if other.variable != leader.variable)]
        scope = Scope((world,), within=scope.within | {leader.variable})
        present = {foe.variable: foe.is_a(*survey.roles_of(foe)) for foe in foes}
        for foe in foes:
            character = foe.character
            armed = terms if foe is leader else terms.needing(present[foe.variable])
            self.fire(armed, scope._replace(owner=character.id), character.triggers, "fight")
        # A fight trigger may call the fight off.
        called_off = any(trigger.when == "fight" for foe in foes for trigger in foe.character.triggers)
        if called_off:
            terms = self.maybe(terms).watching([Test(leader.variable)])
        self.hear_positional(terms, leader, 0, "monster")
        for foe in foes:
            character, stats = foe.character, survey.game.stats_of(foe.character)
            beaten = terms._replace(spends=(*terms.spends, one_of(foe.variable, GONE).opposite()))
            beaten = beaten if foe is leader else beaten.needing(present[foe.variable])
            self.write(beaten, Write(foe.variable, "set", GONE))
            self.earn(beaten, max(character.amount, stats.money) * character.count, 1)
            for lying in survey.note_loot(foe):
                self.spill(beaten, lying.item, lying.spot)
            self.fire(beaten, scope._replace(owner=character.id), character.triggers, "defeat")

    def spill(self, terms: Terms, item: Item, spot: Spot) -> None:
        self.write(terms, Write(("lying", *spot, item.id), "add", 1))
        if item.lock:
            self.write(terms, Write(("chest-lock", *spot, item.id), "add", 1))
        if item.type == "vehicle":
            self.write(terms, Write(("owned", item.id), "add", 1))
            self.survey.wrecks[item.id, spot] = None

    def hear_positional(self, terms: Terms, person: Person, index: int, role: Role) -> None:
        """A line with a fixed meaning, or the class's own in its place."""
        if not self.survey.keywords:
            return
        character = replace(person.character, role=role)
        own = [
            line
            for line in lines.lines_of(self.survey.game.adventure, character)[index : index + 1]
            if line.say.strip()
        ]
        self.hear_lines(terms, own)
        conditions = own[0].only_if if own else ()
        if conditions or not own:
            stock = lines.lines_of(self.survey.game.adventure, replace(character, text=None))[index : index + 1]
            self.hear_lines(self.unless(terms, conditions) if conditions else terms, stock)

    def send(self, terms: Terms, scope: Scope, spot: Spot) -> None:
        """The party is moved by magic."""
        gate = level_gate(self.survey, spot.world) if scope.worlds != (spot.world,) or self._entered else ()
        terms = terms.watching(gate)
        self.rule(terms).jumps.append(spot)
        self.survey.goals.add(spot)
        elsewhere = [world != spot.world for world in self._worlds(scope, "")]
        if any(elsewhere):
            self.welcome(terms if all(elsewhere) and not gate else self.maybe(terms), scope, spot.world)
            self._entered = (*self._entered, spot.world)
        self.land(self.maybe(terms) if gate else terms, scope, spot)

    def welcome(self, terms: Terms, scope: Scope, number: int) -> None:
        scene = self.survey.scenes[number]
        self.hear(terms, scene.world.name, scene.world.description)
        self.fire(terms, Scope((number,), within=scope.within), scene.triggers, "enter")
        if scene.world.type == "end-game":
            self.rule(terms).wins = True
        self.earn(terms, experience=scene.world.type == "arena")

    def land(self, terms: Terms, scope: Scope, spot: Spot) -> None:
        """The step triggers wherever a party that is sent to a square ends up."""
        scene, spots = self.survey.scenes[spot.world], dict.fromkeys([spot, *self.survey.landings(spot)])
        for landing in spots:
            there = terms if len(spots) == 1 else self.maybe(terms)._replace(placed=True)
            self.fire(there, Scope((spot.world,), within=scope.within), scene.triggers_at(landing.at), "step")


def _heeding(terms: Terms, asked: Terms) -> Terms:
    terms = terms.watching((*asked.needs, *asked.watches))
    return terms._replace(placed=terms.placed or asked.placed, doubt=terms.doubt or asked.doubt)


def level_gate(survey: Survey, world: int) -> tuple[Test, ...]:
    level = survey.scenes[world].world.level
    return (has(LEVEL, level),) if any(level > game.state.leader.stats.level for game in survey.starts) else ()


def tested(condition: Condition) -> Test:
    """Any condition but `near`."""
    match condition.test:
        case "flag" if condition.flag.startswith(RESERVED_PREFIX):
            test = one_of(("result", condition.flag.removeprefix(RESERVED_PREFIX)), None).opposite()
        case "flag":
            test = Test(("flag", condition.flag), 0, 0).opposite()
        case "counter" if condition.compare == "at-least":
            test = has(("flag", condition.flag), condition.amount)
        case "counter" if condition.compare == "at-most":
            test = Test(("flag", condition.flag), high=condition.amount)
        case "counter":
            test = Test(("flag", condition.flag), condition.amount, condition.amount)
        case "companion":
            test = one_of(("member", condition.character), True)
        case "level":
            test = has(LEVEL, condition.amount)
        case "gold":
            test = has(GOLD, condition.money)
        case "minigame":
            test = one_of(("result", condition.game), condition.result)
        case _:
            test = has(("item", condition.item))
    return test.opposite() if condition.negate else test


def holdings(item: Item) -> list[Write]:
    """What it adds to carry an object."""
    writes = [Write(("item", item.id), "add", item.count if item.type == "food" else 1)]
    match item.type:
        case "key":
            writes += [Write(("key", item.code), "add", item.uses or ETERNAL), Write(("wear", item.code), "add", 1)]
        case "rope" | "hooks":
            writes.append(Write(("gear", item.type), "add", 1))
        case "staff" | "amulet" | "ring" | "gem" if item.charges:
            writes.append(Write(("charges", item.id), "add", item.charges))
        case "vehicle":
            writes.append(Write(("owned", item.id), "add", 1))
    return writes

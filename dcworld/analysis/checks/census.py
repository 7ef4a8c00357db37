"""One pass over an adventure that keeps what the checks need, so that its worlds are never all in memory."""

from collections.abc import Callable, Iterable, Iterator
from copy import replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from dcformats import Adventure, Character, Condition, DamagedWorld, Effect, Item, Trigger, World, walk
from dcformats.records import Declared
from dcformats.vocabulary import Role
from dcworld.analysis.checks.outlines import Outline
from dcworld.analysis.problems import Place, Shelved, Where
from dcworld.content.stats import stats_of
from dcworld.engine.describe import name_of
from dcworld.engine.gates import is_portable
from dcworld.terrain.areas import Square

type Report = Callable[[int, int], object]
"""Called often, with the steps done and the steps in all. It may raise."""

_ID, _NAME, _DESCRIPTION, _TYPE = map(attrgetter, ("id", "name", "description", "type"))
_PART = attrgetter("role", "text", "freed_text", "stats")
_NOTABLE = frozenset(("key", "book", "sign", "chest", "vehicle"))
_OPENERS = frozenset(("key", "chest", "vehicle", "rope", "hooks"))
_ARMS = frozenset(("ammo", "weapon", "scroll", "staff"))
_COMPANIONS: tuple[Role, ...] = ("adventurer", "prisoner")


class Part(NamedTuple):
    """What any number of characters have in common."""

    role: Role
    text: int | None
    freed_text: int | None
    stats: int

    @property
    def later_text(self) -> int | None:
        """What a prisoner says once freed."""
        if self.role == "prisoner" and self.freed_text is None and self.text is not None:
            return self.text + 1
        return self.freed_text


class Census:
    def __init__(self, adventure: Adventure, report: Report) -> None:
        self.adventure, self.report = adventure, report
        self.worlds: dict[int, World] = {}
        """With only those objects and characters that can open a way."""
        self.outlines: dict[int, Outline] = {}
        self.stock: list[Item] = []
        """What the hero and the characters have in their backpacks, or bring along."""
        self.damaged: list[DamagedWorld] = []
        self.parts: dict[Part, list[tuple[Place, Character]]] = {}
        """Who plays each. Where no problem would be theirs alone, the first stands for all."""
        self.items: list[tuple[Where, Item]] = []
        """Every object that can be had, but for plain ones lying on a map."""
        self.shooters: dict[int, tuple[Where, Item]] = {}
        """A weapon for each code of ammunition that is asked for."""
        self.hidden: list[tuple[Place, Character]] = []
        self.triggers: list[tuple[Where, Trigger]] = []
        self.effects: list[tuple[Where, Effect]] = []
        self.conditions: list[tuple[Where, Condition]] = []
        self.object_ids: set[str] = set()
        self.character_ids: set[str] = set()
        self.object_names: set[str] = set()
        self.carried_names: set[str] = set()
        """Of the objects that can come into the pack."""
        self.character_names: set[str] = set()
        self.companion_names: set[str] = set()
        self.descriptions: set[str] = set()
        self.types: set[str] = set()
        self.ammunition: set[int] = set()
        self.spells: dict[str, int] = {}
        """Each with its longest range."""
        self.pictures: dict[str, Where] = {}
        self.worlds_by_id = {summary.id: summary.number for summary in adventure.worlds.summaries()}
        self._stocked: set[tuple[int, str]] = set()
        self._settled: set[Part] = set()
        self._carried: set[int] = set()
        self._stock(Shelved("stats", 0), 0, "adventurer")
        numbers = list(adventure.worlds)
        for done, number in enumerate(numbers):
            report(done, len(numbers))
            try:
                self._count(adventure.worlds.peek(number))
            except DamagedWorld as damage:
                self.damaged.append(damage)
        for block in adventure.texts.values():
            self._inside(Shelved("texts", block.number), (test for line in block.lines for test in line.only_if))

    def playing(self, role: Role) -> Iterator[tuple[Place, Character]]:
        return (player for part, cast in self.parts.items() if part.role == role for player in cast)

    def target_of(self, where: Where, effect: Effect) -> int | None:
        """The world that an effect acts on, if that is known before play."""
        return self.worlds_by_id.get(effect.world) if effect.world else self.home_of(where, effect)

    def home_of(self, where: Where, effect: Effect) -> int | None:
        """The world in which an effect happens, unless it belongs to something that can be taken along."""
        return where.world if isinstance(where, Place) and id(effect) not in self._carried else None

    def changed_blocks(self, number: int) -> set[Square]:
        """The squares of a world whose blocks a trigger may change."""
        return self._changes.get(number, set()) | self._changes.get(None, set())

    @cached_property
    def _changes(self) -> dict[int | None, set[Square]]:
        changes: dict[int | None, set[Square]] = {}
        for where, effect in self.effects:
            if effect.do == "change-block":
                changes.setdefault(self.target_of(where, effect), set()).add(effect.at)
        return changes

    def _count(self, world: World) -> None:
        number = world.number
        self._count_objects(number, world.objects)
        self._count_characters(number, world.characters)
        self.descriptions.update((world.name, world.description), (door.refusal for door in world.doors))
        for door in world.doors:
            self._inside(Place(number, door.at), door.only_if)
        for trigger in world.triggers:
            self._inside(Place(number, None if trigger.when == "enter" else trigger.at), (trigger,))
        self.outlines[number] = Outline(world)
        self.worlds[number] = replace(
            world,
            objects=[item for item in world.objects if item.type in _OPENERS or item.spell == "exit" or item.triggers],
            characters=[one for one in world.characters if one.triggers],
        )

    def _count_objects(self, number: int, objects: list[Item]) -> None:
        self._name(objects, filter(is_portable, objects))
        for item in [item for item in objects if item.type in _NOTABLE or item.triggers or item.picture]:
            self._inside(Place(number, item.at), (item,), lying=item)
        self._arm(objects, lambda item: Place(number, item.at))

    def _count_characters(self, number: int, characters: list[Character]) -> None:
        self.character_ids.update(map(_ID, characters))
        self.character_names.update(map(_NAME, characters))
        self.descriptions.update(map(_DESCRIPTION, characters))
        self.companion_names.update([name_of(one) for one in characters if one.role in _COMPANIONS])
        self.hidden += [(Place(number, one.at), one) for one in characters if one.hidden]
        for one in [one for one in characters if one.triggers or one.picture or one.own_stats]:
            self._inside(Place(number, one.at), (one,))
        for one, values in zip(characters, map(_PART, characters), strict=True):
            if values not in self._settled:
                part, place = Part._make(values), Place(number, one.at)
                self.parts.setdefault(part, []).append((place, one))
                self._stock(place, part.stats, part.role)
                if not self._is_personal(part):
                    self._settled.add(part)

    def _is_personal(self, part: Part) -> bool:
        texts = {part.text, part.later_text} - {None}
        missing = any(text not in self.adventure.texts for text in texts) or not stats_of(self.adventure, part.stats)
        return missing or part.role in ("guard", "quester")

    def _stock(self, where: Where, number: int, role: Role) -> None:
        """A backpack is sold, brought along or left by the dead; a quester's only lists what is wanted."""
        stats = stats_of(self.adventure, number)
        for name in () if role == "quester" else ("backpack", "worn") if role in _COMPANIONS else ("backpack",):
            if stats and (number, name) not in self._stocked:
                self._stocked.add((number, name))
                self.stock += getattr(stats, name)
                self._inside(where, getattr(stats, name))

    def _name(self, items: list[Item], portable: Iterable[Item]) -> None:
        self.carried_names.update([item.name or name_of(item) for item in portable if item.type != "gold-sack"])
        self.object_ids.update(map(_ID, items))
        self.object_names.update(map(_NAME, items), [name_of(item) for item in items if not item.name])
        self.descriptions.update(map(_DESCRIPTION, items))
        self.types.update(map(_TYPE, items))

    def _arm(self, items: list[Item], where: Callable[[Item], Where]) -> None:
        for item in [item for item in items if item.type in _ARMS]:
            if item.type == "ammo":
                self.ammunition.add(item.ammo_code)
            elif item.type != "weapon":
                self.spells[item.spell] = max(item.range, self.spells.get(item.spell, 0))
            elif item.ammo and item.ammo not in self.shooters:
                self.shooters[item.ammo] = where(item), item

    def _inside(self, where: Where, records: Iterable[Declared], lying: Item | None = None) -> None:
        for record in (inner for outer in records for inner in walk(outer)):
            match record:
                case Item():
                    self._name([record], () if record is lying else [record])
                    self._arm([record], lambda _item: where)
                    self.items.append((where, record))
                case Trigger():
                    self.triggers.append((where, record))
                    self._carried.update(map(id, _after_moving(record)))
                case Effect():
                    self.effects.append((where, record))
                case Condition():
                    self.conditions.append((where, record))
            if isinstance(record, Item | Character):
                if record.picture:
                    self.pictures.setdefault(record.picture, where)
                if record.triggers and _travels(record):
                    self._carried.update(id(inner) for trigger in record.triggers for inner in walk(trigger))


def _after_moving(trigger: Trigger) -> list[Declared]:
    """What comes after the party has been sent to a named world, and so happens there."""
    inner = list(walk(trigger))
    moves = (at for at, one in enumerate(inner) if isinstance(one, Effect) and one.do == "move" and one.world)
    return [one for one in inner[next(moves, len(inner)) + 1 :] if not (isinstance(one, Effect) and one.world)]


def _travels(thing: Item | Character) -> bool:
    """Whether its triggers may go off in another world."""
    if isinstance(thing, Item):
        return is_portable(thing) or thing.type == "vehicle"
    return thing.role in _COMPANIONS or thing.moves == "roams"

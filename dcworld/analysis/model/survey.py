"""Who and what an adventure holds, and all that each of them and each square can become."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sized
from contextlib import suppress
from copy import replace
from typing import NamedTuple

from dcformats import BLOCK_NUMBERS, Character, Condition, DamagedWorld, Effect, Item, Trigger, walk
from dcformats.vocabulary import Role
from dcworld.analysis.model.logic import GONE, Spot, Test, Variable, one_of
from dcworld.content.blocks import FOUND, UNLOCKED
from dcworld.content.language import keyword_key, name_key
from dcworld.content.rules import Means
from dcworld.engine import gates, lines, party, words
from dcworld.engine.actions import Square
from dcworld.engine.describe import name_of
from dcworld.engine.game import Game
from dcworld.engine.scene import Scene

JOINING: tuple[Role, ...] = ("adventurer", "prisoner")
_BARRING: tuple[Role, ...] = ("guard", "monster")


class Person(NamedTuple):
    """A character at one place. One who is brought to a quester is another person there."""

    character: Character
    spot: Spot
    freed: bool = False

    @property
    def variable(self) -> Variable:
        return "who", *self.spot, self.character.id, self.freed

    def is_a(self, *roles: Role) -> Test:
        return one_of(self.variable, *(("here", role) for role in roles))


class Lying(NamedTuple):
    """An object that lies on a square, or may come to."""

    item: Item
    spot: Spot

    @property
    def variable(self) -> Variable:
        return "lying", *self.spot, self.item.id


class Survey:
    def __init__(self, starts: list[Game]) -> None:
        self.starts, self.game = starts, starts[0]
        game = self.game
        self.scenes: dict[int, Scene] = {}
        for number in game.adventure.worlds:
            with suppress(DamagedWorld):
                self.scenes[number] = game.scene_of(number)
        self.people: dict[str, list[Person]] = defaultdict(list)
        self.people_at: dict[Spot, list[Person]] = defaultdict(list)
        self.lying: list[Lying] = []
        self.items: dict[str, list[Item]] = defaultdict(list)
        """By id, the different records of every object that there is or may be."""
        self.given: set[str] = set()
        """The objects that may come into the pack without being picked up."""
        self.wearing_codes: set[int] = set()
        """The codes that have a key which wears out."""
        self.keywords: dict[str, str] = {}
        """By key, the words that must be heard before they are asked about."""
        self.roles: dict[str, set[Role]] = defaultdict(set)
        self.blocks: dict[Spot, set[int]] = {}
        """What each square that can change may be."""
        self.appearing: set[str] = set()
        self.has_minigames = False
        self.wrecks: dict[tuple[str, Spot], None] = {}
        """The vehicles that may come out of chests or be left by monsters, and where."""
        self.goals: set[Spot] = set()
        """Where effects and spells send the party."""
        self._items_called: dict[str, list[Item]] = defaultdict(list)
        self._people_called: dict[str, list[Person]] = defaultdict(list)
        self._told: dict[str, list[str]] = {}
        self._seen: dict[int, Item] = {}
        for number, scene in self.scenes.items():
            self._note_world(number, scene)
        for start in starts:
            self._note_start(start)
        self._note_freed()
        self.lying_by_id: dict[str, list[Lying]] = defaultdict(list)
        for lying in self.lying:
            self.lying_by_id[lying.item.id].append(lying)

    def everyone(self) -> Iterator[Person]:
        return (person for people in self.people.values() for person in people)

    def roles_of(self, person: Person) -> list[Role]:
        roles = {person.character.role, *self.roles[person.character.id]}
        return sorted(roles | {"off-duty-guard"} if "guard" in roles else roles)

    def states_of(self, person: Person) -> list[tuple[str, str]]:
        return [GONE, *((presence, role) for presence in ("here", "hidden") for role in self.roles_of(person))]

    def not_barring(self, spot: Spot, roles: tuple[Role, ...] = _BARRING) -> tuple[Test, ...]:
        """That nobody of these classes stands on a square."""
        people = (one for one in self.people_at.get(spot, ()) if not set(roles).isdisjoint(self.roles_of(one)))
        return tuple(person.is_a(*roles).opposite() for person in people)

    def may_become(self, spot: Spot, block: int) -> None:
        blocks = self.blocks.setdefault(spot, {self.scenes[spot.world].block_at(spot.at)})
        blocks.add(block)
        blocks.update([FOUND[hidden] for hidden in blocks & FOUND.keys()])
        blocks.update([UNLOCKED[locked] for locked in blocks & UNLOCKED.keys()])

    def size(self) -> int:
        """It grows as long as rules show that more can change."""
        known: list[Sized] = [*self.roles.values(), *self.blocks.values()]
        return sum(map(len, [*known, self.appearing, self.lying, self.items, self.given]))

    def around(self, spot: Spot, across: bool = False) -> list[Spot]:
        """The squares from which something is handled, its own last."""
        scene = self.scenes[spot.world]
        squares = gates.reach(scene, spot.at, across)
        for near in scene.neighbours(spot.at) if across else ():
            if any(scene.tiles[block].ground == "counter" for block in self.blocks.get(Spot(spot.world, near), ())):
                squares += filter(None, [scene.shifted(near, *scene.offset(spot.at, near))])
        return [Spot(spot.world, square) for square in dict.fromkeys([*squares[1:], squares[0]])]

    def may_be_on(self, spot: Spot, means: Means) -> list[int]:
        """The blocks that a square may have, and that can be crossed by these means."""
        scene = self.scenes[spot.world]
        blocks = self.blocks.get(spot) or (scene.block_at(spot.at),)
        return [block for block in blocks if gates.crosses(means, scene.tiles[block].ground, scene.outdoors)]

    def is_firm(self, spot: Spot, means: Means = "foot") -> bool:
        """Whether a square can be crossed by these means, whatever happens."""
        scene = self.scenes[spot.world]
        return scene.world.contains(*spot.at) and len(self.may_be_on(spot, means)) == len(self.blocks.get(spot, (0,)))

    def landings(self, spot: Spot, means: Means = "foot") -> list[Spot]:
        """Where a party that is sent to a square may end up, if it goes by these means."""
        if self.is_firm(spot, means):
            return [spot]
        scene, (x, y) = self.scenes[spot.world], spot.at
        loose = [other.at for other in self.blocks if other.world == spot.world]
        scene = self.scene_with(spot.world, loose, BLOCK_NUMBERS["stone-wall"])
        x, y = min(x, scene.width - 1), min(y, scene.height - 1)

        def distance(square: Square) -> int:
            return abs(square[0] - x) + abs(square[1] - y)

        nearest = gates.landing(scene, spot.at, means)
        found = [nearest, gates.landing(scene, spot.at, "climbing") if means == "foot" and self.climbs else None]
        found += [at for at in loose if nearest is None or distance(at) <= distance(nearest)]
        spots = (Spot(spot.world, square) for square in dict.fromkeys(found) if square)
        return [spot for spot in spots if self.may_be_on(spot, "climbing" if means == "foot" else means)]

    def scene_with(self, world: int, squares: Iterable[Square], block: int) -> Scene:
        scene = self.scenes[world]
        changes = scene.changes._replace(blocks={**scene.changes.blocks, **dict.fromkeys(squares, block)}, positions={})
        return Scene(scene.world, scene.tiles, changes, scene.roles, scene.shown)

    def told_by(self, text: str) -> list[str]:
        """The keywords that a text gives away."""
        if text not in self._told:
            self._told[text] = [self.keywords[key] for key in words.revealed(text) & self.keywords.keys()]
        return self._told[text]

    def items_called(self, name: str) -> list[Item]:
        return self._items_called.get(name, [])

    def people_called(self, name: str) -> list[Person]:
        """Those who can join the party."""
        people = self._people_called.get(name, ())
        return [person for person in people if not set(JOINING).isdisjoint(self.roles_of(person))]

    def is_worn(self, item: Item) -> bool:
        """Whether the hero, or anybody who may join, starts with it on."""
        wearers = [self.game.state.party[0].stats, *(self.game.stats_of(one.character) for one in self.everyone())]
        return any(item.id == worn.id for stats in wearers for worn in stats.worn)

    def names_vehicle(self, condition: Condition) -> bool:
        records = self.items.get(condition.item, ()) if condition.test in ("item", "near") else ()
        return any(item.type == "vehicle" for item in records)

    def of_type(self, *types: str) -> Iterator[Item]:
        return (item for records in self.items.values() for item in records if item.type in types)

    @property
    def climbs(self) -> bool:
        return any(self.of_type("rope")) and any(self.of_type("hooks"))

    def _note_world(self, number: int, scene: Scene) -> None:
        for item in (*scene.world.objects, *scene.changes.objects):
            self._note_lying(item, Spot(number, item.at))
        for character in (*scene.world.characters, *scene.changes.characters):
            self._note_person(Person(character, Spot(number, character.at)))
        self._note_triggers(scene.triggers)
        for block in (*FOUND, *UNLOCKED):
            offset = -1
            while (offset := scene.blocks.find(block, offset + 1)) >= 0:
                self.may_become(Spot(number, (offset % scene.width, offset // scene.width)), block)

    def _note_start(self, start: Game) -> None:
        """What the first triggers of the game have changed."""
        self.note_items(start.state.carried())
        for id, role in start.state.roles.items():
            self.roles[id].add(role)
        for number, changes in start.state.worlds.items():
            for square in changes.blocks:
                for game in self.starts:
                    self.may_become(Spot(number, square), game.scene_of(number).block_at(square))
            for item in changes.objects:
                if Lying(item, Spot(number, item.at)) not in self.lying:
                    self._note_lying(item, Spot(number, item.at))

    def _note_person(self, person: Person) -> None:
        character = person.character
        self.people[character.id].append(person)
        self.people_at[person.spot].append(person)
        self._people_called[name_key(name_of(character))].append(person)
        self._note_triggers(character.triggers)
        guard = replace(character, role="guard") if character.text is None else character
        said = [line.keyword for line in lines.lines_of(self.game.adventure, guard)]
        for keyword in (*said, *(trigger.keyword for trigger in character.triggers if trigger.when == "keyword")):
            if words.is_topic(keyword) and not all(words.knows(game, keyword) for game in self.starts):
                self.keywords.setdefault(keyword_key(keyword), keyword.strip())

    def note_loot(self, person: Person) -> list[Lying]:
        """What somebody leaves behind when they are beaten."""
        loot = [
            Lying(replace(item, at=person.spot.at), person.spot)
            for item in self.game.stats_of(person.character).backpack
        ]
        for lying in loot:
            if lying not in self.lying_by_id[lying.item.id]:
                first = len(self.lying)
                self._note_lying(*lying)
                for new in self.lying[first:]:
                    self.lying_by_id[new.item.id].append(new)
        return loot

    def _note_lying(self, item: Item, spot: Spot) -> None:
        self.lying.append(Lying(item if item.at == spot.at else replace(item, at=spot.at), spot))
        self.note_items([item], given=False)
        for inside in item.contents:
            self._note_lying(inside, spot)

    def note_items(self, items: Iterable[Item], given: bool = True) -> None:
        for item in items:
            if given:
                self.given.add(item.id)
            if item.type == "key" and item.uses:
                self.wearing_codes.add(item.code)
            if id(item) not in self._seen:
                self._seen[id(item)] = item
                records = self.items[item.id]
                if not records or all(replace(item, at=other.at) != other for other in records):
                    if not any(name_key(name_of(other)) == name_key(name_of(item)) for other in records):
                        self._items_called[name_key(name_of(item))].append(item)
                    records.append(item)
                    self.note_items(item.contents, given)
                    self._note_triggers(item.triggers)

    def _note_triggers(self, triggers: Iterable[Trigger]) -> None:
        for trigger in triggers:
            self.note_items([part.gift for part in walk(trigger) if isinstance(part, Effect) and part.gift])

    def _note_freed(self) -> None:
        """Any quester may want anybody who can join. Most want nobody."""
        for quester in list(self.everyone()):
            for want in self.game.stats_of(quester.character).backpack:
                for character in [
                    one.character for one in self._people_called.get(name_key(name_of(want)), ()) if not one.freed
                ]:
                    for spot in self.around(quester.spot):
                        freed = Person(replace(party.freed(character), at=spot.at), spot, True)
                        if freed not in self.people_at[spot] and (spot == quester.spot or self.may_be_on(spot, "foot")):
                            self._note_person(freed)

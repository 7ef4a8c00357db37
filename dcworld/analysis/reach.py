"""Where a player may ever be, found without a search. It errs only by including too much."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from dcformats import Adventure, DamagedWorld, Effect, Item, Trigger, World
from dcworld.content import rules
from dcworld.content.blocks import FOUND, UNLOCKED, tileset
from dcworld.content.rules import Means
from dcworld.engine import gates, magic
from dcworld.engine.scene import Scene
from dcworld.engine.state import UNCHANGED
from dcworld.terrain.areas import Square
from dcworld.terrain.regions import label_regions


class _Helps:
    """All in an adventure that can open a way, wherever it is."""

    def __init__(self, adventure: Adventure, worlds: Iterable[World]) -> None:
        self.means: set[Means] = {"foot"}
        self.codes: set[int] = set()
        self.effects: dict[str, list[Effect]] = defaultdict(list)
        """By the id of the world that they act on. Under "" are those that may act on any."""
        self.leads_out = False
        self._gear: set[str] = set()
        for stats in adventure.stats.values():
            self._note_items((*stats.backpack, *stats.worn), "")
        for world in worlds:
            self._note_items(world.objects, world.id)
            self._note_triggers(world.triggers, world.id)
            for character in world.characters:
                if character.triggers:
                    follows = character.role in ("adventurer", "prisoner")
                    self._note_triggers(character.triggers, "" if follows else world.id)
        if len(self._gear) == 2:
            self.means.add("climbing")

    def _note_items(self, items: Iterable[Item], home: str) -> None:
        for item in items:
            match item.type:
                case "key":
                    self.codes.add(item.code)
                case "vehicle":
                    self.means.add(item.vehicle)
                case "rope" | "hooks":
                    self._gear.add(item.type)
                case "chest":
                    self._note_items(item.contents, home)
                case "scroll" | "staff":
                    self.leads_out |= item.spell == "exit"
            if item.triggers:
                self._note_triggers(item.triggers, home if item.weight in (rules.NOT_WORTH_TAKING, rules.FIXED) else "")

    def _note_triggers(self, triggers: Iterable[Trigger], home: str) -> None:
        for trigger in triggers:
            here = home
            for effect in _nested((*trigger.then, *trigger.otherwise)):
                if effect.do == "give-item" and effect.gift:
                    self._note_items([effect.gift], "")
                elif effect.do in ("move", "unlock", "change-block"):
                    self.effects[effect.world or here].append(effect)
                    if effect.do == "move" and effect.world not in ("", here):
                        here = ""


def _nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        for option in effect.options:
            yield from _nested(option.then)


class _Ground:
    """One world, cut into the regions that anything can cross."""

    def __init__(self, scene: Scene, helps: _Helps) -> None:
        self.scene, self.reached = scene, set[int]()
        effects = [*helps.effects.get(scene.world.id, ()), *helps.effects.get("", ())]
        tables = [gates.passable(scene.tiles, means, scene.outdoors) for means in helps.means]
        table = bytearray(map(max, bytes(256), *tables, strict=True))
        for block in (*FOUND, *UNLOCKED) if 0 in helps.codes else ():
            table[block] = 1
        mask = scene.world.map.translate(table)
        for effect in effects:
            if effect.do == "change-block" and table[effect.block] and scene.world.contains(*effect.at):
                mask[effect.at[1] * scene.width + effect.at[0]] = 1
        self.labels = label_regions(mask, scene.width, scene.wraps).labels
        unlocked = {effect.door for effect in effects if effect.do == "unlock"}
        self.doors = [
            door for door in scene.doors if not door.lock or door.lock in helps.codes or door.number in unlocked
        ]
        self.moves = [effect.at for effect in effects if effect.do == "move"]

    def region(self, square: Square) -> int:
        return self.labels[square[1] * self.scene.width + square[0]]

    def arrive(self, square: Square) -> bool:
        """Whether that adds a region."""
        scene, before = self.scene, len(self.reached)
        squares = [square] if scene.world.contains(*square) else []
        squares += filter(None, [gates.landing(scene, square, "foot")])
        self.reached.update(filter(None, map(self.region, squares)))
        return len(self.reached) > before

    def meets_edge(self) -> bool:
        labels, width = self.labels, self.scene.width
        sides = (labels[:width], labels[-width:], labels[::width], labels[width - 1 :: width])
        return not self.scene.wraps and not all(map(self.reached.isdisjoint, sides))


class Reach:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure, self._tiles = adventure, tileset(adventure)
        self._readable: dict[int, World] = {}
        for number in adventure.worlds:
            with suppress(DamagedWorld):
                self._readable[number] = adventure.worlds[number]
        self._helps = _Helps(adventure, self._readable.values())
        self._grounds: dict[int, _Ground] = {}
        self.worlds: set[int] = set()
        if 0 in self._readable:
            self._spread()

    def stands(self, world: int, square: Square) -> bool:
        ground = self._grounds.get(world)
        return ground is not None and ground.region(square) in ground.reached

    def touches(self, world: int, square: Square, across: bool = False) -> bool:
        """Whether the party may be on a square or next to it or, with `across`, over a counter from it."""
        if self.stands(world, square):
            return True
        ground = self._grounds.get(world)
        return ground is not None and any(self.stands(world, at) for at in gates.reach(ground.scene, square, across))

    def mask(self, world: int) -> bytes:
        """Row after row, 1 where the party may stand."""
        if ground := self._grounds.get(world):
            return bytes(map(ground.reached.__contains__, ground.labels))
        summary = self._adventure.worlds.summary(world)
        return bytes(summary.width * summary.height)

    def _spread(self) -> None:
        queue = [(0, self._door_square(0, 0))]
        for number, world in self._readable.items():
            queue += [
                (number, effect.at)
                for effect in self._helps.effects.get(world.id, ())
                if effect.do == "move" and effect.world
            ]
        for number, square in queue:
            if number not in self._readable:
                continue
            if first := number not in self.worlds:
                self.worlds.add(number)
                self._grounds[number] = _Ground(
                    Scene(self._readable[number], self._tiles, UNCHANGED, {}, {}), self._helps
                )
            ground = self._grounds[number]
            if first:
                queue += [(number, at) for at in ground.moves]
                queue += filter(None, [magic.way_out(self._adventure, number)] if self._helps.leads_out else [])
            if ground.arrive(square):
                edge_door = ground.scene.world.edge_door if ground.meets_edge() else None
                taken = (door for door in ground.doors if door.number == edge_door or self.stands(number, door.at))
                queue += [(door.to[0], self._door_square(*door.to)) for door in taken]

    def _door_square(self, number: int, door_number: int) -> Square:
        door = self._readable[number].door(door_number) if number in self._readable else None
        return door.at if door else (0, 0)


def reach(adventure: Adventure) -> Reach:
    return Reach(adventure)

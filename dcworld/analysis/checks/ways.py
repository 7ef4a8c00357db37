"""Worlds and things that no player can get to, and worlds that no player can get out of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from dcformats import Adventure, Door, Item, Stats, World
from dcworld.analysis.checks.census import Census
from dcworld.analysis.problems import Place, Problem, warning
from dcworld.analysis.reach import Reach, reach
from dcworld.content.blocks import tileset
from dcworld.engine import magic
from dcworld.engine.scene import Scene
from dcworld.engine.state import UNCHANGED
from dcworld.terrain.areas import Square

_ANYWHERE = -1


def reach_of(census: Census, spare_keys: Iterable[int] = ()) -> Reach | None:
    """Where a player may ever be, given keys of these codes too. None where that cannot be known."""
    if census.damaged or 0 not in census.worlds or not census.worlds[0].door(0):
        return None
    skeleton = _skeleton(census)
    skeleton.stats[0] = Stats(backpack=(*census.stock, *(Item(type="key", code=code) for code in spare_keys)))
    return reach(skeleton)


def _skeleton(census: Census) -> Adventure:
    """An adventure of the census's worlds, which need no decoding."""
    skeleton = Adventure()
    skeleton.settings = census.adventure.settings
    skeleton.worlds.update(census.worlds)
    return skeleton


def problems(census: Census) -> Iterator[Problem]:
    # A lock without a key is an error already, and what lies behind it needs no warnings of its own.
    codes = {0, *(door.lock for world in census.worlds.values() for door in world.doors)}
    if found := reach_of(census, codes):
        ways = _Ways(census, found)
        yield from ways.lost_worlds()
        yield from ways.traps()
        for done, number in enumerate(sorted(found.worlds)):
            census.report(done, len(found.worlds))
            if census.worlds[number].type != "end-game":
                yield from ways.lost_things(census.worlds[number])


class _Ways:
    def __init__(self, census: Census, found: Reach) -> None:
        self._census, self._reach, self._worlds = census, found, census.worlds
        self._entrances: dict[int, list[tuple[World, Door]]] = defaultdict(list)
        for world in self._worlds.values():
            for door in world.doors:
                if door.to[0] != world.number:
                    self._entrances[door.to[0]].append((world, door))
        self._arrivals = {(0, 0)} | {
            door.to
            for world in self._worlds.values()
            for door in world.doors
            if door.to != (world.number, door.number) and world.number in found.worlds
        }

    def lost_worlds(self) -> Iterator[Problem]:
        """One warning for a world and all that lie behind it."""
        lost = self._worlds.keys() - self._reach.worlds
        onward = {number: {door.to[0] for door in self._worlds[number].doors} for number in lost}
        gates = {
            number: next((way for way in self._entrances[number] if way[0].number not in lost), None) for number in lost
        }
        for number in sorted(lost, key=lambda number: (not gates[number], bool(self._entrances[number]), number)):
            if number not in lost:
                continue
            behind = _spread([number], onward) & lost
            lost -= behind
            more = f", or to {len(behind) - 1:,} more behind it" if len(behind) > 1 else ""
            advice = "Open a door to it from a world that can be reached."
            if gate := gates[number]:
                world, door = gate
                advice = f"Clear a way to door {door.number} of {_name(world)} at {door.at[0]},{door.at[1]}."
            message = f"No player can get to {_name(self._worlds[number])}{more}. {advice}"
            yield warning("world-unreachable", Place(number), self._worlds[number].id, message)

    def traps(self) -> Iterator[Problem]:
        """The ways into worlds from which neither the start's world nor an ending can be reached."""
        census, inhabited = self._census, self._reach.worlds
        ways: list[tuple[int, int, Place, str]] = [
            (number, door.to[0], Place(number, door.at), f"door {door.number}")
            for number in inhabited
            for door in self._worlds[number].doors
            if self._is_usable(self._worlds[number], door)
        ]
        safe = {0, *(number for number, world in self._worlds.items() if world.type == "end-game")}
        safe |= {target for _, target, *_ in ways if target not in self._worlds}
        for where, effect in census.effects:
            home = census.home_of(where, effect)
            source = _ANYWHERE if home is None else home
            if effect.do == "win":
                safe.add(source)
            elif effect.do == "move" and (target := census.worlds_by_id.get(effect.world)) is not None:
                ways.append((source, target, where if isinstance(where, Place) else Place(), "this trigger"))
        sources: dict[int, set[int]] = defaultdict(set, {_ANYWHERE: set(inhabited)})
        for source, target, *_ in ways:
            sources[target].add(source)
        if "exit" in census.spells:
            skeleton = _skeleton(census)
            safe.update(number for number in inhabited if magic.is_underground(skeleton, number))
        safe = _spread(safe, sources)
        for source, target, place, what in ways:
            if target not in safe and source in safe & inhabited:
                world = self._worlds[target]
                message = (
                    f"After {what}, a player is in {_name(world)} with no way back and none to an ending. "
                    "Give that world a door out that can be reached."
                )
                yield warning("no-way-back", place, world.id, message)

    def _is_usable(self, world: World, door: Door) -> bool:
        number, found = world.number, self._reach
        # A door that cannot be arrived at is an error already.
        if found.stands(number, door.at) or (
            (number, door.number) in self._arrivals and found.touches(number, door.at)
        ):
            return True
        if door.number != world.edge_door or self._scene(world).wraps:
            return False
        sides = [(x, y) for x in (0, world.width - 1) for y in range(world.height)]
        sides += [(x, y) for x in range(world.width) for y in (0, world.height - 1)]
        return any(found.stands(number, square) for square in sides)

    def lost_things(self, world: World) -> Iterator[Problem]:
        number, found = world.number, self._reach
        lost = [
            (target.id, target.name, target.at)
            for target in self._census.outlines[number].outside(found.mask(number))
            if not found.touches(number, target.at, across=not target.is_handled)
            and not (target.is_handled and self._can_float(world, target.at))
        ]
        for trigger in world.triggers:
            near = found.stands if trigger.when == "step" else found.touches
            if trigger.when != "enter" and not near(number, trigger.at):
                lost.append((trigger.id, trigger.name or "this trigger", trigger.at))
        for door in world.doors:
            leads_on = door.to != (number, door.number) and door.to[0] in found.worlds
            if leads_on and (number, door.number) not in self._arrivals and not self._is_usable(world, door):
                lost.append((f"{world.id}:{door.number}", f"door {door.number}", door.at))
        for id, name, at in lost:
            message = f"No player can get to {name}. Clear a way there, or pick another square."
            yield warning("thing-unreachable", Place(number, at), id, message)

    def _can_float(self, world: World, square: Square) -> bool:
        around = self._scene(world).around(square, self._census.spells.get("float-object", 0))
        return any(self._reach.stands(world.number, near) for near in around)

    def _scene(self, world: World) -> Scene:
        return Scene(world, tileset(self._census.adventure), UNCHANGED, {}, {})


def _spread(starts: Iterable[int], onward: Mapping[int, set[int]]) -> set[int]:
    queue = list(starts)
    found = set(queue)
    for number in queue:
        fresh = onward.get(number, set()) - found
        found |= fresh
        queue += fresh
    return found


def _name(world: World) -> str:
    return world.name or f"world {world.number}"

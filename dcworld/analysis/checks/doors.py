"""The start, the ending, and where each door lets the party out."""

from collections.abc import Iterator

from dcformats import Door, World
from dcworld.analysis.checks.census import Census
from dcworld.analysis.problems import Place, Problem, error, warning
from dcworld.content.blocks import FOUND, UNLOCKED, tileset
from dcworld.content.rules import Means
from dcworld.engine.gates import crosses
from dcworld.terrain.areas import Square


def problems(census: Census) -> Iterator[Problem]:
    summaries = {summary.number: summary for summary in census.adventure.worlds.summaries()}
    if 0 not in summaries:
        yield error("no-start", Place(), "", "The game starts in world 0, and there is none. Renumber a world to 0.")
    elif not summaries[0].door(0):
        message = 'The game starts on door 0 of world 0, and there is none. Open it with ":start here".'
        yield error("no-start", Place(0), "", message)
    for number, summary in summaries.items():
        for door in summary.doors:
            world, far = door.to
            if world not in summaries:
                fault = f"world {world}, which does not exist. Make that world"
            elif not summaries[world].door(far):
                fault = f"door {far} of world {world}, which does not exist. Open that door"
            else:
                continue
            message = f"Door {door.number} leads to {fault}, or pick another."
            yield error("door-to-nowhere", Place(number, door.at), f"{summary.id}:{door.number}", message)
    yield from _Arrivals(census).problems()
    ends = any(summary.type == "end-game" for summary in summaries.values())
    if not (ends or census.damaged or any(effect.do == "win" for _, effect in census.effects)):
        message = 'Nothing ends the game. Give a world the type End game, or a trigger the effect "win".'
        yield warning("no-ending", Place(), "", message)


class _Arrivals:
    def __init__(self, census: Census) -> None:
        self._census, self._tiles = census, tileset(census.adventure)
        vehicles = [(where, item.vehicle) for where, item in census.items if item.type == "vehicle"]
        self._moored = set(vehicles)
        self._vehicles = {kind for _, kind in vehicles}
        self._walking: Means = "climbing" if {"rope", "hooks"} <= census.types else "foot"

    def problems(self) -> Iterator[Problem]:
        worlds = self._census.worlds
        if 0 in worlds and (start := worlds[0].door(0)) and self._bars(worlds[0], start.at, set()):
            yield self._problem(worlds[0], start)
        for world in worlds.values():
            for door in world.doors:
                beyond = worlds.get(door.to[0])
                far = beyond.door(door.to[1]) if beyond else None
                if beyond and far and far is not door and self._bars(beyond, far.at, self._riding(world, door)):
                    yield self._problem(beyond, far)

    def _riding(self, world: World, door: Door) -> set[Means]:
        """The vehicles that a door is meant for. One that a walker can take has none."""
        if door.number == world.edge_door and world.type not in ("outdoors", "dungeon"):
            return set(self._vehicles)
        on_foot = self._admits(world, door.at, "foot")
        return {kind for kind in self._vehicles if not on_foot and self._admits(world, door.at, kind)}

    def _bars(self, world: World, square: Square, riding: set[Means]) -> bool:
        # Whoever comes back through a locked door block has opened it on the way in.
        if world.type == "end-game" or world.block_at(*square) in (*FOUND, *UNLOCKED):
            return False
        moored = [kind for kind in self._vehicles if (Place(world.number, square), kind) in self._moored]
        if any(self._admits(world, square, means) for means in (self._walking, *riding, *moored)):
            return False
        return square not in self._census.changed_blocks(world.number)

    def _admits(self, world: World, square: Square, means: Means) -> bool:
        return crosses(means, self._tiles[world.block_at(*square)].ground, world.type == "outdoors")

    def _problem(self, world: World, door: Door) -> Problem:
        block = self._tiles[world.block_at(*door.at)].name.lower()
        message = f"The party arrives at door {door.number}, and cannot stand on {block}. Move it, or change the block."
        return error("arrival-blocked", Place(world.number, door.at), f"{world.id}:{door.number}", message)

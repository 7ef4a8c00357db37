"""Objects that something asks for and nothing supplies."""

from collections.abc import Iterator

from dcformats import World
from dcworld.analysis.checks.census import Census
from dcworld.analysis.problems import Place, Problem, called, error, warning
from dcworld.content.blocks import FOUND, UNLOCKED
from dcworld.content.language import name_key
from dcworld.content.stats import stats_of
from dcworld.engine.describe import name_of
from dcworld.terrain.areas import Area


def problems(census: Census) -> Iterator[Problem]:
    if not census.damaged:
        codes = {item.code for _, item in census.items if item.type == "key"}
        yield from _locked_doors(census, codes)
        yield from () if 0 in codes else _locked_blocks(census)
        yield from _quests(census)
        yield from _ammunition(census)


def _locked_doors(census: Census, codes: set[int]) -> Iterator[Problem]:
    opened = {(census.target_of(at, effect), effect.door) for at, effect in census.effects if effect.do == "unlock"}
    for number, world in census.worlds.items():
        for door in world.doors:
            if door.lock and door.lock not in codes and not {(number, door.number), (None, door.number)} & opened:
                message = f"No key has the code {door.lock} of door {door.number}. Place one, or clear the lock."
                yield error("lock-without-key", Place(number, door.at), f"{world.id}:{door.number}", message)


def _locked_blocks(census: Census) -> Iterator[Problem]:
    for number, world in census.worlds.items():
        if (shut := _shut(world)) and (shut := shut - Area.of(census.changed_blocks(number))):
            which = "this door needs" if len(shut) == 1 else f"this door and {len(shut) - 1:,} more here need"
            message = f"No key has the code 0 that {which}. Place one, or draw an open door."
            yield error("lock-without-key", Place(number, next(iter(shut))), world.id, message)


def _shut(world: World) -> Area:
    present = [block for block in (*FOUND, *UNLOCKED) if block in world.map]
    return Area.of_blocks(world.map, world.width, present) if present else Area({})


def _quests(census: Census) -> Iterator[Problem]:
    if not (questers := list(census.playing("quester"))):
        return
    recruits = any(effect.role in ("adventurer", "prisoner") for _, effect in census.effects)
    people = census.companion_names | (census.character_names if recruits else set())
    finds = {step.item for puzzle in census.adventure.puzzles.values() for step in puzzle.steps}
    supplied = set(map(name_key, census.carried_names | people | finds))
    for place, quester in questers:
        stats = quester.own_stats or stats_of(census.adventure, quester.stats)
        for want in map(name_of, stats.backpack if stats else ()):
            if name_key(want) not in supplied:
                message = (
                    f'{called(quester)} asks for "{want}", and nothing of that name can be carried or led there. '
                    "Place one, or change the quest."
                )
                yield error("quest-item-missing", place, f"{quester.id}:{want}", message)


def _ammunition(census: Census) -> Iterator[Problem]:
    for code, (where, weapon) in census.shooters.items():
        if code not in census.ammunition:
            message = f"{called(weapon)} needs ammunition of code {code}, and there is none. Place or sell some."
            yield warning("weapon-without-ammo", where, code, message)

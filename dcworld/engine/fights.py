"""How a fight begins and ends."""

from collections import Counter
from collections.abc import Sequence
from copy import replace
from typing import TYPE_CHECKING

from dcformats import Character, Stats, tidied
from dcformats.records import changed
from dcformats.saves import Fight, FightKind, Member, Stance
from dcformats.vocabulary import Creature
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.engine import dice, gates, lines, loot, members, placing, travel, triggers
from dcworld.engine.actions import Action, Refused, Square, required
from dcworld.engine.describe import name_of, word_for

if TYPE_CHECKING:
    from dcworld.engine.game import Game

FLEE_SQUARES = 8
_HALVED = ("level", "hit_points", "strength", "dexterity", "speed", "aim", "iq", "power")


def challenged(game: Game, id: str) -> Character:
    """Who an attack would start a fight with."""
    scene, at = game.scene, game.state.at
    near = [character for square in gates.reach(scene, at) for character in scene.characters_at(square)]
    if not id:
        return required(next(filter(gates.bars_way, near), None), _("There is nobody here to fight."))
    character = required(scene.character(id), _("There is nobody here to fight."))
    if not gates.bars_way(character) and character.role != "off-duty-guard":
        raise Refused(_("{name} is not your enemy.").format(name=name_of(character)))
    if character not in near:
        raise Refused(_("{name} is too far away.").format(name=name_of(character)))
    return character


def foe_of(id: str, name: str, type: Creature, stats: Stats, character: Character | None = None) -> Member:
    return Member(id=id, name=name, type=type, stats=stats, health=stats.hit_points, character=character)


def numbered(foes: Sequence[Member]) -> list[Member]:
    """Foes who share a name get a number each, so that they can be told apart."""
    totals, seen = Counter(foe.name for foe in foes), Counter[str]()
    named = []
    for foe in foes:
        seen[foe.name] += 1
        named.append(replace(foe, name=f"{foe.name} {seen[foe.name]}") if totals[foe.name] > 1 else foe)
    return named


def listed(foes: Sequence[Member]) -> str:
    return ", ".join(foe.name for foe in foes)


def foes_of(game: Game, character: Character) -> list[Member]:
    """A placed character with their followers and their band."""
    foes = []
    for leader in triggers.band_of(game, character):
        stats = game.stats_of(leader)
        gold = leader.amount if leader.role == "monster" and leader.amount else stats.money
        foes.append(foe_of(leader.id, name_of(leader), leader.type, replace(stats, money=gold), tidied(leader)))
        half = changed(stats, {name: (getattr(stats, name) + 1) // 2 for name in _HALVED})
        ammunition = tuple(item for item in stats.backpack if item.type == "ammo")
        half = replace(half, armor_class=stats.armor_class // 2, money=gold // 2, backpack=ammunition)
        type = leader.followers or leader.type
        foes += [foe_of(f"{leader.id}/{n}", word_for(type), type, half) for n in range(1, leader.count)]
    return numbered(foes)


def begin_with(game: Game, character: Character) -> None:
    if character.role == "monster" and (cry := lines.positional(game, character, 0)):
        game.show(cry, name_of(character))
    apart = min(game.scene.distance(game.state.at, character.at), 2 * FLEE_SQUARES)
    begin(game, foes_of(game, character), "placed", max(1, apart))


def begin(game: Game, foes: Sequence[Member], kind: FightKind, apart: int) -> None:
    state = game.state
    state.talking = ""
    game.tell("fight", _("A fight begins. Against you: {foes}.").format(foes=listed(foes)))
    stances = [Stance(id=member.id) for member in state.party if not member.captive]
    stances += [Stance(id=foe.id, place=apart + (index + 1) // 2) for index, foe in enumerate(foes)]
    state.fight = Fight(kind=kind, foes=tuple(foes), stances=tuple(stances))
    if game.certain:
        win(game, state.fight)


def win(game: Game, fight: Fight) -> None:
    state = game.state
    state.fight = None
    game.tell("victory", _("You win the fight."))
    experience = sum(rules.experience_for(foe.stats.level, foe.stats.hit_points) for foe in fight.foes)
    members.give_experience(game, experience)
    if not game.certain:
        state.truce = rules.TRUCE_TURNS
    if fight.kind == "arena":
        return
    loot.find_gold(game, sum(foe.stats.money for foe in fight.foes))
    for foe in fight.foes:
        if foe.character or fight.kind == "random":
            _fall(game, foe)


def _fall(game: Game, foe: Member) -> None:
    placed = game.scene.character(foe.id) if foe.character else None
    left = [*foe.stats.backpack, *loot.chance_find(game, foe.stats.level)]
    loot.spill(game, left, placed.at if placed else game.state.at, _("Left behind: {things}."))
    if placed:
        placing.remove_character(game, placed.id, game.state.world)
        triggers.fire_on(game, placed, "defeat")


def flee(game: Game, action: Action) -> None:
    state = game.state
    fight = required(state.fight, _("There is nothing to flee from."))
    path = required(_escape(game, fight), _("There is no way out!"))
    state.fight, state.truce, state.head_start = None, rules.TRUCE_TURNS, rules.FLEE_TURNS
    game.tell("info", _("You flee."))
    for foe in fight.foes:
        if foe.character and not foe.alive:
            _fall(game, foe)
    if path:
        travel.move_to(game, path[-1])
    door = game.scene.door_at(state.at)
    if door and _is_exit(game, door.number):
        travel.take_door(game, door)


def _is_exit(game: Game, number: int) -> bool:
    """Whether the party may flee by a door: never into the ending or another fight, nor while a trigger is running."""
    door, worlds = game.scene.door(number), game.adventure.worlds
    if not door or game.state.agenda or game.scene.is_marker(door) or not travel.door_is_open(game, door):
        return False
    beyond = worlds.summary(door.to[0])
    has_way_back = any(back.to[0] == game.state.world for back in beyond.doors)
    return has_way_back and beyond.type not in ("end-game", "arena")


def _escape(game: Game, fight: Fight) -> list[Square] | None:
    """A random way out: to an open door, or to one of the squares that are farthest from the enemy."""
    state, scene = game.state, game.scene
    means = gates.means_of(state)
    enemy = next((placed.at for foe in fight.foes if (placed := scene.character(foe.id))), state.at)
    ways: dict[Square, list[Square]] = {state.at: []}
    frontier = [state.at]
    for square in frontier:
        if len(ways[square]) == FLEE_SQUARES:
            continue
        for near in scene.neighbours(square):
            if near in ways or not gates.can_be_on(scene, near, means) or gates.blocker(scene, near):
                continue
            ways[near] = [*ways[square], near]
            if not triggers.armed(state, scene.triggers_at(near), "step"):
                frontier.append(near)
    exits = [door.at for door in scene.doors if door.at in frontier and _is_exit(game, door.number)]
    if len(ways) == 1 and not exits:
        return None
    away = frontier[1:] or list(ways)[1:]
    farthest = max((scene.distance(enemy, square) for square in away), default=0)
    open_ground = [square for square in away if scene.distance(enemy, square) == farthest]
    return ways[dice.pick(state, [*exits, *([dice.pick(state, open_ground)] if open_ground else [])])]

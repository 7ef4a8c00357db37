"""The rounds of a fight. The fighters stand on one line, and the party starts at its 0."""

from copy import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from dcformats import Item
from dcformats.records import changed
from dcformats.saves import MAX_COUNTER, Daze, Fight, Member, Stance
from dcworld.content import rules
from dcworld.content.language import N_, _, ngettext
from dcworld.engine import clock, dice, fights, members
from dcworld.engine.actions import Action, Refused, required
from dcworld.engine.describe import name_of
from dcworld.engine.events import Event, Roll
from dcworld.engine.state import State

if TYPE_CHECKING:
    from dcworld.engine.game import Game

_DAZES: dict[Daze, str] = {"confused": N_("confused"), "scared": N_("scared"), "paralyzed": N_("paralyzed")}


class Fighter(NamedTuple):
    member: Member
    foe: bool
    place: int
    armor_class: int
    status: str


class AttackOdds(NamedTuple):
    weapon: str
    percent: int
    damage: str
    distance: int
    in_range: bool


class Arms(NamedTuple):
    """What somebody attacks with, as things stand."""

    name: str
    to_hit: int
    damage: str
    damage_bonus: int
    range: int
    ammo: Item | None


def _fight(state: State) -> Fight:
    return required(state.fight, _("You are not in a fight."))


def foe(game: Game, id: str) -> Member | None:
    fight = game.state.fight
    return next((foe for foe in fight.foes if foe.id == id), None) if fight else None


def living_foes(game: Game) -> list[Member]:
    return [foe for foe in _fight(game.state).foes if foe.health]


def stance(state: State, id: str) -> Stance:
    return next((stance for stance in _fight(state).stances if stance.id == id), None) or Stance(id=id)


def _set_stance(state: State, id: str, **values: Any) -> None:
    fight, new = _fight(state), changed(stance(state, id), values)
    state.fight = replace(fight, stances=(*(other for other in fight.stances if other.id != id), new))


def distance(state: State, first: Member, second: Member) -> int:
    return max(1, abs(stance(state, first.id).place - stance(state, second.id).place))


def _update(state: State, member: Member) -> Member:
    fight = _fight(state)
    if state.member(member.id):
        return members.update(state, member)
    state.fight = replace(fight, foes=tuple(member if foe.id == member.id else foe for foe in fight.foes))
    return member


def arms(state: State, member: Member) -> Arms:
    """A weapon that has run out of ammunition is no better than bare hands. A foe's never runs out."""
    in_party = state.member(member.id) is not None
    weapon, ammo = members.worn(member, "weapon"), None
    if weapon and weapon.ammo:
        ammo = next(iter(_ammunition(state.pack if in_party else member.stats.backpack, weapon)), None)
        weapon = weapon if ammo or not in_party else None
    strength = rules.strength_modifier(members.score(member, "strength"))
    penalty = rules.DRUNK_PENALTY if in_party and clock.is_drunk(state) else 0
    if weapon is None:
        return Arms(_("Bare hands"), strength - penalty, member.stats.damage, strength, 1, None)
    if weapon.weapon_kind == "missile" or (weapon.weapon_kind == "magical" and weapon.range > 2):
        aim = rules.agility_modifier(members.score(member, "aim"))
        return Arms(name_of(weapon), aim - penalty, weapon.damage, 0, weapon.range, ammo)
    return Arms(name_of(weapon), strength - penalty, weapon.damage, strength, weapon.range, ammo)


def _ammunition(items: tuple[Item, ...], weapon: Item) -> list[Item]:
    return [item for item in items if item.type == "ammo" and item.ammo_code == weapon.ammo]


def rounds_left(game: Game, member: Member) -> int | None:
    """None if their weapon needs no ammunition."""
    weapon = members.worn(member, "weapon")
    return sum(item.count for item in _ammunition(game.state.pack, weapon)) if weapon and weapon.ammo else None


def fighters(game: Game) -> list[Fighter]:
    """The party, then its foes."""
    state = game.state
    if not state.fight:
        return []
    sides = [(member, False) for member in state.party if not member.captive]
    sides += [(member, True) for member in state.fight.foes]
    return [
        Fighter(member, is_foe, stance(state, member.id).place, members.armor_class(member), _status(state, member))
        for member, is_foe in sides
    ]


def _status(state: State, member: Member) -> str:
    if not member.alive:
        return _("dead")
    daze = _DAZES.get(stance(state, member.id).daze)
    return _(daze) if daze else _("poisoned") if member.poisoned else ""


def attack_odds(game: Game, target_id: str, by: str = "") -> AttackOdds:
    state = game.state
    attacker, target = members.chosen(state, by), target_of(game, target_id, by)
    weapon, apart = arms(state, attacker), distance(state, attacker, target)
    hitting = sum(_hits(die, weapon.to_hit, members.armor_class(target)) for die in range(1, 21))
    damage = dice.with_bonus(weapon.damage, weapon.damage_bonus)
    return AttackOdds(weapon.name, 5 * hitting, damage, apart, apart <= weapon.range)


def _hits(die: int, bonus: int, armor_class: int) -> bool:
    return die == 20 or die + bonus >= armor_class


def target_of(game: Game, id: str, by: str = "") -> Member:
    """The living foe with this id or, with none, the nearest."""
    foes, attacker = living_foes(game), members.chosen(game.state, by)
    if not id:
        return min(foes, key=lambda foe: distance(game.state, attacker, foe))
    return required(next((foe for foe in foes if foe.id == id), None), _("No such enemy is standing."))


def check_turn(game: Game, by: str) -> None:
    member = members.chosen(game.state, by)
    if member not in game.state.fighters or stance(game.state, member.id).acted:
        raise Refused(_("{name} can do no more this round.").format(name=member.name))
    if member == game.state.leader:
        game.tell("round", _("Round {number}").format(number=_fight(game.state).round))


def attack(game: Game, action: Action) -> None:
    state = game.state
    member, target = members.chosen(state, action.by), target_of(game, action.who, action.by)
    check_turn(game, member.id)
    if member != state.leader:
        _set_stance(state, member.id, target=target.id)
        game.tell("info", _("{name} will go for {foe}.").format(name=member.name, foe=target.name))
        return
    _go_for(game, member, target)
    spend_turn(game, "")


def spend_turn(game: Game, by: str) -> None:
    """A member has acted. If it was the leader, everybody else now does, in random order."""
    state = game.state
    if not state.fight or _is_over(game):
        return
    if by and by != state.leader.id:
        _set_stance(state, by, acted=True)
        return
    waiting = [member.id for member in (*state.fighters[1:], *living_foes(game))]
    for id in dice.shuffled(state, waiting):
        member = state.member(id) or foe(game, id)
        if member and member.alive and not stance(state, id).acted:
            _act(game, member)
            if _is_over(game):
                return
    for poisoned in [foe for foe in living_foes(game) if foe.poisoned]:
        wound(game, poisoned, dice.roll(state, "1d3"), _("{name} loses {points} to poison."))
    if not _is_over(game):
        fight = _fight(state)
        stances = tuple(replace(stance, acted=False) if stance.acted else stance for stance in fight.stances)
        state.fight = replace(fight, round=min(fight.round + 1, dice.WORD), stances=stances)


def _is_over(game: Game) -> bool:
    if game.state.fighters and not living_foes(game):
        fights.win(game, _fight(game.state))
    return not (game.state.fight and game.state.fighters)


def _act(game: Game, member: Member) -> None:
    state = game.state
    own = stance(state, member.id)
    enemies = living_foes(game) if state.member(member.id) else state.fighters
    if own.daze != "none":
        left = max(0, own.dazed_rounds - 1)
        _set_stance(state, member.id, dazed_rounds=left, daze=own.daze if left else "none")
    if own.daze == "paralyzed":
        game.tell("info", _("{name} cannot move.").format(name=member.name))
    elif own.daze == "scared":
        away = 1 if own.place >= stance(state, state.leader.id).place else -1
        place = own.place + away * rules.stride(members.score(member, "speed"))
        _set_stance(state, member.id, place=max(-MAX_COUNTER, min(MAX_COUNTER, place)))
        game.tell("info", _("{name} backs away in terror.").format(name=member.name))
    elif own.daze == "confused":
        if fellows := [other for other in living_foes(game) if other.id != member.id]:
            _go_for(game, member, dice.pick(state, fellows))
        else:
            game.tell("info", _("{name} lashes out at the air.").format(name=member.name))
    else:
        reach = arms(state, member).range
        ordered = [enemy for enemy in enemies if enemy.id == own.target]
        in_range = ordered or [enemy for enemy in enemies if distance(state, member, enemy) <= reach]
        nearest = min(enemies, key=lambda enemy: distance(state, member, enemy))
        _go_for(game, member, dice.pick(state, in_range) if in_range else nearest)


def _go_for(game: Game, attacker: Member, target: Member) -> None:
    weapon = arms(game.state, attacker)
    if not close_in(game, attacker, target, weapon.range):
        _strike(game, attacker, target, weapon)


def close_in(game: Game, member: Member, target: Member, reach: int) -> bool:
    """Move towards a target that is out of reach. False if it is within reach already."""
    state = game.state
    squares = min(distance(state, member, target) - reach, rules.stride(members.score(member, "speed")))
    if squares <= 0:
        return False
    place = stance(state, member.id).place
    _set_stance(state, member.id, place=place + (squares if stance(state, target.id).place > place else -squares))
    message = ngettext("{name} comes {count} square nearer.", "{name} comes {count} squares nearer.", squares)
    game.tell("info", message.format(name=member.name, count=squares))
    return True


def _strike(game: Game, attacker: Member, target: Member, weapon: Arms) -> None:
    state, ammo = game.state, weapon.ammo
    die, armor_class, damage = dice.between(state, 1, 20), members.armor_class(target), 0
    if _hits(die, weapon.to_hit, armor_class):
        extra = dice.roll(state, ammo.extra_damage) if ammo else 0
        damage = max(1, dice.roll(state, weapon.damage) + weapon.damage_bonus + extra)
        target = _update(state, members.wounded(target, damage))
    roll = Roll(attacker.name, target.name, die, weapon.to_hit, armor_class, damage, not target.alive)
    game.events.append(Event("blow", _blow_text(roll), roll=roll))
    if ammo and ammo.poisoned and damage and target.alive and not target.poisoned:
        _update(state, replace(target, poisoned=True))
        game.tell("info", _("{name} is poisoned.").format(name=target.name))
    if ammo and state.member(attacker.id):
        clock.use_one(state, ammo)
        if rounds_left(game, attacker) == 0:
            game.tell("harm", _("{name} is out of ammunition.").format(name=attacker.name))


def _blow_text(roll: Roll) -> str:
    sum_text = _("{die}{bonus} = {total} against AC {armor}").format(
        die=roll.die, bonus=f"{roll.bonus:+}", total=roll.die + roll.bonus, armor=roll.armor_class
    )
    if roll.killed:
        message = _("{name} hits {target} for {damage} ({roll}). {target} is dead.")
    else:
        message = (
            _("{name} hits {target} for {damage} ({roll}).") if roll.damage else _("{name} misses {target} ({roll}).")
        )
    throw = _("natural 20") if roll.die == 20 else sum_text
    return message.format(name=roll.attacker, target=roll.target, damage=roll.damage, roll=throw)


def wound(game: Game, target: Member, points: int, message: str) -> None:
    """Hurt a foe without a blow. The message has `{name}` and `{points}`."""
    game.tell("info", message.format(name=target.name, points=members.points_text(min(points, target.health))))
    if not _update(game.state, members.wounded(target, points)).alive:
        game.tell("info", _("{name} is dead.").format(name=target.name))


def daze(game: Game, target: Member, how: Daze, rounds: int) -> None:
    _set_stance(game.state, target.id, daze=how, dazed_rounds=rounds)
    game.tell("info", _("{name} is {state}.").format(name=target.name, state=_(_DAZES[how])))

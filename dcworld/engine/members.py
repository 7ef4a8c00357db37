"""One member of the party, or one foe: their figures, their health and their growth."""

from copy import replace
from typing import TYPE_CHECKING, Any

from dcformats import Item
from dcformats.limits import MAX_LEVEL, MAX_MONEY
from dcformats.records import changed
from dcformats.saves import Member
from dcworld.content import rules
from dcworld.content.language import _, ngettext
from dcworld.engine.actions import required
from dcworld.engine.state import State

if TYPE_CHECKING:
    from dcworld.engine.game import Game

WEARABLE = ("weapon", "armor", "shield", "amulet", "ring")


def score(member: Member, name: str) -> int:
    """A field of the statistics record, with any magic that lasts until the next sleep."""
    effect = name.replace("_", "-")
    natural: int = getattr(member.stats, name)
    return natural + sum(boost.points for boost in member.boosts if boost.effect == effect)


def bounded(name: str, value: int) -> int:
    """A value within what that field of a statistics record can hold."""
    lowest = 0 if name == "armor_class" else 1
    return max(lowest, min(value, rules.MAX_HIT_POINTS if name == "hit_points" else rules.MAX_SCORE))


def worn(member: Member, type: str) -> Item | None:
    return next((item for item in member.stats.worn if item.type == type), None)


def curses(member: Member) -> list[Item]:
    return [item for item in member.stats.worn if item.cursed]


def armor_class(member: Member) -> int:
    unarmored = 10 + rules.agility_modifier(score(member, "dexterity"))
    if curses(member):
        return unarmored
    pieces = (worn(member, "armor"), worn(member, "shield"))
    return unarmored + score(member, "armor_class") + sum(piece.armor_class for piece in pieces if piece)


def free_hands(member: Member) -> int:
    return 2 - sum(item.hands for item in member.stats.worn if item.type in ("weapon", "shield"))


def carrying_limit(member: Member) -> int:
    return rules.carrying_limit(score(member, "strength"))


def next_level_at(member: Member) -> int:
    return rules.experience_to_leave(member.stats.level)


def level_to_lift(member: Member, weight: int) -> int | None:
    """The level at which experience alone makes them strong enough."""
    while carrying_limit(member) < weight:
        if member.stats.level >= rules.LAST_GROWTH_LEVEL:
            return None
        member = promoted(member)
    return member.stats.level


def with_stats(member: Member, **values: Any) -> Member:
    return replace(member, stats=changed(member.stats, values))


def raised(member: Member, name: str, points: int) -> Member:
    """With a score higher for good. New hit points come filled."""
    old = getattr(member.stats, name)
    new = bounded(name, old + points)
    member = with_stats(member, **{name: new})
    return filled_up(member, new - old) if name == "hit_points" else member


def filled_up(member: Member, points: int) -> Member:
    return replace(member, health=min(member.health + points, score(member, "hit_points")))


def promoted(member: Member) -> Member:
    calling, level = rules.calling(member.type), member.stats.level + 1
    member = raised(with_stats(member, level=level), "hit_points", calling.hit_points)
    for name in calling.grows if level % 2 == 0 and level <= rules.LAST_GROWTH_LEVEL else ():
        member = raised(member, name, 1)
    return member


def update(state: State, member: Member) -> Member:
    """Put a changed member in the place of the old one."""
    state.party = tuple(member if other.id == member.id else other for other in state.party)
    return member


def chosen(state: State, id: str) -> Member:
    """The member with this id or, with none, the leader."""
    return required(state.member(id), _("Nobody in the party answers to that.")) if id else state.leader


def enlist(state: State, member: Member) -> None:
    """Add somebody to the party, and pool what they bring."""
    stats = member.stats
    loose = [*(item for item in stats.worn if item.type not in WEARABLE), *stats.backpack]
    wearing = tuple(stowed(item) for item in stats.worn if item.type in WEARABLE)
    state.party += (with_stats(member, worn=wearing, backpack=(), money=0, food=0),)
    state.pack += tuple(stowed(item) for item in loose if item.type != "gold-sack")
    add_gold(state, stats.money + sum(item.value for item in loose if item.type == "gold-sack"))
    state.food += stats.food


def stowed(item: Item) -> Item:
    """An object as it is carried: nowhere on the map."""
    return item if item.at == (0, 0) else replace(item, at=(0, 0))


def add_gold(state: State, silver: int) -> None:
    state.gold = max(0, min(MAX_MONEY, state.gold + silver))


def hurt(game: Game, member: Member, points: int, message: str) -> None:
    """Take hit points, unless harm is off. The message has `{name}` and `{points}`."""
    if game.certain or not member.alive or points <= 0:
        return
    game.tell("harm", message.format(name=member.name, points=points_text(min(points, member.health))))
    if not update(game.state, wounded(member, points)).alive:
        game.tell("harm", _("{name} is dead.").format(name=member.name))


def wounded(member: Member, points: int) -> Member:
    if points >= member.health:
        return replace(member, health=0, poisoned=False, boosts=())
    return replace(member, health=member.health - points)


def poison(game: Game, member: Member) -> None:
    if not game.certain and member.alive:
        update(game.state, replace(member, poisoned=True))
        game.tell("harm", _("{name} is poisoned.").format(name=member.name))


def heal(game: Game, member: Member, points: int) -> Member:
    gain = min(points, score(member, "hit_points") - member.health) if member.alive else 0
    if gain <= 0:
        return member
    game.tell("gain", _("{name} regains {points}.").format(name=member.name, points=points_text(gain)))
    return update(game.state, replace(member, health=member.health + gain))


def cure(game: Game, member: Member) -> Member:
    if member.poisoned:
        game.tell("gain", _("{name} is cured of poison.").format(name=member.name))
    return update(game.state, replace(member, poisoned=False))


def resurrect(game: Game, member: Member) -> None:
    update(game.state, replace(member, health=max(1, member.stats.hit_points // 2)))
    game.tell("gain", _("{name} lives again.").format(name=member.name))


def remove_curses(game: Game, member: Member) -> None:
    """The cursed things come off, and go to the pack."""
    game.state.pack += tuple(curses(member))
    update(game.state, with_stats(member, worn=tuple(item for item in member.stats.worn if not item.cursed)))
    game.tell("gain", _("The curse lets go of {name}.").format(name=member.name))


def give_experience(game: Game, points: int) -> None:
    """To each member who fights. Taking it away never costs a level."""
    if points:
        message = _("You gain {points} experience.") if points > 0 else _("You lose {points} experience.")
        game.tell("gain" if points > 0 else "harm", message.format(points=abs(points)))
    for member in game.state.fighters:
        level, experience = member.stats.level, max(0, member.stats.experience + points)
        while experience >= next_level_at(member) and member.stats.level < MAX_LEVEL:
            experience -= next_level_at(member)
            member = promoted(member)
        update(game.state, with_stats(member, experience=min(experience, next_level_at(member))))
        if member.stats.level > level:
            game.tell("gain", _("{name} reaches level {level}.").format(name=member.name, level=member.stats.level))


def points_text(points: int) -> str:
    return ngettext("{count} hit point", "{count} hit points", points).format(count=points)

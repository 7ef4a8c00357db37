"""The hero, and the party that a game starts with."""

from typing import get_args

from dcformats import Adventure, Stats
from dcformats.records import changed
from dcformats.saves import Hero, HeroType, Member
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.content.stats import predefined, stats_of
from dcworld.engine import members
from dcworld.engine.state import State

HERO_ID = "@hero"
"""No character of an author's can have this id, nor one with the slash of a follower's or a random monster's."""
HERO_TYPES: tuple[HeroType, ...] = get_args(HeroType.__value__)


def blurb(type: HeroType) -> str:
    return _(rules.CALLINGS[type].blurb)


def new_member(adventure: Adventure, hero: Hero) -> Member:
    return starting_state(adventure, hero).party[0]


def starting_state(adventure: Adventure, hero: Hero) -> State:
    """A party of one, from statistics record 0 and the hero's type."""
    stats: Stats = stats_of(adventure, 0) or predefined()[0]
    gains = rules.CALLINGS[hero.type].start
    stats = changed(stats, {name: members.bounded(name, getattr(stats, name) + gain) for name, gain in gains.items()})
    state = State()
    members.enlist(state, Member(id=HERO_ID, name=hero.name or _("Hero"), type=hero.type, stats=stats,
                                 health=stats.hit_points))  # fmt: skip
    return state

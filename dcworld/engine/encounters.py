"""Random monsters: in the wilds, at sea, underground and in an arena."""

from copy import replace
from typing import TYPE_CHECKING

from dcformats.limits import MAX_LEVEL
from dcformats.saves import FightKind, Member
from dcworld.content import bestiary, rules
from dcworld.content.language import _
from dcworld.content.stats import stats_of
from dcworld.content.words import SILVER_PER_GOLD
from dcworld.engine import dice, fights, gates, loot, members
from dcworld.engine.actions import Action, Refused
from dcworld.engine.describe import word_for

if TYPE_CHECKING:
    from dcworld.engine.game import Game

START_APART = 6
MOST_HUNTS = 1_000_000


def risk(game: Game, odds: int) -> None:
    """One time in `odds`, something that roams here attacks."""
    state = game.state
    if game.mode == "diceless" or state.truce or game.raised or state.agenda or not state.fighters:
        return
    if gates.has_roamers(game.world) and dice.one_in(state, odds):
        foes = roaming(game)
        if game.certain:
            # It leaves nothing, so that a walkthrough plays the same whatever the dice say.
            game.tell("victory", _("You brush aside what attacks you: {foes}.").format(foes=fights.listed(foes)))
        else:
            fights.begin(game, foes, "random", START_APART)


def hunt(game: Game, action: Action) -> None:
    if not gates.has_roamers(game.world) and game.world.type != "arena":
        raise Refused(_("Nothing roams here."))
    times = 1 if action.number is None else action.number
    if not 1 <= times <= (MOST_HUNTS if game.certain else 1):
        raise Refused(_("You can only hunt one thing at a time."))
    challenge(game, times)


def challenge(game: Game, times: int = 1) -> None:
    """A fight that the party has sought: by hunting, or by walking into an arena."""
    kind: FightKind = "arena" if game.world.type == "arena" else "random"
    if not game.certain:
        fights.begin(game, roaming(game), kind, START_APART)
        return
    game.tell("victory", _("A monster attacks, and you win the fight."))
    members.give_experience(game, rules.SURE_EXPERIENCE * times)
    if kind == "random":
        loot.find_gold(game, rules.SURE_GOLD * times)


def habitat(game: Game) -> bestiary.Habitat:
    if game.scene.ground_at(game.state.at) in ("shallow", "deep"):
        return "sea"
    return "underground" if game.world.type == "dungeon" else "land"


def roaming(game: Game) -> list[Member]:
    """A group that suits the size and the experience of the party."""
    state = game.state
    party = state.fighters
    level = sum(member.stats.level for member in party) // len(party)
    creature = dice.pick(state, bestiary.suited(habitat(game), level))
    if creature == "pirate-ship" and (pirates := stats_of(game.adventure, bestiary.PIRATE_STATS)):
        return fights.numbered([fights.foe_of(f"{creature}/1", word_for(creature), creature, pirates)])
    count = dice.between(state, (len(party) + 1) // 2, len(party))
    level = min(MAX_LEVEL, max(1, level - dice.below(state, 2)))
    stats = bestiary.roamer_stats(level)
    purses = [dice.between(state, level, 5 * level) * SILVER_PER_GOLD for _foe in range(count)]
    return fights.numbered(
        [
            fights.foe_of(f"{creature}/{index}", word_for(creature), creature, replace(stats, money=purse))
            for index, purse in enumerate(purses, 1)
        ]
    )

"""Which thing, person, door or offer a command means."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from dcformats import Character, Item
from dcformats.saves import Member
from dcworld.content.language import N_, _
from dcworld.engine import gates, paths
from dcworld.engine.actions import Square
from dcworld.engine.commands.names import CommandError, Mention, best_matches, not_found, splits, which_one, words_of
from dcworld.engine.commands.survey import Survey
from dcworld.engine.describe import name_of, word_for
from dcworld.engine.game import Game
from dcworld.engine.views import Exit

NOT_HERE = N_('You see no "{name}" here.')
NOT_CARRIED = N_('You carry no "{name}".')
NOT_IN_PARTY = N_('Nobody in the party is called "{name}".')


class Named[T]:
    """Something that a command could mean. Its own name comes first, and then others that it answers to."""

    def __init__(self, value: T, names: tuple[str, ...], id: str = "", at: Square | None = None) -> None:
        self.value: Final = value
        self.names, self.id, self.at = names, id, at


def item_names(item: Item) -> tuple[str, ...]:
    kind = {"vehicle": item.vehicle, "scroll": item.spell, "staff": item.spell}.get(item.type, item.type)
    return name_of(item), word_for(item.type), word_for(kind)


def lying(game: Game) -> list[Named[Item]]:
    return [Named(item, item_names(item), item.id, item.at) for item in game.scene.objects]


def held(items: Iterable[Item]) -> list[Named[Item]]:
    return [Named(item, item_names(item), item.id) for item in items]


def people(characters: Iterable[Character]) -> list[Named[Character]]:
    return [Named(one, (name_of(one), word_for(one.role), word_for(one.type)), one.id, one.at) for one in characters]


def standing(game: Game) -> list[Named[Character]]:
    return people(game.scene.characters())


def members(party: Iterable[Member]) -> list[Named[Member]]:
    return [Named(one, (one.name, word_for(one.type)), one.id) for one in party]


def party(game: Game) -> list[Named[Member]]:
    leader, *others = members(game.state.party)
    return [Named(leader.value, (*leader.names, "me", "myself", _("me")), leader.id), *others]


def matches[T](text: str, among: Sequence[Named[T]]) -> list[Named[T]]:
    mention = Mention.read(text)
    if not mention.name and not mention.id and not mention.at:
        return []
    found = [one for one in among if mention.id in ("", one.id) and mention.at in (None, one.at)]
    if mention.name and not (mention.id and len(found) == 1):
        found = best_matches(mention.name, found, lambda one: one.names) or (found if mention.id else [])
    return found or best_matches(text, among, lambda one: one.names)  # A name may itself end in "[2]" or "4,2".


def find[T](
    game: Game, text: str, among: Sequence[Named[T]], missing: str = NOT_HERE, suits: Callable[[T], bool] = bool
) -> T:
    """The one that is meant: of those that fit the words, one that `suits` the verb, and then the nearest."""
    survey = Survey(game)

    def fitting(text: str) -> list[Named[T]]:
        """What is walled off answers only to its square or id."""
        exact = Mention.read(text)[1:] != (None, "")
        return [one for one in matches(text, among) if exact or not one.at or survey.access(one.at) or _is_exit(one)]

    found = fitting(text)
    if not found and (numbered := re.fullmatch(r"(.+?)\s+([1-9][0-9]{0,2})", text.strip())):
        found = _by_distance(game, fitting(numbered[1]))[int(numbered[2]) - 1 :][:1]
    if not found:
        seen = (one.names[0] for one in among if not one.at or (survey.in_view(one.at) and survey.access(one.at)))
        raise not_found(_(missing), text, seen)
    found = _by_distance(game, [one for one in found if suits(one.value)] or found)
    names = {one.names[0] for one in found}
    if len(names) > 1 and Mention.read(text).name:
        close = [one for one in found if one.at is None or game.state.at in gates.reach(game.scene, one.at)]
        if len({one.names[0] for one in close}) != 1:
            raise which_one(one.names[0] for one in close or found)
        found = close
    return nearest(game, found)


def _is_exit(one: Named[object]) -> bool:
    return isinstance(one.value, Exit)


def nearest[T](game: Game, found: Sequence[Named[T]]) -> T:
    """One that is at hand, or else the one that is the shortest walk away."""
    found = _by_distance(game, found)
    if len(found) > 1 and found[0].at is not None:
        goals = {square: one for one in reversed(found) if one.at for square in gates.reach(game.scene, one.at)}
        if game.state.at in goals:
            return goals[game.state.at].value
        if route := paths.route(game, goals):
            return goals.get(route[-1], found[0]).value
    return found[0].value


def _by_distance[T](game: Game, found: Sequence[Named[T]]) -> list[Named[T]]:
    survey = Survey(game)
    return sorted(found, key=lambda one: survey.steps(one.at) if one.at else -1)


def needed(text: str, question: str) -> str:
    """The text, unless it is missing."""
    if not text:
        raise CommandError(question)
    return text


def pair(
    text: str, links: Iterable[str], first: Sequence[Named[object]], second: Sequence[Named[object]]
) -> tuple[str, str]:
    """`ring to Maud` as its two names. A linking word may be part of either, and the second may be missing."""
    cuts = list(splits(text, links))
    fitting = (cut for cut in cuts if matches(cut[0], first) and matches(cut[1], second))
    if cuts and any(words_of(text) == words_of(one.names[0]) for one in first):
        return text, ""
    return next(fitting, None) or ((text, "") if not cuts or matches(text, first) else cuts[-1])

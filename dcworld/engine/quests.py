"""Questers, who ask for things and people by name and pay for them."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from dcformats import Character, Item
from dcworld.content.language import _, name_key
from dcworld.content.words import SILVER_PER_GOLD
from dcworld.engine import inventory, journal, lines, members, party, talk, triggers
from dcworld.engine.describe import about, money, name_of

if TYPE_CHECKING:
    from dcworld.engine.game import Game

GREETING, QUEST, WELL_DONE, NO_MORE = range(4)


def all_wants(game: Game, quester: Character) -> dict[str, Item]:
    """By the key that marks each as delivered."""
    seen, found = Counter[str](), {}
    for want in game.stats_of(quester).backpack:
        seen[want.id] += 1
        found[f"{quester.id}/{want.id}/{seen[want.id]}"] = want
    return found


def _open_wants(game: Game, quester: Character) -> dict[str, Item]:
    return {key: want for key, want in all_wants(game, quester).items() if key not in game.state.delivered}


def wants(game: Game, quester: Character) -> list[Item]:
    """What is still wanted. The first is what they ask for, but they take any."""
    return list(_open_wants(game, quester).values())


def is_wanted(game: Game, name: str) -> bool:
    """Whether the journal or any statistics record shows a quest for somebody of this name."""
    quests = [
        entry for entry in game.state.journal if entry.kind == "quest" and name_key(entry.topic) == name_key(name)
    ]
    if quests:
        return not all(entry.done for entry in quests)
    listed = (item for stats in game.adventure.stats.values() for item in stats.backpack)
    return any(name_key(item.name) == name_key(name) for item in listed)


def _filled(game: Game, quester: Character, index: int, want: Item | None) -> str:
    return filled(lines.positional(game, quester, index), want)


def filled(text: str, want: Item | None = None) -> str:
    """A quester's line, with what is wanted in place of `%s` and its reward in place of `%ld`."""
    if want is None:
        return text
    gold, silver = divmod(want.value, SILVER_PER_GOLD)
    values = {"%s": name_of(want), "%ld": f"{gold}.{silver}" if silver else str(gold)}
    return re.sub(r"%s|%ld", lambda match: values[match[0]], text)


def hear_out(game: Game, quester: Character) -> None:
    """They take what the party has brought, and ask for the next thing."""
    state = game.state
    delivered = False
    for key, want in _open_wants(game, quester).items():
        name = name_key(name_of(want))
        item = next((item for item in state.pack if name_key(name_of(item)) == name), None)
        person = next((m for m in state.party if m.character and m.alive and name_key(m.name) == name), None)
        if item:
            _hand_over(game, quester, item)
        elif person and party.can_spare(state, person):
            party.release(game, person, quester.at, delivered=True)
        else:
            continue
        _reward(game, quester, key, want)
        delivered = True
    if wants(game, quester) and not delivered:
        talk.speak(game, quester, _filled(game, quester, GREETING, wants(game, quester)[0]))
    _ask_next(game, quester, after_delivery=delivered)


def deliver_item(game: Game, quester: Character, item: Item) -> bool:
    """False if they do not want it."""
    for key, want in _open_wants(game, quester).items():
        if name_key(name_of(want)) == name_key(name_of(item)):
            _hand_over(game, quester, item)
            _reward(game, quester, key, want)
            _ask_next(game, quester, after_delivery=True)
            return True
    return False


def _hand_over(game: Game, quester: Character, item: Item) -> None:
    waiting = [trigger for trigger in item.triggers if trigger.receiver in ("", quester.id)]
    triggers.fire(game, waiting, "give", quester.id)
    inventory.exchange(game.state, item, None)
    game.tell("info", about(_("You hand over {thing}."), item))


def _reward(game: Game, quester: Character, key: str, want: Item) -> None:
    game.state.delivered |= {key}
    talk.speak(game, quester, _filled(game, quester, WELL_DONE, want))
    members.add_gold(game.state, want.value)
    if want.value:
        game.tell("gain", _("You receive {money}.").format(money=money(want.value)))
    journal.write(game, "quest", name_of(want), name_of(quester), done=True)
    triggers.fire_on(game, quester, "quest")


def _ask_next(game: Game, quester: Character, after_delivery: bool) -> None:
    if remaining := wants(game, quester):
        talk.speak(game, quester, _filled(game, quester, QUEST, remaining[0]))
        journal.write(game, "quest", name_of(remaining[0]), name_of(quester))
    elif not after_delivery:
        talk.speak(game, quester, _filled(game, quester, NO_MORE, None))

"""The verdict by brute force: every state of the real engine that the assumed player can reach, square by square.

It shares nothing with `dcworld.analysis`.
"""

from collections import defaultdict
from math import ceil

from dcformats import Character, Condition, Effect, Item, walk
from dcworld.content import rules
from dcworld.content.blocks import FOUND, UNLOCKED
from dcworld.content.language import keyword_key
from dcworld.content.stats import stats_of
from dcworld.engine import gates, locks, magic, members, quests, services, talk, words
from dcworld.engine.actions import Action
from dcworld.engine.events import Minigame
from dcworld.engine.game import Game
from dcworld.engine.scene import STEPS
from dcworld.minigames.catalog import results

_STEPS = [Action("step", word=direction) for direction in STEPS]
_TOLLS_PAID = 3
"""How often a route may have to pay the same toll."""


class TooLarge(Exception):
    pass


class Oracle:
    def __init__(self, adventure, seed=0, most_states=6000):
        self.adventure, self.seed, self.most_states, self.states = adventure, seed, most_states, 0
        worlds = list(adventure.worlds.values())
        records = [inner for record in (*worlds, stats_of(adventure, 0)) for inner in walk(record)]
        people = [each for each in records if isinstance(each, Character)]
        conditions = [each for each in records if isinstance(each, Condition)]
        self.has_spells = any(isinstance(each, Item) and each.type in ("scroll", "staff") for each in records)
        asked = [line.keyword for block in adventure.texts.values() for line in block.lines]
        asked += [trigger.keyword for person in people for trigger in person.triggers]
        self.keywords = frozenset(keyword_key(word) for word in asked if words.is_topic(word))
        self.most_gold = (
            sum(_prices(person, records) for person in people)
            + sum(each.money for each in conditions if each.test == "gold")
            + sum(_TOLLS_PAID * each.money for each in records if isinstance(each, Effect) and each.do == "take-gold")
        )
        recruits = [person.own_stats.level for person in people if person.role == "adventurer"]
        self.highest_gate = max(
            1,
            *(world.level for world in worlds),
            *(each.amount for each in conditions if each.test == "level"),
            *(level - rules.JOINS_ABOVE for level in recruits),
        )
        self.too_grand = {level + rules.JOINS_BELOW + 1 for level in recruits}
        """The levels at which somebody will no longer join."""

    def verdict(self):
        """Spells are cast only if something asks for one: if the adventure is not sound without them."""
        for casting in (False, True)[: 1 + self.has_spells]:
            winning, everything = self.search(Game.new(self.adventure, seed=self.seed, mode="diceless"), casting)
            if winning == everything:
                return "proved"
        return "can-get-stuck" if winning else "unwinnable"

    def can_win(self, game):
        return self.search(Game(self.adventure, game.state.copy(), "diceless"), casting=True)[0] > 0

    def search(self, start, casting):
        """The number of states from which there is a win, and the number of all states."""
        numbers, games, sources = {self._key(start): 0}, [start], defaultdict(list)
        for number, game in enumerate(games):
            for action in () if game.state.outcome else self._actions(game, casting):
                after = game.copy()
                after.act(action)
                if self._is_waste(action, game, after):
                    continue
                known = numbers.setdefault(self._key(after), len(games))
                sources[known].append(number)
                if known == len(games):
                    games.append(after)
            if len(games) > self.most_states:
                raise TooLarge
        self.states += len(games)
        winning = [number for number, game in enumerate(games) if game.state.outcome == "won"]
        seen = set(winning)
        for number in winning:
            new = set(sources[number]) - seen
            seen |= new
            winning += new
        return len(winning), len(games)

    def _key(self, game):
        """Gold and experience are first cut down to the most that the adventure asks for."""
        state = game.state
        state.gold = min(state.gold, self.most_gold)
        stats = state.leader.stats
        if stats.level >= self.highest_gate and stats.level + 1 not in self.too_grand:
            level = max(level for level in (self.highest_gate, *self.too_grand) if level <= stats.level)
            if (stats.level, stats.experience) != (level, 0):
                first = stats_of(self.adventure, 0).strength
                strength = stats.strength if stats.strength > first + rules.LAST_GROWTH_LEVEL else first
                members.update(state, members.with_stats(state.leader, level=level, experience=0, strength=strength))
        for member in state.party[1:]:
            if member.stats.experience or member.stats.level != member.character.own_stats.level:
                own = member.character.own_stats
                members.update(state, members.with_stats(member, level=own.level, experience=0, strength=own.strength))
        return state.key(self.keywords), state.aside and state.aside.id

    def _is_waste(self, action, before, after):
        """Nobody spends gold or a spell to be told nothing new."""
        if action.verb != "pay" and not (action.verb == "cast" and action.who):
            return False
        news = (after.state.heard - before.state.heard) & self.keywords
        return not news and after.state.roles == before.state.roles

    def _actions(self, game, casting):
        if pending := game.pending:
            if isinstance(pending, Minigame):
                return [Action("result", word=result) for result in results(*pending)]
            return [Action("answer", number=number) for number in range(len(pending.options))]
        if partner := talk.partner(game):
            return [Action("bye"), *self._in_talk(game, partner)]
        return [*self._moves(game), *self._with_things(game, casting), *self._with_people(game)]

    def _moves(self, game):
        state, scene = game.state, game.scene
        for step in _STEPS:
            square = scene.beside(state.at, step.word)
            if square is None or scene.characters_at(square):
                # The first bump talks and the next changes places. `goto` does only the second.
                yield Action("goto", at=square) if square and not gates.blocker(scene, square) else step
            elif scene.ground_at(square) != "wall" or state.vehicle:
                yield step
            if state.vehicle:
                yield Action("disembark", word=step.word)
        yield from [Action("disembark")] * bool(state.vehicle)
        yield from (Action("enter", number=door.number) for door in scene.doors if door.at == state.at)
        hidden = any(scene.block_at(square) in FOUND for square in scene.around(state.at, 1))
        if hidden or any(trigger.when == "search" for trigger in scene.triggers):
            yield Action("search")
        yield from locks.locks_near(game)
        if gates.has_roamers(scene.world) or scene.world.type == "arena":
            yield Action("hunt")
            stats = state.leader.stats
            for level in (level for level in self.too_grand if level > stats.level):
                points = sum(map(rules.experience_to_leave, range(stats.level, level))) - stats.experience
                yield Action("hunt", number=ceil(points / rules.SURE_EXPERIENCE))

    def _with_things(self, game, casting):
        state, scene = game.state, game.scene
        for item in (item for square in gates.reach(scene, state.at) for item in scene.objects_at(square)):
            verbs = {"vehicle": ["board"], "chest": ["open", "break"]}.get(item.type, ["get", "look", "use"])
            yield from (Action(verb, item) for verb in verbs)
        for item in state.pack:
            if item.type == "vehicle":
                yield Action("board", item)
            elif item.type in ("scroll", "staff"):
                yield from (offer.action for offer in magic.targets(game, item) if casting and _may_aim(offer.action))
                yield from [Action("cast", item)] * (casting and item.spell == "exit")
            elif item.triggers or item.text or item.type == "potion":
                yield from (Action("look", item), Action("use", item))

    def _with_people(self, game):
        for id in (*(one.id for one in talk.people_in_reach(game)), *(member.id for member in game.state.party[1:])):
            yield from (Action("talk", who=id), Action("look", who=id))
            person = game.scene.character(id)
            if person and person.role == "monster":
                yield Action("attack", who=id)
            if person and person.role in ("adventurer", "prisoner"):
                yield Action("join", who=id)
            wanted = [want.name for want in quests.wants(game, person)] if person and person.role == "quester" else []
            for item in game.state.pack:
                receivers = {trigger.receiver for trigger in item.triggers if trigger.when == "give"}
                if item.name in wanted or id in receivers or (person and "" in receivers):
                    yield Action("give", item, who=id)

    def _in_talk(self, game, partner):
        yield from (Action("say", word=topic.word) for topic in talk.topics(game)[1:])
        if partner.role == "merchant":
            yield from (Action("buy", item) for item in partner.own_stats.backpack if self._is_asked_for(game, item))
        elif partner.role in ("guard", "teller") and partner.amount:
            yield Action("pay", number=partner.amount)
        elif partner.role == "bartender":
            tip = Action("pay", number=services.usual_tip(partner))
            yield Action("service", word="beer") if game.state.beers < rules.SOBER_BEERS else tip

    def _is_asked_for(self, game, item):
        state, scenes = game.state, [game.scene_of(number) for number in self.adventure.worlds]
        if item.type == "key":
            shut = sum(scene.is_locked(door) for scene in scenes for door in scene.doors if door.lock == item.code > 0)
            shut += sum(each.lock == item.code > 0 for scene in scenes for each in scene.objects)
            shut += sum(scene.blocks.count(block) for scene in scenes for block in (*FOUND, *UNLOCKED) if not item.code)
            return sum(key.uses or shut for key in state.pack if key.type == "key" and key.code == item.code) < shut
        owned = (*state.pack, state.vehicle, *(each for scene in scenes for each in scene.objects))
        if any(each and each.id == item.id for each in owned):
            return False
        questers = [one for scene in scenes for one in scene.everyone() if one.role == "quester"]
        delivered = [
            key in state.delivered
            for one in questers
            for key, want in quests.all_wants(game, one).items()
            if want.name == item.name
        ]
        return not delivered or not all(delivered)


def _prices(person, records):
    """The most that a player can spend on somebody."""
    if person.role == "merchant":
        locks = sum(getattr(each, "lock", 0) > 0 for each in records) + 2
        return sum(item.value * (locks if item.type == "key" else 1) for item in person.own_stats.backpack)
    if person.role == "bartender":
        return rules.SOBER_BEERS * person.amount + services.usual_tip(person)
    return person.amount if person.role in ("guard", "teller") else 0


def _may_aim(cast):
    """A chest is opened where it lies."""
    return not cast.other or cast.other.type != "chest"

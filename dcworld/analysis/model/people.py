"""The deeds with characters: talk, trade, quests, company and fights."""

from collections.abc import Iterator
from copy import replace

from dcformats import Character, Item
from dcformats.vocabulary import Role
from dcworld.analysis.model.consequences import Consequences, Scope
from dcworld.analysis.model.logic import GOLD, GONE, LEVEL, PARTY, Deed, Spot, Terms, Test, Write, has, one_of
from dcworld.analysis.model.survey import JOINING, Person, Survey
from dcworld.analysis.model.things import BY_THE_WAY, PLAINLY, lifting
from dcworld.content import rules
from dcworld.content.language import keyword_key, name_key
from dcworld.engine import lines, members, quests, services, words
from dcworld.engine.actions import Action
from dcworld.engine.describe import name_of, the


def deeds(survey: Survey) -> Iterator[Deed]:
    gifts = [
        item for records in survey.items.values() for item in records if any(t.when == "give" for t in item.triggers)
    ]
    for person in survey.everyone():
        for role in survey.roles_of(person):
            meeting = _Meeting(survey, person, role, False)
            yield from meeting.deeds()
            yield from meeting.giving(gifts)
            if role in JOINING and not person.freed:
                meeting = _Meeting(survey, person, role, True)
                chatty = role == "adventurer" and not any(
                    trigger.when != "join" for trigger in person.character.triggers
                )
                for deed in meeting.deeds():
                    deed.awaits = meeting.present.variable if chatty else None
                    yield deed
                yield from meeting.giving(gifts)


class _Meeting:
    """The party and one character, who has one class and is either on the map or `along` with it."""

    def __init__(self, survey: Survey, person: Person, role: Role, along: bool) -> None:
        self.survey, self.person, self.role, self.along = survey, person, role, along
        written = person.character
        self.character: Character = written if role == written.role else replace(written, role=role)
        self.id, self.name = written.id, name_of(written)
        self.scope = Scope(() if along else (person.spot.world,), self.id)
        self.present = one_of(("member", self.id), True) if along else person.is_a(role)
        self.lines = lines.lines_of(survey.game.adventure, self.character)
        self.wants = quests.all_wants(survey.game, self.character) if role == "quester" else {}
        self.speaking = PLAINLY.watching(one_of(("delivered", key), False) for key in self.wants)
        self.sites = None if along else survey.around(person.spot, across=True)

    def deeds(self) -> Iterator[Deed]:
        found = self._found()
        found.hear(PLAINLY, "" if self.along else self.character.name, self.character.description)
        found.fire(PLAINLY, self.scope, self.character.triggers, "look")
        yield self._deed(f"looking at {self.name}", found, Action("look", who=self.id))
        if self.role == "monster":
            yield from self._fighting()
            return
        greeting = self._greeting()
        yield greeting
        if self.role == "off-duty-guard":
            return
        for deed in (*self._asking(), *(() if self.along else self._dealing())):
            deed.greeting, deed.actions = greeting, (*greeting.actions[:1], *deed.actions, *greeting.actions[1:])
            yield deed
        if self.role in JOINING and not self.along:
            found = self._found()
            needs = self._joining(found, PLAINLY)
            yield self._deed(f"taking {self.name} along", found, Action("join", who=self.id), needs=needs)

    def giving(self, gifts: list[Item]) -> Iterator[Deed]:
        wanted = [item for want in self.wants.values() for item in self._called(want)]
        for item in {id(item): item for item in (*wanted, *gifts)}.values():
            found, held = self._found(), has(("item", item.id))
            keys = [key for key, want in self.wants.items() if name_key(name_of(want)) == name_key(name_of(item))]
            if keys:
                self._questing(found, item)
            waiting = [t for t in item.triggers if t.when == "give" and t.receiver in ("", self.id)]
            if self.along:
                waiting = [trigger for trigger in waiting if trigger.receiver]
            terms = PLAINLY.needing(*(one_of(("delivered", key), True) for key in keys))
            for trigger in waiting:
                unspent = [one_of(("fired", trigger.id), False)] if trigger.once else []
                accepted = found.provided(terms.needing(*unspent), trigger.only_if)
                found.lose(accepted._replace(spends=(*unspent, held)), item.id)
            if len(waiting) > 1:
                # All of them are judged before any of them runs.
                terms = found.depending(found.maybe(terms), (each for one in waiting for each in one.only_if))
            found.fire(terms, self.scope, waiting, "give")
            action = Action("give", item, who=self.id)
            yield self._deed(f"giving {the(item)} to {self.name}", found, action, needs=(held,))

    def _found(self) -> Consequences:
        found = Consequences(self.survey)
        found.wants = list(self.wants.values())
        return found

    def _deed(self, words: str, found: Consequences, *actions: Action, needs: tuple[Test, ...] = ()) -> Deed:
        spot: Spot | None = None if self.along else self.person.spot
        return Deed(words, spot, actions, self.sites, (self.present, *needs), found.rules())

    def _fighting(self) -> Iterator[Deed]:
        found = self._found()
        found.fight(PLAINLY, self.scope, self.person)
        yield self._deed(f"fighting {self.name}", found, Action("attack", who=self.id))
        if any(trigger.when == "talk" for trigger in self.character.triggers):
            found = self._found()
            found.hear(PLAINLY, self.character.name)
            found.fire(PLAINLY, self.scope, self.character.triggers, "talk")
            found.fight(found.maybe(BY_THE_WAY).watching([Test(self.person.variable)]), self.scope, self.person)
            yield self._deed(f"talking to {self.name}", found, Action("talk", who=self.id))

    def _greeting(self) -> Deed:
        found, role = self._found(), self.role
        found.hear(PLAINLY, self.character.name)
        found.fire(PLAINLY, self.scope, self.character.triggers, "talk")
        # A talk trigger may change their class, and they then greet the party as what they have become.
        changes = any(write.variable == self.person.variable for rule in found.rules() for write in rule.writes)
        for other in self.survey.roles_of(self.person) if changes and not self.along else [role]:
            terms = found.maybe(PLAINLY).needing(self.person.is_a(other)) if changes and not self.along else PLAINLY
            _Meeting(self.survey, self.person, other, self.along)._first_words(found, terms)
        parting = [Action("bye")] if role == "guard" else []
        return self._deed(f"talking to {self.name}", found, Action("talk", who=self.id), *parting)

    def _first_words(self, found: Consequences, terms: Terms) -> None:
        if self.role == "quester":
            found.wants = list(self.wants.values())
            self._questing(found, None, terms)
        elif self.role in ("guard", "beggar"):
            found.hear_positional(terms, self.person, lines.GREETING, self.role)
            self._parting(found, terms)
        elif self.role not in ("teller", "monster", "off-duty-guard"):
            found.hear_lines(terms, (line for line in self.lines if not line.keyword.strip()))
            self._answering(found, terms, words.HELLO)

    def _parting(self, found: Consequences, terms: Terms) -> None:
        if self.role == "guard":
            self._answering(found, terms, words.BYE)
            found.hear_positional(terms, self.person, lines.FAREWELL, "guard")

    def _answering(self, found: Consequences, terms: Terms, keyword: str) -> None:
        """The first line for a keyword whose conditions hold."""
        terms = terms.watching(self.speaking.watches)
        for line in self.lines if self.role != "teller" else ():
            if keyword_key(line.keyword) == keyword_key(keyword) and line.say.strip():
                found.hear_lines(terms, [line])
                if not line.only_if:
                    return
                terms = found.unless(terms, line.only_if)

    def _asking(self) -> Iterator[Deed]:
        triggers = [trigger for trigger in self.character.triggers if trigger.when == "keyword"]
        password = self.lines[lines.PASSWORD : lines.PASSWORD + 1] if self.role == "guard" else ()
        keywords = [line.keyword.strip() for line in self.lines] + [trigger.keyword.strip() for trigger in triggers]
        for key, keyword in {keyword_key(keyword): keyword for keyword in keywords if keyword}.items():
            found, waiting = self._found(), [trigger for trigger in triggers if keyword_key(trigger.keyword) == key]
            needs: tuple[Test, ...] = ()
            if key in self.survey.keywords:
                needs = (one_of(("heard", self.survey.keywords[key]), True),)
            found.fire(PLAINLY, self.scope, waiting, "keyword")
            if words.is_word(keyword, words.JOIN) and self.role in JOINING and not self.along:
                if waiting:
                    terms = found.maybe(BY_THE_WAY)
                    self._joining(found, terms.needing(*self._joining(self._found(), terms)))
            else:
                self._answering(found, PLAINLY, keyword)
            for line in password:
                if lines.matching(keyword, [line.keyword]):
                    self._standing_aside(found, found.provided(PLAINLY, line.only_if), lines.PASSWORD)
            self._parting(found, found.maybe(BY_THE_WAY))
            yield self._deed(f'saying "{keyword}" to {self.name}', found, Action("say", word=keyword), needs=needs)

    def _standing_aside(self, found: Consequences, terms: Terms, line: int) -> None:
        terms = terms._replace(spends=(self.present,))
        found.hear_positional(terms, self.person, line, "guard")
        for person in self.survey.people[self.id]:
            found.write(terms, Write(person.variable, "role", "off-duty-guard"))

    def _dealing(self) -> Iterator[Deed]:
        found, amount, pay = self._found(), self.character.amount, Action("pay", number=self.character.amount)
        match self.role:
            case "guard" if amount:
                self._standing_aside(found, PLAINLY, lines.BRIBED)
                yield self._paying(f"bribing {self.name}", found, amount, pay)
            case "teller":
                found.hear_lines(PLAINLY, self.lines)
                yield self._paying(f"paying {self.name}", found, amount, pay)
            case "beggar":
                found.hear_lines(PLAINLY, self.lines[1:])
                yield self._paying(f"giving alms to {self.name}", found, 1, Action("pay", number=1))
            case "bartender":
                found.hear(PLAINLY, *self.survey.game.adventure.settings.hints)
                tip, beers = services.usual_tip(self.character), [Action("service", word="beer")] * rules.SOBER_BEERS
                price = len(beers) * amount + tip
                yield self._paying(f"buying a hint from {self.name}", found, price, *beers, Action("pay", number=tip))
            case "trainer":
                found.strengthen(PLAINLY)
                yield self._paying(f"training with {self.name}", found, amount, Action("service", word="strength"))
            case "merchant":
                wares = self.survey.game.stats_of(self.character).backpack
                self.survey.note_items(wares)
                yield from (
                    self._buying(item)
                    for item in wares
                    if item.type == "vehicle" or item.weight < rules.NOT_WORTH_TAKING
                )

    def _paying(self, words: str, found: Consequences, price: int, *actions: Action) -> Deed:
        if not price:
            return self._deed(words, found, *actions)
        spends = (self.present,) if self.role == "guard" else ()
        found.write(BY_THE_WAY._replace(spends=spends), Write(GOLD, "add", -price))
        return self._deed(words, found, *actions, needs=(has(GOLD, price),))

    def _buying(self, item: Item) -> Deed:
        found = self._found()
        found.receive(PLAINLY, item)
        found.fire(PLAINLY, self.scope._replace(owner=item.id), item.triggers, "take")
        deed = self._paying(f"buying {the(item)}", found, item.value, Action("buy", item))
        deed.needs += () if item.type == "vehicle" else lifting(self.survey, item)
        own = {
            "key": ("key", item.code),
            "rope": ("gear", "rope"),
            "hooks": ("gear", "hooks"),
            "vehicle": ("owned", item.id),
        }
        deed.buys = (
            (own[item.type],)
            if item.type == "vehicle"
            else (("item", item.id), ("charges", item.id), *filter(None, [own.get(item.type)]))
        )
        return deed

    def _joining(self, found: Consequences, terms: Terms) -> tuple[Test, ...]:
        """Add what comes of it, and return what it needs."""
        stats, hero = self.survey.game.stats_of(self.character), self.survey.game.state.leader.stats
        terms = terms._replace(spends=(one_of(self.person.variable, GONE).opposite(),))
        if self.person.freed:
            found.give_up(terms, "a companion who is handed over and joins again")
        aside = terms._replace(incidental=True)
        found.write(aside, Write(self.person.variable, "set", GONE))
        found.write(terms, Write(("member", self.id), "set", True))
        self._answering(found, terms if self.role == "prisoner" else found.maybe(aside), words.JOIN)
        self.survey.note_items((*stats.backpack, *stats.worn))
        for item in (*stats.backpack, *stats.worn):
            found.gain(terms, item)
        found.earn(terms, stats.money)
        found.fire(terms, self.scope, self.character.triggers, "join")
        if self.role == "prisoner":
            return ()
        found.strengthen(terms)
        found.write(aside, Write(PARTY, "add", 1))
        needs = [has(LEVEL, stats.level + rules.JOINS_BELOW + 1).opposite(), has(PARTY, rules.PARTY_SIZE).opposite()]
        least = stats.level - rules.JOINS_ABOVE
        return (*needs, has(LEVEL, least)) if least > hero.level else tuple(needs)

    def _called(self, want: Item) -> list[Item]:
        return self.survey.items_called(name_key(name_of(want)))

    def _questing(self, found: Consequences, offered: Item | None, terms: Terms = PLAINLY) -> None:
        """They take one object that is `offered`, or else all that they want."""
        speaking = terms.watching(self.speaking.watches)
        for key, want in self.wants.items():
            name, open_ = name_key(name_of(want)), one_of(("delivered", key), False)
            items = [item for item in self._called(want) if offered is None or item.id == offered.id]
            people = [] if offered else [one for one in self.survey.people_called(name) if not one.freed]
            sources = [
                *(has(("item", item.id)) for item in items),
                *(one_of(("member", one.character.id), True) for one in people),
            ]
            # Of several things with the name, or several wants of it, the engine takes the first.
            alike = [
                one_of(("delivered", other), False)
                for other, each in self.wants.items()
                if other != key and name_key(name_of(each)) == name
            ]
            base = terms.spending(open_)
            if len(sources) > 1 or alike:
                base = found.maybe(base).watching((*sources, *alike))
            for item, held in zip(items, sources, strict=False):
                handing = base.needing(held)
                if item.type in members.WEARABLE and (item.triggers or self.survey.is_worn(item)):
                    handing = handing._replace(doubt=f"a quest for {the(item)}, which may be worn")
                found.lose(handing, item.id)
                found.fire(handing, self.scope, (t for t in item.triggers if t.receiver in ("", self.id)), "give")
                self._rewarding(found, handing, key, want)
            for person, along in zip(people, sources[len(items) :], strict=True):
                handing = base.needing(along)
                found.part(handing, person)
                for freed in self.survey.people[person.character.id]:
                    if freed.freed and freed.spot in self.survey.around(self.person.spot):
                        found.write(
                            found.maybe(handing)._replace(placed=True),
                            Write(freed.variable, "set", ("here", "civilian")),
                        )
                self._rewarding(found, handing, key, want)
        for index in (quests.QUEST,) if offered else (quests.GREETING, quests.QUEST, quests.NO_MORE):
            done = [one_of(("delivered", key), True) for key in self.wants] if index == quests.NO_MORE else []
            found.hear_positional(
                speaking.needing(*done)._replace(incidental=bool(offered)), self.person, index, "quester"
            )

    def _rewarding(self, found: Consequences, terms: Terms, key: str, want: Item) -> None:
        found.write(terms, Write(("delivered", key), "set", True))
        found.hear_positional(terms, self.person, quests.WELL_DONE, "quester")
        found.earn(terms, want.value)
        found.fire(terms, self.scope, self.character.triggers, "quest")

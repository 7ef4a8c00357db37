"""Keywords and passwords: whether a player can learn them, and tell them apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dcformats import Character, Line, walk
from dcworld.analysis.checks.census import Census
from dcworld.analysis.problems import Place, Problem, Where, called, warning
from dcworld.content.language import KEYWORD_LETTERS, folded, keyword_key, name_key
from dcworld.content.speech import DEFAULT_PASSWORD
from dcworld.content.stats import stats_of
from dcworld.engine import lines, quests, words


class _Script(NamedTuple):
    """A text block as one speaker uses it."""

    place: Place
    speaker: Character
    offered: list[Line]
    """What is said without being asked for."""
    answers: list[Line]


def problems(census: Census) -> Iterator[Problem]:
    scripts = list(_scripts(census))
    for script in scripts:
        yield from _alike(script)
    if census.damaged:
        return
    asked: dict[str, tuple[Where, str]] = {}
    for script in scripts:
        for line in script.answers:
            asked.setdefault(keyword_key(line.keyword), (script.place, line.keyword.strip()))
    for where, trigger in census.triggers:
        if trigger.when == "keyword" and words.is_topic(trigger.keyword):
            asked.setdefault(keyword_key(trigger.keyword), (where, trigger.keyword.strip()))
    guards = list(_passwords(census))
    secrets = {keyword_key(password) for *_, password in guards}
    hearsay = _Hearsay(census, scripts, asked.keys() | secrets)
    # Eavesdropping shows a guard's password.
    for place, guard, password in () if "eavesdrop" in census.spells else guards:
        if keyword_key(password) in hearsay.untold and not (guard.amount and password == DEFAULT_PASSWORD):
            message = (
                f'No text that a player can get to gives away "{password}", the password of {called(guard)}. '
                "Have somebody say it, or write it in a book."
            )
            yield warning("password-never-told", place, keyword_key(password), message)
    for key in hearsay.roots():
        if key in asked and key not in secrets:
            where, keyword = asked[key]
            message = f'Nothing mentions the keyword "{keyword}", so nobody will ask about it. Use it in another line.'
            yield warning("keyword-never-mentioned", where, key, message)


def _scripts(census: Census) -> Iterator[_Script]:
    recast = any(effect.do == "change-class" for _, effect in census.effects)
    seen = set()
    for part, ((place, speaker), *_) in census.parts.items():
        for role, number in ((part.role, part.text), ("civilian", part.later_text)):
            if number is None or number not in census.adventure.texts or (role, number) in seen:
                continue
            seen.add((role, number))
            block = census.adventure.texts[number].lines
            if role in ("monster", "off-duty-guard") and not recast:
                yield _Script(place, speaker, list(block[: role == "monster"]), [])
                continue
            fixed = {"guard": lines.PASSWORD, "quester": quests.NO_MORE + 1, "teller": None, "beggar": None}
            offered = list(block[: fixed.get(role, 0)])
            rest = block[len(offered) :]
            offered += [line for line in rest if not words.is_topic(line.keyword)]
            yield _Script(place, speaker, offered, [line for line in rest if words.is_topic(line.keyword)])


def _passwords(census: Census) -> Iterator[tuple[Place, Character, str]]:
    for place, guard in census.playing("guard"):
        written = guard.text is None or guard.text in census.adventure.texts
        for line in lines.lines_of(census.adventure, guard)[lines.PASSWORD : lines.PASSWORD + 1]:
            if written and line.keyword.strip():
                yield place, guard, line.keyword.strip()


def _alike(script: _Script) -> Iterator[Problem]:
    earlier: dict[str, Line] = {}
    for line in script.answers:
        key = keyword_key(line.keyword)
        if first := earlier.get(key):
            if name_key(first.keyword) != name_key(line.keyword):
                fault = f'"{first.keyword}" and "{line.keyword}", alike in their first {KEYWORD_LETTERS} letters'
            elif not first.only_if:
                fault = f'"{line.keyword}" twice, and the second answer is never given'
            else:
                continue
            message = f"{called(script.speaker)} has the keywords {fault}. Change one."
            yield warning("keywords-alike", script.place, f"{script.speaker.id}:{key}", message)
        earlier[key] = line


class _Hearsay:
    """Which keywords no player comes across, who asks about every word that they have read."""

    def __init__(self, census: Census, scripts: list[_Script], keys: set[str]) -> None:
        self.untold = set(keys)
        self._answers: dict[str, list[str]] = defaultdict(list)
        if not keys:
            return
        for script in scripts:
            for line in script.answers:
                self._answers[keyword_key(line.keyword)].append(line.say)
        self._learn(words.intro_words(census.adventure))
        self._read(line.say for script in scripts for line in script.offered)
        self._read(_told(census))
        self._read(census.descriptions | census.object_names | census.character_names)

    def roots(self) -> Iterator[str]:
        """The fewest untold keywords from which the answers would lead on to all the others."""
        led_to = {other for key in self.untold for other in self._leads(key) if other != key}
        for key in sorted(self.untold, key=lambda key: (key in led_to, key)):
            if key in self.untold:
                yield key
                self._learn([key])

    def _leads(self, key: str) -> Iterator[str]:
        return (other for answer in self._answers[key] for other in words.revealed(answer))

    def _learn(self, keys: Iterable[str]) -> None:
        queue = list(keys)
        for key in queue:
            if key in self.untold:
                self.untold.remove(key)
                queue += self._leads(key)

    def _read(self, texts: Iterable[str]) -> None:
        for text in texts:
            if not self.untold:
                return
            # Half a million names are quicker to search for a few words than to split into all of theirs.
            plain = folded(text)
            if len(self.untold) > 20 or any(key.partition(" ")[0] in plain for key in self.untold):
                self._learn(words.revealed(text))


def _told(census: Census) -> Iterator[str]:
    """What is read in books, triggers, hints and puzzles."""
    adventure = census.adventure
    for _, item in census.items:
        yield from (line.say for line in lines.lines_of(adventure, item))
    for _, effect in census.effects:
        yield from (effect.text, effect.topic, *(option.text for option in effect.options))
    if any(census.playing("bartender")):
        yield from adventure.settings.hints
    for _, quester in census.playing("quester"):
        stats = stats_of(adventure, quester.stats)
        yield from (want.name for want in (stats.backpack if stats else ()))
    for record in (inner for puzzle in adventure.puzzles.values() for inner in walk(puzzle)):
        for value in vars(record).values():
            yield from (text for text in (value if isinstance(value, tuple) else [value]) if isinstance(text, str))

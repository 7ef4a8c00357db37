"""A pass over a whole adventure: each text, who says it and where."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from dcformats import Adventure, Character, Door, Item, Line, Puzzle, Stats, Step, TextBlock, Trigger, World
from dcformats.records import Declared
from dcworld.content.stats import predefined
from dcworld.content.words import label
from dcworld.exchange.translation.puzzles import in_one_spelling, own_things
from dcworld.exchange.translation.texts import ADVENTURE, NAME, Spot, by_page, reworded

_MOST_USERS = 3


class Passage(NamedTuple):
    text: str
    spot: Spot


class User(NamedTuple):
    """Something on a map or in a pack that has a text block."""

    who: str
    speaks: bool


class Survey:
    def __init__(self, adventure: Adventure, *, every_user: bool = False) -> None:
        """Without `every_user`, only as many users of a text are kept as a note needs."""
        self.adventure, self._every_user = adventure, every_user
        self.users: dict[int, dict[User, None]] = defaultdict(dict)
        """By text number. It is complete once `passages` has come to the text blocks."""
        self.silent: list[tuple[World, Character]] = []
        """Characters without a text block, who say their class's own lines."""

    def passages(self) -> Iterator[Passage]:
        """Every text, with one world in memory at a time."""
        found: list[Passage] = []

        def note(spot: Spot, text: str) -> str:
            found.append(Passage(text, spot))
            return text

        adventure = self.adventure
        by_page(adventure.intro, Spot(ADVENTURE, (), "introduction"), note)
        for record in self._records():
            reworded(record, note)
            yield from found
            found.clear()
        for puzzle in adventure.puzzles.values():
            yield from (Passage(step.thing, Spot(NAME, (puzzle, step), "thing")) for step in own_things(puzzle))
        for picture in adventure.settings.pictures:
            yield Passage(picture.name, Spot(NAME, (picture,), NAME))

    def _records(self) -> Iterator[Declared]:
        adventure, stats = self.adventure, {0}
        yield adventure.settings
        for number in adventure.worlds:
            world = adventure.worlds.peek(number)
            stats.update(character.stats for character in world.characters)
            self._note_users(world)
            yield world
        records = {number: predefined()[number] for number in stats & predefined().keys()} | dict(adventure.stats)
        for _number, record in sorted(records.items()):
            self._note_readers((*record.worn, *record.backpack), (record,))
            yield record
        yield from map(in_one_spelling, adventure.puzzles.values())
        yield from (block for _number, block in sorted(adventure.texts.items()))

    def _note_users(self, world: World) -> None:
        place = World(number=world.number, name=world.name)
        for character in world.characters:
            numbers = [character.text]
            if character.role == "prisoner" and (character.freed_text, character.text) != (None, None):
                numbers.append((character.text or 0) + 1 if character.freed_text is None else character.freed_text)
            for number in numbers:
                if number is not None and (self._every_user or len(self.users[number]) <= _MOST_USERS):
                    self.users[number][User(whereabouts((place, character)), True)] = None
            if character.text is None:
                self.silent.append((place, character))
        self._note_readers(tuple(world.objects), (place,))

    def _note_readers(self, items: tuple[Item, ...], trail: tuple[Declared, ...]) -> None:
        for item in items:
            if item.text is not None:
                self.users[item.text][User(whereabouts((*trail, item)), False)] = None
            if item.contents:
                self._note_readers(item.contents, (*trail, item))

    def note(self, spot: Spot) -> str:
        """A line for the translator."""
        record = spot.trail[-1] if spot.trail else None
        if isinstance(record, Line) and isinstance(block := spot.trail[0], TextBlock):
            users = list(self.users.get(block.number, ()))
            who = "; ".join(user.who for user in users[:_MOST_USERS]) + ("; ..." if len(users) > _MOST_USERS else "")
            verb = "Keyword for" if spot.part == "keyword" else "Said by" if any(u.speaks for u in users) else "Read on"
            about = f', about "{record.keyword}"' if record.keyword and spot.part != "keyword" else ""
            return f"{verb} {who}{about}" if users else f"Text {block.number}, which nothing uses"
        field = record.FIELDS.get(spot.part) if record else None
        part = field.words(record.variant)[0] if field and record else f"Minigame {spot.part}" if record else spot.part
        return f"{whereabouts(spot.trail)}: {(part or spot.part).lower()}"


def whereabouts(trail: tuple[Declared, ...]) -> str:
    """A record's place, such as "Old Tom (Meadow 8,3), trigger on talk"."""
    if not trail:
        return "The adventure"
    first, *inner = trail
    steps = [step for record in inner if (step := _step(record))]
    if isinstance(first, World) and inner:
        x, y = vars(inner[0])["at"]
        square = "" if isinstance(inner[0], Trigger) and inner[0].when == "enter" else f" {x},{y}"
        steps[0] += f" ({_step(first)}{square})"
        return ", ".join(steps)
    return ", ".join([_step(first) or "The adventure", *steps])


def _step(record: Declared) -> str:
    match record:
        case World():
            return record.name or f"World {record.number}"
        case Character():
            return record.name or label(record.role)
        case Item():
            return record.name or label(record.type)
        case Door():
            return f"Door {record.number}"
        case Trigger():
            return f"trigger on {record.when}"
        case Stats():
            return f"Statistics record {record.number}"
        case Puzzle():
            return f'Puzzle "{record.title or record.id}"'
        case Step():
            return f"{record.type} step"
    return ""

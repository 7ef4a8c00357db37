"""Saved games and the created hero: their records, and the files that hold them."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from dcformats.characters import Character, Stats
from dcformats.envelope import FileType
from dcformats.errors import FormatError, MissingFile, SaveFailed
from dcformats.files import find_file, read_file, unused_path, write_atomically
from dcformats.folder import PathLike, folder_of
from dcformats.kinds import BlockNumber, Choice, Flag, Many, Maybe, Money, Nested, Number, Point, Prose, Records, Text
from dcformats.limits import MAX_DOORS, MAX_NAME, MAX_WORLDS
from dcformats.objects import NAME, Item
from dcformats.records import Declared, Record, declare
from dcformats.story import Effect, Result, Trigger
from dcformats.vocabulary import Creature, Direction, Magic, Role
from dcformats.worlds import HEIGHT, WIDTH, WORLD_NUMBER, Door

SAVE_FILE = FileType(b"DCSAVED\x1a", "a saved game")
PARTY_FILE = FileType(b"DCPARTY\x1a", "a hero's file")
PARTY_NAME = "PARTY.DTA"
QUIT_SLOT = 0
SLOTS = range(10)
MAX_COUNTER = 1_000_000_000

type HeroType = Literal["human", "elf", "dwarf", "wizard", "archer", "fighter"]
type Daze = Literal["none", "confused", "scared", "paralyzed"]
type FightKind = Literal["placed", "random", "arena"]
type EntryKind = Literal["clue", "task", "quest", "minigame"]

_KEY = Text(160)
_WORD = Number(0, 0xFFFFFFFF)
_SIGNED = Number(-MAX_COUNTER, MAX_COUNTER)
_PLENTY = 1 << 24
_KEYS = Many(_KEY, _PLENTY)


class Hero(Record):
    """What PARTY.DTA holds. The statistics come from the adventure, so that they follow its edits."""

    name: str = declare(Text(MAX_NAME), "")
    type: HeroType = declare(Choice(HeroType), "human")


class Boost(Record):
    """An increase that lasts until the next sleep."""

    effect: Magic = declare(Choice(Magic), "strength")
    points: int = declare(Number(0, 999), 0)


class Member(Record):
    """Somebody in the party, or in a fight against it."""

    id: str = declare(_KEY, "")
    name: str = declare(Text(2 * MAX_NAME, shown=True), "")
    type: Creature = declare(Choice(Creature), "human")
    stats: Stats = declare(Nested(Stats), Stats)
    health: int = declare(Number(0, 65535), 1)
    poisoned: bool = declare(Flag(), False)
    captive: bool = declare(Flag(), False)
    """A rescued prisoner, who stays out of fights."""
    boosts: tuple[Boost, ...] = declare(Records(Boost, 16), ())
    character: Character | None = declare(Maybe(Character), None)

    @property
    def alive(self) -> bool:
        return self.health > 0


class Stance(Record):
    """Where one fighter stands, and what they are about."""

    id: str = declare(_KEY, "")
    place: int = declare(_SIGNED, 0)
    daze: Daze = declare(Choice(Daze), "none")
    dazed_rounds: int = declare(Number(0, 255), 0)
    target: str = declare(_KEY, "")
    acted: bool = declare(Flag(), False)


class Fight(Record):
    """A fight under way."""

    kind: FightKind = declare(Choice(FightKind), "placed")
    round: int = declare(_WORD, 1)
    foes: tuple[Member, ...] = declare(Records(Member, _PLENTY), ())
    stances: tuple[Stance, ...] = declare(Records(Stance, _PLENTY), ())

    def faults(self) -> Iterator[str]:
        if not any(foe.alive for foe in self.foes):
            yield "has no living foe"


class Task(Record):
    """A trigger that waits to be judged, or an effect that waits to happen."""

    owner: str = declare(_KEY, "")
    trigger: Trigger | None = declare(Maybe(Trigger), None)
    effect: Effect | None = declare(Maybe(Effect), None)
    greets: bool = declare(Flag(), False)
    """The owner's greeting, which waits for their talk triggers."""
    engaged: Role | None = declare(Choice(Role, optional=True), None)
    """With none of those, a fight with the owner, who had this class before their fight triggers ran."""


class Entry(Record):
    """A line of the journal. A quest has what is wanted and by whom; a minigame its name and result."""

    kind: EntryKind = declare(Choice(EntryKind), "clue")
    topic: str = declare(Text(80, shown=True), "")
    text: str = declare(Prose(65535, shown=True), "")
    done: bool = declare(Flag(), False)


class Tally(Record):
    """A flag or counter, a door's lock by its number, or whether a character is present."""

    name: str = declare(_KEY, "")
    value: int = declare(_SIGNED, 0)


class ChangedRole(Record):
    name: str = declare(_KEY, "")
    value: Role = declare(Choice(Role), "civilian")


class MinigameResult(Record):
    name: str = declare(_KEY, "")
    value: Result = declare(Choice(Result), "won")


class ChangedBlock(Record):
    at: tuple[int, int] = declare(Point(), (0, 0))
    block: int = declare(BlockNumber(), 0)


class Position(Record):
    id: str = declare(_KEY, "")
    at: tuple[int, int] = declare(Point(), (0, 0))


class SavedWorld(Record):
    """How one world differs from the adventure's."""

    id: str = declare(_KEY, "")
    number: int = declare(WORLD_NUMBER, 0)
    name: str = declare(NAME, "")
    width: int = declare(WIDTH, WIDTH.low)
    height: int = declare(HEIGHT, HEIGHT.low)
    visited: bool = declare(Flag(), False)
    dealt: bool = declare(Flag(), False)
    blocks: tuple[ChangedBlock, ...] = declare(Records(ChangedBlock, _PLENTY), ())
    locks: tuple[Tally, ...] = declare(Records(Tally, MAX_DOORS), ())
    gone: tuple[str, ...] = declare(_KEYS, ())
    positions: tuple[Position, ...] = declare(Records(Position, _PLENTY), ())
    objects: tuple[Item, ...] = declare(Records(Item, _PLENTY), ())
    characters: tuple[Character, ...] = declare(Records(Character, _PLENTY), ())
    triggers: tuple[Trigger, ...] = declare(Records(Trigger, _PLENTY), ())
    doors: tuple[Door, ...] = declare(Records(Door, MAX_DOORS), ())

    def faults(self) -> Iterator[str]:
        if not all(lock.name.isdecimal() for lock in self.locks):
            yield "has a lock that is not a door's"


class SavedGame(Record):
    """All that differs from the adventure. The fields are those of the engine's state."""

    place: str = declare(NAME, "")
    seed: int = declare(_WORD, 0)
    dice: int = declare(_WORD, 0)
    turn: int = declare(_WORD, 0)
    world: int = declare(WORLD_NUMBER, 0)
    at: tuple[int, int] = declare(Point(), (0, 0))
    facing: Direction = declare(Choice(Direction), "south")
    bumped: str = declare(_KEY, "")
    aside: Position | None = declare(Maybe(Position), None)
    vehicle: Item | None = declare(Maybe(Item), None)
    party: tuple[Member, ...] = declare(Records(Member, _PLENTY), ())
    away: tuple[Member, ...] = declare(Records(Member, 255), ())
    recruited: tuple[str, ...] = declare(_KEYS, ())
    pack: tuple[Item, ...] = declare(Records(Item, _PLENTY), ())
    gold: int = declare(Money(), 0)
    food: int = declare(_WORD, 0)
    hunger: int = declare(_WORD, 0)
    beers: int = declare(_WORD, 0)
    drunk: int = declare(_WORD, 0)
    glow: int = declare(_WORD, 0)
    truce: int = declare(_WORD, 0)
    head_start: int = declare(_WORD, 0)
    talking: str = declare(_KEY, "")
    tipped: bool = declare(Flag(), False)
    parting: str = declare(_KEY, "")
    fight: Fight | None = declare(Maybe(Fight), None)
    agenda: tuple[Task, ...] = declare(Records(Task, _PLENTY), ())
    journal: tuple[Entry, ...] = declare(Records(Entry, _PLENTY), ())
    won: bool = declare(Flag(), False)
    flags: tuple[Tally, ...] = declare(Records(Tally, _PLENTY), ())
    results: tuple[MinigameResult, ...] = declare(Records(MinigameResult, _PLENTY), ())
    roles: tuple[ChangedRole, ...] = declare(Records(ChangedRole, _PLENTY), ())
    shown: tuple[Tally, ...] = declare(Records(Tally, _PLENTY), ())
    fired: tuple[str, ...] = declare(_KEYS, ())
    heard: tuple[str, ...] = declare(_KEYS, ())
    asked: tuple[str, ...] = declare(_KEYS, ())
    delivered: tuple[str, ...] = declare(_KEYS, ())
    worlds: tuple[SavedWorld, ...] = declare(Records(SavedWorld, MAX_WORLDS), ())

    def faults(self) -> Iterator[str]:
        if not any(member.alive and not member.captive for member in self.party):
            yield "has nobody alive"
        if all(world.number != self.world for world in self.worlds):
            yield "lacks the world that the party is in"
        if self.parting and all(member.id != self.parting or not member.character for member in self.party):
            yield "is parting from somebody who is no companion"


class Slot(NamedTuple):
    """A saved game on disk. If it cannot be read, `saved` is None and `problem` says why."""

    number: int
    path: Path
    saved: SavedGame | None
    problem: str
    modified: float


def user_folder() -> Path:
    """Where this user's own DCWORLD files go."""
    data = os.environ.get("APPDATA" if os.name == "nt" else "XDG_DATA_HOME")
    return (Path(data) if data else Path.home() / ".local" / "share") / "dcworld"


class SaveFolder:
    """The player's files of one adventure. They go to the user's data folder when its own cannot be written."""

    def __init__(self, folder: PathLike) -> None:
        self.folder = folder_of(folder)

    @property
    def fallback(self) -> Path:
        return user_folder() / "saves" / hashlib.sha256(os.fsencode(self.folder.resolve())).hexdigest()[:16]

    def slots(self) -> list[Slot]:
        """The slots that hold a file."""
        found = []
        for number in SLOTS:
            path = None
            try:
                if path := self._newest(_slot_name(number)):
                    found.append(Slot(number, path, self.read(number), "", path.stat().st_mtime))
            except FormatError as error:
                found.append(Slot(number, path or self.folder / _slot_name(number), None, str(error), 0))
        return found

    def latest(self) -> Slot | None:
        """The last one written, of those that can be read."""
        return max((slot for slot in self.slots() if slot.saved), key=lambda slot: slot.modified, default=None)

    def read(self, number: int) -> SavedGame:
        if not (path := self._newest(_slot_name(number))):
            raise MissingFile(f"{self.folder / _slot_name(number)} does not exist: nothing is saved in slot {number}")
        return SAVE_FILE.unpack(SavedGame, read_file(path), str(path))

    def write(self, number: int, saved: SavedGame) -> Path:
        return self._write(_slot_name(number), SAVE_FILE, saved)

    def read_hero(self) -> Hero | None:
        path = self._newest(PARTY_NAME)
        return PARTY_FILE.unpack(Hero, read_file(path), str(path)) if path else None

    def write_hero(self, hero: Hero) -> Path:
        return self._write(PARTY_NAME, PARTY_FILE, hero)

    def _newest(self, name: str) -> Path | None:
        paths = [find_file(folder, name) for folder in (self.folder, self.fallback)]
        return max(filter(os.path.exists, paths), key=os.path.getmtime, default=None)

    def _write(self, name: str, file_type: FileType, record: Declared) -> Path:
        data = file_type.pack(record)
        try:
            return _replace(find_file(self.folder, name), data, file_type, type(record))
        except SaveFailed as first:
            try:
                return _replace(find_file(self.fallback, name), data, file_type, type(record))
            except SaveFailed as second:
                raise SaveFailed(f"{first}, and {second}") from second


def _replace(path: Path, data: bytes, file_type: FileType, record_type: type[Declared]) -> Path:
    """Write the file. One that cannot be read, perhaps a newer release's, is set aside rather than lost."""
    backup = None
    if os.path.isfile(path):  # noqa: PTH113
        try:
            file_type.unpack(record_type, read_file(path), str(path))
        except FormatError:
            backup = unused_path(path)
    write_atomically(path, data, backup)
    return path


def _slot_name(number: int) -> str:
    if number not in SLOTS:
        raise FormatError(f"there is no slot {number}: the slots are {SLOTS[0]} to {SLOTS[-1]}")
    return f"SAV{number}.DCS"

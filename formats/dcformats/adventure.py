"""An adventure in memory: opening it, and saving it."""

import hashlib
from pathlib import Path
from typing import Any, Self

from dcformats.characters import Stats, TextBlock
from dcformats.errors import ChangedOnDisk, DamagedFile, FormatError, InvalidValue, MissingFile
from dcformats.files import Piece, reading
from dcformats.folder import BACKUP_FILE, INTRO_FILE, WORLD_FILE, Folder, PathLike
from dcformats.index import ADVENTURE_FILE, SECTIONS, Chunk, Index, Source
from dcformats.intro import INTRO, plain_text
from dcformats.limits import MAX_FILE_BYTES
from dcformats.puzzles import Puzzle
from dcformats.records import Declared
from dcformats.settings import Settings
from dcformats.shelves import Shelf, Worlds
from dcformats.worlds import Stamp, World

_SHELVES: dict[str, tuple[type[Declared], str | None]] = {
    "settings": (Settings, None),
    "texts": (TextBlock, "number"),
    "stats": (Stats, "number"),
    "puzzles": (Puzzle, "id"),
    "stamps": (Stamp, "name"),
}


class Adventure:
    """Everything that an author makes. `Adventure()` has no worlds; `new` and `open` are the usual ways to get one."""

    def __init__(self, source: Source | None = None) -> None:
        self._source = source
        self._folder: Folder | None = None
        self._intro_bytes: bytes | None = None
        self._edited_intro: str | None = None
        name = source.name if source else WORLD_FILE
        chunks = source.chunks() if source else [Chunk.of(b"")] * len(SECTIONS)
        self._shelves: dict[str, Shelf[Any]] = {}
        for position, section in enumerate(SECTIONS):
            where = f"{name} is damaged in its {section}"
            if not chunks[position].intact():
                raise DamagedFile(f"{where}: its bytes were altered")
            count = source.index.sections[position].count if source else 0
            self._shelves[section] = Shelf(*_SHELVES[section], where, count, chunks[position])
        self.worlds = Worlds(name, zip(source.index.worlds, chunks[len(SECTIONS) :], strict=True) if source else ())
        self._shelves["settings"].records.setdefault(None, Settings())
        self.fingerprint = _fingerprint(source.head) if source else b""
        """Identifies the WORLD.DCW that was last read or written. It is empty before there is one."""

    @classmethod
    def new(cls) -> Self:
        """An adventure of one small outdoors world of grass."""
        adventure = cls()
        adventure.worlds.add(World.blank(0))
        return adventure

    @classmethod
    def from_bytes(cls, data: bytes, name: str = WORLD_FILE) -> Self:
        return cls(Source(data, name))

    @classmethod
    def open(cls, path: PathLike = ".", *, create: bool = False, backup: bool = False, lazily: bool = False) -> Self:
        """Open the adventure in a folder.

        With `create`, a folder without one gives a new adventure, and nothing is written until it is saved. With
        `backup`, WORLD.BAK is read in place of WORLD.DCW. With `lazily`, the file stays open and only what is asked
        for is read, until `finish_reading`: call that as soon as there is time.
        """
        folder = Folder(path)
        if folder.path.is_file():
            raise FormatError(f"{folder.path} is a file. An adventure is a folder, or the {WORLD_FILE} in one")
        folder.intro = folder.read_intro()
        if backup or folder.file(WORLD_FILE).exists(follow_symlinks=False):
            source = folder.read_world(BACKUP_FILE if backup else WORLD_FILE)
            try:
                adventure = cls(source)
            except FormatError:
                source.finish()
                raise
        elif create:
            adventure = cls.new()
        else:
            raise MissingFile(f"{folder.file(WORLD_FILE)} does not exist: there is no adventure in that folder")
        adventure._folder, adventure._intro_bytes = folder, folder.intro
        if not lazily:
            adventure.finish_reading()
        return adventure

    def finish_reading(self) -> None:
        """Read the rest of the file and close it."""
        if source := self._source:
            with reading(Path(source.name)):
                source.finish()
            self._source = None
            if self._folder and not self.worlds.damaged():
                self._folder.mark_sound()

    @property
    def folder(self) -> Path | None:
        """Where it was opened or last saved."""
        return self._folder.path if self._folder else None

    @property
    def settings(self) -> Settings:
        """The title, ending and hints, and the author's own blocks and pictures."""
        settings: Settings = self._shelves["settings"].records[None]
        return settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._shelves["settings"].records[None] = settings

    @property
    def texts(self) -> dict[int, TextBlock]:
        return self._shelves["texts"].records

    @property
    def stats(self) -> dict[int, Stats]:
        """The author's statistics records. Where 0 or one of 16 to 32 is absent, the predefined one stands in."""
        return self._shelves["stats"].records

    @property
    def puzzles(self) -> dict[str, Puzzle]:
        return self._shelves["puzzles"].records

    @property
    def stamps(self) -> dict[str, Stamp]:
        return self._shelves["stamps"].records

    @property
    def intro(self) -> str:
        """The text of WORLD.TXT. If that is unreadable, only this raises."""
        return self._stored_intro() if self._edited_intro is None else self._edited_intro

    @intro.setter
    def intro(self, text: str) -> None:
        self._edited_intro = plain_text(text)

    def reload_intro(self) -> None:
        """Take up what a text editor has written to WORLD.TXT, unless the introduction was edited here."""
        if self._folder and not self._intro_is_edited():
            self._folder.intro = self._intro_bytes = self._folder.read_intro()
            self._edited_intro = None

    def to_bytes(self) -> bytes:
        """What WORLD.DCW would hold."""
        return b"".join(self._pieces())

    def size(self) -> int:
        """How many bytes WORLD.DCW would have. Only what has changed is encoded to find out."""
        return sum(map(len, self._pieces()))

    def changed_on_disk(self) -> list[str]:
        """The names of the files in which a save would overwrite somebody else's change."""
        return self._conflicts(self._folder) if self._folder else []

    def save(self, path: PathLike | None = None, *, force: bool = False) -> None:
        """Write the adventure to its folder, or to another, which then becomes its folder.

        Raises `ChangedOnDisk`, unless `force` is given, rather than replace what somebody else wrote there.
        """
        self.finish_reading()
        folder = self._folder
        if path is not None and not (folder and Folder(path).path.resolve() == folder.path.resolve()):
            self.reload_intro()
            folder = Folder(path)
        if folder is None:
            raise FormatError("this adventure has no folder yet: give save() one")
        pieces = self._pieces()
        if (size := sum(map(len, pieces))) > MAX_FILE_BYTES:
            raise InvalidValue(f"{folder.path}: the adventure has {size:,} bytes, and the limit is 256 MB")
        if not force and (names := self._conflicts(folder)):
            happened = "was changed by another program" if folder is self._folder else "already exists"
            raise ChangedOnDisk(f"{folder.file(names[0])} {happened}")
        intro = self._intro_to_write(folder)
        if intro is not None:
            folder.write_intro(intro)
            self._intro_bytes, self._edited_intro = intro, None
        folder.write_world(pieces, sound=not self.worlds.damaged())
        self._folder, self.fingerprint = folder, _fingerprint(pieces[0])

    def _pieces(self) -> list[Piece]:
        sections = [self._shelves[name].packed() for name in SECTIONS]
        worlds = [self.worlds.packed(number) for number in self.worlds]
        index = Index(sections=tuple(entry for entry, _ in sections), worlds=tuple(entry for entry, _ in worlds))
        chunks = [chunk for _, chunk in (*sections, *worlds)]
        return [ADVENTURE_FILE.pack(index, sum(chunk.size for chunk in chunks)), *(chunk.data for chunk in chunks)]

    def _conflicts(self, folder: Folder) -> list[str]:
        names = [WORLD_FILE] if folder.world_changed() else []
        intro = self._intro_to_write(folder)
        if intro is not None and folder.intro_changed() and folder.read_intro() != intro:
            names.append(INTRO_FILE)
        return names

    def _intro_to_write(self, folder: Folder) -> bytes | None:
        if self._intro_is_edited():
            return bytes(INTRO.build(self._edited_intro))
        if folder is not self._folder or (self._intro_bytes is None and folder.read_intro() is None):
            return self._intro_bytes or b""
        return None

    def _stored_intro(self) -> str:
        if not self._intro_bytes:
            return ""
        return str(INTRO.parse(self._intro_bytes, name=self._folder.file(INTRO_FILE) if self._folder else INTRO_FILE))

    def _intro_is_edited(self) -> bool:
        try:
            return self._edited_intro is not None and self._edited_intro != self._stored_intro()
        except FormatError:
            return True


def _fingerprint(head: Piece) -> bytes:
    # The index holds the checksum of every chunk, so it stands for the whole file.
    return hashlib.sha256(head).digest()

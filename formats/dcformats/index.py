"""The index of WORLD.DCW, and the chunks that it points to."""

import os
from binascii import crc32
from collections.abc import Iterator
from typing import BinaryIO, Self

from dcformats.envelope import HEADER_SIZE, FileType
from dcformats.errors import DamagedFile
from dcformats.files import Piece
from dcformats.kinds import Blob, Choice, Nested, Number, Records
from dcformats.limits import MAX_DOORS, MAX_WORLDS
from dcformats.objects import NAME
from dcformats.records import Record, declare, identity
from dcformats.vocabulary import WorldType
from dcformats.worlds import HEIGHT, WIDTH, WORLD_NUMBER, Door, World

ADVENTURE_FILE = FileType(b"DCWORLD\x1a", "an adventure")
SECTIONS = ("settings", "texts", "stats", "puzzles", "stamps")
_WORD = Number(0, 0xFFFFFFFF)


class Section(Record):
    """Where the index finds one of the lists that all worlds share."""

    count: int = declare(Number(0, 65535), 0)
    size: int = declare(_WORD, 0)
    crc: int = declare(_WORD, 0)


class Summary(Record):
    """What is known of a world without decoding it."""

    id: str = identity()
    number: int = declare(WORLD_NUMBER, 0)
    name: str = declare(NAME, "")
    type: WorldType = declare(Choice(WorldType), "outdoors")
    width: int = declare(WIDTH, WIDTH.low)
    height: int = declare(HEIGHT, HEIGHT.low)
    doors: tuple[Door, ...] = declare(Records(Door, MAX_DOORS), ())
    size: int = declare(_WORD, 0)
    crc: int = declare(_WORD, 0)

    @classmethod
    def of(cls, world: World, size: int = 0, crc: int = 0) -> Self:
        shared = {name: getattr(world, name) for name in cls.FIELDS if name in World.FIELDS}
        return cls(**shared, size=size, crc=crc)

    def door(self, number: int | None) -> Door | None:
        return next((door for door in self.doors if door.number == number), None)


class Index(Record):
    """The record at the head of WORLD.DCW. The chunks follow it in the order that it lists them."""

    sections: tuple[Section, ...] = declare(Records(Section, len(SECTIONS)), ())
    worlds: tuple[Summary, ...] = declare(Records(Summary, MAX_WORLDS), ())

    def faults(self) -> Iterator[str]:
        if len(self.sections) != len(SECTIONS):
            yield "lacks a section"
        numbers = [world.number for world in self.worlds]
        if numbers != sorted(set(numbers)):
            yield "lists its worlds out of order"


class StoredWorld(Record):
    """A world as its bytes, damaged or not: what undo and recovery keep, and what moves between files."""

    summary: Summary = declare(Nested(Summary), Summary)
    data: bytes = declare(Blob(), b"")


class Source:
    """The bytes of a WORLD.DCW. Until `finish` it reads them from the open file as they are asked for."""

    def __init__(self, content: bytes | BinaryIO, name: str) -> None:
        self.name = name
        self._content = content
        size = len(content) if isinstance(content, bytes) else os.fstat(content.fileno()).st_size
        self.head = bytes(self.read(0, ADVENTURE_FILE.body_end(bytes(self.read(0, HEADER_SIZE)), size, name)))
        self.index = ADVENTURE_FILE.unpack(Index, self.head, name, size)
        self.entries: tuple[Section | Summary, ...] = (*self.index.sections, *self.index.worlds)
        if len(self.head) + sum(entry.size for entry in self.entries) != size:
            raise DamagedFile(f"{name} is damaged: its index does not match its size")

    def read(self, offset: int, size: int) -> Piece:
        if isinstance(self._content, bytes):
            return memoryview(self._content)[offset : offset + size]
        self._content.seek(offset)
        return self._content.read(size)

    def finish(self) -> bytes:
        """Read all that is left and close the file, so that nothing done to it later matters."""
        if not isinstance(self._content, bytes):
            with self._content as file:
                file.seek(0)
                self._content = file.read()
        return self._content

    def chunks(self) -> list[Chunk]:
        """A chunk for each entry of the index, in order."""
        chunks, offset = [], len(self.head)
        for entry in self.entries:
            chunks.append(Chunk((self, offset), entry.size, entry.crc))
            offset += entry.size
        return chunks


class Chunk:
    """A run of bytes with the checksum that it should have."""

    __slots__ = ("_where", "crc", "size")

    def __init__(self, where: bytes | tuple[Source, int], size: int, crc: int) -> None:
        self._where, self.size, self.crc = where, size, crc

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(data, len(data), crc32(data))

    @property
    def data(self) -> Piece:
        return self._where if isinstance(self._where, bytes) else self._where[0].read(self._where[1], self.size)

    def intact(self) -> bool:
        return crc32(self.data) == self.crc

    def checked(self) -> Piece:
        data = self.data
        if crc32(data) != self.crc:
            raise DamagedFile("its bytes were altered")
        return data

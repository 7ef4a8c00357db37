"""The parts of an adventure, each decoded when first needed and encoded again only if it has changed."""

from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any

from dcformats.codec import decode, decode_list, describe, encode, encode_list
from dcformats.errors import DamagedFile, DamagedWorld, InvalidValue
from dcformats.index import Chunk, Section, StoredWorld, Summary
from dcformats.limits import MAX_WORLDS
from dcformats.records import Declared, MutableRecord, changed
from dcformats.worlds import World


class Shelf[R: Declared]:
    """Records of one type by their `key` field, stored together as one chunk."""

    def __init__(self, record_type: type[R], key: str | None, where: str, count: int, chunk: Chunk) -> None:
        self._type, self._key, self._where = record_type, key, where
        self._count, self._chunk = count, chunk
        self._records: dict[Any, R] | None = None
        self._encoded: dict[Any, R] = {}

    @property
    def records(self) -> dict[Any, R]:
        if self._records is None:
            try:
                decoded = decode_list(self._type, self._chunk.checked(), self._count)
                keys = [self._key_of(record) for record in decoded]
                if len(keys) > 1 and (self._key is None or keys != sorted(set(keys))):
                    raise DamagedFile("they are out of order")
            except DamagedFile as error:
                raise DamagedFile(f"{self._where}: {error}") from error
            self._records = dict(zip(keys, decoded, strict=True))
            self._encoded = self._snapshot(self._records)
        return self._records

    def packed(self) -> tuple[Section, Chunk]:
        if self._records is not None and self._records != self._encoded:
            for key, record in self._records.items():
                if not isinstance(record, self._type):
                    raise InvalidValue(f"{key!r} must be of type {self._type.__name__}, not {record!r:.60}")
                if key != self._key_of(record):
                    raise InvalidValue(f"{describe(record)} is filed under {key!r}, which is not its {self._key}")
            ordered = [self._records[key] for key in sorted(self._records)]
            self._count, self._chunk = len(ordered), Chunk.of(encode_list(self._type, ordered))
            self._encoded = self._snapshot(self._records)
        return Section(count=self._count, size=self._chunk.size, crc=self._chunk.crc), self._chunk

    def _key_of(self, record: R) -> Any:
        return getattr(record, self._key) if self._key else None

    @staticmethod
    def _snapshot(records: dict[Any, R]) -> dict[Any, R]:
        return {key: record.copy() if isinstance(record, MutableRecord) else record for key, record in records.items()}


class Worlds(MutableMapping[int, World]):
    """The worlds by number. Getting a damaged one raises `DamagedWorld`; its bytes are kept and saved as they are."""

    def __init__(self, file_name: str, stored: Iterable[tuple[Summary, Chunk]] = ()) -> None:
        self._file_name = file_name
        self._stored = {summary.number: (summary, chunk) for summary, chunk in stored}
        self._open: dict[int, World] = {}
        self._encoded: dict[int, World] = {}

    def __getitem__(self, number: int) -> World:
        if number not in self._open:
            world = self._open[number] = self.peek(number)
            self._encoded[number] = world.copy()
        return self._open[number]

    def __setitem__(self, number: int, world: World) -> None:
        self._forget(number)
        self._open[number] = world

    def __delitem__(self, number: int) -> None:
        if number not in self:
            raise KeyError(number)
        self._forget(number)

    def __contains__(self, number: object) -> bool:
        return number in self._open or number in self._stored

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(self._stored.keys() | self._open.keys()))

    def __len__(self) -> int:
        return len(self._stored.keys() | self._open.keys())

    def add(self, world: World) -> World:
        self[world.number] = world
        return world

    def peek(self, number: int) -> World:
        """A world for reading only. It is not kept, so a pass over all of them takes the memory of one."""
        if number in self._open:
            return self._open[number]
        summary, chunk = self._stored[number]
        try:
            world = decode(World, chunk.checked())
            if Summary.of(world, chunk.size, chunk.crc) != summary:
                raise DamagedFile("it does not match the index")
        except DamagedFile as error:
            name = f" ({summary.name})" if summary.name else ""
            raise DamagedWorld(f"{self._file_name}: world {number}{name} is damaged: {error}", number) from error
        return world

    def summary(self, number: int) -> Summary:
        """A world's id, name, type, size and doors, without decoding it."""
        return Summary.of(self._open[number]) if number in self._open else self._stored[number][0]

    def summaries(self) -> list[Summary]:
        return [self.summary(number) for number in self]

    def number_of(self, id: str) -> int | None:
        """The number of the world with this id."""
        for number, world in self._open.items():
            if world.id == id:
                return number
        return next((n for n, (summary, _) in self._stored.items() if summary.id == id and n not in self._open), None)

    def unused_number(self) -> int | None:
        """The lowest number that no world has and no door names."""
        named = {door.to[0] for summary in self.summaries() for door in summary.doors}
        return next((number for number in range(MAX_WORLDS) if number not in self and number not in named), None)

    def damaged(self) -> list[int]:
        """The numbers of the worlds whose bytes were altered."""
        return [number for number, (_, chunk) in sorted(self._stored.items()) if not chunk.intact()]

    def stored(self, number: int) -> StoredWorld:
        summary, chunk = self.packed(number)
        return StoredWorld(summary=summary, data=bytes(chunk.data))

    def restore(self, stored: StoredWorld) -> None:
        """Put back what `stored` returned, here or in another adventure."""
        summary = stored.summary
        if summary.size != len(stored.data):
            raise DamagedWorld(f"world {summary.number} does not have its stated size", summary.number)
        self._forget(summary.number)
        self._stored[summary.number] = summary, Chunk(stored.data, summary.size, summary.crc)

    def packed(self, number: int) -> tuple[Summary, Chunk]:
        world = self._open.get(number)
        if world is not None and world != self._encoded.get(number):
            if world.number != number:
                raise InvalidValue(f"{describe(world)} is filed under {number}, which is not its number")
            try:
                chunk = Chunk.of(self._repainted(world) or encode(world))
            except InvalidValue as error:
                raise InvalidValue(f"world {number} cannot be stored: {error}") from error
            self._stored[number] = Summary.of(world, chunk.size, chunk.crc), chunk
            self._encoded[number] = world.copy()
        return self._stored[number]

    def _repainted(self, world: World) -> bytes | None:
        """The bytes of a world in which only blocks have changed: the map comes last, so all before it stays."""
        last = self._encoded.get(world.number)
        if not last or changed(world, {"map": last.map}) != last or World.FIELDS["map"].kind.problem(world.map):
            return None
        before = memoryview(self._stored[world.number][1].data)[: -len(last.map)]
        return b"".join((before, world.map)) if len(world.map) == len(last.map) else None

    def _forget(self, number: int) -> None:
        for table in (self._stored, self._open, self._encoded):
            table.pop(number, None)

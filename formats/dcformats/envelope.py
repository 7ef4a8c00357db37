"""The header that starts each of our binary files, and tells a foreign, newer, cut or altered one apart."""

from binascii import crc32
from typing import NamedTuple

from construct import Bytes, Int16ul, Int32ul, Struct

from dcformats.codec import decode, encode
from dcformats.errors import DamagedFile, ForeignFile, NewerFile, TruncatedFile
from dcformats.records import Declared

FORMAT_VERSION = 1
# This layout holds in every version, so that any release can tell a newer file from a damaged one.
_FIELDS = Struct(
    "magic" / Bytes(8), "version" / Int16ul, "file_size" / Int32ul, "body_size" / Int32ul, "body_crc" / Int32ul
)
_FIELDS_SIZE = _FIELDS.sizeof()
HEADER_SIZE = _FIELDS_SIZE + Int32ul.sizeof()


class FileType(NamedTuple):
    """One of our binary files: a header, a record, and perhaps more."""

    magic: bytes
    """Eight bytes."""
    noun: str
    """With its article, as in "a saved game"."""

    def pack(self, record: Declared, following: int = 0) -> bytes:
        """The header and the record, for a file in which `following` more bytes come after them."""
        body = encode(record)
        size = HEADER_SIZE + len(body) + following
        values = {"magic": self.magic, "version": FORMAT_VERSION, "file_size": size}
        fields = _FIELDS.build({**values, "body_size": len(body), "body_crc": crc32(body)})
        return fields + Int32ul.build(crc32(fields)) + body

    def body_end(self, start: bytes, file_size: int, name: str) -> int:
        """Judge a file by its first bytes and its size, and return where its record ends."""
        header = start[:HEADER_SIZE]
        if len(header) < HEADER_SIZE:
            if self.magic.startswith(header[:8]):
                raise TruncatedFile(f"{name} is truncated: it has only {len(header)} bytes")
            raise ForeignFile(f"{name} is not {self.noun} made by DCWORLD")
        intact = crc32(self.magic + header[8:_FIELDS_SIZE]) == Int32ul.parse(header[_FIELDS_SIZE:])
        if not intact and not header.startswith(self.magic):
            raise ForeignFile(f"{name} is not {self.noun} made by DCWORLD")
        fields = _FIELDS.parse(header)
        if not intact or fields.magic != self.magic or not fields.version:
            raise DamagedFile(f"{name} is damaged: its header was altered")
        if fields.version > FORMAT_VERSION:
            raise NewerFile(
                f"{name} was written by a newer DCWORLD (format {fields.version}; this one reads {FORMAT_VERSION})"
            )
        if file_size < fields.file_size:
            raise TruncatedFile(f"{name} is truncated: it has {file_size} of its {fields.file_size} bytes")
        if file_size > fields.file_size:
            raise DamagedFile(f"{name} is damaged: it was altered, and has {file_size - fields.file_size} extra bytes")
        if HEADER_SIZE + fields.body_size > file_size:
            raise DamagedFile(f"{name} is damaged: its header was altered")
        return HEADER_SIZE + int(fields.body_size)

    def unpack[R: Declared](self, record_type: type[R], data: bytes, name: str, file_size: int | None = None) -> R:
        """The record in a file. `data` may stop after the record if the whole size is given."""
        end = self.body_end(data, len(data) if file_size is None else file_size, name)
        if file_size is None and end != len(data):
            raise DamagedFile(f"{name} is damaged: its header was altered")
        body = data[HEADER_SIZE:end]
        if crc32(body) != _FIELDS.parse(data[:HEADER_SIZE]).body_crc:
            raise DamagedFile(f"{name} is damaged: its bytes were altered")
        try:
            return decode(record_type, body)
        except DamagedFile as error:
            raise DamagedFile(f"{name} is damaged: {error}") from error

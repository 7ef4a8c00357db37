"""What holds for every adventure, whatever is in it."""

from binascii import crc32
from contextlib import suppress

import pytest
from construct import Array
from hypothesis import given, settings
from hypothesis import strategies as st

from dcformats import Adventure, Character, DamagedFile, FormatError, Item, Trigger, TruncatedFile, World
from dcformats.codec import decode, decode_list, encode, encode_list
from dcformats.kinds import Nested
from dcformats.layout import rows_of
from dcformats.vocabulary import BLOCK_BYTES
from dcworld.exchange.source import parse_source, source_text
from tests.formats.strategies import adventures, records

ANY_RECORD = st.sampled_from([Item, Character, Trigger, World])


def contents(adventure):
    shelves = (adventure.worlds, adventure.texts, adventure.stats, adventure.puzzles, adventure.stamps)
    return adventure.settings, [dict(shelf) for shelf in shelves]


@given(adventures())
def test_an_adventure_comes_back_from_its_bytes_and_from_its_source(adventure):
    data = adventure.to_bytes()
    assert contents(Adventure.from_bytes(data)) == contents(adventure)
    rebuilt = parse_source(source_text(adventure))
    assert rebuilt.to_bytes() == data
    assert rebuilt.intro == adventure.intro


@given(ANY_RECORD.flatmap(records), st.data())
@settings(max_examples=150)
def test_whatever_bytes_decode_are_the_only_spelling_of_their_record(record, data):
    encoded = bytearray(encode(record))
    assert encode(decode(type(record), bytes(encoded))) == encoded
    for _ in range(20):
        altered = encoded.copy()
        altered[data.draw(st.integers(0, len(encoded) - 1))] = data.draw(st.integers(0, 255))
        with suppress(DamagedFile):
            assert encode(decode(type(record), bytes(altered))) == altered


@given(adventures())
@settings(max_examples=4)
def test_any_cut_or_changed_byte_is_reported(adventure):
    data = adventure.to_bytes()
    for position in range(0, len(data), 1 + len(data) // 500):
        with pytest.raises(TruncatedFile):
            Adventure.from_bytes(data[:position])
        altered = bytearray(data)
        altered[position] ^= 1 + crc32(data[:position]) % 255
        with pytest.raises(DamagedFile):
            contents(Adventure.from_bytes(bytes(altered)))


@given(st.binary(max_size=200), st.integers(0, 60))
def test_arbitrary_bytes_are_refused_with_our_own_error(noise, kept):
    with pytest.raises(FormatError):
        contents(Adventure.from_bytes(Adventure.new().to_bytes()[:kept] + noise))
    with pytest.raises(FormatError):
        decode(World, noise)


@given(ANY_RECORD.flatmap(lambda record_type: st.lists(records(record_type), min_size=1, max_size=4)))
def test_the_fast_rows_agree_with_a_plain_construct_array(made):
    record_type, count = type(made[0]), len(made)
    data, rows = encode_list(record_type, made), rows_of(Nested(record_type))
    plain = Array(count, rows.row).parse(data)
    columns = [tuple(row[cell.name] for row in plain) for cell in rows.row.subcons]
    assert rows.parse(data, count=count) == columns
    assert rows.build(columns) == Array(count, rows.row).build(plain)
    assert decode_list(record_type, data, count) == made


@given(adventures(), st.sampled_from(BLOCK_BYTES))
def test_repainting_an_opened_world_gives_the_bytes_of_one_made_so(adventure, block):
    opened, number = Adventure.from_bytes(adventure.to_bytes()), min(adventure.worlds)
    opened.worlds[number].set_block(3, 2, block)
    adventure.worlds[number] = opened.worlds[number].copy()
    assert opened.to_bytes() == adventure.to_bytes()

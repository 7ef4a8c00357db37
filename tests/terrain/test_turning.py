from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dcformats import BLOCK_IDS, BLOCK_NUMBERS, Character, Door, Item, Stamp, Trigger
from dcworld.content.stamps import built_in
from dcworld.terrain.turning import turned

PLAIN = [n for n, id in enumerate(BLOCK_IDS) if not id.endswith(("-left", "-right")) or id.startswith("counter")]
TURNS = [("mirror", 2), ("flip", 2), ("rotate", 4)]


def stamp_of(*rows, **things):
    blocks = bytes(BLOCK_NUMBERS[id] for row in rows for id in row.split())
    return Stamp(width=len(blocks) // len(rows), height=len(rows), map=blocks, **things)


@st.composite
def stamps(draw):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    at = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    return Stamp(
        width=width,
        height=height,
        map=bytes(draw(st.lists(st.sampled_from(PLAIN), min_size=width * height, max_size=width * height))),
        doors=[Door(at=draw(at), direction=draw(st.sampled_from(Door.FIELDS["direction"].kind.options)))],
        objects=[Item(id="o", at=draw(at))],
        characters=[Character(id="c", at=draw(at))],
        triggers=[Trigger(id="t", at=draw(at))],
    )


@pytest.mark.parametrize(("turn", "times"), TURNS)
@given(stamps() | st.sampled_from(list(built_in().values())))
def test_turning_all_the_way_round_changes_nothing(turn, times, stamp):
    assert reduce(turned, [turn] * times, stamp) == stamp


@given(stamps())
def test_two_rotations_are_a_mirror_and_a_flip(stamp):
    assert turned(turned(stamp, "rotate"), "rotate") == turned(turned(stamp, "mirror"), "flip")


@pytest.mark.parametrize(
    ("turn", "before", "after"),
    [
        ("mirror", ["bed-left bed-right chair"], ["chair-3 bed-left bed-right"]),
        ("mirror", ["torch-right grass grass"], ["grass grass torch-left"]),
        ("flip", ["counter-top-top", "counter-top-bottom", "chair-4"],
         ["chair-2", "counter-top-top", "counter-top-bottom"]),
        ("rotate", ["counter-top-left counter-top-right"], ["counter-top-top", "counter-top-bottom"]),
        ("rotate", ["horizontal-bridge fence-vertical chair"], ["vertical-bridge", "fence-horizontal", "chair-2"]),
        ("rotate", ["table-left", "table-center", "table-right"], ["table-left table-center table-right"]),
    ],
)  # fmt: skip
def test_blocks_with_a_side_turn_too(turn, before, after):
    assert turned(stamp_of(*before), turn) == stamp_of(*after)


@pytest.mark.parametrize(
    ("turn", "at", "direction"),
    [("mirror", (2, 0), "northeast"), ("flip", (0, 1), "southwest"), ("rotate", (1, 0), "northeast")],
)
def test_a_door_keeps_its_block_and_points_the_new_way(turn, at, direction):
    stamp = stamp_of("hut sand sand", "sand sand sand", doors=[Door(at=(0, 0), direction="northwest")])
    result = turned(stamp, turn)
    assert result.doors == (Door(at=at, direction=direction),)
    assert result.map.index(BLOCK_NUMBERS["hut"]) == at[1] * result.width + at[0]

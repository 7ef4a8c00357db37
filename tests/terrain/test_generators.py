import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dcformats import BLOCK_IDS
from dcworld.content.stamps import built_in
from dcworld.terrain.generators import GENERATORS, generate
from dcworld.terrain.generators.land import WALKABLE
from tests.terrain.maps import plain_flood


def open_squares(blocks):
    return [offset for offset, block in enumerate(blocks) if block in WALKABLE]


@pytest.mark.parametrize("name", GENERATORS)
@given(st.integers(18, 110), st.integers(11, 70), st.integers(0, 9999))
@example(18, 11, 0)
@example(300, 11, 1)
@example(18, 300, 2)
def test_every_open_square_can_be_walked_to(name, width, height, seed):
    land = generate(name, width, height, seed)
    reached = sorted(plain_flood(land.blocks, width, land.start, WALKABLE))
    assert len(land.blocks) == width * height
    assert reached == open_squares(land.blocks)
    assert len(reached) > width * height / 12
    assert set(land.sites) - {land.start}
    assert {land.offset(site) for site in land.sites} <= set(reached)


@pytest.mark.parametrize("name", GENERATORS)
def test_the_seed_alone_decides(name):
    maps = [bytes(generate(name, 60, 36, seed).blocks) for seed in (1, 2, 3, 1)]
    assert maps[0] == maps[3]
    assert len(set(maps)) == 3


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("continent", "deep-water shallow-water sand grass forest mountain river-water gravel small-town"),
        ("dungeon", "stone-wall stone-door floor-tiles ladder-up ladder-down torch-left"),
        ("cave", "blue-rocks floor-tiles shallow-water ladder-up ladder-down"),
        ("maze", "stone-wall floor-tiles water-fountain ladder-up ladder-down"),
        ("town", "gravel brick-door bed-left counter-top-left water-fountain stone-wall"),
    ],
)
def test_each_kind_has_its_features(name, expected):
    for seed in range(8):
        assert set(expected.split()) <= {BLOCK_IDS[block] for block in generate(name, 100, 60, seed).blocks}


@pytest.mark.parametrize("name", ["continent", "dungeon", "cave", "maze"])
def test_nobody_walks_off_a_world_that_wraps(name):
    for seed in range(8):
        blocks = generate(name, 40, 24, seed).blocks
        assert not WALKABLE & {*blocks[:40], *blocks[-40:], *blocks[::40], *blocks[39::40]}


@pytest.mark.parametrize("name", GENERATORS)
def test_progress_only_rises(name):
    shares = []
    generate(name, 150, 100, 1, lambda done, total: shares.append(done / total))
    assert len(shares) > 3
    assert shares == sorted(shares)
    assert shares[-1] <= 1


@pytest.mark.parametrize("name", ["house", "inn", "shop", "castle"])
def test_every_room_of_a_stamp_is_reached_from_its_front(name):
    stamp = built_in()[name]
    y, x = divmod(open_squares(stamp.map)[-1], stamp.width)
    assert y == stamp.height - 1
    assert sorted(plain_flood(stamp.map, stamp.width, (x, y), WALKABLE)) == open_squares(stamp.map)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dcworld.terrain.areas import Area, painted, put_in
from dcworld.terrain.flood import flood
from dcworld.terrain.regions import label_regions
from tests.terrain.maps import checkerboard, noise, plain_flood, spiral


@st.composite
def maps(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(1, 9))
    blocks = bytes(byte % 3 for byte in draw(st.binary(min_size=width * height, max_size=width * height)))
    return blocks, width, (draw(st.integers(0, width - 1)), draw(st.integers(0, height - 1)))


def offsets(area, width):
    return sorted(y * width + x for x, y in area)


@given(maps(), st.sampled_from([None, (0,), (0, 1)]), st.booleans())
def test_flood_agrees_with_the_plain_fill(drawn, through, wraps):
    blocks, width, start = drawn
    expected = sorted(plain_flood(blocks, width, start, through, wraps))
    assert offsets(flood(blocks, width, start, through, wraps), width) == expected


@pytest.mark.parametrize("make", [spiral, checkerboard, noise])
@pytest.mark.parametrize("start", [(0, 0), (70, 41)])
def test_flood_of_awkward_maps(make, start):
    blocks = make(131, 90)
    assert offsets(flood(blocks, 131, start), 131) == sorted(plain_flood(blocks, 131, start))


@given(maps(), st.booleans())
def test_each_region_is_what_a_fill_reaches(drawn, wraps):
    mask, width, _ = drawn
    labels, sizes, firsts = label_regions(mask, width, wraps)
    assert [label == 0 for label in labels] == [value == 0 for value in mask]
    assert sum(sizes) == len(mask)
    for label, first in enumerate(firsts[1:], 1):
        reached = sorted(plain_flood(mask, width, divmod(first, width)[::-1], wraps=wraps))
        assert reached == [offset for offset, other in enumerate(labels) if other == label]
        assert (sizes[label], first) == (len(reached), reached[0])


@given(maps())
def test_painting_changes_just_the_area(drawn):
    blocks, width, start = drawn
    area = flood(blocks, width, start) | Area.of([(0, 0)])
    result = bytearray(blocks)
    put_in(result, width, *painted(blocks, width, area, 200))
    assert list(result) == [200 if divmod(n, width)[::-1] in area else old for n, old in enumerate(blocks)]

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dcworld.terrain import shapes
from dcworld.terrain.areas import Area, Box
from dcworld.terrain.paths import shortest_path
from tests.terrain.maps import plain_flood
from tests.terrain.test_flood import maps

squares = st.tuples(st.integers(0, 24), st.integers(0, 18))
areas = st.sets(squares, max_size=40)


def around(square, corners=False):
    x, y = square
    return {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a or b) and (corners or not (a and b))}


@given(areas, areas, squares, squares)
def test_an_area_behaves_as_a_set_of_squares(first, second, corner, other):
    one, two, box = Area.of(first), Area.of(second), Box.between(corner, other)
    assert (set(one | two), set(one & two), set(one - two)) == (first | second, first & second, first - second)
    assert (len(one), corner in one) == (len(first), corner in first)
    assert set(one.within(box)) == first & set(box.squares())
    assert set(one.neighbours()) == {near for square in first for near in around(square) if min(near) >= 0}


@given(areas, st.integers(1, 9))
def test_a_brush_paints_a_square_around_each(given_squares, size):
    brushes = (Box(x - (size - 1) // 2, y - (size - 1) // 2, size, size) for x, y in given_squares)
    assert set(Area.of(given_squares).thickened(size)) == {s for box in brushes for s in box.squares() if min(s) >= 0}


@given(squares, squares)
def test_a_line_can_be_walked_and_stays_near_the_true_one(start, end):
    way = shapes.line_squares(start, end)
    across, down = end[0] - start[0], end[1] - start[1]
    assert (way[0], way[-1], len(way)) == (start, end, abs(across) + abs(down) + 1)
    assert all(second in around(first) for first, second in pairwise(way))
    assert all(abs((x - start[0]) * down - (y - start[1]) * across) <= (abs(across) + abs(down)) / 2 for x, y in way)


@pytest.mark.parametrize("kind", ["box", "ellipse"])
@given(squares, squares)
def test_a_shape_touches_its_frame_is_symmetrical_and_has_no_gap(kind, start, end):
    frame = Box.between(start, end)
    filled, outline = getattr(shapes, f"filled_{kind}")(start, end), getattr(shapes, kind)(start, end)
    assert filled.bounds() == outline.bounds() == frame
    assert {(frame.x + frame.right - x, y) for x, y in filled} == set(filled)
    assert {(x, frame.y + frame.bottom - y) for x, y in filled} == set(filled)
    assert set(outline) == {square for square in filled if not around(square, corners=True) <= set(filled)}


def test_an_ellipse_is_round():
    area = shapes.filled_ellipse((0, 0), (8, 4))
    assert ["".join(".#"[(x, y) in area] for x in range(9)) for y in range(5)] == [
        "..#####..",
        "#########",
        "#########",
        "#########",
        "..#####..",
    ]


@pytest.mark.parametrize("percent", [0, 1, 15, 50, 90, 100])
def test_scattering_takes_its_share_of_the_area(percent):
    area = shapes.filled_ellipse((3, 3), (200, 150))
    chosen = shapes.scattered(area, percent, Random(1))
    assert not chosen - area
    assert 100 * len(chosen) / len(area) == pytest.approx(percent, abs=1)
    assert chosen == shapes.scattered(area, percent, Random(1))


@given(maps(), st.booleans())
def test_a_path_exists_just_where_a_fill_reaches(drawn, wraps):
    blocks, width, goal = drawn
    mask, height = b"\1" + blocks[1:], len(blocks) // width
    way = shortest_path(mask, width, (0, 0), [goal], wraps)
    assert (way is not None) == (goal[1] * width + goal[0] in plain_flood(mask, width, (0, 0), (1, 2), wraps))
    for here, there in pairwise([(0, 0), *(way or ())]):
        assert mask[there[1] * width + there[0]]
        assert there in {(x % width, y % height) if wraps else (x, y) for x, y in around(here)}


def test_a_path_takes_the_short_way():
    mask = bytes(mark == "." for mark in "".join([".....", ".###.", "...#."]))
    assert shortest_path(mask, 5, (0, 0), [(4, 2), (2, 2)]) == [(0, 1), (0, 2), (1, 2), (2, 2)]
    assert shortest_path(mask, 5, (0, 0), [(4, 2)], wraps=True) == [(4, 0), (4, 2)]

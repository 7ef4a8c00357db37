"""Text, keys, frames, palettes and the map view."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from dcworld.content.looks import Look
from dcworld.term import draw, text
from dcworld.term.keys import decode
from dcworld.term.mapview import MapView
from dcworld.term.styles import UNDERLINE, Style, reduce
from dcworld.term.windows_keyboard import key_named
from tests.support.terminal import SEQUENCES, ScriptedTerminal, encode

LOOKS = [Look(letter * 2, letter * 2, 107, 22, 10, 2) for letter in "abcdefg"]
FIGURE = Look("☻/", "h/", 231, -1, 15, -1)


def painted(paint, **settings):
    term = ScriptedTerminal(**settings)
    with term.screen(lambda: paint(term)):
        term.paint()
    return term


def test_characters_taken_as_narrow_are():
    assert [character for character in text._NARROW if wcwidth(character) != 1 or not character.isprintable()] == []


@given(st.text(), st.integers(2, 30))
def test_any_text_wraps_within_its_width_and_loses_no_letter(words, columns):
    rows = text.wrap(words, columns)
    assert all(text.width(row) <= columns and row.isprintable() for row in rows)
    assert "".join("".join(rows).split()) == "".join(text.clean(words).split())
    assert len(text.to_ascii(text.clean(words))) == text.width(words)
    assert text.width(text.pad(words, columns, "^")) == columns


@given(st.lists(st.sampled_from([*SEQUENCES, "a", "[", "O", "ctrl+s", "é"])))
def test_keys_decode_however_they_run_together(keys):
    pending, read = "".join(map(encode, keys)), []
    while pending:
        key, length = decode(pending, final=False)
        read.append(key)
        pending = pending[length:]
    assert read == keys


@given(st.text("\x1b[O<;0129~uMmAa$\r²", min_size=1))
def test_any_bytes_are_used_up(pending):
    assert 0 < decode(pending, final=True)[1] <= len(pending)


def test_windows_key_names():
    names = ["KEY_A2", "PADENTER", "KEY_F(10)", "KEY_IC", "ALT_X"]
    assert [key_named(name) for name in names] == ["up", "enter", "f10", "insert", None]


@pytest.mark.parametrize("colours", [4, 16])
def test_ink_stays_visible_on_small_palettes(colours):
    pairs = [reduce(Style(0, 0, ink, paper), colours) for ink in range(16) for paper in range(8) if ink != paper]
    assert all(ink != paper for ink, paper, _ in pairs)
    assert len({colour for ink, paper, _ in pairs for colour in (ink, paper)}) == colours


def test_frames_join():
    top, below = draw.Rect(0, 0, 7, 5).split_y(2)
    term = painted(lambda term: draw.frames(term, *top.split_x(3), *below.split_x(3)))
    assert [row.rstrip() for row in term.rows[:5]] == ["┌──┬──┐", "│  │  │", "├──┼──┤", "│  │  │", "└──┴──┘"]


def test_the_key_bar_keeps_its_last_hint():
    term = painted(lambda term: draw.key_bar(term, [("X", "Something")] * 20 + [("?", "Help")]))
    assert term.rows[-1].rstrip().endswith("X Something  ? Help")


@given(st.integers(3, 30), st.integers(3, 30), st.booleans(), st.booleans(), st.data())
def test_the_view_shows_the_square_that_it_says(width, height, wraps, crowded, data):
    blocks = bytes((x + 3 * y) % 7 for y in range(height) for x in range(width))
    here = data.draw(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1)))
    figures = {here: FIGURE} | {(x, y): FIGURE for x in range(0, width * crowded, 2) for y in range(height)}
    term = ScriptedTerminal()
    view = MapView(term, LOOKS)
    view.place(draw.Rect(1, 1, 20, 7), blocks, width, height, wraps=wraps)
    view.centre(*here)
    with term.screen(lambda: view.draw(figures, {here: UNDERLINE})):
        term.paint()
    for y, row in enumerate(term.rows[:9]):
        for x in range(1, 23, 2):
            square = view.to_world(x, y)
            look = square and figures.get(square, LOOKS[blocks[square[1] * width + square[0]]])
            assert row[x : x + 2] == (look.glyph if look else "  ")
    x, y = view.to_screen(*here)
    assert view.to_world(x, y) == here
    assert term.cells(y)[x][1].emphasis & UNDERLINE
    assert term.cells(y)[x][1].paper == 22


def test_a_figure_close_to_its_ground_stands_on_black():
    assert Style(28, 16, 10, 0).on(Style(107, 22, 10, 2))[:4] == (28, 16, 10, 0)

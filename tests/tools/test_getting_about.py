"""Jump, the overview and the mouse."""

import pytest

from dcformats import Adventure, Door, World
from dcworld.term.keys import Mouse
from tests.support.terminal import Pty
from tests.tools.scene import SAND, WALL, drawn, farm, go, no_change, one_step, select


def mouse(screen, action, x, y):
    """A mouse key on a square of the world."""
    return screen.press(Mouse(action, *screen.editor.view.to_screen(x, y)))


def wide_world():
    adventure = Adventure()
    adventure.worlds.add(World.blank(0, 1000, 600)).doors = [Door(), Door(number=3, at=(900, 500))]
    return adventure


@pytest.mark.parametrize(
    ("typed", "place"),
    [("12,7", (0, (12, 7))), (" 12 7 ", (0, (12, 7))), ("Door 1", (0, (5, 2))), ("1:3,4", (1, (3, 4))),
     ("world 1", (1, (0, 0))), ("1:d1", (1, (1, 1)))],
)  # fmt: skip
def test_jump(screen, typed, place):
    editor = go(screen, typed).editor
    assert (editor.number, editor.cursor) == place


@pytest.mark.parametrize(
    ("typed", "said"),
    [("40,1", "from 0,0 to 39,19"), ("7", "no world 7"), ("door 9", "no door 9"), ("here", "with a comma")],
)
def test_a_jump_to_nowhere_is_explained(screen, typed, said):
    go(screen, typed).wait_for(said)


@pytest.mark.parametrize("options", [{}, {"colours": 16}, {"ascii_only": True}], ids=str)
def test_the_overview_goes_to_a_door_or_a_click(open_editor, options):
    screen = open_editor(wide_world(), **options)
    screen.press("m").wait_for("Overview", "1000x600").press("tab").wait_for("900,500", "Door 3").press("enter")
    assert screen.editor.cursor == (900, 500)
    x, y = screen.press("m").click(40, 11).editor.cursor
    assert (x, y) == pytest.approx((500, 300), abs=40)
    assert screen.press("m", "end", "down", "esc").editor.cursor == (x, y)


@pytest.mark.parametrize("keys", [["m"], ["ctrl+g"], ["n"], ["n", "enter"], ["v", "right"], ["h"], ["v", "s"]], ids=str)
def test_a_tool_survives_any_size_of_window(screen, keys):
    before = screen.press(*keys).lines[-2:]
    for size in ((1, 1), (20, 5), (60, 18), (200, 50), (80, 24)):
        screen.resize(*size)
    assert screen.lines[-2:] == before


def test_a_click_moves_and_a_drag_draws_without_gaps(screen):
    with no_change(screen):
        mouse(mouse(screen.press(WALL), "click", 8, 6), "release", 8, 6).wait_for("8,6")
    with one_step(screen):
        mouse(mouse(mouse(mouse(screen, "click", 8, 6), "drag", 12, 6), "drag", 12, 8), "release", 12, 8)
    assert drawn(screen, 8, 6, 5, 3) == ["#####", "....#", "....#"]


def test_a_drag_that_began_off_the_map_draws_nothing(screen):
    with no_change(screen):
        mouse(screen.press(WALL, Mouse("click", 3, 20)), "drag", 8, 8)


def test_the_mouse_drags_out_a_shape_and_a_selection(screen):
    with one_step(screen):
        mouse(mouse(mouse(screen.press(SAND).run("box"), "click", 8, 6), "drag", 11, 8), "release", 11, 8)
    assert drawn(screen, 8, 6, 4, 3) == ["ssss", "s..s", "ssss"]
    mouse(mouse(mouse(screen.press("v"), "click", 2, 2), "drag", 5, 4), "release", 5, 4).wait_for("4x3 selected")


def test_one_click_carries_a_piece_and_another_puts_it_down(screen):
    with no_change(screen):
        mouse(mouse(select(screen).press("m"), "click", 9, 7), "release", 9, 7)
    with one_step(screen):
        mouse(mouse(mouse(screen, "click", 9, 7), "drag", 10, 7), "release", 10, 7)
    assert drawn(screen, 9, 7, 4, 1) == ["bB.h"]


def test_the_right_button_takes_a_block_and_the_wheel_scrolls(screen):
    mouse(screen, "right-click", 5, 2).wait_for("Hut")
    assert screen.press(Mouse("wheel-down", 9, 9), Mouse("wheel-down", 9, 9)).editor.view.top == 3
    assert screen.press(Mouse("wheel-up", 9, 9), Mouse("wheel-up", 9, 9)).editor.view.top == 0


def test_the_mouse_on_a_real_terminal(tmp_path):
    farm().save(tmp_path)
    with Pty("dcworld", tmp_path) as screen:
        screen.wait_for("Farm").press(SAND, Mouse("click", 17, 7), Mouse("drag", 25, 7), Mouse("release", 25, 7))
        screen.wait_for("Undo: draw 5 blocks", "12,6")

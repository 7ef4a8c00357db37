import pytest

from tests.tools.scene import FOREST, SAND, WALL, count, drawn, go, no_change, one_step, select


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ("line", ["##.....", ".##....", "..###..", "....##.", ".....##"]),
        ("box", ["#######", "#.....#", "#.....#", "#.....#", "#######"]),
        ("filled box", ["#######"] * 5),
        ("ellipse", [".#####.", "##...##", "#.....#", "##...##", ".#####."]),
        ("filled ellipse", [".#####.", "#######", "#######", "#######", ".#####."]),
    ],
)
def test_a_shape_is_shown_and_then_drawn(screen, shape, expected):
    walls = screen.text.count("█")
    with no_change(screen):
        go(go(screen, "10,5").press(WALL).run(shape), "16,9").wait_for(shape.upper(), "Stone wall, 7x5 from 10,5")
    assert screen.text.count("█") - walls >= 2 * "".join(expected).count("#")
    with one_step(screen):
        screen.press("enter").wait_for("MOVE", f"Undo: {shape} of {''.join(expected).count('#')} blocks")
    assert drawn(screen, 10, 5, 7, 5) == expected


def test_tab_changes_the_shape_and_esc_drops_it(screen):
    with no_change(screen):
        screen.press(WALL, "h", "right", "down").wait_for("LINE").press("tab").wait_for("BOX")
        screen.press("esc").wait_for("MOVE").press("h").wait_for("BOX")


def test_the_brush_widens_a_stroke_and_stops_at_the_edge(screen):
    go(screen, "10,0").press(SAND, ">", ">").wait_for("Brush 3")
    with one_step(screen):
        screen.press("space", "right", "right", "space")
    assert drawn(screen, 8, 0, 7, 3) == [".sssss.", ".sssss.", "......."]
    screen.press("<", "<", "<").wait_for("The brush is 1x1")


def test_the_brush_thickens_a_line(screen):
    go(screen, "10,5").press(WALL, "h", ">", "right", "right", "enter")
    assert drawn(screen, 10, 5, 5, 3) == ["####.", "####.", "....."]


def test_scatter_keeps_to_the_selection(screen):
    with no_change(screen):
        select(screen.press(FOREST), "10,5", "29,14").press("s").wait_for("Forest on 15% of 200 squares")
        first = screen.press("right", "right", "right", "right").wait_for("50%").text
        assert screen.press("space").text != first
    with one_step(screen):
        screen.press("enter")
    assert 70 < "".join(drawn(screen, 10, 5, 20, 10)).count("f") == count(screen, "forest") < 130


def test_scatter_without_a_selection_keeps_to_the_connected_area(screen):
    screen.press(FOREST).run("scatter").wait_for("796 squares").press(*["right"] * 9, "enter")
    assert (count(screen, "bed-left"), count(screen, "hut")) == (1, 1)
    assert count(screen, "forest") > 650


def test_replace_in_the_world(screen):
    with one_step(screen):
        screen.run("replace").wait_for("Replace which block in this world?", "796").press("enter")
        screen.type("forest").press("enter").wait_for("Replaced 796 blocks")
    assert drawn(screen, 2, 2, 4, 1) == ["bBfh"]


def test_replace_in_the_selection(screen):
    select(screen, "0,0", "3,2").press("e").type("grass").press("enter").type("sand").press("enter")
    assert drawn(screen, 0, 1, 5, 3) == ["ssss.", "ssbB.", "....."]

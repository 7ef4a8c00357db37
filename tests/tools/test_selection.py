import pytest

from dcformats import Door
from tests.tools.scene import SAND, aims, drawn, farm, go, no_change, one_step, select

YARD = ["bB.h", "....", "...#"]


def test_fill(screen):
    select(screen.press(SAND)).wait_for("SELECT", "4x3 selected, from 2,2")
    with one_step(screen):
        screen.press("f").wait_for("Undo: fill 12 blocks")
    assert drawn(screen, 1, 2, 6, 4) == [".ssss."] * 3 + ["......"]


def test_a_copy_has_things_of_its_own_that_act_on_the_copy(screen):
    with no_change(screen):
        go(select(screen).press("y").wait_for("Copied 4x3 with 4 things").press("ctrl+v"), "12,6").wait_for("PASTE")
        assert screen.text.count("☻") == 2
    with one_step(screen):
        screen.press("enter")
    world = screen.editor.world
    assert drawn(screen, 12, 6, 4, 3) == drawn(screen, 2, 2, 4, 3) == YARD
    assert [(each.name, each.at) for each in world.characters] == [("Ann", (3, 3)), ("Ann", (13, 7))]
    assert len({each.id for each in world.objects}) == 2
    assert world.door(2) == Door(number=2, at=(15, 6), to=(1, 1), direction="east")
    assert aims(world.triggers[2]) == [("", (15, 8)), ("", (20, 9)), ("", 2)]
    assert world.triggers[:2] == farm().worlds[0].triggers


def test_a_move_takes_along_whatever_acts_on_it(screen):
    with one_step(screen):
        go(select(screen).press("m"), "4,3").press("enter")
    world = screen.editor.world
    triggers = {trigger.id: aims(trigger) for trigger in world.triggers}
    assert drawn(screen, 2, 2, 6, 4) == ["......", "..bB.h", "......", ".....#"]
    assert [(each.id, each.at) for each in world.characters] == [("ann", (5, 4))]
    assert triggers == {"lever": [("", (7, 5)), ("", (20, 9)), ("", 1)], "far": [("", (7, 5)), ("", 1)]}
    assert aims(screen.adventure.worlds[1].triggers[0]) == [("home", (5, 5)), ("", (5, 4))]


@pytest.mark.parametrize("keys", [("m",), ("x", "ctrl+v")], ids=["move", "cut and paste"])
def test_going_to_another_world_keeps_doors_and_effects_right(screen, keys):
    go(select(screen).press(*keys, "]"), "10,8")
    with one_step(screen):
        screen.press("enter")
    home, barn = screen.adventure.worlds[0], screen.adventure.worlds[1]
    assert drawn(screen, 10, 8, 4, 3) == YARD
    assert (home.characters, home.door(1), len(set(home.map))) == ([], None, 1)
    assert [each.id for each in (*barn.characters, *barn.objects)] == ["ann", "spade"]
    assert [(door.number, door.at, door.to) for door in barn.doors] == [(1, (1, 1), (1, 0)), (0, (13, 8), (1, 1))]
    assert aims(home.triggers[0]) == [("barn", (13, 10)), ("barn", 0)]
    assert aims(barn.triggers[0]) == [("barn", (11, 10)), ("", (5, 4))]
    assert aims(barn.triggers[1]) == [("", (13, 10)), ("home", (20, 9)), ("", 0)]


def test_only_the_first_paste_of_a_cut_is_the_original(screen):
    with one_step(screen):
        select(screen).press("x").wait_for("Cut 4x3 with 4 things")
    go(go(screen.press("ctrl+v"), "10,5").press("space"), "20,5").press("enter")
    assert [each.id == "ann" for each in screen.editor.world.characters] == [True, False]


def test_a_paste_over_the_edge_says_what_is_left_out(screen):
    go(select(screen).press("y", "ctrl+v"), "38,18").press("enter").wait_for("beyond the edge: 3 things")
    assert drawn(screen, 38, 18, 2, 2) == ["bB", ".."]


def test_a_move_stops_at_the_edge(screen):
    go(select(screen).press("m"), "39,19").press("enter")
    assert drawn(screen, 36, 17, 4, 3) == YARD


def test_a_door_is_not_pasted_on_a_door(screen):
    with no_change(screen):
        go(select(screen.press(SAND)).press("y", "ctrl+v"), "2,2").press("enter").wait_for("a square holds one door")


@pytest.mark.parametrize(
    ("keys", "expected", "ann", "way"),
    [
        ("h", ["h.bB", "....", "#..."], (4, 3), "west"),
        ("i", ["...#", "....", "bB.h"], (3, 3), "east"),
        ("r\r", ["..b.", "..B.", "....", "#.h."], (3, 3), "south"),
    ],
)
def test_mirror_flip_and_rotate(screen, keys, expected, ann, way):
    with one_step(screen):
        select(screen).type(keys)
    world = screen.editor.world
    wall = next((2 + row.index("#"), y) for y, row in enumerate(expected, 2) if "#" in row)
    assert drawn(screen, 2, 2, 4, len(expected)) == expected
    assert (world.characters[0].at, world.door(1).direction) == (ann, way)
    assert {aims(trigger)[0] for trigger in world.triggers} == {("", wall)}


def test_a_rotation_that_does_not_fit_is_refused(screen):
    with no_change(screen):
        screen.press("ctrl+a", "r", "enter").wait_for("At 20x40 it does not fit")


def test_clearing_lists_what_still_needs_the_door(screen):
    with no_change(screen):
        select(screen).press("delete").wait_for("is used by", "Barn").press("n")
    with one_step(screen):
        screen.press("delete", "y")
    assert (drawn(screen, 2, 2, 4, 3), screen.editor.world.objects) == (["...."] * 3, [])


@pytest.mark.parametrize(("command", "said"), [("paste", "Nothing is copied"), ("rotate", "Nothing is selected")])
def test_a_tool_says_what_it_lacks(screen, command, said):
    screen.run(command).wait_for(said)


def test_what_changed_under_a_carried_piece_is_not_moved(screen):
    select(screen.press(SAND)).press("m", "f")
    with no_change(screen):
        screen.press("right", "enter").wait_for("has changed since")


@pytest.mark.parametrize(
    ("place", "part"), [("3,3", "characters"), ("2,4", "objects"), ("5,2", "doors"), ("4,4", "triggers")]
)
def test_a_thing_is_carried_or_duplicated_without_its_block(screen, place, part):
    blocks, before = bytes(screen.editor.world.map), len(getattr(screen.editor.world, part))
    with one_step(screen):
        go(go(screen, place).press("z").wait_for("Carrying"), "9,9").press("z")
    assert [each.at for each in getattr(screen.editor.world, part)][before - 1 :] == [(9, 9)]
    with one_step(screen):
        go(screen, "9,9").run("duplicate").press("right", "enter")
    assert [each.at for each in getattr(screen.editor.world, part)][before - 1 :] == [(9, 9), (10, 9)]
    assert screen.editor.world.map == blocks


@pytest.mark.parametrize("name", ["house", "inn", "shop", "castle"])
def test_a_built_in_stamp(screen, name):
    with one_step(screen):
        go(screen, "8,1").press("n").type(name).press("enter").wait_for("STAMP")
        screen.press("enter").wait_for(f"Undo: stamp {name}")
    assert "." not in drawn(screen, 8, 1, 9, 1)[0]


def test_an_own_stamp_is_kept_placed_and_deleted(screen):
    with one_step(screen):
        select(screen).press("n").type("Yard {0} %s").press("enter").wait_for("Kept as Yard {0} %s")
    go(screen, "1:10,8").press("n").wait_for("Your own").press("enter", "enter")
    assert drawn(screen, 10, 8, 4, 3) == YARD
    assert aims(screen.editor.world.triggers[1]) == [("", (13, 10)), ("home", (20, 9)), ("", 0)]
    with one_step(screen):
        screen.press("n", "delete", "y", "esc")
    assert not screen.adventure.stamps

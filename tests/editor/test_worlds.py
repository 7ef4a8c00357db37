"""Doors, and making, resizing, copying, renumbering and deleting worlds."""

import pytest

from dcformats import BLOCK_NUMBERS, Adventure, Effect, Trigger
from tests.editor.driving import state
from tests.screens.village import DOOR, village


def links(adventure):
    """Each door, and the names of the worlds that it joins."""
    worlds = adventure.worlds
    return sorted(
        (world.name, door.number, worlds[door.to[0]].name if door.to[0] in worlds else "", door.to[1])
        for world in worlds.values()
        for door in world.doors
    )


def saved(screen, folder):
    screen.press("ctrl+s").wait_for("Saved")
    return Adventure.open(folder)


@pytest.mark.parametrize(
    ("block", "type"),
    [("small_town", "small-town"), ("cave_in_grass", "dungeon"), ("small_castle_1", "castle"), ("hut", "house")],
)
def test_a_new_world_follows_the_block_under_its_door(start, block, type):
    screen = start().play(f"up b {block} enter enter o f10 y e").wait_for("World 2", "9,10")
    world = screen.editor.world
    assert (world.type, world.edge_door, [(door.number, door.to) for door in world.doors]) == (type, 0, [(0, (0, 2))])
    screen.play("j 3,3 enter backspace").wait_for("World 0", "8,4")


def test_a_world_that_a_door_names_counts_as_used(start):
    screen = start().play("up o f10 n up o f10 n")
    assert [(door.number, door.to) for door in screen.editor.world.doors[2:]] == [(2, (2, 0)), (3, (3, 0))]
    assert list(screen.adventure.worlds) == [0, 1]
    screen.press("e").wait_for("World 3", "arrives at 0,0")


def test_start_here_opens_or_moves_the_start(start, tmp_path):
    screen = start(tmp_path / "new").wait_for("No start yet").press("right").run("start here").wait_gone("No start")
    screen.press("down").run("start here").press("right").wait_for("0  . Start")
    assert [(door.number, door.at) for door in screen.editor.world.doors] == [(0, (1, 1))]


def test_a_door_that_becomes_the_start_is_still_arrived_at(start):
    worlds = start().press("right").run("start here").adventure.worlds
    assert worlds[0].door(worlds[1].doors[0].to[1]).at == worlds[0].door(0).at == DOOR


def test_deleting_a_door_lists_what_leads_to_it(start):
    screen = start().play("right x").wait_for("Door 1 is used by", "Door 0, Keep").press("enter")
    assert screen.editor.world.door(1)
    assert not screen.play("x y").editor.world.door(1)


@pytest.mark.parametrize(
    ("anchor", "shift"), [("top_left", (0, 0)), ("bottom_right", (10, 6)), ("centre", (5, 3)), ("Right", (10, 3))]
)
def test_growing_on_any_side_keeps_the_contents(start, tmp_path, anchor, shift):
    adventure = village()
    wall = Effect(do="change-block", world=adventure.worlds[0].id, at=(1, 1))
    adventure.worlds[1].triggers.append(Trigger(when="step", then=(wall,)))
    adventure.worlds[0].set_block(3, 3, "sand")
    adventure.save(tmp_path / "wired")
    screen = start(tmp_path / "wired").run("resize").play(f"28x17 enter {anchor} enter").wait_for("28x17", "(Start)")
    old, new = adventure.worlds[0], screen.editor.world

    def moved(x, y):
        return x + shift[0], y + shift[1]

    assert new.block_at(*moved(3, 3)) == BLOCK_NUMBERS["sand"]
    for part in ("doors", "objects", "characters"):
        assert [thing.at for thing in getattr(new, part)] == [moved(*thing.at) for thing in getattr(old, part)]
    assert screen.adventure.worlds[1].triggers[0].then[0].at == moved(1, 1)
    assert state(screen.press("u").adventure) == state(adventure)


@pytest.mark.parametrize(("anchor", "lost"), [("top_left", "Cup at 27,16"), ("bottom_right", "Tom at 2,2")])
def test_shrinking_lists_the_losses_first(start, anchor, lost):
    screen = start().run("resize").play("28x17 enter enter end pagedown i Cup f10 4 enter home pageup enter")
    before = state(screen.adventure)
    screen.run("resize").play(f"18x11 enter {anchor} enter").wait_for(lost, "1 block other than grass").press("enter")
    assert state(screen.adventure) == before
    screen.run("resize").play(f"18x11 enter {anchor} enter y").wait_for("18x11")
    assert lost.split()[0].encode() not in screen.adventure.to_bytes()
    assert state(screen.press("u").adventure) == before


def test_a_copy_of_the_open_world_has_its_own_ids_and_the_same_ways_out(start, folder):
    before = links(village())
    after = saved(start().run("copy world").wait_for("World 2", "Gullwick copy"), folder)
    assert links(after) == sorted([*before, ("Gullwick copy", 0, "Gullwick copy", 0), ("Gullwick copy", 1, "Keep", 0)])
    ids = [each.id for world in after.worlds.values() for each in (world, *world.objects, *world.characters)]
    assert len(set(ids)) == len(ids) == 15


@pytest.mark.parametrize("keys", ["7 enter", "1 enter y"])
def test_doors_follow_a_renumbered_world(start, folder, keys):
    after = saved(start().run("renumber world").play(keys).wait_for(f"World {keys[0]}  Gullwick"), folder)
    assert links(after) == links(village())


@pytest.mark.parametrize(("answer", "left"), [("y", []), ("k", [("Gullwick", 1, "", 0)])])
def test_deleting_the_open_world(start, folder, answer, left):
    screen = start().press("]").run("delete world").wait_for("Door 1, Gullwick 9,5").press(answer).wait_for("World 0")
    assert links(saved(screen, folder)) == [("Gullwick", 0, "Gullwick", 0), *left]
    screen.run("delete world").wait_for("needs one world")
    assert links(screen.press("u").adventure) == links(village())


def test_the_list_of_worlds_and_their_connections(start):
    screen = start().play("up o f10 n l").wait_for("0  Gullwick", "1  Keep").play("keep enter").wait_for("World 1")
    screen.play("l ctrl+n").wait_for("World 3").run("connections")
    screen.wait_for("├─1 Keep", "└►World 2", "not made", "No door leads here from the start")

from itertools import count

import pytest

from dcformats import BLOCK_IDS
from dcworld.terrain.generators import GENERATORS, generate
from dcworld.terrain.generators.land import WALKABLE
from tests.tools.scene import drawn, no_change, one_step, select


@pytest.mark.parametrize("name", GENERATORS)
def test_a_new_adventure_gets_a_map_and_a_start(open_editor, name):
    screen = open_editor(None)
    with one_step(screen):
        screen.press("ctrl+g", *["right"] * list(GENERATORS).index(name), "s").type("7").press("enter")
        screen.wait_for(f"►{name.capitalize()}", "60x36  seed 7").press("enter").wait_for(f"A {name} from seed 7")
    world, land = screen.editor.world, generate(name, 60, 36, 7)
    assert (world.map, world.type, world.door(0).at) == (land.blocks, GENERATORS[name].world_type, land.start)


def test_the_preview_changes_nothing(screen):
    with no_change(screen):
        first = screen.press("ctrl+g").term.frame[1:19]
        assert screen.press("space").term.frame[1:19] != first
        screen.press("z").type("5x5").press("enter").wait_for("from 18x11 to 1000x1000").press("esc", "esc")


def test_things_end_up_on_open_ground_and_doors_on_towns(screen):
    with one_step(screen):
        screen.press("ctrl+g", "z").type("70x40").press("enter", "enter").wait_for("things moved")
    world = screen.editor.world
    assert (world.width, world.height, len(world.doors)) == (70, 40, 2)
    assert {world.block_at(*each.at) for each in (*world.objects, *world.characters, *world.triggers)} <= WALKABLE
    assert [BLOCK_IDS[world.block_at(*door.at)] for door in world.doors] == ["small-town", "small-castle-1"]


def test_a_selection_is_generated_by_itself(screen):
    select(screen, "0,0", "5,5").press("ctrl+g").wait_for("at least 18x11").press("esc")
    with one_step(screen):
        select(screen, "8,1", "28,13").press("ctrl+g", "left", "left", "enter")
    assert drawn(screen, 7, 0, 23, 2) == ["." * 23, "." + "#" * 21 + "."]


def test_a_slow_generator_shows_progress_and_can_be_cancelled(screen):
    ticks = count()
    with no_change(screen):
        screen.term.clock = lambda: next(ticks)
        screen.press("ctrl+g")
        assert "Making a continent" in screen.text
        screen.press("esc").wait_for("Cancelled")

"""What `look`, `list` and `map` tell, and what they keep back."""

import pytest

from dcformats import BLOCK_NUMBERS, Adventure, Door, Item, World
from tests.player.playing import Tiles, console, edit

LEGEND = {".": "grass", "~": "deep-water", "#": "stone-wall", "h": "hut"}


@pytest.fixture
def land(tmp_path):
    def build(row, type="outdoors", rim="~", description=""):
        """A world 60 wide whose middle row is `row`. The party starts at 2,5, and each hut is the way to a place."""
        blocks = bytearray(BLOCK_NUMBERS[LEGEND[letter]] for letter in rim * 300 + row + rim * 300)
        huts = [x for x, letter in enumerate(row) if letter == "h"]
        doors = [Door(number=n, at=(x, 5), to=(n, 0)) for n, x in enumerate([2, *huts])]
        adventure = Adventure()
        adventure.worlds.add(World(number=0, type=type, width=60, map=blocks, doors=doors, description=description))
        for number, x in enumerate(huts, 1):
            back = Door(number=0, at=(1, 1), to=(0, number))
            adventure.worlds.add(
                World(number=number, type="house", name=f"Inn{x}", map=bytearray(18 * 11), doors=[back])
            )
        adventure.save(tmp_path)
        return tmp_path

    return build


def played(folder, script):
    return console(folder, script, "--quick", "--invincible").last


def test_a_bearing_goes_round_the_world_only_where_the_party_could(land):
    assert "Inn55, 53 steps east" in played(land("#" + "." * 54 + "h...#", "dungeon", "#"), "look")


def test_a_bearing_takes_the_short_way_round_an_open_world(land):
    assert "Inn55, 7 steps west" in played(land("." * 55 + "h...."), "look")


def test_a_walled_dungeon_is_drawn_once(land):
    with Tiles(land("#" + "." * 54 + "h...#", "dungeon", "#")) as tiles:
        assert tiles.line_with("@/ .").startswith("│██ .@/")


def test_a_far_place_is_nameless_until_it_is_seen_or_visited(land):
    folder = land("~" + "." * 39 + "h" + "." * 18 + "~")
    assert "Exits" not in played(folder, "look")
    assert "Hut, unexplored, 38 steps east, at 40,5" in played(folder, "list")
    assert "Inn40, 10 steps east" in played(folder, "goto 30,5;look")
    assert "Inn40, 38 steps east" in played(folder, "go hut;enter;goto 2,5;look")
    with Tiles(folder) as tiles:
        assert "Inn40" not in tiles.press("m").wait_for("Hut, unexplored").text


def test_a_place_that_has_been_heard_of_is_named(land):
    assert "Inn40, 38 steps east" in played(
        land("~" + "." * 39 + "h" + "." * 18 + "~", description="To Inn40."), "look"
    )


def test_an_island_is_listed_only_while_it_is_in_view(land):
    folder = land("~....~~~h" + "~" * 31 + "h" + "~" * 19, description="To Inn40.")
    assert played(folder, "list").endswith("Exits:\n  Inn8, 6 steps east, at 8,5, out of reach")


def test_what_a_hidden_door_hides_is_not_named_until_the_door_is_found(harbour):
    edit(harbour, lambda adventure: adventure.worlds[0].objects.append(Item(type="gem", name="Hoard", at=(1, 5))))
    assert "Hoard" not in console(harbour, "goto 4,5;look;list;map;get horde;get all").text
    assert 'You see no "hoard" here.' in played(harbour, "look hoard")
    assert "Hoard, 3 steps west, at 1,5, behind a locked door" in played(harbour, "search 3,5;list")


def test_in_the_dark_list_goes_as_far_as_a_light_allows(harbour):
    edit(harbour, lambda adventure: adventure.worlds[1].objects.append(Item(type="thing", name="Cart", at=(25, 2))))
    unlit = played(harbour, "go down;list")
    assert "You need a torch" in unlit and "Up to Harbour" in unlit and "Cart" not in unlit and "Lamp" not in unlit
    near = played(harbour, "get torch;go down;look")
    assert '"list" looks further' in near and "Cart" not in near
    lit = played(harbour, "get torch;go down;list")
    assert "Cart, 27 steps east, at 25,2" in lit and "East to Lamp room" in lit and "Troll" not in lit

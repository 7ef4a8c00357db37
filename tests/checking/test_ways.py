import pytest

from dcformats import Door, Item


def test_world_unreachable(isle):
    del isle.field.doors[1]
    isle.door(isle.hut, 0, to=(0, 0))
    assert isle.found() == [("world-unreachable", 1, None)]
    isle.trigger({"do": "move", "world": "hut", "at": (3, 3)})
    assert isle.found() == []


def test_a_walled_in_door_is_reported_once(isle):
    isle.door(isle.field, 1, at=(13, 6))
    isle.ring(13, 6)
    isle.hut.objects.append(Item(name="Cup", at=(4, 4)))
    (problem,) = isle.problems()
    assert (problem.code, problem.place) == ("world-unreachable", (1, None))
    assert "Field at 13,6" in problem.message


def test_a_ship_that_a_pirate_leaves(isle):
    isle.door(isle.field, 1, at=(13, 6))
    isle.ring(13, 6, "deep-water")
    assert isle.codes() == ["world-unreachable"]
    isle.person("Pirate", role="monster", stats=23)
    assert isle.found() == []


def test_a_spell_leads_out_of_a_dungeon(isle):
    isle.door(isle.hut, 0, to=(1, 0))
    isle.hut.type = "dungeon"
    assert isle.codes() == ["no-way-back"]
    isle.item("Scroll", type="scroll", spell="exit")
    assert isle.found() == []


def test_worlds_behind_an_unreachable_one_are_not_listed_too(isle):
    isle.door(isle.field, 1, at=(13, 6))
    isle.ring(13, 6)
    isle.world(3, "Loft", (0, (1, 1), (1, 0)))
    isle.hut.doors.append(Door(number=1, at=(5, 5), to=(3, 0)))
    (problem,) = isle.problems()
    assert problem.place == (1, None)
    assert "1 more" in problem.message


def test_no_way_back(isle):
    isle.door(isle.hut, 0, to=(1, 0))
    assert isle.found() == [("no-way-back", 0, (5, 1))]


def test_a_way_back_that_is_walled_in_is_none(isle):
    isle.door(isle.field, 1, to=(3, 0))
    del isle.adventure.worlds[1]
    pit = isle.world(3, "Pit", (0, (1, 1), (3, 0)), (1, (9, 5), (0, 1)))
    for y in range(pit.height):
        pit.set_block(5, y, "stone-wall")
    assert isle.found() == [("no-way-back", 0, (5, 1)), ("thing-unreachable", 3, (9, 5))]


@pytest.mark.parametrize("way", ["edge", "trigger", "ending"])
def test_any_way_out_will_do(isle, way):
    isle.door(isle.hut, 0, to=(1, 0))
    isle.trigger({"do": "move", "world": "field", "at": (3, 3)} if way == "trigger" else {"do": "win"})
    if way == "edge":
        isle.world(1, "Hut", (0, (1, 1), (1, 0)), (1, (5, 5), (0, 1))).edge_door = 1
        isle.adventure.worlds[1].set_block(5, 5, "stone-wall")
    else:
        isle.hut.triggers.append(isle.field.triggers.pop())
    assert isle.found() == []


@pytest.mark.parametrize(
    "place",
    [
        lambda isle: isle.item(at=(13, 6)),
        lambda isle: isle.person("Ann", "Hello.", at=(13, 6)),
        lambda isle: isle.trigger({"do": "say"}, at=(13, 6)),
    ],
)
def test_thing_unreachable(isle, place):
    place(isle)
    assert isle.found() == []
    isle.ring(13, 6)
    assert isle.found() == [("thing-unreachable", 0, (13, 6))]


@pytest.mark.parametrize(
    ("block", "means"),
    [
        ("deep-water", lambda isle: isle.item("Ship", (11, 6), type="vehicle", vehicle="large-ship")),
        ("mountain", lambda isle: (isle.item("Rope", type="rope"), isle.item("Hooks", type="hooks"))),
        ("stone-wall", lambda isle: isle.trigger({"do": "change-block", "at": (11, 6)})),
        ("stone-wall", lambda isle: isle.item("Scroll", type="scroll", spell="float-object", range=5)),
    ],
)
def test_means_of_getting_there(isle, block, means):
    isle.item(at=(13, 6))
    isle.ring(13, 6, block)
    assert isle.codes() == ["thing-unreachable"]
    means(isle)
    assert isle.found() == []


def test_talk_reaches_across_a_counter(isle):
    isle.person(role="merchant", at=(13, 6))
    isle.ring(13, 6, radius=1)
    assert isle.codes() == ["thing-unreachable"]
    isle.field.set_block(12, 6, "counter-top-center")
    assert isle.found() == []


def test_scenery_need_not_be_reached(isle):
    isle.ring(13, 6)
    isle.item("Statue", (13, 6), weight=998)
    isle.person(at=(13, 5))
    isle.person("Bear", role="monster", at=(13, 7))
    assert isle.found() == []

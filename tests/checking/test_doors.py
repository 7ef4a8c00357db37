import pytest

from dcformats import Adventure, Item
from dcworld.analysis.check import check


def test_a_sound_adventure_has_no_problems(isle):
    assert isle.found() == []


def test_a_new_adventure_lacks_a_start_and_an_ending():
    found = [(problem.code, problem.severity) for problem in check(Adventure.new())]
    assert found == [("no-start", "error"), ("no-ending", "warning")]


def test_no_world_0_is_no_start(isle):
    del isle.adventure.worlds[0]
    assert isle.found() == [("no-start", None, None), ("door-to-nowhere", 1, (1, 1))]


@pytest.mark.parametrize(("to", "words"), [((7, 0), "world 7, which"), ((0, 9), "door 9 of world 0")])
def test_door_to_nowhere(isle, to, words):
    isle.door(isle.hut, 0, to=to)
    assert isle.found() == [("door-to-nowhere", 1, (1, 1))]
    assert words in isle.problems()[0].message


def test_a_trigger_that_wins_is_an_ending(isle):
    del isle.adventure.worlds[2], isle.field.doors[2]
    assert isle.found() == [("no-ending", None, None)]
    isle.trigger({"do": "win"})
    assert isle.found() == []


@pytest.mark.parametrize("block", ["stone-wall", "deep-water", "mountain", "table-left"])
def test_arrival_blocked(isle, block):
    isle.hut.set_block(1, 1, block)
    assert isle.found() == [("arrival-blocked", 1, (1, 1))]


def test_the_start_is_an_arrival(isle):
    isle.field.set_block(1, 1, "deep-water")
    assert isle.found() == [("arrival-blocked", 0, (1, 1))]
    isle.item("Ship", (1, 1), type="vehicle", vehicle="large-ship")
    assert isle.found() == []


def test_a_door_at_sea_may_lead_to_sea(isle):
    isle.field.set_block(5, 1, "deep-water")
    isle.field.set_block(5, 2, "deep-water")
    isle.hut.set_block(1, 1, "deep-water")
    isle.item("Ship", (5, 2), type="vehicle", vehicle="large-ship")
    assert isle.found() == []


def test_a_ship_elsewhere_does_not_help_a_walker(isle):
    isle.hut.set_block(1, 1, "deep-water")
    isle.field.set_block(5, 5, "deep-water")
    isle.item("Ship", (5, 5), type="vehicle", vehicle="large-ship")
    assert isle.codes() == ["arrival-blocked"]


def test_an_ending_needs_no_ground(isle):
    isle.end.set_block(1, 1, "deep-water")
    assert isle.found() == []


def test_a_lock_needs_a_key_of_its_code(isle):
    isle.door(isle.field, 1, lock=5)
    isle.item("Key", type="key", code=4)
    assert isle.found() == [("lock-without-key", 0, (5, 1))]


KEY = Item(id="key", type="key", code=5)


@pytest.mark.parametrize(
    "supply",
    [
        lambda isle: isle.item("Key", type="key", code=5),
        lambda isle: isle.item("Box", type="chest", contents=[KEY]),
        lambda isle: isle.person(role="merchant", stats=isle.stats(KEY)),
        lambda isle: isle.person(role="monster", stats=isle.stats(KEY)),
        lambda isle: isle.trigger({"do": "give-item", "gift": KEY}),
        lambda isle: isle.trigger({"do": "unlock", "door": 1}),
    ],
)
def test_a_key_may_come_from_anywhere(isle, supply):
    isle.door(isle.field, 1, lock=5)
    supply(isle)
    assert isle.found() == []


def test_a_key_that_is_only_wanted_opens_nothing(isle):
    isle.door(isle.field, 1, lock=5)
    isle.person(role="quester", stats=isle.stats(KEY))
    assert isle.codes() == ["lock-without-key", "quest-item-missing"]


@pytest.mark.parametrize("block", ["stone-locked-door", "brick-hidden-door"])
def test_locked_blocks_need_a_key_of_code_0(isle, block):
    isle.hut.set_block(4, 4, block)
    isle.hut.set_block(6, 4, block)
    assert isle.found() == [("lock-without-key", 1, (4, 4))]
    assert "1 more" in isle.problems()[0].message
    isle.trigger({"do": "change-block", "world": "hut", "at": (4, 4)})
    assert isle.found() == [("lock-without-key", 1, (6, 4))]
    isle.item("Key", type="key")
    assert isle.found() == []


def test_a_locked_chest_can_be_broken(isle):
    isle.item("Box", type="chest", lock=3)
    assert isle.found() == []

"""The eleven vehicles."""

from typing import get_args

import pytest

from dcformats import Door, Stats
from dcformats.vocabulary import Vehicle
from tests.engine.table import LEGEND, NEXT, START, Table, hero_stats, person, reloaded, thing, world

CROSSES = {
    **dict.fromkeys(("horse", "camel", "car"), ".r"),
    **dict.fromkeys(("raft", "skiff"), "rs"),
    **dict.fromkeys(("sail-boat", "small-ship", "large-ship"), "s~"),
    **dict.fromkeys(("magic-carpet", "helicopter", "airplane"), ".rs~^#"),
}
VEHICLES = get_args(Vehicle.__value__)
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
BACK = {"north": "south", "east": "west", "south": "north", "west": "east"}


def ride(kind, at=NEXT):
    return thing("Ride", "vehicle", at, vehicle=kind)


@pytest.mark.parametrize("kind", VEHICLES)
def test_what_each_crosses(kind):
    crossed = ""
    for letter in ".rs~^#":
        table = Table(ride(kind), type="outdoors", rows=("", f"..{CROSSES[kind][0]}{letter}")).calm()
        table.do("board ride", "step east")
        crossed += letter if table.state.vehicle and table.state.at == (3, 1) else ""
    assert crossed == CROSSES[kind]


def test_on_foot_only_land_is_crossed():
    crossed = [letter for letter in LEGEND if Table(rows=("", f"..{letter}")).do("step east") == ""]
    assert crossed == ["."]


@pytest.mark.parametrize("start", [(5, 5), (0, 0), (17, 10)])
@pytest.mark.parametrize("kind", VEHICLES)
def test_each_is_boarded_and_left_on_every_side_and_across_a_wrapping_edge(kind, start):
    for way, (dx, dy) in WAYS.items():
        berth = (start[0] + dx) % 18, (start[1] + dy) % 11
        rows = [""] * berth[1] + ["." * berth[0] + CROSSES[kind][0]]
        table = Table(ride(kind, berth), Door(at=start), type="outdoors", rows=rows).calm()
        table.do("board ride")
        assert (table.state.at, table.state.vehicle.vehicle, table.lying) == (berth, kind, {})
        table.do(f"disembark {BACK[way]}")
        assert (table.state.at, table.state.vehicle, table.lying) == (start, None, {"Ride": berth})
        table.do(f"step {BACK[way]}")
        assert table.state.at == ((start[0] - dx) % 18, (start[1] - dy) % 11)


def test_stepping_ashore_leaves_the_boat_and_open_water_cannot_be_left():
    table = Table(ride("small-ship"), rows=("..~~~", "..~~~", "..~~~"))
    table.do("board ride", "step east")
    table.refuses("disembark")
    table.do("step west", "step west")
    assert (table.state.at, table.state.vehicle, table.lying) == (START, None, {"Ride": NEXT})


def test_a_boat_that_is_drawn_up_on_land_can_be_launched_after_a_save():
    table = Table(ride("skiff"), rows=("", "...s"))
    table.do("board ride")
    table.game = reloaded(table.game)
    table.do("step east")
    assert table.state.at == (3, 1)


@pytest.mark.parametrize("kind", ["magic-carpet", "helicopter", "airplane"])
def test_what_flies_does_so_only_outdoors_and_lands_only_where_one_can_walk(kind):
    assert "open sky" in Table(ride(kind)).refuses("board ride")
    table = Table(ride(kind), type="outdoors", rows=("", "...~")).calm()
    table.do("board ride", "step east")
    assert table.refuses("disembark") == "You cannot land here."
    table.do("step east", "disembark")
    assert table.lying == {"Ride": (4, 1)}


@pytest.mark.parametrize(
    ("type", "comes"),
    [("outdoors", True), ("small-town", True), ("big-city", True)]
    + [(type, False) for type in ("house", "dungeon", "castle", "hideout")],
)
@pytest.mark.parametrize("kind", ["horse", "camel", "car"])
def test_what_is_ridden_waits_at_the_door_of_a_place_with_a_roof(kind, type, comes):
    inside = world(Door(at=START, to=(0, 1)), number=1, type=type)
    table = Table(ride(kind), Door(number=1, at=(4, 1), to=(1, 0)), inside, type="outdoors").calm()
    table.do("board ride", "goto 4,1", "enter")
    assert (table.state.world, table.state.vehicle is not None) == (1, comes)
    table.do("enter")
    assert table.lying == ({} if comes else {"Ride": (4, 1)})


def test_a_bought_vehicle_is_brought_out_where_it_is_of_use():
    shop = person("Ann", "merchant", stats=33), Stats(backpack=(ride("horse"),))
    table = Table(*shop, Door(at=START, to=(1, 0)), world(number=1, type="small-town"))
    table.do("buy ride")
    table.refuses("board ride")
    table.do("enter", "board ride")
    assert (table.state.vehicle.vehicle, table.pack) == ("horse", [])


def test_a_vehicle_halves_the_food_and_the_encounters():
    def journey(*first):
        table = Table(ride("horse"), hero_stats(food=100), type="outdoors")
        table.do(*first)
        fights = 0
        for _ in range(6120):
            table.do("step east")
            fights, table.state.fight = fights + bool(table.state.fight), None
        return 100 - table.state.food, fights

    (food, fights), (food_riding, fights_riding) = journey(), journey("board ride")
    assert (food, food_riding) == (24, 12)
    assert 80 < fights < 125 and 35 < fights_riding < 70

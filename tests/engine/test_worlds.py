"""The nine types of world, doors, random monsters, and characters who move."""

from typing import get_args

import pytest

from dcformats import Condition, Door, FormatError, OwnBlock, Stats
from dcformats.vocabulary import WorldType
from dcworld.content import bestiary
from dcworld.engine import encounters
from dcworld.engine.game import Game
from tests.engine.table import NEXT, START, Table, adventure_of, hero_stats, person, thing, world

TYPES = [type for type in get_args(WorldType.__value__) if type not in ("arena", "end-game")]
OUT = Door(number=1, at=NEXT, to=(1, 0))


@pytest.mark.parametrize("type", TYPES)
def test_the_edge_wraps_or_takes_the_edge_door(type):
    table = Table(OUT, world(number=1), type=type, edge_door=1).calm()
    table.do("step west", "step west")
    assert (table.state.world, table.state.at) == ((0, (17, 1)) if type in ("outdoors", "dungeon") else (1, START))


@pytest.mark.parametrize("edge_door", [None, 9])
def test_without_an_edge_door_the_edge_is_a_wall(edge_door):
    table = Table(edge_door=edge_door)
    table.do("step north")
    table.refuses("step north")


@pytest.mark.parametrize("type", TYPES)
def test_random_monsters_come_only_outdoors_and_in_dungeons(type):
    table = Table(type=type)
    table.do(*["step east", "step west"] * 200)
    assert bool(table.state.fight) == (type in ("outdoors", "dungeon"))


def met(table, tries=80):
    return [encounters.roaming(table.again(seed).game) for seed in range(tries)]


def test_monsters_differ_on_land_at_sea_and_underground():
    ship = thing("Ship", "vehicle", vehicle="small-ship")
    sea = Table(ship, type="outdoors", rows=("", "..~"))
    sea.do("board ship")
    land, afloat, below = (
        {foes[0].type for foes in met(t)} for t in (Table(type="outdoors"), sea, Table(type="dungeon"))
    )
    assert (land, afloat, below) == ({"goblin", "spider"}, {"water-sprite", "man-o-war"}, {"rat", "small-bat", "snake"})


def test_monsters_suit_the_size_and_level_of_the_party():
    friends = [person(name, "adventurer", (x, 2), stats=33) for x, name in enumerate(("Ann", "Bob", "Cy"))]
    table = Table(*friends, Stats(level=9), hero_stats(level=9), type="outdoors").calm()
    assert {len(foes) for foes in met(table)} == {1}
    table.do("join ann", "join bob", "join cy")
    assert {len(foes) for foes in met(table)} == {2, 3, 4}
    assert {foe.stats.level for foes in met(table) for foe in foes} == {8, 9}


def test_pirates_leave_their_ship():
    giant = hero_stats(level=bestiary.ROAMERS["sea"]["pirate-ship"], hit_points=999, strength=50)
    table = Table(thing("Raft", "vehicle", vehicle="raft"), giant, type="outdoors", rows=("", "..s"))
    table.do("board raft")
    table = next(game for game in map(table.again, range(50)) if "Pirate" in game.do("hunt"))
    table.fight_on()
    table.do("board large ship")
    assert table.state.vehicle.vehicle == "large-ship"


def test_the_dead_leave_gold_and_now_and_then_magic():
    table = Table(hero_stats(level=8, hit_points=999, strength=50), type="outdoors")
    for _ in range(80):
        gold = table.state.gold
        table.set(health=999)
        table.do("hunt")
        table.fight_on()
        assert table.state.gold > gold
    assert {item.type for item in table.game.scene.objects} == {"potion", "ring", "amulet", "staff"}


def test_an_arena_has_a_monster_without_treasure_at_every_entry():
    arena = world(Door(at=START, to=(0, 1)), number=1, type="arena")
    table = Table(OUT, arena, hero_stats(hit_points=999))
    table.do("step east")
    for _ in range(12):
        before = table.hero.stats
        table.do("enter")
        assert "You win" in table.fight_on()
        assert (table.lying, table.state.gold) == ({}, 1000) and table.hero.stats != before
        table.do("enter")


def test_entering_the_end_game_wins():
    table = Table(OUT, world(number=1, type="end-game", rows=["#" * 18] * 11))
    assert table.do("step east", "enter").endswith("You have won.") and table.state.outcome == "won"


def test_a_door_is_taken_only_by_entering_and_the_party_is_welcomed():
    table = Table(OUT, world(number=1, name="Mill", description="Dusty."))
    table.do("step east")
    assert table.state.world == 0
    assert table.do("enter") == "Welcome to Mill.\nDusty."


@pytest.mark.parametrize(
    "direction", ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "up", "down"]
)
def test_each_direction_names_an_exit(direction):
    table = Table(Door(number=1, at=(9, 9), to=(1, 0), direction=direction), world(number=1))
    table.do(f"go {direction}")
    assert table.state.world == 1


@pytest.mark.parametrize("commands", [("step east", "enter"), ("step north", "step north")])
@pytest.mark.parametrize("level", [2, 3])
def test_the_level_gate_holds_at_every_way_in(commands, level):
    table = Table(OUT, world(number=1, level=3), hero_stats(level=level), edge_door=1)
    assert ("dangerous" in table.do(*commands), table.state.world) == (level < 3, level >= 3)


def test_a_doors_lock_is_its_own_and_stays_open():
    there = world(Door(at=START, to=(0, 1)), number=1)
    table = Table(Door(number=1, at=START, to=(1, 0), lock=5), there, thing("Key", "key", (5, 5), code=5))
    assert "locked" in table.refuses("enter")
    table.refuses("unlock")
    table.do("get key", "goto 1,1", "unlock", "enter", "enter", "enter")
    assert (table.state.world, table.pack) == (1, [])


def test_the_drawbridge_opens_only_to_the_banner():
    banner = (Condition(test="item", item="banner"),)
    table = Table(Door(at=START, to=(1, 0), only_if=banner, refusal="No colours."), thing("Banner"), world(number=1))
    assert table.refuses("enter") == "No colours."
    table.do("get banner", "enter")
    assert table.state.world == 1


def test_a_door_to_nowhere_refuses_and_a_missing_far_door_lands_on_0_0():
    table = Table(Door(at=START, to=(7, 0)), Door(number=1, at=NEXT, to=(1, 9)), world(number=1))
    assert "nowhere" in table.refuses("enter")
    table.do("step east", "enter")
    assert (table.state.world, table.state.at) == (1, (0, 0))


def test_nobody_arrives_inside_a_wall():
    table = Table(OUT, world(number=1, rows=("###", "##.", "###")), rows=("###", "##.", "###"))
    assert table.state.at == NEXT
    table.do("enter")
    assert (table.state.world, table.state.at) == (1, NEXT)


def test_a_game_needs_a_world_to_start_in():
    with pytest.raises(FormatError, match="no world 4"):
        Game.new(adventure_of(), at=(4, (0, 0)))


def test_a_hidden_door_is_a_wall_then_locked_then_open():
    table = Table(hero_stats(thing("Key", "key")), rows=("", "..H"))
    assert "stone wall" in table.refuses("step east")
    table.refuses("unlock")
    table.do("search")
    assert "locked" in table.refuses("step east")
    table.do("unlock", "step east")
    assert table.state.at == NEXT


@pytest.mark.parametrize("ground", ["land", "wall"])
def test_an_own_block_is_crossed_as_its_author_says(ground):
    adventure = adventure_of()
    adventure.settings.blocks = [OwnBlock(number=96, name="Ice", ground=ground)]
    adventure.worlds[0].set_block(*NEXT, 96)
    assert Table(adventure=adventure).do("step east") == ("" if ground == "land" else "You cannot go that way: ice.")


def test_camping_heals_half_costs_food_and_risks_an_encounter():
    table = Table(hero_stats(food=1), type="outdoors")
    table.set(health=2)
    games = [table.again(seed) for seed in range(30)]
    assert {(game.hero.health, game.state.food) for game in games if game.do("camp")} == {(12, 0)}
    assert {bool(game.state.fight) for game in games} == {True, False}
    next(game for game in games if not game.state.fight).refuses("camp")


def test_one_stays_one_wanders_and_one_roams_through_open_doors_and_back():
    folk = [person(moves.title(), at=(x, 1), moves=moves) for x, moves in enumerate(("stays", "wanders", "roams"), 2)]
    there = world(Door(at=START, to=(0, 1)), number=1)
    rows = ("#######", "#.....#", "#.....#", "#######")
    table = Table(*folk, Door(number=1, at=(4, 2), to=(1, 0)), there, rows=rows)
    seen = {one.id: [] for one in folk}
    for _ in range(400):
        table.do("wait")
        for id, squares in seen.items():
            squares.append(table.who(id) and table.who(id).at)
    assert set(seen["stays"]) == {(2, 1)}
    assert len(set(seen["wanders"])) > 3 and all(table.game.scene.ground_at(at) == "land" for at in seen["wanders"])
    assert any(seen["roams"][seen["roams"].index(None) :])


def test_a_band_moves_and_fights_together():
    chief = person("Chief", "monster", (9, 5), band="gang", moves="wanders", sight=0)
    table = Table(chief, person("Thug", "monster", (15, 9), band="gang", sight=0), person("Loner", "monster", (17, 0)))
    table.do(*["wait"] * 30)
    assert table.game.scene.distance(table.who("chief").at, table.who("thug").at) <= 3
    table.do("attack chief")
    assert sorted(foe.name for foe in table.foes) == ["Chief", "Thug"]

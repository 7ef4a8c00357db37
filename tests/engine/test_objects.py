"""Each type of object, and carrying."""

import random

import pytest

from dcformats import Door, Stats
from dcworld.engine import clock, describe, looking, members, views
from tests.engine.table import NEXT, START, Table, hero_stats, person, text, thing

DUMMY = Stats(hit_points=9999, strength=1, speed=1, dexterity=1)


def blows(table, rounds=60):
    """The hero's rolls against something that hardly hits back."""
    table.set(health=9999)
    table.do("attack dummy", *["attack"] * rounds)
    return [roll for roll in table.rolls if roll.attacker == "Hero"]


def with_dummy(*pack, **figures):
    return Table(hero_stats(*pack, **figures), person("Dummy", "monster", stats=33, sight=0), DUMMY)


@pytest.mark.parametrize(
    ("weight", "message"),
    [
        (999, "The Anvil is much too heavy."),
        (998, "The Anvil can't be moved."),
        (997, "Why would you want to take the Anvil with you?"),
        (120, "The Anvil is too heavy for any of you."),
    ],
)
def test_weights_that_keep_an_object_where_it_is(weight, message):
    assert Table(thing("Anvil", weight=weight)).refuses("get anvil") == message


def test_the_party_carries_up_to_its_limits_and_100_gold_weigh_a_pound():
    strong = hero_stats(strength=10, worn=(), money=6000)
    table = Table(strong, thing("Rock", weight=60), thing("Pebble"), person("Ann", "adventurer", (1, 2)))
    table.do("get rock")
    assert views.load(table.game) == (66, 66)
    table.refuses("get pebble")
    table.do("join ann", "get pebble", "goto 5,5", "drop rock")
    assert (table.pack, table.lying) == (["Pebble"], {"Rock": (5, 5)})


@pytest.mark.parametrize(
    ("name", "fields", "worded"),
    [
        ("Knife", {}, "the Knife"),
        ("Theatre ticket", {}, "the Theatre ticket"),
        ("Pay clerk's key", {}, "the Pay clerk's key"),
        ("Wren's letter", {}, "Wren's letter"),
        ("Old James’ hat", {}, "Old James’ hat"),
        ("The Magpie", {}, "The Magpie"),
        ("Admiral the cat", {}, "Admiral the cat"),
        ("Bramble", {"type": "vehicle"}, "Bramble"),
        ("Warhorse", {"type": "vehicle"}, "the Warhorse"),
        ("Patience", {"type": "vehicle", "vehicle": "skiff"}, "the Patience"),
        ("", {"type": "vehicle", "vehicle": "camel"}, "the Camel"),
        ("Excalibur", {"article": "none"}, "Excalibur"),
        ("Ship's bell", {"article": "the"}, "the Ship's bell"),
    ],
)
def test_a_proper_name_takes_no_article(name, fields, worded):
    assert describe.the(thing(name, **fields)) == worded


def test_looking_gives_the_description():
    assert "It hums." in Table(thing("Orb", description="It hums.")).do("look orb")
    assert "Tall." in Table(person("Ann", description="Tall.")).do("look ann")


# Food


def test_a_unit_of_food_lasts_one_person_255_steps_and_then_hunger_hurts():
    table = Table(hero_stats(thing("Bread", "food", count=2), food=1))
    left = []
    for _ in range(3 * 255):
        table.do("wait")
        left.append(clock.provisions(table.state))
    assert [left.index(count) + 1 for count in (2, 1, 0)] == [255, 510, 765] and table.hero.health == 20
    table.do(*["wait"] * 300)
    assert table.hero.health < 20


def test_magic_food_is_eaten_only_on_purpose():
    table = Table(hero_stats(thing("Herbs", "food", count=2, effect="heal", units=5), food=0))
    assert clock.provisions(table.state) == 0
    table.set(health=1)
    table.do("use herbs")
    assert (table.hero.health, table.state.pack[0].count) == (6, 1)


# Weapons and ammunition


def test_a_weapon_does_its_damage():
    table = with_dummy(thing("Maul", "weapon", damage="2d4+10"))
    table.do("equip maul")
    assert table.pack == ["Knife"]
    assert {roll.damage for roll in blows(table, 200)} == {0, *range(14, 21)}


def test_two_hands_leave_none_for_a_shield():
    table = Table(hero_stats(thing("Pike", "weapon", hands=2), thing("Targe", "shield")))
    table.do("equip targe")
    assert len(table.hero.stats.worn) == 2
    table.do("equip pike")
    assert sorted(table.pack) == ["Knife", "Targe"]
    table.do("equip targe")
    assert sorted(table.pack) == ["Knife", "Pike"]


BOW = thing("Bow", "weapon", weapon_kind="missile", damage="7", range=8, ammo=4)


def test_a_missile_weapon_goes_by_aim_and_spends_ammunition_of_its_own_code():
    arrows = thing("Arrows", "ammo", ammo_code=4, count=20, extra_damage="3")
    table = with_dummy(thing("Bolts", "ammo", ammo_code=5, count=9), arrows, worn=(BOW,), aim=20)
    rolls = blows(table, 40)
    assert {(roll.bonus, roll.damage) for roll in rolls[:20]} == {(6, 10)}
    assert {roll.bonus for roll in rolls[20:]} == {2} and max(roll.damage for roll in rolls[20:]) == 4
    assert [(item.name, item.count) for item in table.state.pack] == [("Bolts", 9)]


def test_poisoned_ammunition_poisons():
    table = with_dummy(thing("Darts", "ammo", ammo_code=4, poisoned=True), worn=(BOW,), aim=30)
    table.do("attack dummy")
    assert table.foes[0].poisoned and table.foes[0].health < 9999 - 7


@pytest.mark.parametrize(
    ("hero", "barred"),
    [
        ("human", []),
        ("fighter", []),
        ("elf", ["Plate", "Pavise"]),
        ("dwarf", ["Bow"]),
        ("archer", ["Plate", "Targe", "Pavise"]),
        ("wizard", ["Maul", "Plate", "Targe", "Pavise"]),
    ],
)
def test_each_main_type_has_its_restrictions(hero, barred):
    gear = (
        BOW, thing("Maul", "weapon", weight=12), thing("Robe", "armor", weight=3), thing("Plate", "armor", weight=50),
        thing("Targe", "shield", weight=5), thing("Pavise", "shield", weight=15), thing("Band", "ring"),
    )  # fmt: skip
    table = Table(hero_stats(*gear), hero=hero)
    assert [item.name for item in gear if "can use" in table.do(f"equip {item.name}")] == barred


# Armor and shields


def test_armor_class_is_ten_and_armor_shield_agility_and_magic():
    gear = (thing("Mail", "armor", armor_class=5), thing("Targe", "shield", armor_class=2))
    table = Table(hero_stats(*gear, dexterity=16, armor_class=1))
    table.do("equip mail", "equip targe")
    assert members.armor_class(table.hero) == 10 + 5 + 2 + 3 + 1
    table.do("unequip mail")
    assert members.armor_class(table.hero) == 16


@pytest.mark.parametrize(("cursed", "sound"), [("armor", "shield"), ("shield", "armor")])
def test_a_cursed_piece_cancels_all_armor_and_will_not_come_off(cursed, sound):
    gear = (thing("Bane", cursed, cursed=True, value=90), thing("Boon", sound, armor_class=4), thing("Spare", cursed))
    table = Table(hero_stats(*gear, dexterity=10), person("Ann", "merchant"))
    assert "cursed" not in table.do("look bane")
    table.do("equip boon", "equip bane")
    assert members.armor_class(table.hero) == 10
    for command in ("unequip bane", "drop bane", "equip spare", "sell bane", "give bane to ann"):
        assert "cursed" in table.refuses(command)


# Amulets, rings, gems and potions


@pytest.mark.parametrize("type", ["amulet", "ring", "gem"])
def test_charges_run_out(type):
    table = Table(hero_stats(thing("Charm", type, effect="heal", units=3, charges=2)))
    table.set(health=1)
    table.do("use charm", "use charm")
    assert "no charges" in table.refuses("use charm")
    assert table.hero.health == 7
    assert ("Charm" in table.pack) == (type == "gem")


def test_a_potion_is_used_once_and_on_anybody_in_the_party():
    table = Table(hero_stats(thing("Tonic", "potion", effect="heal", units=4)), person("Ann", "adventurer"))
    table.do("join ann")
    table.set("ann", health=1)
    table.do("give tonic to ann")
    assert (table.state.member("ann").health, table.pack) == (5, [])


def test_what_lies_on_the_ground_is_picked_up_before_it_is_used():
    table = Table(thing("Tonic", "potion"), thing("Scroll", "scroll"))
    assert table.refuses("use tonic") == "Pick up the Tonic first."


# Chests and keys


def test_a_chest_holds_its_value_and_its_contents():
    table = Table(thing("Chest", "chest", value=250, contents=(thing("Map"),)))
    table.do("open chest")
    assert (table.state.gold, table.lying) == (1250, {"Map": NEXT})


def test_a_chest_of_no_value_holds_random_gold_by_the_hit_points_of_the_moment():
    def finds(health):
        table = Table(thing("Chest", "chest"))
        table.set(health=health)
        games = [table.again(seed) for seed in range(40)]
        return {game.state.gold - 1000 for game in games if game.do("open chest")}

    assert len(finds(20)) > 5 and 0 < min(finds(2)) <= max(finds(2)) < min(finds(20))


def test_a_locked_chest_takes_the_key_of_its_code_and_then_no_trap_goes_off():
    chest = thing("Chest", "chest", value=10, lock=7, trap="bomb", damage="99")
    table = Table(chest, hero_stats(thing("Wrong", "key", code=6)), thing("Right", "key", (5, 5), code=7))
    assert "locked" in table.refuses("open chest")
    table.do("get right", "open chest")
    assert (table.state.gold, table.pack, table.hero.health) == (1010, ["Wrong"], 20)


@pytest.mark.parametrize(
    ("trap", "outcomes"),
    [("none", {(20, False)}), ("poison", {(20, False), (20, True)}), ("bomb", {(20, False), (13, False)})],
)
def test_breaking_a_lock_risks_its_trap(trap, outcomes):
    table = Table(thing("Chest", "chest", value=10, lock=7, trap=trap, damage="7"))
    games = [table.again(seed) for seed in range(30)]
    assert {(game.hero.health, game.hero.poisoned) for game in games if game.do("break chest")} == outcomes
    assert {game.state.gold for game in games} == {1010}


def test_a_key_has_uses_and_walking_spends_none():
    table = Table(hero_stats(thing("Key", "key", uses=2)), rows=("######", "#.LLL.", "######"))
    assert "locked" in table.refuses("step east")
    table.do("unlock", "step east")
    assert table.state.pack[0].uses == 1
    table.do("unlock", "step east")
    assert (table.pack, table.state.at) == ([], (3, 1))
    table.refuses("unlock")


def test_a_key_that_never_wears_out_goes_first():
    table = Table(hero_stats(thing("Brass", "key"), thing("Master", "key", uses=0)), rows=("...", "..L"))
    assert "Master" in table.do("unlock") and table.pack == ["Brass", "Master"]


def test_a_door_block_takes_only_code_0_and_cannot_be_broken():
    table = Table(hero_stats(thing("Key", "key", code=3)), Door(number=1, at=(1, 2), lock=4), rows=("...", "..L"))
    table.refuses("unlock")
    table.refuses("break door")


# Books, signs and gold


@pytest.mark.parametrize("type", ["book", "sign"])
def test_a_text_is_shown_on_looking(type):
    table = Table(thing("Notice", type, (3, 1), text=1), text("First.", "Second."), rows=("#####", "#.=.#", "#####"))
    assert "First.\nSecond." in table.do("read notice")
    assert "First." in table.do("look notice") and table.state.at == START


def test_a_gold_sack_goes_into_the_purse():
    table = Table(thing("Sack", "gold-sack", value=55))
    table.do("get sack")
    assert (table.state.gold, table.pack, table.lying) == (1055, [], {})


# Light, climbing and the mirror


@pytest.mark.parametrize(("light", "reach"), [("thing", 1), ("torch", 6), ("lantern", 12)])
def test_a_light_shows_a_dark_world_but_not_through_walls(light, reach):
    table = Table(hero_stats(thing("Lamp", light)), dark=True, rows=("", "", "###"))
    assert [x for x in range(1, 18) if looking.visible(table.game, (x, 1))] == list(range(1, reach + 2))
    assert not looking.visible(table.game, (1, 3))


@pytest.mark.parametrize("type", ["house", "dungeon"])
def test_the_squares_that_are_lit_at_once_are_those_that_are_visible_one_by_one(type):
    chance = random.Random(1)
    rows = ["".join(chance.choices(".#^~", (12, 1, 1, 1), k=18)) for _ in range(11)]
    game = Table(hero_stats(thing("Lamp", "lantern")), dark=True, rows=rows, type=type).game
    squares = [(x, y) for x in range(18) for y in range(11)]
    for game.state.at in chance.sample(squares, 12):
        assert game.scene.lit(game.state.at, 12) == {square for square in squares if looking.visible(game, square)}


def test_rope_and_hooks_climb_mountains_only_together_and_are_not_dropped_up_there():
    table = Table(hero_stats(thing("Rope", "rope")), thing("Hooks", "hooks", (1, 2)), rows=("...", "..^"))
    assert "rope and hooks" in table.refuses("step east")
    table.do("get hooks", "step east")
    assert table.state.at == NEXT
    assert table.refuses("drop rope") == "You need the Rope to get down from here."


def test_a_party_that_parts_with_its_rope_on_a_mountain_is_brought_down():
    gear = hero_stats(thing("Rope", "rope", value=10), thing("Hooks", "hooks"))
    table = Table(gear, person("Ann", "merchant", (3, 1)), rows=("...", "..^"))
    table.do("step east", "sell rope")
    assert table.game.scene.ground_at(table.state.at) == "land"


def test_a_mirror_shows_hidden_doors_and_may_dazzle_a_foe():
    table = Table(hero_stats(thing("Mirror", "mirror")), rows=("", "....HH"))
    assert table.do("use mirror") == "You find a hidden door at 4,1. It is locked."
    table = with_dummy(thing("Mirror", "mirror"))
    table.do("attack dummy")
    assert {"confused" in table.again(seed).do("use mirror") for seed in range(20)} == {True, False}

"""The d20 fight, fleeing, death and experience."""

from collections import Counter

import pytest

from dcformats import Door, Effect, FormatError, Stats
from dcworld.engine import combat, dice, heroes
from dcworld.engine.saving import saved
from dcworld.engine.state import State
from tests.engine.table import START, Table, hero_stats, on, person, thing, world

TOUGH = {"hit_points": 9999}


def duel(*parts, foe=None, at=(2, 1), count=1, **figures):
    ogre = person("Ogre", "monster", at, stats=33, sight=12, count=count)
    return Table(ogre, Stats(**(TOUGH | (foe or {}))), hero_stats(*parts, **(TOUGH | figures)))


def own_rolls(table, rounds=200):
    table.do(*["attack"] * rounds)
    return [roll for roll in table.rolls if roll.attacker == "Hero"]


@pytest.mark.parametrize(("roll", "low", "high"), [("1d20", 1, 20), ("2d4+1", 3, 9), ("1d6-2", -1, 4), ("7", 7, 7)])
def test_dice_show_every_total(roll, low, high):
    state = State()
    assert {dice.roll(state, roll) for _ in range(1000)} == set(range(low, high + 1))


def test_a_d20_is_fair():
    state = State()
    counts = Counter(dice.roll(state, "1d20") for _ in range(20_000))
    assert all(880 < count < 1120 for count in counts.values())


def test_d20_and_the_strength_modifier_must_reach_the_armor_class():
    armor = (thing("Mail", "armor", armor_class=4), thing("Targe", "shield"))
    table = duel(foe={"dexterity": 14, "worn": armor}, strength=16)
    assert combat.attack_odds(table.game, "")[1:3] == (35, "1d4+3")
    rolls = own_rolls(table)
    assert {(roll.bonus, roll.armor_class) for roll in rolls} == {(3, 17)}
    assert {roll.die for roll in rolls if roll.damage} == set(range(14, 21))
    assert {roll.die for roll in rolls if not roll.damage} == set(range(1, 14))
    assert {roll.damage for roll in rolls} == {0, 4, 5, 6, 7}
    assert table.foes[0].health == 9999 - sum(roll.damage for roll in rolls)


def test_a_natural_20_always_hits_and_a_hit_does_at_least_1():
    rolls = own_rolls(duel(foe={"armor_class": 99}, strength=1))
    assert {(roll.die, roll.damage) for roll in rolls if roll.damage or roll.die == 20} == {(20, 1)}


def test_bare_hands_do_1d2():
    assert {roll.damage for roll in own_rolls(duel(worn=(), strength=10))} == {0, 1, 2}


@pytest.mark.parametrize(
    ("kind", "reach", "bonus", "damage"),
    [("edged", 1, 4, 9), ("blunt", 1, 4, 9), ("thrown", 4, 4, 9), ("missile", 4, 6, 5), ("magical", 1, 4, 9),
     ("magical", 6, 6, 5)],
)  # fmt: skip
def test_strength_guides_melee_and_thrown_weapons_and_aim_guides_missiles(kind, reach, bonus, damage):
    weapon = thing("Arm", "weapon", weapon_kind=kind, range=reach, damage="5")
    rolls = own_rolls(duel(worn=(weapon,), strength=18, aim=20), 20)
    assert {(roll.bonus, roll.damage) for roll in rolls if roll.damage} == {(bonus, damage)}


@pytest.mark.parametrize(("speed", "free_shots"), [(4, 9), (8, 5), (16, 3)])
def test_the_sides_close_by_speed_so_range_gives_free_shots(speed, free_shots):
    table = duel(worn=(thing("Sling", "weapon", weapon_kind="missile", range=9),), foe={"speed": speed}, at=(10, 1))
    table.do(*["attack"] * 12)
    assert [roll.attacker for roll in table.rolls].index("Ogre") == free_shots


def with_friends():
    friends = [person(name, "adventurer", (x, 2), stats=34) for x, name in enumerate(("Ann", "Bob"))]
    gang = person("Ogre", "monster", (9, 9), stats=33, count=2, followers="rat", sight=1)
    table = Table(*friends, gang, Stats(**TOUGH), Stats(number=34, **TOUGH), hero_stats(**TOUGH))
    table.do("join ann", "join bob", "attack ogre", "attack rat", "attack rat")
    return table


def test_the_leader_acts_first_and_the_rest_in_random_order_on_random_enemies():
    table, orders, blows = with_friends(), set(), set()
    for _ in range(60):
        table.do("attack")
        orders.add(tuple(roll.attacker for roll in table.rolls))
        blows |= {(roll.attacker, roll.target) for roll in table.rolls}
    assert {order[0] for order in orders} == {"Hero"} and len(orders) > 10
    assert all(len(order) == len(set(order)) for order in orders)
    assert {target for attacker, target in blows if attacker == "Ogre"} == {"Hero", "Ann", "Bob"}


def test_a_companion_can_be_set_on_a_foe():
    table = with_friends()
    table.do("attack rat by ann", *["attack"] * 20)
    assert {roll.target for roll in table.rolls if roll.attacker == "Ann"} == {"Rat"}


def test_no_id_of_an_authors_is_taken_for_the_hero_or_a_follower():
    folk = person("Orc", "monster", count=2, band="b"), person("Orc 1", "monster", (5, 5), band="b")
    table = Table(*folk, person("Hero", "monster", (6, 6), band="b"))
    assert len({member.id for member in (table.hero, *table.foes)}) == 5


def test_changing_weapons_costs_a_turn_and_a_refusal_does_not():
    table = duel(thing("Axe", "weapon"), thing("Stone"))
    table.do("equip axe")
    assert [roll.attacker for roll in table.rolls] == ["Ogre"]
    for command in ("equip stone", "step south", "drop stone", "camp"):
        table.refuses(command)
        assert [event.kind for event in table.events] == ["refused"]


def test_below_one_hit_point_is_dead_and_a_dead_party_is_never_saved():
    table = duel(foe={"strength": 50, "damage": "2"}, hit_points=20)
    assert table.do("wait").endswith("You have died.")
    assert (table.hero.health, table.state.outcome, table.state.fight) == (0, "dead", None)
    with pytest.raises(FormatError, match="dead"):
        saved(table.game)


def test_a_companion_leads_while_the_hero_is_dead():
    table = with_friends()
    table.set(health=0)
    table.do("attack")
    assert table.rolls[0].attacker == "Ann" and not table.state.outcome


def test_fleeing_takes_a_random_open_way_and_never_a_lock_or_a_wall():
    back = Door(at=START, to=(0, 1))
    doors = Door(number=1, at=(1, 2), to=(1, 0)), Door(number=2, at=(2, 2), to=(2, 0), lock=1)
    rows = ("#####", "#..L.", "#..#.", "#..#.", "#####")
    table = Table(person("Ogre", "monster"), *doors, world(back, number=1), world(back, number=2), rows=rows)
    games = [table.again(seed) for seed in range(30)]
    assert {(game.state.world, game.state.at) for game in games if game.do("flee")} == {
        (1, START),
        (0, (1, 3)),
        (0, (2, 3)),
    }
    assert not any(game.state.fight for game in games)


def test_a_cornered_party_cannot_flee():
    table = Table(person("Ogre", "monster"), rows=("###", "#..", "###"))
    assert table.refuses("flee") == "There is no way out!" and table.state.fight


def test_experience_brings_levels_hit_points_and_scores():
    table = Table(on("step", Effect(do="give-experience", amount=350), at=(2, 1)))
    assert "level 3" in table.do("step east")
    stats = table.hero.stats
    assert (stats.level, stats.experience, stats.hit_points, table.hero.health, stats.strength) == (3, 50, 32, 32, 15)


def test_a_beaten_foe_is_worth_ten_a_level_and_half_its_hit_points():
    table = duel(foe={"level": 3, "hit_points": 10})
    table.fight_on()
    assert table.hero.stats.experience == 35


def test_the_six_main_types_differ():
    made = [Table(hero=type).hero for type in heroes.HERO_TYPES]
    assert [hero.type for hero in made] == ["human", "elf", "dwarf", "wizard", "archer", "fighter"]
    assert len({hero.stats for hero in made}) == 6


@pytest.mark.parametrize("mode", ["invincible", "diceless"])
def test_an_invincible_party_wins_at_once_and_takes_no_harm(mode):
    chest = thing("Chest", "chest", (1, 2), value=10, lock=1, trap="bomb", damage="99")
    pack = hero_stats(thing("Venom", "potion", effect="poison", units=99), food=0)
    table = Table(person("Ogre", "monster", (9, 9), stats=22), person("Tam", "beggar"), chest, pack, mode=mode)
    table.do(*["talk tam", "bye"] * 9, "break chest", "use venom", *["wait"] * 600)
    assert (table.hero.health, table.hero.poisoned, table.state.gold) == (20, False, 1010)
    assert "You win" in table.do("attack ogre") and table.who("ogre") is None

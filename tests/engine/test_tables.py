"""The tables of the rules, figure by figure."""

import pytest

from dcworld.content import rules
from dcworld.content.presets import character_presets, preset
from dcworld.content.stats import predefined
from dcworld.content.words import parse_money

STRENGTH = """1:-5 2-3:-4 4-5:-3 6-7:-2 8-9:-1 10-11:0 12-13:1 14-15:2 16-17:3 18-19:4 20-25:5 26-29:8 30-35:10
36-40:12 41-43:15 44-45:17 46-99:18"""
AGILITY = """1:-5 2-3:-5 4-5:-3 6-7:-2 8-9:-1 10-11:0 12-13:1 14-15:2 16-17:3 18-19:4 20-25:6 26-31:8 32-37:11
38-43:13 44-99:15"""
WEAPONS = """dagger 1 2 1d4; nunchaku 2 2 1d6; greatclub 5 10 1d10; longspear 5 9 1d8; handaxe 6 5 1d6;
throwing axe 8 4 1d6; light flail 8 5 1d8; glaive 8 15 1d10; guisarme 9 15 2d4; short sword 10 3 1d6;
battleaxe 10 7 1d8; halberd 10 15 1d10; ranseur 10 15 2d4; warhammer 12 8 1d8; longsword 15 4 1d8; scimitar 15 4 1d6;
trident 15 5 1d8; heavy flail 15 20 1d10; scythe 18 12 2d4; rapier 20 3 1d6; greataxe 20 20 1d12;
dwarven waraxe 30 15 1d10; bastard sword 35 10 1d10; greatsword 50 15 2d6; falchion 75 16 2d4;
two-bladed sword 100 15 2d8"""
ARMOR = """padded armor 5 10 1; leather armor 10 15 2; hide armor 15 25 3; studded leather 25 20 3; scale mail 50 30 4;
chain shirt 100 25 4; chainmail 150 40 5; breastplate 200 30 5; splint mail 200 45 6; banded mail 250 35 6;
half-plate 600 50 7; full plate 1500 50 8; small wooden shield 3 5 1; small steel shield 9 6 1; buckler 15 5 1;
large wooden shield 7 10 2; large steel shield 20 15 2"""


def rows(table):
    return [tuple(row.strip().rsplit(maxsplit=3)) for row in table.split(";")]


@pytest.mark.parametrize(
    ("table", "modifier"), [(STRENGTH, rules.strength_modifier), (AGILITY, rules.agility_modifier)]
)
def test_modifiers(table, modifier):
    expected = {}
    for band in table.split():
        scores, value = band.split(":")
        low, _, high = scores.partition("-")
        expected |= dict.fromkeys(range(int(low), int(high or low) + 1), int(value))
    assert {score: modifier(score) for score in range(1, 100)} == expected


def test_carrying_limits():
    assert [rules.carrying_limit(score) for score in (1, 5, 10, 15, 20, 25, 30)] == [6, 33, 66, 133, 266, 533, 1013]
    limits = [rules.carrying_limit(score) for score in range(1, 100)]
    assert limits == sorted(set(limits))


def test_weapons():
    for name, gold, pounds, damage in rows(WEAPONS):
        item = preset(name.capitalize())
        assert (item.type, item.value, item.weight, item.damage) == ("weapon", 10 * int(gold), int(pounds), damage)


def test_armor_and_shields():
    for name, gold, pounds, bonus in rows(ARMOR):
        item = preset(name.capitalize())
        assert item.type == ("shield" if "shield" in name or name == "buckler" else "armor")
        assert (item.value, item.weight, item.armor_class) == (10 * int(gold), int(pounds), int(bonus))


def test_the_blacksmith_stocks_both_tables_and_pays_a_fifth_less():
    smith = next(each for each in character_presets() if each.character.name == "Blacksmith")
    stocked = {item.name.lower() for item in smith.stats.backpack}
    assert {row[0] for row in rows(WEAPONS) + rows(ARMOR)} == stocked - {"knife"}
    assert smith.character.buys_at == 80


def test_the_predefined_statistics_records():
    records = predefined()
    assert sorted(records) == [0, *range(16, 33)]
    start = records[0]
    assert (start.level, start.hit_points, start.money, [item.name for item in start.worn]) == (1, 20, 1000, ["Knife"])
    assert records[16].level < records[17].level < records[18].level < records[19].level
    assert records[20].hit_points < records[21].hit_points < records[22].hit_points
    assert [item.vehicle for item in records[23].backpack] == ["large-ship"]
    wares = {number: {item.type for item in records[number].backpack} for number in range(24, 33)}
    assert wares == {
        24: {"weapon", "ammo"}, 25: {"weapon"}, 26: {"armor", "shield"}, 27: {"armor", "shield"}, 28: {"food"},
        29: {"food"}, 30: {"potion"}, 31: {"ring"}, 32: {"staff"},
    }  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "silver"),
    [("2.5", 25), ("25s", 25), ("2 gp 5 sp", 25), ("3", 30), ("", None), ("-1", None), ("2.55", None)],
)
def test_typed_money_is_gold(typed, silver):
    assert parse_money(typed) == silver

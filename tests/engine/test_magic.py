"""The twelve personal effects and the fifteen spells."""

from typing import get_args

import pytest

from dcformats import Door, Stats
from dcformats.vocabulary import Spell
from dcworld.engine import combat, looking, magic, members
from tests.engine.table import NEXT, Table, hero_stats, person, reloaded, text, thing, world

SCORES = ["strength", "dexterity", "speed", "aim", "armor-class", "hit-points", "iq", "power"]


def drinker(effect, **fields):
    return Table(hero_stats(*[thing("Tonic", "potion", effect=effect, units=5, **fields)] * 2))


@pytest.mark.parametrize("permanent", [False, True])
@pytest.mark.parametrize("effect", SCORES)
def test_an_increase_lasts_until_the_next_camp_or_for_good(effect, permanent):
    table, name = drinker(effect, permanent=permanent), effect.replace("-", "_")
    before = members.score(table.hero, name)
    table.do("use tonic", "use tonic")
    assert members.score(table.hero, name) == before + (10 if permanent else 5)
    table.do("camp")
    assert members.score(table.hero, name) == before + (10 if permanent else 0)
    assert table.hero.health == members.score(table.hero, "hit_points")


@pytest.mark.parametrize("units", [0, 999])
@pytest.mark.parametrize("effect", SCORES)
def test_no_increase_makes_a_game_that_cannot_be_saved(effect, units):
    table = Table(hero_stats(*[thing("Tonic", "potion", effect=effect, units=units, permanent=True)] * 11))
    table.do(*["use tonic"] * 11)
    assert reloaded(table.game).state == table.state


@pytest.mark.parametrize(("effect", "after"), [("cure", (3, False)), ("heal", (8, True)), ("restore", (20, False))])
def test_cure_heal_and_restore(effect, after):
    table = drinker(effect)
    table.set(health=3, poisoned=True)
    table.do("use tonic")
    assert (table.hero.health, table.hero.poisoned) == after


def test_poison_hurts_at_once_and_then_until_death():
    table = drinker("poison")
    table.do("use tonic")
    assert (table.hero.health, table.hero.poisoned) == (15, True)
    assert "You have died." in table.do(*["wait"] * 150)
    assert table.refuses("wait") == "The game is over."


def caster(spell, *parts, pack=(), type="scroll", fields=None, figures=None, **first_world):
    item = thing("Magic", type, spell=spell, **({"range": 6} | (fields or {})))
    return Table(hero_stats(item, *pack, **(figures or {})), *parts, **first_world)


def battle(spell, count=1, level=1, **figures):
    """A fight with something that has 100 hit points and always has the hero in reach."""
    ogre = person("Ogre", "monster", stats=33, count=count)
    return caster(spell, ogre, Stats(level=level, hit_points=100), figures={"iq": 50, "hit_points": 500} | figures)


def test_a_scroll_is_used_once():
    table = caster("view")
    table.do("cast magic")
    assert table.pack == []


def test_a_staff_has_charges_and_needs_a_free_hand():
    table = caster("view", pack=[thing("Targe", "shield")], type="staff", fields={"charges": 2})
    table.do("cast magic", "equip targe")
    assert "free hand" in table.refuses("cast magic")
    table.do("unequip targe", "use magic")
    assert "no charges" in table.refuses("cast magic")


@pytest.mark.parametrize("spell", get_args(Spell.__value__))
def test_a_spell_is_refused_and_kept_where_it_makes_no_sense(spell):
    if spell in magic.BATTLE_SPELLS:
        assert caster(spell).refuses("cast magic") == "That spell is only for a fight."
    elif spell in ("resurrect", "remove-curse", "recharge"):
        assert "nothing here" in caster(spell).refuses("cast magic")
    else:
        table = battle(spell)
        assert table.refuses("cast magic") == "That spell is no use in a fight." and not table.rolls


def test_duplicate_object_copies_anything_carried_but_itself():
    table = caster("duplicate-object", pack=[thing("Key", "key")])
    table.refuses("cast magic on magic")
    table.do("cast magic on key")
    assert table.pack == ["Key", "Key"]


def test_exit_leads_from_any_depth_to_the_entrance():
    upper = world(Door(number=1, at=(4, 4), to=(2, 0)), number=1, type="dungeon")
    table = caster("exit", Door(number=1, at=(7, 3), to=(1, 0)), upper, world(number=2, type="dungeon")).calm()
    table.refuses("cast magic")
    table.do("goto 7,3", "enter", "goto 4,4", "enter")
    assert table.state.world == 2
    table.do("cast magic")
    assert (table.state.world, table.state.at) == (0, (7, 3))


def test_resurrect():
    table = caster("resurrect", person("Ann", "adventurer"))
    table.do("join ann")
    table.set(health=0)
    assert table.state.leader.name == "Ann"
    table.do("cast magic")
    assert (table.hero.health, table.state.leader.name) == (10, "Hero")


def test_eavesdrop_tells_all_that_somebody_in_range_could_say():
    guard = person("Rook", "guard", (6, 1), text=1)
    table = caster("eavesdrop", guard, text("Halt!", "", "", ("swordfish", "Pass.")), rows=("", "...#"))
    assert "swordfish" in table.do("cast magic") and table.state.at == (1, 1)
    caster("eavesdrop", guard, fields={"range": 4}).refuses("cast magic")


@pytest.mark.parametrize(("reach", "found"), [(1, 1), (6, 2)])
def test_locate_doors_finds_hidden_doors_and_ways_out_by_its_range(reach, found):
    rows = ("", "." * 11 + "H....H")
    table = caster("locate-doors", Door(number=1, at=(5, 5), to=(1, 0)), rows=rows, fields={"range": reach})
    said = table.do("cast magic")
    assert said.count("hidden door") == found and "5,5" in said


def test_kill_monster_works_by_iq_against_level():
    def kills(level, iq):
        table = battle("kill-monster", level=level, iq=iq)
        return sum("You win" in table.again(seed).do("cast magic") for seed in range(60))

    assert 60 == kills(1, 50) > kills(1, 10) > kills(18, 10)


def test_damage_monster_works_by_power():
    def damage(power):
        games = [battle("damage-monster", power=power).again(seed) for seed in range(20)]
        return [100 - game.foes[0].health for game in games if game.do("cast magic")]

    assert 3 <= min(damage(10)) < max(damage(10)) <= 18
    assert damage(20) == [points + 10 for points in damage(10)]


def test_confuse_monster_turns_it_on_its_fellows():
    table = battle("confuse-monster", count=2)
    table.do("cast magic on ogre", "wait", "wait")
    assert {roll.target for roll in table.rolls if roll.attacker == "Ogre"} == {table.foes[1].name}


def test_scare_monster_drives_it_back():
    table = battle("scare-monster")
    table.do("cast magic", "wait")
    assert not table.rolls and combat.distance(table.state, table.hero, table.foes[0]) == 5


def test_paralyze_monster_holds_it_for_three_rounds():
    table = battle("paralyze-monster")
    table.do("cast magic", "wait", "wait")
    assert not table.rolls
    table.do("wait")
    assert table.rolls


def test_a_caster_out_of_range_closes_in_and_keeps_the_scroll():
    table = caster("damage-monster", person("Ogre", "monster", (9, 1), sight=9, stats=22), fields={"range": 2})
    assert "nearer" in table.do("cast magic") and table.pack == ["Magic"]


def test_recharge():
    table = caster("recharge", pack=[thing("Band", "ring", charges=0)])
    table.do("cast magic on band")
    assert table.state.pack[0].charges == 5


def test_float_object_fetches_what_is_too_heavy_or_across_water_but_not_what_is_fixed():
    things = thing("Anvil", at=(4, 1), weight=999), thing("Well", at=NEXT, weight=998)
    table = caster("float-object", *things, rows=("...~~~", "...~.~", "...~~~"))
    table.refuses("cast magic on well")
    table.do("cast magic on anvil")
    assert [(item.name, item.weight) for item in table.state.pack] == [("Anvil", 0)]


@pytest.mark.parametrize(
    ("item", "secret"),
    [
        (thing("Gift", "armor", cursed=True), "cursed"),
        (thing("Gift", "potion", effect="poison"), "poisonous"),
        (thing("Gift", "chest", lock=1, trap="bomb"), "bomb"),
    ],
)
def test_analyze_object_shows_what_looking_does_not(item, secret):
    table = caster("analyze-object", item)
    assert secret not in table.do("look gift")
    assert secret in table.do("cast magic on gift")


def test_view_shows_the_world_and_lights_a_dark_one_for_a_while():
    table = caster("view", dark=True)
    table.do("cast magic")
    assert "view" in [event.kind for event in table.events] and looking.visible(table.game, (15, 9))
    table.do(*["wait"] * 60)
    assert not looking.visible(table.game, (3, 1))


def test_remove_curse():
    table = caster("remove-curse", figures={"worn": (thing("Bane", "shield", cursed=True),)})
    table.do("cast magic")
    assert (table.hero.stats.worn, table.pack) == ((), ["Bane"])

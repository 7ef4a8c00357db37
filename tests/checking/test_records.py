from copy import replace

import pytest

from dcformats import Condition, Door, Item, Line, OwnPicture, TextBlock
from dcformats.trees import tree_text
from dcworld.analysis.problems import Shelved
from dcworld.content.puzzles.library import built_in
from dcworld.minigames import catalog


def test_missing_text_names_each_user(isle):
    isle.person("Ann", text=9)
    isle.person("Bob", text=9, at=(8, 8))
    isle.item("Sign", type="sign", text=9)
    assert isle.found() == [("missing-text", 0, at) for at in ((7, 7), (8, 8), (3, 3))]
    isle.adventure.texts[9] = TextBlock(number=9)
    assert isle.found() == []


@pytest.mark.parametrize(("number", "codes"), [(99, ["missing-stats"]), (5, ["missing-stats"]), (0, []), (32, [])])
def test_missing_stats(isle, number, codes):
    isle.person(stats=number)
    assert isle.codes() == codes


def test_a_prisoner_needs_the_next_text(isle):
    isle.person("Pip", "Help!", role="prisoner")
    assert isle.found() == [("prisoner-text-missing", 0, (7, 7))]
    isle.adventure.texts[2] = TextBlock(number=2)
    assert isle.found() == []


def test_a_prisoner_may_name_another_text(isle):
    isle.person("Pip", "Help!", role="prisoner", freed_text=isle.text("Thanks."))
    assert isle.found() == []
    del isle.adventure.texts[1]
    assert isle.codes() == ["missing-text"]


def test_unused_texts_and_statistics(isle):
    isle.text("Nobody says this.")
    isle.stats()
    found = [(problem.code, problem.where) for problem in isle.problems()]
    assert found == [("unused-text", Shelved("texts", 1)), ("unused-stats", Shelved("stats", 40))]
    isle.person(text=1, stats=40)
    assert isle.found() == []


@pytest.mark.parametrize(
    ("supply", "codes"),
    [
        (lambda isle: None, ["quest-item-missing"]),
        (lambda isle: isle.person("Pip", at=(2, 5)), ["quest-item-missing"]),
        (lambda isle: isle.person("Pip", role="prisoner", at=(2, 5)), []),
        (lambda isle: isle.item("PIP"), []),
        (lambda isle: isle.item("Pip", type="gold-sack"), ["quest-item-missing"]),
        (lambda isle: isle.item("Pip", type="vehicle", vehicle="horse"), ["quest-item-missing"]),
        (lambda isle: isle.item("Pip", weight=998), ["quest-item-missing"]),
        (lambda isle: isle.item("Box", type="chest", weight=998, contents=(Item(name="Pip"),)), []),
        (lambda isle: isle.person("Bess", role="merchant", stats=isle.stats(Item(name="Pip")), at=(2, 5)), []),
    ],
)
def test_quest_item_missing(isle, supply, codes):
    isle.person(role="quester", stats=isle.stats(Item(name="Pip")))
    supply(isle)
    assert isle.codes() == codes


def test_weapon_without_ammo(isle):
    isle.item("Bow", type="weapon", ammo=7)
    isle.item("Bolts", type="ammo", ammo_code=8)
    assert isle.found() == [("weapon-without-ammo", 0, (3, 3))]
    isle.item("Arrows", type="ammo", ammo_code=7)
    assert isle.found() == []


@pytest.mark.parametrize(("role", "codes"), [("monster", []), ("adventurer", ["weapon-without-ammo"])])
def test_only_the_party_needs_ammunition(isle, role, codes):
    isle.person(role=role, stats=isle.stats(worn=[Item(type="weapon", ammo=7)]))
    assert isle.codes() == codes


def test_missing_picture(isle):
    isle.item(picture="teapot")
    isle.item("Bell", picture="bell")
    assert isle.codes() == ["missing-picture"]
    isle.adventure.settings.pictures = [OwnPicture(name="teapot")]
    assert isle.found() == []


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ({"do": "take-item", "item": "gone"}, {"item": "thing"}),
        ({"do": "appear", "character": "gone"}, {"character": "ann"}),
        ({"do": "move", "world": "gone"}, {"world": "hut"}),
        ({"do": "unlock", "door": 9}, {"door": 1}),
        ({"do": "change-block", "at": (50, 0)}, {"at": (5, 0)}),
        ({"do": "give-item"}, {"gift": Item()}),
    ],
)
def test_missing_reference(isle, wrong, right):
    isle.item()
    isle.person()
    isle.trigger(wrong)
    assert isle.found() == [("missing-reference", 0, (2, 8))]
    isle.field.triggers.clear()
    isle.trigger(wrong | right)
    assert isle.found() == []


@pytest.mark.parametrize("test", ["item", "near"])
def test_a_condition_on_an_object_that_is_gone(isle, test):
    isle.door(isle.field, 1, only_if=[Condition(test=test, item="thing")])
    assert isle.found() == [("missing-reference", 0, (5, 1))]
    isle.item()
    assert isle.found() == []


def test_flag_never_set(isle):
    isle.person("Ann", Line(say="At last.", only_if=[Condition(flag="lit")]))
    isle.trigger({"do": "set", "flag": "lit", "change": 0})
    assert [(problem.code, problem.where) for problem in isle.problems()] == [("flag-never-set", Shelved("texts", 1))]
    isle.trigger({"do": "set", "flag": "lit"})
    assert isle.found() == []


def test_never_appears(isle):
    isle.person(hidden=True)
    assert isle.found() == [("never-appears", 0, (7, 7))]
    isle.trigger({"do": "appear", "character": "ann"})
    assert isle.found() == []


def test_effects_after_a_move_act_on_the_other_world(isle):
    isle.hut.doors.append(Door(number=9, at=(4, 4), to=(0, 0), lock=3))
    isle.trigger({"do": "move", "world": "hut", "at": (2, 2)}, {"do": "unlock", "door": 9})
    assert isle.found() == []


def game(name, **params):
    return {"do": "minigame", "game": name, "params": tree_text(params) if params else ""}


@pytest.mark.parametrize("name", catalog.names())
def test_a_new_minigame_is_sound(isle, name):
    isle.trigger({"do": "minigame", "game": name, "params": catalog.starting_params(name)})
    assert isle.found() == []


@pytest.mark.parametrize(
    ("effect", "code", "words"),
    [
        (game("chess"), "unknown-minigame", "known: pipes, stroke"),
        (game("pick"), "minigame-missing-param", 'missing required param "rounds"'),
        (game("pipes", cols="wide"), "minigame-bad-param", "must be a whole number"),
        (game("pipes", colour=3), "minigame-unknown-param", '"colour"'),
        (game("pipes", source="teapot"), "minigame-missing-picture", '"teapot"'),
        ({"do": "set", "flag": "minigame.pipes"}, "reserved-flag", "minigame.pipes"),
    ],
)
def test_minigame_findings(isle, effect, code, words):
    isle.trigger(effect)
    assert any(p.code == code and words in p.message and p.place == (0, (2, 8)) for p in isle.problems())


def test_a_result_that_no_game_gives(isle):
    isle.trigger(game("pipes") | {"params": catalog.starting_params("pipes")})
    isle.trigger(only_if=[Condition(test="minigame", game="pipes"), Condition(flag="minigame.pipes")])
    assert isle.found() == []
    isle.trigger(only_if=[Condition(test="minigame", game="pipes", result="disabled")])
    assert isle.codes() == ["flag-never-set"]


def test_a_pooled_puzzle_needs_a_place(isle):
    puzzle = isle.adventure.puzzles["drowned-bell"] = replace(built_in()["drowned-bell"], pooled=True)
    isle.door(isle.field, 2, only_if=[Condition(flag="puzzle:drowned-bell")])
    assert isle.codes() == ["puzzle-fits-nowhere"]
    isle.hut.place = next(place for place in puzzle.places if place != "cellar")
    assert isle.found() == []


def test_a_placed_puzzle_needs_room(isle):
    isle.hut.puzzle = "drowned-bell"
    assert isle.found() == [("missing-reference", 1, None)]
    isle.adventure.puzzles["drowned-bell"] = built_in()["drowned-bell"]
    assert isle.found() == []
    isle.hut.set_block(0, 0, "stone-wall")
    isle.hut.map[:] = isle.hut.map[:1] * len(isle.hut.map)
    isle.hut.set_block(1, 1, "grass")
    assert isle.found() == [("puzzle-fits-nowhere", 1, None)]


def test_bad_puzzle(isle):
    isle.adventure.puzzles["drowned-bell"] = replace(built_in()["drowned-bell"], steps=())
    assert isle.codes() == ["bad-puzzle"]

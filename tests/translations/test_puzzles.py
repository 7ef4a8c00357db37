import pytest

from dcformats import Adventure, Item
from dcworld.content.puzzles.library import puzzle_from
from dcworld.engine.game import Game
from dcworld.exchange.translation.loading import in_language
from tests.puzzles.files import FIND, LEVERS, USE, puzzle
from tests.puzzles.playing import Player, holding
from tests.translations.story import entries, fill_in

FORGE = puzzle_from(puzzle(FIND | {"item": "Coin"}, USE | {"at": "anvil"}, LEVERS | {"order": ["BLUE", "red"]}))


@pytest.fixture
def forge(run, tmp_path):
    adventure = holding(FORGE)
    adventure.worlds[99].objects.append(Item(name="Wheel", at=(5, 5)))
    adventure.save(tmp_path)
    run("i18n", "extract", tmp_path, "--lang", "fr")
    return tmp_path


def in_french(folder, words):
    fill_in(folder, words)
    return Player(Game.new(in_language(Adventure.open(folder), "fr")), FORGE)


def test_a_name_is_translated_once_however_the_steps_spell_it(forge):
    assert not {"coin", "BLUE"} & entries(forge).keys()
    player = in_french(forge, {"Coin": "Sou", "anvil": "enclume", "blue": "bleu", "red": "rouge"})
    player.type("prendre le sou", "utiliser le sou sur l'enclume", "utiliser la roue", "bleu", "rouge")
    assert player.solved


def test_names_that_have_become_one_stay_as_written(run, forge):
    player = in_french(forge, {"blue": "vert", "red": "Vert", "Splash.": "Plouf."})
    assert "Plouf." in player.type("get coin", "use anvil", "use roue", "blue", "red")
    assert player.solved
    assert "must differ" in run("i18n", "status", forge).text


def test_a_thing_keeps_its_picture_when_an_object_shares_its_name(forge):
    player = in_french(forge, {"Wheel": "Rouet"})
    assert ("Roue", "wheel") in [(item.name, item.picture) for item in player.game.scene.objects]

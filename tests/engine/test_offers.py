"""What the engine offers the faces, and the actions that only a face's menus reach."""

import random

import pytest

from dcformats import Door, Stats
from dcworld.engine import odds, talk, trade, views
from dcworld.engine.actions import Action
from dcworld.engine.commands import obey
from dcworld.engine.game import Game
from tests.engine.chance import random_adventure, random_command
from tests.engine.table import START, Table, hero_stats, on, person, say, text, thing, world


@pytest.mark.parametrize(
    ("part", "label"),
    [
        (thing("Wren's letter", "book"), "read Wren's letter"),
        (thing("Knife"), "get the Knife"),
        (thing("Bramble", "vehicle"), "mount Bramble"),
        (thing("Chest", "chest", lock=1), "break open the Chest"),
        (thing("Lever", weight=998, triggers=(on("use", say("Click.")),)), "use the Lever"),
        (thing("Ghost", weight=998, picture="ghost", triggers=(on("use", say("Boo.")),)), "talk to the Ghost"),
        (person("Ann", "merchant"), "trade with Ann"),
        (Door(at=START, to=(1, 0)), "leave for Place 1"),
        (Door(at=START, to=(2, 0)), "enter Place 2"),
        (Door(at=START, to=(2, 0), lock=1), "unlock the door"),
    ],
)
def test_what_enter_does(part, label):
    table = Table(part, world(number=1, type="outdoors"), world(number=2))
    assert views.default_offer(table.game).label == label


def test_a_monster_comes_before_what_it_stands_over():
    table = Table(thing("Lamp", at=(1, 0)), person("Toad", "monster", (1, 0), sight=0))
    assert "stands over" in table.refuses("get lamp")
    assert views.default_offer(table.game).label == "attack Toad"


@pytest.mark.parametrize("seed", range(200, 204))
def test_asking_changes_nothing_and_every_offer_can_be_tried(seed):
    chance, game = random.Random(seed), Game.new(random_adventure(seed), seed=seed)
    for _ in range(40):
        obey(game, random_command(chance, game))
        before = game.state.copy()
        offers = [*views.nearby_offers(game), *trade.offers(game), *trade.sale_offers(game)]
        offers += [offer for item in game.state.carried() for offer in views.item_offers(game, item)]
        offers += [(topic, Action("say", word=topic.word)) for topic in talk.topics(game)]
        for offer in offers:
            game.copy().act(offer[1])
        assert game.state == before


def test_a_word_to_a_bystander_starts_the_talk():
    table = Table(person("Ann", text=1), text(("hello", "Hello."), ("king", "Gone.")))
    assert [event.text for event in table.game.act(Action("say", word="king"))] == ["Hello.", "Gone."]


def test_a_companion_can_be_talked_to():
    table = Table(person("Ann", "adventurer", text=1), text(("king", "Gone."), ("bye", "Later.")))
    table.do("join ann", "goto 9,9", "talk ann")
    assert table.do("say king", "bye") == "Gone.\nLater."


def test_a_dead_companion_who_is_left_behind_leaves_their_gear_and_takes_no_share():
    table = Table(person("Ann", "adventurer", stats=17))
    table.do("join ann")
    table.set("ann", health=0)
    table.do("vacate ann")
    assert (table.pack, table.state.gold, table.who("ann")) == (["Longsword", "Studded leather"], 1200, None)


def test_a_companion_who_uses_something_in_a_fight_has_had_their_turn():
    ogre = person("Ogre", "monster", (9, 9), stats=33, sight=1)
    table = Table(
        person("Ann", "adventurer", stats=17), ogre, Stats(hit_points=999), hero_stats(thing("Axe", "weapon"))
    )
    table.do("join ann", "attack ogre", "equip axe on ann")
    table.refuses("equip longsword on ann")
    table.do("attack")
    assert "Ann" not in [roll.attacker for roll in table.rolls]
    table.do("attack")
    assert "Ann" in [roll.attacker for roll in table.rolls]


def test_the_odds_of_a_fight_leave_the_game_as_it_was():
    table = Table(person("Rat", "monster", (9, 9), stats=20), person("Troll", "monster", (15, 9), stats=22))
    before = table.state.copy()
    assert [odds.win_chance(table.game, table.who(id), 20) for id in ("rat", "troll")] == [1, 0]
    assert table.state == before

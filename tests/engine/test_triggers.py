"""Every event, condition and effect of a trigger."""

from copy import replace
from typing import get_args

import pytest

from dcformats import BLOCK_NUMBERS, Condition, Door, Effect, Option, Stats
from dcformats.story import Action, When
from dcformats.story import Test as ConditionKind
from dcworld.engine import journal
from dcworld.engine.events import Minigame
from tests.engine.table import NEXT, START, Table, hero_stats, on, person, reloaded, say, text, thing, world

FIRED = say("Fired.")


def carrying(when, **fields):
    return {"triggers": (on(when, FIRED, **fields),)}


# By event: the parts of the adventure, commands that must not set it off, and the one that must.
EVENTS = {
    "step": ([on("step", FIRED, at=NEXT)], ["search", "step south", "step north"], "step east"),
    "search": ([on("search", FIRED, at=(3, 1))], ["search", "goto 3,1", "step west"], "search"),
    "enter": ([Door(at=START, to=(1, 0)), world(on("enter", FIRED), number=1)], ["wait"], "enter"),
    "look": ([thing("Orb", **carrying("look"))], ["get orb", "use orb"], "look orb"),
    "take": ([thing("Orb", **carrying("take"))], ["look orb", "use orb"], "get orb"),
    "use": ([thing("Orb", **carrying("use"))], ["look orb", "get orb"], "use orb"),
    "give": (
        [thing("Orb", **carrying("give", receiver="bob")), person("Ann", at=(5, 5)), person("Bob", at=(7, 7))],
        ["get orb", "give orb to ann"],
        "give orb to bob",
    ),
    "talk": ([person("Ann", **carrying("talk"))], ["look ann"], "talk ann"),
    "fight": ([person("Orc", "monster", (9, 9), **carrying("fight"))], ["goto 5,5"], "goto 6,6"),
    "keyword": ([person("Ann", **carrying("keyword", keyword="Moonlight"))], ["talk ann", "say moon"], "say MOONLIGH"),
    "join": ([person("Ann", "adventurer", **carrying("join"))], ["talk ann"], "join"),
    "quest": (
        [
            person("Ann", "quester", stats=33, **carrying("quest")),
            Stats(backpack=(thing("Orb"),)),
            thing("Orb", at=(5, 5)),
        ],
        ["talk ann", "get orb"],
        "talk ann",
    ),
    "defeat": (
        [person("Orc", "monster", stats=33, **carrying("defeat")), Stats(hit_points=1), hero_stats(strength=50)],
        ["wait"],
        "attack",
    ),
}


@pytest.mark.parametrize("when", get_args(When.__value__))
def test_each_event(when):
    parts, misses, hit = EVENTS[when]
    table = Table(*parts)
    assert "Fired." not in table.told + table.do(*misses)
    assert table.do(hit).count("Fired.") == 1


def test_a_character_can_be_looked_at_and_the_start_counts_as_entering():
    assert "Fired." in Table(person("Ann", **carrying("look"))).do("look ann")
    assert "Fired." in Table(on("enter", FIRED)).told


def lever(*effects, at=NEXT, **fields):
    return thing("Lever", at=at, weight=998, triggers=(on("use", *effects, **({"once": False} | fields)),))


def pulled(*effects, parts=(), **options):
    table = Table(lever(*effects, at=(1, 2)), *parts, **options)
    table.do("use lever")
    return table


def test_once_means_the_first_time_that_the_conditions_hold_and_otherwise_runs_until_then():
    gold = (Condition(test="gold", money=1001),)
    table = Table(lever(FIRED, once=True, only_if=gold, otherwise=(say("Poor."),)), thing("Sack", "gold-sack", value=1))
    assert table.do("use lever", "use lever") == "Poor.\nPoor."
    table.do("get sack")
    assert table.do("use lever", "use lever") == "Fired.\nNothing happens."


def test_an_every_time_trigger_and_an_effect_with_a_condition():
    second = (Condition(test="counter", flag="n", compare="exactly", amount=2),)
    table = Table(lever(Effect(do="add", flag="n"), say("Click."), say("Clunk.", only_if=second)))
    assert [table.do("use lever") for _ in range(3)] == ["Click.", "Click.\nClunk.", "Click."]


def switch(*effects):
    return thing("Switch", at=(1, 2), triggers=(on("use", *effects, once=False),))


ADD = Effect(do="add", flag="f")

# By test: the condition, the parts of the adventure, and the commands that make it hold.
CONDITIONS = {
    "flag": (Condition(flag="f"), [switch(Effect(do="set", flag="f"))], ["use switch"]),
    "counter": (Condition(test="counter", flag="f", amount=2), [switch(ADD)], ["use switch"] * 2),
    "item": (Condition(test="item", item="hat"), [thing("Hat", "armor")], ["get hat", "equip hat"]),
    "near": (Condition(test="near", item="hat"), [thing("Hat", at=(9, 9))], ["get hat", "goto 1,1", "drop hat"]),
    "companion": (Condition(test="companion", character="ann"), [person("Ann", "adventurer", (1, 2))], ["join ann"]),
    "level": (Condition(test="level", amount=2), [switch(Effect(do="give-experience", amount=100))], ["use switch"]),
    "gold": (Condition(test="gold", money=1010), [switch(Effect(do="give-gold", money=10))], ["use switch"]),
    "minigame": (
        Condition(test="minigame", game="pipes", result="won"),
        [switch(Effect(do="minigame", game="pipes"))],
        ["use switch", "result won"],
    ),
}  # fmt: skip


@pytest.mark.parametrize("negate", [False, True])
@pytest.mark.parametrize("test", get_args(ConditionKind.__value__))
def test_each_condition(test, negate):
    condition, parts, commands = CONDITIONS[test]
    table = Table(lever(FIRED, only_if=(replace(condition, negate=negate),)), *parts, mode="invincible")
    assert ("Fired." in table.do("use lever")) == negate
    table.do(*commands)
    assert ("Fired." in table.do("use lever")) != negate


@pytest.mark.parametrize(("compare", "holding"), [("at-least", [2, 3]), ("exactly", [2]), ("at-most", [-1, 0, 1, 2])])
def test_comparisons(compare, holding):
    report = say("Fired.", only_if=(Condition(test="counter", flag="n", compare=compare, amount=2),))
    assert [n for n in range(-1, 4) if "Fired." in pulled(Effect(do="set", flag="n", change=n), report).told] == holding


GIFT, ANN = thing("Orb"), person("Ann", at=(5, 5))
SHUT = Door(number=1, at=(4, 4), lock=3)


def is_locked(table, number):
    return table.game.scene.is_locked(table.game.scene.door(number))


# By effect: its fields, the parts of the adventure, and what is then so.
EFFECTS = {
    "say": ({"text": "{0} %s"}, [], lambda t: t.told == "{0} %s"),
    "ask": ({"text": "Well?", "options": (Option(text="Yes"),)}, [], lambda t: t.game.pending == ("Well?", ("Yes",))),
    "set": ({"flag": "f", "change": 4}, [], lambda t: t.state.flags == {"f": 4}),
    "add": ({"flag": "f", "change": -2}, [], lambda t: t.state.flags == {"f": -2}),
    "give-item": ({"gift": GIFT}, [], lambda t: t.pack == ["Orb"]),
    "take-item": ({"item": "orb"}, [hero_stats(GIFT, thing("Hat"))], lambda t: t.pack == ["Hat"]),
    "give-gold": ({"money": 25}, [], lambda t: t.state.gold == 1025),
    "take-gold": ({"money": 5000}, [], lambda t: t.state.gold == 0),
    "give-experience": ({"amount": 30}, [], lambda t: t.hero.stats.experience == 30),
    "take-experience": ({"amount": 30}, [hero_stats(experience=50)], lambda t: t.hero.stats.experience == 20),
    "hurt": ({"amount": 99}, [], lambda t: t.hero.health == 1),
    "heal": ({"amount": 4}, [on("enter", Effect(do="hurt", amount=9))], lambda t: t.hero.health == 15),
    "change-block": ({"at": (3, 3), "block": 16}, [], lambda t: t.game.scene.ground_at((3, 3)) == "deep"),
    "lock": ({"door": 0}, [], lambda t: is_locked(t, 0)),
    "unlock": ({"door": 1}, [SHUT], lambda t: not is_locked(t, 1)),
    "move": ({"world": "world-1", "at": (7, 8)}, [world(number=1)], lambda t: t.state.world and t.state.at == (7, 8)),
    "appear": ({"character": "ann"}, [person("Ann", hidden=True)], lambda t: t.who("ann")),
    "leave": ({"character": "ann"}, [ANN], lambda t: not t.who("ann")),
    "change-class": ({"character": "ann", "role": "guard"}, [ANN], lambda t: t.who("ann").role == "guard"),
    "fight": ({"character": "ann"}, [ANN], lambda t: t.state.fight and t.foes[0].name == "Ann"),
    "journal": ({"text": "A clue."}, [], lambda t: [note.text for note in journal.notes(t.game)] == ["A clue."]),
    "minigame": ({"game": "pipes"}, [], lambda t: t.game.pending == Minigame("pipes", "")),
    "win": ({}, [], lambda t: t.state.outcome == "won" and t.told == "You have won."),
}  # fmt: skip


@pytest.mark.parametrize("do", get_args(Action.__value__))
def test_each_effect_and_that_a_save_keeps_it(do):
    fields, parts, is_so = EFFECTS[do]
    assert not is_so(pulled(parts=parts))
    table = pulled(Effect(do=do, **fields), parts=parts)
    assert is_so(table)
    table.game = reloaded(table.game)
    assert is_so(table)


def test_effects_reach_into_other_worlds():
    there = world(SHUT, person("Ann", hidden=True), number=1)
    effects = (
        Effect(do="change-block", world="world-1", at=(3, 3), block=16), Effect(do="unlock", world="world-1", door=1),
        Effect(do="appear", character="ann"),
    )  # fmt: skip
    table = pulled(*effects, parts=[there, Door(at=START, to=(1, 0))])
    assert table.game.scene.ground_at((3, 3)) == "land"
    table.do("enter")
    assert table.game.scene.ground_at((3, 3)) == "deep" and not is_locked(table, 1) and table.who("ann")


def test_an_effect_on_something_that_is_gone_is_passed_over():
    gone = [Effect(do=do, character="nobody") for do in ("appear", "leave", "change-class", "fight")]
    gone += [Effect(do="move", world="nowhere"), Effect(do="lock", door=9), Effect(do="take-item", item="nothing")]
    assert pulled(*gone, Effect(do="change-block", at=(500, 500)), Effect(do="give-item"), FIRED).told == "Fired."


def test_a_move_respects_the_level_gate_and_no_block_walls_the_party_in():
    assert pulled(Effect(do="move", world="world-1"), parts=[world(number=1, level=2)]).state.world == 0
    table = pulled(Effect(do="change-block", at=START, block=BLOCK_NUMBERS["stone-wall"]))
    assert table.game.scene.distance(table.state.at, START) == 1


def test_a_companion_can_be_sent_away():
    table = Table(lever(Effect(do="leave", character="ann")), person("Ann", "adventurer", (1, 2)))
    table.do("join ann", "use lever")
    assert (len(table.state.party), table.who("ann")) == (1, None)


def test_a_question_waits_and_its_answer_runs_before_the_later_effects():
    options = (Option(text="Secret", only_if=(Condition(flag="f"),)), Option(text="Left", then=(say("Went left."),)))
    table = pulled(Effect(do="ask", text="Which?", options=options), say("After."))
    assert table.game.pending.options == ("Left",) and "After." not in table.told
    table.refuses("step east")
    table.refuses("choose 2")
    assert table.do("choose 1") == "Went left.\nAfter."


def test_the_effects_after_a_fight_wait_for_its_end():
    table = pulled(Effect(do="fight", character="rat"), say("After."), parts=[person("Rat", stats=20, hidden=True)])
    assert "After." not in table.told
    assert table.fight_on().endswith("After.")


def test_a_task_gathers_its_entries_and_is_ticked_off():
    table = pulled(
        *(Effect(do="journal", topic="Bell", text=words, done=words == "Rung.") for words in ("Find.", "Rung."))
    )
    assert journal.notes(table.game) == [journal.Note("Bell", "task", True, ("Find.", "Rung."))]


def test_a_talk_trigger_runs_before_the_greeting_and_the_hand_over():
    trigger = on("talk", say("First."), Effect(do="give-item", gift=GIFT))
    quester = person("Ann", "quester", stats=33, text=1, triggers=(trigger,))
    said = Table(quester, Stats(backpack=(GIFT,)), text("Hello.", "", "Thanks.")).do("talk ann")
    assert said.splitlines()[:4] == ["First.", "You receive the Orb.", "You hand over the Orb.", "Thanks."]


def test_the_greeting_waits_behind_a_question_also_across_a_save():
    ask = Effect(do="ask", text="Friend?", options=(Option(text="Yes"),))
    table = Table(person("Ann", text=1, triggers=(on("talk", ask),)), text(("hello", "Hello.")))
    assert table.do("talk ann") == ""
    table.game = reloaded(table.game)
    assert table.do("choose 1") == "Hello." and table.state.talking == "ann"


@pytest.mark.parametrize(
    "effect", [Effect(do="leave"), Effect(do="change-class", role="monster"), Effect(do="move", at=(9, 9))]
)
def test_there_is_no_greeting_once_a_trigger_has_ended_the_talk(effect):
    table = Table(person("Ann", text=1, triggers=(on("talk", effect),)), text("", ("hello", "Hello.")))
    assert "Hello." not in table.do("talk ann") and not table.state.talking


def test_a_fight_trigger_can_call_the_fight_off():
    peace = on("fight", Effect(do="change-class", role="civilian"))
    assert not Table(person("Orc", "monster", triggers=(peace,))).state.fight


def test_a_given_object_changes_hands_only_if_a_trigger_accepts_it():
    refusing = on("give", FIRED, only_if=(Condition(flag="f"),), otherwise=(say("Not yet."),))
    table = Table(hero_stats(thing("Orb", triggers=(refusing,))), person("Ann"), switch(Effect(do="set", flag="f")))
    assert (table.do("give orb to ann"), table.pack) == ("Not yet.", ["Orb"])
    assert "Fired." in table.do("use switch", "give orb to ann") and table.pack == []


def test_what_is_read_on_the_way_is_not_read_again_on_arrival():
    table = Table(on("step", FIRED, at=(3, 1)), lever(FIRED, at=(4, 1)), rows=("######", "#....#", "######"))
    assert table.do("use lever") == "Fired."


def hop(at, goal, **fields):
    return on("step", Effect(do="move", at=goal, **fields), at=at, once=False)


RUNAWAYS = {
    "one square": [hop(NEXT, NEXT)],
    "two squares, each twice": [hop(NEXT, (5, 5)), hop(NEXT, (5, 5)), hop((5, 5), NEXT), hop((5, 5), NEXT)],
    "two worlds": [
        hop(NEXT, START, world="world-1"),
        world(on("enter", Effect(do="move", world="world-0", at=NEXT), once=False), number=1),
    ],
    "a fight": [person("Orc", "monster", sight=0, triggers=(on("fight", Effect(do="fight"), once=False),))],
}


@pytest.mark.parametrize("mode", ["normal", "diceless"])
@pytest.mark.parametrize("name", RUNAWAYS)
def test_triggers_that_set_each_other_off_are_stopped_and_play_goes_on(name, mode):
    table = Table(*RUNAWAYS[name], mode=mode)
    assert table.do("step east").count("keep setting each other off") == 1
    assert not table.state.agenda and table.do("wait") == "Time passes."


def test_a_long_chain_that_ends_is_not_stopped():
    again = Effect(do="move", at=NEXT, only_if=(Condition(test="counter", flag="n", compare="at-most", amount=89),))
    table = Table(on("step", Effect(do="add", flag="n"), again, at=NEXT, once=False))
    assert (table.do("step east"), table.state.flags) == ("", {"n": 90})

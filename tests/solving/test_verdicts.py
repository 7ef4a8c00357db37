"""One small game for each kind of gate, and what the report says about it."""

from copy import replace

import pytest

from dcformats import Adventure, Condition, Door, Effect, Option, Stats
from dcworld.analysis.budget import Budget, Stopped
from dcworld.analysis.solve import solve
from dcworld.content.puzzles.library import built_in
from dcworld.content.sample import sample_folder
from dcworld.exchange.mini_adventures.generating import generate
from tests.engine.table import START, adventure_of, hero_stats, on, person, text, thing, world
from tests.puzzles.test_mini_adventures import plan_of
from tests.solving.comparing import played
from tests.solving.shapes import SHAPES, drawn, tangle

END = world(number=1, type="end-game", name="The End")
BEYOND, WIN = (7, 1), Effect(do="win")
KEY = thing("Brass key", "key", at=(3, 3), code=0)


def exit_door(**fields):
    return Door(number=1, at=BEYOND, to=(1, 0), **fields)


def gated(gate, *parts, door=None, **fields):
    """Two rooms. The gate at 5,1 is between them, and the way out is in the second."""
    rows = ["#" * 9, f"#....{gate}..#", *["#....#..#"] * 3, "#" * 9]
    return adventure_of(END, door or exit_door(), *parts, rows=rows, **fields)


def proved(adventure):
    """The walkthrough, having checked the verdict and that it wins."""
    report = solve(adventure, prove=True)
    assert report.verdict == "proved", report.notes
    assert played(adventure, report.walkthrough).state.outcome == "won"
    return [step.command for step in report.walkthrough]


def explained(adventure, verdict):
    report = solve(adventure, prove=True)
    assert report.verdict == verdict
    return " ".join(note.text for note in report.notes)


def guard(**fields):
    return person("Warden", "guard", at=(5, 1), text=1, **fields), text("Halt.", "Go.", "Fine.", ("barley", "Pass."))


def flag(name, **fields):
    return Condition(test="flag", flag=name, **fields)


GATES = {
    "locked": ("L", [], [KEY], "unlock"),
    "hidden": ("H", [], [KEY], "search"),
    "sea": ("~", [], [thing("Boat", "vehicle", at=(5, 1), vehicle="sail-boat")], "board Boat"),
    "river": ("r", [], [thing("Horse", "vehicle", vehicle="horse")], "board Horse"),
    "mountain": ("^", [thing("Rope", "rope")], [thing("Hooks", "hooks")], "get Hooks"),
    "bribe": (".", [*guard(amount=50)], [thing("Sack", "gold-sack", value=50)], "pay 5"),
    "password": (".", [*guard()], [thing("Sign", "sign", weight=998, text=2), text("Barley!", number=2)], "say barley"),
    "chest": ("L", [], [thing("Box", "chest", weight=998, lock=3, contents=(KEY,))], "break Box"),
    "merchant": (
        "L",
        [person("Bess", "merchant", own_stats=Stats(backpack=(replace(KEY, value=50),)))],
        [thing("Sack", "gold-sack", value=50, at=(1, 4))],
        "buy Brass key",
    ),
    "heavy": ("L", [replace(KEY, weight=999)], [thing("Rune", "scroll", spell="float-object", range=3)], "cast Rune"),
    "lever": (
        "#",
        [],
        [thing("Lever", weight=998, triggers=(on("use", Effect(do="change-block", at=(5, 1), block=0)),))],
        "use Lever",
    ),
}


@pytest.mark.parametrize(("gate", "parts", "help", "command"), GATES.values(), ids=GATES)
def test_a_gate_is_passed_only_with_what_it_asks_for(gate, parts, help, command):
    parts = [*parts, hero_stats(money=0)]
    assert any(step.startswith(command) for step in proved(gated(gate, *parts, *help)))
    assert solve(gated(gate, *parts), prove=True).verdict == "unwinnable"


def test_without_prove_a_dead_end_is_not_looked_for():
    report = solve(drawn("S(1)->A=>E"))
    assert (report.verdict, report.stuck) == ("winnable", ())


def test_a_walkthrough_has_no_needless_errands():
    spare, chat = thing("Iron key", "key", code=0, at=(6, 4)), person("Gossip", text=1, at=(1, 4))
    adventure = gated("L", KEY, spare, thing("Cup"), chat, text("Rain again."))
    verbs = [step.split()[0] for step in proved(adventure)]
    assert [verb for verb in verbs if verb != "goto"] == ["get", "unlock", "enter"]


def test_a_fight_on_the_way_is_listed_with_its_odds():
    def odds(**figures):
        [fight] = solve(gated(".", person("Ogre", "monster", at=(5, 1), own_stats=Stats(**figures)))).fights
        assert (fight.foes, fight.place) == ("Ogre", (0, (5, 1)))
        return fight.odds

    assert odds(hit_points=1, strength=1) > 0.9
    assert odds(hit_points=500, strength=40) < 0.1


def test_unwinnable_says_how_far_a_player_gets_and_what_is_missing():
    notes = explained(gated(".", door=exit_door(lock=7)), "unwinnable")
    assert "no further than Place 0. Out of reach: The End." in notes
    assert "door at 7,1 needs a key of code 7" in notes
    assert "Nothing ends the game" in explained(adventure_of(), "unwinnable")


def test_a_dead_end_names_the_step_after_which_all_is_lost():
    adventure = gated("L", KEY, Door(number=2, at=(1, 4), to=(0, 0)))
    adventure.worlds[0].set_block(2, 5, "stone-locked-door")
    notes = explained(adventure, "can-get-stuck")
    assert "All is lost after unlocking the door at 2,5 in Place 0: the Brass key was spent on that." in notes
    assert solve(adventure, prove=True).stuck[-1].command == "unlock door at 2,5"


def test_what_was_left_behind_is_named_only_if_no_other_dead_end_exists():
    notes = explained(drawn("S(1)->A=>E"), "can-get-stuck")
    assert "left behind: taking the Key 1 in Room S" in notes
    assert "Give that door a condition" in notes
    assert "left behind" not in explained(drawn("S(1)->A=>E, A->pit"), "can-get-stuck")


def test_a_boat_that_a_door_parts_the_player_from_is_a_dead_end():
    boat = thing("Boat", "vehicle", at=(5, 1), vehicle="sail-boat")
    adventure = gated("~", boat, Door(number=2, at=(6, 4), to=(0, 0)))
    assert proved(adventure)
    adventure.worlds[0].set_block(6, 1, "deep-water")
    assert "All is lost after taking the door at 6,4" in explained(adventure, "can-get-stuck")


def test_a_game_that_is_won_at_once_is_proved():
    assert proved(adventure_of(on("enter", WIN))) == []


@pytest.mark.parametrize("when", ["use", "join"])
def test_what_works_only_once_can_be_done_too_early(when):
    trigger = on(when, replace(WIN, only_if=(flag("ready"),)), once=False)
    owner = thing("Brew", "potion") if when == "use" else person("Ada", "adventurer", own_stats=Stats())
    ready = on("step", Effect(do="set", flag="ready"), at=(4, 4))
    assert "All is lost" in explained(adventure_of(replace(owner, triggers=(trigger,)), ready), "can-get-stuck")


def test_each_of_two_doors_on_one_square_can_be_taken():
    doors = Door(number=1, at=START, to=(0, 0), lock=1), Door(number=2, at=START, to=(1, 0), lock=2)
    assert "unlock door at 1,1 [2]" in proved(adventure_of(END, *doors, thing("Key", "key", code=2)))


def test_gold_is_hunted_for_only_where_monsters_roam():
    parts = *guard(amount=1000), hero_stats(money=0)
    assert "hunt 10" in proved(gated(".", *parts, type="outdoors"))
    assert "needs 100 gp" in explained(gated(".", *parts, type="arena"), "unwinnable")


def test_a_leader_can_outgrow_a_companion_whom_the_ending_needs():
    adventure = Adventure.open(sample_folder())
    tower = next(world for world in adventure.worlds.values() if world.name == "The Gull Light")
    tower.doors[1] = replace(tower.doors[1], only_if=(Condition(test="companion", character="tamsin-reed"),))
    notes = explained(adventure, "can-get-stuck")
    assert "All is lost after hunting" in notes
    assert "taking Tamsin Reed along needs a level below" in notes


def test_a_level_gate_does_not_bar_the_way_back_from_a_hunt():
    adventure = Adventure.open(sample_folder())
    next(world for world in adventure.worlds.values() if world.name == "Wreckers' Cove").level = 9
    assert proved(adventure)


def counting(*changes, wanted):
    levers = [
        thing(f"Lever {index}", weight=998, at=(1 + index, 3), triggers=(on("use", turn, once=False),))
        for index, change in enumerate(changes)
        for turn in [Effect(do="add", flag="turns", change=change)]
    ]
    exactly = Condition(test="counter", flag="turns", compare="exactly", amount=wanted)
    return gated(".", *levers, door=exit_door(only_if=(exactly,)))


def test_a_counter_that_only_rises_can_be_overshot():
    assert "All is lost after using the Lever 0" in explained(counting(1, wanted=3), "can-get-stuck")


def test_a_counter_that_rises_and_falls_without_bound_gives_no_proof():
    report = solve(counting(2, -3, wanted=1), prove=True)
    assert (report.verdict, bool(report.walkthrough)) == ("unknown", True)
    assert "rises and falls without bound" in report.notes[0].text
    assert solve(counting(2, -2, wanted=1)).verdict == "unknown"


def test_every_answer_to_a_question_is_tried():
    options = Option(text="Spit"), Option(text="Bow", then=(WIN,))
    king = person("King", triggers=(on("talk", Effect(do="ask", text="Well?", options=options), once=True),))
    report = solve(adventure_of(king), prove=True)
    assert report.verdict == "can-get-stuck"
    assert (report.walkthrough[-1].command, report.stuck[-1].command) == ("choose 2", "choose 1")


def test_only_the_assumptions_that_bear_on_the_adventure_are_listed():
    plain, guarded = (" ".join(solve(gated(".", *parts), seed=4).assumptions) for parts in ((), guard(amount=1)))
    assert "seed 4" in plain
    assert ("Guards" in plain, "Guards" in guarded) == (False, True)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_the_search_grows_with_the_keys_and_not_with_their_orders(shape):
    report = solve(shape(60), prove=True)
    assert report.verdict == "proved"
    assert report.states < 200


@pytest.mark.parametrize("seed", range(len(built_in())))
def test_a_generated_mini_adventure_is_proved(seed):
    ids = [*built_in()] * 2
    adventure = generate(plan_of(*ids[seed : seed + 3], min_level=1 + seed % 4), seed)
    assert proved(adventure)


def test_when_the_memory_runs_out_the_walkthrough_is_still_reported():
    report = solve(tangle(10), prove=True, budget=Budget(megabytes=4))
    assert (report.verdict, report.notes[0].text) == ("unknown", "The memory of 4 MB ran out.")
    assert played(tangle(10), report.walkthrough).state.outcome == "won"


@pytest.mark.parametrize("stop", [Stopped("Enough."), KeyboardInterrupt()])
def test_a_search_that_is_stopped_at_any_stage_claims_no_more_than_it_knows(stop):
    tasks = []
    solve(adventure := drawn("S(1)->A=>E"), prove=True, progress=lambda task, _states: tasks.append(task))
    for stage in set(tasks):

        def progress(task, _states, stage=stage):
            if task == stage:
                raise stop

        report = solve(adventure, prove=True, progress=progress)
        assert (report.verdict, report.stuck) == ("unknown", ())
    assert len(set(tasks)) > 3

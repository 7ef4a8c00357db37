from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dcworld.content.figures import CREATURES, OBJECTS
from dcworld.minigames.code_wheel import Wheel
from dcworld.minigames.runner import SIGHT
from dcworld.minigames.stroke import LEFT, RIGHT
from tests.minigames.playing import GAMES, pipe_turns, right_answer, start, winning_lines

seeds = st.integers(0, 2**32)


@given(seeds, st.integers(2, 12), st.integers(1, 9))
def test_every_grid_starts_unsolved_and_can_be_solved(seed, cols, rows):
    game = start("pipes", seed, cols=cols, rows=rows)
    assert not game.flows()
    assert list(pipe_turns(game))
    assert game.result == "won"


@given(seeds)
def test_the_smallest_grid_never_starts_solved(seed):
    assert not start("pipes", seed, cols=2, rows=1).flows()


@given(seeds)
def test_turning_the_pipe_that_glows_wins(seed):
    game = start("pipes", seed, helpAfter=2)
    assert game.hint() is None
    game.turn((0, 0), 4)
    game.turn((0, 0), 4)
    for _ in range(3 * len(game.route)):
        if hint := game.hint():
            game.turn(hint)
    assert game.result == "won"


def test_any_connected_route_wins():
    game = start("pipes", cols=2, rows=3)
    game.ends |= {(0, 1): 9, (0, 0): 6, (1, 0): 12, (1, 1): 9}
    game.turn((1, 1))
    assert game.result == "won"


@given(st.sampled_from([3, 5, 7, 9, 11]), st.integers(0, 999_999_999))
def test_every_wheel_has_one_answer_for_each_question(size, seed):
    actors, symbols = list(CREATURES)[:size], list(OBJECTS)[:size]
    game = start("code-wheel", seed, actors=actors, symbols=symbols, answers=list("ABCDEFGHIJK"[:size]), seed=seed)
    wheel, places = game.wheel, list(range(size))
    assert sorted(map(wheel.window, places)) == places
    for actor in places:
        assert sorted(wheel.answer(actor, symbol) for symbol in places) == places
    turns, shown = right_answer(game)
    assert turns > 0
    for answer in places:
        game.result, game.tries_left = None, 3
        game.give(answer)
        assert game.result == ("won" if answer == shown else None)


def test_a_printed_wheel_stays_right():
    assert [Wheel.cut(9, 13).window(symbol) for symbol in range(9)] == [4, 0, 5, 1, 6, 2, 7, 3, 8]


@pytest.mark.parametrize(
    ("mode", "result", "skippable"),
    [("parody", "passed", True), ("daily", "passed", True), ("story", "failed", True), ("strict", None, False)],
)
def test_a_wheel_out_of_tries(mode, result, skippable):
    game = start("code-wheel", mode=mode, tries=2)
    wrong = game.answers[right_answer(game)[1] - 1]
    game.answer("no such answer")
    game.answer(wrong)
    assert game.result is None
    game.answer(wrong)
    assert (game.result, game.skippable) == (result, skippable)


def test_cosmetic_and_disabled_wheels():
    game = start("code-wheel", mode="cosmetic")
    game.give(right_answer(game)[1] - 1)
    assert game.result == "won"
    disabled = start("code-wheel", mode="disabled")
    assert (disabled.result, disabled.opening()) == ("disabled", [])


def test_the_date_alone_decides_a_daily_wheel():
    def on(day, seed):
        game = start("code-wheel", seed, mode="daily")
        game.setup(date(2030, 1, day))
        return game.wheel, game.question

    assert on(1, 1) == on(1, 2)
    assert on(1, 1) != on(2, 1)


@given(seeds, st.integers(3, 90), st.floats(0.2, 0.95))
def test_every_course_can_be_cleared_by_reacting_to_what_is_seen(seed, seconds, reaction):
    game = start("runner", seed, seconds=seconds)
    times = [0, *(obstacle.at for obstacle in game.course)]
    assert all(1.7 <= after - before <= 2.3 for before, after in pairwise(times))
    for obstacle in game.course:
        game.start_move(obstacle.move, obstacle.at - SIGHT + reaction)
    game.advance(seconds - 0.01)
    assert game.result is None
    game.advance(seconds)
    assert game.cleared == [True] * len(game.course) != []
    assert game.result == "won"


def test_the_chaser_gains_but_never_catches():
    game = start("runner", stumble="Oof")
    game.advance(20)
    assert (game.result, game.lead, game.said.count("Oof")) == ("won", 1, len(game.course))


def test_twenty_calm_strokes_fill_the_gauge_and_haste_drains_it():
    game = start("stroke", tooFast="Hiss")
    for stroke in range(19):
        game.stroke((LEFT, RIGHT)[stroke % 2], stroke * 0.4)
    assert not game.stroke(LEFT, 8)
    assert (game.gauge, game.result) == (95, None)
    game.stroke(RIGHT, 18 * 0.4 + 0.1)
    assert (game.gauge, game.said[-1]) == (85, "Hiss")
    for stroke in range(3):
        game.stroke((LEFT, RIGHT)[stroke % 2], 10 + stroke)
    assert game.result == "won"


def test_pick_shuffles_adds_the_decoy_and_forgives():
    assert len({tuple(choice.name for choice in start("pick", seed).choices) for seed in range(9)}) > 3
    rounds = [{"prompt": "Red?", "options": ["tulip", "rose"], "answer": 2}] * 2
    game = start("pick", rounds=rounds, decoyLine="Boot!", wrongLine="No.", win="Yes.")
    replies = [game.answer(line)[0] for line in ("boot", "TULIP", "the rose", "pick old", "ro")]
    assert replies == ["Boot!", "No.", "Yes, that one.", "Boot!", "Yes."]


def test_each_hiding_spot_has_its_reply():
    spots = [{"name": "Attic", "reply": "Boo."}, {"name": "Cellar", "reply": "Rats."}, {}]
    game = start("hide", spots=spots, answer=1, win="Got you.")
    assert [game.answer(line) for line in ("cellar", "3", "1")] == [["Rats."], ["Nobody here."], ["Boo.", "Got you."]]


@given(seeds, st.integers(1, 4), st.sampled_from([2, 4]))
def test_each_cable_is_drawn_to_its_own_socket(seed, count, gap):
    game = start("cables", seed, plugs=["key"] * count)
    assert sorted(game.sockets) == list(range(count))
    for plug, socket in enumerate(game.sockets):
        rows = [y for _, y, _ in game.trace(plug, gap)]
        assert (rows[0], rows[-1]) == (plug * gap, socket * gap)


def test_gags_that_lack_a_part_are_dropped_and_four_misses_bring_a_hint():
    game = start("cables", lamp="", toaster="", windowsText="", sfx={"ring": "brring"})
    wrong = f"plug a {(game.sockets[0] + 1) % 4 + 1}"
    assert [game.answer(wrong) for _ in range(3)] == [["Wrong socket. The phone goes off. *brring*"]] * 3
    assert game.answer(wrong)[-1] == f"Plug A and socket {game.sockets[0] + 1} glow."


def test_a_card_ends_after_its_threshold_and_its_hold():
    game = start("scratch")
    game.rub(25, 4, 1)
    game.advance(100)
    assert game.result is None
    game.rub(25, 1, 100)
    game.rub(0, 1, 101)
    game.advance(104.1)
    assert game.result is None
    game.advance(104.3)
    assert game.result == "won"


@pytest.mark.parametrize("name", GAMES)
@given(seed=seeds)
def test_each_typed_form_can_be_won(name, seed):
    game = start(name, seed)
    for line in winning_lines(start(name, seed)):
        assert game.result is None
        game.answer(line)
    assert game.result == "won"


@given(st.sampled_from(GAMES), st.lists(st.text("abdlrtu 12-9²#é漢", max_size=7), max_size=12))
def test_no_typed_line_breaks_a_game(name, lines):
    game = start(name)
    for line in lines:
        if not game.result:
            assert all(row.isprintable() for row in game.answer(line))
    assert game.result in (None, *game.results)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dcformats.trees import tree_of
from dcworld.content.figures import CREATURES, OBJECTS
from dcworld.dcplay.minigames.stage import play
from dcworld.exchange.source_layout import section
from dcworld.term.keys import Mouse
from tests.minigames.playing import GAMES, params, start, winning_keys, winning_lines
from tests.support.terminal import InProcess, OutOfKeys, Pty, ScriptedTerminal

QUICK = {"stroke": {"goal": 5}, "runner": {"seconds": 3}, "scratch": {"hold": 0}}
BIG = {"art": "\n".join(["#" * 40] * 10), "name": "漢" * 20}
LARGEST = {
    "pipes": {"cols": 12, "rows": 9, "tank": BIG, "helpAfter": 0},
    "stroke": {"target": BIG, "hand": BIG},
    "pick": {"rounds": [{"prompt": "Which? " * 30, "options": [BIG, *list(CREATURES)[:6]]}]},
    "hide": {"spots": [{"picture": BIG}] * 9, "bg": "grass"},
    "runner": {"hero": "elf", "chaser": BIG, "bg": BIG},
    "cables": {"plugs": [BIG, "key"], "windows": BIG},
    "scratch": {"text": "漢é " * 400, "ticket": BIG},
    "code-wheel": {"actors": list(CREATURES)[:11], "symbols": list(OBJECTS)[:11], "answers": list("漢bcdefghijk")},
}


def screen(name, size=(80, 24), **changes):
    return InProcess(lambda term: play(term, name, params(name, **changes), None, 1), size)


def on_pty(tmp_path, name, *options, **changes):
    (tmp_path / "p.toml").write_text("".join(section("", tree_of(params(name, **changes)))), "utf-8")
    return Pty("dcplay", "--minigame", name, "--seed", 1, "--params", tmp_path / "p.toml", *options)


@pytest.mark.parametrize("name", GAMES)
def test_won_by_keys_on_a_pty(tmp_path, name):
    with on_pty(tmp_path, name, **QUICK.get(name, {})) as game:
        game.press(*winning_keys(start(name))).wait_for("Well done!").press("enter")
        assert game.wait_exit() == 0
        assert f"minigame.{name}: won".encode() in game.output


@pytest.mark.parametrize("name", GAMES)
def test_skipped_on_a_pty_in_ascii_and_two_colours(tmp_path, name):
    with on_pty(tmp_path, name, "--ascii", "-CHI", **({"skippable": True} if name == "scratch" else {})) as game:
        game.wait_for("Esc Skip").press("esc").wait_exit()
        assert f"minigame.{name}: skipped".encode() in game.output
        assert game.output.isascii()


@pytest.mark.parametrize("name", GAMES)
def test_won_and_skipped_at_the_console(dcplay, name):
    def result(*lines):
        return dcplay("--minigame", name, "--text", "--seed", 1, input="\n".join(lines)).stdout.splitlines()[-1]

    assert result(*winning_lines(start(name))) == f"minigame.{name}: won"
    assert result("SKIP") == ("This one cannot be skipped." if name == "scratch" else f"minigame.{name}: skipped")


def test_a_bad_name_or_parameter_is_refused(dcplay, tmp_path):
    (tmp_path / "p.toml").write_text("cols = 1", "utf-8")
    unknown, bad = dcplay("--minigame", "pong"), dcplay("--minigame", "pipes", "--params", tmp_path / "p.toml")
    assert (unknown.returncode, bad.returncode) == (2, 2)
    assert "known: pipes" in unknown.stderr and 'p.toml: minigame "pipes": param "cols"' in bad.stderr


@pytest.mark.parametrize(("name", "changes"), [("scratch", {}), ("code-wheel", {"mode": "strict"})])
def test_esc_does_not_skip_what_cannot_be_skipped(name, changes):
    with screen(name, **changes) as game:
        assert "Skip" not in game.press("esc").text
        assert game.press("ctrl+c").wait_exit() is None


@pytest.mark.parametrize("name", GAMES)
def test_a_player_at_rest_is_not_woken(name):
    with screen(name) as game:
        game.press("right", "2")
        game.wait_until(lambda: game.term.timeout is None)
        assert game.term.now < 5


def test_the_runner_asks_for_thirty_frames_a_second_and_follows_the_keys():
    with screen("runner", seconds=7) as game:
        game.press("enter").tick(30)
        assert game.term.now == pytest.approx(1)
        course = start("runner", seconds=7).course
        for obstacle in course:
            game.wait_until(lambda at=obstacle.at: game.term.now > at - 0.4)
            game.press("up" if obstacle.move == "jump" else "down")
        game.wait_for("You got away!", f"Cleared: {len(course)} / {len(course)}")


def test_calm_strokes_by_keys_or_by_dragging():
    with screen("stroke") as game:
        game.press("left", "right").wait_for("Too fast!", " 0 / 100")
        for stroke in range(10):
            game.tick(12).press(("left", "right")[stroke % 2])
        game.wait_for("*purr*", "50 / 100").press(Mouse("click", 40, 8))
        for stroke in range(10):
            game.tick(12).press(Mouse("drag", (30, 50)[stroke % 2], 8))
        game.wait_for("You have made a friend.")


def test_the_mouse_plays_the_other_games():
    with screen("hide") as game:
        game.click(*game.find("Haystack")).wait_for("Found you!")
    with screen("pipes") as game:
        game.click(40, 9).click(0, 0).wait_for("Turns: 1")
    with screen("cables") as game:
        for plug, socket in enumerate(start("cables").sockets):
            y = 3 + 4 * socket
            game.press(Mouse("click", 8, 3 + 4 * plug), Mouse("drag", 40, y), Mouse("release", 68, y))
        game.wait_for("All connected!")
    with screen("scratch", text="漢字 wins") as game:
        assert "wins" not in game.text
        game.press(Mouse("click", 15, 7), Mouse("drag", 64, 7)).wait_for("漢字 wins")
    with screen("code-wheel", mode="cosmetic") as game:
        game.click(*game.find("Parrot")).wait_for("no pirate")


def test_long_texts_can_be_read_whole():
    with screen("hide", intro="word " * 100 + "FINIS") as game:
        game.wait_for("FINIS").press("enter").wait_for("Esc Skip")
    with screen("scratch", text="word " * 150 + "FINIS", threshold=0.01) as game:
        game.press("right").wait_for("Well done!").press("enter").wait_for("FINIS")


keys = st.lists(
    st.sampled_from(["up", "down", "left", "right", "enter", "space", "1", "4", "9", "b", "backspace", None, None])
    | st.builds(Mouse, st.sampled_from(["click", "drag", "release"]), st.integers(0, 79), st.integers(0, 23))
    | st.sampled_from([(1, 1), (60, 20), (200, 50)]),
    max_size=25,
)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15)
@given(keys=keys, largest=st.booleans(), size=st.sampled_from([(60, 20), (80, 24)]), ascii_only=st.booleans())
def test_no_keys_or_sizes_spoil_the_frame(name, keys, largest, size, ascii_only):
    term = ScriptedTerminal([*keys, size], size, ascii_only=ascii_only)
    try:
        assert play(term, name, params(name, **(LARGEST[name] if largest else {})), None, 1) in start(name).results
    except OutOfKeys:
        if "Continue" not in term.rows[-1] and "Back" not in term.rows[-1]:
            assert all(row[0] in "│├|+" and row[-1] in "│┤|+" for row in term.rows[1:-2]), term.text


@pytest.mark.parametrize(
    ("name", "usual", "other"),
    [
        ("runner", "jump", "up"),
        ("runner", "duck", "duck under it"),
        ("scratch", "scratch", "rub the card"),
        ("pipes", "turn a1", "Rotate A1"),
        ("code-wheel", "turn -1", "turn left"),
    ],
)
def test_other_words_for_a_move(name, usual, other):
    assert start(name).answer(other) == start(name).answer(usual) != start(name).answer("help")


def test_the_reply_comes_before_the_next_question():
    with screen("pick") as game:
        game.click(*game.find("Sunflower")).wait_for("Round 2")
        assert game.text.index("Yes, that one.") < game.text.index("could ring")

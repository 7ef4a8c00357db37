import sys

import pytest

from dcformats import Adventure, OwnPicture
from dcformats.trees import tree_of
from dcworld.editor.minigames.settings import edit_params
from dcworld.minigames import catalog
from tests.minigames.playing import GAMES, params
from tests.support.terminal import InProcess, Pty

EDIT = """
from dcformats import Adventure, OwnPicture
from dcworld.editor.minigames.settings import edit_params
from dcworld.term.session import open_terminal

adventure = Adventure.new()
adventure.settings.pictures.append(OwnPicture(name="Yeti", glyph="Y!"))
with open_terminal() as term:
    edit_params(term, adventure, "stroke", '{"hand":"hand","target":"Yeti"}')
"""


def settings_of(name, adventure=None, **changes):
    return InProcess(lambda term: edit_params(term, adventure or Adventure.new(), name, params(name, **changes)))


def go_to(screen, label):
    for _ in range(60):
        if f"► {label} " in screen.text:
            return screen
        screen.press("down")
    raise AssertionError(f"there is no {label}")


@pytest.mark.parametrize("name", GAMES)
def test_accepting_changes_nothing_and_keeps_unknown_parameters(name):
    with settings_of(name, future=1) as screen:
        assert screen.wait_for("Try it").press("ctrl+s").wait_exit() == params(name, future=1)


def test_each_kind_of_value_can_be_set():
    adventure = Adventure.new()
    adventure.settings.pictures.append(OwnPicture(name="Gilt", glyph="$$"))
    with settings_of("scratch", adventure) as screen:
        go_to(screen, "Ticket").type("gilt\r")
        go_to(screen, "Sealed text").type("It was me\r")
        go_to(screen, "Threshold").type("7\r").wait_for("from 0.01 to 1").press("backspace").type("0,8\r")
        go_to(screen, "Hold").type("50\r")
        go_to(screen, "Skippable").press("enter", "ctrl+s")
        wanted = {"ticket": "Gilt", "text": "It was me", "threshold": 0.8, "hold": 50, "skippable": True}
        assert tree_of(screen.wait_exit()) == wanted


def test_lists_grow_and_shrink_and_art_can_be_drawn():
    with settings_of("pick", rounds=[{"prompt": "One?", "options": ["rose"]}]) as screen:
        go_to(screen, "Prompt").press("ctrl+d").wait_for("at least 1").press("ctrl+n").type("Two?\r")
        screen.press("down", "ctrl+d", "enter", "home", "enter").wait_for("Up to 10 lines").press("ctrl+s")
        screen.type("Weed\rgreen\r").wait_for("Text art: Weed").press("ctrl+s")
        edited = screen.wait_exit()
    rounds = tree_of(edited)["rounds"]
    assert [(each["prompt"], len(each["options"])) for each in rounds] == [("One?", 1), ("Two?", 1)]
    assert rounds[1]["options"][0].items() >= {("name", "Weed"), ("ink", 83)}
    assert catalog.findings("pick", edited, Adventure.new()) == []


def test_settings_that_disagree_are_not_accepted():
    with settings_of("code-wheel") as screen:
        go_to(screen, "Actor 1").press("ctrl+d", "ctrl+s").wait_for("needs an odd").press("esc", "n")
        assert screen.wait_exit() is None


def test_try_it_starts_the_player_with_what_is_on_the_screen():
    with Pty(sys.executable, "-c", EDIT) as screen:
        screen.wait_for("Try it").press("down", "down", "down").type("35").press("ctrl+t")
        screen.wait_for("A gentle hand", "Y!", "0 / 35").press("esc").wait_for("Minigame: stroke", "35")

"""Characters: classes, words, wares, wants, and what they share."""

import pytest

from dcworld.content.speech import DEFAULT_LINES, LINE_USES
from dcworld.content.stats import predefined
from tests.screens.village import EMPTY, GUARD, MAYOR, PEARL, TOM, field, fill, here


def lines_of(screen):
    return [(line.keyword, line.say) for line in screen.adventure.texts[here(screen).text].lines]


@pytest.mark.parametrize("role", DEFAULT_LINES)
def test_a_class_shows_its_default_lines_and_what_they_mean(start, role):
    screen = fill(start(EMPTY, size=(100, 40)).press("c"), "Class", role).wait_for(*DEFAULT_LINES[role])
    field(screen, "Text").press("down").wait_for(LINE_USES[role][0]).press("ctrl+s")
    assert (here(screen).role, here(screen).text) == (role, None)


def test_a_guards_password_makes_a_text_of_the_default_lines(start):
    screen = field(start(GUARD).press("c"), "Password").wait_for("No other text")
    screen.type("samphire\n").wait_for("Told by Tom, in Gullwick 2,2").press("ctrl+s")
    assert lines_of(screen) == list(zip(("", "", "", "samphire"), DEFAULT_LINES["guard"], strict=True))


def test_topics_are_typed_as_keyword_then_answer(start):
    screen = fill(start(EMPTY).press("c"), "+ Type a keyword", "king").type("He is missing.\n")
    fill(fill(screen, "Other words", "Eh?"), "Greeting", "Ask about the king.").press("ctrl+s")
    assert lines_of(screen) == [("hello", "Ask about the king."), ("default", "Eh?"), ("king", "He is missing.")]


def test_a_line_takes_a_condition(start):
    screen = field(start(TOM).press("c"), "“gate”").press("ctrl+e")
    field(screen, "Only if").press("enter", "a").type("item\nbanner\n").press("ctrl+s", "ctrl+s")
    screen.wait_for("if the party carries Banner").press("ctrl+s")
    assert screen.adventure.texts[1].lines[0].only_if[0].item == screen.editor.world.objects[0].id


@pytest.mark.parametrize(("answer", "anns"), [("c", "Say samphire."), ("a", "No.")])
def test_a_shared_text_names_its_sharers_and_offers_a_copy(start, answer, anns):
    screen = field(start(TOM).press("c"), "“gate”").wait_for("Shared with 1 other: Ann")
    screen.type("No.\n").wait_for("Change a copy, for Tom alone").press(answer, "ctrl+s")
    assert lines_of(screen) == [("gate", "No.")]
    assert screen.adventure.texts[1].lines[0].say == anns


def test_a_text_is_rewritten_whole_and_keeps_its_conditions(start):
    screen = field(start(EMPTY).press("c"), "Greeting").press("ctrl+o").type("[hello] Hi\n[mill] Shut.\n")
    screen.press("ctrl+s", "ctrl+s")
    assert lines_of(screen) == [("hello", "Hi"), ("mill", "Shut.")]


def test_a_merchants_wares_change_without_touching_the_predefined_record(start):
    screen = fill(start(EMPTY).press("c").type("Bess\n"), "Class", "merchant")
    fill(screen, "+ Add an object", "lantern").press("ctrl+s")
    wares = screen.adventure.stats[here(screen).stats]
    assert [item.name for item in wares.backpack] == [*(item.name for item in predefined()[24].backpack), "Lantern"]
    assert 24 not in screen.adventure.stats


def test_the_blacksmith_preset_brings_its_wares(start):
    screen = start(EMPTY).press("c", "ctrl+p").type("blacks\n").press("ctrl+s")
    assert (here(screen).buys_at, here(screen).at) == (80, EMPTY)
    assert "Halberd" in [item.name for item in screen.adventure.stats[here(screen).stats].backpack]


def test_a_fighters_statistics_show_a_new_heros_odds(start):
    field(start(GUARD).press("c"), "Statistics").wait_for("won 0 of 100").type("small mon\n").wait_for("won 100 of 100")


def test_reserved_statistics_cannot_be_typed(start):
    screen = fill(start(TOM).press("c"), "Statistics", "7").wait_for("reserved")
    screen.press("backspace").type("19\n").wait_for("A professional guard")


def test_wants_are_picked_from_a_list(start):
    screen = fill(start(MAYOR).press("c"), "+ Add an object or", "banner").press("ctrl+s")
    assert [item.name for item in screen.adventure.stats[33].backpack] == ["Pearl", "Banner"]


@pytest.mark.parametrize(("answer", "wanted"), [("y", "Opal"), ("n", "Pearl")])
def test_renaming_a_wanted_object_offers_to_rename_the_want(start, answer, wanted):
    screen = start(PEARL).press("i").type("Opal").press("ctrl+s").wait_for("Mayor's quest", "Rename both").press(answer)
    assert (here(screen).name, screen.adventure.stats[33].backpack[0].name) == ("Opal", wanted)
    assert len(screen.editor.session.done) == 1


def test_renaming_a_want_offers_to_rename_the_object(start):
    screen = field(start(MAYOR).press("c"), "Asks for").press("enter").type("Opal").press("ctrl+s", "y", "ctrl+s")
    assert screen.editor.world.objects[1].name == "Opal"


def test_a_conversation_is_tried_with_what_is_not_yet_accepted(start):
    screen = fill(start(GUARD).press("c"), "Password", "barley").press("ctrl+t").wait_for("Stop there.")
    screen.type("barley\n").wait_for("That is the word.").press("esc").wait_for("► Password").press("ctrl+s")
    assert here(screen).role == "guard"


def test_a_quest_is_tried_to_its_end(start):
    screen = start(MAYOR).press("c", "ctrl+t").wait_for("Bring what is wanted")
    screen.press("up", "up", "enter").wait_for("Take your 5 gold")

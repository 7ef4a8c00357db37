import pytest

from dcformats import Condition, Item, Line

GUARD = ("Halt.", "Go away.", "Thanks.", ("samphire", "Pass, samphire."))


def test_password_never_told(isle):
    isle.person("Orla", *GUARD, role="guard")
    assert isle.found() == [("password-never-told", 0, (7, 7))]


@pytest.mark.parametrize(
    "tell",
    [
        lambda isle: isle.person("Maud", "Say SAMPHIRE.", at=(2, 5)),
        lambda isle: isle.person("Maud", "Ask about the word.", ("word", "Samphires!"), at=(2, 5)),
        lambda isle: isle.item("Note", type="book", text=isle.text("Sámphire")),
        lambda isle: isle.item("Pot", description="It is full of samphire."),
        lambda isle: isle.trigger({"do": "say", "text": "A voice says samphire."}),
        lambda isle: setattr(isle.adventure, "intro", "Remember samphire."),
        lambda isle: isle.item("Scroll", type="scroll", spell="eavesdrop"),
    ],
)
def test_a_password_may_be_told_anywhere(isle, tell):
    isle.person("Orla", *GUARD, role="guard")
    tell(isle)
    assert isle.found() == []


def test_hints_need_a_bartender(isle):
    isle.person("Orla", *GUARD, role="guard")
    isle.adventure.settings.hints = ["Try samphire."]
    assert isle.codes() == ["password-never-told"]
    isle.person("Bess", role="bartender", at=(2, 5))
    assert isle.found() == []


def test_a_text_that_nobody_says_tells_nothing(isle):
    isle.person("Orla", *GUARD, role="guard")
    isle.text("Say samphire.")
    assert isle.codes() == ["unused-text", "password-never-told"]


def test_a_password_behind_a_keyword_that_nobody_mentions(isle):
    isle.person("Orla", *GUARD, role="guard")
    isle.person("Maud", ("word", "Samphire."), at=(2, 5))
    assert isle.codes() == ["password-never-told", "keyword-never-mentioned"]


@pytest.mark.parametrize(("bribe", "codes"), [(0, ["password-never-told"]), (50, [])])
def test_the_usual_password_matters_only_without_a_bribe(isle, bribe, codes):
    isle.person("Orla", role="guard", amount=bribe)
    assert isle.codes() == codes


def test_only_the_first_keyword_of_a_chain_is_reported(isle):
    isle.person("Maud", ("boy", "He is in the cave."), ("cave", "The boy has the lamp."), ("attic", "A cave of sorts."))
    (problem,) = isle.problems()
    assert (problem.code, problem.subject) == ("keyword-never-mentioned", "attic")


def test_stock_keywords_need_no_mention(isle):
    isle.person("Maud", *((word, "Yes.") for word in ("hello", "default", "DEFAULT", "name", "join", "bye")))
    assert isle.found() == []


def test_the_keyword_of_a_trigger(isle):
    isle.trigger({"do": "say"}, at=(0, 0), when="keyword", keyword="xyzzy")
    isle.person("Maud", triggers=[isle.field.triggers.pop()])
    assert isle.found() == [("keyword-never-mentioned", 0, (7, 7))]
    isle.item("Xyzzy")
    assert isle.found() == []


def test_a_quest_mentions_what_is_wanted(isle):
    isle.item("Box", type="chest", contents=[Item(name="Red pearl")])
    lines = ("Hello.", "Get %s.", "Good.", "No more.", ("red pearl", "It is round."))
    isle.person("Maud", *lines, role="quester", stats=isle.stats(Item(name="Red pearl")))
    assert isle.found() == []


@pytest.mark.parametrize(
    ("first", "second", "codes"),
    [
        (("lighthouse", "Tall."), ("lighthouses", "Many."), ["keywords-alike"]),
        (("light", "Out."), ("Light", "On."), ["keywords-alike"]),
        (("light", "Out."), ("lighthouse", "Tall."), []),
        (Line(keyword="light", say="On.", only_if=[Condition(test="level", amount=2)]), ("light", "Out."), []),
    ],
)
def test_keywords_alike(isle, first, second, codes):
    isle.person("Maud", "Ask about the light, or the lighthouse.", first, second)
    assert isle.codes() == codes

import pytest

from dcformats import Adventure, FormatError
from dcworld.content.language import keyword_key, mentions
from dcworld.exchange.translation import store
from dcworld.exchange.translation.loading import in_language
from tests.support.terminal import Pty
from tests.translations.story import fill_in, story


def play(dcplay, folder, code, *lines):
    options = ["--lang", code] if code else []
    return dcplay(folder, "--text", "--quick", "--seed", 0, *options, input="\n".join(lines)).stdout


def route(lamp, guard, password, miller):
    return f"get {lamp}", f"talk {guard}", f"say {password}", f"talk {miller}", f"talk {miller}", "go up"


@pytest.mark.parametrize("password", ["Épeautre", "EPEAUTRE", "barley"])
def test_a_translated_password_and_quest_win(dcplay, french, password):
    played = play(dcplay, french, "fr", *route("vieille lampe", "gardien", password, "meuniere"))
    assert "Entrez donc." in played and "Up you go." in played
    assert played.endswith("Elle sonne de nouveau.\n\nVous avez gagné.\n")


def test_a_wrong_password_does_not(dcplay, french):
    assert "Elle sonne" not in play(dcplay, french, "fr", *route("lampe", "gardien", "moulin", "meuniere"))


def test_wide_characters_in_a_language_without_a_catalog(run, dcplay, tmp_path):
    run("i18n", "extract", story(tmp_path), "--lang", "zh-hans")
    words = {"Old lamp": "旧灯", "Watchman": "守卫", "barley": "大麦", "Miller": "磨坊主"}
    fill_in(tmp_path, words | {"Say barley to the guard.": "对守卫说大麦吧。"}, "zh_Hans")
    assert run("i18n", "status", tmp_path).status == 0
    assert play(dcplay, tmp_path, "zh_Hans", *route("旧灯", "守卫", "大麦", "磨坊主")).endswith("You have won.\n")


@pytest.mark.parametrize(("first", "second"), [("fr", None), (None, "fr")])
def test_a_saved_game_goes_on_in_another_language(dcplay, french, first, second):
    fill_in(french, {"Old lamp": "Vieille lampe, " + "très " * 20 + "vieille"})
    play(dcplay, french, first, "get 3,7", "talk 12,5", "say barley", "save 1")
    played = play(dcplay, french, second, "load 1", "inventory", "talk 15,2", "talk 15,2", "go up")
    assert ("Vieille lampe" in played, "Old lamp" in played) == (second == "fr", second is None)
    assert played.endswith("Vous avez gagné.\n" if second else "You have won.\n")


def test_the_tile_view_in_french(french):
    with Pty("dcplay", french, "--quick", "--lang", "fr_CA") as game:
        game.wait_for("Prairie", "Flèches")


def test_it_falls_back_text_by_text(french):
    fill_in(french, {"Bring me %s for %ld gold.": "Pour rien.", "Halt.": "Halte\r\x1b[2J\n{0}!"})
    story(french, ("Ask me about", "Ask about"))
    adventure = in_language(Adventure.open(french), "fr")
    assert adventure.intro == "The bell is silent.\nPAGE\nAllez voir.\n"
    assert [line.say for line in adventure.texts[1].lines] == ["Ask about the mill.", "Dis épeautre au garde."]
    assert adventure.texts[3].lines[1].say == "Bring me %s for %ld gold."
    assert adventure.texts[2].lines[0].say.isprintable()
    assert [summary.name for summary in adventure.worlds.summaries()] == ["Prairie", "Belfry"]
    assert mentions("Ask about the mill.", "moulin") == [(14, 18)]


def test_a_word_that_is_a_keyword_in_both_languages(french):
    fill_in(french, {"mill": "barley", "barley": "orge"})
    in_language(Adventure.open(french), "fr")
    assert keyword_key("barley") == keyword_key("mill") != keyword_key("orge")


def test_an_unknown_language_lists_those_there_are(french):
    with pytest.raises(FormatError, match=r"de\.po does not exist\. The languages here are: en, fr"):
        in_language(Adventure.open(french), "de")


def test_a_large_file_is_parsed_once_for_each_change(french, monkeypatch):
    parsed, read_po = [], store.read_po
    monkeypatch.setattr(store, "read_po", lambda path: parsed.append(path) or read_po(path))

    def description():
        return in_language(Adventure.open(french), "fr").worlds[0].description[:5]

    fill_in(french, {"Long grass.": "Herbe " * 5000})
    assert (description(), description(), len(parsed)) == ("Herbe", "Herbe", 1)
    fill_in(french, {"Long grass.": "Gazon " * 5001})
    assert (description(), len(parsed)) == ("Gazon", 2)
    for kept in (store.user_folder() / "translations").iterdir():
        kept.write_bytes(b"damaged" * 999)
    assert description() == "Gazon"

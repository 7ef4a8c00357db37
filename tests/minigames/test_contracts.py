import re
from xml.etree.ElementTree import parse

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dcformats import Adventure, Effect, OwnPicture, Trigger
from dcformats.trees import tree_text
from dcworld.exchange.source import parse_source, source_text
from dcworld.minigames import catalog
from tests.conftest import ROOT
from tests.minigames.playing import GAMES, params, right_answer, start


def messages(name, text, adventure=None):
    return [finding.message for finding in catalog.findings(name, text, adventure or Adventure.new())]


def with_game(name, text):
    adventure = Adventure.new()
    adventure.worlds[0].triggers.append(Trigger(at=(1, 0), then=[Effect(do="minigame", game=name, params=text)]))
    return adventure


@pytest.mark.parametrize("name", GAMES)
def test_a_new_game_has_no_findings_and_all_its_parameters_are_documented(name):
    assert messages(name, catalog.starting_params(name)) == []
    section = (ROOT / "docs/minigames.md").read_text("utf-8").split(f"### {name}\n")[1].split("\n##")[0]
    for param in catalog.find(name).params:
        assert f"`{param.name}`" in section
        assert (f"**`{param.name}`**" in section) == param.required


def test_findings_name_the_game_and_the_parameter():
    assert 'minigame "pipes": missing required param "tank"' in messages("pipes", "")
    assert messages("pong", "")[0].startswith('unknown minigame: "pong" (known: pipes, stroke, ')
    assert "from 2 to 12, not 1" in messages("pipes", params("pipes", cols=1))[0]
    assert 'unknown param "colls"' in messages("pipes", params("pipes", colls=1))[0]
    assert "needs an odd number" in messages("code-wheel", params("code-wheel", actors=["rat", "elf", "orc", "boy"]))[0]


def test_a_picture_must_exist():
    text, adventure = params("stroke", target="Yeti"), Adventure.new()
    assert messages("stroke", text) == [
        'minigame "stroke": param "target" names the picture "Yeti", which does not exist'
    ]
    adventure.settings.pictures.append(OwnPicture(name="Yeti", glyph="Y!"))
    assert messages("stroke", text, adventure) == []


plain = st.recursive(
    st.booleans() | st.integers(-2, 12) | st.floats(0, 2) | st.sampled_from(["", "cat", "a\nb", "漢", "story"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["art", "name", "ink", "options", "answer", "prompt", "jump"]), inner, max_size=3
        )
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_any_parameters_can_be_checked_and_played(name, data):
    known = st.sampled_from([param.name for param in catalog.find(name).params])
    text = tree_text(data.draw(st.dictionaries(known, plain, max_size=4)))
    assert all(message.startswith(f'minigame "{name}": ') for message in messages(name, text))
    assert catalog.with_texts(name, text, lambda path, old: old) == text
    game = catalog.start(name, text, None, 0)
    assert game.opening() and game.results == catalog.results(name, text)


def test_a_game_that_is_not_installed_is_kept_and_skipped():
    text = tree_text({"board": [[1, 2.5], {"deep": True}], "say": "é漢"})
    built = Adventure.from_bytes(parse_source(source_text(with_game("pong", text))).to_bytes())
    assert built.worlds[0].triggers[0].then[0].params == text
    game = catalog.start("pong", text, None, 0)
    assert (game.result, catalog.results("pong", text)) == ("skipped", ("skipped",))
    assert 'unknown minigame: "pong"' in game.opening()[0]


def test_a_sealed_text_is_only_in_the_source(dcworld, tmp_path):
    with_game("scratch", params("scratch", text="The butler did it", intro="Rub here")).save(tmp_path)
    voices = dcworld("voices", tmp_path).stdout
    dcworld("i18n", "extract", tmp_path, "--lang", "fr")
    catalogue = (tmp_path / "lang/fr.po").read_text("utf-8")
    assert "Rub here" in voices and "Rub here" in catalogue
    assert "butler" not in voices + catalogue + (tmp_path / "WORLD.DCW").read_text("latin-1")
    assert "The butler did it" in source_text(Adventure.open(tmp_path))


def test_a_printed_wheel_gives_the_answer_that_the_game_wants(dcworld, tmp_path):
    answers = ["<a>", "b&", "漢", "d", "e"]
    with_game("code-wheel", params("code-wheel", seed=7, answers=answers)).save(tmp_path)
    game = start("code-wheel", seed=7, answers=answers)
    rows = dcworld("wheel", tmp_path).stdout.splitlines()
    assert rows[2 + game.actor].split()[1 + game.symbol] == answers[right_answer(game)[1]]

    assert dcworld("wheel", tmp_path, "-o", tmp_path / "wheel.svg").returncode == 0
    outer, inner = parse(tmp_path / "wheel.svg").getroot()[:2]

    def angle(disc, text, children):
        group = next(each for each in disc if len(each) == children and each[-1].text == text)
        return round(float(re.search(r"-?[\d.]+", group.get("transform"))[0]))

    actor, symbol = game.actors[game.actor].name, game.symbols[game.symbol].name
    window = angle(inner, symbol, 2) + angle(outer, actor, 1) - angle(inner, symbol, 1)
    assert window % 360 == angle(outer, answers[right_answer(game)[1]], 1) % 360

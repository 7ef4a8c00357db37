"""The examples and tables of docs/scripting.md and docs/source.md."""

import re

from dcformats import Adventure
from dcworld.exchange.source import parse_source
from tests.formats import source_tables


def example(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", source_tables.PAGE.with_name(page).read_text("utf-8"))[1]


def test_the_field_tables_match_the_declarations():
    assert source_tables.PAGE.read_text("utf-8") == source_tables.page()


def test_the_script_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example("scripting.md", "python"), {})
    cellar = Adventure.open("my-game").worlds[1]
    assert (cellar.name, cellar.objects[0].name, cellar.objects[0].uses) == ("Cellar", "Brass key", 0)


def test_the_source_builds_a_game_that_can_be_won(tmp_path, dcplay):
    parse_source(example("source.md", "toml")).save(tmp_path)
    played = dcplay(tmp_path, "--text", "--quick", input="board ferry\ngoto 11,5\ndisembark\ngo east\n")
    assert "You have won." in played.stdout

import json

import pytest

from dcformats import Adventure
from dcworld.cli.main import dcworld
from dcworld.content.puzzles.library import built_in
from dcworld.exchange.puzzles.files import check_puzzle
from tests.puzzles.files import FIND, USE, mini, puzzle, write
from tests.puzzles.playing import hall


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    adventure = Adventure()
    adventure.worlds.add(hall())
    adventure.worlds.add(hall(number=1)).set_block(1, 1, "deep-water")
    adventure.save("game")
    return lambda *arguments: (dcworld(["puzzle", *map(str, arguments)]), *capsys.readouterr())


def test_check_goes_on_past_a_bad_file_and_ends_with_the_worst_status(run, tmp_path):
    write(tmp_path, puzzle())
    write(tmp_path, puzzle(USE, FIND, id="bad"))
    write(tmp_path, mini())
    status, out, _ = run("check", "wish.json", "errands.json")
    assert status == 0
    assert "wish.json: the puzzle is fine. It needs 2 spots and fits: dungeon, mine, cave, keep.\n" in out
    assert "errands.json: the mini adventure is fine." in out
    assert run("check", "bad.json", "wish.json")[0] == 1
    status, out, errors = run("check", "missing.json", "bad.json")
    assert (status, errors) == (2, "dcworld: missing.json does not exist\n")
    assert out.startswith('bad.json: error: step 1: "item"')


def test_a_strangers_text_reaches_the_terminal_without_its_controls(run, tmp_path):
    write(tmp_path, puzzle(USE | {"item": "\x1b[2J"}, FIND, **{"\x1b]0;x\x07": 1}))
    status, out, _ = run("check", "wish.json")
    assert status == 1
    assert out.replace("\n", "").isprintable()


def test_schema_and_show_print_json(run):
    assert json.loads(run("schema", "adventure")[1])["required"] == ["id", "title", "story", "puzzles"]
    assert check_puzzle(json.loads(run("show", "moon-well")[1])).value == built_in()["moon-well"]
    assert len(run("show")[1].splitlines()) == 12
    assert run("show", "nothing")[0] == 2


def test_add_joins_the_pool_or_one_world(run, tmp_path):
    assert run("add", write(tmp_path, puzzle()), "game")[0] == 0
    assert run("add", "drowned-bell", "game", "--world", 0)[0] == 0
    adventure = Adventure.open("game")
    assert {id: each.pooled for id, each in adventure.puzzles.items()} == {"wish": True, "drowned-bell": False}
    assert adventure.worlds[0].puzzle == "drowned-bell"


@pytest.mark.parametrize(
    ("table", "more", "status", "message"),
    [
        (puzzle(title="Changed"), (), 2, "has another puzzle called wish. Add --force"),
        (puzzle(id="other"), ("--world", 0), 2, "world 0 has the puzzle wish. Add --force"),
        (puzzle(id="other"), ("--world", 7), 2, "has no world 7"),
        (puzzle(id="other"), ("--world", 1), 1, "does not fit world 1: it needs 2 spots"),
        (puzzle(USE, FIND, id="other"), (), 1, "not found until step 2"),
    ],
)
def test_a_refused_add_changes_nothing(run, tmp_path, table, more, status, message):
    run("add", write(tmp_path, puzzle()), "game", "--world", 0)
    before = Adventure.open("game").to_bytes()
    result = run("add", write(tmp_path, table), "game", *more)
    assert (result[0], Adventure.open("game").to_bytes()) == (status, before)
    assert message in result[2]
    if "--force" in message:
        assert run("add", write(tmp_path, table), "game", *more, "--force")[0] == 0
        assert Adventure.open("game").puzzles[table["id"]].title == table["title"]


def test_adventure_makes_nothing_from_a_bad_file_and_replaces_nothing_unasked(run, tmp_path):
    assert run("adventure", write(tmp_path, mini("drowned-bell")), "-o", "new")[0] == 1
    assert not (tmp_path / "new").exists()
    assert run("adventure", write(tmp_path, mini()), "-o", "game")[0] == 2
    assert run("adventure", "errands.json", "-o", "game", "--force")[0] == 0
    assert Adventure.open("game").settings.title == "Errands"

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dcformats import Adventure
from dcworld.content.puzzles.library import built_in, puzzle_from
from dcworld.content.puzzles.rules import fitting_places
from dcworld.content.puzzles.tables import MONSTERS, ROOM
from dcworld.exchange.mini_adventures.files import check_adventure, check_adventure_file
from dcworld.exchange.puzzles.files import check_puzzle, check_puzzle_file, check_stored, fit_text, puzzle_json
from dcworld.exchange.puzzles.models import schema
from dcworld.exchange.puzzles.slips import parse
from tests.conftest import ROOT
from tests.puzzles.files import FIGHT, FIND, LEVERS, READ, RIDDLE, USE, mini, puzzle, write
from tests.puzzles.strategies import puzzle_tables


def test_what_is_left_out_takes_the_formats_default():
    checked = check_puzzle(puzzle())
    made = checked.value
    assert not checked.faults
    assert (made.places, made.min_level) == (("dungeon", "mine", "cave", "keep"), 1)
    assert (made.reward_gold, made.reward_xp, made.reward_magic) == (0, 40, False)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (puzzle(id="My Wish"), '"id" is "My Wish". An id has 1 to 40 of a-z, 0-9 and -. Write "my-wish".'),
        (puzzle(id="wish\n"), 'Write "wish".'),
        (puzzle(title="  "), '"title" is blank'),
        (puzzle(minLevel="3"), "must be a whole number. Write 3, without quote marks."),
        (puzzle(minLevel=True), '"minLevel" is true, and must be a whole number'),
        (puzzle(places=[]), '"places" is empty'),
        (puzzle(places=["Cave"]), 'place 1 is "Cave", which is no place. Write "cave".'),
        (puzzle(places="cave"), "must be a list"),
        (puzzle(reward={"magic": "true"}), "Write true, without quote marks."),
        (puzzle(READ), '"steps" has 1 entry, and needs 2 to 8. Add 1.'),
        (puzzle(*[READ] * 9), "Take out 1."),
        (puzzle(READ, {"text": "x"}), 'step 2: "type" is missing'),
        (puzzle(READ, READ | {"type": "raed"}), 'step 2: "type" is "raed", which is no type of step. Write "read".'),
        (puzzle(READ, {"type": "read"}), 'step 2: "text" is missing'),
        (puzzle(READ, FIGHT | {"monster": "trol"}), 'Write "troll".'),
        (puzzle(USE, FIND), 'step 1: "item" is "coin", which is not found until step 2'),
        (puzzle(FIND, USE | {"item": "con"}), 'which no step finds. Write "coin"'),
        (puzzle(FIND, USE, USE | {"type": "give"}), 'step 3: "item" is "coin", which step 2 has used up'),
        (puzzle(FIND, FIND | {"item": "Coin "}), "which step 1 finds too"),
        (puzzle(READ, RIDDLE | {"correct": 3}), '"correct" is 3, but there are 2 answers'),
        (puzzle(READ, RIDDLE | {"correct": 0}), "the least is 1"),
        (puzzle(READ, RIDDLE | {"answers": ["a"]}), '"answers" has 1 entry, and needs 2 to 5'),
        (puzzle(READ, RIDDLE | {"answers": ["a", "A"]}), 'answer 2 repeats "A"'),
        (puzzle(READ, LEVERS | {"order": ["red"]}), '"order" leaves out "blue"'),
        (puzzle(READ, LEVERS | {"order": ["red", "blue", "red"]}), '"order" names "red" twice'),
        (puzzle(READ, LEVERS | {"order": ["red", "blue", "tan"]}), '"order" names "tan", which is not a lever'),
        (puzzle(intro="a < b"), '"intro" holds the sign <'),
        (puzzle(intro="a &gt; b"), '"intro" holds the sign >'),
        (puzzle(intro="a &#x3C; b"), '"intro" holds the sign <'),
        (puzzle(intro="\x1b[2J"), "unprintable character U+001B"),
        (puzzle(intro="\ud800"), "unprintable character U+D800"),
    ],
)
def test_one_mistake_gives_one_error_that_says_what_to_write(table, message):
    checked = check_puzzle(table)
    assert checked.value is None
    assert [message in line for line in checked.lines()] == [True], checked.lines()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda n: puzzle(id="x" * n), 40),
        (lambda n: puzzle(title="é" * n), 60),
        (lambda n: puzzle(intro="x" * n), 400),
        (lambda n: puzzle(things={"well": "x" * n}), 200),
        (lambda n: puzzle(minLevel=n), 20),
        (lambda n: puzzle(reward={"gold": n}), 500),
        (lambda n: puzzle(reward={"xp": n}), 300),
        (lambda n: puzzle(reward={"text": "x" * n}), 400),
        (lambda n: puzzle(READ, FIND | {"item": "x" * n}), 40),
        (lambda n: puzzle(READ, FIGHT | {"name": "x" * n}), 40),
        (lambda n: puzzle(READ, RIDDLE | {"question": "x" * n}), 300),
        (lambda n: puzzle(READ, RIDDLE | {"wrong": "x" * n}), 300),
        (lambda n: puzzle(READ, RIDDLE | {"answers": ["a", "x" * n]}), 60),
        (lambda n: puzzle(READ, RIDDLE | {"answers": list("abcdef"[:n])}), 5),
        (lambda n: puzzle(READ, LEVERS | {"levers": ["a", "x" * n], "order": ["x" * n, "a"]}), 30),
        (lambda n: mini(title="x" * n), 60),
        (lambda n: mini(story="x" * n), 800),
        (lambda n: mini(minLevel=n), 20),
        (lambda n: mini(reward={"gold": n}), 1000),
        (lambda n: mini(reward={"xp": n}), 600),
        (lambda n: mini(reward={"text": "x" * n}), 400),
        (lambda n: mini(*[id for id in built_in() if id != "brewers-rats"][:n]), 5),
    ],
)
def test_each_limit_is_the_formats(make, limit, tmp_path):
    def passes(table):
        return (check_adventure(table, tmp_path / "errands.json") if "story" in table else check_puzzle(table)).value

    assert passes(make(limit))
    assert not passes(make(limit + 1))


def test_faults_of_every_kind_come_at_once(tmp_path):
    path = tmp_path / "wish.json"
    steps = [USE, RIDDLE | {"correct": 4, "question": 5}, *[READ] * 6, LEVERS | {"order": ["red"], "text": ""}]
    text = json.dumps(puzzle(*steps, id="other", note="<"), indent=1).replace('"<"', '"\\u003c",')
    path.write_text(text.replace('"A Wish",', "'A Wish'"), encoding="utf-8")
    report = "\n".join(check_puzzle_file(path).lines())
    for part in (
        "line 3, column 11: this text has single quote marks",
        "line 3, column 19: a comma is missing",
        "a comma after the last entry",
        "Rename the file to other.json",
        '"note" holds the sign <',
        '"steps" has 9 entries',
        'step 1: "item" is "coin", which no step finds',
        'step 2: "question" is 5',
        'step 2: "correct" is 4',
        'step 9: "text" is blank',
        'step 9: "order" leaves out "blue"',
    ):
        assert part in report


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ('{"a": 1,\n}', "line 1, column 8: there is a comma after the last entry"),
        ('{"a": 1\n "b": 2}', "line 1, column 8: a comma is missing"),
        ('{"a": [1,, 2]}', "column 10: there is a comma too many"),
        ('{"a": “b”}', "column 7: this text has curly quote marks"),
        ("{a: 1}", "column 2: a field's name goes between double quote marks"),
        ('{"a" 1}', "column 6: a colon is missing"),
        ('{"a": hello}', "column 7: a text goes between double quote marks"),
        ('{"a": True}', "column 7: write true in small letters"),
        ('{"a": "he said "no" twice"}', "column 16: a quote mark ends this text early"),
        ('{"a": "open,\n "b": 2}', "line 1, column 13: a text is not closed on its line"),
        ('{"a": "C:\\games"}', "column 10: there is a lone backslash"),
        ('{"a": [1}', "column 9: this } closes nothing. Write ]"),
        ('{"a": [1]\n\n', "line 1, column 10: the file ends too soon"),
        ('{"a": 1}}', "column 9: there is more after the last }"),
        ('// mine\n{"a": 1}', "line 1, column 1: JSON has no comments"),
        ('{"a":\u00a01}', "unusual space (U+00A0)"),
    ],
)
def test_a_json_slip_is_named_with_its_place(text, message):
    assert [message in str(fault) for fault in parse(text)[1]] == [True]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["wish.json", "WISH.JSON", "wish.json.txt"])
def test_files_from_notepad_read_the_same(encoding, name, tmp_path):
    table = puzzle(title="Un vœu 漢")
    text = json.dumps(table, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert check_puzzle_file(tmp_path / name) == (puzzle_from(table), [])


def test_a_file_may_have_64_kb_and_no_more(tmp_path):
    path = write(tmp_path, puzzle())
    path.write_bytes(path.read_bytes().ljust(65536))
    assert check_puzzle_file(path).value
    path.write_bytes(path.read_bytes() + b" ")
    assert check_puzzle_file(path).lines() == ["error: the file is larger than 64 KB. Shorten its texts."]


@pytest.mark.parametrize(
    "text",
    ["[" * 60000, '{"a":' + "[" * 900 + "]" * 900 + "}", '{"minLevel":' + "9" * 9000 + "}", "7", '{"a":"<","a":1}'],
)
def test_absurd_files_are_refused_in_words(text, tmp_path):
    (tmp_path / "wish.json").write_text(text, encoding="utf-8")
    checked = check_puzzle_file(tmp_path / "wish.json")
    assert checked.value is None
    assert all(0 < len(line) < 200 for line in checked.lines())


def test_unknown_fields_and_things_only_warn():
    checked = check_puzzle(puzzle(FIND, USE | {"at": "anvil", "guard": "rat"}, minlevel=3))
    assert checked.value.min_level == 1
    assert checked.value.steps[1].guard is None
    assert [line.split(",")[0] for line in checked.lines()] == [
        'warning: "minlevel" is not a field here',
        'warning: step 2: "guard" is not a field here',
        'warning: step 2: "at" is "anvil"',
    ]


def test_steps_at_one_thing_share_a_spot():
    steps = FIND, USE, RIDDLE, READ | {"at": "Well"}, READ, READ, FIGHT, LEVERS
    made = check_puzzle(puzzle(*steps, places=list(ROOM))).value
    assert fit_text(made) == "It needs 6 spots and fits: dungeon, mine, keep, cellar. Too big for: cave (5 spots)."


@given(puzzle_tables())
def test_a_valid_puzzle_is_stored_and_exported_unchanged(table):
    made = check_puzzle(table).value
    adventure = Adventure.new()
    adventure.puzzles[made.id] = made
    stored = Adventure.from_bytes(adventure.to_bytes()).puzzles[made.id]
    assert check_puzzle(json.loads(puzzle_json(stored))).value == made


@given(puzzle_tables(), st.data())
def test_any_value_in_any_field_is_judged_without_a_crash(table, data):
    holder = data.draw(st.sampled_from([table, table["reward"], *table["steps"]]))
    key = data.draw(st.sampled_from([*holder, "things", "at", "item"]))
    holder[key] = data.draw(st.sampled_from([None, 1.5, -1, "", "x" * 99, [], [[]], [None], {}, {"": {}}, True]))
    checked = check_puzzle(table)
    if checked.value:
        assert check_stored(checked.value).value == checked.value
    else:
        assert checked.faults


def test_the_built_in_puzzles_are_faultless_and_varied():
    files = sorted((ROOT / "dcworld" / "content" / "puzzles").glob("*.json"))
    assert [check_puzzle_file(file) for file in files] == [(built_in()[file.stem], []) for file in files]
    puzzles = built_in().values()
    assert len(puzzles) == 12
    assert {place for each in puzzles if each.min_level == 1 for place in fitting_places(each)} == set(ROOM)
    assert len({each.min_level for each in puzzles}) >= 4
    assert len({step.type for each in puzzles for step in each.steps}) == 7
    for each in puzzles:
        monsters = [step.monster if step.type == "fight" else step.guard for step in each.steps]
        assert all(MONSTERS[monster].level <= each.min_level for monster in monsters if monster)


def test_the_monsters_have_the_formats_figures(shared):
    page = next((shared / "seeds").glob("000_*.txt")).read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\w+) \| (\d+) \| (\d+)-(\d+) \|", page, re.MULTILINE)
    assert {name: tuple(map(int, figures)) for name, *figures in rows} == {id: m[1:4] for id, m in MONSTERS.items()}
    assert (MONSTERS["rat"].damage, MONSTERS["giant"].damage) == ("1d3", "1d11+11")


def test_the_schemas_state_the_limits():
    top, adventure = schema("puzzle"), schema("adventure")
    assert top["required"] == ["id", "title", "steps"]
    assert (top["properties"]["steps"]["minItems"], top["properties"]["steps"]["maxItems"]) == (2, 8)
    assert (
        top["$defs"]["Reward"]["properties"]["xp"] | {"default": 40, "maximum": 300}
        == top["$defs"]["Reward"]["properties"]["xp"]
    )
    assert set(top["$defs"]["Riddle"]["required"]) == {"type", "at", "question", "answers", "correct"}
    pattern = top["properties"]["title"]["pattern"]
    assert [bool(re.search(pattern, text)) for text in ("a\nb", " ", "a<b")] == [True, False, False]
    assert "additionalProperties" not in top
    assert adventure["additionalProperties"] is False


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (mini(author="me"), 'error: "author" is not a field here'),
        (mini(reward={"gems": 1}), 'error: "gems" in "reward" is not a field here'),
        (mini("drowned-bell"), '"puzzles" has 1 entry, and needs 2 to 5'),
        (mini("drowned-bell", 4), "puzzle 2 is 4, and must be text"),
        (mini("drowned-bell", {"place": "cave"}), 'puzzle 2: "puzzle" is missing'),
        (mini("drowned-bell", {"puzzle": "drowned-bell"}), "and so is puzzle 1"),
        (mini("drowned-bell", "miner-ghost"), "which was not found"),
        (mini("drowned-bell", "../wish"), "An id has 1 to 40"),
        (mini("miners-ghost", {"puzzle": "drowned-bell", "place": "mine"}), 'does not allow the place "mine"'),
        (mini("brewers-rats", {"puzzle": "miners-ghost", "place": "cellar"}), "The inn has room for one"),
        (mini("drowned-bell", {"puzzle": "wish", "place": "cave"}), "needs 6 spots, and a cave has 5"),
        (mini(story="a > b"), "holds the sign >"),
    ],
)
def test_a_mini_adventures_mistakes(table, message, tmp_path):
    write(tmp_path, puzzle(*[READ] * 6))
    checked = check_adventure_file(write(tmp_path, table))
    assert checked.value is None
    assert [message in line for line in checked.lines()] == [True], checked.lines()


def test_puzzles_are_found_beside_the_file_then_one_folder_up_then_built_in(tmp_path):
    write(tmp_path, puzzle(title="Above"))
    write(tmp_path, puzzle(id="errands", title="Namesake"))
    write(tmp_path, puzzle(id="drowned-bell", title="Above"))
    write(tmp_path / "adv", puzzle(id="drowned-bell", title="Beside"))
    plan = check_adventure_file(write(tmp_path / "adv", mini("wish", "drowned-bell", "errands", "moon-well"))).value
    assert [task.puzzle.title for task in plan.tasks] == ["Above", "Beside", "Namesake", "The Moon in the Well"]


def test_a_faulty_puzzle_fails_its_mini_adventure(tmp_path):
    write(tmp_path, puzzle(USE, FIND))
    checked = check_adventure_file(write(tmp_path, mini("drowned-bell", "wish")))
    assert checked.value is None
    assert re.fullmatch(r"error: puzzle 2 \(.*wish.json\): step 1: .* not found until step 2.*", checked.lines()[0])

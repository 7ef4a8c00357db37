import json
import re

import pytest

from dcformats import Adventure
from dcworld.analysis.check import check
from dcworld.cli.main import dcworld
from dcworld.content.puzzles.library import built_in
from dcworld.content.puzzles.rules import fitting_places
from dcworld.exchange.mini_adventures.files import Plan, Task
from dcworld.exchange.mini_adventures.generating import generate
from dcworld.exchange.source import parse_source, source_text
from tests.conftest import ROOT


@pytest.fixture
def run(isle, tmp_path, capsys):
    def checked(*options, save=True):
        if save:
            isle.adventure.save(tmp_path, force=True)
        status = dcworld(["check", str(tmp_path), *options])
        return status, *capsys.readouterr()

    return checked


def test_a_sound_adventure(run):
    assert run() == (0, "No problems.\n", "")
    assert json.loads(run("--json")[1]) == {"problems": []}


def test_an_error_gives_status_1(isle, run):
    isle.door(isle.hut, 0, to=(7, 0))
    status, out, _ = run()
    assert status == 1
    assert re.fullmatch(r"world 1 \(Hut\) at 1,1: error: Door 0 .* \[door-to-nowhere\]\n1 error, 0 warnings.\n", out)
    status, out, _ = run("--json")
    (entry,) = json.loads(out)["problems"]
    assert status == 1
    assert [entry[name] for name in ("code", "severity", "world", "at")] == ["door-to-nowhere", "error", 1, [1, 1]]
    assert "world 7" in entry["message"]


def test_a_warning_gives_status_0_and_can_be_marked_in_the_source(isle, run):
    isle.text("Spare.")
    status, out, _ = run()
    assert (status, out.split(":")[:2]) == (0, ["text 1", " warning"])
    key = re.search(r"\[(.*)\]", out)[1]
    isle.adventure = parse_source(f'intended = ["{key}"]\n' + source_text(isle.adventure))
    assert run() == (0, "No problems. 1 marked as intended.\n", "")
    assert key in run("--all")[1]


def test_a_code_marks_all_its_warnings_and_no_error(isle):
    isle.text("Spare.")
    isle.text("Another.")
    isle.person(text=99)
    isle.adventure.settings.intended = ["unused-text", "missing-text", "missing-text:ann"]
    assert isle.codes() == ["missing-text"]


def test_a_mark_follows_a_thing_that_moves(isle):
    isle.ring(13, 6)
    isle.item(at=(13, 6))
    isle.adventure.settings.intended = [isle.problems()[0].key]
    isle.field.objects.clear()
    isle.item(at=(13, 7))
    isle.item("Other", (13, 6))
    assert isle.found() == [("thing-unreachable", 0, (13, 6))]


def test_no_adventure_gives_status_2(run):
    status, out, error = run(save=False)
    assert (status, out) == (2, "")
    assert "WORLD.DCW" in error


def test_a_damaged_world_raises_no_false_alarms(isle, run, tmp_path):
    isle.door(isle.field, 1, lock=5)
    isle.item("Key", type="key", code=5)
    isle.hut.objects.append(isle.field.objects.pop())
    run()
    file = tmp_path / "WORLD.DCW"
    file.write_bytes(file.read_bytes().replace(b"Key", b"Kay"))
    status, out, error = run("--json", save=False)
    assert (status, [(entry["code"], entry["world"]) for entry in json.loads(out)["problems"]]) == (
        2,
        [("unreadable", 1)],
    )
    assert "world 1 (Hut) is damaged" in error


def test_an_unreadable_introduction(run, tmp_path):
    run()
    (tmp_path / "WORLD.TXT").write_bytes("café".encode("cp1252"))
    status, _, error = run(save=False)
    assert status == 2
    assert "WORLD.TXT" in error


def test_nothing_is_said_about_the_sample():
    assert check(Adventure.open(ROOT / "sample_adventure")) == []


def test_nothing_is_said_about_the_brass_key(brass_key):
    assert check(Adventure.open(brass_key)) == []


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_said_about_a_mini_adventure(seed):
    puzzles = list(built_in().values())[seed % 4 :: 4]
    tasks = tuple(Task(puzzle, tuple(fitting_places(puzzle))) for puzzle in puzzles)
    assert check(generate(Plan("errands", "Errands", "There is work to do.", tasks), seed), intended=True) == []


def test_the_manual_lists_exactly_the_codes_that_there_are():
    page = (ROOT / "docs" / "checking.md").read_text(encoding="utf-8")
    sections = {part.split("\n")[0]: set(re.findall(r"^\| `([a-z-]+)`", part, re.M)) for part in page.split("\n## ")}
    files = [*(ROOT / "dcworld" / "analysis" / "checks").glob("*.py"), *(ROOT / "dcworld" / "minigames").glob("*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    for severity in ("error", "warning"):
        raised = re.findall(rf'{severity}\("([a-z-]+)"|Finding\("([a-z-]+)", "{severity}"', source)
        assert sections[f"{severity.title()}s"] == set(map("".join, raised))

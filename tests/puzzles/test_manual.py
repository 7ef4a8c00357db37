"""The examples and figures of docs/puzzles.md."""

import re

from dcworld.content.puzzles.tables import MONSTERS, THINGS
from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "puzzles.md").read_text(encoding="utf-8")


def test_the_examples_run_as_printed(tmp_path, dcworld, dcplay):
    for name, text in re.findall(r"`([\w-]+\.json)`:\n\n```json\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    sessions = re.findall(r"^\$ (\w+) (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE)
    assert len(sessions) == PAGE.count("\n$ ")
    for program, arguments, rest in sessions:
        typed = "\n".join(line[2:] for line in rest.splitlines() if line.startswith("> "))
        done = {"dcworld": dcworld, "dcplay": dcplay}[program](*arguments.split(), input=typed, cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        printed = iter(done.stdout.splitlines())
        assert all(line in printed for line in rest.splitlines() if not line.startswith("> ")), done.stdout


def test_it_lists_every_monster_and_thing():
    for id, monster in MONSTERS.items():
        assert re.search(
            rf"^\| {monster.level} \|.* {id} {monster.hit_points}, {monster.least}-{monster.most}\b", PAGE, re.MULTILINE
        )
    assert re.split(r",\s| and ", re.search(r"`at` is one of (.*?)\.", PAGE, re.DOTALL)[1]) == list(THINGS)

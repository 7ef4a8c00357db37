import json
import sys

import pytest

from tests.solving.shapes import drawn, tangle
from tests.support.terminal import Pty


@pytest.fixture
def saved(tmp_path):
    def save(adventure):
        adventure.save(tmp_path / "game")
        return tmp_path / "game"

    return save


@pytest.mark.parametrize(
    ("sketch", "options", "verdict", "status"),
    [
        ("S(1)->A=>E", [], "winnable", 0),
        ("S(1)=>E", ["--prove"], "proved", 0),
        ("S(1)->A=>E", ["--prove"], "can-get-stuck", 1),
        ("S=>E", [], "unwinnable", 1),
        ("S(1)=>E", ["--seconds", "1e-9"], "unknown", 3),
    ],
)
def test_each_verdict_has_its_exit_status(dcworld, saved, sketch, options, verdict, status):
    folder = saved(drawn(sketch))
    plain, report = dcworld("solve", folder, *options), json.loads(dcworld("solve", folder, "--json", *options).stdout)
    assert (plain.returncode, plain.stdout.partition(":")[0], plain.stderr) == (status, verdict, "")
    assert (report["verdict"], bool(report["stuck"])) == (verdict, verdict == "can-get-stuck")
    assert bool(report["walkthrough"]) == (verdict not in ("unwinnable", "unknown"))
    assert report["assumptions"]


def test_the_written_walkthrough_wins_and_replaces_no_file_unasked(dcworld, dcplay, brass_key, tmp_path):
    (output := tmp_path / "route.txt").write_text("mine", encoding="utf-8")
    refused = dcworld("solve", brass_key, "-o", output)
    assert (refused.returncode, "--force" in refused.stderr, output.read_text(encoding="utf-8")) == (2, True, "mine")
    assert dcworld("solve", brass_key, "--seed", 5, "-o", output, "--force").returncode == 0
    route = output.read_text(encoding="utf-8")
    played = dcplay(brass_key, "--text", "--quick", "--invincible", "--seed", 5, input=route)
    assert played.stdout.endswith("You have won.\n")


def test_a_name_is_printed_as_it_is(dcworld, saved):
    adventure = drawn("S=>E")
    adventure.worlds[0].name = "Hut\u3000{0}%s"
    assert "Hut\u3000{0}%s" in dcworld("solve", saved(adventure)).stdout


def test_a_terminal_shows_progress_and_ctrl_c_gives_unknown(saved):
    with Pty(sys.executable, "-m", "dcworld", "solve", saved(tangle(10)), "--prove", size=(80, 200)) as screen:
        screen.wait_for("Looking for dead ends", "Ctrl+C stops").send(b"\x03")
        screen.wait_for("unknown: The adventure can be won", "interrupted")
        assert screen.wait_exit() == 3

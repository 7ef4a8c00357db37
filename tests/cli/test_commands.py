"""`new`, `export` and `build`, and what all commands share."""

import os
import subprocess
import sys

import pytest

from dcformats import Adventure, World
from dcworld import __version__
from dcworld.cli import main
from dcworld.content.sample import sample_folder


def test_export_and_build_give_the_same_binary(dcworld, tmp_path):
    assert dcworld("new", "first", "--sample", cwd=tmp_path).returncode == 0
    assert dcworld("export", "first/WORLD.DCW", "-o", "game.toml", cwd=tmp_path).returncode == 0
    assert dcworld("export", cwd=tmp_path / "first").stdout == (tmp_path / "game.toml").read_text("utf-8")
    assert dcworld("build", "game.toml", "-o", "second", cwd=tmp_path).returncode == 0
    for name in ("WORLD.DCW", "WORLD.TXT"):
        assert (tmp_path / "second" / name).read_bytes() == (tmp_path / "first" / name).read_bytes()


@pytest.mark.parametrize(
    ("command", "replaced"),
    [("new game", "game/WORLD.DCW"), ("build a.toml -o game", "game/WORLD.DCW"), ("export game -o a.toml", "a.toml")],
)
def test_nothing_is_replaced_without_force(command, replaced, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Adventure.new().save("game")
    (tmp_path / "a.toml").write_text("[[world]]", "utf-8")
    before = (tmp_path / replaced).read_bytes()
    assert main.dcworld(command.split()) == 2
    assert "already exists. Add --force" in capsys.readouterr().err
    assert (tmp_path / replaced).read_bytes() == before
    assert main.dcworld([*command.split(), "--force"]) == 0
    assert (tmp_path / replaced).read_bytes() != before


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("export nowhere", "no adventure in that folder"),
        ("export game -o a.txt", "a.txt must end in .toml, .tmx or .png"),
        ("export game -o a.png --world 4", "game has no world 4"),
        ("build missing.toml -o new", "missing.toml does not exist"),
        ("build game/WORLD.DCW -o new", "not UTF-8 text"),
        ("new game/WORLD.TXT/inside", "cannot be written"),
    ],
)
def test_an_error_names_the_file_and_gives_status_2(command, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Adventure.new().save("game")
    assert main.dcworld(command.split()) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("command", [*main._COMMANDS, "--help"])
def test_every_command_has_help_with_examples(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main.dcworld([command, "--help"])
    assert "examples:\n  dcworld " in capsys.readouterr().out


def test_both_programs_tell_their_version(dcworld, dcplay):
    assert dcworld("--version").stdout == f"dcworld {__version__}\n"
    assert dcplay("-vlo", "--version").stdout == f"dcplay {__version__}\n"


def test_a_closed_pipe_is_no_error(tmp_path):
    adventure = Adventure()
    adventure.worlds.add(World.blank(0, 1000, 1000))
    adventure.save(tmp_path)
    command = [sys.executable, "-m", "dcworld", "export", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"title")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "written"), [(["solve", "-o", "route.txt"], "route.txt"), (["i18n", "extract"], "lang/fr.po")]
)
def test_a_closed_pipe_costs_no_file(tmp_path, arguments, written):
    Adventure.open(sample_folder() / "heron_banner").save(tmp_path)
    (tmp_path / "lang").mkdir()
    for code in ("de", "fr"):
        (tmp_path / "lang" / f"{code}.po").touch()
    reader, writer = os.pipe()
    os.close(reader)
    subprocess.run([sys.executable, "-u", "-m", "dcworld", *arguments], cwd=tmp_path, stdout=writer, check=False)
    os.close(writer)
    assert (tmp_path / written).read_bytes()

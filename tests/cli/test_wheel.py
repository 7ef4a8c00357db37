"""The package works when installed from a wheel, away from the checkout."""

import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

from tests.support.terminal import Pty

ROOT = Path(__file__).resolve().parents[2]


def test_the_installed_wheel_edits_plays_and_solves_the_sample(tmp_path):
    def run(*command, cwd=tmp_path, input=""):
        return subprocess.run(command, cwd=cwd, input=input, capture_output=True, encoding="utf-8", check=True).stdout

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    assert {"dcworld/py.typed", "dcformats/py.typed"} <= set(zipfile.ZipFile(wheel).namelist())
    venv.create(tmp_path / "env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    scripts = Path(paths["scripts"])
    run(sys.executable, "-m", "pip", "--python", tmp_path / "env", "install", "--no-deps", "--no-index", wheel)
    # This lends our libraries without a download. The checkout does not come with them: .pth files do not chain.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    assert str(tmp_path) in run(scripts / "python", "-c", "import dcformats; print(dcformats.__file__)")

    run(scripts / "dcworld", "new", "tour", "--sample")
    assert "winnable" in run(scripts / "dcworld", "solve", "tour")
    assert "Harrow Sound" in run(scripts / "dcplay", "--sample", "--text", "--quick", input="look\n")
    assert "Bienvenue" in run(scripts / "dcplay", "--sample", "--text", "--quick", "--lang", "fr")
    run(scripts / "dcworld", "puzzle", "add", "drowned-bell", "tour", "--force")
    with Pty(scripts / "dcworld", "tour", cwd=tmp_path) as editor:
        editor.wait_for("World 0", "Harrow Sound", "100x60").press("q")
        assert editor.wait_exit() == 0

"""Windows Python under Wine, with this checkout on its path. Needs Debian's wine and wine64, and micromamba."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = (ROOT / ".python-version").read_text("utf-8").strip()

# Under Wine alone, the `platform` module's WMI query aborts, and no key reaches curses until the console is peeked at.
_FOR_WINE = """\
import ctypes, sys
sys.modules["_wmi"] = None
kernel = ctypes.windll.kernel32
kernel.GetStdHandle.restype = ctypes.c_void_p
handle = ctypes.c_void_p(kernel.GetStdHandle(-10))
kernel.PeekConsoleInputW(handle, ctypes.create_string_buffer(64), 1, ctypes.byref(ctypes.c_ulong()))
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Rig:
    def __init__(self, folder):
        self.folder = folder
        self._prefix = folder / "python"
        self.python = ["wine", str(self._prefix / "python.exe")]
        self.environment = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPATH": windows_path(self._prefix / "Library" / "bin"),
            "PYTHONPATH": f"{windows_path(ROOT)};{windows_path(ROOT / 'formats')}",
            "PYTHONPYCACHEPREFIX": windows_path(folder / "cache"),
        }

    def set_up(self):
        packages = self._prefix / "Lib" / "site-packages"
        if (packages / "sitecustomize.py").exists():
            return
        create = ["micromamba", "create", "-qy", "-p", self._prefix, "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*create, f"python={VERSION}"], check=True)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        # pip judges markers by the system that it runs on, so those for Windows are stripped, or named here.
        wanted = [line.partition(";")[0] for line in project["dependencies"] + project["optional-dependencies"]["test"]]
        for_windows = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
        install = [sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--target", packages, *for_windows]
        subprocess.run([*install, *wanted, "colorama"], check=True)
        (packages / "sitecustomize.py").write_text(_FOR_WINE, "utf-8")

    def run(self, *arguments):
        """Run Windows Python to its end, showing its output. Wine needs pipes for that, not files."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen([*self.python, *arguments], cwd=ROOT, env=os.environ | self.environment, **pipes) as wine:
            for line in wine.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        return wine.returncode

    def on_a_console(self, module, *arguments):
        """The command for a pty. Wine's stderr must be a pipe, and its console garbles colours past the 16th."""
        return ["bash", "-c", 'exec "$@" 2> >(cat >&2)', "-", *self.python, "-m", module, "-VHI", *arguments]

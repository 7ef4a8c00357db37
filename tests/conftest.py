import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from dcworld.exchange.source import read_source

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_home(tmp_path_factory):
    """No test reads or writes the real user's saved games, or depends on their settings."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME", "XDG_STATE_HOME"):
            patch.setenv(name, str(home))
        for name in ("NO_COLOR", "FORCE_COLOR", "VISUAL", "EDITOR"):
            patch.delenv(name, raising=False)
        yield home


@pytest.fixture(scope="session")
def shared():
    """Other people's files, which are not part of the project."""
    folder = ROOT.parent / "shared"
    if not (folder / "seeds").is_dir():
        pytest.skip("the shared files are absent")
    return folder


@pytest.fixture
def brass_key(shared, tmp_path):
    read_source(shared / "examples" / "brass-key.toml").save(tmp_path / "brass-key")
    return tmp_path / "brass-key"


def run_module(module, *arguments, input=None, cwd=None):
    command = [sys.executable, "-P", "-m", module, *map(str, arguments)]
    return subprocess.run(
        command, input=input or "", cwd=cwd, capture_output=True, encoding="utf-8", timeout=300, check=False
    )


@pytest.fixture(scope="session")
def dcworld():
    return partial(run_module, "dcworld")


@pytest.fixture(scope="session")
def dcplay():
    return partial(run_module, "dcworld.dcplay_main")

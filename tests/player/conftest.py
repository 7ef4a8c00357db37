import shutil
from pathlib import Path

import pytest

from dcworld.exchange.source import read_source


@pytest.fixture(scope="session")
def built_harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "harbour"
    read_source(Path(__file__).with_name("harbour.toml")).save(folder)
    return folder


@pytest.fixture
def harbour(built_harbour, tmp_path):
    """A folder with a small adventure that has a little of everything."""
    return Path(shutil.copytree(built_harbour, tmp_path / "harbour"))

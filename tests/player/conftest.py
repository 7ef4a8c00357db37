from pathlib import Path

import pytest

from dcworld.exchange.source import read_source

HARBOUR = Path(__file__).with_name("harbour.toml")


@pytest.fixture
def harbour(tmp_path):
    """A folder with a small adventure that has a little of everything."""
    read_source(HARBOUR).save(tmp_path / "harbour")
    return tmp_path / "harbour"

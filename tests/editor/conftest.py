from contextlib import ExitStack

import pytest

from tests.editor.driving import editing
from tests.screens.village import village


@pytest.fixture
def folder(tmp_path):
    """The village, saved."""
    village().save(tmp_path / "game")
    return tmp_path / "game"


@pytest.fixture
def start(folder):
    """Opens the editor on the folder. Closing what it returns is a kill: nothing is tidied away."""
    with ExitStack() as stack:
        yield lambda where=folder, **options: stack.enter_context(editing(where, **options))

from contextlib import ExitStack

import pytest

from tests.editor.driving import editing
from tests.screens.village import village


@pytest.fixture
def start(tmp_path):
    """Opens the editor on an adventure, the village by default, with the cursor on a square."""
    with ExitStack() as stack:

        def opened(at=None, adventure=None, **options):
            screen = stack.enter_context(editing(tmp_path / "game", adventure or village(), **options))
            if at:
                screen.editor.move_to(*at)
            return screen

        yield opened

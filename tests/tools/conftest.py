from contextlib import ExitStack

import pytest

from tests.editor.driving import editing
from tests.tools.scene import farm


@pytest.fixture
def open_editor(tmp_path):
    with ExitStack() as stack:
        yield lambda adventure, **options: stack.enter_context(editing(tmp_path / "game", adventure, **options))


@pytest.fixture
def screen(open_editor):
    return open_editor(farm())

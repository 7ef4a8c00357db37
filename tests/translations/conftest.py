from types import SimpleNamespace

import pytest

from dcworld.cli.main import dcworld
from dcworld.content import language
from tests.translations.story import FRENCH, fill_in, story


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use_catalog(None)


@pytest.fixture
def run(capsys):
    """The `dcworld` command, in this process."""

    def command(*arguments):
        status = dcworld([str(argument) for argument in arguments])
        return SimpleNamespace(status=status, text="".join(capsys.readouterr()))

    return command


@pytest.fixture
def french(run, tmp_path):
    run("i18n", "extract", story(tmp_path / "mill"), "--lang", "fr")
    fill_in(tmp_path / "mill", FRENCH)
    return tmp_path / "mill"

"""The whole editor in this process, for tests of its commands."""

from contextlib import contextmanager
from unittest import mock

from dcworld.editor import app, running
from tests.support.terminal import InProcess


class EditorScreen(InProcess):
    editor = None

    @property
    def adventure(self):
        return self.editor.adventure

    def run(self, name):
        """Run a command from the `:` list."""
        return self.press(":").type(name).press("enter")


def _raise(editor, where, error):
    raise error


@contextmanager
def editing(folder, adventure=None, size=(80, 24), *, bugs_fail=True, **options):
    """The editor on `folder`, in which `adventure` is saved first. A bug in a command fails the test."""
    if adventure is not None:
        adventure.save(folder)
    screen, run = EditorScreen.__new__(EditorScreen), running.run

    def noting(editor):
        screen.editor = editor
        run(editor)

    with (
        mock.patch.object(running, "run", noting),
        mock.patch.object(running, "_report_bug", _raise if bugs_fail else running._report_bug),
    ):
        screen.__init__(lambda term: app.edit(term, folder), size, **options)
        with screen:
            yield screen

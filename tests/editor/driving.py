"""The whole editor in this process, for tests of its commands."""

from contextlib import contextmanager
from unittest import mock

from dcformats import Adventure
from dcformats.edits import apply
from dcformats.recovery import read_recovery
from dcworld.editor import app, running
from tests.support.terminal import SEQUENCES, InProcess


class EditorScreen(InProcess):
    editor = None

    @property
    def adventure(self):
        return self.editor.adventure

    def run(self, name):
        """Run a command from the `:` list."""
        return self.press(":").type(name).press("enter")

    def play(self, script):
        """Press the keys in `script`. A word that names no key is typed, with spaces for its underscores."""
        for word in script.split():
            if word in SEQUENCES or word.startswith("ctrl+"):
                self.press(word)
            else:
                self.type(word.replace("_", " "))
        return self

    @property
    def on_the_map(self):
        return len(self.term._layers) == 1 and self.editor.session._open is None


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


def state(adventure):
    """All that an author has made."""
    return adventure.to_bytes(), adventure.intro


def recovered(folder):
    """What the files in a folder come to, with the work in WORLD.REC taken back."""
    adventure = Adventure.open(folder, create=True)
    if (folder / "WORLD.REC").exists():
        for edit in read_recovery(folder / "WORLD.REC").edits:
            apply(adventure, edit)
    return adventure


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.startswith(".")}

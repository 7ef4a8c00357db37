"""Whatever commands are run: undo all is the start, redo all is the end, and WORLD.REC always gives the present."""

import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from dcformats import Adventure
from dcformats.edits import apply
from dcworld.editor.table import COMMANDS
from dcworld.term.keys import Mouse
from tests.editor.driving import editing, recovered, state
from tests.screens.village import BANNER, DOOR, EMPTY, GUARD, MAYOR, TOM, village

SELECT = "v right right down"
# Keys that carry a command through to an edit: those before it, and those after. Any other gets random keys alone.
RECIPES = {
    "place": ("4", ""), "draw": ("5", "right down space"), "flood": ("2", ""), "start here": ("", ""),
    "door": ("j 14,8 enter", "f10 y"), "enter": ("j 14,8 enter o f10 n", ""), "delete": ("", "y"),
    "worlds": ("", "ctrl+d"), "new world": ("", ""), "copy world": ("", ""), "renumber world": ("", "1 enter y"),
    "delete world": ("", "y"), "resize": ("", "22x12 enter centre enter y"), "world": ("", "Ys tab tab 19 f10 y"),
    "own blocks": ("", "end enter Lava f10 f10"), "own pictures": ("", "end enter Orb f10 f10"),
    "doors": ("", "ctrl+d y"), "character": ("", "é漢 f10"), "object": ("", "f2 bread enter f10"),
    "another object": ("", "Cup f10"), "statistics": ("", "ctrl+n f10 esc"), "texts": ("", "gossip ctrl+d y esc"),
    "title": ("", "Ys enter"), "introduction": ("", "Once enter PAGE f10"), "ending": ("", "Fin f10"),
    "hints": ("", "end Dig enter f10"), "trigger": ("", "enter f10 f10 esc"),
    "shape": ("3", "down right enter"), "line": ("3", "down right enter"), "box": ("8", "down down right enter"),
    "filled box": ("4", "left up enter"), "ellipse": ("6", "end down down enter"),
    "filled ellipse": ("2", "home up enter"), "scatter": ("5 ctrl+a", "enter"), "replace": ("4", "enter enter"),
    "pick up": ("", "down enter"), "duplicate": ("", "] enter"), "select": ("7", "down right f"),
    "fill": (f"9 {SELECT}", ""), "cut": (SELECT, "y"), "paste": (f"{SELECT} y ]", "r enter"),
    "move selection": (SELECT, "down enter"), "mirror": (SELECT, ""), "flip": (SELECT, ""),
    "rotate": (SELECT, "enter"), "stamps": ("", "shop enter enter"), "generate": ("", "z 24x14 enter enter y"),
    "import": ("", "map.png enter n enter"), "puzzles": ("", "drowned ctrl+p"),
    "place puzzle": ("", "miller enter"),
}  # fmt: skip
NAMES = [command.name for command in COMMANDS if command.listed and not command.leaves and command.group != "Testing"]
KEYS = st.sampled_from(
    [*["enter"] * 4, *["down"] * 3, *"yy+27ar漢", "up", "right", "end", "tab", "space", "delete", "f10", "f2", "esc"]
    + [f"ctrl+{letter}" for letter in "dnos"]
)
SQUARES = st.sampled_from([TOM, GUARD, MAYOR, BANNER, DOOR, EMPTY, (0, 0), (99, 99)])


def furnish(stack, root):
    """Something to import, and no other program to run."""
    from PIL import Image

    Image.new("RGB", (20, 12), "navy").save(root / "map.png")
    stack.enter_context(chdir(root))
    stack.enter_context(mock.patch("subprocess.call", return_value=0))


def leave_screens(screen, answer="y"):
    for _ in range(40):
        if screen.on_the_map:
            return screen.press("esc")
        screen.press(answer if "Keep the changes?" in screen.text else "esc")
        answer = "n"
    raise AssertionError("Esc does not lead back to the map")


@pytest.mark.parametrize("name", RECIPES)
def test_a_command_is_undone_redone_and_recovered(name, start, folder):
    with ExitStack() as stack:
        furnish(stack, folder.parent)
        screen = start()
        screen.editor.move_to(*TOM)
        screen.play(RECIPES[name][0])
        before, steps = state(screen.adventure), len(screen.editor.session.done)
        leave_screens(screen.run(name).play(RECIPES[name][1]))
    after = state(screen.adventure)
    assert after != before
    assert len(screen.editor.session.done) == steps + 1
    assert state(recovered(folder)) == after
    assert state(screen.press("u").adventure) == state(recovered(folder)) == before
    assert state(screen.press("r").adventure) == state(recovered(folder)) == after


class Editing(RuleBasedStateMachine):
    screen = None

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()

    @initialize(saved=st.booleans())
    def open(self, saved):
        root = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        furnish(self.stack, root)
        self.folder = root / "game"
        self.screen = self.stack.enter_context(editing(self.folder, village() if saved else None))
        self.first = state(self.screen.adventure)

    def begin(self, name, at):
        self.screen.editor.move_to(*at)
        self.screen.play(RECIPES.get(name, [""])[0])
        return self.screen.run(name) if self.screen.on_the_map else self.screen

    @rule(name=st.sampled_from(list(RECIPES)), at=SQUARES)
    def command(self, name, at):
        leave_screens(self.begin(name, at).play(RECIPES[name][1]))

    @rule(name=st.sampled_from(NAMES), at=SQUARES, keys=st.lists(KEYS, max_size=12), answer=st.sampled_from("yn"))
    def command_with_any_keys(self, name, at, keys, answer):
        self.begin(name, at)
        for key in keys:
            self.screen.press(key)
            self.the_files_hold_the_work()
        leave_screens(self.screen, answer)

    @rule(path=st.lists(st.tuples(st.integers(10, 50), st.integers(2, 15)), min_size=2, max_size=4))
    def drag(self, path):
        self.screen.press("4", Mouse("click", *path[0]), *(Mouse("drag", *at) for at in path[1:]))
        leave_screens(self.screen.press(Mouse("release", *path[-1])))

    @rule(keys=st.lists(st.sampled_from(["u", "u", "r", "]", "backspace", "ctrl+s"]), min_size=1, max_size=4))
    def undo_redo_travel_or_save(self, keys):
        leave_screens(self.screen.press(*keys))

    @invariant()
    def the_files_hold_the_work(self):
        editor = self.screen.editor
        assert editor.world.contains(*editor.cursor)
        assert not editor.storage.unprotected
        draft = editor.session.drafted()
        unsaved = editor.session.modified or bool(draft)
        assert (self.folder / "WORLD.REC").exists() == unsaved
        if unsaved or editor.adventure.fingerprint:
            present = Adventure.from_bytes(editor.adventure.to_bytes())
            present.intro = editor.adventure.intro
            for edit in draft:
                apply(present, edit)
            assert state(recovered(self.folder)) == state(present)

    def teardown(self):
        with self.stack:
            if self.screen and not self.screen.finished and self.screen.on_the_map:
                last, steps = state(self.screen.adventure), len(self.screen.editor.session.done)
                assert state(self.screen.press(*"u" * steps).adventure) == self.first
                self.the_files_hold_the_work()
                assert state(self.screen.press(*"r" * steps).adventure) == last
                self.the_files_hold_the_work()
                assert len(list(Adventure.from_bytes(last[0]).worlds.values())) == len(self.screen.adventure.worlds)


TestEditing = Editing.TestCase
TestEditing.settings = settings(max_examples=max(1, settings().max_examples // 5), stateful_step_count=20)

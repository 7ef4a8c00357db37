"""Random keys and resizes for the editor on a pty. `python -m tests.editor.monkey SEED...` runs long sessions."""

import random
import sys
import tempfile
from pathlib import Path

from dcformats import Adventure
from dcworld.editor.table import COMMANDS
from dcworld.term.keys import Mouse, Paste
from tests.editor.driving import recovered
from tests.screens.village import village
from tests.support.terminal import BUTTONS, SEQUENCES, Pty

# Nothing here quits, starts another program, or names a path outside the folder that the editor runs in.
_LETTERS = [*"abcdefghijklmnorstuvwxyzABYN0123456789+-=[]<>?,%漢é"]
_KEYS = [
    *_LETTERS, *SEQUENCES, *(f"ctrl+{letter}" for letter in "adfglnoprstuvwxyz"),
    *["enter", "down"] * 14, *["right", "up", "left", "esc"] * 6, *["f10", "y", "space", "tab"] * 3,
]  # fmt: skip
_NAMES = [command.name for command in COMMANDS if command.listed and not command.leaves]
_SIZES = [(1, 1), (59, 19), (60, 20), (61, 21), (80, 24), (80, 24), (97, 31), (200, 50)]


def session(root, seed, count):
    dice, folder = random.Random(seed), root / "game"
    village().save(folder)
    with Pty("dcworld", folder, cwd=root, env={"TMPDIR": root, "VISUAL": "false"}) as t:
        t.wait_for("Gullwick")
        for _ in range(count):
            roll = dice.random()
            if roll < 0.01:
                t.resize(*dice.choice(_SIZES)).press("down").resize(*dice.choice(_SIZES[2:]))
            elif roll < 0.05:
                t.press("esc", "esc", "y", ":", Paste(dice.choice(_NAMES)), "enter")
            elif roll < 0.09:
                t.press(Mouse(dice.choice(list(BUTTONS)), dice.randrange(90), dice.randrange(26)))
            elif roll < 0.1:
                t.send(dice.choice([b"\xff", b"\x1b[99;9~", b"\x00", b"\x1b[200~a\r\tb\x07\x1b[201~"]))
            else:
                t.press(dice.choice(_KEYS))
        t.resize(80, 24)
        # Out of any screens, to an answer that only a live editor gives. A long job swallows keys, hence the tries.
        t.wait_until(lambda: _answers(t), "the editor to answer")
        t.kill()
        assert b"Traceback" not in t.output
    bugs = [path.read_text(encoding="utf-8") for path in root.glob("dcworld-bug-*")]
    assert not bugs, "\n".join(bugs)
    for adventure in (Adventure.open(folder), recovered(folder)):
        assert list(adventure.worlds.values())


def _answers(t):
    if "It is alive" in t.text:
        return True
    if t.is_quiet():
        t.press(*["esc", "n"] * 8, "esc", "esc", "/", Paste("It is alive"), "enter")
    return False


if __name__ == "__main__":
    for word in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            session(Path(scratch), int(word), 5000)
        print("seed", word, "passed", flush=True)

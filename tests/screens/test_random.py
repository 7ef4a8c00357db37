"""No run of keys breaks a data screen, and whatever it leaves can be saved and undone."""

import random

import pytest

from dcformats import Adventure
from tests.screens.village import BANNER, DOOR, EMPTY, GUARD, MAYOR, TOM

KEYS = [
    *["down"] * 12, *["enter"] * 8, *["+"] * 3, *"aes13-漢%", "up", "end", "end", "tab", "space", "backspace", "delete",
    "ctrl+p", "ctrl+u", "ctrl+n", "ctrl+o", "ctrl+f", "ctrl+e", "ctrl+t", "y", "c", "right",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(16))
def test_random_keys(start, seed, monkeypatch):
    monkeypatch.setenv("VISUAL", "no-such-editor")
    dice, screen = random.Random(seed), start()
    before = screen.adventure.to_bytes()

    def on_the_map():
        return len(screen.term._layers) == 1

    for _ in range(250):
        if on_the_map():
            screen.editor.move_to(*dice.choice([BANNER, DOOR, EMPTY, GUARD, MAYOR, TOM]))
            screen.press(dice.choice("bwdoiiccstaaa"))
        else:
            screen.press(dice.choice(KEYS) if dice.random() > 0.07 else dice.choice(["esc", "f10"]))
    while not on_the_map():
        screen.press("n" if "Keep the changes?" in screen.text else "esc")
    assert Adventure.from_bytes(screen.adventure.to_bytes()).to_bytes() == screen.adventure.to_bytes()
    screen.press(*"u" * len(screen.editor.session.done))
    assert screen.adventure.to_bytes() == before

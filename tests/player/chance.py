"""Seeded random keys."""

from dcworld.term.keys import Mouse, Paste
from tests.engine.chance import WORDS
from tests.support.terminal import SEQUENCES


def random_keys(chance, count):
    """Keys, clicks, pastes and resizes, none of which quits at once."""
    common = ["up", "down", "left", "right"] * 6 + ["enter"] * 10 + ["esc"] * 3 + list("tlgisucrmjpewafv:?12+ ")
    for _ in range(count):
        roll = chance.random()
        if roll < 0.02:
            yield chance.choice([(80, 24), (60, 20), (200, 50), (61, 23), (1, 1)])
            yield chance.choice([(80, 24), (60, 20), (123, 31)])
        elif roll < 0.08:
            yield Mouse(chance.choice(["click", "click", "wheel-up"]), chance.randrange(80), chance.randrange(24))
        elif roll < 0.09:
            yield Paste(chance.choice([*WORDS, "\x1b[2J", "look", "status", "map", "help", "load", "get all"]))
        else:
            key = chance.choice([*SEQUENCES, "漢", "ctrl+s"] if roll < 0.16 else common)
            yield "space" if key == " " else key

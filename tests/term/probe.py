"""A small program for the pty tests: it shows the keys that it reads."""

import sys
from pathlib import Path

from dcworld.term import draw
from dcworld.term.session import open_terminal
from dcworld.term.styles import KEY, colour
from dcworld.term.terminal import TerminalError, Terminated


def show_keys(term):
    keys = []

    def paint():
        box = draw.whole(term, 0)
        draw.frames(term, box)
        draw.title(term, box, f"Probe {term.width}x{term.height}", f"{term.colours} colours")
        term.put(2, 1, "keys: " + " ".join(keys) + ";", KEY)
        term.put(2, 2, "► é漢 \x1b[31m\x07.")
        shift = 7 * keys.count("c")
        for index in range(200 if shift else 0):
            term.put(2 + index % 50, 4 + index // 50, "x", colour(17 + index, 17 + shift))

    with term.screen(paint):
        while (key := term.read()) != "q":
            if key == "!":
                raise RuntimeError("a bug")
            if key == "$":
                term.run_program([sys.executable, "-c", "input('child asks')"])
            keys.append(f"{key}@{key.x},{key.y}" if hasattr(key, "x") else key)


if __name__ == "__main__":
    try:
        with open_terminal(sys.argv[1] if len(sys.argv) > 1 else None) as terminal:
            show_keys(terminal)
    except TerminalError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except Terminated as stop:
        Path("rescued").touch()
        sys.exit(stop.status)

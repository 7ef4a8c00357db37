"""The two faces, run in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from itertools import pairwise
from typing import NamedTuple
from unittest.mock import patch

from dcformats import Adventure
from dcworld.cli.main import dcplay
from dcworld.dcplay.session import Options, Session
from dcworld.dcplay.tiles.app import play
from tests.support.terminal import InProcess


class Transcript(NamedTuple):
    opening: str
    replies: list[str]
    """One for each line that was read."""
    errors: str
    status: int

    @property
    def last(self):
        return self.replies[-1]

    @property
    def text(self):
        return "\n".join([self.opening, *self.replies])


def console(folder, script, *options):
    """Pipe commands, separated by semicolons, to `dcplay --text`."""
    output, errors, marks = io.StringIO(), io.StringIO(), [0]

    def lines():
        for line in script.split(";") if isinstance(script, str) else script:
            marks.append(output.tell())
            yield line

    with (
        patch("dcworld.dcplay.console.typewriter._piped_lines", lines),
        redirect_stdout(output),
        redirect_stderr(errors),
    ):
        status = dcplay([str(folder), "--text", "--seed", "1", *(options or ["--quick"])])
    text = output.getvalue()
    opening, *replies = (text[start:end].strip("\n") for start, end in pairwise([*marks, len(text)]))
    return Transcript(opening, replies, errors.getvalue(), status)


class Tiles(InProcess):
    def __init__(self, source, size=(80, 24), colours=256, ascii_only=False, **options):
        adventure = source if isinstance(source, Adventure) else Adventure.open(source, lazily=True)
        self.session = Session(adventure, adventure, Options(**{"quick": True, "seed": 1} | options))
        super().__init__(lambda term: play(term, self.session), size, colours, ascii_only)

    @property
    def state(self):
        return self.session.game.state

    def command(self, script):
        for line in script.split(";"):
            self.type(":" + line).press("enter")
        return self

    def pick(self, label):
        """Move the pointer down a list to a label, and press Enter."""
        for _ in range(20):
            if any(label in line.partition("►")[2].partition("│")[0] for line in self.lines):
                return self.press("enter")
            self.press("down")
        raise AssertionError(f"{label!r} cannot be picked:\n{self.text}")

    def pause(self):
        """Let a second go by, so that the next key is not taken for a held one."""
        self.term.now += 1
        return self


def edit(folder, change):
    adventure = Adventure.open(folder)
    change(adventure)
    adventure.save()
    return folder

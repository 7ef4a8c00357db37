"""Cables: follow each plug's cable through the crossings to the socket that it belongs in."""

import re
from itertools import pairwise

from dcworld.content.language import N_, _
from dcworld.minigames.play import Play, caption, named, without_verb

CROSSINGS = 7
HELP_AFTER = 4
LETTERS = "ABCD"

type Trace = list[tuple[int, int, str]]


class Cables(Play):
    def setup(self) -> None:
        self.plugs = [self.picture(value) for value in self.settings["plugs"]]
        count = len(self.plugs)
        self.crossings: list[int] = []
        """From left to right, the lane that changes places with the one below it."""
        for _step in range(CROSSINGS if count > 1 else 0):
            lanes = [lane for lane in range(count - 1) if [lane] != self.crossings[-1:]]
            self.crossings.append(self.rng.choice(lanes or [0]))
        self.sockets = [self._lanes(plug)[-1] for plug in range(count)]
        self.connected: set[int] = set()
        self.misses = 0
        self.gags = [gag for gag in ("lamp", "phone", "toaster", "windows") if self.settings[gag]]
        if "windows" in self.gags and not self.settings["windowsText"]:
            self.gags.remove("windows")
        self.rng.shuffle(self.gags)
        self.gag: str | None = None
        """What the last wrong socket set off."""

    def _lanes(self, plug: int) -> list[int]:
        lanes = [plug]
        for crossing in self.crossings:
            lanes.append({crossing: crossing + 1, crossing + 1: crossing}.get(lanes[-1], lanes[-1]))
        return lanes

    def trace(self, plug: int, gap: int) -> Trace:
        """A cable as characters on a grid whose lanes are `gap` rows apart. An even gap makes cables cross in an X."""
        lanes = self._lanes(plug) if self.crossings else [plug] * (CROSSINGS + 1)
        cells: Trace = []
        for lane, following in pairwise(lanes):
            slope = following - lane
            steps = [(0, "-"), *((slope * row, "-\\/"[slope]) for row in range(gap + 1)), (slope * gap, "-")]
            for index, (down, character) in enumerate(steps):
                cells.append((len(cells), lane * gap + down, "X" if slope and index == gap // 2 + 1 else character))
        return cells

    def hint(self) -> int | None:
        """The plug that glows, with its socket, after enough misses."""
        loose = [plug for plug in range(len(self.plugs)) if plug not in self.connected]
        return loose[0] if loose and self.misses >= HELP_AFTER else None

    def connect(self, plug: int, socket: int) -> bool:
        self.gag = None
        if self.sockets[plug] != socket:
            self.gag = self.gags[self.misses % len(self.gags)] if self.gags else None
            self.misses += 1
            self.say(f"{_('Wrong socket.')} {self.gag_line()}".strip())
            return False
        self.connected.add(plug)
        self.say(caption(self.settings["sfx"]["stamp"]))
        if len(self.connected) == len(self.plugs):
            self.finish()
        return True

    def gag_line(self) -> str:
        lines: dict[str, str] = {
            "lamp": _("The lamp flickers."),
            "phone": f"{_('The phone goes off.')} {caption(self.settings['sfx']['ring'])}",
            "toaster": _("Toast flies across the room."),
            "windows": self.settings["windowsText"],
        }
        return lines.get(self.gag or "", "")

    def usage(self) -> str:
        return _('"plug A 1" puts plug A into socket 1.')

    def describe(self) -> list[str]:
        traces = [self.trace(plug, 2) for plug in range(len(self.plugs))]
        grid = [[" "] * len(traces[0]) for _row in range(2 * len(traces) - 1)]
        for x, y, character in (cell for trace in traces for cell in trace):
            grid[y][x] = character
        lines = [
            ("  " + "".join(row)).rstrip() if y % 2 else f"{LETTERS[y // 2]} {''.join(row)} {y // 2 + 1}"
            for y, row in enumerate(grid)
        ]
        if self.crossings:
            pairs = ", ".join(f"{lane + 1}-{lane + 2}" for lane in self.crossings)
            lines.append(_("Plug A starts in lane 1. From the left, these lanes cross: {pairs}.").format(pairs=pairs))
        for plug, picture in enumerate(self.plugs):
            state = _("in socket {number}") if plug in self.connected else _("loose")
            lines.append(f"  {LETTERS[plug]} {picture.name}: {state.format(number=self.sockets[plug] + 1)}")
        return [*lines, *self._hint_lines()]

    def _hint_lines(self) -> list[str]:
        if (plug := self.hint()) is None:
            return []
        return [
            _("Plug {letter} and socket {number} glow.").format(letter=LETTERS[plug], number=self.sockets[plug] + 1)
        ]

    def command(self, line: str) -> bool:
        match = re.fullmatch(r"(.*?) *([1-4])", without_verb(line, N_("plug")))
        if not match or not match[1] or int(match[2]) > len(self.plugs):
            return False
        first = match[1].split()[0]
        plug = named(first, LETTERS[: len(self.plugs)], numbered=False) if len(first) == 1 else None
        if plug is None and (plug := named(match[1], [picture.name for picture in self.plugs])) is None:
            return False
        if plug in self.connected:
            self.say(_("That one is in already."))
        else:
            self.connect(plug, int(match[2]) - 1)
            self.said += self._hint_lines()
        return True

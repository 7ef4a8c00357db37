"""One round of a minigame: its rules and its typed form. Nothing here draws or reads a clock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

from dcformats import Adventure
from dcformats.story import Result
from dcworld.content.language import N_, _, folded, spelling_key
from dcworld.minigames.contract import Minigame, Settings
from dcworld.minigames.pictures import BLANK, Picture, picture


class Play:
    """A game subclasses this with `setup`, `describe`, `usage` and `command`."""

    def __init__(self, game: Minigame, settings: Settings, rng: Random, adventure: Adventure | None = None) -> None:
        self.game, self.settings, self.rng, self.adventure = game, settings, rng, adventure
        self.results = game.results(settings)
        self.result: Result | None = None
        self.said: list[str] = []
        """What the last move brought: the author's lines, and captions."""
        self.say(settings.get("intro", ""))
        with self.guarded():
            self.setup()

    def setup(self) -> None:
        """Lay the game out. All chance comes from `self.rng`."""

    def describe(self) -> list[str]:
        """How things stand, for a player without a screen."""
        return []

    def usage(self) -> str:
        """What can be typed."""
        return ""

    def command(self, line: str) -> bool:
        """Act on a typed line. False if it means nothing."""
        return False

    def say(self, text: str) -> None:
        if text:
            self.said.append(text)

    def finish(self, result: Result = "won") -> None:
        if result not in self.results:
            raise ValueError(f"it ended as {result!r}, which is not among its results")
        self.result = result
        if result == "won":
            self.say(self.settings.get("win", ""))

    def picture(self, value: Any) -> Picture:
        return picture(value, self.adventure) or BLANK

    @property
    def skippable(self) -> bool:
        return "skipped" in self.results

    @property
    def title(self) -> str:
        return _(self.game.title)

    def opening(self) -> list[str]:
        """The lines that start the typed form."""
        lines, self.said = self.said, []
        if not self.result:
            with self.guarded():
                lines = [f"== {self.title} ==", *lines, *self.describe(), self._help()]
        return _rows([*lines, *self.said])

    def answer(self, line: str) -> list[str]:
        """Take one typed line, and give the reply."""
        self.said = []
        line = line.partition("#")[0].strip()
        with self.guarded():
            if is_word(line, N_("skip"), whole=True):
                self._skip()
            elif line == "?" or is_word(line, N_("help"), whole=True):
                self.say(self._help())
            elif is_word(line, N_("look"), whole=True):
                self.said += self.describe()
            elif line and not self.command(line):
                self.say(self._help())
        return _rows(self.said)

    def _skip(self) -> None:
        if self.skippable:
            self.finish("skipped")
        self.say(_("Skipped.") if self.skippable else _("This one cannot be skipped."))

    def _help(self) -> str:
        more = _('"look" shows it again, and "skip" skips it.') if self.skippable else _('"look" shows it again.')
        return f"{self.usage()} {more}".strip()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A fault in somebody else's game ends that game, and not the adventure."""
        try:
            yield
        except Exception as error:
            if type(self).__module__.startswith("dcworld."):
                raise
            self.abandon(f'minigame "{self.game.name}" failed: {type(error).__name__}: {error}')

    def abandon(self, reason: str) -> None:
        self.said = [reason, _("The story goes on without it.")]
        self.result = "skipped" if self.skippable else self.results[0]


def _rows(lines: list[str]) -> list[str]:
    return [row for line in lines for row in line.split("\n")]


def is_word(typed: str, word: str, *, whole: bool = False) -> bool:
    """Whether a player typed this word or its start, in English or in the language of play."""
    typed = folded(typed)
    return bool(typed) and any(
        typed == known if whole else known.startswith(typed) for known in (word, folded(_(word)))
    )


def without_verb(line: str, *verbs: str) -> str:
    """What follows the first word, if that is one of these verbs."""
    first, _space, rest = line.partition(" ")
    return rest.strip() if any(is_word(first, verb, whole=True) for verb in verbs) else line


def named(typed: str, names: Sequence[str], *, numbered: bool = True) -> int | None:
    """Which of these a player means: by its number, its whole name, or a part that fits no other."""
    if numbered and typed.isdecimal() and len(typed) < 4:
        return int(typed) - 1 if 0 < int(typed) <= len(names) else None
    wanted, known = spelling_key(typed), [spelling_key(name) for name in names]
    if wanted in known:
        return known.index(wanted)
    fitting = [index for index, name in enumerate(known) if f" {wanted}" in f" {name}" or f" {name} " in f" {wanted} "]
    return fitting[0] if wanted and len(fitting) == 1 else None


def caption(sound: str) -> str:
    """A sound as it is shown."""
    return f"*{sound}*" if sound else ""

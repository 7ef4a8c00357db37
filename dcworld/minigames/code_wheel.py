"""The code wheel: actors and answers on an outer disc, symbols and their windows on an inner one."""

import re
from datetime import date
from math import gcd
from random import Random
from typing import NamedTuple, Self

from dcworld.content.language import N_, _, ngettext
from dcworld.minigames.contract import Settings
from dcworld.minigames.pictures import Picture
from dcworld.minigames.play import Play, is_word, named, without_verb


class Wheel(NamedTuple):
    """Places count clockwise. Actor, answer and symbol number i are each at place i of their disc."""

    size: int
    a: int
    b: int

    @classmethod
    def cut(cls, size: int, seed: int) -> Self:
        """Plain arithmetic, so that a printed wheel stays right in every release."""
        factors = [a for a in range(2, size) if gcd(a, size) == gcd(a - 1, size) == 1]
        return cls(size, factors[seed % len(factors)], seed // len(factors) % size)

    def window(self, symbol: int) -> int:
        """The place of a symbol's window on the inner disc: (a-1)j + b places on from symbol j."""
        return (symbol + (self.a - 1) * symbol + self.b) % self.size

    def answer(self, actor: int, symbol: int) -> int:
        """What the symbol's window shows while it is lined up with the actor."""
        return (self.window(symbol) + actor - symbol) % self.size


def wheel_seed(settings: Settings, today: date) -> int:
    return int(settings["seed"]) + (today.toordinal() if settings["mode"] == "daily" else 0)


class CodeWheel(Play):
    def setup(self, today: date | None = None) -> None:
        settings = self.settings
        self.actors, self.symbols = self._pictures("actors"), self._pictures("symbols")
        self.answers: list[str] = settings["answers"]
        seed = wheel_seed(settings, today or date.today())
        self.wheel = Wheel.cut(len(self.actors), seed)
        rng = Random(seed) if settings["mode"] == "daily" else self.rng
        self.actor, self.symbol = rng.randrange(self.wheel.size), rng.randrange(self.wheel.size)
        self.rotation = (self.actor - self.symbol + rng.randrange(1, self.wheel.size)) % self.wheel.size
        self.tries_left: int | None = settings["tries"] if {"passed", "failed"} & set(self.results) else None
        names = {"actor": self.actors[self.actor].name, "symbol": self.symbols[self.symbol].name}
        self.question = re.sub(r"\{(actor|symbol)\}", lambda match: names[match[1]], settings["question"])
        if settings["mode"] == "disabled":
            self.finish("disabled")

    def _pictures(self, param: str) -> list[Picture]:
        pictures = [self.picture(value) for value in self.settings[param]]
        return [each._replace(name=each.name or each.look.glyph) for each in pictures]

    def turn(self, places: int) -> None:
        self.rotation = (self.rotation + places) % self.wheel.size

    def symbol_at(self, place: int) -> int:
        return (place - self.rotation) % self.wheel.size

    def window_at(self, place: int) -> int:
        """The symbol whose window is over this place of the outer disc."""
        return next(j for j in range(self.wheel.size) if self.wheel.window(j) == self.symbol_at(place))

    def give(self, answer: int) -> None:
        if answer == self.wheel.answer(self.actor, self.symbol) or self.settings["mode"] == "cosmetic":
            self.finish()
            return
        self.say(_("That is not it."))
        if self.tries_left is None:
            return
        self.tries_left -= 1
        if self.tries_left:
            self.say(self.tries_text())
        elif "passed" in self.results:
            self.say(_("Oh, never mind. In you go."))
            self.finish("passed")
        else:
            self.say(_("You are out of tries."))
            self.finish("failed")

    def tries_text(self) -> str:
        count = self.tries_left
        return ngettext("{count} try left.", "{count} tries left.", count).format(count=count) if count else ""

    def disclaimer(self) -> str:
        return _("No copy protection: the answer is right here.")

    def usage(self) -> str:
        return _('"turn" turns the inner disc by one place, and "turn 2" by two. "answer WORD" answers.')

    def describe(self) -> list[str]:
        places = range(self.wheel.size)
        pairs = ", ".join(f"{self.actors[at].name} + {self.symbols[self.symbol_at(at)].name}" for at in places)
        windows = ", ".join(f"{self.symbols[self.window_at(at)].name} = {self.answers[at]}" for at in places)
        return [
            self.question,
            "  " + _("Lined up: {pairs}").format(pairs=pairs),
            "  " + _("Windows: {windows}").format(windows=windows),
        ]

    def opening(self) -> list[str]:
        return [] if self.result else [*super().opening(), self.disclaimer()]

    def command(self, line: str) -> bool:
        verb, _space, places = line.partition(" ")
        places = places.rpartition(" ")[2]
        places = "-1" if is_word(places, N_("left")) else "1" if is_word(places, N_("right")) else places or "1"
        if is_word(verb, N_("turn"), whole=True) and re.fullmatch(r"-?[0-9]{1,2}", places):
            self.turn(int(places))
            self.said += self.describe()
            return True
        answer = named(without_verb(line, N_("answer"), N_("say")), self.answers, numbered=False)
        if answer is not None:
            self.give(answer)
        return answer is not None

"""Pick: rounds of pictures, with one right answer in each."""

from dcworld.content.language import _
from dcworld.minigames.choosing import Choosing


class Pick(Choosing):
    def setup(self) -> None:
        self.rounds = len(self.settings["rounds"])
        self.round = 0
        self._deal()

    def _deal(self) -> None:
        current = self.settings["rounds"][self.round]
        self.prompt: str = current["prompt"]
        self._answer = current["options"][current["answer"] - 1]
        self._values = list(current["options"])
        if self.settings["decoy"] and self.settings["decoy"] not in self._values:
            self._values.append(self.settings["decoy"])
        self.rng.shuffle(self._values)
        self.choices = [self.picture(value) for value in self._values]
        self.tried = set()

    def choose(self, index: int) -> bool:
        if self._values[index] != self._answer:
            self.tried.add(index)
            self.say(self.settings["decoyLine" if self._values[index] == self.settings["decoy"] else "wrongLine"])
            return False
        if self.round + 1 == self.rounds:
            self.finish()
        else:
            self.say(_("Yes, that one."))
            self.round += 1
            self._deal()
        return True

    def progress(self) -> str:
        return _("Round {number} of {count}").format(number=self.round + 1, count=self.rounds)

    def describe(self) -> list[str]:
        return [f"{self.progress()}. {self.prompt}", *super().describe()]

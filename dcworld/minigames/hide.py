"""Hide: look in one spot after another until it is the right one."""

from dcworld.content.language import _
from dcworld.minigames.choosing import Choosing


class Hide(Choosing):
    def setup(self) -> None:
        spots = self.settings["spots"]
        self.choices = [self.picture(spot["picture"]) for spot in spots]
        for index, spot in enumerate(spots):
            self.choices[index] = self.choices[index]._replace(name=spot["name"] or self.choices[index].name)
        self.tried = set()
        self._answer: int = (self.settings["answer"] or len(spots)) - 1

    def choose(self, index: int) -> bool:
        self.say(self.settings["spots"][index]["reply"] or ("" if index == self._answer else _("Nobody here.")))
        if index == self._answer:
            self.finish()
        else:
            self.tried.add(index)
        return index == self._answer

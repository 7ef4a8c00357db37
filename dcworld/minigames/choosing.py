"""What pick and hide share: a row of pictures, of which the player chooses one."""

from dcworld.content.language import N_, _
from dcworld.minigames.pictures import Picture
from dcworld.minigames.play import Play, named, without_verb


class Choosing(Play):
    choices: list[Picture]
    tried: set[int]

    def choose(self, index: int) -> bool:
        """Whether it was the right one."""
        raise NotImplementedError

    def usage(self) -> str:
        return _("Type a number or a name.")

    def describe(self) -> list[str]:
        lines = []
        for index, choice in enumerate(self.choices):
            lines.append(f"  {index + 1}. {choice.name}{' ' + _('(tried)') if index in self.tried else ''}".rstrip())
            if not choice.name:
                lines += [f"     {row}".rstrip() for row in choice.frames[0]]
        return lines

    def command(self, line: str) -> bool:
        names = [choice.name for choice in self.choices]
        index = named(without_verb(line, N_("pick"), N_("look"), N_("search")), names)
        if index is not None and self.choose(index) and not self.result:
            self.said += self.describe()
        return index is not None

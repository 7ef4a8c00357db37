"""What belongs to the adventure as a whole: its title, ending and hints, and the author's own blocks and pictures."""

from collections.abc import Iterator

from dcformats.kinds import Choice, Many, Number, Prose, Records, Text
from dcformats.limits import MAX_LINE, MAX_NAME
from dcformats.objects import NAME
from dcformats.records import MutableRecord, Record, declare
from dcformats.vocabulary import FIRST_OWN_BLOCK, Ground
from dcformats.worlds import repeated

_COLOUR = Number(0, 255, refers="colour")


# fmt: off
class OwnBlock(Record):
    """A landscape block of the author's own."""

    number: int = declare(Number(FIRST_OWN_BLOCK, 255), FIRST_OWN_BLOCK)
    name: str = declare(NAME, "", "Name", "What the palette and the player call it.")
    glyph: str = declare(Text(2), "??", "Picture", "Two characters.", key="picture")
    ink: int = declare(_COLOUR, 231, "Ink", "The colour of the characters.")
    paper: int = declare(_COLOUR, 16, "Paper", "The colour behind them.")
    ground: Ground = declare(Choice(Ground), "land", "Crossed as",
                             "Who can cross it. A wall also blocks sight; talk reaches across a counter.")


class OwnPicture(Record):
    """A picture of the author's own, for objects and creatures."""

    name: str = declare(Text(MAX_NAME), "", "Name", "What the list of pictures calls it.")
    glyph: str = declare(Text(2), "??", "Picture", "Two characters.", key="picture")
    ink: int = declare(_COLOUR, 231, "Ink", "Its colour. It stands on the colour of the block below.")


class Settings(MutableRecord):
    """The parts of an adventure that belong to no world."""

    title: str = declare(Text(60, shown=True), "", "Title", "The adventure's name.")
    ending: str = declare(Prose(65535, shown=True), "", "Ending", "Shown on winning. A line of just PAGE pauses.")
    hints: list[str] = declare(Many(Text(MAX_LINE, shown=True), 4096), list, "Hints",
                               "What bartenders tell, one at random, for two beers and a tip.")
    puzzle_share: int = declare(Number(0, 100), 50, "Puzzle share",
                                "The percentage of puzzle places that get a puzzle from the pool.")
    blocks: list[OwnBlock] = declare(Records(OwnBlock, 256 - FIRST_OWN_BLOCK), list, "Own blocks",
                                     "Landscape blocks that you designed.", key="block")
    pictures: list[OwnPicture] = declare(Records(OwnPicture, 1024), list, "Own pictures",
                                         "Pictures for objects and creatures that you designed.", key="picture")
    intended: list[str] = declare(Many(Text(200), 65535), list)
    """The keys of warnings that the author has marked as intended."""
    # fmt: on

    def faults(self) -> Iterator[str]:
        for number in repeated([block.number for block in self.blocks]):
            yield f"has two blocks numbered {number}"
        for name in repeated([picture.name for picture in self.pictures]):
            yield f"has two pictures called {name!r}"

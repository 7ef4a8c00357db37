"""What a DCWORLD adventure is, and how it is stored.

>>> adventure = Adventure.open("my-game")
>>> adventure.worlds[0].objects.append(Item(type="key", name="Brass key", at=(5, 7)))
>>> adventure.save()
"""

from dcformats.adventure import Adventure
from dcformats.characters import Character, Line, Stats, TextBlock
from dcformats.errors import (
    ChangedOnDisk,
    DamagedFile,
    DamagedWorld,
    ForeignFile,
    FormatError,
    InvalidValue,
    MissingFile,
    NewerFile,
    SaveFailed,
    TruncatedFile,
)
from dcformats.index import Summary
from dcformats.intro import pages
from dcformats.objects import Item
from dcformats.puzzles import Puzzle, PuzzleThing, Step
from dcformats.records import renewed, tidied, walk
from dcformats.settings import OwnBlock, OwnPicture, Settings
from dcformats.story import Condition, Effect, Option, Trigger
from dcformats.vocabulary import BLOCK_IDS, BLOCK_NUMBERS
from dcformats.worlds import Door, Stamp, World

__all__ = [
    "BLOCK_IDS", "BLOCK_NUMBERS", "Adventure", "ChangedOnDisk", "Character", "Condition", "DamagedFile", "DamagedWorld",
    "Door", "Effect", "ForeignFile", "FormatError", "InvalidValue", "Item", "Line", "MissingFile", "NewerFile",
    "Option", "OwnBlock", "OwnPicture", "Puzzle", "PuzzleThing", "SaveFailed", "Settings", "Stamp", "Stats", "Step",
    "Summary", "TextBlock", "Trigger", "TruncatedFile", "World", "pages", "renewed", "tidied", "walk",
]  # fmt: skip

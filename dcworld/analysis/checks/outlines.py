"""The things of a world that a player is meant to get to, packed small: there may be half a million."""

from array import array
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from dcformats import Character, Item, World
from dcworld.analysis.problems import called
from dcworld.content.rules import NOT_WORTH_TAKING
from dcworld.terrain.areas import Square

_READ = frozenset(("book", "sign"))
_USED_IN_PLACE = frozenset(("chest", "vehicle"))
_EXTRAS = frozenset(("civilian", "guard", "off-duty-guard"))


class Target(NamedTuple):
    id: str
    name: str
    at: Square
    is_handled: bool
    """If not, it is looked at or talked to, which works across a counter."""


class Outline:
    def __init__(self, world: World) -> None:
        """Scenery, silent extras and monsters are left out, and so is whoever may walk up to the party."""
        width = self._width = world.width
        things: list[Item | Character] = [
            item
            for item in world.objects
            if item.type not in _READ and (item.weight < NOT_WORTH_TAKING or item.type in _USED_IN_PLACE)
        ]
        self._handled = len(things)
        things += [
            item
            for item in world.objects
            if item.type in _READ
            or (item.triggers and item.weight >= NOT_WORTH_TAKING and item.type not in _USED_IN_PLACE)
        ]
        things += [
            one
            for one in world.characters
            if (one.text is not None or one.role not in _EXTRAS or one.triggers)
            and one.role != "monster"
            and one.moves == "stays"
        ]
        self._offsets = array("I", [y * width + x for x, y in map(attrgetter("at"), things)])
        self._ids = "\n".join(map(attrgetter("id"), things))
        self._names = "\n".join([thing.name or called(thing) for thing in things])

    def outside(self, mask: bytes) -> Iterator[Target]:
        """Those on the squares where a mask is 0."""
        if places := [place for place, offset in enumerate(self._offsets) if not mask[offset]]:
            ids, names = self._ids.split("\n"), self._names.split("\n")
            for place in places:
                y, x = divmod(self._offsets[place], self._width)
                yield Target(ids[place], names[place], (x, y), place < self._handled)

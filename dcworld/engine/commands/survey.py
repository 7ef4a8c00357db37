"""What the party can be said to know of its world: where things lie, and which of them are worth a mention.

Only reports go by this. A command still acts on anything that it names and has a way to.
"""

from collections.abc import Iterable
from functools import cached_property
from math import atan2, tau
from typing import Literal, NamedTuple

from dcformats import Character, Item
from dcworld.content.blocks import UNLOCKED
from dcworld.content.language import _, ngettext
from dcworld.engine import gates, views, words
from dcworld.engine.actions import Square
from dcworld.engine.commands.bearings import COMPASS, direction_name
from dcworld.engine.commands.names import without_articles, words_of
from dcworld.engine.describe import name_of
from dcworld.engine.game import Game
from dcworld.engine.views import Exit
from dcworld.terrain.areas import Area
from dcworld.terrain.flood import flood

type Access = Literal["open", "locked", "cut-off"]

PLAIN_VIEW = 16


class Sight[T](NamedTuple):
    what: T
    at: Square
    access: Access


class Survey:
    """One is good until the game moves on."""

    def __init__(self, game: Game) -> None:
        self.game, self._scene, self._at = game, game.scene, game.state.at
        self._light = views.sight_radius(game)

    @cached_property
    def _crossed(self) -> bytes:
        """For `bytes.translate`: 1 for each block that the party can cross, riding or on foot."""
        scene, state = self._scene, self.game.state
        riding, walking = (
            gates.passable(scene.tiles, means, scene.outdoors)
            for means in (gates.means_of(state), gates.walking(state))
        )
        return bytes(map(max, riding, walking, strict=True))

    @cached_property
    def seams(self) -> tuple[bool, bool]:
        """Whether the party could go round the world from east to west, and from north to south."""
        if not self._scene.wraps:
            return False, False
        blocks, width = self._scene.blocks, self._scene.width

        def meet(one: bytes, other: bytes) -> bool:
            return bool(int.from_bytes(one.translate(self._crossed)) & int.from_bytes(other.translate(self._crossed)))

        return meet(blocks[::width], blocks[width - 1 :: width]), meet(blocks[:width], blocks[-width:])

    def bearing(self, square: Square) -> Square:
        """How far east and south a square is. It is round the edge only if that is open, and the square is not near."""
        east, south = square[0] - self._at[0], square[1] - self._at[1]
        if abs(east) <= PLAIN_VIEW >= abs(south):
            return east, south
        wrapped, (across, down) = self._scene.offset(self._at, square), self.seams
        return (
            wrapped[0] if across and abs(east) > PLAIN_VIEW else east,
            wrapped[1] if down and abs(south) > PLAIN_VIEW else south,
        )

    def steps(self, square: Square) -> int:
        return sum(map(abs, self.bearing(square)))

    def whereabouts(self, square: Square) -> str:
        """Such as "3 steps northeast, at 12,5"."""
        east, south = self.bearing(square)
        if not (steps := abs(east) + abs(south)):
            return _("here")
        direction = direction_name(COMPASS[round(atan2(east, -south) / tau * 8) % 8])
        text = ngettext("{steps} step {direction}, at {x},{y}", "{steps} steps {direction}, at {x},{y}", steps)
        return text.format(steps=steps, direction=direction, x=square[0], y=square[1])

    def _flood(self, through: Iterable[int]) -> Area:
        scene = self._scene
        return flood(scene.blocks, scene.width, self._at, [*through, scene.block_at(self._at)], scene.wraps)

    @cached_property
    def _open(self) -> Area:
        return self._flood(block for block, crossed in enumerate(self._crossed) if crossed)

    @cached_property
    def _behind_locks(self) -> Area:
        return self._flood(block for block, crossed in enumerate(self._crossed) if crossed or block in UNLOCKED)

    @cached_property
    def _unwalled(self) -> Area:
        tiles = enumerate(self._scene.tiles)
        return self._flood(block for block, tile in tiles if tile.ground != "wall" or block in UNLOCKED)

    def access(self, square: Square, *, onto: bool = False) -> Access | None:
        """How the party stands to a square that it would come beside, or `onto`. None if it is walled off."""
        squares = [square] if onto else gates.reach(self._scene, square)
        if self._at in squares or any(each in self._open for each in squares):
            return "open"
        if any(each in self._behind_locks for each in squares):
            return "locked"
        return "cut-off" if any(each in self._unwalled for each in squares) else None

    def in_view(self, square: Square, radius: int = PLAIN_VIEW) -> bool:
        return max(map(abs, self.bearing(square))) <= radius and views.visible(self.game, square)

    @property
    def can_look_further(self) -> bool:
        """Whether the whole place can be gone over: open country is too wide, and a dark place needs a light."""
        return not self._scene.outdoors and self._light != 1

    def _heard_of(self, name: str) -> bool:
        return all(words.knows(self.game, word) for word in without_articles(words_of(name)))

    def things(self, radius: int = PLAIN_VIEW, *, further: bool = False) -> list[Sight[Item | Character]]:
        """What is in view, nearest first. Looking `further` adds what the party could walk to and would know of."""
        things: list[Item | Character] = [*self._scene.characters(), *self._scene.objects]
        found = []
        for thing in things:
            seen = self.in_view(thing.at, radius)
            if seen or (further and self._is_known(thing)):
                access = self.access(thing.at)
                if access and (seen or access != "cut-off"):
                    found.append(Sight(thing, thing.at, access))
        return sorted(found, key=lambda sight: self.steps(sight.at))

    def _is_known(self, thing: Item | Character) -> bool:
        if self._light and isinstance(thing, Character) and thing.role == "monster":
            return False
        return self.can_look_further or (not self._light and self._heard_of(name_of(thing)))

    def knows(self, exit: Exit) -> bool:
        """Whether the party can put a name to an exit."""
        return (
            self.in_view(exit.door.at)
            or exit.door.to[0] in self.game.state.visited
            or (not self._light and (not self._scene.outdoors or self._heard_of(exit.name)))
        )

    def exits(self, *, further: bool = False) -> list[Sight[Exit]]:
        """The ways out that are known, nearest first. Looking `further` adds the others that it could walk to."""
        found = []
        for exit in views.exits(self.game):
            at = exit.door.at
            if self.knows(exit) or (further and self._light != 1):
                # A place in open country shows from afar, whatever is around it.
                access = self.access(at, onto=True) or ("cut-off" if self._scene.outdoors else None)
                if exit.edge and access != "open" and self._reaches_the_edge():
                    access = "open"
                if access and (access != "cut-off" or self.in_view(at)):
                    found.append(Sight(exit, at, access))
        return sorted(found, key=lambda sight: self.steps(sight.at))

    def _reaches_the_edge(self) -> bool:
        box, scene = self._open.bounds(), self._scene
        return 0 in (box.x, box.y) or box.right == scene.width - 1 or box.bottom == scene.height - 1

    def label(self, exit: Exit) -> Exit:
        """The exit as the party would name it: in open country, an unknown place is what it looks like."""
        if self.knows(exit) or not self._scene.outdoors:
            return exit
        block = _(self._scene.tiles[self._scene.block_at(exit.door.at)].name).rstrip(" 1234")
        return exit._replace(name=_("{block}, unexplored").format(block=block), locked=False)

"""A piece of a world, with what stands on it: lifting it, turning it and taking it away."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dcformats import Stamp, World
from dcformats.edits import LISTS, Thing
from dcformats.records import changed
from dcworld.editor.editor import Editor
from dcworld.editor.tools.painting import put_blocks
from dcworld.terrain.areas import Box, Square, cut_out
from dcworld.terrain.turning import Turn, turned, turned_square


class Piece(NamedTuple):
    stamp: Stamp
    source: str = ""
    """The id of the world that it came from, if it did."""
    box: Box = Box(0, 0, 0, 0)
    """Where it was there."""
    turns: tuple[Turn, ...] = ()
    only: Thing | None = None
    """A thing that was picked up by itself, without the block under it."""

    def turned(self, turn: Turn) -> Piece:
        return self._replace(stamp=turned(self.stamp, turn), turns=(*self.turns, turn))

    def carried(self, square: Square, to: Square) -> Square:
        """Where a square of the source comes to lie, with the piece's top left corner at `to`."""
        square, width, height = (square[0] - self.box.x, square[1] - self.box.y), self.box.width, self.box.height
        for turn in self.turns:
            square = turned_square(square, width, height, turn)
            width, height = (height, width) if turn == "rotate" else (width, height)
        return square[0] + to[0], square[1] + to[1]


def things_of(holder: World | Stamp) -> list[Thing]:
    """All that has a square."""
    triggers = (trigger for trigger in holder.triggers if trigger.when != "enter")
    return [*holder.doors, *holder.objects, *holder.characters, *triggers]


def holding(stamp: Stamp, things: Iterable[Thing], across: int = 0, down: int = 0) -> Stamp:
    """The stamp with these things on it, each moved by so much."""
    moved = [changed(thing, {"at": (thing.at[0] + across, thing.at[1] + down)}) for thing in things]
    return changed(stamp, {part: [each for each in moved if type(each) is kind] for kind, part in LISTS.items()})


def _standing(world: World, box: Box, only: Thing | None) -> list[Thing]:
    return [thing for thing in things_of(world) if box.holds(*thing.at) and (only is None or thing == only)]


def lift(world: World, box: Box, only: Thing | None = None) -> Piece:
    """A copy of what is in a box. The world is not changed."""
    stamp = Stamp(width=box.width, height=box.height, map=cut_out(world.map, world.width, box))
    return Piece(holding(stamp, _standing(world, box, only), -box.x, -box.y), world.id, box, only=only)


def take_away(editor: Editor, number: int, piece: Piece) -> None:
    """Remove a piece from its world. The commonest block around it closes the gap."""
    world, box = editor.adventure.worlds[number], piece.box
    editor.session.remove(number, *_standing(world, box, piece.only))
    if piece.only is None:
        outer = box.grown(1)
        sides = [outer._replace(y=y, height=1) for y in (outer.y, outer.bottom)]
        sides += [outer._replace(x=x, width=1) for x in (outer.x, outer.right)]
        inside = (side.within(Box(0, 0, world.width, world.height)) for side in sides)
        around = Counter(b"".join(cut_out(world.map, world.width, side) for side in inside if all(side[2:])))
        block = max(around, key=around.__getitem__, default=editor.block)
        put_blocks(editor, box, bytes([block]) * (box.width * box.height), number)

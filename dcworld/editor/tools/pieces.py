"""A piece of a world, with what stands on it: lifting it, taking it away, and putting it down."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import replace
from typing import Any, NamedTuple

from dcformats import Character, Door, Effect, Item, Stamp, Trigger, World, renewed
from dcformats.edits import LISTS, Thing
from dcformats.kinds import Kind, Point
from dcformats.limits import MAX_DOORS
from dcformats.records import Declared, Field, changed, rewritten
from dcworld.editor import usage
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.tools.painting import put_blocks, whole_world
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


def _holding(stamp: Stamp, things: Iterable[Thing], across: int = 0, down: int = 0) -> Stamp:
    moved = [changed(thing, {"at": (thing.at[0] + across, thing.at[1] + down)}) for thing in things]
    return changed(stamp, {part: [each for each in moved if type(each) is kind] for kind, part in LISTS.items()})


def _standing(world: World, box: Box, only: Thing | None) -> list[Thing]:
    return [thing for thing in things_of(world) if box.holds(*thing.at) and (only is None or thing == only)]


def lift(world: World, box: Box, only: Thing | None = None) -> Piece:
    """A copy of what is in a box. The world is not changed."""
    stamp = Stamp(width=box.width, height=box.height, map=cut_out(world.map, world.width, box))
    return Piece(_holding(stamp, _standing(world, box, only), -box.x, -box.y), world.id, box, only=only)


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


def move(editor: Editor, piece: Piece, to: Square) -> None:
    """Move a piece into the present world. Its things stay themselves, and what acts on its squares follows."""
    number = editor.adventure.worlds.number_of(piece.source)
    if number is None or not _is_unchanged(editor.adventure.worlds[number], piece):
        editor.tool = None
        raise Refused("What was picked up has changed since. Pick it up again.")
    target = Box(*to, piece.stamp.width, piece.stamp.height)
    if target.within(whole_world(editor)) != target:
        raise Refused(f"At {target.width}x{target.height} it does not fit in this world.")
    if (number, target, piece.turns) == (editor.number, piece.box, ()):
        return
    take_away(editor, number, piece)
    if number != editor.number:
        put_down(editor, piece, to, original=True)
        return
    put_down(editor, piece._replace(box=Box(0, 0, 0, 0)), to, original=True)
    if piece.only is None:
        found = usage.effects_in(editor, number)
        acting = [use.record for use in found if isinstance(use.record, Effect) and piece.box.holds(*use.record.at)]
        usage.rewrite(
            editor, [use for use in found if use.record in acting], _following(piece, to, acting.__contains__)
        )


def _is_unchanged(world: World, piece: Piece) -> bool:
    if not world.contains(piece.box.right, piece.box.bottom):
        return False
    again = lift(world, piece.box, piece.only)
    for turn in piece.turns:
        again = again.turned(turn)
    return things_of(again.stamp) == things_of(piece.stamp) and (bool(piece.only) or again.stamp == piece.stamp)


def _following(piece: Piece, to: Square, follows: Callable[[Effect], bool]) -> usage.Change:
    def change(owner: Declared, _field: Field, kind: Kind, value: Any) -> Any:
        if isinstance(owner, Effect) and isinstance(kind, Point) and piece.box.holds(*value) and follows(owner):
            return piece.carried(value, to)
        return value

    return change


def put_down(editor: Editor, piece: Piece, to: Square, *, original: bool = False) -> int:
    """Put a piece, or else a copy of it, in the present world. Returns how many of its things fell off the edge."""
    stamp, world = piece.stamp if original else renewed(piece.stamp), editor.world
    if piece.only is None:
        put_blocks(editor, Box(*to, stamp.width, stamp.height), stamp.map)
        # A lever that opens a gate in the piece opens the gate in the copy.
        stamp = rewritten(stamp, _following(piece, to, lambda effect: not effect.world))
    things = things_of(_holding(stamp, things_of(stamp), *to))
    inside = [thing for thing in things if world.contains(*thing.at)]
    doors = [thing for thing in inside if isinstance(thing, Door)]
    editor.session.add(editor.number, *(thing for thing in inside if isinstance(thing, Item | Character | Trigger)))
    if doors:
        _open_doors(editor, doors, editor.adventure.worlds.number_of(piece.source), original=original)
    return len(things) - len(inside)


def _open_doors(editor: Editor, doors: list[Door], source: int | None, *, original: bool) -> None:
    """A door keeps its number if that is free here. What led to a door that has moved still does."""
    world = editor.world
    for door in world.doors:
        if any(new.at == door.at for new in doors):
            raise Refused(f"Door {door.number} is at {door.at[0]},{door.at[1]} already, and a square holds one door.")
    taken = {door.number for door in world.doors}
    free = sorted(set(range(MAX_DOORS)) - taken - {door.number for door in doors}, reverse=True)
    if len(doors) + len(taken) > MAX_DOORS:
        raise Refused(f"This world would have more than {MAX_DOORS} doors, which is the limit.")
    numbers = {door.number: free.pop() if door.number in taken else door.number for door in doors}
    ways = {
        (source, old): (editor.number, new) for old, new in numbers.items() if (source, old) != (editor.number, new)
    }

    def follow(_owner: Declared, _field: Field, kind: Kind, value: Any) -> Any:
        return ways.get(value, value) if kind.refers == "destination" else value

    if original and source is not None and ways:
        gone = {way for way in ways if not editor.adventure.worlds.summary(source).door(way[1])}
        usage.rewrite(editor, usage.doors_to(editor, gone.__contains__), follow)
    editor.session.add(
        editor.number, *(replace(rewritten(door, follow), number=numbers[door.number]) for door in doors)
    )

"""A piece of a world, with what stands on it: lifting it, taking it away, and putting it down."""

from collections import Counter
from collections.abc import Iterable
from copy import replace
from typing import Any, NamedTuple

from dcformats import Door, Effect, Stamp, World, renewed
from dcformats.edits import LISTS, Thing
from dcformats.kinds import Kind
from dcformats.limits import MAX_DOORS
from dcformats.records import Declared, Field, changed, rewritten, walk
from dcworld.editor import usage
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.tools.painting import put_blocks, whole_world
from dcworld.terrain.areas import Box, Square, cut_out
from dcworld.terrain.turning import Turn, turned, turned_square

_ELSEWHERE = "?"
"""No world has this id."""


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
    put_down(editor, piece, to, original=True)


def _is_unchanged(world: World, piece: Piece) -> bool:
    if not world.contains(piece.box.right, piece.box.bottom):
        return False
    again = lift(world, piece.box, piece.only)
    for turn in piece.turns:
        again = again.turned(turn)
    return things_of(again.stamp) == things_of(piece.stamp) and (bool(piece.only) or again.stamp == piece.stamp)


def as_stamp(piece: Piece, name: str) -> Stamp:
    """A copy to keep. What acts on the piece itself will act on each place where the stamp is put."""
    doors = {door.number: door.number for door in piece.stamp.doors}
    aiming = _aiming(piece, (0, 0), "", doors, was=piece.source, now="")
    return replace(rewritten(renewed(piece.stamp), aiming), name=name)


def put_down(editor: Editor, piece: Piece, to: Square, *, original: bool = False) -> int:
    """Put a piece, or else a copy of it, in the present world. Returns how many of its things fell off the edge."""
    stamp, world = piece.stamp if original else renewed(piece.stamp), editor.world
    source = editor.adventure.worlds.number_of(piece.source)
    if piece.only is None:
        put_blocks(editor, Box(*to, stamp.width, stamp.height), stamp.map)
    things = things_of(_holding(stamp, things_of(stamp), *to))
    inside = [thing for thing in things if world.contains(*thing.at)]
    numbers = _door_numbers(world, [thing for thing in inside if isinstance(thing, Door)])
    if original and source is not None:
        _redirect(editor, piece, to, source, numbers)
    # A lever that opens a gate in the piece opens the gate in the copy, and so with doors that lead to each other.
    aiming = _aiming(piece, to, world.id, numbers, was=piece.source, now=world.id)
    leading = _leading(source, editor.number, numbers)
    placed = [rewritten(thing, aiming) if _has_effects(thing) else thing for thing in inside]
    placed = [
        replace(rewritten(thing, leading), number=numbers[thing.number]) if isinstance(thing, Door) else thing
        for thing in placed
    ]
    editor.session.add(editor.number, *placed)
    return len(things) - len(inside)


def _has_effects(thing: Thing) -> bool:
    return any(isinstance(record, Effect) for record in walk(thing))


def _door_numbers(world: World, doors: list[Door]) -> dict[int, int]:
    """The number that each door gets in this world: its own, if that is free."""
    squares = {door.at for door in doors}
    for door in world.doors:
        if door.at in squares:
            raise Refused(f"Door {door.number} is at {door.at[0]},{door.at[1]} already, and a square holds one door.")
    taken = {door.number for door in world.doors}
    if len(doors) + len(taken) > MAX_DOORS:
        raise Refused(f"This world would have more than {MAX_DOORS} doors, which is the limit.")
    free = sorted(set(range(MAX_DOORS)) - taken - {door.number for door in doors}, reverse=True)
    return {door.number: free.pop() if door.number in taken else door.number for door in doors}


def _redirect(editor: Editor, piece: Piece, to: Square, source: int, numbers: dict[int, int]) -> None:
    """Make whatever led to a piece's doors, locked them or acted on its squares follow it."""
    left = editor.adventure.worlds.summary(source)
    gone = {old: new for old, new in numbers.items() if not left.door(old)}
    if ways := {(source, old) for old, new in gone.items() if (source, old) != (editor.number, new)}:
        usage.rewrite(editor, usage.doors_to(editor, ways.__contains__), _leading(source, editor.number, gone))
    if piece.only and not ways:
        return
    found = [use for use in usage.effects_in(editor, source) if isinstance(use.record, Effect)]
    for at_home, meant in ((True, piece.source), (False, _ELSEWHERE)):
        aiming = _aiming(piece, to, editor.world.id, gone, was=meant, now=meant)
        uses = (use for use in found if (use.world == source) == at_home)
        usage.rewrite(editor, [use for use in uses if rewritten(use.record, aiming) != use.record], aiming)


def _leading(source: int | None, target: int, numbers: dict[int, int]) -> usage.Change:
    def change(_owner: Declared, _field: Field, kind: Kind, value: Any) -> Any:
        follows = kind.refers == "destination" and value[0] == source and value[1] in numbers
        return (target, numbers[value[1]]) if follows else value

    return change


def _aiming(piece: Piece, to: Square, target: str, doors: dict[int, int], *, was: str, now: str) -> usage.Change:
    """Effects on the piece's squares and doors go with it to the world `target`; others keep their aim.

    An effect that names no world means the one that it is in, which `was` one and is `now` perhaps another.
    """

    def change(owner: Declared, field: Field, _kind: Kind, value: Any) -> Any:
        if not isinstance(owner, Effect) or field.name not in ("world", "at", "door"):
            return value
        world, locks = owner.world or was, owner.do in ("lock", "unlock")
        goes = world == piece.source and (
            owner.door in doors if locks else not piece.only and piece.box.holds(*owner.at)
        )
        if field.name == "world":
            aim = target if goes else world
            return "" if aim == now and not value else aim
        if not goes:
            return value
        return doors[value] if locks else piece.carried(value, to)

    return change

"""Putting a piece down, with its doors and story effects kept right."""

from copy import replace
from typing import Any

from dcformats import Door, Effect, Stamp, World, renewed
from dcformats.edits import Thing
from dcformats.kinds import Kind
from dcformats.limits import MAX_DOORS
from dcformats.records import Declared, Field, rewritten, walk
from dcworld.editor import usage
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.tools.painting import put_blocks, whole_world
from dcworld.editor.tools.pieces import Piece, holding, lift, take_away, things_of
from dcworld.term.dialogs import progress
from dcworld.terrain.areas import Box, Square

_ELSEWHERE = "?"
"""No world has this id."""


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
    things = things_of(holding(stamp, things_of(stamp), *to))
    inside = [thing for thing in things if world.contains(*thing.at)]
    numbers = _door_numbers(world, [thing for thing in inside if isinstance(thing, Door)])
    if original and source is not None:
        _redirect(editor, piece, to, source, numbers)
    # A lever that opens a gate in the piece opens the gate in the copy, and so with doors that lead to each other.
    aiming = _aiming(piece, to, world.id, numbers, was=piece.source, now=world.id)
    leading = _leading(source, editor.number, numbers)
    placed: list[Thing] = []
    with progress(editor.term, "Putting it down") as report:
        for thing in inside:
            report(len(placed), len(inside))
            if isinstance(thing, Door):
                placed.append(replace(rewritten(thing, leading), number=numbers[thing.number]))
            else:
                placed.append(rewritten(thing, aiming) if _has_effects(thing) else thing)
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

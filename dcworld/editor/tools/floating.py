"""A piece that follows the cursor until it is put down: a paste, a stamp, a moved selection or a thing picked up."""

from collections.abc import Mapping
from dataclasses import dataclass

from dcformats import Door, World
from dcformats.edits import Thing
from dcworld.content.looks import Look
from dcworld.editor.editor import Editor, Tool, count_of
from dcworld.editor.history import Refused
from dcworld.editor.map_screen import standing_on
from dcworld.editor.naming import name_of
from dcworld.editor.table import BY_KEY
from dcworld.editor.tools.mouse import pointed_at
from dcworld.editor.tools.painting import in_view
from dcworld.editor.tools.pieces import Piece, lift, things_of
from dcworld.editor.tools.placing import move, put_down
from dcworld.term.keys import Mouse
from dcworld.term.styles import REVERSE, UNDERLINE
from dcworld.terrain.areas import Box, Square
from dcworld.terrain.turning import Turn

TURNS: dict[str, Turn] = {"h": "mirror", "i": "flip", "r": "rotate"}
TURN_HINTS = (("H", "Mirror"), ("I", "Flip"), ("R", "Rotate"))
_TRAVEL = ("previous world", "next world", "worlds", "enter", "back", "jump")


@dataclass
class Clipboard:
    piece: Piece
    homes: set[str]
    """For a cut: the ids of the worlds where its things have been. While none has them, a paste is no copy."""


class Floating(Tool):
    """Puts down a copy. Space puts one down and keeps another."""

    def __init__(self, editor: Editor, name: str, what: str, piece: Piece) -> None:
        self.name, self.what = name, what
        self._hold(editor, piece)
        editor.tool, editor.drawing = self, False

    def _hold(self, editor: Editor, piece: Piece) -> None:
        self.piece, stamp = piece, piece.stamp
        things = World(doors=list(stamp.doors), objects=list(stamp.objects), characters=list(stamp.characters))
        things.triggers = list(stamp.triggers)
        self._figures, self._doors = standing_on(editor.adventure, things)
        self.hints = (
            ("Arrows", "Carry"), ("Enter", "Put down"), ("Space", "Put a copy"), *(() if piece.only else TURN_HINTS),
            ("[ ]", "Other world"), ("Esc", "Cancel"),
        )  # fmt: skip

    def box(self, editor: Editor) -> Box:
        return Box(*editor.cursor, self.piece.stamp.width, self.piece.stamp.height)

    def handle(self, editor: Editor, key: str) -> bool:
        command = BY_KEY.get(key.lower())
        if key in ("enter", "insert") or (key == "click" and pointed_at(editor) == editor.cursor):
            self.finish(editor)
            editor.tool, editor.memory["pressed"] = None, None
        elif key == "space":
            self.copy(editor)
        elif key.lower() in TURNS and not self.piece.only:
            self._hold(editor, self.piece.turned(TURNS[key.lower()]))
        elif command and command.name in _TRAVEL:
            # Going to another world drops any tool, but this one comes along.
            editor.session.describe(command.name)
            command.load()(editor)
            editor.tool = self
        else:
            return False
        return True

    def finish(self, editor: Editor) -> None:
        self.copy(editor)

    def copy(self, editor: Editor, *, original: bool = False) -> None:
        box = self.box(editor)
        if lost := put_down(editor, self.piece, (box.x, box.y), original=original):
            editor.say(f"Left out, being beyond the edge: {count_of(lost, 'thing')}.", harm=True)
        editor.session.describe(f"{'duplicate' if self.piece.only else self.name.lower()} {self.what}")

    def overlays(self, editor: Editor) -> Mapping[Square, Look]:
        box, tiles, blocks = self.box(editor), editor.tiles, self.piece.stamp.map
        if not isinstance(editor.key, Mouse):  # Show as much of the piece as there is room for.
            editor.view.follow(box.right, box.bottom, 0)
            editor.view.follow(*editor.cursor, 0)
        looks = {}
        for x, y in box.within(in_view(editor)).squares():
            figure = self._figures.get((x - box.x, y - box.y))
            if figure:
                looks[x, y] = figure._replace(paper=16, paper16=0)
            elif not self.piece.only:
                looks[x, y] = tiles[blocks[(y - box.y) * box.width + x - box.x]].look
        return looks

    def marks(self, editor: Editor) -> Mapping[Square, int]:
        box = self.box(editor)
        marks = {(box.x + x, box.y + y): UNDERLINE for x, y in self._doors}
        return marks | (
            {self.piece.only.at: REVERSE} if self.piece.only and self.piece.source == editor.world.id else {}
        )

    def status(self, editor: Editor) -> str:
        stamp = self.piece.stamp
        if self.piece.only:
            return f"Carrying {self.what}"
        things = len(things_of(stamp))
        with_things = f", with {count_of(things, 'thing')}" if things else ""
        return f"{self.what[:1].upper()}{self.what[1:]}, {stamp.width}x{stamp.height}{with_things}"


class Moving(Floating):
    """The piece stays where it is until it is put down, and never goes over the edge."""

    def box(self, editor: Editor) -> Box:
        box, world = super().box(editor), editor.world
        x, y = min(box.x, world.width - box.width), min(box.y, world.height - box.height)
        return box._replace(x=max(0, x), y=max(0, y))

    def finish(self, editor: Editor) -> None:
        box = self.box(editor)
        move(editor, self.piece, (box.x, box.y))
        editor.session.describe(f"{'rotate' if self.name == 'ROTATE' else 'move'} {self.what}")


class _Pasting(Floating):
    def __init__(self, editor: Editor, clipboard: Clipboard) -> None:
        super().__init__(editor, "PASTE", "the clipboard", clipboard.piece)
        self.clipboard = clipboard

    def copy(self, editor: Editor, *, original: bool = False) -> None:
        homes, worlds = self.clipboard.homes, editor.adventure.worlds
        ids = {_identity(thing) for thing in things_of(self.piece.stamp)}
        numbers = [number for number in map(worlds.number_of, homes) if number is not None]
        present = {_identity(thing) for number in numbers for thing in things_of(worlds.peek(number))}
        super().copy(editor, original=bool(homes and ids) and ids.isdisjoint(present))
        if homes:
            homes.add(editor.world.id)


def _identity(thing: Thing) -> object:
    return (thing.number, thing.to) if isinstance(thing, Door) else thing.id


def paste(editor: Editor) -> None:
    if not isinstance(clipboard := editor.memory.get("clipboard"), Clipboard):
        raise Refused("Nothing is copied yet. V selects, and Y copies.")
    _Pasting(editor, clipboard)


def _thing_here(editor: Editor) -> tuple[str, Piece]:
    """The uppermost thing on the square or, if that is being carried already, the next."""
    if not (here := editor.here()):
        raise Refused("There is no object, character, door or trigger here. V selects blocks.")
    held = editor.tool.piece.only if isinstance(editor.tool, Floating) else None
    thing = here[(here.index(held) + 1) % len(here)] if held in here else here[0]
    if len(here) > 1:
        editor.say(f"Carrying {name_of(thing)}. Z takes the next thing on this square instead.")
    return name_of(thing), lift(editor.world, Box(*editor.cursor, 1, 1), thing)


def pick_up(editor: Editor) -> None:
    tool = editor.tool
    if isinstance(tool, Floating) and tool.piece.only and tool.piece.only not in editor.here():
        tool.handle(editor, "enter")
    else:
        Moving(editor, "CARRY", *_thing_here(editor))


def duplicate(editor: Editor) -> None:
    Floating(editor, "DUPLICATE", *_thing_here(editor))

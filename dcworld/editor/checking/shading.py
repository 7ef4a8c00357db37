"""Shading the squares that no player can ever reach, while the author goes on editing."""

from collections.abc import Mapping
from contextlib import suppress

from dcformats import Character, Item
from dcworld.analysis.checks.census import Census
from dcworld.analysis.checks.ways import reach_of
from dcworld.content.figures import look_of
from dcworld.content.looks import BLACK, BRIGHT, RED, Look
from dcworld.editor import running
from dcworld.editor.editor import Editor, Tool
from dcworld.editor.history import Refused, Square
from dcworld.editor.table import BY_KEY
from dcworld.term.dialogs import Cancelled, progress

_SHADE = Look("××", "xx", 131, 234, RED, BLACK)
_LIVE = 0.25
"""The most seconds that an edit may wait for the shading to follow it."""


def shade(editor: Editor) -> None:
    editor.tool = _Shading(editor)


class _Shading(Tool):
    hints = (
        ("××", "No player can get there"), ("Arrows", "Move"), ("[ ]", "Worlds"), ("E", "Go in"), ("Enter", "Place"),
        ("B", "Blocks"), ("K", "Findings"), ("Esc", "Stop shading"),
    )  # fmt: skip

    def __init__(self, editor: Editor) -> None:
        self.name = "SHADE"
        self._survey(editor)

    def _survey(self, editor: Editor) -> None:
        began = editor.term.clock()
        with progress(editor.term, "Following every way") as report:
            reach = reach_of(Census(editor.adventure, report))
        if reach is None:
            raise Refused("Nothing can be shaded until the game has a start, and every world can be read.")
        self._reach, self._changes = reach, editor.session.changes
        self._is_quick = editor.term.clock() - began <= _LIVE
        self._masks: dict[int, bytes] = {}

    def handle(self, editor: Editor, key: str) -> bool:
        """Keys do what they always do, and the shading stays, also from world to world."""
        if key == "esc" and not editor.drawing:
            return False
        editor.tool = None
        if command := BY_KEY.get(key.lower()):
            editor.session.describe(command.name)
        running.press(editor, key)
        self.name = "DRAW" if editor.drawing else "SHADE"
        if not editor.tool and editor.running and self._follows(editor):
            editor.tool = self
        return True

    def _follows(self, editor: Editor) -> bool:
        if editor.session.changes == self._changes:
            return True
        if self._is_quick:
            # The edit stands, whatever becomes of the shading.
            editor.session.mark_seen()
            with suppress(Refused, Cancelled):
                self._survey(editor)
                return True
        editor.say("The shading is out of date. Type :shade to see it again.")
        return False

    def _is_shaded(self, editor: Editor, square: Square) -> bool:
        number, world = editor.number, editor.world
        if number not in self._masks:
            self._masks[number] = self._reach.mask(number)
        offset = square[1] * world.width + square[0]
        return editor.tiles[world.map[offset]].ground == "land" and not self._masks[number][offset]

    def overlays(self, editor: Editor) -> Mapping[Square, Look]:
        (xs, ys), things = editor.view.squares(), editor.things()
        shaded = {(x, y): _SHADE for y in ys for x in xs if self._is_shaded(editor, (x, y))}
        for square in shaded.keys() & things.keys():
            if isinstance(top := things[square][0], Item | Character):
                look = look_of(top, editor.adventure)
                shaded[square] = _SHADE._replace(glyph=look.glyph, ascii=look.ascii, ink=203, ink16=RED + BRIGHT)
        return shaded

    def status(self, editor: Editor) -> str:
        return "No player can ever get to this square." if self._is_shaded(editor, editor.cursor) else ""

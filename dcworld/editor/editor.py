"""What commands receive: the terminal, the session, and where the author is."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from dcformats import BLOCK_NUMBERS, Adventure, DamagedWorld, World
from dcformats.edits import Thing
from dcworld.content.blocks import Tileset, tileset
from dcworld.content.looks import Look
from dcworld.editor.history import Position, Refused, Square
from dcworld.editor.session import Session
from dcworld.editor.storage import Storage
from dcworld.term.mapview import MapView
from dcworld.term.terminal import Terminal

_FIRST_BLOCKS = (
    "grass", "deep-water", "shallow-water", "sand", "forest", "mountain", "small-town", "stone-wall", "floor-tiles",
)  # fmt: skip


class Tool:
    """A mode such as selecting or dragging out a line. While it is `editor.tool`, it sees each key first."""

    name = ""
    """Shown in place of MOVE or DRAW."""
    hints: Sequence[tuple[str, str]] = ()
    """The key bar."""

    def handle(self, editor: Editor, key: str) -> bool:
        """Whether the key was taken. If not, it runs as usual: arrows move, and Esc drops the tool."""
        return False

    def overlays(self, editor: Editor) -> Mapping[Square, Look]:
        """A preview over the map. Only squares in `editor.view` matter."""
        return {}

    def marks(self, editor: Editor) -> Mapping[Square, int]:
        return {}

    def status(self, editor: Editor) -> str:
        """Shown in place of what is under the cursor."""
        return ""


class Editor:
    def __init__(self, term: Terminal, session: Session) -> None:
        self.term, self.session = term, session
        self.storage = Storage(session)
        self.number = 0
        self.cursor: Square = (0, 0)
        self.recent = [BLOCK_NUMBERS[id] for id in _FIRST_BLOCKS]
        """The blocks on the keys 1 to 9. One keeps its key for as long as it stays among them."""
        self.block = self.recent[0]
        self.brush: Callable[[int, int], Iterable[Square]] = lambda x, y: ((x, y),)
        self.brush_name = ""
        self.drawing = False
        self.stroke = Stroke()
        self.tool: Tool | None = None
        self.key = ""
        """The key that ran the command. For the mouse it is a `Mouse`, with its place."""
        self.message, self.harm = "", False
        self.trail: list[tuple[str, Square]] = []
        """Where Backspace returns to: worlds by id, since numbers change."""
        self.memory: dict[str, object] = {}
        """What commands keep between runs, such as the clipboard."""
        self.running = True
        self.view = MapView(term, ())
        self._used = self.recent[::-1]
        self._arrived = False
        self._cursors: dict[str, Square] = {}
        self._things: tuple[object, dict[Square, list[Thing]]] = (None, {})
        session.position = lambda: (self.number, self.cursor)

    @property
    def adventure(self) -> Adventure:
        return self.session.adventure

    @property
    def world(self) -> World:
        """For reading, and not for keeping: an edit may put another object in its place."""
        return self.session.adventure.worlds[self.number]

    @property
    def tiles(self) -> Tileset:
        return tileset(self.session.adventure)

    def say(self, text: str, *, harm: bool = False) -> None:
        """Show a line in the text area until the next key."""
        self.message, self.harm = text, harm

    def move_to(self, x: int, y: int) -> None:
        """Put the cursor on the nearest square of this world. It draws nothing."""
        world = self.world
        self.cursor = (max(0, min(x, world.width - 1)), max(0, min(y, world.height - 1)))

    def go(self, number: int, at: Square | None = None, *, remember: bool = False) -> None:
        """Show a world: at a square, or else where it was left. With `remember`, Backspace returns to this one."""
        worlds = self.adventure.worlds
        if number not in worlds:
            raise Refused(f"There is no world {number}.")
        world = worlds[number]
        if self.number in worlds and self._arrived:
            left = worlds.summary(self.number).id
            self._cursors[left] = self.cursor
            if remember and number != self.number:
                self.trail.append((left, self.cursor))
        door, self._arrived = world.door(0), True
        self.number, self.drawing, self.tool = number, False, None
        self.move_to(*(at or self._cursors.get(world.id) or (door.at if door else (0, 0))))

    def can_show(self, number: int) -> bool:
        try:
            return number in self.adventure.worlds and bool(self.adventure.worlds[number])
        except DamagedWorld:
            return False

    def settle(self, position: Position | None = None) -> None:
        """Be on a square that exists, with a block that exists, whatever an edit or an undo took away."""
        if position:
            self.number, self.cursor = position
        if not self.can_show(self.number):
            nearest = sorted(self.adventure.worlds, key=lambda number: abs(number - self.number))
            self.go(next(filter(self.can_show, nearest)))
        self.move_to(*self.cursor)
        if not self.tiles[self.block].group:
            self.block = self.recent[0] if self.tiles[self.recent[0]].group else BLOCK_NUMBERS["grass"]

    def choose_block(self, block: int) -> None:
        """Make a block the current one, and give it the number key of the one that has waited longest."""
        self.block = block
        if block in self._used:
            self._used.remove(block)
        else:
            self.recent[self.recent.index(self._used.pop(0))] = block
        self._used.append(block)

    def draw_at(self, squares: Iterable[Square]) -> None:
        """Put the brush down on squares, as part of the present stroke. `editor.stroke = Stroke()` starts another."""
        self.choose_block(self.block)
        blocks = {square: self.block for x, y in squares for square in self.brush(x, y)}
        self.stroke.begun = True
        self.stroke.count += self.session.paint(self.number, blocks)
        self.session.describe(f"draw {count_of(self.stroke.count, 'block')}", self.stroke)

    def things(self) -> dict[Square, list[Thing]]:
        """What stands on each square of this world, the uppermost first."""
        state = (self.number, self.session.revision)
        if self._things[0] != state:
            world = self.world
            placed: list[Thing] = [*world.characters, *reversed(world.objects), *world.doors]
            placed += [trigger for trigger in world.triggers if trigger.when != "enter"]
            squares: dict[Square, list[Thing]] = {}
            for thing in placed:
                squares.setdefault(thing.at, []).append(thing)
            self._things = state, squares
        return self._things[1]

    def here(self) -> list[Thing]:
        return self.things().get(self.cursor, [])


class Stroke:
    """A run of drawing that is undone as one."""

    count = 0
    begun = False


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")

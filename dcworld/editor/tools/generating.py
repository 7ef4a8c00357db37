"""Choosing a generator and a seed by their preview, and putting the result in the world."""

from copy import replace
from zlib import crc32

from dcformats import Door, World
from dcformats.edits import LISTS, Thing
from dcformats.limits import MIN_HEIGHT, MIN_WIDTH
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.history import Refused
from dcworld.editor.resizing import SIZES, resize, size_of
from dcworld.editor.tools.painting import put_blocks, whole_world
from dcworld.editor.tools.pieces import things_of
from dcworld.editor.tools.selecting import selection
from dcworld.term import draw
from dcworld.term.dialogs import BACK, Cancelled, ask, progress
from dcworld.term.miniature import Miniature
from dcworld.term.styles import DIM, SELECTED, TEXT
from dcworld.terrain import generators
from dcworld.terrain.areas import Box, Square
from dcworld.terrain.generators.land import WALKABLE, Land

_NAMES = list(generators.GENERATORS)
_FOR_TYPE = {"outdoors": "continent", "dungeon": "dungeon", "hideout": "cave", "castle": "dungeon", "arena": "maze"}
_FIRST_SIZE = (60, 36)
"""What a new world, which is as small as a world can be, is offered."""


class _Preview:
    def __init__(self, editor: Editor, box: Box | None) -> None:
        world = editor.world
        self.editor, self.term, self.fixed = editor, editor.term, bool(box)
        self.name, self.seed = _FOR_TYPE.get(world.type, "town"), crc32(world.id.encode()) % 10_000
        self.size = (box.width, box.height) if box else (world.width, world.height)
        if not box and self.size == (MIN_WIDTH, MIN_HEIGHT) and _is_blank(world):
            self.size = _FIRST_SIZE
        self.land: Land | None = None

    def draw(self) -> None:
        term = self.term
        upper, lower = draw.whole(term).split_y(term.height - 4)
        draw.frames(term, upper, lower)
        draw.title(term, upper, "Generate", f"{self.size[0]}x{self.size[1]}  seed {self.seed}")
        if self.land:
            Miniature(self.editor.term, self.editor.tiles, upper.inset(), self.land.blocks, self.land.width).draw()
        x = lower.x + 2
        for name in _NAMES:
            chosen = name == self.name
            x = term.put(x, lower.y, f"{'►' if chosen else ' '}{name.capitalize()} ", SELECTED if chosen else TEXT) + 1
        term.put(lower.x + 2, lower.y + 1, generators.GENERATORS[self.name].help, DIM, lower.width - 4)
        size = () if self.fixed else (("Z", "Size"),)
        hints = (("←→", "Kind"), ("Space", "Another"), ("S", "Seed"), *size, ("Enter", "Use it"), ("Esc", "Cancel"))
        draw.key_bar(term, hints)

    def run(self) -> Land | None:
        with self.term.screen(self.draw):
            while True:
                if not self.land:
                    with progress(self.term, f"Making a {self.name}") as report:
                        self.land = generators.generate(self.name, *self.size, self.seed, report)
                if (key := self.term.read()) in BACK:
                    return None
                if key == "enter":
                    return self.land
                before = self.name, self.seed, self.size
                self._change(key.lower())
                if before != (self.name, self.seed, self.size):
                    self.land = None

    def _change(self, key: str) -> None:
        if step := (key in ("right", "tab")) - (key in ("left", "shift+tab")):
            self.name = _NAMES[(_NAMES.index(self.name) + step) % len(_NAMES)]
        elif key in ("space", "down", "up"):
            self.seed = max(0, self.seed + (-1 if key == "up" else 1))
        elif key == "s":
            prompt = "The same kind, size and seed always give the same map."
            typed = ask(self.term, prompt, str(self.seed), "Seed", limit=9, check=_seed_problem)
            self.seed = int(typed) if typed else self.seed
        elif key == "z" and not self.fixed:
            size = "{}x{}".format(*self.size)
            typed = ask(self.term, SIZES, size, "Size", limit=12, check=lambda text: None if size_of(text) else SIZES)
            self.size = size_of(typed or "") or self.size


def _seed_problem(typed: str) -> str | None:
    return None if typed.strip().isdecimal() else "Type a whole number."


def _is_blank(world: World) -> bool:
    return world.map.count(world.map[0]) == len(world.map)


def generate(editor: Editor) -> None:
    box = selection(editor)
    if box and (box.width < MIN_WIDTH or box.height < MIN_HEIGHT):
        raise Refused(f"A generator needs at least {MIN_WIDTH}x{MIN_HEIGHT} squares.")
    preview = _Preview(editor, box)
    if not (land := preview.run()):
        return
    if not box:
        if _is_blank(editor.world) and editor.world.type in ("outdoors", "house"):
            editor.session.set_fields(editor.number, type=generators.GENERATORS[preview.name].world_type)
        if preview.size != whole_world(editor)[2:] and not resize(editor, editor.number, *preview.size):
            raise Cancelled
    area = box or whole_world(editor)
    put_blocks(editor, area, bytes(land.blocks))
    editor.tool, editor.drawing, editor.cursor = None, False, (area.x + land.start[0], area.y + land.start[1])
    if not box and editor.number == 0 and not editor.world.door(0):
        editor.session.add(0, Door(at=land.start))
    moved = _rehouse(editor, land, area, whole=not box)
    editor.session.describe(f"generate a {preview.name}")
    editor.say(f"A {preview.name} from seed {preview.seed}." + bool(moved) * f" {count_of(moved, 'thing')} moved.")


def _rehouse(editor: Editor, land: Land, area: Box, *, whole: bool) -> int:
    """Move door 0 to the start, the other doors to towns and ladders, and whatever is stranded to open ground."""
    free = land.blocks.translate(bytes(block in WALKABLE for block in range(256)))
    things = [thing for thing in things_of(editor.world) if area.holds(*thing.at)]
    places: dict[Thing, Square] = {}
    sites = [site for site in reversed(land.sites) if site != land.start]
    for thing in sorted(things, key=lambda thing: thing.number if isinstance(thing, Door) else 256):
        offset = land.offset((thing.at[0] - area.x, thing.at[1] - area.y))
        if whole and isinstance(thing, Door) and (sites or not thing.number):
            offset = land.offset(sites.pop() if thing.number else land.start)
        elif not free[offset]:
            near = [found for found in (free.find(1, offset), free.rfind(1, 0, offset)) if found >= 0]
            offset = min(near, key=lambda found: abs(found - offset), default=offset)
        if isinstance(thing, Door) or offset != land.offset((thing.at[0] - area.x, thing.at[1] - area.y)):
            free[offset] = 0
        x, y = land.square(offset)
        if thing.at != (area.x + x, area.y + y):
            places[thing] = area.x + x, area.y + y
    for part in LISTS.values():
        listed = getattr(editor.world, part)
        moved = [replace(thing, at=places[thing]) if thing in places else thing for thing in listed]
        editor.session.set_list(editor.number, part, moved)
    return len(places)

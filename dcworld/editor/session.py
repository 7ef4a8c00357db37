"""Every way to change the adventure, as primitive edits. Nothing else in the editor writes to a record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dcformats import Adventure, InvalidValue, World
from dcformats.codec import encode
from dcformats.edits import LISTS, PLAIN_FIELDS, SHELVES, Edit, Part, Shared, Thing, fields, splice, whole
from dcformats.index import StoredWorld
from dcformats.intro import plain_text
from dcformats.records import changed
from dcworld.editor.history import History, Square


class Session(History):
    """An edit that changes nothing makes no step. One that could not be saved raises `InvalidValue`."""

    def paint(self, number: int, blocks: Mapping[Square, int]) -> int:
        """Put blocks on squares, ignoring any outside the world. Returns how many changed."""
        world = self.adventure.worlds[number]
        width, height, old = world.width, world.height, world.map
        runs: list[tuple[int, bytearray]] = []
        inside = ((y * width + x, block) for (x, y), block in blocks.items() if 0 <= x < width and 0 <= y < height)
        end = -1
        for offset, block in sorted(inside):
            if old[offset] != block:
                if offset != end:
                    runs.append((offset, bytearray()))
                runs[-1][1].append(block)
                end = offset + 1
        self.edit([Edit(world=number, start=start, data=bytes(run)) for start, run in runs])
        return sum(len(run) for _, run in runs)

    def paint_rows(self, number: int, x: int, y: int, rows: Iterable[bytes | bytearray]) -> None:
        """Put rows of blocks from `x`,`y` downwards, clipped to the world."""
        world = self.adventure.worlds[number]
        edits = []
        for row_y, row in enumerate(rows, y):
            run, start = bytes(row[max(0, -x) : max(0, world.width - x)]), row_y * world.width + max(0, x)
            if 0 <= row_y < world.height and world.map[start : start + len(run)] != run:
                edits.append(Edit(world=number, start=start, data=run))
        self.edit(edits)

    def set_map(self, number: int, blocks: bytes | bytearray) -> None:
        """Give a world a whole map of its own size. Only the stretches that differ are kept for undo."""
        world = self.adventure.worlds[number]
        if len(blocks) != len(world.map):
            raise InvalidValue(f"world {number} has {len(world.map)} blocks, not {len(blocks)}")
        stretches = ((start, bytes(blocks[start : start + 4096])) for start in range(0, len(blocks), 4096))
        self.edit(
            [Edit(world=number, start=at, data=run) for at, run in stretches if not world.map.startswith(run, at)]
        )

    def add(self, number: int, *things: Thing) -> None:
        """Add doors, objects, characters or triggers to a world."""
        world = self.adventure.worlds[number]
        lists = {part: [thing for thing in things if type(thing) is kind] for kind, part in LISTS.items()}
        self.edit([splice(number, part, len(getattr(world, part)), 0, new) for part, new in lists.items() if new])

    def replace(self, number: int, old: Thing, new: Thing) -> None:
        part = LISTS[type(old)]
        if new != old:
            self.edit([splice(number, part, getattr(self.adventure.worlds[number], part).index(old), 1, [new])])

    def remove(self, number: int, *things: Thing) -> None:
        world = self.adventure.worlds[number]
        with self.gesture("delete"):
            for kind, part in LISTS.items():
                if gone := {thing for thing in things if type(thing) is kind}:
                    self.set_list(number, part, [thing for thing in getattr(world, part) if thing not in gone])

    def set_list(self, number: int, part: Part, things: Sequence[Thing]) -> None:
        """Replace a world's "doors", "objects", "characters" or "triggers". Only what differs is kept for undo."""
        old = getattr(self.adventure.worlds[number], part)
        start, end, most = 0, 0, min(len(old), len(things))
        while start < most and old[start] == things[start]:
            start += 1
        while end < most - start and old[-1 - end] == things[-1 - end]:
            end += 1
        if not start == len(old) == len(things):
            self.edit([splice(number, part, start, len(old) - start - end, things[start : len(things) - end])])

    def set_fields(self, number: int, **values: Any) -> None:
        """Set any of a world's fields but its number, size and map."""
        world = self.adventure.worlds[number]
        with self.gesture("edit the world"):
            for part in LISTS.values():
                if part in values:
                    self.set_list(number, part, values.pop(part))
            if unknown := values.keys() - PLAIN_FIELDS:
                raise TypeError(f"set_fields cannot set {min(unknown)}")
            if any(getattr(world, name) != value for name, value in values.items()):
                self.edit([fields(changed(world, values))])

    def put_world(self, world: World | StoredWorld) -> None:
        """Add a world, or replace the one with its number. Get it from the adventure afterwards: that is a copy."""
        if isinstance(world, World):
            scratch = Adventure().worlds
            world = scratch.stored(scratch.add(world).number)
        worlds, number = self.adventure.worlds, world.summary.number
        if number not in worlds or worlds.stored(number) != world:
            self.edit([whole(world)])

    def remove_world(self, number: int) -> None:
        """Only the world goes. `worlds.delete_world` also deals with the doors to it."""
        self.edit([Edit(part="world", world=number)])

    def put(self, record: Shared) -> None:
        """Add or replace a text block, statistics record, puzzle or stamp."""
        part, key = _shelf_of(record)
        if getattr(self.adventure, part).get(key) != record:
            self.edit([Edit(part=part, data=encode(record), key=str(key))])

    def delete(self, record: Shared) -> None:
        part, key = _shelf_of(record)
        if key in getattr(self.adventure, part):
            self.edit([Edit(part=part, key=str(key))])

    def set_settings(self, **values: Any) -> None:
        settings = changed(self.adventure.settings, values)
        if settings != self.adventure.settings:
            self.edit([Edit(part="settings", data=encode(settings))])

    def set_intro(self, text: str) -> None:
        if (text := plain_text(text)) != self.adventure.intro:
            self.edit([Edit(part="intro", data=text.encode("utf-8"))])


def _shelf_of(record: Shared) -> tuple[Part, int | str]:
    return next((part, getattr(record, key)) for part, (kind, key) in SHELVES.items() if type(record) is kind)

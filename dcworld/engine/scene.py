"""One world as it is at one moment: the author's, with the changes of play laid over it."""

from collections.abc import Iterator, Mapping
from copy import replace
from functools import cached_property
from itertools import chain, product
from operator import itemgetter

from dcformats import BLOCK_NUMBERS, Character, Door, Item, Trigger, World
from dcformats.vocabulary import Direction, Ground, Role
from dcworld.content.blocks import DISGUISES, Tileset
from dcworld.engine import sightlines
from dcworld.engine.actions import Square
from dcworld.engine.state import Changes

STEPS: dict[Direction, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_WINDOWS = (BLOCK_NUMBERS["window-on-stone-wall"], BLOCK_NUMBERS["window-on-brick-wall"])
_DISGUISED = bytes(DISGUISES.get(number, number) for number in range(256))

# What each cached part is made from. A new scene keeps the parts whose sources are the same objects.
_SOURCES = {
    ("blocks", "shown_blocks", "_screening"): ("blocks",),
    ("objects", "_objects_by_square"): ("gone", "objects"),
    ("cast", "monsters", "movers", "leader_places", "_placed"): ("gone", "characters", "roles", "shown"),
    ("_standing",): ("gone", "characters", "roles", "shown", "positions"),
    ("triggers", "_triggers_by_square"): ("triggers",),
    ("doors",): ("doors",),
}


class Scene:
    """It never changes. `Game.scene` makes the next one when the state has moved on."""

    def __init__(
        self, world: World, tiles: Tileset, changes: Changes, roles: Mapping[str, Role], shown: Mapping[str, bool]
    ) -> None:
        self.world, self.tiles, self.changes, self.roles, self.shown = world, tiles, changes, roles, shown
        self.width, self.height = world.width, world.height
        self.outdoors = world.type == "outdoors"
        self.wraps = world.type in ("outdoors", "dungeon")

    def following(self, changes: Changes, roles: Mapping[str, Role], shown: Mapping[str, bool]) -> Scene:
        if changes is self.changes and roles is self.roles and shown is self.shown:
            return self
        scene = Scene(self.world, self.tiles, changes, roles, shown)
        same = {name for name, old, new in zip(changes._fields, self.changes, changes, strict=True) if old is new}
        same.update(name for name in ("roles", "shown") if getattr(self, name) is getattr(scene, name))
        for parts, sources in _SOURCES.items():
            if same.issuperset(sources):
                vars(scene).update((part, vars(self)[part]) for part in parts if part in vars(self))
        return scene

    # Blocks

    @cached_property
    def blocks(self) -> bytes:
        blocks = bytearray(self.world.map)
        for (x, y), block in self.changes.blocks.items():
            blocks[y * self.width + x] = block
        return bytes(blocks)

    @cached_property
    def shown_blocks(self) -> bytes:
        """As the player sees them: a hidden door is its wall."""
        return self.blocks.translate(_DISGUISED)

    def block_at(self, square: Square) -> int:
        return self.changes.blocks.get(square, self.world.map[square[1] * self.width + square[0]])

    def ground_at(self, square: Square) -> Ground:
        return self.tiles[self.block_at(square)].ground

    # Squares

    def shifted(self, square: Square, dx: int, dy: int) -> Square | None:
        """None past the edge of a world that does not wrap."""
        x, y = square[0] + dx, square[1] + dy
        if self.wraps:
            return x % self.width, y % self.height
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None

    def beside(self, square: Square, direction: Direction) -> Square | None:
        return self.shifted(square, *STEPS[direction])

    def neighbours(self, square: Square) -> list[Square]:
        return [near for dx, dy in STEPS.values() if (near := self.shifted(square, dx, dy))]

    def around(self, square: Square, radius: int) -> Iterator[Square]:
        """The squares within a distance. In a small world that wraps, some come twice."""
        span = range(-radius, radius + 1)
        return (near for dy in span for dx in span if (near := self.shifted(square, dx, dy)))

    def offset(self, start: Square, end: Square) -> Square:
        """From one square to another, the short way round."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        if self.wraps:
            half_width, half_height = self.width // 2, self.height // 2
            return (dx + half_width) % self.width - half_width, (dy + half_height) % self.height - half_height
        return dx, dy

    def distance(self, start: Square, end: Square) -> int:
        """In squares, a diagonal counting as one."""
        dx, dy = self.offset(start, end)
        return max(abs(dx), abs(dy))

    def clear_line(self, start: Square, end: Square) -> bool:
        """Whether no wall or mountain stands between two squares, nor two that meet at a corner."""
        pairs = sightlines.barriers(*self.offset(start, end))
        return not any(self._screens(start, *one) and self._screens(start, *other) for one, other in pairs)

    def lit(self, start: Square, radius: int) -> set[Square]:
        """The next squares, and all within a radius to which there is a clear line."""
        (x, y), width, height, span = start, self.width, self.height, range(-radius, radius + 1)
        xs, ys = [(x + dx) % width for dx in span], [(y + dy) % height for dy in span]
        pick, blocks = itemgetter(*xs), self.blocks
        around = b"".join([bytes(pick(blocks[row * width : (row + 1) * width])) for row in ys])
        # In a small world that wraps, a square is seen the short way round or not at all.
        left, top = (-(width // 2), -(height // 2)) if self.wraps else (-x, -y)
        return {
            (xs[dx + radius], ys[dy + radius])
            for dx, dy in sightlines.unshadowed(around.translate(self._screening), radius)
            if 0 <= dx - left < width and 0 <= dy - top < height
        }

    @cached_property
    def _screening(self) -> bytes:
        return bytes(tile.ground in ("wall", "mountain") or tile.number in _WINDOWS for tile in self.tiles)

    def _screens(self, start: Square, dx: int, dy: int) -> bool:
        square = self.shifted(start, dx, dy)
        return square is None or bool(self._screening[self.block_at(square)])

    # Objects

    @cached_property
    def objects(self) -> list[Item]:
        gone = self.changes.gone
        return [*(item for item in self.world.objects if item.id not in gone), *self.changes.objects]

    @cached_property
    def _objects_by_square(self) -> dict[Square, list[Item]]:
        return _by_square(self.objects)

    def objects_at(self, square: Square) -> list[Item]:
        return self._objects_by_square.get(square, [])

    def has(self, item: Item) -> bool:
        return item in self.objects_at(item.at)

    # Characters

    @cached_property
    def cast(self) -> dict[str, Character]:
        """Those who are present, each with their class of now but the square where they began."""
        present = (self._recast(c) for c in self.everyone() if self.shown.get(c.id, not c.hidden))
        return {character.id: character for character in present}

    def everyone(self) -> list[Character]:
        """Those who belong here, present or hidden, as they were written."""
        gone = self.changes.gone
        return [*(c for c in self.world.characters if c.id not in gone), *self.changes.characters]

    def _recast(self, character: Character) -> Character:
        role = self.roles.get(character.id)
        return replace(character, role=role) if role else character

    @cached_property
    def monsters(self) -> list[Character]:
        return [character for character in self.cast.values() if character.role == "monster" and character.sight]

    def monsters_near(self, square: Square) -> list[Character]:
        """Those that might see a square. It is a quick first sieve, by columns alone."""
        x, width, moved = square[0], self.width, self.changes.positions.get
        return [m for m in self.monsters if not m.sight < abs(moved(m.id, m.at)[0] - x) < width - m.sight]

    @cached_property
    def movers(self) -> list[list[Character]]:
        """The groups that move, each with its leader first. A band moves as its first moving member does."""
        groups: dict[tuple[str, str], list[Character]] = {}
        for character in sorted(self.cast.values(), key=lambda character: character.moves == "stays"):
            groups.setdefault((character.band, "" if character.band else character.id), []).append(character)
        return [group for group in groups.values() if group[0].moves != "stays"]

    @cached_property
    def leader_places(self) -> dict[str, int]:
        """By its leader's id, each group's place in `movers`."""
        return {group[0].id: place for place, group in enumerate(self.movers)}

    def square_of(self, character: Character) -> Square:
        return self.changes.positions.get(character.id, character.at)

    @cached_property
    def _placed(self) -> dict[str, Character]:
        """The last record made for each one who has moved. It is only a memo."""
        return {}

    def character(self, id: str) -> Character | None:
        character = self.cast.get(id)
        if character is None or (at := self.changes.positions.get(id)) is None:
            return character
        if (placed := self._placed.get(id)) is None or placed.at != at:
            placed = self._placed[id] = replace(character, at=at)
        return placed

    def characters(self) -> list[Character]:
        return [character for id in self.cast if (character := self.character(id))]

    @cached_property
    def _standing(self) -> dict[Square, list[str]]:
        standing: dict[Square, list[str]] = {}
        moved = self.changes.positions.get
        for id, character in self.cast.items():
            standing.setdefault(moved(id, character.at), []).append(id)
        return standing

    def take_over_standing(self, last: Scene, moved: Mapping[str, Square]) -> None:
        """A short cut to who stands where, if all that is new since `last` is that some have gone to empty squares."""
        standing = last._standing.copy()
        for id, goal in moved.items():
            left = last.square_of(last.cast[id])
            if len(standing[left]) > 1 or goal in standing:
                return
            standing[goal] = standing.pop(left)
        self._standing = standing

    def characters_at(self, square: Square) -> list[Character]:
        return [character for id in self._standing.get(square, ()) if (character := self.character(id))]

    def occupied(self) -> set[Square]:
        """A new set of the squares on which somebody stands."""
        return set(self._standing)

    def inhabited_around(self, square: Square, radius: int) -> set[Square]:
        """The squares within a distance that have an object or a character."""
        box = set(self._box(square, radius))
        return (self._standing.keys() & box) | (self._objects_by_square.keys() & box)

    def ids_around(self, square: Square, radius: int) -> Iterator[str]:
        """Of the characters within a distance. In a small world that wraps, some come twice."""
        return chain.from_iterable(filter(None, map(self._standing.get, self._box(square, radius))))

    def _box(self, square: Square, radius: int) -> Iterator[Square]:
        span = range(-radius, radius + 1)
        columns = [at[0] for dx in span if (at := self.shifted(square, dx, 0))]
        return product(columns, [at[1] for dy in span if (at := self.shifted(square, 0, dy))])

    @cached_property
    def figures(self) -> dict[Square, Item | Character]:
        """What is on top of each square that has anything."""
        figures: dict[Square, Item | Character] = {at: pile[-1] for at, pile in self._objects_by_square.items()}
        figures.update((character.at, character) for character in self.characters())
        return figures

    # Doors and triggers

    @cached_property
    def doors(self) -> list[Door]:
        replaced = {door.number: door for door in self.changes.doors}
        return [replaced.get(door.number, door) for door in self.world.doors]

    def door(self, number: int | None) -> Door | None:
        return next((door for door in self.doors if door.number == number), None)

    def door_at(self, square: Square) -> Door | None:
        """Of several on one square, the first that leads somewhere."""
        return min((door for door in self.doors if door.at == square), key=self.is_marker, default=None)

    def is_marker(self, door: Door) -> bool:
        """Whether it leads to itself, and so is only a place to arrive at."""
        return door.to == (self.world.number, door.number)

    def is_locked(self, door: Door) -> bool:
        return self.changes.locks.get(door.number, door.lock != 0)

    @cached_property
    def triggers(self) -> list[Trigger]:
        return [*self.world.triggers, *self.changes.triggers]

    @cached_property
    def _triggers_by_square(self) -> dict[Square, list[Trigger]]:
        return _by_square([trigger for trigger in self.triggers if trigger.when != "enter"])

    def triggers_at(self, square: Square) -> list[Trigger]:
        return self._triggers_by_square.get(square, [])


def _by_square[T: (Item, Trigger)](things: list[T]) -> dict[Square, list[T]]:
    index: dict[Square, list[T]] = {}
    for thing in things:
        index.setdefault(thing.at, []).append(thing)
    return index

"""Choosing a block for each tile of a map."""

from collections import Counter
from collections.abc import Mapping
from copy import replace

from dcformats import BLOCK_NUMBERS, OwnBlock
from dcworld.content.blocks import BLOCKS, FOUND, PALETTE, UNLOCKED, Tileset
from dcworld.exchange.imported import Imported, Match, Report, slug
from dcworld.exchange.picture.colours import nearest, tile_paints
from dcworld.exchange.tiled.layers import FLIPPED, GID, MIRRORED, SOLID, TRANSPOSED, check_tile_count
from dcworld.exchange.tiled.tilesets import Tilesets
from dcworld.terrain.turning import Turn, turned_blocks

# fmt: off
_EVERYDAY_NAMES = {
    "water": "deep-water", "sea": "deep-water", "ocean": "deep-water", "lake": "shallow-water", "river": "river-water",
    "wall": "stone-wall", "brick": "brick-wall", "floor": "floor-tiles", "door": "stone-door", "tree": "large-tree",
    "road": "gravel", "path": "gravel", "dirt": "gravel", "desert": "sand", "beach": "sand", "bush": "shrub",
    "rock": "white-rocks", "bridge": "horizontal-bridge", "fence": "fence-horizontal", "woods": "forest",
}
# fmt: on
_FLIPS: tuple[tuple[int, Turn], ...] = (
    (TRANSPOSED, "rotate"),
    (TRANSPOSED, "mirror"),
    (MIRRORED, "mirror"),
    (FLIPPED, "flip"),
)  # fmt: skip


class Matcher:
    """A tile is told apart by its number, and by whether its square is blocked."""

    def __init__(
        self, imported: Imported, sets: Tilesets, tiles: Tileset, names: Mapping[str, int], chosen: Mapping[str, int]
    ) -> None:
        self.imported, self.sets, self.tiles = imported, sets, tiles
        self.names = {name: BLOCK_NUMBERS[id] for name, id in _EVERYDAY_NAMES.items()} | dict(names)
        self.chosen = {slug(source): block for source, block in chosen.items()}
        self._unused = set(self.chosen) - {"0"}
        self.empty = self.chosen.get("0", BLOCK_NUMBERS["grass"])

    def blocks(self, cells: Counter[int], report: Report) -> dict[int, int]:
        """The block for each different cell."""
        counts: Counter[int] = Counter()
        for cell, count in cells.items():
            counts[cell & (GID | SOLID)] += count
        check_tile_count(len(counts))
        # In a map that says what blocks the way, the rest does not.
        barred = ("wall", "solid", "mountain") if any(tile & SOLID for tile in counts) else ()
        swatches = {
            False: [swatch for swatch in tile_paints() if swatch[1].ground not in barred],
            True: [swatch for swatch in tile_paints() if swatch[1].ground in ("wall", "solid", "deep", "shallow")],
        }
        found: dict[int, tuple[int, str]] = {}
        for done, tile in enumerate(counts):
            report(done, len(counts))
            gid, solid = tile & GID, bool(tile & SOLID)
            if match := self._asked(gid, solid, also_open=gid in counts) or self._by_name(gid, solid):
                found[tile] = match
            elif colour := self.sets.colour(gid):
                found[tile] = nearest(colour, swatches[solid]).number, "nearest colour"
        self._keep_apart([tile for tile, _ in counts.most_common() if tile not in found], found)
        for tile, count in counts.most_common():
            block, reason = found[tile]
            source = str(tile & GID) + "-solid" * (tile != tile & GID and tile & GID in counts)
            self.imported.matches.append(Match(source, block, count, reason + ", solid" * bool(tile & SOLID)))
        if self._unused:
            self.imported.notes.append(f"No square shows these tiles of --as: {', '.join(sorted(self._unused))}.")
        return {cell: self._turned(cell, *found[cell & (GID | SOLID)]) for cell in cells}

    def _asked(self, gid: int, solid: bool, *, also_open: bool) -> tuple[int, str] | None:
        """Where a tile is blocked on some squares only, `17-solid` is for those, and `17=grass` does not open them."""
        names = [str(gid), *self.sets.names(gid)]
        for name in [f"{name}-solid" for name in names] * solid + names:
            block = self.chosen.get(name)
            if block is not None and not (solid and also_open and name in names and self._is_open(block)):
                self._unused.discard(name)
                return block, "as asked"
        return None

    def _is_open(self, block: int) -> bool:
        return self.tiles[block].ground == "land"

    def _by_name(self, gid: int, solid: bool) -> tuple[int, str] | None:
        if not gid:
            return (BLOCK_NUMBERS["stone-wall"] if solid else self.empty), "no tile"
        for name in self.sets.names(gid):
            block = self.names.get(name, self.names.get(name.removesuffix("s")))
            if block is not None and not (solid and self._is_open(block)):
                return block, "by name"
        return None

    def _keep_apart(self, tiles: list[int], found: dict[int, tuple[int, str]]) -> None:
        """Give each tile without a picture a block that no other has: a built-in one, or else a new own block."""
        taken = {block for block, _ in found.values()} | UNLOCKED.keys() | FOUND.keys()
        first = [BLOCKS[id] for id in ("grass", "floor-tiles", "gravel", "stone-wall", "brick-wall")]
        free = [block for block in dict.fromkeys([*first, *PALETTE]) if block.number not in taken]
        spare = {
            False: (block.number for block in free if block.ground == "land"),
            True: (block.number for block in free if block.ground in ("wall", "solid", "counter")),
        }
        room = True
        for tile in tiles:
            gid, solid = tile & GID, bool(tile & SOLID)
            if (block := next(spare[solid], None)) is None and room:
                own = OwnBlock(name=f"Tile {gid}", glyph=f"{gid % 100:02}", paper=22)
                block = self.imported.own_block(replace(own, paper=240, ground="wall") if solid else own)
                room = block is not None
            if block is None:
                found[tile] = BLOCK_NUMBERS["stone-wall" if solid else "grass"], "no picture, and no block left"
            else:
                found[tile] = block, "no picture"

    @staticmethod
    def _turned(cell: int, block: int, reason: str) -> int:
        """A flipped tile of a bed's left half is the right half."""
        for flag, turn in _FLIPS if reason in ("by name", "as asked") else ():
            if cell & flag:
                block = turned_blocks(bytes([block]), 1, turn)[0]
        return block

"""Reading a Tiled map or a picture as a world, whichever the file is."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from dcformats import Adventure, InvalidValue, World
from dcworld.content.blocks import Tileset, tileset
from dcworld.exchange.imported import Imported, Report, block_names, name_from, slug
from dcworld.exchange.picture.sketch import read_sketch
from dcworld.exchange.tiled.reading import read_map

MAP_ENDINGS = (".tmx", ".tmj", ".json", ".xml")


def read_world(
    path: Path,
    adventure: Adventure,
    number: int,
    choices: Iterable[str] = (),
    cell: int | None = None,
    report: Report = lambda done, total: None,
) -> Imported:
    """The file as world `number`. `choices` are `TILE=BLOCK`, and `cell` is for pictures. Nothing is changed."""
    tiles = tileset(adventure)
    chosen = dict(_choice(choice, tiles) for choice in choices)
    imported = Imported(World(name=name_from(path.stem)), adventure.settings.copy())
    try:
        if path.suffix.lower() not in MAP_ENDINGS:
            read_sketch(path, imported, tiles, chosen, cell, report)
        elif cell:
            raise InvalidValue("--cell is for pictures, and this is a Tiled map")
        else:
            read_map(path, imported, tiles, chosen, report)
        if fault := next(imported.world.faults(), None):
            raise InvalidValue(f"its world {fault}")
    except InvalidValue as error:
        raise InvalidValue("\n".join(f"{path}: {line}" for line in str(error).split("\n"))) from error
    imported.settle(adventure, number)
    return imported


def _choice(choice: str, tiles: Tileset) -> tuple[str, int]:
    source, equals, block = choice.rpartition("=")
    if not (equals and source.strip()):
        raise InvalidValue(f"--as takes TILE=BLOCK, such as 17=forest, and not {choice!r}")
    names = block_names(tiles)
    if slug(block) not in names:
        close = "".join(f"; did you mean {name!r}?" for name in get_close_matches(slug(block), names, 1))
        raise InvalidValue(f"there is no block called {block.strip()!r}{close}")
    return source.strip(), names[slug(block)]


def account(imported: Imported) -> list[str]:
    """What was chosen, a line each. A line starts with what `--as` would take to choose the same."""
    tiles = tileset(Adventure())
    rows = [(f"{match.source}={tiles[match.block].id}", match) for match in imported.matches]
    widest = max((len(choice) for choice, _ in rows), default=0)
    return [*(f"{choice:{widest}} {match.squares:>9,}  {match.reason}" for choice, match in rows), *imported.notes]

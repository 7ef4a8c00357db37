"""A maze, from a ladder in one corner to a ladder in the opposite one, with a court in the middle."""

from dcformats import BLOCK_NUMBERS
from dcworld.terrain.areas import Box
from dcworld.terrain.generators.grids import spanning_tree
from dcworld.terrain.generators.land import Land


def make(land: Land) -> None:
    across, down = (land.width - 1) // 2, (land.height - 1) // 2
    columns, rows = _places(across, land.width), _places(down, land.height)
    cells = [y * land.width + x for y in rows for x in columns]
    floor = bytes([BLOCK_NUMBERS["floor-tiles"]])
    land.fill(land.box, "stone-wall")
    for here, there in spanning_tree(land, across, down, 100):
        first, last = (cells[here], cells[there]) if here < there else (cells[there], cells[here])
        step = 1 if last - first < land.width else land.width
        land.blocks[first : last + 1 : step] = floor * ((last - first) // step + 1)
    if min(across, down) >= 7:
        x, y = across // 2, down // 2
        court = Box.between((columns[x - 1], rows[y - 1]), (columns[x + 1], rows[y + 1]))
        land.fill(court, "floor-tiles-3")
        land[court.centre] = "water-fountain"
    land.start, land.sites = (1, 1), [(columns[-1], rows[-1])]
    land[land.start], land[land.sites[0]] = "ladder-up", "ladder-down"


def _places(count: int, side: int) -> list[int]:
    """Where the passages run. An even side has a square to spare, which thickens one wall."""
    return [1 + 2 * cell + (side % 2 == 0 and cell > count // 4) for cell in range(count)]

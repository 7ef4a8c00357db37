"""Reading a picture as a world: a pixel, or a cell of pixels, to a block."""

from math import ceil, gcd
from pathlib import Path

from PIL import Image, ImageChops, ImageColor

from dcformats import BLOCK_NUMBERS, InvalidValue
from dcformats.limits import MAX_SIDE, MIN_HEIGHT, MIN_WIDTH
from dcworld.content.blocks import Tileset
from dcworld.exchange.imported import Imported, Match, Report, check_size
from dcworld.exchange.picture.colours import drawn_colours, nearest, paints
from dcworld.exchange.picture.drawing import CELL_KEY
from dcworld.exchange.picture.opening import open_picture
from dcworld.exchange.picture.tiles import Colour

_CLEAR = 255
"""The palette number that stands for a transparent pixel."""
_WHITE = (255, 255, 255)


def read_sketch(
    path: Path, imported: Imported, tiles: Tileset, chosen: dict[str, int], cell: int | None, report: Report
) -> None:
    image = open_picture(path)
    report(1, 4)
    stated = str(image.info.get(CELL_KEY))
    ours = stated in ("4", "8", "16", "32")
    cell = cell or (int(stated) if ours else _cell_of(image))
    size = ceil(image.width / cell), ceil(image.height / cell)
    check_size(*size)
    if cell > 1:
        imported.notes.append(f"A block is {cell}x{cell} pixels. --cell sets another size.")
        # A mean would make a third colour wherever two meet, so a sketch is sampled instead.
        image = image.resize(size, Image.Resampling.BOX if ours else Image.Resampling.NEAREST)
    report(2, 4)
    colours = image.convert("RGB")
    numbered = colours.quantize(
        _CLEAR, Image.Quantize.MEDIANCUT if colours.getcolors(4096) else Image.Quantize.FASTOCTREE
    )
    numbered.paste(_CLEAR, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    report(3, 4)
    clear = chosen.get("transparent", BLOCK_NUMBERS["deep-water"])
    given = [(_colour(source), tiles[block]) for source, block in chosen.items() if source != "transparent"]
    swatches = given + (drawn_colours(tiles) if ours else paints(tiles))
    if not ours and _on_white_paper(numbered):
        swatches.insert(len(given), (_WHITE, tiles[clear]))
    palette, table = numbered.getpalette() or [], bytearray([clear]) * 256
    for count, place in sorted(((n, place) for place, n in enumerate(numbered.histogram()) if n), reverse=True):
        if place == _CLEAR:
            imported.matches.append(Match("transparent", clear, count, "nothing is painted there"))
            continue
        red, green, blue = palette[3 * place : 3 * place + 3]
        block = nearest((red, green, blue), swatches)
        reason = "as asked" if ((red, green, blue), block) in given else "nearest colour"
        table[place] = block.number
        imported.matches.append(Match(f"{red:02x}{green:02x}{blue:02x}", block.number, count, reason))
    blocks = numbered.tobytes().translate(table)
    imported.set_map(blocks, size[0], blocks[-1])


def _on_white_paper(image: Image.Image) -> bool:
    """Whether most corners are white, as a paint program leaves them. White is then no snowy peak."""
    corners = [(x, y) for x in (0, image.width - 1) for y in (0, image.height - 1)]
    return sum(min(image.crop((x, y, x + 1, y + 1)).convert("RGB").tobytes()) > 235 for x, y in corners) > 2


def _colour(text: str) -> Colour:
    for spelling in (text, f"#{text}"):
        try:
            red, green, blue = ImageColor.getrgb(spelling)[:3]
        except ValueError:
            continue
        return red, green, blue
    raise InvalidValue(f"for a picture, --as takes a colour such as 22b14c or red, and not {text!r}")


def _cell_of(image: Image.Image) -> int:
    """The size of the cells of a picture that is painted on a grid, or else the least that makes it fit."""
    least = ceil(max(image.size) / MAX_SIDE)
    edges = []
    for axis, (across, down) in enumerate(((1, 0), (0, 1))):
        changes = ImageChops.difference(image, ImageChops.offset(image, across, down)).getprojection()[axis]
        edges.append([0, *(place for place, changed in enumerate(changes) if changed and place), len(changes)])
    cell = gcd(*edges[0], *edges[1])
    # Broad bands of colour have a common measure too, so something must be just one cell across.
    shown = any(place + cell in places for places in map(set, edges) for place in places)
    large_enough = image.width >= cell * MIN_WIDTH or image.height >= cell * MIN_HEIGHT
    return cell if cell >= max(4, least) and shown and large_enough else least

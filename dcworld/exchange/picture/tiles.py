"""The drawings of blocks and figures, as images."""

from functools import cache

from PIL import Image, ImageDraw, ImageFilter

from dcworld.content.blocks import Block
from dcworld.content.figures import CREATURES
from dcworld.content.looks import Look, rgb
from dcworld.exchange.picture import art

TILE = 16
type Colour = tuple[int, int, int]

_BORROWED = {type: shape for shape, types in art.SHAPES.items() for type in types.split()}


def _drawn(strokes: str, ink: Colour = (0, 0, 0)) -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE))
    draw = ImageDraw.Draw(image)
    shapes = {"r": "rectangle", "e": "ellipse", "p": "polygon", "l": "line", "d": "point"}
    for shape, colour, *numbers in filter(None, map(str.split, strokes.split(";"))):
        getattr(draw, shapes[shape])(list(map(int, numbers)), fill=ink if colour == "ink" else f"#{colour}")
    return image


@cache
def ground_tile(ground: str) -> Image.Image:
    return _drawn((art.GROUNDS | art.FLOORS)[ground])


def ground_of(block: Block) -> str | None:
    return art.BLOCKS[block.id][0] if block.id in art.BLOCKS else None


@cache
def top_tile(block: Block) -> Image.Image:
    """What stands on a block's ground. The author's own blocks are their two characters, in their colours."""
    if block.id in art.BLOCKS:
        return _drawn(art.BLOCKS[block.id][1])
    image = Image.new("RGBA", (TILE, TILE), rgb(block.look.paper))
    draw = ImageDraw.Draw(image)
    for x, character in zip((4, 12), block.look.glyph, strict=True):
        # Pillow's font has little beyond ASCII.
        draw.text((x, 8), character if character.isascii() else "#", rgb(block.look.ink), anchor="mm")
    return image


@cache
def block_tile(block: Block) -> Image.Image:
    ground = ground_of(block)
    return Image.alpha_composite(ground_tile(ground), top_tile(block)) if ground else top_tile(block)


def shape_of(id: str) -> str:
    """The figure for a type of creature, object or vehicle."""
    return id if id in art.FIGURES else _BORROWED.get(id, "person" if id in CREATURES else "thing")


@cache
def figure_tile(shape: str, look: Look | None = None) -> Image.Image:
    """A figure with a dark outline, so that it shows on any block."""
    figure = _drawn(art.FIGURES[shape], rgb(look.ink if look else 15))
    outline = Image.new("RGBA", figure.size, "#241c1a")
    outline.putalpha(figure.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    return Image.alpha_composite(outline, figure)


def mean_colour(image: Image.Image) -> Colour | None:
    """The colour of an RGBA image from afar, or None if it is all but transparent."""
    red, green, blue, alpha = image.resize((1, 1), Image.Resampling.BOX).tobytes()
    return (red, green, blue) if alpha > 4 else None

"""Which block a colour stands for."""

from collections.abc import Iterable
from functools import lru_cache
from math import cbrt, dist

from dcworld.content.blocks import BLOCKS, OWN_GROUP, Block, Tileset
from dcworld.content.looks import rgb
from dcworld.exchange.picture.tiles import Colour, block_tile, mean_colour

type Swatch = tuple[Colour, Block]

# What people reach for in a paint program. Furniture, doors and towns are never guessed from a colour.
_PAINTS = {
    "deep-water": "0000ff 000080 1f4e8c 3f48cc",
    "shallow-water": "3a86c4 00a2e8 0080ff 008080",
    "river-water": "00ffff 87ceeb 99d9ea",
    "sand": "ffff00 e6d29a efe4b0 ffc90e",
    "grass": "00ff00 6aa84f 22b14c b5e61d 00aa00 90ee90 3cb890",
    "forest": "008000 006400 228b22 2f6a38",
    "swamp": "808000 556b2f",
    "gravel": "b89b6e 8b4513 b97a57 ff8c00",
    "mountain": "808080 ffffff c8c8c8",
    "mountain-2": "505050",
    "stone-wall": "000000",
    "brick-wall": "ff0000 ad5440 880015",
    "floor-tiles-3": "ff00ff 800080 a349a4 ffaec9",
}
# In tile art, grey and brown are more often a floor than a mountain.
_FLOORS = {"floor-tiles": "77726e 505058 a0a0a8 d0d0d8 000000", "floor-tiles-2": "8a6642 5a3c22 b06040"}
_OBSTACLES = {
    "large-tree": "37803c 6aa84f 40a080",
    "blue-rocks": "303850",
    "white-rocks": "e0dcd0",
    "stone-wall": "787888 b4b4bc",
}


def _swatches(paints: dict[str, str]) -> list[Swatch]:
    listed = ((bytes.fromhex(colour), BLOCKS[id]) for id, colours in paints.items() for colour in colours.split())
    return [((red, green, blue), block) for (red, green, blue), block in listed]


def paints(tiles: Tileset) -> list[Swatch]:
    """The swatches for a sketch. The author's own blocks go by their paper."""
    return _swatches(_PAINTS) + [(rgb(block.look.paper), block) for block in tiles if block.group == OWN_GROUP]


def tile_paints() -> list[Swatch]:
    return _swatches(_PAINTS | {"mountain": "808080 ffffff"}) + _swatches(_FLOORS) + _swatches(_OBSTACLES)


def drawn_colours(tiles: Tileset) -> list[Swatch]:
    """The swatches for a picture that we drew."""
    return [(colour, block) for block in tiles if block.group and (colour := mean_colour(block_tile(block)))]


def nearest(colour: Colour, swatches: Iterable[Swatch]) -> Block:
    wanted = _as_seen(colour)
    return min(swatches, key=lambda swatch: dist(_as_seen(swatch[0]), wanted))[1]


@lru_cache(1024)
def _as_seen(colour: Colour) -> tuple[float, float, float]:
    """The colour in Oklab, with lightness at half weight: a dark lawn is still a lawn, but a blue one is a pond."""
    red, green, blue = ((value / 255) ** 2.2 for value in colour)
    long = cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue)
    middle = cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    short = cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue)
    return (
        (0.2105 * long + 0.7936 * middle - 0.0041 * short) / 2,
        1.9780 * long - 2.4286 * middle + 0.4506 * short,
        0.0259 * long + 0.7828 * middle - 0.8087 * short,
    )

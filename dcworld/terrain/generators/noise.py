"""Smooth random fields, one grey pixel a square, from which coasts, woods and pools are cut."""

from bisect import bisect_left
from itertools import accumulate

from PIL import Image, ImageOps

from dcworld.terrain.areas import Area
from dcworld.terrain.generators.land import Land


def noise(land: Land, scale: float, roughness: float = 0.5) -> Image.Image:
    """Hills about `scale` squares across, with ever smaller ones upon them."""
    field, weight, total = Image.new("L", (land.width, land.height)), 1.0, 0.0
    while not total or scale >= 2:
        across, down = land.width / scale, land.height / scale
        size = int(across) + 4, int(down) + 4
        points = Image.frombytes("L", size, land.random.randbytes(size[0] * size[1]))
        total += weight
        hills = points.resize(field.size, Image.Resampling.BICUBIC, (1.5, 1.5, across + 1.5, down + 1.5))
        field = Image.blend(field, hills, weight / total)
        scale, weight = scale / 2, weight * roughness
    return ImageOps.autocontrast(field)


def level(field: Image.Image, percent: float) -> int:
    """The value that about this share of the squares reach."""
    return bisect_left(list(accumulate(field.histogram())), field.width * field.height * (1 - percent / 100))


def above(field: Image.Image, value: int) -> Area:
    return Area.of_blocks(field.tobytes(), field.width, range(value, 256))


def highest(field: Image.Image, percent: float) -> Area:
    return above(field, level(field, percent))


def patches(land: Land, scale: float, percent: float) -> Area:
    """Blots of about that size, which cover that share of the map."""
    return highest(noise(land, scale), percent)

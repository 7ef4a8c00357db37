"""The squares that the shapes of a collision layer cover."""

from math import cos, radians, sin, tau

from PIL import Image, ImageDraw

from dcformats import InvalidValue
from dcworld.exchange.imported import Report
from dcworld.exchange.tiled.documents import Node
from dcworld.terrain.areas import Box

_MOST_CORNERS = 200_000
_MOST_SQUARES = 100_000_000
_SAMPLES = 3
"""Points along each side of a square, of which the middle one decides."""


def block_shapes(
    blocked: Image.Image,
    mark: int,
    shapes: list[tuple[float, float, Node]],
    tile: tuple[int, int],
    frame: Box,
    report: Report,
) -> None:
    """Mark each square whose middle lies in a shape. A shape comes with its layer's offset in pixels."""
    if not shapes:
        return
    fine = Image.new("1", (frame.width * _SAMPLES, frame.height * _SAMPLES))
    draw, corners, squares = ImageDraw.Draw(fine), 0, 0.0
    for done, (left, top, node) in enumerate(shapes):
        report(len(shapes) + done, 2 * len(shapes))
        if len(outline := _outline(node)) < 3:
            continue
        xs = [((left + x) / tile[0] - frame.x) * _SAMPLES for x, _ in outline]
        ys = [((top + y) / tile[1] - frame.y) * _SAMPLES for _, y in outline]
        corners += len(outline)
        squares += (max(ys) - min(ys)) * (max(xs) - min(xs) + len(outline) * _SAMPLES) / _SAMPLES**2
        if corners > _MOST_CORNERS or squares > _MOST_SQUARES:
            limits = f"{_MOST_CORNERS:,} corners and cover {_MOST_SQUARES:,} squares"
            raise InvalidValue(f"its collision shapes are too large or too many: together they may have {limits}")
        if max(xs) > 0 and max(ys) > 0 and min(xs) < fine.width and min(ys) < fine.height:
            draw.polygon(list(zip(xs, ys, strict=True)), fill=1)
    blocked.paste(mark, mask=fine.resize(blocked.size, Image.Resampling.NEAREST))


def _outline(node: Node) -> list[tuple[float, float]]:
    """An object's corners in pixels. A point or an open line has none."""
    width, height = node.real("width"), node.real("height")
    if "polygon" in node:
        points = [(point.real("x"), point.real("y")) for point in node.children("polygon", "a polygon")]
    elif not (width and height):
        return []
    elif node.values.get("ellipse"):
        points = [(width * (1 + cos(n * tau / 24)) / 2, height * (1 + sin(n * tau / 24)) / 2) for n in range(24)]
    else:
        # A tile hangs from its bottom left corner.
        down = -height if "gid" in node else height
        points = [(0, 0), (width, 0), (width, down), (0, down)]
    left, top, angle = node.real("x"), node.real("y"), radians(node.real("rotation"))
    return [(left + x * cos(angle) - y * sin(angle), top + x * sin(angle) + y * cos(angle)) for x, y in points]

"""Maps that are hard to flood, and the plain fill that the fast one must agree with."""

from random import Random


def plain_flood(blocks, width, start, through=None, wraps=False):
    """The offsets reached, a block at a time."""
    height = len(blocks) // width
    first = start[1] * width + start[0]
    through = {blocks[first]} if through is None else set(through)
    dry = bytearray(blocks.translate(bytes(block in through for block in range(256))))
    if not dry[first]:
        return []
    dry[first] = 0
    reached = [first]
    for offset in reached:
        y, x = divmod(offset, width)
        for near_x, near_y in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if wraps:
                near_x, near_y = near_x % width, near_y % height
            if 0 <= near_x < width and 0 <= near_y < height and dry[near := near_y * width + near_x]:
                dry[near] = 0
                reached.append(near)
    return reached


def noise(width, height, share=0.3, seed=0):
    blocks = bytearray(Random(seed).randbytes(width * height).translate(bytes(n < share * 256 for n in range(256))))
    for y in range(min(height, 8)):
        blocks[y * width : y * width + 8] = bytes(8)
    return blocks


def checkerboard(width, height):
    return bytearray((x + y) % 2 for y in range(height) for x in range(width))


def spiral(width, height):
    """One corridor of block 0 that winds from 0,0 to the middle."""
    blocks = bytearray([1]) * (width * height)
    x, y, step_x, step_y = 0, 0, 1, 0
    lengths = [width - 1] + [side - 1 - 2 * turn for turn in range(width) for side in (height, width)]
    for length in lengths:
        if length <= 0:
            break
        for _ in range(length):
            blocks[y * width + x] = 0
            x, y = x + step_x, y + step_y
        step_x, step_y = -step_y, step_x
    return blocks

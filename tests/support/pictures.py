"""Capture the README's pictures from the running programs: `python -m tests.support.pictures`.

It needs the font DejaVu Sans Mono.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from dcworld.content.sample import sample_folder
from tests.support.terminal import Pty

DOCS = Path(__file__).resolve().parents[2] / "docs"
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 12, 23, 20, 10
_NAMED = {
    "black": "000000", "red": "cd3131", "green": "0dbc79", "brown": "e5e510", "blue": "2472c8", "magenta": "bc3fbc",
    "cyan": "11a8cd", "white": "e5e5e5",
}  # fmt: skip


def _colour(name, default):
    return "#" + _NAMED.get(plain := default if name == "default" else name.removeprefix("bright"), plain)


def picture(terminal):
    columns, lines = terminal.screen.columns, terminal.screen.lines
    image = Image.new("RGB", (columns * CELL_WIDTH + 2 * MARGIN, lines * CELL_HEIGHT + 2 * MARGIN))
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", FONT_SIZE) for weight in ("", "-Bold")]
    for y in range(lines):
        for x in range(columns):
            cell = terminal.cell(x, y)
            ink, paper = (_colour(cell.fg, "white"), _colour(cell.bg, "black"))[:: -1 if cell.reverse else 1]
            tile = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
            ImageDraw.Draw(tile).text((0, -1), cell.data, ink, fonts[cell.bold])
            image.paste(tile, (MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT))
    return image.quantize(256)


def main():
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(sample_folder(), Path(scratch, "sample"))
        with Pty("dcworld", folder) as editor:
            editor.wait_for("MOVE").press(*["right"] * 8, *["down"] * 6).wait_for("21,42", "Netherby, door 0")
            picture(editor).save(DOCS / "editor.png", optimize=True)
        with Pty("dcplay", folder, "--quick", "--seed", "1", "--at", "2:20,8") as player:
            player.wait_for("Welcome to Netherby", "Help")
            picture(player).save(DOCS / "player.png", optimize=True)


if __name__ == "__main__":
    main()

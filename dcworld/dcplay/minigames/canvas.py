"""A part of the screen with its own coordinates, on which nothing is drawn past the edges."""

from functools import lru_cache

from dcworld.minigames.pictures import Picture
from dcworld.term.draw import Rect
from dcworld.term.mapview import cell
from dcworld.term.styles import TEXT, Style, colour
from dcworld.term.terminal import Terminal
from dcworld.term.text import shorten, width


class Canvas:
    def __init__(self, term: Terminal, area: Rect) -> None:
        self.term, self.area = term, area
        self.width, self.height = area.width, area.height

    def part(self, x: int, y: int, columns: int, rows: int) -> Canvas:
        return Canvas(self.term, Rect(self.area.x + x, self.area.y + y, columns, rows))

    def middle(self, columns: int, rows: int) -> Canvas:
        """The centre, no larger than this."""
        columns, rows = min(columns, self.width), min(rows, self.height)
        return self.part((self.width - columns) // 2, (self.height - rows) // 2, columns, rows)

    def put(self, x: int, y: int, text: str, style: Style = TEXT) -> None:
        if 0 <= y < self.height and x < self.width:
            if x < 0:
                x, text = 0, text[-x:]
            self.term.put(self.area.x + x, self.area.y + y, text, style, self.width - x)

    def centre(self, y: int, text: str, style: Style = TEXT) -> None:
        text = shorten(text, self.width)
        self.put((self.width - width(text)) // 2, y, text, style)

    def sprite(self, x: int, bottom: int, picture: Picture, frame: int = 0, style: Style | None = None) -> None:
        """Draw a picture that is centred on column `x` and stands on row `bottom`."""
        rows = picture_rows(picture, frame % len(picture.frames), self.term.ascii)
        for y, (text, own) in enumerate(rows, bottom - picture.height + 1):
            body = text.strip() if picture.look.paper < 0 else text
            self.put(x - picture.width // 2 + text.find(body), y, body, style or own)

    def tile(self, picture: Picture, shift: int = 0) -> None:
        """Fill the canvas with a picture, moved left by `shift` columns."""
        rows = picture_rows(picture, 0, self.term.ascii)
        shift %= picture.width
        for y in range(self.height):
            text, style = rows[y % len(rows)]
            self.put(0, y, (text * (self.width // picture.width + 2))[shift : shift + self.width], style)


@lru_cache(256)
def picture_rows(picture: Picture, frame: int, ascii_only: bool) -> list[tuple[str, Style]]:
    if not picture.inks:
        return [cell(picture.look, ascii_only)]
    paper = 16 if picture.look.paper < 0 else picture.look.paper
    return [(row, _visible(colour(ink, paper))) for row, ink in zip(picture.frames[frame], picture.inks, strict=True)]


def _visible(style: Style) -> Style:
    """Dark inks come out as black among 16 colours."""
    return style._replace(ink16=8) if style.ink16 == 0 else style

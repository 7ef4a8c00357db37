"""What a picture parameter stands for: a block, a figure, one of the author's own, or lines of text art."""

from typing import Any, NamedTuple

from dcformats import Adventure
from dcworld.content.blocks import BLOCKS, tileset
from dcworld.content.figures import CREATURES, OBJECTS, SIGNS, VEHICLES, picture_look
from dcworld.content.language import VOCABULARY, _, name_key, pgettext, shown_name
from dcworld.content.looks import Look, own_look
from dcworld.content.words import label
from dcworld.minigames.art import ART, Art

FIGURES = {"Creatures": CREATURES, "Objects": OBJECTS | {"sign": SIGNS["post"]}, "Vehicles": VEHICLES}


class Picture(NamedTuple):
    """Frames of equal size, each a row of text per line. `look` gives the colours, and a two-column likeness."""

    name: str
    look: Look
    frames: tuple[tuple[str, ...], ...]
    inks: tuple[int, ...] = ()
    """For text art, the colour of each row."""

    @property
    def width(self) -> int:
        return len(self.frames[0][0])

    @property
    def height(self) -> int:
        return len(self.frames[0])


BLANK = Picture("", own_look("", 253), (("  ",),))


def picture(value: Any, adventure: Adventure | None = None) -> Picture | None:
    """The picture for a parameter's value. An empty one gives None, and an unknown name a question mark."""
    if isinstance(value, dict):
        return _from_art(Art(value.get("name", ""), (value.get("ink", 253),), (value["art"],)))
    if "\n" in value:
        return _from_art(Art("", (253,), (value,)))
    return (named_picture(value, adventure) or _from_look(value, own_look("??", 201))) if value else None


def named_picture(name: str, adventure: Adventure | None) -> Picture | None:
    """The author's own pictures and blocks come first, then art, figures and blocks."""
    if adventure:
        for own in adventure.settings.pictures:
            if own.name == name:
                return _from_look(shown_name(name), picture_look(own))
        for number in (own_block.number for own_block in adventure.settings.blocks):
            if name == (block := tileset(adventure)[number]).id or name_key(name) == name_key(block.name):
                return _from_look(block.name, block.look)
    id = name.strip().lower()
    if id in ART:
        return _from_art(ART[id]._replace(name=_(ART[id].name)))
    for figures in FIGURES.values():
        if id in figures:
            return _from_look(pgettext(VOCABULARY, label(id)), figures[id])
    return _from_look(_(BLOCKS[id].name), BLOCKS[id].look) if id in BLOCKS else None


def _from_look(name: str, look: Look) -> Picture:
    return Picture(name, look, ((look.glyph,),))


def _from_art(art: Art) -> Picture:
    frames = [[own_look(row, 0).glyph[: len(row)] for row in frame.strip("\n").split("\n")] for frame in art.frames]
    width, height = max(len(row) for frame in frames for row in frame), max(map(len, frames))
    even = tuple(tuple(row.ljust(width) for row in [""] * (height - len(frame)) + frame) for frame in frames)
    likeness = "".join(even[0]).replace(" ", "")[:2] if (width, height) != (2, 1) else even[0][0]
    inks = (art.inks + art.inks[-1:] * height)[:height]
    return Picture(art.name, own_look(likeness, inks[0], art.paper), even, inks)

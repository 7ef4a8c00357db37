"""Every built-in picture can be drawn by a common terminal font, and tells its block from the others."""

import pytest
from wcwidth import wcswidth

from dcworld.content.blocks import PALETTE
from dcworld.content.figures import CREATURES, OBJECTS, SIGNS, VEHICLES
from dcworld.content.puzzles.pictures import PICTURES

CODE_PAGES = ("cp437", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac_roman")
WGL4 = {
    *"".join(bytes(range(32, 256)).decode(page, "ignore") for page in CODE_PAGES),
    *map(chr, range(0x100, 0x180)),
    *"←↑→↓↔↕↨∟⌂‼□▪▫▬▲►▼◄○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫",
}
MAY_BE_EMOJI = set("©®™‼↔↕▪▫☺♀♂♠♣♥♦")
BLOCKS = [block.look for block in PALETTE]
FIGURES = [look for looks in (CREATURES, OBJECTS, SIGNS, VEHICLES) for look in looks.values()]


def test_a_picture_is_two_narrow_characters_that_fonts_have():
    for look in (*BLOCKS, *FIGURES, *PICTURES.values()):
        assert len(look.glyph) == wcswidth(look.glyph) == 2, look
        assert set(look.glyph) <= WGL4 - MAY_BE_EMOJI, look
        assert (len(look.ascii), look.ascii.isascii()) == (2, True), look


@pytest.mark.parametrize("form", ["glyph", "ascii"])
@pytest.mark.parametrize("looks", [BLOCKS, FIGURES], ids=["blocks", "figures"])
def test_pictures_differ_without_their_colours(looks, form):
    pictures = [getattr(look, form) for look in looks]
    assert [picture for picture in pictures if pictures.count(picture) > 1] == []


def test_ink_shows_on_its_paper():
    assert [look for look in BLOCKS if look.ink == look.paper or look.ink16 == look.paper16] == []

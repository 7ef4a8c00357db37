"""A small adventure to use the tools on, and ways to look at the result."""

from contextlib import contextmanager

from dcformats import BLOCK_IDS, BLOCK_NUMBERS, Adventure, Character, Door, Effect, Item, Trigger, World
from dcworld.exchange.source import source_text

MARKS = {"grass": ".", "stone-wall": "#", "sand": "s", "forest": "f", "bed-left": "b", "bed-right": "B", "hut": "h"}
WALL, SAND, FOREST = "8", "4", "5"
"""The number keys of these blocks."""


def farm():
    """A yard from 2,2 to 5,4 has a thing of each kind. Its lever opens 5,4 and 20,9, and unlocks door 1."""
    home, barn = World.blank(0, 40, 20), World.blank(1, 24, 14, "sand")
    home.id, home.name, barn.id, barn.name = "home", "Farm", "barn", "Barn"
    for at, block in {(2, 2): "bed-left", (3, 2): "bed-right", (5, 2): "hut", (5, 4): "stone-wall"}.items():
        home.set_block(*at, block)
    opening = [Effect(do="change-block", at=at, block=BLOCK_NUMBERS["sand"]) for at in ((5, 4), (20, 9))]
    home.doors = [Door(number=0, at=(0, 0)), Door(number=1, at=(5, 2), to=(1, 1), direction="east")]
    home.objects = [Item(id="spade", name="Spade", at=(2, 4))]
    home.characters = [Character(id="ann", name="Ann", at=(3, 3))]
    home.triggers = [
        Trigger(id="lever", name="Lever", at=(4, 4), then=[*opening, Effect(do="unlock", door=1)]),
        Trigger(id="far", name="Far lever", at=(30, 15), then=[opening[0], Effect(do="lock", door=1)]),
    ]
    barn.doors = [Door(number=1, at=(1, 1), to=(0, 1))]
    barn.triggers = [Trigger(id="bell", at=(0, 5), then=[Effect(do="move", world="home", at=(3, 4)), opening[0]])]
    adventure = Adventure()
    adventure.worlds.add(home)
    adventure.worlds.add(barn)
    return adventure


def go(screen, place):
    return screen.press("j").type(place).press("enter")


def select(screen, first="2,2", last="5,4"):
    return go(go(screen, first).press("v"), last)


def drawn(screen, left, top, width, height):
    world = screen.editor.world
    rows = ([world.block_at(x, y) for x in range(left, left + width)] for y in range(top, top + height))
    return ["".join(MARKS.get(BLOCK_IDS[block], "?") for block in row) for row in rows]


def count(screen, block):
    return screen.editor.world.map.count(BLOCK_NUMBERS[block])


def aims(trigger):
    """The world and the square or door of each effect."""
    return [(each.world, each.door if each.do in ("lock", "unlock") else each.at) for each in trigger.then]


@contextmanager
def one_step(screen):
    """What the block does changes the adventure; one undo takes all of it back, and one redo brings it again."""
    before = source_text(screen.adventure)
    yield
    after = source_text(screen.adventure)
    assert after != before
    assert source_text(screen.press("ctrl+z").adventure) == before
    assert source_text(screen.press("ctrl+y").adventure) == after


@contextmanager
def no_change(screen):
    before = source_text(screen.adventure), len(screen.editor.session.done)
    yield
    assert (source_text(screen.adventure), len(screen.editor.session.done)) == before

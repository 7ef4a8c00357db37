"""A small adventure with a bit of everything, and ways to move about a data screen."""

from dcformats import Adventure, Character, Door, Item, Line, Stats, TextBlock, World

TOM, ANN, GUARD, MAYOR, BANNER, PEARL, DOOR, EMPTY = (2, 2), (3, 2), (4, 2), (5, 2), (2, 4), (3, 4), (9, 5), (12, 7)


def village():
    adventure = Adventure.new()
    world = adventure.worlds[0]
    world.name = "Gullwick"
    world.doors += [Door(number=0, at=(8, 5)), Door(number=1, at=DOOR, to=(1, 0))]
    world.characters += [
        Character(name="Tom", at=TOM, text=1),
        Character(name="Ann", at=ANN, text=1),
        Character(name="Orla", at=GUARD, role="guard", stats=19),
        Character(name="Mayor", at=MAYOR, role="quester", stats=33),
    ]
    world.objects += [Item(name="Banner", at=BANNER), Item(name="Pearl", at=PEARL)]
    keep = adventure.worlds.add(World.blank(1))
    keep.name, keep.type = "Keep", "castle"
    keep.doors.append(Door(number=0, at=(9, 9), to=(0, 1)))
    adventure.texts[1] = TextBlock(number=1, name="Gossip", lines=(Line(keyword="gate", say="Say samphire."),))
    adventure.stats[33] = Stats(number=33, name="Mayor's wants", backpack=(Item(name="Pearl", value=50),))
    return adventure


def field(screen, label):
    """Move down to the row that starts with this label or value."""
    for _ in range(80):
        if any(line[1:4] in (" ► ", " > ") and line[4:].lstrip().startswith(label) for line in screen.lines):
            return screen
        screen.press("down")
    raise AssertionError(f"No row {label!r}:\n{screen.text}")


def fill(screen, label, text):
    """Type into a field, or into the list that it opens."""
    return field(screen, label).type(text).press("enter")


def here(screen):
    return screen.editor.here()[0]

"""What screens and messages call things."""

from dcformats import Adventure, Character, Door, Item, Puzzle, Stamp, Stats, TextBlock, Trigger, World
from dcformats.records import Declared
from dcworld.content.words import label


def name_of(record: Declared) -> str:
    """What lists call a record."""
    match record:
        case Door():
            return f"Door {record.number}"
        case Item():
            return record.name or label(record.type)
        case Character():
            return record.name or label(record.role)
        case Trigger():
            return record.name or f"Trigger on {record.when}"
        case World():
            return record.name or f"World {record.number}"
        case TextBlock() | Stats():
            noun = "Text" if isinstance(record, TextBlock) else "Statistics"
            return f"{noun} {record.number}" + (f": {record.name}" if record.name else "")
        case Puzzle():
            return f"Puzzle: {record.title or record.id}"
        case Stamp():
            return f"Stamp: {record.name}"
    return "The adventure"


def world_name(adventure: Adventure, number: int) -> str:
    return (adventure.worlds.summary(number).name if number in adventure.worlds else "") or f"World {number}"


def destination(adventure: Adventure, door: Door) -> str:
    """Where a door leads, such as "Gullwick, door 0"."""
    world, number = door.to
    return f"{world_name(adventure, world)}, door {number}" + ("" if world in adventure.worlds else " (not made yet)")


def short_name(adventure: Adventure, world: int, door: Door) -> str:
    """A word for a door of this world: "Start", or the world that it leads to."""
    return "Start" if (world, door.number) == (0, 0) else world_name(adventure, door.to[0])

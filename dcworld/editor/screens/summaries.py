"""A record in one line, as lists show it."""

import re
from typing import TYPE_CHECKING, Any

from dcformats import Character, Condition, Effect, Item, Line, Option, OwnBlock, OwnPicture, Stats, TextBlock, Trigger
from dcformats.kinds import Choice, Many, Maybe, Nested
from dcformats.records import Declared
from dcworld.content.words import label, money_text
from dcworld.editor.editor import count_of
from dcworld.editor.naming import name_of
from dcworld.editor.screens.places import Inside, Place

if TYPE_CHECKING:
    from dcworld.editor.screens.record_screen import RecordScreen

_NOUNS: dict[type, str] = {
    Item: "object", Stats: "statistics", Option: "answer", OwnBlock: "block", OwnPicture: "picture",
}  # fmt: skip

# fmt: off
# By variant: its row in the list of kinds, and its sentence. One that is missing here is worded from its fields.
WORDINGS: dict[type, dict[str, tuple[str, str]]] = {
    Condition: {
        "item": ("An object is carried", "The party {carries|does not carry} <item>"),
        "flag": ("A flag is set", "The flag <flag> {is|is not} set"),
        "counter": ("A counter has a value", "The counter <flag> {is|is not} <compare> <amount>"),
        "companion": ("A companion is in the party", "<character> {is|is not} in the party"),
        "level": ("The leader has a level", "The leader is {at least|below} level <amount>"),
        "gold": ("The party has gold", "The party has {at least|less than} <money>"),
        "near": ("An object lies close by", "The party {is|is not} next to <item>"),
        "minigame": ("A minigame had a result", "<game> {was|was not} <result>"),
    },
    Effect: {
        "say": ("Say something", "Say “<text>”"),
        "ask": ("Ask a choice", "Ask “<text>” (<options>)"),
        "set": ("Set a flag", "Set <flag> to <change>"),
        "add": ("Add to a counter", "Add <change> to <flag>"),
        "give-item": ("Give an object", "Give <gift>"),
        "take-item": ("Take an object", "Take <item>"),
        "give-gold": ("Give gold", "Give <money>"),
        "take-gold": ("Take gold", "Take <money>"),
        "give-experience": ("Give experience", "Give <amount> experience"),
        "take-experience": ("Take experience", "Take <amount> experience"),
        "hurt": ("Hurt the leader", "Hurt the leader by <amount>"),
        "heal": ("Heal the party", "Heal the party by <amount>"),
        "change-block": ("Change a block", "Change <at> in <world> to <block>"),
        "lock": ("Lock a door", "Lock <door> in <world>"),
        "unlock": ("Unlock a door", "Unlock <door> in <world>"),
        "move": ("Move the party", "Move the party to <at> in <world>"),
        "appear": ("Make a character appear", "Make <character> appear"),
        "leave": ("Make a character leave", "Make <character> leave"),
        "change-class": ("Change a character's class", "Change the class of <character> to <role>"),
        "fight": ("Start a fight", "Start a fight with <character>"),
        "journal": ("Write in the journal", "Write in the journal “<text>”"),
        "minigame": ("Play a minigame", "Play <game>"),
        "win": ("Win the game", "Win the game"),
    },
    Trigger: {
        "step": ("Stepping on a square", ""), "search": ("Searching a square", ""),
        "enter": ("Entering the world", ""), "look": ("Looking at it", ""), "take": ("Taking it", ""),
        "use": ("Using it", ""), "give": ("Giving it to someone", ""), "talk": ("A talk starts", ""),
        "fight": ("A fight starts", ""), "keyword": ("A keyword is said", ""), "join": ("Joining the party", ""),
        "quest": ("A quest is completed", ""), "defeat": ("Being defeated", ""),
    },
}
# fmt: on


def noun(record_type: type[Declared]) -> str:
    return _NOUNS.get(record_type) or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", record_type.__name__).lower()


def variant_name(record_type: type[Declared], variant: str) -> str:
    return WORDINGS.get(record_type, {}).get(variant, (label(variant),))[0]


def text_name(block: TextBlock) -> str:
    return block.name or next((f"“{line.say[:40]}”" for line in block.lines if line.say), f"Text {block.number}")


def stats_name(stats: Stats) -> str:
    return stats.name or f"Statistics {stats.number}"


def item_facts(item: Item) -> str:
    """What tells an object from others of its type, and its value."""
    facts = {
        "weapon": item.damage, "armor": f"AC +{item.armor_class}", "shield": f"AC +{item.armor_class}",
        "ammo": f"×{item.count}",
    }  # fmt: skip
    fact = facts.get(item.type) or (f"{label(item.effect)} {item.units}" if item.effect != "none" else "")
    return ", ".join(filter(None, (fact, money_text(item.value) if item.value else "")))


def trigger_line(trigger: Trigger) -> tuple[str, str]:
    """A trigger's name and what it does. It looks nothing up, because a world may have thousands."""
    when = variant_name(Trigger, trigger.when).replace("a square", "{},{}".format(*trigger.at))
    when = f"“{trigger.keyword}” is said" if trigger.keyword else when
    does = ", ".join(label(effect.do).lower() for effect in trigger.then) or "nothing yet"
    return (trigger.name, f"{when.lower()}: {does}") if trigger.name else (when, does)


def summary(screen: RecordScreen[Any], place: Place[Any]) -> tuple[str, str]:
    """The line for the record in a place, and a quieter tag to follow it."""
    record = place.get()
    tag = condition_tag(screen, place)
    match record:
        case Item():
            return name_of(record), item_facts(record)
        case Character():
            return name_of(record), label(record.role)
        case Trigger():
            return trigger_line(record)
        case Line():
            return record.say, tag
        case Option():
            return record.text, tag or ", ".join(label(effect.do).lower() for effect in record.then)
    if wording := WORDINGS.get(type(record), {}).get(record.variant or ""):
        sentence = re.sub(r"\{(.*?)\|(.*?)\}", lambda both: both[1 + record.negate], wording[1])
        return re.sub(r"<(\w+)>", lambda name: _shown(screen, place, name[1], name.start() > 0), sentence), tag
    values = [_shown(screen, place, field.name) for field in record.applicable() if field.label]
    first, *rest = [value for value in values if value] or [noun(type(record)).capitalize()]
    return first, ", ".join(rest[:3])


def condition_tag(screen: RecordScreen[Any], place: Place[Any]) -> str:
    conditions = getattr(place.get(), "only_if", ())
    if len(conditions) != 1 or isinstance(place.get(), Trigger):
        return f"if {count_of(len(conditions), 'condition')} hold" if len(conditions) > 1 else ""
    return "if " + summary(screen, Inside(place, "only_if", 0))[0].replace("The ", "the ", 1)


def _shown(screen: RecordScreen[Any], place: Place[Any], name: str, within: bool = False) -> str:
    from dcworld.editor.screens.fields import entry_for, slot_of

    field, value = place.get().FIELDS[name], getattr(place.get(), name)
    if isinstance(field.kind, Many):
        each = field.kind.each
        return count_of(len(value), noun(each.record_type)) if isinstance(each, Nested) else ", ".join(map(str, value))
    if isinstance(field.kind, Maybe | Nested):
        return summary(screen, Inside(place, name))[0] if value else "nothing"
    entry = entry_for(screen, place, slot_of(place, field))
    text = entry.value or entry.empty
    is_ours = not entry.value or isinstance(field.kind, Choice)
    return " ".join((text.lower() if within and is_ours else text)[:200].split())

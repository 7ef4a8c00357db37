"""Names and short accounts of things, in the language of play."""

import re

from dcformats import Character, Item, Summary, World
from dcformats.vocabulary import Role
from dcworld.content.language import VOCABULARY, _, ngettext, pgettext
from dcworld.content.words import SILVER_PER_GOLD, label

_LASTING = ("strength", "dexterity", "speed", "aim", "armor-class", "hit-points", "iq", "power")
MOUNTS = ("horse", "camel")
# "The Magpie", "Admiral the cat" and "Old Tom's hat", but not "Pay clerk's key".
_DETERMINED = r"(?i:the|an?) |\S+ the |(\S+ )*[^\Wa-z]\S*(['’]s|s['’]) "
_BEASTS = r"(?i)horse|camel|pony|mare|stallion|steed|mule|donkey|charger|dromedary"


def word_for(id: str) -> str:
    """An id of the vocabulary as the player reads it."""
    return pgettext(VOCABULARY, label(id))


def name_of(thing: Item | Character) -> str:
    """Its own name or, without one, what it is."""
    if name := thing.name.strip():
        return name
    return word_for(thing.vehicle if isinstance(thing, Item) and thing.type == "vehicle" else thing.type)


def the(item: Item) -> str:
    """Its name as a sentence has it: "the Knife", but "Wren's letter", and "Bramble" for a horse."""
    name = name_of(item)
    pet_name = item.type == "vehicle" and item.vehicle in MOUNTS and name.istitle() and not re.search(_BEASTS, name)
    proper = item.name.strip() and (pet_name or re.match(_DETERMINED, name))
    if item.article == "none" or (item.article == "automatic" and proper):
        return name
    return _("the {thing}").format(thing=name)


def about(message: str, item: Item, **values: str) -> str:
    """Fill in a message whose `{thing}` is an object."""
    text = message.format(thing=the(item), **values)
    return text[0].upper() + text[1:] if message.startswith("{thing}") else text


def world_name(world: World | Summary) -> str:
    return world.name.strip() or _("World {number}").format(number=world.number)


def role_name(role: Role) -> str:
    return word_for(role).lower()


def money(silver: int) -> str:
    gold, rest = divmod(silver, SILVER_PER_GOLD)
    if gold and rest:
        return _("{gold} gp {silver} sp").format(gold=gold, silver=rest)
    return _("{silver} sp").format(silver=rest) if rest else _("{gold} gp").format(gold=gold)


def summary(item: Item) -> str:
    """What anybody can tell about an object, in one line. Curses, traps and poison do not show."""
    return ", ".join(_qualities(item))


def _qualities(item: Item) -> list[str]:
    hands = [_("2 hands")] if item.hands == 2 else []
    reach = [_("range {squares}").format(squares=item.range)] if item.range > 1 else []
    charges = ngettext("{count} charge", "{count} charges", item.charges).format(count=item.charges)
    match item.type:
        case "weapon":
            ammo = [_("needs ammunition")] if item.ammo else []
            return [f"{item.damage} {word_for(item.weapon_kind).lower()}", *hands, *reach, *ammo]
        case "ammo":
            extra = [f"+{item.extra_damage}"] if item.extra_damage != "0" else []
            rounds = ngettext("{count} round", "{count} rounds", item.count).format(count=item.count)
            return [rounds, *extra, *([_("poisoned")] if item.poisoned else [])]
        case "armor" | "shield":
            return [_("AC +{points}").format(points=item.armor_class), *hands]
        case "food":
            return [ngettext("{count} meal", "{count} meals", item.count).format(count=item.count), *_effect(item)]
        case "potion":
            return _effect(item)
        case "amulet" | "ring" | "gem":
            return [*_effect(item), charges]
        case "scroll" | "staff":
            return [word_for(item.spell).lower(), *reach, *([charges] if item.type == "staff" else [])]
        case "key":
            uses = ngettext("opens {count} lock", "opens {count} locks", item.uses).format(count=item.uses)
            return [uses if item.uses else _("never wears out")]
        case "chest":
            return [_("locked")] if item.lock else []
    return []


def _effect(item: Item) -> list[str]:
    name = word_for(item.effect)
    if item.effect in _LASTING:
        return [f"{name} +{item.units}", _("for good") if item.permanent else _("until you sleep")]
    if item.effect == "heal":
        return [f"{name.lower()} {item.units}"]
    return [] if item.effect in ("none", "poison") else [name.lower()]


def analysis(item: Item) -> str:
    """All that there is to know about an object."""
    parts = [word_for(item.type).lower(), *_qualities(item)]
    if item.cursed:
        parts.append(_("cursed"))
    if item.effect == "poison":
        parts.append(_("poisonous"))
    if item.type == "chest":
        traps = {"none": _("no trap"), "poison": _("a poison trap"), "bomb": _("a bomb trap")}
        parts += [traps[item.trap], *map(name_of, item.contents)]
    parts.append(_("worth {money}").format(money=money(item.value)))
    return f"{name_of(item)}: {', '.join(parts)}."

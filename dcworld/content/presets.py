"""Ready-made objects and characters. Each has a fixed id, so place one with `renewed`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, get_args

from dcformats import Character, Item, Stats
from dcformats.vocabulary import ObjectType, Role, Spell, Vehicle
from dcworld.content.words import SILVER_PER_GOLD, label

ARROWS, BOLTS, STONES = 1, 2, 3

# fmt: off
# Name, gold, pounds, damage, kind, hands, range.
_WEAPONS = (
    ("Knife", 0.1, 1, "1d4", "edged", 1, 1), ("Dagger", 1, 2, "1d4", "edged", 1, 1),
    ("Nunchaku", 2, 2, "1d6", "blunt", 1, 1), ("Greatclub", 5, 10, "1d10", "blunt", 2, 1),
    ("Longspear", 5, 9, "1d8", "edged", 2, 2), ("Handaxe", 6, 5, "1d6", "edged", 1, 1),
    ("Throwing axe", 8, 4, "1d6", "thrown", 1, 4), ("Light flail", 8, 5, "1d8", "blunt", 1, 1),
    ("Glaive", 8, 15, "1d10", "edged", 2, 2), ("Guisarme", 9, 15, "2d4", "edged", 2, 2),
    ("Short sword", 10, 3, "1d6", "edged", 1, 1), ("Battleaxe", 10, 7, "1d8", "edged", 1, 1),
    ("Halberd", 10, 15, "1d10", "edged", 2, 1), ("Ranseur", 10, 15, "2d4", "edged", 2, 2),
    ("Warhammer", 12, 8, "1d8", "blunt", 1, 1), ("Longsword", 15, 4, "1d8", "edged", 1, 1),
    ("Scimitar", 15, 4, "1d6", "edged", 1, 1), ("Trident", 15, 5, "1d8", "edged", 1, 1),
    ("Heavy flail", 15, 20, "1d10", "blunt", 2, 1), ("Scythe", 18, 12, "2d4", "edged", 2, 1),
    ("Rapier", 20, 3, "1d6", "edged", 1, 1), ("Greataxe", 20, 20, "1d12", "edged", 2, 1),
    ("Dwarven waraxe", 30, 15, "1d10", "edged", 1, 1), ("Bastard sword", 35, 10, "1d10", "edged", 1, 1),
    ("Greatsword", 50, 15, "2d6", "edged", 2, 1), ("Falchion", 75, 16, "2d4", "edged", 2, 1),
    ("Two-bladed sword", 100, 15, "2d8", "edged", 2, 1),
)
_MAGICAL_WEAPONS = (
    ("Runed dagger", 250, 1, "1d6+3", "magical", 1, 1), ("Wand of sparks", 400, 1, "2d4+1", "magical", 1, 6),
    ("Flame sword", 900, 4, "2d6+3", "magical", 1, 1), ("Thunder maul", 1600, 12, "3d6+4", "magical", 2, 1),
)
# Name, gold, pounds, damage, hands, range, ammunition.
_MISSILE_WEAPONS = (
    ("Sling", 1, 1, "1d4", 1, 5, STONES), ("Short bow", 30, 2, "1d6", 2, 8, ARROWS),
    ("Longbow", 75, 3, "1d8", 2, 12, ARROWS), ("Crossbow", 50, 9, "1d10", 2, 10, BOLTS),
)
# Name, gold, pounds, bonus.
_ARMOR = (
    ("Padded armor", 5, 10, 1), ("Leather armor", 10, 15, 2), ("Hide armor", 15, 25, 3),
    ("Studded leather", 25, 20, 3), ("Scale mail", 50, 30, 4), ("Chain shirt", 100, 25, 4), ("Chainmail", 150, 40, 5),
    ("Breastplate", 200, 30, 5), ("Splint mail", 200, 45, 6), ("Banded mail", 250, 35, 6), ("Half-plate", 600, 50, 7),
    ("Full plate", 1500, 50, 8),
)
_MAGICAL_ARMOR = (("Warded robe", 500, 3, 4), ("Elven mail", 1200, 12, 6), ("Dragon scale", 3000, 25, 10))
_SHIELDS = (
    ("Small wooden shield", 3, 5, 1), ("Small steel shield", 9, 6, 1), ("Buckler", 15, 5, 1),
    ("Large wooden shield", 7, 10, 2), ("Large steel shield", 20, 15, 2),
)
_MAGICAL_SHIELDS = (("Aegis", 1000, 6, 4),)
# Type, name, gold, effect, points, and for what can be used again its charges.
_PERSONAL_MAGIC = (
    ("food", "Healing herbs", 6, "heal", 6), ("food", "Bitter root", 8, "cure", 1),
    ("food", "Giant's porridge", 20, "strength", 3), ("food", "Owl berries", 20, "iq", 3),
    ("potion", "Healing potion", 15, "heal", 20), ("potion", "Antidote", 10, "cure", 1),
    ("potion", "Elixir of life", 80, "restore", 1), ("potion", "Potion of strength", 30, "strength", 6),
    ("potion", "Potion of speed", 25, "speed", 6), ("potion", "Stoneskin potion", 40, "armor-class", 4),
    ("potion", "Murky potion", 5, "poison", 3),
    ("ring", "Ring of healing", 120, "heal", 15, 10), ("ring", "Ring of protection", 200, "armor-class", 3, 10),
    ("ring", "Ring of the cat", 150, "dexterity", 4, 10), ("ring", "Ring of the hawk", 120, "aim", 4, 10),
    ("amulet", "Amulet of purity", 60, "cure", 1, 8), ("amulet", "Amulet of the bear", 150, "hit-points", 12, 5),
    ("gem", "Heart ruby", 180, "restore", 1, 3), ("gem", "Star sapphire", 120, "power", 4, 5),
)
_SPELL_GOLD: dict[Spell, int] = {
    "duplicate-object": 500, "resurrect": 300, "kill-monster": 200, "recharge": 200, "remove-curse": 80,
    "paralyze-monster": 60, "damage-monster": 40,
}
_VEHICLE_GOLD: dict[Vehicle, int] = {
    "horse": 75, "camel": 60, "car": 800, "magic-carpet": 5000, "helicopter": 8000, "airplane": 9000, "raft": 15,
    "skiff": 50, "sail-boat": 400, "small-ship": 1000, "large-ship": 2500,
}
# fmt: on
_STAFFS: tuple[Spell, ...] = ("damage-monster", "paralyze-monster", "scare-monster", "locate-doors", "view", "exit")
_FIXED, _TOO_HEAVY = 998, 999


def _item(type: str, name: str, gold: float, weight: int, **fields: Any) -> Item:
    fields.update(type=type, id="preset-" + re.sub(r"[^a-z]+", "-", name.lower()))
    return Item(name=name, value=round(gold * SILVER_PER_GOLD), weight=weight, **fields)


def _arms() -> Iterator[Item]:
    for name, gold, weight, damage, kind, hands, reach in (*_WEAPONS, *_MAGICAL_WEAPONS):
        yield _item("weapon", name, gold, weight, damage=damage, weapon_kind=kind, hands=hands, range=reach)
    for name, gold, weight, damage, hands, reach, ammo in _MISSILE_WEAPONS:
        yield _item(
            "weapon", name, gold, weight, damage=damage, weapon_kind="missile", hands=hands, range=reach, ammo=ammo
        )
    for name, gold, code in (("Arrows", 1, ARROWS), ("Bolts", 2, BOLTS), ("Sling stones", 0.2, STONES)):
        yield _item("ammo", name, gold, 2, ammo_code=code, count=20)
    yield _item("ammo", "Poisoned arrows", 10, 1, ammo_code=ARROWS, count=10, poisoned=True)
    yield _item("ammo", "Fire bolts", 15, 1, ammo_code=BOLTS, count=10, extra_damage="1d6")
    for type, table in (("armor", _ARMOR + _MAGICAL_ARMOR), ("shield", _SHIELDS + _MAGICAL_SHIELDS)):
        for name, gold, weight, bonus in table:
            yield _item(type, name, gold, weight, armor_class=bonus)
    yield _item("armor", "Gleaming mail", 300, 30, armor_class=6, cursed=True)
    yield _item("shield", "Gleaming shield", 100, 8, armor_class=3, cursed=True)


def _magic() -> Iterator[Item]:
    for type, name, gold, effect, units, *charges in _PERSONAL_MAGIC:
        yield _item(type, name, gold, 1, effect=effect, units=units, **({"charges": charges[0]} if charges else {}))
    yield _item("potion", "Draught of heroes", 600, 1, effect="hit-points", units=5, permanent=True)
    for spell in get_args(Spell.__value__):
        gold, words = _SPELL_GOLD.get(spell, 25), label(spell).lower()
        yield _item("scroll", f"Scroll of {words}", gold, 1, spell=spell, range=6)
        if spell in _STAFFS:
            yield _item("staff", f"Staff of {words}", gold * 6, 4, spell=spell, range=6, charges=8)


def _everyday() -> Iterator[Item]:
    for name, gold, weight, count in (("Bread", 0.5, 1, 1), ("Cheese", 1, 1, 2), ("Trail rations", 4, 4, 10)):
        yield _item("food", name, gold, weight, count=count)
    yield _item("thing", "Sealed letter", 0, 0)
    yield _item("thing", "Statue", 0, _TOO_HEAVY)
    yield _item("chest", "Chest", 0, _FIXED)
    yield _item("chest", "Locked chest", 50, _FIXED, lock=1)
    yield _item("chest", "Needle chest", 80, _FIXED, lock=1, trap="poison")
    yield _item("chest", "Powder chest", 120, _FIXED, lock=1, trap="bomb", damage="2d6")
    yield _item("key", "Door key", 5, 0)
    yield _item("key", "Chest key", 5, 0, code=1)
    yield _item("key", "Master key", 200, 0, uses=0)
    yield _item("book", "Book", 5, 2)
    yield _item("gold-sack", "Purse", 10, 0)
    yield _item("gold-sack", "Sack of gold", 100, 1)
    for type, gold, weight in (
        ("torch", 0.1, 1),
        ("lantern", 7, 2),
        ("rope", 1, 5),
        ("hooks", 2, 4),
        ("mirror", 10, 1),
    ):
        yield _item(type, label(type), gold, weight)
    for name, kind in (("Signpost", "post"), ("Shop sign", "wall"), ("Notice board", "board")):
        yield _item("sign", name, 0, _FIXED, sign_kind=kind)
    for vehicle, gold in _VEHICLE_GOLD.items():
        yield _item("vehicle", label(vehicle), gold, _TOO_HEAVY, vehicle=vehicle)


@cache
def _by_name() -> dict[str, Item]:
    return {item.name: item for item in (*_everyday(), *_arms(), *_magic())}


def preset(name: str) -> Item:
    return _by_name()[name]


def presets(type: ObjectType) -> tuple[Item, ...]:
    return tuple(item for item in _by_name().values() if item.type == type)


class CharacterPreset(NamedTuple):
    character: Character
    stats: Stats | None = None
    """A record of its own, to be filed under a free number, in place of the predefined one that it names."""


def _character(name: str, role: Role, type: str, stats: Stats | int = 16, **fields: Any) -> CharacterPreset:
    fields.update(type=type, id="preset-" + re.sub(r"[^a-z]+", "-", name.lower()))
    if isinstance(stats, Stats):
        return CharacterPreset(Character(name=name, role=role, **fields), stats)
    return CharacterPreset(Character(name=name, role=role, stats=stats, **fields))


@cache
def character_presets() -> tuple[CharacterPreset, ...]:
    forged = [row[0] for row in (*_WEAPONS, *_ARMOR, *_SHIELDS)]
    smithy = Stats(name="Wares: blacksmith", strength=16, backpack=tuple(map(preset, forged)))
    outfits = ("Torch", "Lantern", "Rope", "Hooks", "Mirror", "Trail rations")
    outfitter = Stats(name="Wares: outfitter", backpack=tuple(map(preset, outfits)))
    return (
        _character("Villager", "civilian", "civilian", moves="wanders"),
        _character("Pedlar", "civilian", "farmer", moves="roams"),
        _character("Sellsword", "adventurer", "fighter", 17),
        _character("Blacksmith", "merchant", "dwarf", smithy, buys_at=80),
        _character("Outfitter", "merchant", "civilian", outfitter),
        _character("Grocer", "merchant", "farmer", 28),
        _character("Apothecary", "merchant", "wizard", 30),
        _character("Innkeeper", "bartender", "civilian", amount=10, room=50),
        _character("Physician", "healer", "doctor", amount=100),
        _character("Fortune teller", "teller", "lady", amount=50),
        _character("Mayor", "quester", "lord", Stats(name="Wants: mayor")),
        _character("Beggar", "beggar", "beggar"),
        _character("Arms master", "trainer", "fighter", 18, amount=2000),
        _character("Sentry", "guard", "fighter", 19, amount=500),
        _character("Idle soldier", "off-duty-guard", "fighter", 19),
        _character("Captive", "prisoner", "lady"),
        _character("Rats", "monster", "rat", 20, count=3),
        _character("Orc raiders", "monster", "orc", 21, count=3, followers="goblin", amount=200),
        _character("Troll", "monster", "troll", 22, amount=800),
        _character("Pirates", "monster", "pirate-ship", 23, amount=1500),
    )

"""The statistics records that every adventure has without storing them."""

from copy import replace
from functools import cache
from typing import Any

from dcformats import Adventure, Item, Stats
from dcworld.content.presets import preset, presets


def stats_of(adventure: Adventure, number: int) -> Stats | None:
    """The author's record of this number, or else the predefined one."""
    return adventure.stats.get(number) or predefined().get(number)


def _record(
    number: int, name: str, worn: tuple[str, ...] = (), pack: tuple[Item, ...] = (), **figures: Any
) -> tuple[int, Stats]:
    def own(item: Item) -> Item:
        return replace(item, id=item.id.replace("preset", f"stats-{number}"))

    wearing = tuple(own(preset(name)) for name in worn)
    return number, Stats(number=number, name=name, worn=wearing, backpack=tuple(map(own, pack)), **figures)


def _wares(number: int, name: str, *goods: Item | str) -> tuple[int, Stats]:
    return _record(number, f"Wares: {name}", pack=tuple(preset(g) if isinstance(g, str) else g for g in goods))


@cache
def predefined() -> dict[int, Stats]:
    # fmt: off
    return dict((
        _record(0, "The player at the start", ("Knife",), strength=14, dexterity=12, money=1000, food=10),
        _record(16, "An ordinary person", hit_points=10, money=30, food=2),
        _record(17, "A mid-level fighter", ("Longsword", "Studded leather"), level=4, hit_points=38, strength=14,
                dexterity=12, aim=12, money=200, food=5),
        _record(18, "An experienced fighter", ("Bastard sword", "Chainmail", "Small steel shield"), level=8,
                hit_points=66, strength=17, dexterity=14, speed=12, aim=13, money=600, food=8),
        _record(19, "A professional guard", ("Halberd", "Half-plate"), level=12, hit_points=110, strength=22,
                dexterity=14, speed=12, aim=14, money=300),
        _record(20, "A small monster", hit_points=6, strength=8, damage="1d4"),
        _record(21, "A medium monster", level=4, hit_points=28, strength=13, armor_class=2, damage="1d8"),
        _record(22, "A big monster", level=9, hit_points=80, strength=19, speed=8, armor_class=5, damage="2d6"),
        _record(23, "A pirate ship", pack=(preset("Large ship"),), level=6, hit_points=50, strength=15, armor_class=3,
                damage="1d10"),
        _wares(24, "weapons", "Dagger", "Short sword", "Longsword", "Warhammer", "Battleaxe", "Longspear", "Greatsword",
               "Throwing axe", "Sling", "Short bow", "Crossbow", "Sling stones", "Arrows", "Bolts"),
        _wares(25, "magical weapons", *(item for item in presets("weapon") if item.weapon_kind == "magical")),
        _wares(26, "armor", "Padded armor", "Leather armor", "Studded leather", "Scale mail", "Chain shirt",
               "Chainmail", "Banded mail", "Full plate", "Small wooden shield", "Large steel shield"),
        _wares(27, "magical armor", "Warded robe", "Elven mail", "Dragon scale", "Aegis"),
        _wares(28, "food", *(item for item in presets("food") if item.effect == "none")),
        _wares(29, "magical food", *(item for item in presets("food") if item.effect != "none")),
        _wares(30, "potions", *(item for item in presets("potion") if item.effect != "poison")),
        _wares(31, "rings", *presets("ring")),
        _wares(32, "staffs", *presets("staff")),
    ))
    # fmt: on

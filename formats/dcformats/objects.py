"""Objects: everything that can lie on a map or be carried."""

from collections.abc import Iterator
from typing import Literal

from dcformats.kinds import Choice, Dice, Flag, Money, Number, Point, Records, Text
from dcformats.limits import MAX_LINE, MAX_NAME, MAX_TEXT_NUMBER
from dcformats.records import Record, declare, identity
from dcformats.story import OBJECT_EVENTS, Trigger, misplaced
from dcformats.vocabulary import Magic, ObjectType, SignKind, Spell, Trap, Vehicle, WeaponKind

type Article = Literal["automatic", "the", "none"]

NAME = Text(MAX_NAME, shown=True)
DESCRIPTION = Text(MAX_LINE, shown=True)
PICTURE = Text(MAX_NAME, refers="picture")
TEXT_NUMBER = Number(0, MAX_TEXT_NUMBER, optional=True, refers="text")
LOCK_CODE = Number(0, 9999, refers="lock")
_AMMO_CODE = Number(0, 255, refers="ammo")
_PERSONAL = ("food", "amulet", "ring", "potion", "gem")


# fmt: off
class Item(Record):
    """An object. Which fields it has depends on its type."""

    VARIANT = "type"

    id: str = identity()
    name: str = declare(NAME, "", "Name", "What the player calls it.")
    type: ObjectType = declare(Choice(ObjectType), "thing", "Type", "What it does. A plain thing is for quests.")
    at: tuple[int, int] = declare(Point(), (0, 0))
    weapon_kind: WeaponKind = declare(Choice(WeaponKind), "edged", "Kind",
                                      "Decides who can use it, and whether Strength or Aim guides it.",
                                      only=("weapon",), key="kind")
    sign_kind: SignKind = declare(Choice(SignKind), "post", "Kind", "How it is drawn.", only=("sign",), key="kind")
    vehicle: Vehicle = declare(Choice(Vehicle), "horse", "Kind", "Decides what it can cross.", only=("vehicle",),
                               key="kind")
    value: int = declare(Money(), 0, "Value", "What it costs to buy. In a quester's backpack, the reward.",
                         wording={"chest": ("Gold", "What it holds. With 0, a random amount."),
                                  "gold-sack": ("Gold", "What it holds.")})
    weight: int = declare(Number(0, 999), 1, "Weight", "In pounds. 997 is not worth taking, 998 fixed, 999 too heavy.")
    damage: str = declare(Dice(), "1d4", "Damage", "A roll such as 1d8 or 2d4+1, or a plain number.",
                          only=("weapon", "chest"), wording={"chest": ("Bomb damage", "What a bomb trap does.")})
    hands: int = declare(Number(1, 2), 1, "Hands", "How many hands it takes.", only=("weapon", "shield"))
    range: int = declare(Number(1, 30), 1, "Range", "How many squares it reaches.", only=("weapon", "scroll", "staff"))
    ammo: int = declare(_AMMO_CODE, 0, "Ammunition", "The code of the ammunition that it needs; 0 for none.",
                        only=("weapon",))
    ammo_code: int = declare(_AMMO_CODE, 1, "Code", "It fits the weapons that ask for this code.", only=("ammo",),
                             key="code")
    count: int = declare(Number(1, 9999), 1, "Count", "How many rounds.", only=("ammo", "food"),
                         wording={"food": ("Units", "Each unit feeds one person for 255 steps.")})
    extra_damage: str = declare(Dice(), "0", "Extra damage", "Added to the weapon's own.", only=("ammo",),
                                key="damage")
    poisoned: bool = declare(Flag(), False, "Poisoned", "A hit also poisons.", only=("ammo",))
    armor_class: int = declare(Number(0, 99), 1, "Armor class", "Added to the wearer's.", only=("armor", "shield"))
    cursed: bool = declare(Flag(), False, "Cursed", "It cancels all armor, and stays on until the curse is removed.",
                           only=("armor", "shield"))
    effect: Magic = declare(Choice(Magic), "none", "Effect", "What it does to whoever uses it.", only=_PERSONAL)
    units: int = declare(Number(0, 999), 1, "Points", "How strong the effect is.", only=_PERSONAL)
    permanent: bool = declare(Flag(), False, "Permanent", "No: an increase lasts until the next sleep or camp.",
                              only=_PERSONAL)
    spell: Spell = declare(Choice(Spell), "view", "Spell", "What it casts.", only=("scroll", "staff"))
    charges: int = declare(Number(0, 999), 3, "Charges", "How many times it can be used.",
                           only=("amulet", "ring", "gem", "staff"))
    lock: int = declare(LOCK_CODE, 0, "Lock", "The code of the key that opens it; 0 for no lock.", only=("chest",))
    trap: Trap = declare(Choice(Trap), "none", "Trap", "What breaking the lock may set off.", only=("chest",))
    contents: tuple[Item, ...] = declare(Records("Item", 64), (), "Contents", "Objects inside, besides the gold.",
                                         only=("chest",))
    code: int = declare(LOCK_CODE, 0, "Code", "It opens locks with this code. Code 0 opens locked door blocks.",
                        only=("key",))
    uses: int = declare(Number(0, 999), 1, "Uses", "How many locks it opens; 0 for a key that never wears out.",
                        only=("key",))
    text: int | None = declare(TEXT_NUMBER, None, "Text", "What the player reads.", only=("book", "sign"))
    description: str = declare(DESCRIPTION, "", "Description", "Shown when the player looks at it.")
    article: Article = declare(Choice(Article), "automatic", "Article",
                               "Whether messages put \"the\" before the name. Excalibur wants none.")
    picture: str = declare(PICTURE, "", "Own picture", "One of your own pictures, in place of the usual one.")
    triggers: tuple[Trigger, ...] = declare(Records(Trigger, 64), (), "Triggers",
                                            "What happens when it is looked at, taken, used or given.",
                                            key="trigger")

    def faults(self) -> Iterator[str]:
        return misplaced(self.triggers, OBJECT_EVENTS)
# fmt: on

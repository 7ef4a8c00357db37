"""What solving a puzzle, or finishing a mini adventure, gives."""

from copy import replace
from random import Random

from dcformats import Effect
from dcworld.content.language import from_source
from dcworld.content.presets import preset
from dcworld.content.words import SILVER_PER_GOLD

# By the lowest level: a better weapon, a magic item, an elixir or potions.
_PRIZES = {
    1: (("Runed dagger",), ("Ring of healing",), ("Elixir of life",), ("Healing potion",) * 3),
    5: (("Flame sword",), ("Ring of protection",), ("Draught of heroes",), ("Elixir of life",) * 2),
    8: (("Thunder maul",), ("Elven mail",), ("Draught of heroes",) * 2, ("Elixir of life",) * 3),
}


def reward_effects(text: str, gold: int, xp: int, magic: bool, level: int, key: str, random: Random) -> list[Effect]:
    """The prize suits `level`, and its ids start with `key`."""
    effects = [Effect(do="say", text=text)] if text else []
    if gold:
        effects.append(Effect(do="give-gold", money=gold * SILVER_PER_GOLD))
    if xp:
        effects.append(Effect(do="give-experience", amount=xp))
    if magic:
        names = random.choice(_PRIZES[max(lowest for lowest in _PRIZES if lowest <= level)])
        effects += [
            Effect(do="give-item", gift=replace(from_source(preset(name)), id=f"{key}-prize-{n}"))
            for n, name in enumerate(names)
        ]
    return effects

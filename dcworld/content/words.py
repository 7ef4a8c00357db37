"""How ids and money are written for people, and how typed money is read."""

import re

_LABELS = {"iq": "IQ", "man-o-war": "Man o'war", "off-duty-guard": "Off-duty guard"}
SILVER_PER_GOLD = 10


def label(id: str) -> str:
    """An id as a screen shows it: `small-town` is "Small town"."""
    return _LABELS.get(id) or id.replace("-", " ").capitalize()


def money_text(silver: int) -> str:
    """An amount as a screen shows it: 845 is "84 gp 5 sp"."""
    gold, rest = divmod(silver, SILVER_PER_GOLD)
    if gold and rest:
        return f"{gold} gp {rest} sp"
    return f"{rest} sp" if rest else f"{gold} gp"


def parse_money(text: str) -> int | None:
    """Typed money, in silver. It is gold unless it says otherwise: `2.5`, `25s` and `2 gp 5 sp` are the same."""
    match = re.fullmatch(
        r"(?:([0-9]{1,9})(?![0-9])(?:[.,]([0-9])0*)? *(?:gold|gp|g)?)? *(?:([0-9]{1,10}) *(?:silver|sp|s))?",
        text.strip().lower(),
    )
    if not match or not any(match.groups()):
        return None
    gold, tenths, silver = (int(part or 0) for part in match.groups())
    return gold * SILVER_PER_GOLD + tenths + silver

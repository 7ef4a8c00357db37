"""A small adventure with a password and a quest, and ways to translate it."""

import polib

from dcworld.exchange.source import parse_source

_GRASS = "\n".join(["." * 18] * 11)
_WALLED = "\n".join(
    ["~" * 18, *["~...........#....~"] * 4, "~................~", *["~...........#....~"] * 4, "~" * 18]
)
SOURCE = f"""
title = "The Mill"
intro = "The bell is silent.\\nPAGE\\nGo and look."
ending = "It rings again."
hints = ["Millers like lamps."]
legend = {{ "." = "grass", "#" = "stone-wall", "~" = "deep-water" }}

[[world]]
number = 0
name = "Meadow"
type = "house"
description = "Long grass."
map = '''
{_WALLED}
'''
doors = [
  {{ number = 0, at = [2, 5], to = [0, 0] }},
  {{ number = 1, at = [15, 5], to = [1, 0], direction = "up", if = [{{ flag = "paid" }}], refusal = "Not yet." }},
]

[[world.object]]
type = "thing"
name = "Old lamp"
at = [3, 7]
description = "It is dented."

[[world.object]]
type = "sign"
name = "Notice"
at = [3, 2]
text = 4

[[world.character]]
name = "Old Tom"
at = [5, 3]
text = 1

[[world.character]]
class = "guard"
name = "Watchman"
at = [12, 5]
text = 2

[[world.character]]
class = "quester"
name = "Miller"
at = [15, 2]
stats = 40
text = 3
trigger = [{{ when = "quest", then = [{{ do = "set", flag = "paid" }}, {{ do = "say", text = "Up you go." }}] }}]

[[world]]
number = 1
name = "Belfry"
type = "end-game"
map = '''
{_GRASS}
'''

[[stats]]
number = 40
backpack = [{{ type = "thing", name = "old lamp", value = 50 }}]

[[text]]
number = 1
lines = [
  {{ keyword = "hello", say = "Ask me about the mill." }},
  {{ keyword = "mill", say = "Say barley to the guard." }},
]

[[text]]
number = 2
lines = ["Halt.", "Off you go.", "I saw nothing.", {{ keyword = "barley", say = "In you go." }}]

[[text]]
number = 3
lines = ["I need help.", "Bring me %s for %ld gold.", "Here is your %ld gold.", "That is all."]

[[text]]
number = 4
lines = ["Keep out."]
"""
FRENCH = {
    "Meadow": "Prairie",
    "Old lamp": "Vieille lampe à l'huile",
    "It is dented.": "Elle est cabossée.",
    "Watchman": "Gardien",
    "Miller": "Meunière",
    "mill": "moulin",
    "barley": "épeautre",
    "Ask me about the mill.": "Parle-moi du moulin.",
    "Say barley to the guard.": "Dis épeautre au garde.",
    "In you go.": "Entrez donc.",
    "Bring me %s for %ld gold.": "Pour %ld écus, trouve-moi %s.",
    "Go and look.": "Allez voir.",
    "It rings again.": "Elle sonne de nouveau.",
}


def story(folder, *edits):
    source = SOURCE
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    parse_source(source).save(folder, force=True)
    return folder


def entries(folder, code="fr"):
    return {entry.msgid: entry for entry in polib.pofile(str(folder / f"lang/{code}.po"))}


def fill_in(folder, words, code="fr"):
    """Translate, as a PO editor would."""
    catalog = polib.pofile(str(folder / f"lang/{code}.po"))
    assert words.keys() <= {entry.msgid for entry in catalog}
    for entry in catalog:
        entry.msgstr = words.get(entry.msgid, entry.msgstr)
    catalog.save()

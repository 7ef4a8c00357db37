import re
from string import Formatter

import polib
import pytest

from dcworld.exchange.translation.loading import LOCALE
from tests.translations.messages import messages


def placeholders(text):
    fields = {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}
    return fields | set(re.findall(r"%s|%ld", text))


@pytest.mark.parametrize("code", sorted({"fr", *(path.stem for path in LOCALE.glob("*.po"))}))
def test_every_message_has_a_translation_with_the_same_placeholders(code):
    catalog = polib.pofile(str(LOCALE / f"{code}.po"))
    advice = "Run: python -m tests.translations.messages"
    assert messages().keys() == {(entry.msgctxt, entry.msgid) for entry in catalog.translated_entries()}, advice
    for entry in catalog:
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert placeholders(forms[-1]) == placeholders(entry.msgid_plural or entry.msgid), entry.msgid
        assert all(placeholders(form) <= placeholders(forms[-1]) for form in forms), entry.msgid
    assert (LOCALE / f"{code}.mo").read_bytes() == catalog.to_binary(), advice


def test_french_says_that_a_model_translated_it():
    assert "model-translated" in polib.pofile(str(LOCALE / "fr.po")).header


def test_a_minigame_in_french_takes_french_words(dcplay):
    lines = "\n".join(["gauche", "droite", "left", "droite", "gauche"])
    played = dcplay("--minigame", "stroke", "--text", "--lang", "FR", input=lines).stdout
    assert "Chat: 80 / 100" in played and played.endswith("minigame.stroke: won\n")

import re
from string import Formatter

import polib
import pytest

from dcformats import Adventure
from dcworld.engine.commands import table
from dcworld.exchange.translation.loading import LOCALE, in_language
from tests.minigames.test_in_adventure import gated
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


def test_a_minigames_own_texts_are_french_where_an_adventure_has_copied_them(dcplay, tmp_path):
    lines = "avancer à l'est\ntourner à gauche"
    played = dcplay(gated(tmp_path, "code-wheel"), "--text", "--quick", "--lang", "fr", input=lines).stdout
    assert played.count("= Perroquet") == 2


@pytest.mark.parametrize("code", [path.stem for path in LOCALE.glob("*.po")])
def test_each_translated_verb_names_its_own_command(code):
    in_language(Adventure(), code)
    assert [table.named(command.spellings()[-1]) for command in table.COMMANDS] == [[each] for each in table.COMMANDS]

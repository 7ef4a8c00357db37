from copy import replace

import pytest
from hypothesis import given, settings

from dcformats import Adventure, Item, walk
from dcformats.kinds import Text
from dcformats.records import entries as values_of
from dcworld.exchange.translation.extracting import messages_of, updated
from dcworld.exchange.translation.po import read_po
from dcworld.exchange.translation.texts import key_of
from tests.formats.strategies import adventures
from tests.translations.story import FRENCH, entries, fill_in, story


def test_each_text_says_who_and_where(french):
    found = entries(french)
    assert found["Say barley to the guard."].comment == 'Said by Old Tom (Meadow 5,3), about "mill"'
    assert found["Keep out."].comment == "Read on Notice (Meadow 3,2)"
    assert found["Up you go."].comment == "Miller (Meadow 15,2), trigger on quest: text"
    assert found["Not yet."].comment == "Door 1 (Meadow 15,5): refusal"
    assert {"The Mill", "The bell is silent.", "Millers like lamps.", "Long grass.", "Knife"} <= found.keys()
    assert not {"hello", "old lamp", "paid"} & found.keys()


@settings(max_examples=15)
@given(adventure=adventures())
def test_every_shown_text_is_extracted_and_survives_the_file(adventure, tmp_path_factory):
    path, messages = tmp_path_factory.mktemp("po") / "fr.po", messages_of(adventure)
    known = {text for _, text in messages} | {"", "hello", "default"}
    for holder in (*adventure.worlds.values(), *adventure.texts.values(), *adventure.puzzles.values()):
        for record in walk(holder):
            for field in record.applicable():
                kind, texts = values_of(field.kind, getattr(record, field.name))
                for text in texts if isinstance(kind, Text) and kind.shown else ():
                    assert known & {key_of(context, text)[1] for context in ("name", "keyword", "")}
    path.write_bytes(str(updated(messages, path, "fr", adventure.settings.title)).encode())
    assert [entry.msgid for entry in read_po(path)] == [message.text for message in messages.values()]


def test_extracting_again_changes_nothing(run, french):
    run("i18n", "extract", french)
    before = (french / "lang/fr.po").read_bytes()
    assert f" {len(FRENCH)} translated, 0 changed" in run("i18n", "extract", french / "WORLD.DCW", "--lang", "FR").text
    assert (french / "lang/fr.po").read_bytes() == before


def test_an_edited_text_is_marked_and_an_insertion_moves_nothing(run, french):
    line = '{ keyword = "mill", say = "Say barley to the guard." }'
    story(french, (line, '{ keyword = "rain", say = "Wet, is it not?" }, ' + line.replace("guard", "tall guard")))
    assert "Not in the file yet: 3." in run("i18n", "status", french).text
    assert "1 changed" in run("i18n", "extract", french).text
    found = entries(french)
    edited = found["Say barley to the tall guard."]
    assert (edited.fuzzy, edited.msgstr) == (True, "Dis épeautre au garde.")
    assert edited.previous_msgid == "Say barley to the guard."
    assert (found["mill"].msgstr, found["rain"].msgstr, found["Wet, is it not?"].msgstr) == ("moulin", "", "")


def test_renamed_copied_and_renumbered(run, french):
    adventure = Adventure.open(french)
    world = adventure.worlds[0]
    world.characters[1] = replace(world.characters[1], name="Sentry", text=9)
    adventure.texts[9] = replace(adventure.texts.pop(2), number=9)
    world.objects.append(Item(name="Pot", description="It is dented."))
    adventure.save()
    run("i18n", "extract", french)
    found = [(entry.msgid, entry.msgstr, entry.fuzzy) for entry in read_po(french / "lang/fr.po")]
    assert {("Sentry", "Gardien", True), ("In you go.", "Entrez donc.", False)} <= set(found)
    assert [fuzzy for source, text, fuzzy in found if text == "Elle est cabossée."] == [False, True]


def test_a_removed_text_keeps_its_translation_until_it_returns(run, french):
    run("i18n", "extract", story(french, ('description = "It is dented."', "")))
    assert entries(french)["It is dented."].obsolete
    run("i18n", "extract", story(french))
    assert entries(french)["It is dented."].translated()


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ({"Bring me %s for %ld gold.": "Pour %ld écus."}, "has lost %s"),
        ({"Say barley to the guard.": "Dis orge au garde."}, 'no translation says "épeautre"'),
        ({"mill": "Hello"}, "reserved"),
    ],
)
def test_status_reports_what_would_spoil_the_game(run, french, words, fault):
    assert run("i18n", "status", french, "--lang", "fr").status == 0
    fill_in(french, words)
    report = run("i18n", "status", french, "--lang", "fr")
    assert report.status == 1
    assert fault in report.text and f"fr.po, line {entries(french)[next(iter(words))].linenum}: " in report.text


def test_status_reports_keywords_that_have_become_one(run, french):
    run("i18n", "extract", story(french, ('keyword = "hello"', 'keyword = "miller"')))
    fill_in(french, {"mill": "moulin à vent", "miller": "Moulin a eau"})
    assert '"miller" and "mill" have become the same word' in run("i18n", "status", french).text


@pytest.mark.parametrize("code", ["../fr", "/tmp/fr", "fr/..", "", "fr.po", "c:fr", "nul", "f", "fr\n_x", "ｆｒ"])
def test_a_code_never_becomes_a_path(run, french, code):
    before = set(french.parent.rglob("*"))
    report = run("i18n", "extract", french, f"--lang={code}")
    assert (report.status, set(french.parent.rglob("*"))) == (2, before)
    assert "not a language code" in report.text


@pytest.mark.parametrize("line", ['msgstr "Prairie', "msgstr Prairie", "msgstr “Prairie”", 'msgstr "a "b""', "Prairie"])
def test_a_slip_in_the_file_is_named_and_nothing_is_overwritten(run, french, line):
    path = french / "lang/fr.po"
    text = path.read_text("utf-8").replace('msgstr "Prairie"', line)
    path.write_text(text, "utf-8")
    report = run("i18n", "extract", french)
    assert report.status == 2
    assert f"fr.po, line {text.splitlines().index(line) + 1}: " in report.text
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(run, french, encoding):
    fill_in(french, {"Keep out.": "Dehors."})
    clean, path = run("i18n", "status", french).text, french / "lang/fr.po"
    text = path.read_text("utf-8") + "\n# Fini !\n"
    path.unlink()
    path.with_name("FR.PO").write_bytes(text.replace("\n", " \r\n").encode(encoding))
    assert run("i18n", "status", french).text.lower() == clean.lower()


def test_voices_lists_spoken_lines_by_speaker(run, french):
    script = run("voices", french).text
    assert script.startswith("Narrator\n  [introduction] The bell is silent.\n")
    assert "Old Tom (Meadow 5,3)\n  [text 1, hello] Ask me about the mill.\n" in script
    assert "Miller (Meadow 15,2)\n  [on quest] Up you go.\n  [text 3] I need help.\n" in script
    assert "Any bartender\n  [hint] Millers like lamps.\n" in script
    assert "Keep out." not in script and "dented" not in script
    assert "Gardien (Prairie 12,5)\n  [text 2] Halt.\n" in run("voices", french, "--lang", "fr").text

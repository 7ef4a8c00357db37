"""The keys of a data screen, and what holds for every record."""

import pytest

from dcformats import Character, Condition, Effect, Item, Puzzle, Step, Trigger
from dcformats.kinds import Choice, Flag, Many, Number, Text
from dcformats.records import Record, changed, declare
from dcformats.vocabulary import Place
from dcworld.editor.screens.opening import edit_record
from dcworld.editor.table import BY_KEY
from tests.editor.driving import editing
from tests.screens.village import BANNER, EMPTY, field, fill, here, village
from tests.support.terminal import Pty

AWKWARD = " \"a\" 'b' \\n %s {x} ''' é漢 "


@pytest.fixture
def opened(start, monkeypatch):
    """Opens any record's screen. What it returns is added to `screen.results`."""

    def open_on(record, **options):
        screen = start(**options)
        screen.results = []

        class Probe:
            name = "probe"

            def load(self):
                return lambda editor: screen.results.append(edit_record(editor, screen.record))

        monkeypatch.setitem(BY_KEY, "~", Probe())
        screen.record = record
        return screen.press("~")

    return open_on


def test_the_world_opens_on_name_type_width_and_height(start):
    screen = start().press("w").type("Isle\t++\t100\t60").press("ctrl+s").wait_for("Isle", "100x60", "small town")
    screen.press("u").wait_for("Gullwick", "18x11", "outdoors")
    assert not screen.editor.session.done


def test_enter_edits_in_place_and_typing_replaces(start):
    screen = start(BANNER).press("i", "enter").type("s\n").wait_for("Banners")
    screen.press("enter").type("xx").press("esc").wait_gone("Bannersxx").type("Flag").press("f10")
    assert here(screen).name == "Flag"


def test_numbers_step_within_their_range_and_a_bad_one_is_explained(start):
    screen = field(start(BANNER).press("i"), "Weight").type("---+++")
    assert " 3 " in screen.line_with("Weight")
    screen.type("1000\t").wait_for("from 0 to 999", "► Weight").press("backspace", "ctrl+s")
    assert here(screen).weight == 100


@pytest.mark.parametrize("typed", ["2.5", "25s"])
def test_money_is_typed_in_gold_or_silver(start, typed):
    screen = fill(start(BANNER).press("i"), "Value", typed).wait_for("2 gp 5 sp").press("ctrl+s")
    assert here(screen).value == 25


def test_esc_asks_only_after_a_change(start):
    screen = start(BANNER).press("i", "esc").wait_for("MOVE")
    screen.press("i").type("Flag").press("esc").wait_for("Keep the changes?").press("c").wait_for("► Name")
    assert here(screen.press("esc", "n")).name == "Banner"
    assert here(screen.press("i").type("Flag").press("esc", "y")).name == "Flag"


def test_all_that_is_made_inside_a_screen_is_one_step_or_nothing(start):
    screen = start(EMPTY)
    before = screen.adventure.to_bytes()

    def make():
        fill(screen.press("c").type("Bess\n"), "Greeting", "Well met.")
        fill(screen, "Statistics", "zzz").press("enter", "ctrl+s")
        fill(screen, "Own picture", "Hat").press("ctrl+s")

    make()
    screen.press("esc", "n")
    assert (screen.adventure.to_bytes(), screen.editor.session.done) == (before, [])
    make()
    screen.press("ctrl+s")
    assert (here(screen).text, here(screen).stats, here(screen).picture) == (2, 34, "Hat")
    assert screen.press("u").adventure.to_bytes() == before


def test_a_change_of_type_loses_nothing_on_the_way(start):
    screen = fill(fill(start(EMPTY).press("i"), "Type", "weapon"), "Damage", "2D4 + 1")
    field(screen, "Type").type("++--").press("ctrl+s")
    assert (here(screen).type, here(screen).damage) == ("weapon", "2d4+1")


def test_half_typed_text_is_a_draft_for_recovery(start):
    screen = start(BANNER).press("i").type("Half a na")
    assert any(b"Half a na" in edit.data for edit in screen.editor.session.drafted())
    assert here(screen).name == "Banner"


def test_awkward_text_is_kept_in_every_text_field(start):
    screen = start(EMPTY).press("c").type(AWKWARD)
    for label in ("Greeting", "Description"):
        fill(screen, label, AWKWARD)
    screen.wait_for(AWKWARD.strip()).press("ctrl+s")
    made = here(screen)
    assert {made.name, made.description, screen.adventure.texts[made.text].lines[0].say} == {AWKWARD}


def test_a_wide_character_is_typed_and_erased_at_the_end_of_a_field(start):
    screen = start(EMPTY).press("i").type("漢" * 45).press("backspace", "a", "ctrl+s")
    assert here(screen).name == "漢" * 39 + "a"


class Recipe(Record):
    name: str = declare(Text(10), "", "Dish", "What is cooked.")
    serves: int = declare(Number(1, 9), 2, "Serves")
    hot: bool = declare(Flag(), False, "Hot")
    cook: int = declare(Number(0, 255, refers="stats"), 16, "Cook")
    places: tuple = declare(Many(Choice(Place), 3), (), "Eaten in")
    notes: tuple = declare(Many(Text(20), 3), (), "Notes")


def test_a_record_that_the_editor_has_never_seen_gets_a_screen(opened):
    screen = opened(Recipe()).wait_for("Recipe", "What is cooked.").type("Stew\t+\t+\tbig monster\n")
    fill(screen, "Eaten in", "cave")
    fill(screen, "Notes", "one").type("two\n").press("up", "ctrl+u", "ctrl+s")
    assert screen.results == [Recipe(name="Stew", serves=3, hot=True, cook=22, places=("cave",), notes=("two", "one"))]


def test_a_cancelled_inner_screen_leaves_a_loose_record_alone(opened):
    screen = fill(opened(Puzzle(id="p")), "Steps", "riddle").type("\tx\n").press("esc", "n", "ctrl+s")
    assert screen.results == [Puzzle(id="p")]


@pytest.mark.parametrize("record_type", [Item, Character, Trigger, Condition, Effect, Step])
def test_every_variant_shows_each_of_its_fields(opened, record_type):
    screen = opened(record_type(), size=(100, 50), ascii_only=True).press("esc")
    for variant in record_type.FIELDS[record_type.VARIANT].kind.options:
        screen.record = record = changed(record_type(), {record_type.VARIANT: variant})
        screen.press("~")
        labels = [field.words(variant)[0] for field in record.applicable() if field.name != "otherwise"]
        screen.wait_for(*labels).press("esc")


@pytest.mark.parametrize(
    "keys",
    ["b", "w", "d", "o", "i", "c", "s", "s\n", "t", "tgossip\n", "thints\n", "tintro\n", "a", "atrap\n", "alever\n",
     "bzzz\n", "bzzz\n\t\t\n", "c\t\n", "i\x10", "c\x14"],
)  # fmt: skip
def test_every_screen_comes_back_from_any_size(start, keys):
    screen = start(EMPTY).type(keys).tick(3)
    before = screen.text
    assert "MOVE" not in before or keys in ("a", "d")
    for size in ((1, 1), (200, 50), (60, 20), (80, 24)):
        assert screen.resize(*size).text.strip()
    assert screen.lines[0] == before.split("\n")[0]


@pytest.mark.parametrize("end", ["kill", "hang_up"])
@pytest.mark.parametrize(("keys", "again"), [("c" + "\t" * 6, "c"), ("o" + "\t" * 6, "o"), ("tintro\n", "tintro")])
def test_what_was_being_typed_comes_back_after_a_crash(tmp_path, keys, again, end):
    village().save(tmp_path)
    with Pty("dcworld", tmp_path) as screen:
        screen.wait_for("World 0").type(keys + "Half a thought").wait_for("Half a thought")
        record = tmp_path / "WORLD.REC"
        screen.wait_until(lambda: record.exists() and b"Half a thought" in record.read_bytes())
        getattr(screen, end)()
    with editing(tmp_path) as screen:
        screen.wait_for("Recover").press("y").wait_for("MOVE").type(again).wait_for("Half a thought")

"""The map screen: moving, drawing, flooding, undo, find, where-used and playtest."""

import string
from pathlib import Path

import pytest

from dcformats import BLOCK_NUMBERS, Adventure, Door, World
from dcworld.editor import history
from dcworld.editor.table import BY_KEY, COMMANDS
from dcworld.exchange.source import read_source, source_text
from tests.editor.driving import files, recovered, state
from tests.screens.village import TOM, field

GRASS, SAND, WALL = (BLOCK_NUMBERS[id] for id in ("grass", "sand", "stone-wall"))


@pytest.fixture
def start_on(start, tmp_path):
    def opened(world, **options):
        adventure = Adventure()
        adventure.worlds.add(world)
        adventure.save(tmp_path / "one")
        return start(tmp_path / "one", **options)

    return opened


def test_the_published_keys():
    published = {
        "next block": "+ =", "previous block": "- _", "place": "insert enter", "draw": "space", "flood": "f9 f",
        "palette": "f4 b", "grab": "g", "world": "f2 w", "undo": "u ctrl+z", "redo": "r ctrl+y", "save": "ctrl+s",
        "help": "f1 ?", "jump": "j", "overview": "m", "find": "/", "play": "p", "trigger": "a", "door": "o",
        "enter": "e", "back": "backspace", "doors": "f7 d", "previous world": "f5 [", "next world": "f6 ]",
        "worlds": "l", "object": "i", "character": "c", "delete": "delete x", "statistics": "s", "texts": "t",
        "quit": "q ctrl+c", "commands": ":", "select": "v", "check": "k",
    }  # fmt: skip
    for name, keys in published.items():
        assert {BY_KEY[key].name for key in keys.split()} == {name}
    assert sum(len(command.keys.split()) for command in COMMANDS) == len(BY_KEY)
    assert len({command.name for command in COMMANDS}) == len(COMMANDS)


def test_no_command_needs_an_f_key_insert_or_alt():
    for command in COMMANDS:
        keys = command.keys.split()
        assert not keys or any(key != "insert" and key[:4] != "alt+" and not key[1:].isdecimal() for key in keys)
        assert callable(command.load())


def test_the_help_and_the_list_offer_every_command(start):
    screen = start(size=(120, 130)).press("?").wait_for(*(command.help for command in COMMANDS)).press("esc")
    for command in COMMANDS:
        if command.listed:
            screen.press(":").type(command.name).wait_for(f"► {command.name}  ").press("esc")


def test_a_large_world_scrolls_and_a_larger_terminal_shows_more(start_on):
    world = World.blank(0, 100, 60)
    world.set_block(99, 59, "small-town")
    world.doors.append(Door(at=(12, 7)))
    screen = start_on(world).wait_for("World 0", "100x60", "12,7", "MOVE", "Start")
    view = screen.editor.view
    assert (view.across, view.down) == (31, 17)
    screen.play("end pagedown").wait_for("43,24").play("end end pagedown pagedown pagedown right down")
    screen.wait_for("99,59", "[⌂⌂]", "Small town").resize(200, 50)
    assert (view.across, view.down) == (91, 43)


def test_a_stroke_is_one_step_and_letters_work_in_either_case(start):
    screen = start().play("4 space right right down space").wait_for("Undo: draw 4 blocks")
    screen.play("down enter 1 G").wait_for("►4").play("U").wait_for("Undid: draw 1 block")
    assert screen.editor.world.map.count(SAND) == 4
    assert screen.play("ctrl+z").editor.world.map.count(SAND) == 0
    assert screen.play("u").wait_for("nothing to undo").play("R ctrl+y").editor.world.map.count(SAND) == 5


def test_a_save_ends_a_stroke(start):
    screen = start().play("4 space right ctrl+s right u").wait_gone("unsaved")
    assert screen.editor.world.map.count(SAND) == 2


def test_undo_goes_to_the_world_of_the_change_and_never_stays_in_one_that_is_gone(start):
    screen = start().play("4 enter ] up enter").run("new world").wait_for("World 2")
    screen.press("u").wait_for("World 1").press("u", "u").wait_for("World 0", "8,5").press(*"rrr").wait_for("World 2")


def test_flooding_with_the_same_block_is_no_step(start):
    assert not start().play("1 f").wait_for("grass already").editor.session.done


def spiral(side):
    world, x, y, across, down = World.blank(0, side, side, WALL), 0, 0, 1, 0
    for length in (side - 1, *(length for length in range(side - 1, 0, -2) for _ in "xy")):
        for _ in range(length):
            world.set_block(x, y, GRASS)
            x, y = x + across, y + down
        across, down = -down, across
    return world


def test_flooding_a_spiral(start_on):
    world = spiral(201)
    assert start_on(world).play("4 f").editor.world.map.count(SAND) == world.map.count(GRASS) > 20_000


def test_flooding_a_checkerboard(start_on):
    world = World(width=999, height=999, map=(bytearray([GRASS, WALL]) * 500_000)[: 999 * 999])
    start_on(world).play("4 f").wait_for("flood 1 block")


def test_an_edit_past_the_size_limit_is_refused_and_the_save_is_not(start, monkeypatch):
    monkeypatch.setattr(history, "MAX_FILE_BYTES", 5000)
    screen = start().run("resize").play("100x100 enter enter").wait_for("would pass its limit", "18x11")
    screen.play("4 enter ctrl+s").wait_for("Saved")


@pytest.mark.parametrize("key", [*"wodicstalbmk/:?", "f7"])
def test_unsaved_work_and_history_survive_every_screen(start, key):
    screen = start().play("4 enter right 5 enter u")
    work = state(screen.adventure)
    screen.press(key)
    assert not screen.on_the_map
    screen.press("esc").wait_for("Undo: draw 1 block")
    assert state(screen.adventure) == work
    screen.press("r").wait_for("Redid")


def test_playtest_gets_the_unsaved_work_and_leaves_the_authors_files_alone(start, folder, monkeypatch):
    (folder / "SAV1.DAT").write_bytes(b"mine")
    screen, seen = start(colours=16).play(":introduction enter Once f10 ] up 4 enter"), []

    def player(argv, **_):
        copy = next(Path(word) for word in argv if Path(word, "WORLD.DCW").exists())
        seen.append((copy, state(Adventure.open(copy)), argv[argv.index(str(copy)) + 1 :]))
        (copy / "SAV1.DAT").write_bytes(b"a trial")
        return 0

    monkeypatch.setattr("subprocess.call", player)
    before = files(folder)
    screen.press("p").wait_for("World 1", "9,8", "Undo: draw 1 block")
    [(copy, played, options)] = seen
    assert (played, options) == (state(screen.adventure), ["-VHI", "--quick", "--at", "1:9,8"])
    assert files(folder) == before
    assert not copy.exists()


def test_awkward_text_survives_every_format(start, folder, tmp_path):
    text = " \"a\\n' ''' %s {0} <é漢> "
    screen = start()
    for keys in ("w", "c", "i", "o end", ":title enter", ":ending enter", ":hints enter end", ":introduction enter"):
        screen.play(keys).type(text).press("f10")
    screen.editor.move_to(*TOM)
    field(screen.press("c"), "Greeting").type(text).play("f10 a f10" if screen.on_the_map else "enter a f10")
    work = screen.adventure
    assert work.to_bytes().count(text.strip().encode()) >= 8
    assert work.intro == text + "\n"
    assert state(recovered(folder)) == state(work)
    screen.press("ctrl+s")
    (tmp_path / "source.toml").write_text(source_text(work), encoding="utf-8")
    assert state(Adventure.open(folder)) == state(read_source(tmp_path / "source.toml")) == state(work)


def test_a_wide_character_at_the_end_of_a_field(start):
    screen = start(size=(60, 20)).press("w").type("漢" * 45).press("backspace", "backspace").type("x").press("f10")
    assert screen.editor.world.name == "漢" * 38 + "x"
    screen.wait_for("漢…", "18x11", "MOVE")


def test_find_goes_to_a_thing_and_opens_a_text(start):
    screen = start().play("] / ORLA enter").wait_for("1 place", "Gullwick 4,2").press("enter")
    screen.wait_for("World 0", "Orla (guard)").play("backspace").wait_for("World 1")
    screen.play("/ samphire enter").wait_for("Text 1: Gossip", "Say samphire.").press("enter").wait_for("gate")
    screen.play("esc / zanzibar enter").wait_for('Nothing holds "zanzibar"')
    screen.play(":introduction enter Zanzibar f10 / enter").wait_for("The introduction")


def test_a_long_search_shows_progress_and_can_be_cancelled(start, monkeypatch):
    screen = start().play("/ tom")
    monkeypatch.setattr(screen.term, "clock", iter(range(1000)).__next__)
    screen.press("enter")
    assert "Looking through the worlds" in screen.text
    assert "Cancelled." in screen.press("esc").text


@pytest.mark.parametrize(
    ("subject", "users"),
    [("gossip", ["2 uses", "Tom", "Ann"]), ("mayor's", ["1 use", "Mayor"]), ("keep", ["1 use", "Door 1"])],
)
def test_where_used(start, subject, users):
    start().run("where used").type(subject).press("enter").wait_for(*users).press("enter").wait_for(users[1], "MOVE")


def test_where_a_key_code_is_used(start):
    screen = start().play("right o down down down down Iron enter down enter f10")
    screen.run("where used").play("key_code… enter enter").wait_for("2 uses", "Door 1", "Iron")


def test_every_plain_key_leaves_a_way_back(start, monkeypatch):
    monkeypatch.setattr("subprocess.call", lambda *_, **__: 0)
    screen = start().play("4 enter")
    for key in string.printable[:94]:
        assert screen.press(key, "esc", "esc").on_the_map

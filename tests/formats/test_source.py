"""The TOML source as people write it by hand."""

import pytest

from dcformats import BLOCK_NUMBERS, InvalidValue
from dcworld.exchange.source import parse_source, read_source, source_text

FIELD = "[[world]]\nname = 'Field'\n"
MAP = "map = '''\n" + "~" + "." * 17 + "\n" + ("." * 18 + "\n") * 10 + "'''\n"


def thing(name, more=""):
    return f"[[world.object]]\nname = '{name}'\n{more}\n"


def faults(text):
    with pytest.raises(InvalidValue) as raised:
        parse_source(text, "game.toml")
    return str(raised.value).splitlines()


def test_the_example_builds_as_it_stands(shared):
    adventure = read_source(shared / "examples" / "brass-key.toml")
    mill = adventure.worlds[1]
    assert (mill.name, mill.width, mill.height) == ("Mill", 18, 11)
    assert mill.block_at(12, 5) == BLOCK_NUMBERS["stone-locked-door"]
    assert (mill.characters[0].role, mill.doors[1].direction) == ("guard", "up")
    assert adventure.texts[2].lines[3].keyword == "barley"


def test_every_fault_is_named_at_once():
    found = faults(
        "titel = 'x'\n"
        + FIELD
        + "doors = [{ number = 0, at = [1], to = [0, 0] }]\n"
        + thing("Key", "type = 'key'\nuses = -1\ndamage = '1d4'")
        + thing("Odd", "type = 'sword'")
        + "[[text]]\nnumber = 1\nlines = [3]\n[[text]]\nnumber = 1\n"
    )
    expected = [
        "unknown field 'titel'; did you mean 'title'?",
        "world 'Field', doors 0: at must be two whole numbers",
        "object 'Key': uses must be a whole number from 0 to 999, not -1",
        "'damage', which does not apply where type is 'key'",
        "object 'Odd': type must be one of thing, food,",
        "text 1, lines #1 must be a table",
        "text 1 is there twice",
    ]
    assert len(found) == len(expected)
    for line, part in zip(found, expected, strict=True):
        assert line.startswith("game.toml: ")
        assert part in line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title = ", "not valid TOML"),
        ("a = " + "[" * 100_000, "game.toml"),
        ("world = 3", "must be a list of tables"),
        ("[legend]\n'.' = 'gras'\n", "did you mean 'grass'?"),
        ("[legend]\n'..' = 'grass'\n", "must be one character"),
        ("[legend]\n'.' = 'grass'\n" + FIELD + MAP, "has '~' at 0,0, which is not in the legend"),
        (FIELD + MAP.replace("~", ""), "has 18 characters in row 1, but 17 in row 0"),
        (FIELD + "map = '...'", "width must be a whole number from 18 to 1000, not 3"),
        (FIELD + "width = 1000000\nheight = 1000000", "width must be a whole number from 18 to 1000"),
        (FIELD + "width = 20\n" + MAP, "width is 20, but that of the map is 18"),
        (FIELD + thing("Far", "at = [18, 0]"), "'Far' at 18,0 is outside it"),
        (FIELD + "level = true", "level must be a whole number"),
        (FIELD + 'description = "a\\u001bb"', "control character U+001B"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_wrong_shape_is_refused_by_name(text, message):
    assert message in faults(text)[0]


def test_a_refused_number_is_one_fault():
    assert len(faults("[[text]]\nnumber = 1\n[[text]]\nnumber = '2'")) == 1


def test_an_empty_file_is_no_adventure(tmp_path):
    (tmp_path / "game.toml").touch()
    with pytest.raises(InvalidValue, match=r"game.toml has no \[\[world"):
        read_source(tmp_path / "game.toml")


def test_unfinished_work_is_accepted():
    assert parse_source(FIELD + "doors = [{ to = [7, 3] }]").worlds[0].doors[0].to == (7, 3)


def test_an_insertion_moves_no_other_id():
    def ids(*names):
        return [item.id for item in parse_source(FIELD + "".join(map(thing, names))).worlds[0].objects]

    before, after = ids("Cup", "Cup", "Jug"), ids("Pan", "Cup", "Cup", "Jug")
    assert after[1:] == before
    assert len(set(after)) == 4


def test_letter_case_and_indented_maps_change_nothing():
    clean = FIELD + "type = 'small-town'\n" + MAP + thing("Coat", "type = 'armor'")
    typed = FIELD + "Type = 'Small Town'\n" + MAP.replace("\n", " \n\n  ") + thing("Coat", "type = 'Armour'")
    assert parse_source(typed).to_bytes() == parse_source(clean).to_bytes()


def test_a_reference_may_be_a_name_or_a_world_number():
    logic = "[[world.trigger]]\nif = [{ test = 'item', item = 'Banner' }]\nthen = [{ do = 'move', world = 0 }]\n"
    world = parse_source(FIELD + logic + thing("Banner")).worlds[0]
    assert world.triggers[0].only_if[0].item == world.objects[0].id
    assert world.triggers[0].then[0].world == world.id
    assert "none has that name" in faults(FIELD + logic)[0]
    assert "more than one" in faults(FIELD + logic + thing("Banner") * 2)[0]


def test_own_blocks_go_by_their_names():
    own = "[legend]\n'.' = 'grass'\n'~' = 'Hot lava'\n[[block]]\nnumber = 100\nname = 'Hot lava'\n"
    adventure = parse_source(own + FIELD + MAP)
    assert adventure.worlds[0].block_at(0, 0) == 100
    assert '= "hot-lava"' in source_text(adventure)


def test_drawing_one_block_changes_one_row_and_the_legend():
    adventure = parse_source(FIELD + MAP)
    before = source_text(adventure).splitlines()
    adventure.worlds[0].set_block(3, 4, "sand")
    assert [line for line in source_text(adventure).splitlines() if line not in before] == [
        '":" = "sand"',
        "...:..............",
    ]

"""The tile view: keys in, screen out."""

import random
from copy import replace

import pytest

from dcformats import Line, TextBlock
from dcworld.content.puzzles.library import built_in
from dcworld.dcplay.tiles.exploring import KEYS
from tests.engine.chance import random_adventure
from tests.player.chance import random_keys
from tests.player.playing import Tiles, edit


@pytest.fixture
def tiles(harbour):
    with Tiles(harbour) as tiles:
        yield tiles


@pytest.fixture
def fighting(tiles):
    return tiles.command("join tamsin;get torch;get scroll;go down;attack rat")


def test_the_first_screen(tiles):
    tiles.wait_for("Harbour", "10,5", "@/ Hero", "20/20", "100 gp", "Nets dry on every wall.", "Old Maud", "? Help")
    assert "@/☻" in tiles.text


def test_the_map_is_at_least_18_by_11_and_grows(tiles):
    def size():
        return (tiles.lines[0].index("┬") - 1) // 2, next(y for y, line in enumerate(tiles.lines) if "┴" in line) - 1

    assert size() == (28, 15)
    tiles.resize(60, 20)
    assert size() == (18, 11)
    tiles.resize(160, 50)
    assert size() == (68, 37)
    tiles.resize(30, 10).wait_for("Terminal too small").resize(80, 24).wait_for("@/ Hero")


def test_arrows_walk_and_walls_say_no(tiles):
    tiles.press("up", "left").wait_for("9,4").press(*["left"] * 9).wait_for("8,4", "stone wall")
    assert tiles.text.count("stone wall") == 1


def test_a_hidden_door_looks_like_its_wall_until_it_is_searched_for(tiles):
    assert "██@/" in tiles.press(*["left"] * 6).text
    tiles.press("s").wait_for("You find a hidden door", "╬╬@/").press("u").wait_for("no key that fits")


def test_enter_does_what_the_frame_names(tiles):
    tiles.wait_for("Enter: get the Iron key").press("enter").wait_for("You take the Iron key.")
    tiles.command("goto 4,7").wait_for("Enter: unlock the door").press("enter").wait_for("You unlock the door")
    tiles.command("goto 10,8").wait_for("Enter: board the Gull").press("enter").wait_for("You board the Gull.")
    tiles.command("goto 19,6").wait_for("Enter: enter Cellar").press("enter").wait_for("Welcome to Cellar.")


def test_the_first_bump_talks_and_the_next_changes_places(tiles):
    tiles.press("right").wait_for("Ask about", "You have come about the «boy»")
    tiles.press("right").wait_for("11,5").wait_gone("Ask about")


def test_learned_words_are_offered_and_any_word_can_be_typed(tiles):
    assert "cellar" not in tiles.press("t").wait_for("► boy").text
    tiles.press("enter").wait_for("«cellar»", "► cellar").press("enter").wait_for("Take a torch.")
    tiles.type("Samphire").press("enter").wait_for("So you know the old word.")
    tiles.press("esc", "j").wait_for("Words you know", "boy, cellar")


def test_enter_shows_the_rest_of_a_long_answer_before_it_asks_more(harbour):
    lines = [Line(keyword="hello", say="Well now. " * 38 + "The boy."), Line(keyword="boy", say="Gone.")]
    edit(harbour, lambda adventure: adventure.texts.update({1: TextBlock(number=1, lines=lines)}))
    with Tiles(harbour, size=(60, 20)) as tiles:
        assert "«boy»" not in tiles.press("t").wait_for("Enter: more").text
        assert "Gone." not in tiles.press("enter").wait_for("«boy»").text
        tiles.press("enter").wait_for("Gone.")


def test_a_long_book_is_read_page_by_page(harbour):
    lines = [Line(say=f"Rule {number}.") for number in range(1, 31)]
    edit(harbour, lambda adventure: adventure.texts.update({3: TextBlock(number=3, lines=lines)}))
    with Tiles(harbour) as tiles:
        tiles.command("read notice").wait_for("Rule 1.", "Enter More")
        tiles.press("enter").wait_for("Rule 30.", "Enter Continue").press("enter").wait_for("@/ Hero")
        tiles.press("pageup").wait_for("Messages", "Rule 30.").press("home").wait_for("Welcome to Harbour.")


def test_buying_wearing_and_selling(tiles):
    tiles.command("get epee;talk bess").pick("Buy…").type("coat").wait_for("AC +2").press("enter")
    tiles.wait_for("You buy the Leather coat", "90 gp").press("esc")
    tiles.pick("Sell…").pick("Épée").wait_for("100 gp").press("esc").pick("Goodbye")
    tiles.wait_for("@/ Hero").press("i").pick("Leather coat").pick("Put on").wait_for("Hero puts on")
    tiles.press("esc", "p").wait_for("Armor class  13", "Leather coat (AC +2)")


def test_a_number_typed_in_talk_buys_nothing(tiles):
    tiles.command("talk bess").type("1").press("enter").type("21").press("enter").wait_for("100 gp")
    assert not tiles.state.pack


def test_t_talks_to_a_puzzles_ghost(harbour):
    def haunt(adventure):
        adventure.puzzles["miners-ghost"] = built_in()["miners-ghost"]
        adventure.worlds[1].place, adventure.worlds[1].puzzle = "cellar", "miners-ghost"

    with Tiles(edit(harbour, haunt), invincible=True) as tiles:
        tiles.command("go down;go ghost").press("t").wait_for("I put down my lamp")


def test_a_first_weapon_brings_one_tip(tiles):
    tiles.command("get epee").wait_for("Tip: gear counts only").command("drop epee;get epee").press("pageup")
    assert tiles.text.count("Tip:") == 1


def test_services_and_payment(tiles):
    tiles.command("talk hob").pick("A beer").wait_for("You drink a beer.", "99 gp")
    tiles.pick("Pay…").type("x").press("enter").wait_for("Pay how much?").press("backspace").type("2.5")
    tiles.press("enter").wait_for("You pay 2 gp 5 sp.").press("esc", "r").pick("Take a room").wait_for("real bed")


def test_get_takes_a_whole_pile_or_walks_over(tiles):
    tiles.command("goto 14,7").press("g").pick("Get it all")
    assert {item.name for item in tiles.state.pack} == {"Épée", "Letter to the mayor", "Torch"}
    tiles.press("g").wait_for("Walk over and get").pick("Red scroll").wait_for("You take the Red scroll.")


def test_looking(tiles):
    tiles.press("l").wait_for("Iron key · Grass").press("tab").wait_for("Old Maud · Grass")
    tiles.press("up", "right", "enter").wait_for("No fishing from the quay.")


def test_a_click_walks_or_talks(tiles):
    x, y = tiles.find("@/☻")
    tiles.click(x - 4, y - 1).wait_for("8,4").click(x + 2, y).wait_for("You have come about")


def test_the_map_screen_walks_to_an_exit(tiles):
    tiles.press("m").pick("Down to Cellar").wait_for("Enter: enter Cellar").press("e").wait_for("Welcome to Cellar.")


def test_a_companion_joins_and_leaves(tiles):
    tiles.command("talk tamsin").type("join").press("enter").wait_for("Tamsin joins", "Tamsin      Lv")
    tiles.press("p", "down", "v", "y").wait_for("Tamsin leaves the party.")


def test_a_question_and_a_minigame(tiles):
    tiles.command("goto 22,1").wait_for("What do you throw in?", "1  A wish").press("1").wait_for("107 gp")
    tiles.command("goto 22,8").wait_for("Pipes").press("esc").wait_for("The pump is quiet now.")


def test_a_dark_world_shows_what_is_lit_and_remembers_it(tiles):
    tiles.command("go down").wait_for("Tip: a torch")
    assert tiles.line_with("@/· ").count("·") == 1
    tiles.press(*["right"] * 5)
    assert tiles.line_with("· @/· ").count("·") == 5


def test_a_fight_shows_places_odds_and_rolls(fighting):
    fighting.wait_for("round 1", "Enemies", "Rat 3", "AC", "Hero's turn", "on Rat 1", "% to hit", "◄")
    fighting.press("right").wait_for("on Rat 2").press("tab").wait_for("Orders for Tamsin").press("a")
    assert "round 1" in fighting.text
    fighting.press("a").wait_for("round 2", "→", " vs ")
    for _ in range(30):
        if fighting.state.fight:
            fighting.press("a")
    fighting.wait_for("You win the fight.", "► Continue").press("enter").wait_for("Purse and pack")


def test_casting_and_fleeing(fighting):
    fighting.press("c").pick("Red scroll").pick("Rat 2").wait_for("Rat 2 is dead.")
    fighting.press("f").wait_for("You flee.")


def test_the_arrow_that_walked_into_a_fight_does_not_point_at_flee(tiles):
    tiles.command("go down;goto 10,5").press(*["up"] * 8).wait_for("► A  Attack")
    tiles.press("down", "up", "up").wait_for("► F  Flee")


def test_enter_goes_on_with_a_walk_that_a_fight_cut_short(harbour):
    def wake_the_rats(adventure):
        cellar = adventure.worlds[1]
        cellar.dark, cellar.characters[0] = False, replace(cellar.characters[0], sight=4)

    with Tiles(edit(harbour, wake_the_rats)) as tiles:
        tiles.command("get epee;equip epee;go down;goto 4,3")
        x, y = tiles.find("· @/")
        tiles.click(x + 14, y).wait_for("Enemies")
        for _ in range(30):
            if tiles.state.fight:
                tiles.press("a")
        tiles.press("enter")
        while "Enter: get" in tiles.text:
            tiles.press("enter")
        tiles.wait_for("Enter: walk on").press("enter").wait_for("10,3")


def test_death_offers_the_last_save(tiles):
    tiles.press("ctrl+s").command("go down;attack troll")
    for _ in range(10):
        if tiles.state.fight:
            tiles.press("a")
    tiles.press("enter").wait_for("You have died.").pick("Go back to the last save").wait_for("Loaded slot 1.", "20/20")


def test_from_the_introduction_to_the_ending(harbour):
    with Tiles(harbour, quick=False) as tiles:
        tiles.wait_for("The fair has come", "1 / 2").press("space").wait_for("lamplighter").press("space")
        tiles.type("Ása").pick("Dwarf").wait_for("@Γ Ása").command("go down;go east").press("enter")
        tiles.wait_for("The lamp burns again.").press("space", "space").wait_for("You have won.", "Ása, level 1")
        assert tiles.press("enter").wait_exit() == "You have won."
    with Tiles(harbour, quick=False) as tiles:
        tiles.press("esc").wait_for("@Γ Ása")


def test_the_help_lists_every_key(harbour):
    with Tiles(harbour, size=(80, 50)) as tiles:
        tiles.press("?").wait_for(*(key.help for key in KEYS))


def test_typed_commands_have_history(tiles):
    tiles.command("step north").press(":", "up", "enter").wait_for("10,3").command("again").wait_for("10,2")
    tiles.command("lok").wait_for('Did you mean "look"?')


def mash(folder, seed, count, **terminal):
    """Random keys, starting afresh whenever they end the game. Reading the screen checks all that is drawn."""
    keys, frames = random_keys(random.Random(seed), count), set()
    for _first in keys:
        with Tiles(folder, seed=seed, quick=seed % 3 > 0, invincible=seed % 4 == 0, **terminal) as tiles:
            while not tiles.finished and (key := next(keys, None)):
                tiles.pause()
                tiles.resize(*key) if isinstance(key, tuple) else tiles.press(key)
                frames.add(tiles.text)
    return frames


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_random_keys_in_random_adventures(tmp_path, seed):
    random_adventure(seed).save(tmp_path)
    assert len(mash(tmp_path, seed, 300, ascii_only=seed == 3)) > 10

"""Typed commands: a line in, prose out."""

import random
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from dcworld.dcplay.session import Session
from dcworld.dcplay.tiles.exploring import KEYS
from dcworld.engine.commands.table import COMMANDS
from tests.engine.chance import random_adventure, random_command
from tests.player.playing import console
from tests.support.terminal import Pty

TO_THE_RATS = "get torch;get scroll;go down;attack rat"
# A script, and what the reply to its last command must contain.
REPLIES = {
    "look": ["You are in Harbour.", "Nets dry", "Old Maud, 1 step east, at 11,5", "Down to Cellar, 10 steps east"],
    "look at the epee": ["Épée: 2d6 edged.", "Light and very sharp."],
    "look 0,9": ["Deep water."],
    "look me": ["Hero, level 1 human"],
    "list": ["Bess (merchant), 12 steps northwest, at 2,1"],
    "talk bess;list": ["1. Red tonic, 5 gp, heal 8", "2. Leather coat, 10 gp"],
    "status": ["20 of 20 hit points", "Strength 14", "Gold: 100 gp. Food: 10."],
    "get key;get key;inventory": ["Knife (1d4 edged)", "Iron key x2"],
    "map": ["@@ you", "01 Down to Cellar", "  9 ~~~~"],
    "goto 22,1;1;talk maud;journal": ["Noted: The well pays for wishes.", "Words you know: boy."],
    "go down": ["Welcome to Cellar."],
    "d": ["Welcome to Cellar."],
    "go to the cellar": ["Welcome to Cellar."],
    "go tamsin": ["You stand by Tamsin."],
    "goto 20,2": ["You stand at 20,2"],
    "step north": ["You stand at 10,4"],
    "step west 9": ["stone wall"],
    "goto 19,6;enter": ["Welcome to Cellar."],
    "goto 4,5;search": ["You find a hidden door at 3,5."],
    "search 3,5": ["You find a hidden door at 3,5."],
    "get key;goto 4,7;unlock": ["You unlock the door with the Iron key."],
    "get key;goto 4,7;unlock west": ["You unlock the door"],
    "get key;unlock door": ["You unlock the door"],
    "get key;use key on door": ["You unlock the door"],
    "board gull;step east 3": ["You ride the Gull at 13,9"],
    "board gull;disembark north;look": ["You stand at 10,8"],
    "get all": ["You take the Épée.", "You take the Red scroll."],
    "get torch;drop torch;look": ["Torch, here"],
    "get epee;equip epee": ["Hero wields the Épée."],
    "join tamsin;buy coat;equip coat on tamsin": ["Tamsin puts on the Leather coat."],
    "unequip knife;inventory": ["In the pack:\n  Knife"],
    "buy tonic;use tonic": ["Hero drinks the Red tonic."],
    "read notice": ["No fishing from the quay."],
    "get key;get key;unlock door;open chest": ["You find 33 gp."],
    "get key;unlock door;break chest": ["You break the lock.", "You find 33 gp."],
    "get letter;give letter to the mayor to maud": ["Old Maud does not want the Letter to the mayor."],
    "talk maud": ["Old Maud says, “You have come about the boy", "You could ask about: boy."],
    "talk maud;boy": ["He went down to the cellar"],
    "talk maud;say SAMPHIRE": ["So you know the old word."],
    "ask maud about cellar": ["Take a torch."],
    "talk maud;bye": ["You take your leave of Old Maud."],
    "talk maud;status": ["You take your leave of Old Maud.", "Strength"],
    "buy tonic": ["You buy the Red tonic for 5 gp."],
    "talk bess;2": ["You buy the Leather coat for 10 gp."],
    "get epee;sell epee": ["You sell the Épée for 10 gp."],
    "talk hob;pay 2.5": ["You pay 2 gp 5 sp."],
    "talk hob;pay 25s": ["You pay 2 gp 5 sp."],
    "talk tamsin;join": ["Tamsin joins the party."],
    "join tamsin;vacate tamsin": ["Tamsin leaves the party."],
    "goto 22,1;choose 2": ["The well sulks."],
    "goto 22,1;a wish": ["You receive 7 gp."],
    "goto 22,8;skip": ["The pump is quiet now."],
    TO_THE_RATS: ["Rat 1: 4 of 4 hit points", "% to hit"],
    f"{TO_THE_RATS};flee": ["You flee."],
    f"{TO_THE_RATS};cast red on rat 1": ["Rat 1 is dead."],
    "hunt": ["Nothing roams here."],
    "camp": ["You make camp"],
    "rest": ["You pay 5 gp.", "You sleep in a real bed."],
    "wait": ["Time passes."],
    "step north;again": ["You stand at 10,3"],
    "again": ["There is nothing to do again."],
    "save 4": ["Saved in slot 4"],
    "save;goto 20,2;load": ["Loaded slot 1.", "You stand at 10,5"],
    "save 2;saves": ["2. Hero, level 1, Harbour"],
    "goto 20,2;restart": ["Welcome to Harbour.", "You stand at 10,5"],
    "help": [command.usage for command in COMMANDS],
    "help buy": ["buy goods or a service"],
    "quit": ["Saved in slot 0"],
    # Forgiven
    "  GET   The   ÉPÉE.  # why not": ["You take the Épée."],
    "ge le": ["You take the Letter to the mayor."],
    "talk merchant": ["Bess says"],
    "get key 2;goto 10,5;look": ["Iron key, 1 step south, at 10,6"],
    "get key at 17,8;goto 10,5;look": ["Iron key, 1 step south, at 10,6"],
    "get [far-key];goto 10,5;look": ["Iron key, 1 step south, at 10,6"],
    # Refused
    "lok": ['Did you mean "look"?'],
    "get torhc": ['Did you mean "Torch"?'],
    "talk hob;ask muad about boy": ['Did you mean "Old Maud"?'],
    "xyzzy": ['Type "help"'],
    "g": ["go, goto, get or give?"],
    "go north": ["No exit leads north."],
    "goto 99,1": ["from 0,0 to 23,10"],
    "goto 1,7": ["A locked door at 3,7 is in the way."],
    "step up": ["Which way"],
    "drop torch": ['You carry no "torch".'],
    "talk hob;pay lots": ["Pay how much?"],
    "goto 22,1;9": ["from 1 to 2"],
    "save 10": ["from 1 to 9"],
    "load": ["There is no saved game."],
}


@pytest.mark.parametrize("script", REPLIES)
def test_reply(harbour, script):
    played = console(harbour, script)
    assert (played.status, played.errors) == (0, "")
    for words in REPLIES[script]:
        assert words in played.last


def test_every_command_is_tried():
    tried = {line.split()[0] for script in REPLIES for line in script.split(";")}
    assert {command.verb for command in COMMANDS} <= tried


def test_the_manual_lists_every_command_and_key():
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8").replace("\\|", "|")
    assert [command.usage for command in COMMANDS if f"| `{command.usage}` |" not in manual] == []
    assert [key.help for key in KEYS if f"| {key.help} |" not in manual] == []


def test_again_goes_on_with_a_walk_that_a_fight_cut_short(harbour):
    script = ["get epee", "equip epee", "get torch", "go down", "goto 10,1"]
    while "You win the fight." not in console(harbour, script).last:
        assert len(script) < 40
        script.append("attack")
    assert "You stand at 10,1" in console(harbour, [*script, "again"]).last


def test_death_offers_the_last_save(harbour):
    played = console(harbour, "get torch;save;go down;attack troll;attack;attack;attack;wait;load")
    assert "You have died." in played.text
    assert 'Type "load"' in played.replies[-2]
    assert "Welcome" not in played.last and "Loaded slot 1." in played.last


def test_a_win_ends_the_program_after_the_ending(harbour):
    played = console(harbour, "go down;go east;look")
    assert (len(played.replies), played.status) == (2, 0)
    assert played.last.endswith("The lamp burns again.\n\nThe boats come home.\n\nYou have won.")


def test_a_pipe_gets_the_introduction_and_no_questions(harbour):
    played = console(harbour, "status", "--ascii")
    assert "The fair has come to the harbour.\n\nNobody has seen the lamplighter." in played.opening
    assert played.text.isascii() and "Hero, level 1 human" in played.last


def test_the_same_seed_and_input_give_the_same_game(harbour):
    script = f"{TO_THE_RATS};attack;attack;attack"
    assert console(harbour, script) == console(harbour, script) != console(harbour, script, "--quick", "--seed", "2")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_as_notepad_saves_it_wins_without_curses(harbour, encoding):
    program = "import sys; sys.modules['curses'] = None; from dcworld.cli.main import dcplay; sys.exit(dcplay())"
    script = "get épée\r\n\r\n\t# Down we go\r\nGO DOWN \r\ngo east\x1a".encode(encoding)
    command = [sys.executable, "-c", program, harbour, "--text", "--quick"]
    done = subprocess.run(command, input=script, capture_output=True, check=True)
    lines = done.stdout.decode().splitlines()
    assert "You take the Épée." in lines and lines[-1] == "You have won."


def test_at_a_terminal_it_makes_a_hero_and_has_history_and_completion(harbour):
    with Pty("dcplay", harbour, "--text", size=(80, 100)) as player:
        player.wait_for("The fair has come", "[Enter]").press("enter").wait_for("lamplighter.\x20").press("enter")
        player.wait_for("from 1 to 6").type("dwarf").press("enter").wait_for("Your name:").type("Ása").press("enter")
        player.wait_for("Down to Cellar", "\n> ").type("step north").press("enter").wait_for("You stand at 10,4")
        player.press("up", "enter").wait_for("You stand at 10,3")
        player.type("get tor").press("tab").wait_for("> get torch").press("enter").wait_for("You take the Torch.")
        player.type("status").press("enter").wait_for("Ása, level 1 dwarf").type("quit").press("enter")
        assert player.wait_exit() == 0
    assert "Ása, level 1 dwarf" in console(harbour, "status", "--seed", "1").last


@pytest.mark.parametrize("seed", range(6))
def test_random_commands_in_random_adventures(tmp_path, seed):
    random_adventure(seed).save(tmp_path)
    chance = random.Random(seed)
    with patch.object(Session, "begin", autospec=True, side_effect=Session.begin) as begin:
        played = console(tmp_path, (random_command(chance, begin.call_args.args[0].game) for _ in range(150)))
    assert (played.status, played.errors) == (0, "")
    assert played.text.replace("\n", "").isprintable()

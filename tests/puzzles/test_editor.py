import json

from dcformats import Adventure, Door, Step
from dcworld.content.puzzles.library import built_in, puzzle_from
from dcworld.exchange.puzzles.files import check_puzzle_file
from tests.editor.driving import editing
from tests.puzzles.files import FIND, USE, puzzle, write


def adventure_with(*puzzles):
    adventure = Adventure.new()
    adventure.worlds[0].doors.append(Door(at=(1, 1)))
    adventure.puzzles.update({each.id: each for each in puzzles})
    return adventure


def test_a_built_in_puzzle_joins_the_pool_and_undo_takes_it_out(tmp_path):
    with editing(tmp_path, adventure_with()) as screen:
        screen.run("puzzles").type("drowned").wait_for("It needs 3 spots", "2. Find iron clapper")
        screen.press("enter").wait_for("In this adventure", "pool").press("esc")
        assert screen.adventure.puzzles == {"drowned-bell": built_in()["drowned-bell"]}
        screen.press("u")
        assert not screen.adventure.puzzles


def test_a_puzzle_is_written_from_the_keyboard(tmp_path):
    with editing(tmp_path, adventure_with()) as screen:
        screen.run("puzzles").press("enter").type("A Wish").press("enter").wait_for("Puzzle a-wish")
        screen.press("ctrl+s").wait_for("needs 2 to 8").press("m")
        screen.type("find").press("enter").wait_for("Step 1")
        screen.type("coin").press("tab", "tab").type("A coin.").press("ctrl+s").wait_for("1. Find coin")
        screen.type("use").press("enter").wait_for("Step 2")
        screen.press("enter", "enter", "tab").type("well").press("enter", "tab").type("Splash.").press("ctrl+s")
        screen.wait_for("2. Use coin at the well").press("ctrl+s").wait_for("It needs 2 spots")
        assert screen.adventure.puzzles == {"a-wish": puzzle_from(puzzle(id="a-wish"))}


def test_an_unfinished_puzzle_is_kept_but_not_placed_or_exported(tmp_path):
    with editing(tmp_path, adventure_with(puzzle_from(puzzle()))) as screen:
        screen.run("puzzles").type("wish").press("enter").wait_for("1. Find coin")
        screen.click(*screen.find("1. Find coin")).press("ctrl+n").wait_for("has a fault")
        screen.press("ctrl+s").wait_for("not found until step 2").press("k").wait_for("faulty")
        screen.press("ctrl+p").wait_for("Not placed").press("enter", "ctrl+e").wait_for("Not exported")
        assert [step.type for step in screen.adventure.puzzles["wish"].steps] == ["use", "find"]
        assert screen.editor.world.puzzle == ""


def test_the_order_is_picked_from_the_levers(tmp_path):
    levers = {"type": "levers", "at": "wheel", "levers": ["red", "blue"], "order": [], "text": "Clunk."}
    with editing(tmp_path, adventure_with(puzzle_from(puzzle(FIND, levers)))) as screen:
        screen.run("puzzles").type("wish").press("enter")
        screen.click(*screen.find("2. Pull")).press("enter")
        screen.click(*screen.find("+ Pick the next")).type("blue").press("enter", "enter", "enter", "ctrl+s", "ctrl+s")
        step = Step(type="levers", thing="wheel", levers=("red", "blue"), order=("blue", "red"), text="Clunk.")
        assert screen.adventure.puzzles["wish"].steps[1] == step


def test_import_lists_the_faults_and_takes_the_mended_file(tmp_path):
    path = write(tmp_path, puzzle(USE, FIND, title=5))
    with editing(tmp_path / "game", adventure_with()) as screen:
        screen.run("import puzzle").type(str(path)).press("enter").wait_for("Not imported: 2 faults", "step 1")
        assert not screen.adventure.puzzles
        write(tmp_path, puzzle())
        screen.press("enter", "enter").wait_for("Imported A Wish")
        write(tmp_path, puzzle(title="Another"))
        screen.run("import puzzle").type(str(path)).press("enter").wait_for("Replace it?").press("n")
        assert screen.adventure.puzzles == {"wish": puzzle_from(puzzle())}


def test_export_writes_a_file_that_passes_and_asks_before_replacing(tmp_path):
    path = tmp_path / "mine.json"
    with editing(tmp_path / "game", adventure_with()) as screen:
        screen.run("export puzzle").type("miners").press("enter").type(str(tmp_path / "My Puzzle.json")).press("enter")
        screen.wait_for("a-z, 0-9").press("esc")
        screen.run("export puzzle").type("miners").press("enter").type(str(path)).press("enter").wait_for("Wrote")
        assert check_puzzle_file(path).value.steps == built_in()["miners-ghost"].steps
        screen.press("enter").run("export puzzle").type("drowned").press("enter").type(str(path)).press("enter", "n")
        assert json.loads(path.read_text(encoding="utf-8"))["title"] == "The Miner's Ghost"


def test_placing_and_deleting(tmp_path):
    with editing(tmp_path, adventure_with()) as screen:
        screen.run("place puzzle").type("miners").press("enter").wait_for("is in this world")
        assert (screen.editor.world.puzzle, screen.adventure.puzzles["miners-ghost"].pooled) == ("miners-ghost", False)
        screen.run("puzzles").type("miners").press("delete", "y", "esc")
        assert (screen.editor.world.puzzle, screen.adventure.puzzles) == ("", {})


def test_a_world_without_room_refuses_a_puzzle(tmp_path):
    adventure = adventure_with()
    adventure.worlds[0].set_block(1, 0, "mountain")
    for square in ((0, 1), (2, 1), (1, 2)):
        adventure.worlds[0].set_block(*square, "deep-water")
    with editing(tmp_path, adventure) as screen:
        screen.run("place puzzle").type("miners").press("enter").wait_for("does not fit: it needs 3 spots")
        assert not screen.adventure.puzzles

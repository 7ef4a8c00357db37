import json
import re
from itertools import permutations

import pytest

from dcformats import Adventure
from dcworld.content.puzzles.library import built_in
from dcworld.content.puzzles.rules import fitting_places
from dcworld.dcplay.session import Options, Session
from dcworld.dcplay.tiles.app import play
from dcworld.engine import gates, paths
from dcworld.engine.game import Game
from dcworld.engine.scene import STEPS
from dcworld.exchange.mini_adventures.files import Plan, Task, check_adventure_file
from dcworld.exchange.mini_adventures.generating import generate
from dcworld.exchange.source import parse_source, source_text
from tests.puzzles.files import mini, write
from tests.puzzles.playing import Player
from tests.support.terminal import InProcess

OURS = mini(
    {"puzzle": "runaway-cart"}, "brewers-rats", "thirsty-statue", reward={"magic": True, "text": "Three cheers!"}
)
ARROWS = {"north": "up", "south": "down", "west": "left", "east": "right"}


@pytest.fixture(params=["the format's example", "ours"])
def table(request):
    if request.param == "ours":
        return OURS
    page = next((request.getfixturevalue("shared") / "seeds").glob("000_*.txt")).read_text(encoding="utf-8")
    return json.loads(re.search(r'^\{\n"id".*?^\}$', page, re.MULTILINE | re.DOTALL)[0])


def plan_of(*ids, **fields):
    tasks = tuple(Task(built_in()[id], tuple(fitting_places(built_in()[id]))) for id in ids)
    return Plan("errands", "Errands", "There is work to do.", tasks, **fields)


def world_of(adventure, puzzle):
    return next(world for world in adventure.worlds.values() if world.puzzle == puzzle.id)


def typed_steps(puzzle):
    """What a person would type, by the names that they see."""
    for step in puzzle.steps:
        if step.guard or step.type == "fight":
            yield f"attack {step.guard or step.name}"
        yield from {
            "find": [f"get {step.item}"],
            "read": [f"read {step.thing or 'writing'}"],
            "use": [f"use {step.item} on {step.thing}"],
            "give": [f"give {step.item} to {step.thing}"],
            "riddle": [f"use {step.thing}", *step.answers[step.correct - 1 : step.correct]],
            "levers": [f"use {step.thing}", *(f"pull the {name} lever" for name in step.order)],
        }.get(step.type, [])


def typed_task(adventure, puzzle):
    world = world_of(adventure, puzzle)
    outdoors = world.place != "cellar"
    there = ["go south", f"go {world.name}"] if outdoors else ["go down"]
    back = [f"go {world.doors[0].direction}", *[f"go {adventure.worlds[0].name}"] * outdoors]
    return [f"choose {puzzle.title}", *there, *typed_steps(puzzle), *back, "read board"]


def test_it_is_won_in_the_text_console(table, tmp_path, dcworld, dcplay):
    made = dcworld("puzzle", "adventure", write(tmp_path / "adv", table), "-o", tmp_path / "game", "--seed", 3)
    assert (made.returncode, made.stderr) == (0, "")
    adventure = Adventure.open(tmp_path / "game")
    lines = ["read board", *(line for puzzle in adventure.puzzles.values() for line in typed_task(adventure, puzzle))]
    played = dcplay(tmp_path / "game", "--text", "--quick", "--invincible", input="\n".join(lines))
    assert played.stdout.rstrip().endswith("You have won.")
    assert table["reward"]["text"] in played.stdout


class TileView:
    """Plays with the arrows, Enter and digits. It looks at the game only to find its way."""

    def __init__(self, screen, session):
        self.screen, self.session = screen, session

    def press(self, key):
        self.screen.press(key)
        while "Enter Act" not in self.screen.text and not (
            self.session.game.state.outcome or "Answer" in self.screen.text
        ):
            self.screen.press("enter")

    def walk(self, goals):
        while (game := self.session.game).state.at not in goals:
            square = paths.route(game, goals)[0]
            self.press(next(ARROWS[way] for way in STEPS if game.scene.beside(game.state.at, way) == square))

    def act_on(self, name):
        scene = self.session.game.scene
        thing = next(thing for thing in (*scene.characters(), *scene.objects) if thing.name.lower() == name.lower())
        self.walk(gates.reach(scene, thing.at, across=False)[bool(gates.blocker(scene, thing.at)) :])
        self.screen.wait_until(lambda: re.search(rf"Enter: .*{re.escape(thing.name)}", self.screen.text), thing.name)
        self.press("enter")

    def answer(self, text):
        self.press(re.search(rf"(\d)  {re.escape(text)}", self.screen.text)[1])

    def enter(self, number):
        self.walk([next(door.at for door in self.session.game.scene.doors if door.to[0] == number)])
        self.press("enter")


def test_it_is_won_in_the_tile_view(table, tmp_path):
    adventure = generate(check_adventure_file(write(tmp_path, table)).value, 4)
    adventure.save(tmp_path / "game")
    session = Session(adventure, adventure, Options(quick=True, seed=0, invincible=True))
    with InProcess(lambda term: play(term, session)) as screen:
        view = TileView(screen, session)
        for puzzle in adventure.puzzles.values():
            view.act_on("notice board")
            view.answer(puzzle.title)
            world = world_of(adventure, puzzle)
            way = [1] * (world.place != "cellar")
            for number in (*way, world.number):
                view.enter(number)
            for step in puzzle.steps:
                for name in filter(None, (step.guard, step.name or step.thing or step.item or "writing")):
                    view.act_on(name)
                for text in (*step.answers[step.correct - 1 : step.correct], *(f"Pull the {n}" for n in step.order)):
                    view.answer(text)
            for number in (*way, 0):
                view.enter(number)
        view.act_on("notice board")
        screen.wait_for(table["reward"]["text"]).press("enter").wait_for("will not forget").press("enter")
        screen.wait_for("You have won.")


def test_tasks_are_done_in_any_order_and_the_reward_wins():
    plan = plan_of("drowned-bell", "miners-ghost", "millers-secret", gold=100, xp=80)
    adventure = generate(plan, 0)
    for order in permutations(task.puzzle for task in plan.tasks):
        player = Player(Game.new(adventure, mode="diceless"), None)
        *lines, last = ["read board", *(line for puzzle in order for line in typed_task(adventure, puzzle))]
        player.type(*lines)
        state = player.game.state
        before = state.outcome, state.gold + 1000, state.leader.stats.experience + 80
        player.type(last)
        assert (before, state.outcome) == (("", state.gold, state.leader.stats.experience), "won")


def test_the_board_gives_one_task_at_a_time():
    adventure = generate(plan_of("runaway-cart", "brewers-rats"), 0)
    player, mine = Player(Game.new(adventure, mode="diceless"), None), world_of(adventure, built_in()["runaway-cart"])
    assert "bolted" in player.type("go down")
    player.type("read board", "choose Barrel")
    assert "One task at a time" in player.type("read board")
    assert player.game.pending is None
    assert "Take its task from the notice board first" in player.type("go south", f"go {mine.name}")
    assert mine.name in player.type("map")


def test_the_inn_pays_for_work_and_the_smithy_sells_gear():
    player = Player(Game.new(generate(plan_of("drowned-bell", "moon-well"), 0), mode="diceless"), None)
    gold = player.game.state.gold
    player.type("talk innkeeper", "say work", "yes", "talk blacksmith", "buy dagger")
    assert (player.game.state.gold - gold, player.game.state.pack[-1].name) == (40 - 10, "Dagger")


@pytest.mark.parametrize(("level", "warned"), [(1, False), (2, True)])
def test_a_player_below_the_level_is_warned(level, warned):
    game = Game.new(generate(plan_of("drowned-bell", "moon-well", min_level=level), 0))
    assert (f"meant for level {level}" in Player(game, None).seen) == warned


def test_a_seed_gives_the_same_bytes_and_without_one_the_village_is_new(tmp_path, dcworld):
    plan = plan_of("drowned-bell", "trolls-toll", magic=True)
    first = generate(plan, 9)
    assert generate(plan, 9).to_bytes() == first.to_bytes() == parse_source(source_text(first)).to_bytes()
    assert len({generate(plan, seed).worlds[0].name for seed in range(6)}) >= 5
    made = [dcworld("puzzle", "adventure", write(tmp_path, OURS), "-o", tmp_path / name).stdout for name in "ab"]
    assert len({re.search(r"seed (\d+)", text)[1] for text in made}) == 2

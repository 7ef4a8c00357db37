from copy import replace
from random import Random

import pytest
from hypothesis import given, settings

from dcformats import Door
from dcworld.analysis.check import check
from dcworld.engine.actions import Action
from dcworld.engine.game import Game
from tests.formats.strategies import adventures


@settings(max_examples=25)
@given(adventures())
def test_any_adventure_gets_problems_that_can_be_jumped_to(adventure):
    first = adventure.worlds.pop(min(adventure.worlds))
    doors = [Door(number=0), *(replace(door, to=(0, door.to[1] % 2)) for door in first.doors if door.number)]
    adventure.worlds.add(replace(first, number=0, doors=doors))
    for problem in check(adventure):
        world, at = problem.place
        assert world is None or adventure.worlds[world].contains(*(at or (0, 0)))
        assert len(problem.key) <= 200


@pytest.mark.parametrize("seed", range(10))
def test_the_objects_reported_are_those_that_the_engine_cannot_fetch(isle, seed):
    random, field = Random(seed), isle.field
    field.type = random.choice(["house", "outdoors"])
    for y in range(3, field.height):
        for x in range(field.width):
            field.set_block(x, y, random.choice(["grass"] * 2 + ["stone-wall", "deep-water", "counter-top-center"]))
    for number in range(25):
        isle.item(f"Cup {number}", (random.randrange(field.width), random.randrange(3, field.height)), weight=0)
    game = Game.new(isle.adventure, mode="diceless")
    for item in field.objects:
        game.act(Action("get", item), walk=True)
    left = {item.id for item in game.scene.objects}
    assert {problem.subject for problem in isle.problems()} == left != set()

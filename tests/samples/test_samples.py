"""The samples are built from their sources, finished, and as varied as they claim."""

import json
from typing import get_args

import pytest

from dcformats import Adventure, Character, Effect, Item, vocabulary
from dcformats.records import walk
from dcworld.analysis.check import check
from dcworld.content import rules
from dcworld.content.sample import sample_folder
from dcworld.exchange.source import read_source

FOLDERS = pytest.mark.parametrize("folder", [sample_folder(), sample_folder() / "heron_banner"], ids=lambda f: f.name)


@FOLDERS
def test_the_built_files_are_those_of_the_source(folder):
    source, built = read_source(folder / "source.toml"), Adventure.open(folder)
    assert (source.to_bytes(), source.intro) == (built.to_bytes(), built.intro)


@FOLDERS
def test_check_has_nothing_to_say(folder):
    assert not check(Adventure.open(folder))
    assert not Adventure.open(folder).settings.intended


@FOLDERS
def test_it_is_proved_and_its_walkthrough_wins(folder, dcworld, dcplay):
    report = json.loads(dcworld("solve", folder, "--prove", "--json").stdout)
    assert report["verdict"] == "proved"
    played = dcplay(folder, "--text", "--quick", "--invincible", "--seed", 0, input="\n".join(report["walkthrough"]))
    assert played.stdout.endswith("You have won.\n")


def test_the_gull_light_shows_every_kind_of_thing():
    adventure = Adventure.open(sample_folder())
    worlds = list(adventure.worlds.values())
    records = [inner for record in (*worlds, *adventure.stats.values()) for inner in walk(record)]
    items = [record for record in records if isinstance(record, Item)]
    vehicles = {item.vehicle for item in items if item.type == "vehicle"}

    assert {world.type for world in worlds} == set(get_args(vocabulary.WorldType.__value__))
    assert {each.role for each in records if isinstance(each, Character)} == set(get_args(vocabulary.Role.__value__))
    assert {item.type for item in items} == set(get_args(vocabulary.ObjectType.__value__))
    assert vehicles & set(rules.RIDDEN) and vehicles & set(rules.FLYING) and "small-ship" in vehicles
    assert len({each.game for each in records if isinstance(each, Effect) and each.do == "minigame"}) == 8
    assert any(world.dark for world in worlds) and any(world.puzzle for world in worlds)
    assert any(puzzle.pooled for puzzle in adventure.puzzles.values())

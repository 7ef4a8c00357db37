from copy import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dcformats import Adventure, Character, Door, Effect, Trigger
from dcformats.saves import SaveFolder
from dcworld.content.puzzles.library import built_in, puzzle_from
from dcworld.content.puzzles.rules import fitting_places, spots_needed
from dcworld.engine import saving, views
from dcworld.engine.game import Game
from dcworld.engine.puzzles.deal import deal, misfit, puzzle_for
from dcworld.engine.puzzles.spots import spots_in
from dcworld.exchange.mini_adventures.places import add_place, cellar
from dcworld.terrain.areas import Area
from dcworld.terrain.flood import flood
from dcworld.terrain.generators import generate
from dcworld.terrain.generators.land import WALKABLE
from tests.puzzles.files import FIGHT, FIND, LEVERS, READ, RIDDLE, USE, puzzle
from tests.puzzles.playing import Player, hall, holding, playing
from tests.puzzles.strategies import puzzle_tables


def dealt_to(made, place, seed):
    """A player in a generated place of this kind, to which the puzzle is dealt from the pool."""
    adventure = Adventure.new()
    adventure.puzzles[made.id] = replace(made, min_level=1)
    adventure.settings.puzzle_share = 100
    world = cellar(1, (0, 0)) if place == "cellar" else add_place(adventure, place, "Place", made, (0, 0), Random(seed))
    adventure.worlds.add(world)
    world.id, world.puzzle = "place", ""
    return Player(Game.new(adventure, seed=seed, mode="invincible", at=(1, world.doors[0].at)), made)


@settings(max_examples=60)
@given(puzzle_tables(), st.integers(0, 2**32), st.data())
def test_any_puzzle_is_finished_by_its_steps_and_not_out_of_order(table, seed, data):
    made = puzzle_from(table)
    assume(fitting_places(made))
    player = dealt_to(made, data.draw(st.sampled_from(fitting_places(made))), seed)
    steps, game = made.steps, player.game
    shown = [f"Text of step {number}" for number in range(1, len(steps) + 1)]
    waiting = [position for position, step in enumerate(steps) if step.type not in ("find", "read", "fight")]
    passing = [position for position, step in enumerate(steps) if step.type == "read" and step.thing]
    tried = set()
    for turn in range(len(steps)):
        if turn not in tried:
            # Later steps are tried first, but not one that may be due, nor the thing at which the due one happens.
            for later in data.draw(st.lists(st.sampled_from(range(turn, len(steps))), max_size=3)):
                due = next((n for n in range(turn, later) if n not in tried and n not in passing), later)
                rival = due in waiting and steps[later].thing == steps[due].thing and not steps[later].item
                if later > turn and not (later in waiting and (later == due or rival)):
                    player.type(*player.commands(later, by_item=True))
                    tried |= {later} - set(waiting)
            # A read at a thing is done by walking past it.
            if not (steps[turn].type == "read" and shown[turn] in player.seen):
                assert not player.solved
                assert not any(shown[n] in player.seen for n in range(turn, len(steps)) if steps[n].type != "read")
                if game.world.door(1):
                    assert "sealed" in player.type("go down") or steps[turn].type == "read"
            if game.state.world != 1:
                player.type("go up")
            player.type(*player.commands(turn, by_item=data.draw(st.booleans())))
        assert shown[turn] in player.seen
    assert player.solved
    assert game.pending is None
    assert player.seen.count("Puzzle solved") == 1
    in_turn = [player.seen.index(shown[n]) for n, step in enumerate(steps) if step.type != "read"]
    assert in_turn == sorted(in_turn)
    if game.world.door(1):
        assert "Welcome to Under the Place" in player.type("go down")


@pytest.mark.parametrize("made", built_in().values(), ids=built_in())
def test_each_built_in_puzzle_is_solved_in_each_of_its_places(made):
    for seed, place in enumerate(made.places):
        player = dealt_to(made, place, seed)
        for position in range(len(made.steps)):
            player.type(*player.commands(position))
        assert made.reward_text in player.seen


def test_early_finds_reads_and_fights_are_done_when_their_turn_comes():
    player = playing(puzzle(RIDDLE, FIND, READ, FIGHT, reward={"gold": 7, "xp": 5}), mode="invincible")
    early = player.type("attack rat", "read writing", "get coin")
    assert "Words." in early
    assert "A coin." not in early
    assert "Squeak." not in early
    state = player.game.state
    gold, experience = state.gold, state.leader.stats.experience
    late = player.type("use well", "yes")
    assert late.index("A coin.") < late.index("Squeak.") < late.index("Puzzle solved: A Wish.")
    player.type("use well", "read writing", "drop coin", "get coin")
    assert (state.gold - gold, state.leader.stats.experience - experience) == (70, 5)


def test_an_item_waits_for_its_turn_and_its_place_and_is_used_up():
    player = playing(puzzle(FIND, READ, USE, FIGHT))
    assert "Nothing happens... yet." in player.type("get coin", "use coin")
    assert "Nothing happens... yet." in player.type("use coin on well")
    assert "This is not the place" in player.type("read writing", "use coin")
    assert "You need the coin here." in player.type("drop coin", "use well")
    assert "Splash." in player.type("get coin", "use coin on well")
    assert "Coin" not in [item.name for item in player.game.state.pack]
    assert "nothing more to do" in player.type("use well")


def test_only_the_item_that_is_asked_for_is_given():
    player = playing(puzzle(FIND, FIND | {"item": "bone"}, USE | {"type": "give", "at": "ghost"}))
    player.type("get coin", "get bone", "give bone to ghost")
    assert not player.solved
    assert "Splash." in player.type("give coin to ghost")


def test_a_read_at_a_thing_is_shown_on_walking_up_to_it():
    player = playing(puzzle(READ | {"at": "statue"}, FIND, things={"statue": "It frowns."}))
    x, y = next(item.at for item in player.game.scene.objects if item.name == "Statue")
    assert player.type(f"goto {x},{y}").count("Words.") == 1
    assert all(text in player.type("look statue") for text in ("It frowns.", "Words."))


def test_the_introduction_is_shown_once_and_kept_in_the_journal():
    player = playing(puzzle(intro="Drip, drip."))
    assert player.seen.count("Drip, drip.") == 1
    assert "Drip, drip." in player.type("journal")


def test_mistakes_cost_6_and_4_hit_points_but_never_the_last():
    player = playing(puzzle(RIDDLE | {"wrong": "Ouch."}, LEVERS))
    state = player.game.state
    full = state.leader.health
    assert "Nothing happens... yet." in player.type("use wheel")
    assert "Ouch." in player.type("use well", "no")
    assert state.leader.health == full - 6
    player.type("use well", "yes", "use wheel")
    assert player.game.pending.options == ("Pull the red lever", "Pull the blue lever", "Leave them")
    before = state.leader.health
    player.type("pull the blue lever", "pull the blue lever")
    assert state.leader.health == before - 4
    player.type(*["use wheel", "pull the red lever"] * 6)
    assert (state.leader.health, player.solved) == (1, False)
    assert "Clunk." in player.type("use wheel", "pull blue", "pull red")


def test_a_guarded_item_cannot_be_taken_while_its_guard_lives():
    player = playing(puzzle(FIND | {"guard": "ogre"}, READ), mode="invincible")
    (ogre,) = player.game.scene.characters()
    stats = player.game.stats_of(ogre)
    assert (ogre.name, stats.hit_points, stats.damage) == ("Ogre", 110, "1d9+7")
    assert "A coin." not in player.type("get coin")
    assert "A coin." in player.type("attack ogre", "get coin")


def test_the_magic_prize_depends_on_the_seed():
    prizes = set()
    for seed in range(12):
        player = playing(puzzle(READ, READ, reward={"magic": True}), seed=seed)
        before = len(player.game.state.pack)
        player.type("read writing", "read inscription")
        prizes.add(player.game.state.pack[before].type)
    assert prizes == {"weapon", "ring", "potion"}


def test_the_journal_has_the_puzzle_and_its_clues():
    player = playing(puzzle(READ, FIND, intro="It is dark."))
    assert all(text in player.type("read writing", "journal") for text in ("A Wish", "It is dark.", "Words."))
    assert not views.journal(player.game)[0].done
    player.type("get coin")
    assert views.journal(player.game)[0].done


def test_a_game_saved_in_mid_lever_goes_on_even_if_the_puzzle_was_deleted(tmp_path):
    five = {"levers": list("abcde"), "order": list("edcba")}
    player = playing(
        puzzle(FIND, LEVERS | five, FIGHT, READ | {"text": "x" * 30000}, reward={"magic": True}), mode="invincible"
    )
    player.type("get coin", "use wheel", "choose 5")
    SaveFolder(tmp_path).write(1, saving.saved(player.game))
    adventure = player.game.adventure
    adventure.puzzles.clear()
    player.game = saving.restored(adventure, SaveFolder(tmp_path).read(1), "invincible")
    player.type("4", "3", "2", "1", "attack rat", "read writing")
    assert player.solved


@pytest.mark.parametrize(("place", "sealed"), [("dungeon", True), ("mine", True), ("cave", False), ("keep", False)])
def test_in_a_dungeon_or_a_mine_it_opens_the_way_down(place, sealed):
    player = playing(puzzle(), place)
    assert ("sealed" in player.type("go down")) == sealed
    if sealed:
        assert "the way down is open" in player.type("get coin", "use well", "go down")
    assert player.game.state.world == 99


def test_where_none_fits_the_way_down_is_left_open():
    adventure = holding(puzzle_from(puzzle(*[READ] * 8)), "mine")
    adventure.worlds[0].puzzle, adventure.settings.puzzle_share = "", 100
    player = Player(Game.new(adventure), None)
    player.type("go down")
    assert player.game.state.world == 99


def pool(share=50):
    adventure = Adventure()
    adventure.puzzles.update(built_in())
    adventure.settings.puzzle_share = share
    return adventure


@pytest.mark.parametrize(("share", "least", "most"), [(0, 0, 0), (20, 12, 36), (50, 45, 75), (100, 120, 120)])
def test_the_share_of_places_that_get_a_puzzle(share, least, most):
    adventure = pool(share)
    dealt = [puzzle_for(adventure, hall("cave", number), seed, 1) for number in range(12) for seed in range(10)]
    assert least <= sum(map(bool, dealt)) <= most


def test_dealing_keeps_to_the_place_the_level_and_the_pool():
    adventure = pool(100)
    adventure.puzzles["trolls-toll"] = replace(adventure.puzzles["trolls-toll"], pooled=False)
    adventure.puzzles["broken"] = replace(puzzle_from(puzzle(USE, FIND)), id="broken")

    def dealt(place, level):
        return {getattr(puzzle_for(adventure, hall(place), seed, level), "id", None) for seed in range(20)}

    assert dealt("mine", 1) == {"miners-ghost"}
    assert dealt("mine", 9) == {"miners-ghost", "runaway-cart"}
    assert dealt(None, 9) == {None}


def test_dealing_does_not_depend_on_what_happened_before():
    adventure = pool(100)
    for number in (0, 99):
        adventure.worlds.add(hall("cave", number))
    straight, roundabout = (Player(Game.new(adventure, seed=5, at=(n, (1, 1))), None) for n in (99, 0))
    roundabout.type("wait", "search", "go down")
    assert roundabout.game.scene.objects == straight.game.scene.objects != []
    assert roundabout.game.scene.objects != Game.new(adventure, seed=6, at=(99, (1, 1))).scene.objects


@given(st.sampled_from(["dungeon", "cave", "maze", "town", "continent"]), st.integers(0, 999), st.booleans())
def test_spots_are_reachable_and_all_of_them_together_block_no_path(kind, seed, wraps):
    land, world = generate(kind, 30, 19, seed), hall()
    world.width, world.height, world.map, world.doors = 30, 19, land.blocks, [Door(at=land.start)]
    world.type = "dungeon" if wraps else "house"
    spots = spots_in(Adventure(), world)
    before = flood(world.map, 30, land.start, WALKABLE, wraps)
    for spot in spots:
        world.set_block(*spot, "stone-wall")
    assert spots
    assert all(spot in before for spot in spots)
    assert flood(world.map, 30, land.start, WALKABLE, wraps) == before - Area.of(spots)


@pytest.mark.parametrize("barrier", ["stone-locked-door", "stone-hidden-door", "guard", "pit"])
def test_no_spot_is_behind_a_lock_a_guard_or_a_trapdoor(barrier):
    made = built_in()["miners-ghost"]
    adventure = holding(made)
    world = adventure.worlds[0]
    for y in set(range(world.height)) - {7}:
        world.set_block(8, y, "stone-wall")
    if barrier == "guard":
        world.characters.append(Character(role="guard", at=(8, 7)))
    elif barrier == "pit":
        world.triggers.append(Trigger(at=(8, 7), once=False, then=[Effect(do="move", at=(1, 1))]))
    else:
        world.set_block(8, 7, barrier)
    spots = spots_in(adventure, world)
    assert len(spots) >= spots_needed(made)
    assert max(x for x, _y in spots) < 8
    assert (7, 7) not in spots


def test_a_world_too_small_gets_nothing():
    made = built_in()["miners-ghost"]
    adventure = holding(made, "mine")
    world = adventure.worlds[0]
    world.set_block(1, 1, "deep-water")
    assert "has room for 0" in misfit(adventure, world, made)
    assert deal(adventure, world, 0, 1) is None

"""What a verdict takes for granted, and the odds of the fights that it takes as won."""

from collections.abc import Iterator
from copy import replace

from dcworld.analysis.budget import Meter
from dcworld.analysis.model.model import Model
from dcworld.analysis.problems import Place
from dcworld.analysis.report import Fight
from dcworld.engine import fights, gates, odds
from dcworld.engine.game import Game

_FIRST_TRIALS, _TRIALS = 20, 50
"""A fight that goes the same way in all of the first trials gets no more."""


def basics(seed: int) -> Iterator[str]:
    yield f"The verdict is for the --quick hero and seed {seed}."
    yield "The player never dies, starves or is robbed, and never drops, sells, flees or dismisses a companion."


def assumptions(model: Model) -> Iterator[str]:
    """Those that bear on this adventure."""
    survey, kinds = model.survey, {variable[0] for variable in model.variables}
    roles = {role for person in survey.everyone() for role in survey.roles_of(person)}
    verbs = {action.verb for deed in model.deeds for action in deed.actions}
    worlds = [scene.world for scene in survey.scenes.values()]
    asks_wealth = (
        not kinds.isdisjoint(("gold", "level"))
        or any(deed.cost or deed.level for deed in model.deeds)
        or any(edge.asks for edge in model.edges)
    )
    if "monster" in roles:
        yield "Every fight with a monster is won."
    if "guard" in roles:
        yield "Guards are passed by a bribe, or by a password that the player has been told; never by fighting."
    if "heard" in kinds:
        yield "The player asks only about words that a text has shown, and looks at things from next to them."
    if "search" in verbs:
        yield "The player finds every hidden door, and every square that is worth searching."
    if asks_wealth and any(gates.has_roamers(world) or world.type == "arena" for world in worlds):
        yield "Hunting gives any amount of gold and experience where monsters roam, and experience in an arena."
    elif asks_wealth:
        yield "The only gold and experience are what the adventure places. Chance finds do not count."
    if "merchant" in roles:
        yield "The player buys only what a lock, a quest, a condition or an obstacle still asks for."
    if "adventurer" in roles:
        yield "The player takes along only the companions that something asks for."
    if survey.has_minigames:
        yield "A minigame may end with any result that it can give."
    if any(survey.of_type("scroll", "staff")):
        yield (
            "Spells are cast where they could open a way, also wrongly."
            if "cast" in verbs
            else "No spell is cast, as none is needed."
        )
    if len(list(survey.of_type("vehicle"))) > 1:
        yield "No vehicle is towed along by changing back and forth on the water, and none is left in mid-air."
    if any(person.character.moves != "stays" for person in survey.everyone()):
        yield "Characters who wander are met where they start."
    if damaged := [number for number in survey.game.adventure.worlds if number not in survey.scenes]:
        yield f"The damaged worlds cannot be entered: {', '.join(map(str, damaged))}."


def fights_of(battles: list[tuple[Game, Game]], meter: Meter) -> Iterator[Fight]:
    known: dict[object, float] = {}
    for before, after in battles:
        for world in dict.fromkeys((before.state.world, after.state.world)):
            game, bands = before.copy(), set()
            game.state.world = world
            left = {one.id for one in after.scene_of(world).everyone()} | {one.id for one in after.state.party}
            for foe in game.scene.everyone():
                if foe.id not in left and (foe.band or foe.id) not in bands:
                    bands.add(foe.band or foe.id)
                    foes = fights.foes_of(game, foe)
                    alike = tuple(replace(one.stats, experience=0) for one in (*game.state.party, *foes))
                    if alike not in known:
                        meter.tick()
                        chance = odds.win_chance(game, foe, _FIRST_TRIALS)
                        known[alike] = chance if chance in (0, 1) else odds.win_chance(game, foe, _TRIALS)
                    yield Fight(fights.listed(foes), Place(world, foe.at), known[alike])

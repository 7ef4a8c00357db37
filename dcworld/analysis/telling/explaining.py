"""Saying why a game cannot be won, or how it was lost."""

from collections.abc import Iterator
from itertools import islice

from dcworld.analysis.model.logic import WON, Deed, Edge, Rule, Spot, bits
from dcworld.analysis.model.model import Model
from dcworld.analysis.model.wording import describe_need, describe_variable
from dcworld.analysis.problems import Place
from dcworld.analysis.report import Note
from dcworld.analysis.search.outlook import Outlook
from dcworld.analysis.search.roads import is_live
from dcworld.analysis.search.situation import Move, Situation
from dcworld.analysis.search.space import Space
from dcworld.engine.describe import money, world_name

_MOST_LISTED = 6


def how_far(space: Space, furthest: Situation) -> Iterator[Note]:
    model = space.model
    hopeful = Outlook(model, space.starts[0], also=[start.position.node for start in space.starts])
    worlds = sorted({model.network.places[node].world for node in hopeful.nodes})
    if not any(rule.wins for rule in model.rules) and not any(scene.world.type == "end-game" for scene in model.survey.scenes.values()):
        yield Note("Nothing ends the game. It needs a world of the type End game, or a trigger that wins.")
        return
    if not hopeful.wins:
        beyond = [number for number in model.survey.scenes if number not in worlds]
        text = f"A player gets no further than {_worlds(model, worlds)}."
        yield Note(f"{text} Out of reach: {_worlds(model, beyond)}." if beyond else text)
        lacking = list(_lacks(model, [each for waiting in hopeful.blocked.values() for each in waiting], hopeful.can))
        yield from lacking or [Note("No door, path or trigger leads on from there to the ending.")]
        return
    place = _place(model.network.spot_of(furthest.position.node))
    yield Note(f"Everything that the ending needs is there, but no order of play gets it all. One try ends in {_worlds(model, [place.world or 0])}.", place)
    yield from missing(space, furthest)


def missing(space: Space, here: Situation) -> Iterator[Note]:
    """What a player who has got this far lacks."""
    model, truth = space.model, here.truth
    outlook = Outlook(model, here)
    if outlook.wins:
        short = [entry for entry in space.entries if entry.fall and (entry.variable[0] == "key" or entry.variable == ("gold",))]
        for entry in short:
            if any(isinstance(item, Rule) and item.deed.guards & entry.mask for item in outlook.way_to_win()):
                what = describe_variable(model, entry.variable)
                yield Note(f"The way to the ending takes more {'gold' if what == 'gold' else f'uses of {what}'} than are left.")
                return
        blocked: list[Rule | Edge] = [item for item in outlook.way_to_win() if item.guards & ~truth]
        yield from islice(_lacks(model, blocked[::-1], truth), 2)
    else:
        yield from _lacks(model, [each for waiting in outlook.blocked.values() for each in waiting], outlook.can)


def _lacks(model: Model, blocked: list[Rule | Edge], can: int) -> Iterator[Note]:
    """What bars the ways and deeds that could lead to a win. A lock is named by the key that it needs."""
    wanted = _leading_to_a_win(model)
    notes: dict[Note, None] = {}
    for item in sorted(blocked, key=lambda item: isinstance(item, Edge)):
        lacking = item.guards & ~can
        if isinstance(item, Edge):
            if item.rule or any(rule in blocked for bit in bits(lacking) for rule in model.makers.get(bit, ())):
                continue
            what, spot = "the door" if item.door else "the way on", Spot(model.network.places[item.tail].world, item.start if item.door else item.end)
            what = f"{what} at {spot.at[0]},{spot.at[1]}"
        elif item.makes & wanted & ~can or item.ghosts:
            what, spot = item.deed.words, item.deed.spot or Spot(-1, (0, 0))
        else:
            continue
        needs = " and ".join(dict.fromkeys(describe_need(model, model.ledger.tests[bit]) for bit in bits(lacking)))
        where = f"In {_worlds(model, [spot.world])}, {what}" if spot.world >= 0 else what[0].upper() + what[1:]
        notes[Note(f"{where} needs {needs}.", _place(spot) if spot.world >= 0 else Place())] = None
    return islice(notes, _MOST_LISTED)


def _leading_to_a_win(model: Model) -> int:
    tests = WON
    for edge in model.edges:
        tests |= edge.guards
    for rule in model.rules:
        tests |= rule.guards
    return tests


def fatal_step(space: Space, before: Situation, move: Move, rescue: list[Move], tidy: bool) -> Iterator[Note]:
    """`rescue` is a way to win from before the step. A `tidy` player is lost even with everything picked up."""
    model, what, deed = space.model, move.what, move.deed
    world = model.network.places[move.visit.position.node].world
    spot = Spot(world, what.start if what.door else what.end) if isinstance(what, Edge) else what.spot or Spot(world, move.square or model.network.spot_of(move.visit.position.node).at)
    text = f"All is lost after {_step_words(model, move, spot)} in {_worlds(model, [spot.world])}"
    if move.answers:
        text += f" ({', '.join(move.answers)})"
    spent = [entry for entry in space.written_by(deed) if entry.variable[0] in ("key", "item", "gold") and move.result.values[entry.index] < before.values[entry.index]] if deed else []
    if spent:
        lost = before.values[spent[0].index] - move.result.values[spent[0].index]
        text += f": {money(lost) if spent[0].variable == ('gold',) else describe_variable(model, spent[0].variable)} was spent on that"
    yield Note(f"{text}.", _place(spot))
    ahead = Outlook(model, move.result)
    left = [each.what for each in rescue if isinstance(each.what, Deed) and each.what not in ahead.stands and is_live(each.what, before.truth)]
    if left and not tidy:
        undone = [each for each in left if each.spot]
        for each in undone[:_MOST_LISTED]:
            yield Note(f"It was left behind: {each.words} in {_worlds(model, [each.spot.world if each.spot else world])} can no longer be done.", _place(each.spot or spot))
        if isinstance(what, Edge) and what.door:
            yield Note("Give that door a condition, so that it opens only for a party that has this, or add a way back.", _place(spot))
    else:
        yield from missing(space, move.result)


def _step_words(model: Model, move: Move, spot: Spot) -> str:
    what, at = move.what, f"{spot.at[0]},{spot.at[1]}"
    if isinstance(what, Deed):
        return what.words
    if what.door:
        return f"taking the door at {at}"
    return {"board": f"boarding the vehicle at {at}", "disembark": f"going ashore at {at}"}.get(what.action.verb, f"stepping on {at}")


def _worlds(model: Model, numbers: list[int]) -> str:
    names = [world_name(model.survey.scenes[number].world) for number in numbers[:_MOST_LISTED]]
    if len(numbers) > _MOST_LISTED:
        names.append(f"{len(numbers) - _MOST_LISTED} more")
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _place(spot: Spot) -> Place:
    return Place(*spot)

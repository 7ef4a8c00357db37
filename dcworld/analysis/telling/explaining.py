"""Saying why a game cannot be won, or how it was lost."""

from collections.abc import Iterator, Sequence
from itertools import islice

from dcworld.analysis.model.logic import Deed, Edge, Rule, Spot, bits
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
    if not any(rule.wins for rule in model.rules) and not any(
        scene.world.type == "end-game" for scene in model.survey.scenes.values()
    ):
        yield Note("Nothing ends the game. It needs a world of the type End game, or a trigger that wins.")
        return
    if not hopeful.wins:
        beyond = [number for number in model.survey.scenes if number not in worlds]
        text = f"A player gets no further than {_worlds(model, worlds)}."
        yield Note(f"{text} Out of reach: {_worlds(model, beyond)}." if beyond else text)
        lacking = list(_lacks(model, _in_the_way(model, hopeful), hopeful.can))
        yield from lacking or [Note("No door, path or trigger leads on from there to the ending.")]
        return
    place = _place(model.network.spot_of(furthest.position.node))
    text = "Everything that the ending needs is there, but no order of play gets it all."
    yield Note(f"{text} One try ends in {_worlds(model, [place.world or 0])}.", place)
    yield from missing(space, furthest)


def missing(space: Space, here: Situation, rescue: Sequence[Move] = ()) -> Iterator[Note]:
    """What a player who has got this far lacks. If they lost a way to win, only what that way needed."""
    model, truth = space.model, here.truth
    outlook = Outlook(model, here)
    if outlook.wins:
        short = [
            entry
            for entry in space.entries
            if entry.fall and (entry.variable[0] == "key" or entry.variable == ("gold",))
        ]
        for entry in short:
            if any(isinstance(item, Rule) and item.deed.guards & entry.mask for item in outlook.way_to_win()):
                what = describe_variable(model, entry.variable)
                yield Note(
                    f"The way to the ending takes more {'gold' if what == 'gold' else f'uses of {what}'} than are left."
                )
                return
        blocked: list[Rule | Edge] = [item for item in outlook.way_to_win() if item.guards & ~truth]
        yield from islice(_lacks(model, blocked[::-1], truth), 2)
    else:
        blocked = _in_the_way(model, outlook)
        needed = {part for move in rescue for part in (move.what, move.deed, *move.visit.route())}
        on_route = [item for item in blocked if (item if isinstance(item, Edge) else item.deed) in needed]
        yield from list(_lacks(model, on_route, outlook.can)) or _lacks(model, blocked, outlook.can)


def _in_the_way(model: Model, outlook: Outlook) -> list[Rule | Edge]:
    """The ways on that are barred, and the deeds that would win, open one of those, or help another such deed."""
    blocked = [each for waiting in outlook.blocked.values() for each in waiting]
    found: list[Rule | Edge] = [
        each
        for each in blocked
        if (each.head not in outlook.nodes or each.deed if isinstance(each, Edge) else each.wins or each.ghosts)
    ]
    wanted, waiting = 0, set(blocked) - set(found)
    for item in found:
        for bit in bits(item.guards & ~outlook.can & ~wanted):
            wanted |= 1 << bit
            makers = [
                rule for rule in model.makers.get(bit, ()) if rule in waiting and not _is_done(model, rule, outlook)
            ]
            waiting.difference_update(makers)
            found += makers
    return found


def _is_done(model: Model, rule: Rule, outlook: Outlook) -> bool:
    """Whether it waits for an object that has been taken."""
    gone = rule.guards & ~outlook.can & ~model.makeable
    return any(model.ledger.tests[bit].variable[0] == "lying" for bit in bits(gone))


def _lacks(model: Model, blocked: list[Rule | Edge], can: int) -> Iterator[Note]:
    """What bars each of these ways and deeds. A lock is named by the key that it needs."""
    notes: dict[Note, None] = {}
    for item in sorted(blocked, key=lambda item: isinstance(item, Edge)):
        lacking = item.guards & ~can
        if isinstance(item, Edge):
            if item.rule or any(rule in blocked for bit in bits(lacking) for rule in model.makers.get(bit, ())):
                continue
            what, spot = (
                "the door" if item.door else "the way on",
                Spot(model.network.places[item.tail].world, item.start if item.door else item.end),
            )
            what = f"{what} at {spot.at[0]},{spot.at[1]}"
        else:
            what, spot = item.deed.words, item.deed.spot or Spot(-1, (0, 0))
        tests = [model.ledger.tests[bit] for bit in bits(lacking)]
        if any(test.variable[0] in ("fired", "delivered") for test in tests):
            trouble = "works only once, and that chance is gone"
        else:
            trouble = "needs " + " and ".join(dict.fromkeys(describe_need(model, test) for test in tests))
        where = f"In {_worlds(model, [spot.world])}, {what}" if spot.world >= 0 else what[0].upper() + what[1:]
        notes[Note(f"{where} {trouble}.", _place(spot) if spot.world >= 0 else Place())] = None
    return islice(notes, _MOST_LISTED)


def fatal_step(space: Space, before: Situation, move: Move, rescue: list[Move], tidy: bool) -> Iterator[Note]:
    """`rescue` is a way to win from before the step. A `tidy` player is lost even with everything picked up."""
    model, what, deed = space.model, move.what, move.deed
    world = model.network.places[move.visit.position.node].world
    spot = (
        Spot(world, what.start if what.door else what.end)
        if isinstance(what, Edge)
        else what.spot or Spot(world, move.square or model.network.spot_of(move.visit.position.node).at)
    )
    text = f"All is lost after {_step_words(model, move, spot)} in {_worlds(model, [spot.world])}"
    if move.answers:
        text += f" ({', '.join(move.answers)})"
    spent = (
        [
            entry
            for entry in space.written_by(deed)
            if entry.variable[0] in ("key", "item", "gold")
            and move.result.values[entry.index] < before.values[entry.index]
        ]
        if deed
        else []
    )
    if spent:
        lost = before.values[spent[0].index] - move.result.values[spent[0].index]
        price = money(lost) if spent[0].variable == ("gold",) else describe_variable(model, spent[0].variable)
        text += f": {price} was spent on that"
    yield Note(f"{text}.", _place(spot))
    ahead = Outlook(model, move.result)
    left = [
        each.what
        for each in rescue
        if isinstance(each.what, Deed) and each.what not in ahead.stands and is_live(each.what, before.truth)
    ]
    if left and not tidy:
        for words, there in [(each.words, each.spot) for each in left if each.spot][:_MOST_LISTED]:
            text = f"It was left behind: {words} in {_worlds(model, [there.world])} can no longer be done."
            yield Note(text, _place(there))
        if isinstance(what, Edge) and what.door:
            yield Note(
                "Give that door a condition, so that it opens only for a party that has this, or add a way back.",
                _place(spot),
            )
    elif lacking := list(missing(space, move.result, rescue)):
        yield from lacking
    elif isinstance(what, Edge):
        yield Note("There is no way back from there, and no way on to the ending.", _place(spot))


def _step_words(model: Model, move: Move, spot: Spot) -> str:
    what, at = move.what, f"{spot.at[0]},{spot.at[1]}"
    if isinstance(what, Deed):
        return what.words
    if what.door:
        return f"taking the door at {at}"
    return {"board": f"boarding the vehicle at {at}", "disembark": f"going ashore at {at}"}.get(
        what.action.verb, f"stepping on {at}"
    )


def _worlds(model: Model, numbers: list[int]) -> str:
    names = [world_name(model.survey.scenes[number].world) for number in numbers[:_MOST_LISTED]]
    if len(numbers) > _MOST_LISTED:
        names.append(f"{len(numbers) - _MOST_LISTED} more")
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _place(spot: Spot) -> Place:
    return Place(*spot)

"""The deeds with objects, locks and hidden things."""

from collections import defaultdict
from collections.abc import Iterator

from dcformats import Item, Trigger
from dcworld.analysis.model.consequences import Consequences, Scope
from dcworld.analysis.model.logic import LIFT, Deed, Spot, Terms, Test, Write, has, one_of
from dcworld.analysis.model.survey import Lying, Survey
from dcworld.content import rules
from dcworld.content.blocks import FOUND, UNLOCKED
from dcworld.engine import gates, lines, members
from dcworld.engine.actions import Action
from dcworld.engine.describe import the

PLAINLY, BY_THE_WAY = Terms(), Terms(incidental=True)
_ALWAYS_CASTABLE = ("view", "locate-doors")


def deeds(survey: Survey) -> Iterator[Deed]:
    seen = set()
    for lying in survey.lying:  # The list grows as fights turn up loot.
        if lying.variable not in seen:
            seen.add(lying.variable)
            yield from _with_lying(survey, lying)
    for records in list(survey.items.values()):
        for item in records:
            yield from _with_carried(survey, item)
    yield from _unlocking(survey)
    yield from _searching(survey)


def lifting(survey: Survey, item: Item) -> tuple[Test, ...]:
    return (has(LIFT, item.weight),) if item.weight > members.carrying_limit(survey.game.state.party[0]) else ()


def unguarded(survey: Survey, spot: Spot) -> tuple[Test, ...]:
    """A monster that stands over something is left out: it can always be beaten."""
    return survey.not_barring(spot, ("guard",))


def taking(found: Consequences, lying: Lying) -> None:
    item = lying.item
    gone = Write(lying.variable, "add", -1)
    terms = PLAINLY._replace(spends=(has(lying.variable),))
    found.write(terms._replace(incidental=item.type == "chest"), gone)
    found.receive(terms, item, found=True)
    found.fire(terms, Scope((lying.spot.world,), item.id), item.triggers, "take")


def _with_lying(survey: Survey, lying: Lying) -> Iterator[Deed]:
    item, spot = lying
    scope, there, name = Scope((spot.world,), item.id), has(lying.variable), the(item)
    if item.type == "vehicle":
        found = Consequences(survey)
        _looking(found, scope, item, Terms(doubt=f"looking at {name}, which can be moved"))
        if any(trigger.when == "look" for trigger in item.triggers):
            yield Deed(f"looking at {name}", spot, (Action("look", item),), survey.around(spot), (), found.rules())
        found, terms = Consequences(survey), Terms(placed=True, doubt=f"the use trigger of {name}")
        found.fire(terms, scope, item.triggers, "use")
        found.rule(terms._replace(incidental=True)).launches = item.vehicle
        yield Deed(f"boarding {name}", spot, (Action("board", item),), survey.around(spot), (), found.rules())
        return
    found = Consequences(survey)
    _looking(found, scope, item)
    if found.rules():
        yield Deed(f"reading {name}", spot, (Action("look", item),), survey.around(spot, True), (there,), found.rules())
    needs = (there, *unguarded(survey, spot))
    if item.weight < rules.NOT_WORTH_TAKING:
        found = Consequences(survey)
        taking(found, lying)
        action = Action("get", item)
        yield Deed(
            f"taking {name}", spot, (action,), survey.around(spot), (*needs, *lifting(survey, item)), found.rules()
        )
    if item.type == "chest":
        yield from _with_chest(survey, lying, needs)
    elif _has_trigger(item, "use"):
        found = Consequences(survey)
        _using(found, scope, item)
        yield Deed(f"using {name}", spot, (Action("use", item),), survey.around(spot), needs, found.rules())


def _has_trigger(item: Item, when: str) -> bool:
    return any(trigger.when == when for trigger in item.triggers)


def _looking(found: Consequences, scope: Scope, item: Item, terms: Terms = PLAINLY) -> None:
    found.hear(terms, item.name, item.description)
    found.hear_lines(terms, lines.lines_of(found.survey.game.adventure, item))
    found.fire(terms, scope, item.triggers, "look")


def _using(found: Consequences, scope: Scope, item: Item, terms: Terms = PLAINLY) -> None:
    found.fire(terms, scope, item.triggers, "use")
    if item.type in ("book", "sign"):
        _looking(found, scope, item, terms)


def _with_chest(survey: Survey, lying: Lying, needs: tuple[Test, ...]) -> Iterator[Deed]:
    item, spot = lying
    found, terms, locked = Consequences(survey), Terms(spends=needs[:1]), has(("chest-lock", *spot, item.id))
    found.write(terms._replace(incidental=True), Write(lying.variable, "add", -1))
    found.earn(terms, item.value or rules.SURE_CHEST)
    for inside in item.contents:
        found.spill(terms, inside, spot)
    found.fire(terms, Scope((spot.world,), item.id), item.triggers, "use")
    if item.lock:
        found.write(terms._replace(incidental=True).needing(locked), Write(locked.variable, "add", -1))
    action = Action("break" if item.lock else "open", item)
    yield Deed(f"opening {the(item)}", spot, (action,), survey.around(spot), needs, found.rules())
    if item.lock:
        opened = Write(locked.variable, "add", -1)
        deed = _turning_key(survey, the(item), spot, Action("unlock", item), item.lock, locked, opened, True)
        deed.needs += needs
        yield deed


def _with_carried(survey: Survey, item: Item) -> Iterator[Deed]:
    if item.type == "gold-sack":
        return
    held, name, scope = has(("item", item.id)), the(item), Scope((), item.id)
    if item.type == "vehicle":
        found = Consequences(survey)
        found.write(PLAINLY, Write(held.variable, "add", -1))
        found.rule(PLAINLY._replace(placed=True)).launches = item.vehicle
        found.fire(Terms(doubt=f"the use trigger of {name}"), scope, item.triggers, "use")
        if item.id in survey.given:
            yield Deed(f"bringing out {name}", None, (Action("board", item),), None, (held,), found.rules())
        return
    if not gates.is_portable(item) and item.id not in survey.given:
        return
    found = Consequences(survey)
    _looking(found, scope, item)
    if found.rules():
        yield Deed(f"reading {name}", None, (Action("look", item),), None, (held,), found.rules())
    strengthens = item.effect == "strength" and item.units > 0
    if item.type != "chest" and (_has_trigger(item, "use") or strengthens):
        found, terms = Consequences(survey), PLAINLY
        if item.type in ("scroll", "staff") and item.spell not in _ALWAYS_CASTABLE:
            terms = Terms(doubt=f"the use trigger of {name}, which waits for its spell")
        _using(found, scope, item, terms)
        charged = using_up(found, item)
        if strengthens:
            found.strengthen(
                PLAINLY._replace(spends=(held,) if item.type in ("food", "potion") else ()).needing(*charged)
            )
        needs = (held, *charged) if item.type == "staff" else (held,)
        yield Deed(f"using {name}", None, (Action("use", item),), None, needs, found.rules())


def using_up(found: Consequences, item: Item) -> tuple[Test, ...]:
    """Add what one use takes from an object. The result is what it must have left."""
    if item.type in ("potion", "food", "scroll"):
        found.write(BY_THE_WAY._replace(spends=(has(("item", item.id)),)), Write(("item", item.id), "add", -1))
    elif item.type in ("staff", "amulet", "ring", "gem"):
        charged = has(("charges", item.id))
        found.write(BY_THE_WAY.spending(charged), Write(charged.variable, "add", -1))
        return (charged,)
    return ()


def _unlocking(survey: Survey) -> Iterator[Deed]:
    for number, scene in survey.scenes.items():
        for door in scene.doors:
            spot = Spot(number, door.at)
            if door.lock:
                locked = one_of(("lock", number, door.number), True)
                action, opened = Action("unlock", number=door.number), Write(locked.variable, "set", False)
                yield _turning_key(survey, "the door", spot, action, door.lock, locked, opened)
            if door.only_if and door.refusal:
                found = Consequences(survey)
                found.hear(found.unless(PLAINLY, door.only_if), door.refusal)
                needs = (one_of(("lock", number, door.number), False),)
                yield Deed(
                    "trying the door", spot, (Action("enter", number=door.number),), [spot], needs, found.rules()
                )
    for spot, blocks in survey.blocks.items():
        for block in blocks & UNLOCKED.keys():
            locked = one_of(("block", *spot), block)
            opened = Write(locked.variable, "set", UNLOCKED[block])
            yield _turning_key(survey, "the door", spot, Action("unlock", at=spot.at), 0, locked, opened)


def _turning_key(
    survey: Survey, what: str, spot: Spot, action: Action, code: int, locked: Test, opened: Write, idle: bool = False
) -> Deed:
    """An `idle` lock opens no way, so it is of interest only for the key that it takes."""
    found, terms = Consequences(survey), Terms(spends=(locked,))
    found.write(terms._replace(incidental=idle), opened)
    if code in survey.wearing_codes:
        found.write(terms, Write(("key", code), "add", -1))
    words = f"unlocking {what} at {spot.at[0]},{spot.at[1]}"
    return Deed(words, spot, (action,), survey.around(spot), (locked, has(("key", code))), found.rules())


def _searching(survey: Survey) -> Iterator[Deed]:
    hidden: dict[Spot, list[Spot]] = defaultdict(list)
    waiting: dict[Spot, list[Trigger]] = defaultdict(list)
    for spot, blocks in survey.blocks.items():
        for square in survey.scenes[spot.world].around(spot.at, 1) if blocks & FOUND.keys() else ():
            hidden[Spot(spot.world, square)].append(spot)
    for number, scene in survey.scenes.items():
        for trigger in scene.triggers:
            for square in gates.reach(scene, trigger.at, across=False) if trigger.when == "search" else ():
                waiting[Spot(number, square)].append(trigger)
    alike: dict[object, list[Spot]] = defaultdict(list)
    for site in {**hidden, **waiting}:
        triggers = waiting[site]
        # The order in which several triggers run depends on where the party stands.
        several = len({trigger.at for trigger in triggers}) > 1
        alike[site if several else (site.world, *hidden[site], *(trigger.id for trigger in triggers))].append(site)
    for sites in alike.values():
        found, doors, triggers = Consequences(survey), hidden[sites[0]], waiting[sites[0]]
        for door in doors:
            for block in survey.blocks[door] & FOUND.keys():
                unfound = one_of(("block", *door), block)
                found.write(PLAINLY.spending(unfound), Write(unfound.variable, "set", FOUND[block]))
        found.fire(PLAINLY, Scope((sites[0].world,)), triggers, "search")
        spot = doors[0] if doors else Spot(sites[0].world, triggers[0].at)
        sites.sort(key=lambda site: site.at[0] != spot.at[0] and site.at[1] != spot.at[1])
        yield Deed(f"searching at {spot.at[0]},{spot.at[1]}", spot, (Action("search"),), sites, (), found.rules())


def hunting(survey: Survey) -> Iterator[Deed]:
    for number, scene in survey.scenes.items():
        if gates.has_roamers(scene.world) or scene.world.type == "arena":
            found = Consequences(survey)
            found.earn(PLAINLY, rules.SURE_GOLD * gates.has_roamers(scene.world), rules.SURE_EXPERIENCE)
            yield Deed("hunting", None, (Action("hunt"),), None, (), found.rules(), (number,), hunts=True)

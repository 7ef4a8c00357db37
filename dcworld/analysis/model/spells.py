"""The deeds of magic that can open a way."""

from collections.abc import Iterator

from dcformats import Item
from dcworld.analysis.model.consequences import Consequences, Scope
from dcworld.analysis.model.logic import Deed, Spot, Terms, Test, has
from dcworld.analysis.model.survey import Survey
from dcworld.analysis.model.things import BY_THE_WAY, PLAINLY, taking, using_up
from dcworld.engine import gates, lines, magic
from dcworld.engine.actions import Action
from dcworld.engine.describe import name_of, the


def deeds(survey: Survey) -> Iterator[Deed]:
    for item in list(survey.of_type("scroll", "staff")):
        for words, found, action, spot, needs, worlds in _castings(survey, item):
            charged = using_up(found, item)
            found.fire(BY_THE_WAY, Scope(worlds, item.id), item.triggers, "use")
            sites = None
            if spot:
                squares = survey.scenes[spot.world].around(spot.at, item.range)
                sites = [Spot(spot.world, square) for square in dict.fromkeys(squares)]
            needs = (has(("item", item.id)), *charged, *needs)
            yield Deed(f"casting {the(item)}{words}", spot, (action,), sites, needs, found.rules(), worlds)


type _Casting = tuple[str, Consequences, Action, Spot | None, tuple[Test, ...], tuple[int, ...]]


def _castings(survey: Survey, item: Item) -> Iterator[_Casting]:
    adventure, cast = survey.game.adventure, Action("cast", item)
    match item.spell:
        case "exit":
            for number in survey.scenes:
                if way_out := magic.way_out(adventure, number):
                    found = Consequences(survey)
                    found.send(PLAINLY, Scope((number,)), Spot(*way_out))
                    yield "", found, cast, None, (), (number,)
        case "float-object":
            for lying in {one.variable: one for one in survey.lying if gates.is_portable(one.item)}.values():
                found, world = Consequences(survey), lying.spot.world
                taking(found, lying)
                # Whether it is in view depends on the very square, and on doors.
                doors = [Test(("block", *spot)) for spot in survey.blocks if spot.world == world]
                for rule in found.rules():
                    rule.terms = rule.terms.watching(doors)._replace(placed=True)
                needs = (has(lying.variable), *survey.not_barring(lying.spot))
                yield f" on {the(lying.item)}", found, cast._replace(other=lying.item), lying.spot, needs, (world,)
        case "eavesdrop":
            for person in survey.everyone():
                found = Consequences(survey)
                for line in lines.lines_of(adventure, person.character):
                    found.hear(found.provided(PLAINLY, line.only_if), f"{line.keyword}: {line.say}")
                needs = (person.is_a(*survey.roles_of(person)),)
                action = cast._replace(who=person.character.id)
                yield f" on {name_of(person.character)}", found, action, person.spot, needs, (person.spot.world,)
        case "duplicate-object" | "recharge":
            for other in [records[0] for records in survey.items.values()]:
                if other.type in ("vehicle", "gold-sack") or (
                    other.type in ("scroll", "staff") and other.spell == item.spell
                ):
                    continue
                found = Consequences(survey)
                plain = item.spell == "duplicate-object" and other.uses <= 1 and other.type not in ("staff", "food")
                terms = PLAINLY if plain else Terms(doubt=f"the spell of {the(item)} on {the(other)}")
                if item.spell == "duplicate-object" or other.type in ("staff", "amulet", "ring", "gem"):
                    found.gain(
                        terms._replace(spends=(has(("charges" if item.type == "staff" else "item", item.id)),)), other
                    )
                yield f" on {the(other)}", found, cast._replace(other=other), None, (has(("item", other.id)),), ()

"""The regions of every world, and what it takes to be in each."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from dcformats import Door
from dcworld.analysis.model.consequences import level_gate, tested
from dcworld.analysis.model.logic import Spot, Test, has, one_of
from dcworld.analysis.model.regions import Regions
from dcworld.analysis.model.sight import Sight
from dcworld.analysis.model.survey import Survey
from dcworld.content import rules
from dcworld.content.rules import Means
from dcworld.engine import gates, travel
from dcworld.engine.actions import Square

GEAR = (has(("gear", "rope")), has(("gear", "hooks")))


def class_of(vehicle: Means) -> Means:
    """One vehicle that stands for all that cross the same ground."""
    if vehicle in rules.FLYING:
        return rules.FLYING[0]
    return next(other for other, grounds in rules.CROSSES.items() if grounds == rules.CROSSES[vehicle])


def goal_of(survey: Survey, door: Door) -> Spot | None:
    goal = travel.arrival(survey.game, door)
    return Spot(*goal) if goal and goal[0] in survey.scenes else None


def door_needs(survey: Survey, world: int, door: Door, lockable: bool) -> tuple[Test, ...]:
    """All but a condition of being `near` something, which depends on where the door is taken from."""
    needs = [tested(condition) for condition in door.only_if if condition.test != "near"]
    needs += [one_of(("lock", world, door.number), False)] if lockable or survey.scenes[world].is_locked(door) else []
    goal = goal_of(survey, door)
    return (*needs, *(level_gate(survey, goal.world) if goal and goal.world != world else ()))


class Land:
    def __init__(self, survey: Survey, sight: Sight, special: Iterable[Spot]) -> None:
        """Each `special` square is a region by itself."""
        self._survey = survey
        self.classes = sorted({class_of(item.vehicle) for item in survey.of_type("vehicle")})
        self._walking: list[Means] = ["foot", "climbing"] if survey.climbs else ["foot"]
        self._apart: dict[int, dict[Square, Hashable | None]] = defaultdict(dict)
        for spot, watches in sight.watches.items():
            alike = all(spot in watch.always and spot != watch.monster.spot for watch in watches)
            self._apart[spot.world][spot.at] = frozenset(watch.monster.variable for watch in watches) if alike else None
        guarded = (spot for spot in survey.people_at if survey.not_barring(spot, ("guard",)))
        for spot in (*survey.blocks, *guarded, *special):
            if survey.scenes[spot.world].world.contains(*spot.at):
                self._apart[spot.world][spot.at] = None
        self._regions: dict[int, Regions] = {}
        self._kinds: dict[bool, bytes] = {}

    def regions(self, world: int) -> Regions:
        if world not in self._regions:
            scene = self._survey.scenes[world]
            if scene.outdoors not in self._kinds:
                tables = [
                    gates.passable(scene.tiles, means, scene.outdoors) for means in (*self._walking, *self.classes)
                ]
                kinds = {(0,) * len(tables): 0}
                self._kinds[scene.outdoors] = bytes(
                    kinds.setdefault(ways, len(kinds)) for ways in zip(*tables, strict=True)
                )
            self._regions[world] = Regions(scene, self._kinds[scene.outdoors], self._apart[world])
        return self._regions[world]

    def region_of(self, spot: Spot) -> int:
        return self.regions(spot.world).at(spot.at)

    def is_special(self, spot: Spot) -> bool:
        return self._apart[spot.world].get(spot.at, ()) is None

    def is_plain(self, spot: Spot) -> bool:
        """Whether it is ground that can be walked on, whatever happens."""
        return self._survey.is_firm(spot) and not self._survey.not_barring(spot, ("guard",))

    def footings(self, spot: Spot, means: Means) -> list[tuple[Test, ...]]:
        """The ways in which the ground of a square may bear the party: what each needs."""
        survey, found, borne = self._survey, list[tuple[Test, ...]](), set[int]()
        for way in self._walking if means == "foot" else [means]:
            if blocks := set(survey.may_be_on(spot, way)) - borne:
                borne |= blocks
                block = () if survey.is_firm(spot, way) and not found else (one_of(("block", *spot), *blocks),)
                found.append((*block, *(GEAR if way == "climbing" else ())))
        return found

    def ways_onto(self, spot: Spot, means: Means) -> list[tuple[Test, ...]]:
        unbarred = self._survey.not_barring(spot, ("guard",))
        return [(*needs, *unbarred) for needs in self.footings(spot, means)]

    def special_squares(self) -> list[Spot]:
        return [Spot(world, at) for world, marks in self._apart.items() for at, mark in marks.items() if mark is None]

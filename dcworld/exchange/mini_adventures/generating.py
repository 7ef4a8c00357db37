"""Making an ordinary adventure out of a mini adventure file: a village, the land around it, and a place per task."""

from copy import replace
from random import Random

from dcformats import Adventure, Door, Line, TextBlock, renewed
from dcformats.vocabulary import Place
from dcworld.exchange.mini_adventures import places
from dcworld.exchange.mini_adventures.board import Posting, board, taken, welcome
from dcworld.exchange.mini_adventures.country import country
from dcworld.exchange.mini_adventures.files import Plan
from dcworld.exchange.mini_adventures.village import CELLAR_DOOR, village, village_name

_VILLAGE, _COUNTRY, _CELLAR = 0, 1, 2


def generate(plan: Plan, seed: int) -> Adventure:
    """The same plan and seed give the same bytes."""
    random = Random(f"{plan.id} {seed}")
    adventure = Adventure()
    name, kinds = village_name(random), _chosen_places(plan, random)
    land, roads = country(_COUNTRY, name, [kind for kind in kinds if kind != "cellar"], random)
    cellar = adventure.worlds.add(places.cellar(_CELLAR, (_VILLAGE, CELLAR_DOOR)))
    adventure.worlds.add(land)
    postings = []
    for task, kind, place_name in zip(plan.tasks, kinds, places.names(kinds, random), strict=True):
        puzzle = task.puzzle
        adventure.puzzles[puzzle.id] = replace(puzzle, pooled=False)
        if kind == "cellar":
            cellar.puzzle = puzzle.id
            postings.append(Posting(puzzle, cellar.name, None))
            continue
        road, number = roads.pop(0), len(land.doors)
        world = places.add_place(adventure, kind, place_name, puzzle, (_COUNTRY, number), random)
        refusal = f"You have no business in the {place_name} yet. Take its task from the notice board first."
        land.doors.append(
            Door(number=number, at=road.end, to=(world.number, 0), only_if=taken(puzzle), refusal=refusal)
        )
        postings.append(Posting(puzzle, place_name, road.direction))
    notice = TextBlock(number=1, name="Notice board", lines=(Line(say=plan.title),))
    adventure.texts[notice.number] = notice
    home = village(
        adventure, name, board(plan, postings, notice.number, random), postings, (_COUNTRY, 0), (_CELLAR, 0), random
    )
    home.triggers.append(welcome(plan))
    adventure.worlds.add(home)
    adventure.settings.title = plan.title
    adventure.settings.ending = f"Every task on the board is done, and {name} will not forget who did them."
    adventure.settings.hints = [posting.directions for posting in postings]
    adventure.intro = f"{plan.story}\n\nThe road brings you to {name}, where a notice board stands on the green.\n"
    for number in adventure.worlds:
        adventure.worlds[number] = renewed(adventure.worlds[number], lambda: f"{random.getrandbits(48):012x}")
    return adventure


def _chosen_places(plan: Plan, random: Random) -> list[Place]:
    """A place for each task, as varied as their puzzles allow. Those with the least choice choose first."""
    chosen: dict[int, Place] = {}
    for index, task in sorted(enumerate(plan.tasks), key=lambda entry: len(entry[1].places)):
        allowed = [place for place in task.places if place != "cellar" or place not in chosen.values()]
        chosen[index] = random.choice([place for place in allowed if place not in chosen.values()] or allowed)
    return [chosen[index] for index in range(len(plan.tasks))]

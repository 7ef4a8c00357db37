"""Putting a puzzle into a world, as ordinary objects, characters and triggers."""

from copy import replace
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from dcformats import Adventure, Character, Door, Effect, Item, Puzzle, Stats, Trigger, World
from dcformats.puzzles import PuzzleMonster
from dcworld.content.language import N_, _, spelling_key
from dcworld.content.puzzles.pictures import PICTURES
from dcworld.content.puzzles.rewards import reward_effects
from dcworld.content.puzzles.rules import spot_keys
from dcworld.content.puzzles.tables import MONSTERS, SPEAKERS, THINGS
from dcworld.content.rules import FIXED
from dcworld.engine.puzzles.spots import choose_spots, spots_in, ways_down
from dcworld.engine.puzzles.story import EARLY, Story, capitalized, thing_name
from dcworld.terrain.areas import Square

# Each has a name of its own, so that a typed command can tell them apart.
_WRITINGS = (
    N_("Writing"), N_("Inscription"), N_("Scratches"), N_("Chalk marks"), N_("Carving"), N_("Plaque"), N_("Scrawl"),
    N_("Runes"),
)  # fmt: skip


class Furnishing(NamedTuple):
    """What a puzzle adds to a world."""

    objects: list[Item]
    characters: list[Character]
    triggers: list[Trigger]
    doors: list[Door]
    """The ways down, shut until it is solved. They stand in for the doors of the same numbers."""


def expand(adventure: Adventure, world: World, puzzle: Puzzle, seed: int) -> Furnishing:
    """A puzzle that fits the world, laid out in it."""
    key = "p" + blake2b(f"{world.id} {puzzle.id}".encode(), digest_size=5).hexdigest()
    random = Random(f"{seed} {key}")
    reward = reward_effects(
        puzzle.reward_text, puzzle.reward_gold, puzzle.reward_xp, puzzle.reward_magic, puzzle.min_level, key, random
    )
    doors = ways_down(adventure, world)
    if doors:
        reward.append(Effect(do="say", text=_("Stone grinds on stone: the way down is open.")))
    story = Story(puzzle, key, reward)
    keys = spot_keys(puzzle)
    places = list(dict.fromkeys(keys))
    writings = [place for place in places if isinstance(place, int) and puzzle.steps[place].type == "read"]
    chosen = choose_spots(adventure, world, spots_in(adventure, world), [at in writings for at in places], random)
    made = Furnishing([], [], [story.opening()], [_shut(door, story) for door in doors])
    for place, spot in zip(places, chosen, strict=True):
        if isinstance(place, str):
            _add_thing(made, story, [position for position, at in enumerate(keys) if at == place], spot)
        elif place in writings:
            made.objects.append(_writing(story, place, _(_WRITINGS[writings.index(place)]), spot))
        elif (step := puzzle.steps[place]).type == "fight":
            _add_monster(made, story.id(place + 1), step.monster, step.name, spot, story.meeting(place, "defeat"))
        else:
            _add_find(made, story, place, spot)
    return made


def _shut(door: Door, story: Story) -> Door:
    refusal = _("The way down is sealed. It will open when you have solved {title}.").format(title=story.puzzle.title)
    return replace(door, only_if=(*door.only_if, *story.solved()), refusal=f"{door.refusal} {refusal}".strip()[:400])


def _add_thing(made: Furnishing, story: Story, positions: list[int], spot: Square) -> None:
    name = story.steps[positions[0]].thing
    id, key = story.id(positions[0] + 1), spelling_key(name)
    own = next((thing.text for thing in story.puzzle.things if spelling_key(thing.name) == key), "")
    reads = [position for position in positions if story.steps[position].type in EARLY]
    waiting = [position for position in positions if position not in reads]
    triggers = [story.meeting(position, "look") for position in reads]
    speech = [story.steps[position].text for position in reads if key in SPEAKERS]
    triggers += story.using_thing(id, waiting, speech) if waiting or speech else ()
    made.objects.append(
        Item(
            id=id,
            name=thing_name(name),
            at=spot,
            weight=FIXED,
            description=" ".join((own or (_(THINGS[key][1]) if key in THINGS else "")).split()),
            picture=key if key in THINGS else "curio",
            triggers=tuple(triggers),
        )
    )
    x, y = spot
    beside = (spot, (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
    made.triggers.extend(story.meeting(position, "step", square) for position in reads for square in beside)


def _writing(story: Story, position: int, name: str, spot: Square) -> Item:
    return Item(
        id=story.id(position + 1),
        name=name,
        type="sign",
        sign_kind="wall",
        at=spot,
        weight=FIXED,
        picture="writing",
        triggers=(story.meeting(position, "look"),),
    )


def _add_find(made: Furnishing, story: Story, position: int, spot: Square) -> None:
    step = story.steps[position]
    triggers = [story.meeting(position, "take")]
    for later, other in enumerate(story.steps):
        if other.item and other.type != "find" and story.find_of(other) == position:
            triggers.append(story.using_item(later))
    name = capitalized(step.item)
    made.objects.append(Item(id=story.id(position + 1), name=name, at=spot, weight=0, triggers=tuple(triggers)))
    if step.guard:
        _add_monster(made, story.id(position + 1, "guard"), step.guard, "", spot)


def _add_monster(made: Furnishing, id: str, kind: PuzzleMonster, name: str, spot: Square, *triggers: Trigger) -> None:
    monster = MONSTERS[kind]
    stats = Stats(level=monster.level, hit_points=monster.hit_points, damage=monster.damage)
    made.characters.append(
        Character(
            id=id,
            name=name or _(monster.name),
            role="monster",
            type=monster.creature,
            at=spot,
            own_stats=stats,
            # It waits to be attacked, so that it bars no way but that to its own spot.
            sight=0,
            picture=kind if kind in PICTURES else "",
            triggers=triggers,
        )
    )

"""A mini adventure's village: a green with the notice board, an inn with work and a cellar, and a smithy."""

from copy import replace
from random import Random

from dcformats import Adventure, Character, Door, Effect, Item, Line, Option, TextBlock, Trigger, World
from dcworld.content.presets import character_presets, preset
from dcworld.content.stamps import plan
from dcworld.content.words import money_text
from dcworld.exchange.mini_adventures.board import Posting, taken
from dcworld.terrain.areas import Area, Box, Square, put_in
from dcworld.terrain.generators.land import Land
from dcworld.terrain.shapes import scattered

CELLAR_DOOR = 1
_WIDTH, _HEIGHT = 28, 15
_GATE, _BOARD = (15, 14), (14, 11)
_FIRST = (
    "Alder", "Ash", "Barley", "Birch", "Bram", "Clay", "Crow", "Elm", "Fern", "Fox", "Hazel", "Heron", "Holly", "Lark",
    "Marl", "Nettle", "Oak", "Otter", "Pipe", "Reed", "Rook", "Rush", "Sedge", "Stan", "Tansy", "Thorn", "Wether",
    "Whin", "Willow", "Wren", "Yarrow", "Yew",
)  # fmt: skip
_LAST = (
    "bourne", "bridge", "brook", "bury", "by", "combe", "cote", "dale", "den", "field", "ford", "ham", "hurst", "ley",
    "mere", "minster", "stead", "stoke", "stow", "thorpe", "ton", "well", "wick", "worth",
)  # fmt: skip
_WAGE, _TOIL = 40, 3


def village_name(random: Random) -> str:
    return random.choice(_FIRST) + random.choice(_LAST)


def village(
    adventure: Adventure,
    name: str,
    board: Item,
    postings: list[Posting],
    outside: tuple[int, int],
    cellar: tuple[int, int],
    random: Random,
) -> World:
    """World 0. The texts and statistics of its people are added to the adventure."""
    land = Land(_WIDTH, _HEIGHT, random, lambda done, total: None)
    land.paint(scattered(Area.of_box(land.box), 7, random), "shrub")
    land.paint(scattered(Area.of_box(land.box), 7, random), "small-tree")
    land.fill(Box(1, 9, _WIDTH - 2, 1), "gravel")
    land.fill(Box(_GATE[0], 9, 1, _HEIGHT), "gravel")
    land.fill(Box(13, 10, 7, 3), "gravel")
    land[17, 11] = "water-fountain"
    land.fill(Box(2, 11, 8, 3), "fence-horizontal")
    land.fill(Box(2, 12, 8, 1), "vegetable-garden")
    land[22, 12] = land[25, 11] = land[24, 13] = land[16, 3] = "large-tree"
    inn, smithy = _build(land, "inn", "brick", 1), _build(land, "shop", "stone", 17)
    ladder = max(land.area("plant").within(inn))
    land[ladder] = "ladder-down"
    down = Door(number=CELLAR_DOOR, at=ladder, to=cellar, direction="down")
    for posting in postings:
        if posting.direction is None:
            refusal = "The trapdoor is bolted. It will be opened for whoever takes its task from the notice board."
            down = replace(down, only_if=taken(posting.puzzle), refusal=refusal)
    return World(
        name=name,
        type="small-town",
        width=_WIDTH,
        height=_HEIGHT,
        description="An inn and a smithy face the green, where the notice board stands.",
        doors=[Door(at=_GATE, to=outside, direction="south"), down],
        objects=[replace(board, at=_BOARD)],
        characters=[
            _innkeeper(adventure, _behind_the_counter(land, inn)),
            _smith(adventure, _behind_the_counter(land, smithy)),
            _pedlar(adventure),
            _elder(adventure, postings),
        ],
        map=land.blocks,
    )


def _build(land: Land, name: str, material: str, x: int) -> Box:
    """Put up a building whose door opens on the street."""
    building = plan(name, material)
    box = Box(x, 9 - building.height, building.width, building.height)
    put_in(land.blocks, land.width, box, building.map)
    return box


def _behind_the_counter(land: Land, building: Box) -> Square:
    x, y = min(land.area("counter-top-center").within(building))
    return x, y - 1


def _person(adventure: Adventure, kind: str, at: Square, lines: dict[str, str]) -> Character:
    character, stats = next(entry for entry in character_presets() if entry.character.name == kind)
    text = TextBlock(
        number=max(adventure.texts) + 1, name=kind, lines=tuple(Line(keyword=k, say=say) for k, say in lines.items())
    )
    adventure.texts[text.number] = text
    if stats:
        stats = replace(stats, number=max(adventure.stats, default=32) + 1)
        adventure.stats[stats.number] = stats
    return replace(character, at=at, text=text.number, stats=stats.number if stats else character.stats, moves="stays")


def _innkeeper(adventure: Adventure, at: Square) -> Character:
    lines = {
        "hello": "Beer, a bed, or work if your purse is light.",
        "work": f"There are always pots to scour. It is hard on the back, and pays {money_text(_WAGE)} a shift.",
    }
    shift = (
        Effect(do="say", text="You scour pots until you can see your face in them."),
        Effect(do="hurt", amount=_TOIL),
        Effect(do="give-gold", money=_WAGE),
    )
    offer = Effect(do="ask", text="Will you take a shift?", options=(Option(text="Yes", then=shift), Option(text="No")))
    work = Trigger(name="Paid work", when="keyword", keyword="work", once=False, then=(offer,))
    return replace(_person(adventure, "Innkeeper", at, lines), triggers=(work,))


def _smith(adventure: Adventure, at: Square) -> Character:
    greeting = "Off on the board's business? Not with that knife, I hope. Buy a blade, and something to stop one."
    return _person(adventure, "Blacksmith", at, {"hello": greeting})


def _pedlar(adventure: Adventure) -> Character:
    pedlar = _person(adventure, "Outfitter", (19, 10), {"hello": "Food for the road, and physic for the road back."})
    wares = tuple(map(preset, ("Bread", "Trail rations", "Healing herbs", "Healing potion", "Antidote")))
    adventure.stats[pedlar.stats] = replace(adventure.stats[pedlar.stats], name="Wares: pedlar", backpack=wares)
    return replace(pedlar, name="Pedlar", type="farmer")


def _elder(adventure: Adventure, postings: list[Posting]) -> Character:
    lines = {
        "hello": "Have you come about the board? I can tell you the way, and give you some advice.",
        "board": "Take one task, see it through, and come back to strike it off. Then take the next.",
        "way": " ".join(posting.directions for posting in postings),
        "advice": "Read everything, and look in your journal before you guess. A wrong guess hurts.",
    }
    return replace(_person(adventure, "Villager", (11, 10), lines), name="Elder", type="lord")

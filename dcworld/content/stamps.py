"""The plans of buildings: the built-in stamps, and the others that a generated town is made of."""

from functools import cache

from dcformats import BLOCK_NUMBERS, Stamp

# fmt: off
_LEGEND = {
    "#": "{}-wall", "w": "window-on-{}-wall", "F": "{}-fireplace", "D": "{}-door", "i": "torch-left",
    "j": "torch-right", ".": "floor-tiles", ",": "floor-tiles-2", ":": "floor-tiles-3", "b": "bed-left",
    "B": "bed-right", "[": "table-left", "=": "table-center", "]": "table-right", "t": "small-table", ">": "chair",
    "v": "chair-2", "<": "chair-3", "^": "chair-4", "(": "counter-top-left", "-": "counter-top-center",
    ")": "counter-top-right", "c": "chest-left", "C": "chest-right", "k": "beer-keg-left", "K": "beer-keg-right",
    "p": "plant", "m": "full-length-mirror", "O": "water-fountain", "u": "ladder-up", "d": "ladder-down",
    "'": "grass", "g": "gravel", "*": "shrub", "~": "river-water", "H": "vertical-bridge",
}
# fmt: on

# Each has its way in on the bottom row.
_PLANS = {
    "house": """
        ##w#F#w##
        #bB,,,,p#
        w,,,>t<,w
        #cC,,,,,#
        #p,,,,,m#
        ##w#D#w##
    """,
    "inn": """
        ##w###F###w###
        #bB,#,,,kK,kK#
        #,,,D,,,,,,,,#
        #####,,,,(--)#
        #bB,D,,,,,,,,w
        w,,,#,>[=]<,,#
        #cC,#,,,,,,,p#
        ##w####D##w###
    """,
    "shop": """
        ##w####w##
        #cC.m..cC#
        #........#
        #(----).p#
        w........w
        #p.......#
        ##w#D##w##
    """,
    "castle": """
        ~~~~~~~~~~~~~~~~~~~~~~~~~
        ~##w##~~~~~~~~~~~~~##w##~
        ~#u..###w##F#F##w###..d#~
        ~w...#bB,#p:v:p#kK.#...w~
        ~#...D,,,D:::::D...D...#~
        ~##D##cC,#:::::#[=]##D##~
        ~~#''#####j:::i#####''#~~
        ~~w'*''''##wDw##''''*'w~~
        ~~#''''*'''ggg'''*''''#~~
        ~~#gggggggggOggggggggg#~~
        ~##D##'''''ggg'''''##D##~
        ~#...#'*''''g''''*'#...#~
        ~w...######jDi######...w~
        ~#bB.#~~~~~~H~~~~~~#.cC#~
        ~##w##~'''''g'''''~##w##~
        ~~~~~~~'''''g'''''~~~~~~~
    """,
    "cottage": """
        ##F#w#
        #,,bB#
        w,,,,#
        #p,,t#
        ##D#w#
    """,
    "long house": """
        ##w###F##w##
        #bB,#,,,,,p#
        w,,,D,>[]<,w
        #bB,#,,,,,,#
        ##w####D#w##
    """,
    "chapel": """
        ###w###
        #p:t:p#
        w:::::w
        #^^:^^#
        w:::::w
        #^^:^^#
        ###D###
    """,
}
_STAMPS = {"house": "brick", "inn": "brick", "shop": "stone", "castle": "stone"}


@cache
def plan(name: str, material: str) -> Stamp:
    """A building of brick or of stone."""
    rows = _PLANS[name].split()
    blocks = bytes(BLOCK_NUMBERS[_LEGEND[mark].format(material)] for mark in "".join(rows))
    return Stamp(name=name, width=len(rows[0]), height=len(rows), map=blocks)


def built_in() -> dict[str, Stamp]:
    return {name: plan(name, material) for name, material in _STAMPS.items()}

"""How each block and figure is drawn in a picture, on a tile 16 pixels square.

A drawing is strokes, separated by semicolons. A stroke is a shape, a colour and coordinates: `r` a rectangle and `e` an
ellipse between two corners, `p` a polygon, `l` a line through points, `d` dots. The colour `ink` is a figure's own.
"""

# fmt: off
GROUNDS = {
    "deep": "r 1f4e8c 0 0 15 15; l 2b62a6 2 4 4 3 6 4; l 2b62a6 9 12 11 11 13 12",
    "shallow": "r 3a86c4 0 0 15 15; l 62a8dc 3 11 5 10 7 11; l 62a8dc 10 4 12 3 14 4",
    "sand": "r e6d29a 0 0 15 15; d d2b97c 2 3 9 1 13 7 5 9 10 12 1 14; d f3e5b8 6 5 14 13",
    "grass": "r 6aa84f 0 0 15 15; d 5a9744 3 3 4 2 5 3 10 11 11 10 12 11; d 7fba5e 12 4 2 12 7 8",
    "swamp": "r 5c7a45 0 0 15 15; e 4a7570 1 9 8 12; e 4a7570 9 2 14 4; l a3b262 4 2 4 6; l a3b262 6 3 6 6;"
             "l a3b262 12 9 12 13",
    "woods": "r 4c8a41 0 0 15 15",
    "rock": "r 8a8a72 0 0 15 15; d 76765f 2 14 13 2 1 4",
    "gravel": "r b89b6e 0 0 15 15; d 9c8058 2 2 8 4 13 2 4 8 11 9 7 13 14 14; d d0b78c 5 4 1 12 12 6 10 14",
    "river": "r 4fa3d8 0 0 15 15; l 9ad2f0 3 5 6 5; l 9ad2f0 9 11 12 11",
}
"""What nature lays down, lowest first. In a picture of a world their edges are rounded."""

FLOORS = {
    "tiles": "r 77726e 0 0 15 15; l 66615e 0 15 15 15 15 0; l 85807b 0 14 0 0 14 0",
    "boards": "r 8a6642 0 0 15 15; l 735336 0 3 15 3; l 735336 0 7 15 7; l 735336 0 11 15 11; l 735336 0 15 15 15;"
              "d 735336 4 1 11 5 6 9 13 13",
    "carpet": "r 7c3448 0 0 15 15; l a85060 8 2 13 8 8 13 2 8 8 2; d e0b060 8 8",
}
"""Grounds that people lay down, with straight edges."""

_COURSES = "l {0} 0 3 15 3; l {0} 0 7 15 7; l {0} 0 11 15 11; l {0} 0 15 15 15; l {0} 3 0 3 3; l {0} 11 0 11 3;" \
           "l {0} 7 4 7 7; l {0} 15 4 15 7; l {0} 3 8 3 11; l {0} 11 8 11 11; l {0} 7 12 7 15; l {0} 15 12 15 15;"
_WALLS = {
    "stone": "r b4b4bc 0 0 15 15;" + _COURSES.format("85858f"),
    "brick": "r ad5440 0 0 15 15;" + _COURSES.format("7d392d"),
}
_DOOR = "e 3b2a1c 2 1 13 10; r 3b2a1c 2 6 13 15; e b07c3c 3 2 12 10; r b07c3c 3 6 12 15; l 8a5c2a 6 3 6 15;" \
        "l 8a5c2a 9 3 9 15; d f5d76e 11 9;"
_IN_WALLS = {
    "{}-wall": "",
    "window-on-{}-wall": "r 3b2a1c 3 3 12 12; r a5dcf5 4 4 11 11; l 3b2a1c 8 4 8 11; l 3b2a1c 4 8 11 8",
    "{}-fireplace": "r 241c1a 3 6 12 15; p f07828 4 15 6 9 8 12 10 8 11 15; p ffd84a 6 15 8 11 10 15",
    "{}-door": _DOOR,
    "{}-locked-door": _DOOR + "r 44444c 3 5 12 6; r 44444c 3 12 12 13; r f5d76e 6 7 9 11; d 241c1a 7 9 8 9",
    "{}-hidden-door": "l 5a2080 5 5 6 3 9 3 10 5 10 6 8 8 8 10; d 5a2080 8 12",
}
_PEAK = "p 6b6a68 0 15 8 0 15 15; p a09d96 0 15 8 0 7 8 9 15;"
_HOUSE = "r f0e2c0 3 8 12 14; p {} 1 8 7 2 8 2 14 8; r 5a3c22 7 10 8 14; l 4a6a38 3 15 13 15;"
_ROOFS = "r f0e2c0 1 6 7 10; p {0} 0 6 4 1 8 6; r e0d0a8 9 7 14 11; p {0} 8 7 11 3 12 3 15 7; r fff4d8 4 11 11 15;" \
         "p {1} 3 11 7 6 8 6 12 11; r 5a3c22 7 13 8 15; d 5a3c22 3 8 13 9;"
_TOWER = "r {0} {1} 3 {2} 15; d {0} {1} 2 {2} 2 {1} 1 {2} 1; l 55555f {2} 3 {2} 15;"
_GATE = "e 2c2630 6 9 9 13; r 2c2630 6 12 9 15; l 3b2a1c 7 0 7 6; r d83a34 8 0 11 2;"
_MOUTH = "e 1c1618 5 8 10 14; r 1c1618 5 12 10 15"
_LADDER = "l d8b070 4 1 4 14; l d8b070 11 1 11 14; l d8b070 4 3 11 3; l d8b070 4 6 11 6; l d8b070 4 9 11 9;" \
          "l d8b070 4 12 11 12"
_FLAME = "l 5a3c22 {0} 8 {0} 13; e f07828 {1} 2 {2} 8; l ffd84a {0} 4 {0} 7"


def _slab(left: int, top: int, right: int, bottom: int, colour: str = "c8985a") -> str:
    return f"r 4a3220 {left} {top} {right} {min(15, bottom + 2)}; r {colour} {left} {top} {right} {bottom};"


def _keep(colour: str) -> str:
    return f"r {colour} 3 6 12 15;" + _TOWER.format(colour, 1, 4) + _TOWER.format(colour, 11, 14) + _GATE


BLOCKS: dict[str, tuple[str | None, str]] = {
    "grass": ("grass", ""), "swamp": ("swamp", ""), "sand": ("sand", ""), "gravel": ("gravel", ""),
    "deep-water": ("deep", ""), "shallow-water": ("shallow", ""), "river-water": ("river", ""),
    "shrub": ("grass", "e 3d7a36 4 7 11 12; e 549a44 5 6 9 10; d f0c8d8 6 8 9 10"),
    "small-tree": ("grass", "e 55903f 4 12 12 14; r 5a3c22 7 9 8 13; e 2f7034 4 2 11 10; e 479045 5 3 9 7"),
    "large-tree": ("grass", "e 55903f 2 12 14 15; r 5a3c22 6 9 9 14; e 245c2e 1 0 14 11; e 37803c 2 1 11 8;"
                            "e 58a552 4 2 8 5"),
    "forest": ("woods", "l 4a3220 4 9 4 11; p 1f5a33 0 9 4 0 8 9; p 32793f 1 8 4 0 4 8; l 4a3220 11 13 11 15;"
                        "p 1f5a33 7 13 11 4 15 13; p 32793f 8 12 11 4 11 12"),
    "forest-2": ("woods", "e 1a4c2a 6 0 15 8; e 2a6a34 7 0 13 5; l 4a3220 5 13 5 15; e 1a4c2a 0 4 10 13;"
                          "e 2f7538 1 4 8 10; e 4a944a 2 5 5 7"),
    "cactus": ("sand", "r 3f8a48 7 2 9 14; l 3f8a48 4 5 4 9 7 9; l 3f8a48 12 4 12 7 9 7; l 66b060 7 2 7 13"),
    "mountain": ("rock", _PEAK + "p ffffff 5 6 8 0 11 6 9 5 7 7"),
    "mountain-2": ("rock", "p 66645a 6 11 11 2 15 11; p 9a9684 6 11 11 2 11 11; p 5c5a52 0 15 5 4 12 15;"
                           "p a8a390 0 15 5 4 6 15"),
    "cave-in-mountain": ("rock", _PEAK + _MOUTH),
    "cave-in-grass": ("grass", "e 77746a 1 4 14 20; e 99958a 2 5 10 14;" + _MOUTH),
    "blue-rocks": (None, "r 262c3e 0 0 15 15; e 333c54 0 1 7 7; e 2e364c 8 3 15 10; e 38425c 2 9 10 15;"
                         "d 485474 3 2 5 10 11 4"),
    "white-rocks": (None, "r 8e929e 0 0 15 15; e c6c9d0 0 1 7 7; e b4b8c2 8 3 15 10; e d8dae0 2 9 10 15"),
    "vegetable-garden": (None, "r 6e4c2e 0 0 15 15; l 573a22 0 6 15 6; l 573a22 0 14 15 14; e 7cc04e 1 1 5 4;"
                               "e 7cc04e 9 1 13 4; e 5aa544 3 9 7 12; e e08a30 11 9 14 12"),
    "horizontal-bridge": ("river", "r b07c3c 0 3 15 12; l 8a5c2a 3 3 3 12; l 8a5c2a 7 3 7 12; l 8a5c2a 11 3 11 12;"
                                   "r 5a3c22 0 2 15 3; r 5a3c22 0 12 15 13"),
    "vertical-bridge": ("river", "r b07c3c 3 0 12 15; l 8a5c2a 3 3 12 3; l 8a5c2a 3 7 12 7; l 8a5c2a 3 11 12 11;"
                                 "r 5a3c22 2 0 3 15; r 5a3c22 12 0 13 15"),
    "hut": ("grass", "r a67c4a 4 9 11 14; p e2c05c 2 9 7 3 8 3 13 9; r 3b2a1c 7 11 8 14"),
    "small-house": ("grass", _HOUSE.format("c4483a")),
    "large-house": ("grass", "r 85858f 11 1 12 6;" + _HOUSE.format("4a5a9a") + "d 4a5a9a 4 10 5 10 10 10 11 10"),
    "small-village": ("grass", _ROOFS.format("c89a3c", "e2c05c")),
    "small-town": ("grass", _ROOFS.format("a83a30", "d8503c")),
    "large-town": ("gravel", _ROOFS.format("4a5a9a", "d8503c") + "r b4b4bc 0 13 5 15; r b4b4bc 10 13 15 15"),
    "castle-left": ("grass", "r c4c4cc 6 6 15 15;" + _TOWER.format("d8d8e0", 2, 7)),
    "castle-center": ("grass", "r c4c4cc 0 6 15 15;" + _GATE),
    "castle-right": ("grass", "r c4c4cc 0 6 9 15;" + _TOWER.format("d8d8e0", 8, 13)),
    "small-castle-1": ("grass", _keep("d8d8e0")),
    "small-castle-2": ("grass", _keep("7a6a8c")),
    **{id.format(of): (None, wall + part) for of, wall in _WALLS.items() for id, part in _IN_WALLS.items()},
    "torch-left": (None, _WALLS["stone"] + _FLAME.format(3, 1, 5)),
    "torch-right": (None, _WALLS["stone"] + _FLAME.format(12, 10, 14)),
    "floor-tiles": ("tiles", ""),
    "floor-tiles-2": ("boards", ""),
    "floor-tiles-3": ("carpet", ""),
    "ladder-up": ("tiles", "r fff4d8 3 0 12 4;" + _LADDER),
    "ladder-down": ("tiles", "r 141218 2 2 13 14;" + _LADDER),
    "fence-horizontal": ("grass", "l d8b070 0 6 15 6; l d8b070 0 10 15 10; r 8a5c2a 7 3 8 13"),
    "fence-vertical": ("grass", "l d8b070 7 0 7 15; r 8a5c2a 7 4 8 11"),
    "table-left": ("boards", _slab(2, 3, 15, 11)),
    "table-center": ("boards", _slab(0, 3, 15, 11) + "e f0f0f0 6 5 10 9"),
    "table-right": ("boards", _slab(0, 3, 13, 11)), "small-table": ("boards", _slab(2, 3, 13, 11) + "e f0f0f0 6 5 9 8"),
    "chair": ("boards", _slab(5, 5, 11, 10) + "r 5a3c22 4 3 5 12"),
    "chair-2": ("boards", _slab(5, 5, 10, 10) + "r 5a3c22 4 3 11 5"),
    "chair-3": ("boards", _slab(4, 5, 10, 10) + "r 5a3c22 10 3 11 12"),
    "chair-4": ("boards", _slab(5, 4, 10, 10) + "r 5a3c22 4 10 11 12"),
    "counter-top-left": ("boards", _slab(1, 4, 15, 10, "e0c088")),
    "counter-top-center": ("boards", _slab(0, 4, 15, 10, "e0c088")),
    "counter-top-right": ("boards", _slab(0, 4, 14, 10, "e0c088")),
    "counter-top-top": ("boards", _slab(4, 1, 11, 15, "e0c088")),
    "counter-top-center-2": ("boards", _slab(4, 0, 11, 15, "e0c088")),
    "counter-top-bottom": ("boards", _slab(4, 0, 11, 12, "e0c088")),
    "bed-left": ("boards", _slab(1, 3, 15, 11, "f0f0f0") + "r 5a3c22 1 2 2 13; r 4a7ab8 10 3 15 11; r d0d4e0 4 5 7 9"),
    "bed-right": ("boards", _slab(0, 3, 14, 11, "4a7ab8") + "r 5a3c22 13 3 14 13"),
    "chest-left": ("boards", _slab(4, 4, 15, 10, "a8642c") + "l f5d76e 7 4 7 12; r f5d76e 15 8 15 11"),
    "chest-right": ("boards", _slab(0, 4, 11, 10, "a8642c") + "l f5d76e 8 4 8 12; r f5d76e 0 8 0 11"),
    "beer-keg-left": ("boards", "e 4a3220 2 2 28 14; e c08040 3 3 28 12; l 44444c 9 3 9 13"),
    "beer-keg-right": ("boards", "e 4a3220 -13 2 13 14; e c08040 -13 3 12 12; l 44444c 6 3 6 13"),
    "plant": ("boards", "p c4603a 5 10 10 10 9 14 6 14; e 2f7034 3 2 12 10; e 58a552 5 3 9 7"),
    "full-length-mirror": ("boards", "r f5d76e 4 1 11 14; r c0e4f4 5 2 10 13; l ffffff 6 8 9 4"),
    "water-fountain": ("tiles", "e d8d8e0 0 0 15 15; e 4fa3d8 2 2 13 13; e 9ad2f0 5 5 10 10; r ffffff 7 6 8 8"),
}
"""By id: the ground that a block lies on, unless it fills its square, and what is drawn over that."""

_BODY = "r 3b2a1c 6 12 9 14; r ink 4 7 11 11;"
_BOAT = "p 8a5c2a 1 10 14 10 12 13 3 13;"
FIGURES = {
    "person": _BODY + "e f2c8a0 5 1 10 6; r 6e4c2e 6 1 9 2; d 241c1a 6 4 9 4",
    "monster": _BODY + "e ink 4 2 11 8; l fff4d8 4 3 3 1; l fff4d8 11 3 12 1; d c01818 6 5 9 5 6 4 9 4",
    "beast": "e ink 2 6 11 11; e ink 9 3 14 8; l ink 4 11 3 14; l ink 9 11 10 14; l ink 2 8 1 4; d c01818 12 5",
    "thing": "p ink 8 4 12 8 8 13 4 8; d ffffff 7 7",
    "key": "e ink 2 5 7 10; r ink 7 7 13 8; r ink 11 9 12 10; d 241c1a 4 7 4 8",
    "weapon": "l ink 13 2 5 10; l ink 13 3 6 10; l c89a3c 4 8 8 12; l 8a5c2a 5 11 3 13",
    "armor": "p ink 3 3 12 3 12 9 8 13 7 13 3 9; l ffffff 7 4 7 11",
    "potion": "e ink 4 7 11 13; r c0e4f4 7 4 8 7; r 8a5c2a 7 2 8 3",
    "book": "r ink 4 3 11 12; l 5a3c22 6 6 9 6; l 5a3c22 6 8 9 8",
    "gold-sack": "e ink 4 6 11 13; p ink 5 3 10 3 8 7 7 7; l 8a5c2a 6 6 9 6",
    "chest": "r a8642c 2 5 13 12; l 5a3c22 2 8 13 8; r ink 7 7 8 10",
    "sign": "r 8a5c2a 7 8 8 14; r e0c088 2 3 13 8; l 5a3c22 4 5 11 5",
    "boat": _BOAT + "l 5a3c22 7 1 7 9; p fff4d8 8 1 13 8 8 8; p ink 6 3 6 8 3 8",
    "flyer": "r ink 2 7 13 9; p ink 6 2 9 8 6 14",
    "door": "l ffd84a 1 5 1 1 5 1; l ffd84a 10 1 14 1 14 5; l ffd84a 14 10 14 14 10 14; l ffd84a 5 14 1 14 1 10",
    "trigger": "p ff70d0 9 1 4 8 7 8 6 14 11 6 8 6",
}
SHAPES = {
    "monster": "orc goblin troll skeleton ghoul zombie giant golem daemon lizard-man dragon-man ghost evil-head"
               " fire-element ice-element earth-element evil-darkness man-o-war water-sprite water-element"
               " electric-storm",
    "beast": "fire-dragon ice-dragon spider snake rat small-bat giant-bat swamp-worm sea-serpent hydra water-dragon"
             " horse camel",
    "boat": "pirate-ship raft skiff sail-boat small-ship large-ship",
    "flyer": "magic-carpet helicopter airplane",
    "weapon": "ammo staff", "armor": "shield", "book": "scroll", "gold-sack": "food",
}
"""The types that borrow each figure."""
# fmt: on

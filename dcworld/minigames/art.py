"""The text art that the games use by default. Any picture parameter can name it."""

from typing import NamedTuple

from dcworld.content.language import N_
from dcworld.content.looks import NO_PAPER


class Art(NamedTuple):
    name: str
    inks: tuple[int, ...]
    """One for each row from the top. The last serves for the rest."""
    frames: tuple[str, ...]
    paper: int = NO_PAPER


def _art(name: str, inks: int | tuple[int, ...], *frames: str, paper: int = NO_PAPER) -> Art:
    return Art(name, (inks,) if isinstance(inks, int) else inks, frames, paper)


# fmt: off
ART = {
    "soil": _art(N_("Soil"), 94, "       .            \n                 ,  \n  .                 ", paper=233),
    "dry-pipe": _art(N_("Dry pipe"), 248, "██"),
    "wet-pipe": _art(N_("Wet pipe"), 159, "≈≈", paper=26),
    "tap": _art(N_("Tap"), 178, " _T_\n(___|="),
    "tank": _art(N_("Tank"), (250, 75, 75, 250), ".-----.\n|~~~~~|\n|~~~~~|\n'-. .-'"),
    "nozzle": _art(N_("Nozzle"), 178, "==<|  "),
    "nozzle-wet": _art(N_("Spray"), 81, "==<|:.", "==<|.:"),
    "mushrooms-dry": _art(N_("Dry mushrooms"), 137, " ._   _.\n/ '\\ /' )\n  (   )"),
    "mushrooms": _art(N_("Mushrooms"), (203, 203, 230), " .-.  _\n(o_o)(o)\n | |  |\n |_|  |"),
    "cat": _art(N_("Cat"), 215, r"""
  /\_/\
 ( o.o )_______      _
  > ^ <        `.   ( )
 (    )   (      )__/ /
  (_(_)___(__(______.'
""", r"""
  /\_/\
 ( ^.^ )_______    _
  > w <        `. ( \
 (    )   (      )_) )
  (_(_)___(__(______.'
""", r"""
  /\_/\ ,,,,,,,     ||
 ( O.O )^^^^^^^,    ||
  > A <        `.   ||
 (    )   (      )__/|
  (_(_)___(__(______.'
"""),
    "hand": _art(N_("Hand"), 223, " |   |\n/     \\\n\\_|_|_/"),
    "sunflower": _art(N_("Sunflower"), (220, 220, 220, 71), " \\ | /\n--(@)--\n / | \\\n  \\|\n   |/"),
    "tulip": _art(N_("Tulip"), (213, 213, 213, 71), " |\\^/|\n |   |\n  \\_/\n \\ | /\n  \\|/"),
    "bluebell": _art(N_("Bluebell"), (71, 111, 111, 71), "  .--.\n / \\  |\n/_._\\ |\n     \\|\n      |"),
    "rose": _art(N_("Rose"), (197, 197, 197, 71), "  .-.\n ((@))\n  `-'\n  <|\n   |>"),
    "boot": _art(N_("Old boot"), 137, " ___\n|  x|\n|  x|__\n|______)"),
    "barrel": _art(N_("Barrel"), 173, " .-----.\n(=======)\n| | | | |\n(=======)\n '-----'"),
    "bush": _art(N_("Bush"), (77, 77, 71, 71, 137), "   .@@.\n .@@&@@@.\n@@&@@@&@@@\n'@@@&@@@@'\n    ||"),
    "crate": _art(N_("Crate"), 180, "+-------+\n|\\     /|\n|  >-<  |\n|/     \\|\n+-------+"),
    "haystack": _art(N_("Haystack"), 221, "    /\\\n  ,//\\\\,\n ////\\\\\\\\\n/////\\\\\\\\\\"),
    "meadow": _art(N_("Meadow"), 65, "  ,          '      \n        \\|/        .\n .              ,   "),
    "runner": _art(N_("Runner"), (223, 81), " O\n/|\\\n/ >", " O\n<|>\n |\\", "\\O/\n |\n< >", "__O\n/ >"),
    "hound": _art(N_("Hound"), 203, "\\     /\\_\n \\___/ o_>\n /\\  /\\", "_     /\\_\n \\___/ o_<\n |/  |/"),
    "log": _art(N_("Log"), 173, " ____\n(@___)"),
    "crow": _art(N_("Crow"), 183, "  \\ /\n<o)==<", "\n<o)==<\n  / \\"),
    "hills": _art(N_("Hills"), (250, 250, 60), r"""
        .--.
     .-(    ).                              .-.
                          /\               (___)
             /\          /  \    /\
     /\     /  \   /\   /    \  /  \        /\
 ___/  \___/    \_/  \_/      \/    \______/  \____
"""),
    "switchboard": _art(N_("Switchboard"), 101, "::", paper=236),
    "tangle": _art(N_("Tangle"), 238, "      `          \n\n              ,  "),
    "red-plug": _art(N_("Red plug"), 203, "=[##]"),
    "green-plug": _art(N_("Green plug"), 83, "=[%%]"),
    "blue-plug": _art(N_("Blue plug"), 75, "=[@@]"),
    "yellow-plug": _art(N_("Yellow plug"), 227, "=[&&]"),
    "lamp": _art(N_("Lamp"), (228, 228, 228, 250), "\\  ___  /\n- /   \\ -\n /_____\\\n    |\n  __|__",
                 "   ___\n  /   \\\n /_____\\\n    |\n  __|__"),
    "phone": _art(N_("Phone"), 203, "(( .-----. ))\n  (_)   (_)\n   / (O) \\\n  /_______\\",
                  "   .-----.\n  (_)^ ^(_)\n   / (O) \\\n  /_______\\"),
    "toaster": _art(N_("Toaster"), (179, 179, 252), "  [#] [#]\n   '   '\n .-=---=-.\n |       |o\n '-------'",
                    "  [#] [#]\n .-=---=-.\n |       |o\n '-------'"),
    "windows": _art(N_("Windows"), 117, ".----------[x]\n|  /!\\       |\n|     [ OK ] |\n'------------'"),
    "ticket": _art(N_("Ticket"), 220, "* ", paper=88),
}
# fmt: on

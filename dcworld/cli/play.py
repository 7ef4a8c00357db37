"""Play an adventure: on a map with the arrow keys, or with --text by typed commands. In play, ? lists the keys."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from dcformats import Adventure, FormatError

EXAMPLES = """
dcplay --sample                        play the sample adventure
dcplay my-game                         play my-game, or go on with a saved game
dcplay my-game --text                  the same, by typed commands
dcplay my-game --quick --at 2:10,5     test world 2 from the square 10,5
dcplay my-game --text --quick --invincible --seed 0 < walkthrough.txt
dcplay --minigame pipes                try one minigame
"""


def add_arguments(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: the current folder")
    which.add_argument("--sample", action="store_true", help="play the adventure that comes with DCWORLD")
    parser.add_argument("--text", action="store_true", help="type commands, at a terminal or through a pipe")
    parser.add_argument("--quick", action="store_true", help="skip the introduction, and play a ready-made human")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and input give the same game")
    parser.add_argument("--invincible", action="store_true", help="win every fight at once, and come to no harm")
    parser.add_argument("--at", type=_place, metavar="W:X,Y", help="start in world W, on the square X,Y")
    parser.add_argument("--lang", metavar="CODE", help="play in this language, such as fr")
    parser.add_argument("--minigame", metavar="NAME", help="try one minigame, and print its result")
    parser.add_argument("--params", type=Path, metavar="FILE", help="the minigame's parameters, as a TOML file")


def _place(text: str) -> tuple[int, tuple[int, int]]:
    match = re.fullmatch(r" *([0-9]{1,6}) *: *([0-9]{1,6}) *, *([0-9]{1,6}) *", text)
    if not match:
        raise ArgumentTypeError(f"{text!r} is not a world and a square, such as 2:10,5")
    return int(match[1]), (int(match[2]), int(match[3]))


def run(args: Namespace) -> int:
    from dcworld.term.terminal import TerminalError, Terminated

    try:
        return _try_minigame(args) if args.minigame is not None else _play(args)
    except TerminalError as error:
        raise FormatError(f"{error}. With --text, it plays without one") from error
    except Terminated as stop:
        return stop.status


def _try_minigame(args: Namespace) -> int:
    from dcworld.dcplay.minigames.trial import try_out

    if args.lang:
        from dcworld.exchange.translation.loading import in_language

        in_language(None, args.lang)
    return try_out(
        args.minigame, args.params, args.folder, text=args.text, seed=args.seed, mode=args.mode, ascii_only=args.ascii
    )


def _play(args: Namespace) -> int:
    from dcworld.dcplay.session import Options, Session

    if args.params:
        raise FormatError("--params belongs to --minigame NAME")
    folder = args.folder or Path()
    if args.sample:
        from dcworld.content.sample import sample_folder

        folder = sample_folder()
    adventure = original = Adventure.open(folder, lazily=True)
    if args.lang:
        from dcworld.exchange.translation.loading import in_language

        adventure = in_language(adventure, args.lang)
    session = Session(adventure, original, Options(args.quick, args.seed, args.invincible, args.at, args.sample))
    if args.text:
        from dcworld.dcplay.console.app import play_by_text

        return play_by_text(session, ascii_only=args.ascii)
    from dcworld.dcplay.tiles.app import play_on_tiles

    return play_on_tiles(session, args.mode, ascii_only=args.ascii)

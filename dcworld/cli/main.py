"""The two programs: choosing a command, and turning whatever goes wrong into a message and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import ArgumentParser

_COMMANDS = {
    "edit": "open the editor; this is what `dcworld DIR` does",
    "new": "make an empty adventure, or a copy of the sample",
    "export": "write an adventure as TOML, or a world as a Tiled map or a picture",
    "build": "make an adventure from its TOML source",
    "import": "add a Tiled map or a picture as a world",
    "check": "list what is wrong or unfinished",
    "solve": "find a way to win, or prove that a player cannot get stuck",
    "puzzle": "check and add JSON puzzles, and build mini adventures",
    "i18n": "extract texts for translation, and count what is done",
    "voices": "list every spoken line by speaker",
    "wheel": "print the code wheels of an adventure",
}
_MODES = ("CHI", "CLO", "MGA", "ELO", "EHI", "VHI", "TDY", "VLO")
_BAD_INPUT, _INTERRUPTED = 2, 130


def dcworld(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] in _COMMANDS:
        return _run(f"dcworld {arguments[0]}", arguments[0], arguments[1:])
    return _run("dcworld", "edit", arguments)


def dcplay(arguments: Sequence[str] | None = None) -> int:
    return _run("dcplay", "play", sys.argv[1:] if arguments is None else arguments)


def _run(program: str, name: str, arguments: Sequence[str]) -> int:
    gc.set_threshold(100_000)  # Start-up makes many objects and no garbage. Collecting them would cost a sixth of it.
    _import_construct_without_its_debugger()
    from dcformats import FormatError

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        command = import_module(f"dcworld.cli.{'import_' if name == 'import' else name}")
        status: int = command.run(_parsed(program, name, command, arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough. Python would otherwise try the pipe again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (FormatError, OSError) as error:
        printable = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in str(error))
        print(f"{program.split()[0]}: {printable}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _parsed(program: str, name: str, command: ModuleType, arguments: Sequence[str]) -> object:
    if name == "edit" and len(arguments) < 2 and not "".join(arguments).startswith("-"):
        # Loading argparse for a lone folder would be a tenth of the editor's launch.
        return SimpleNamespace(folder=Path(*arguments), mode=None, ascii=False)
    parser = _parser(program, command)
    return parser.parse_args(_with_graphics_options(parser, arguments) if name in ("edit", "play") else arguments)


def _import_construct_without_its_debugger() -> None:
    """construct imports pdb and traceback, and so asyncio and ssl, which would be over a third of our start-up."""
    stand_ins = {name: ModuleType(name) for name in ("pdb", "traceback") if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        import_module("construct")
    finally:
        for name in stand_ins:
            del sys.modules[name]


def _parser(program: str, command: ModuleType) -> ArgumentParser:
    from argparse import ArgumentParser, RawDescriptionHelpFormatter
    from textwrap import dedent, indent

    from dcworld import __version__

    epilog = "examples:\n" + indent(dedent(command.EXAMPLES).strip(), "  ")
    if program == "dcworld":
        listing = "".join(f"  {name:<8}{purpose}\n" for name, purpose in _COMMANDS.items())
        epilog = f"commands, each with its own --help:\n{listing}\n{epilog}"
    parser = ArgumentParser(
        program,
        description=command.__doc__,
        epilog=epilog,
        formatter_class=RawDescriptionHelpFormatter,
        suggest_on_error=True,
    )
    parser.add_argument("--version", action="version", version=f"{program.split()[0]} {__version__}")
    command.add_arguments(parser)
    return parser


def _with_graphics_options(parser: ArgumentParser, arguments: Sequence[str]) -> list[str]:
    """Add `--mode` and `--ascii`, and return the arguments with any `-VLO` spelled as `--mode=VLO`."""
    parser.add_argument(
        "--mode",
        type=str.upper,
        choices=_MODES,
        metavar="MODE",
        help="the palette, also written -MODE: -CHI 2 colours; -CLO 4; -MGA -ELO -EHI -VHI -TDY 16; -VLO 256",
    )
    parser.add_argument("--ascii", action="store_true", help="draw with plain ASCII characters")
    return [f"--mode={word[1:]}" if word[:1] == "-" and word[1:].upper() in _MODES else word for word in arguments]

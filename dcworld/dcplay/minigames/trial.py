"""`dcplay --minigame`: one game by itself."""

import os
import tomllib
from pathlib import Path

from dcformats import Adventure, FormatError, InvalidValue
from dcformats.files import read_text
from dcformats.story import Result
from dcformats.trees import tree_text
from dcworld.content.language import _
from dcworld.minigames import catalog

_MOST_BYTES = 1 << 20


def try_out(
    name: str,
    params_file: Path | None,
    folder: Path | None,
    *,
    text: bool,
    seed: int | None,
    mode: str | None,
    ascii_only: bool,
) -> int:
    """Play a game and print its result. The adventure in `folder` lends its own pictures and blocks."""
    if not catalog.find(name):
        raise FormatError(catalog.why_missing(name))
    adventure = Adventure.open(folder) if folder else Adventure()
    params = _read_params(name, params_file, adventure) if params_file else ""
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    if text:
        result = _typed(name, params, adventure, seed, ascii_only)
    else:
        from dcworld.dcplay.minigames.stage import play
        from dcworld.term.session import open_terminal

        with open_terminal(mode, ascii_only=ascii_only) as term:
            term.translate = _
            result = play(term, name, params, adventure, seed)
    if result:
        print(f"{catalog.FLAG_PREFIX}{name}: {result}")
    return 0


def _read_params(name: str, path: Path, adventure: Adventure) -> str:
    try:
        params = tree_text(tomllib.loads(read_text(path, _MOST_BYTES)))
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{path} is not valid TOML: {error}") from error
    except InvalidValue as error:
        raise FormatError(f"{path} {error}") from error
    if found := catalog.findings(name, params, adventure):
        raise FormatError("\n".join(f"{path}: {finding.message}" for finding in found))
    return params


def _typed(name: str, params: str, adventure: Adventure, seed: int, ascii_only: bool) -> Result | None:
    from dcworld.dcplay.console.typewriter import Typewriter

    typewriter, game = Typewriter(ascii_only=ascii_only), catalog.start(name, params, adventure, seed)
    lines = game.opening()
    while True:
        for line in lines:
            typewriter.write(line)
        if game.result or (typed := typewriter.read()) is None or typed.strip().lower() == "quit":
            return game.result
        lines = game.answer(typed)

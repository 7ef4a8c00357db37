"""Trying a minigame from its settings screen, in the real player."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dcformats import Adventure, FormatError
from dcformats.files import write_atomically
from dcformats.trees import tree_of
from dcworld.exchange.source_layout import section
from dcworld.minigames import catalog
from dcworld.term.styles import MODES
from dcworld.term.terminal import Terminal


def try_it(term: Terminal, adventure: Adventure, name: str, params: str) -> str:
    """Play the game. Returns what went wrong, if anything."""
    if errors := [found for found in catalog.findings(name, params, adventure) if found.severity == "error"]:
        return errors[0].message
    game = catalog.find(name)
    known = {param.name for param in game.params} if game else set()
    tree = {key: value for key, value in tree_of(params).items() if key in known}
    pictures = Adventure()
    pictures.settings = adventure.settings
    options = [f"-{mode}" for mode, colours in MODES.items() if colours == term.colours][:1] + ["--ascii"] * term.ascii
    try:
        with TemporaryDirectory(prefix="dcworld-") as folder:
            file = Path(folder, "params.toml")
            write_atomically(file, "".join(section("", tree)).encode("utf-8"))
            pictures.save(folder)
            arguments = [folder, f"--minigame={name}", "--params", str(file), *options]
            status = term.run_program([sys.executable, "-P", "-m", "dcworld.dcplay_main", *arguments])
    except (FormatError, OSError) as error:
        return f"It could not be started: {error}"
    return f"dcplay stopped with status {status}." if status else ""

"""Minigames by name, built in or installed, and what the rest of the program asks about one.

`params` is always the text that an effect holds. Nothing here raises for bad parameters or an unknown game.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from dcformats import Adventure
from dcformats.story import Result
from dcformats.trees import tree_of, tree_text
from dcworld.minigames.builtin import BUILT_IN
from dcworld.minigames.contract import Finding, Minigame
from dcworld.minigames.params import leaves, path_text, settle, starting_tree, text_slots

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from dcworld.minigames.play import Play

ENTRY_POINT_GROUP = "dcworld.minigames"
FLAG_PREFIX = "minigame."


@cache
def _installed() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}


def names() -> list[str]:
    return [*BUILT_IN, *sorted(_installed().keys() - BUILT_IN.keys())]


@cache
def _load(name: str) -> Minigame | str:
    """The game, or why there is none."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    if name not in _installed():
        return f'unknown minigame: "{name}" (known: {", ".join(names())})'
    try:
        game = _installed()[name].load()
    except Exception as error:  # Somebody else's code can raise anything.
        return _unloadable(name, error)
    if not isinstance(game, Minigame):
        return f'minigame "{name}" is installed, but {_installed()[name].value} is not a Minigame'
    return game._replace(name=name)


def _unloadable(name: str, error: Exception) -> str:
    return f'minigame "{name}" is installed but cannot be loaded: {type(error).__name__}: {error}'


def find(name: str) -> Minigame | None:
    game = _load(name)
    return game if isinstance(game, Minigame) else None


def why_missing(name: str) -> str:
    """Why `find` gave nothing, with the known games listed."""
    game = _load(name)
    return game if isinstance(game, str) else ""


@lru_cache(1024)
def results(name: str, params: str) -> tuple[Result, ...]:
    """Every way in which the game can end. One that is not installed is always skipped."""
    game = find(name)
    return tuple(game.results(settle(game, tree_of(params))[0])) if game else ("skipped",)


def start(name: str, params: str, adventure: Adventure | None, seed: int) -> Play:
    """A round of the game. One that cannot be played here has ended already, and says why."""
    from random import Random

    from dcworld.minigames.play import Play

    game = find(name) or Minigame(name, name, "", (), Play, results=lambda settings: ("skipped",))
    settings = settle(game, tree_of(params))[0]
    reason = why_missing(name)
    try:
        rules = class_of(game.rules)
    except Exception as error:  # Somebody else's code can raise anything.
        rules, reason = Play, _unloadable(name, error)
    play: Play = rules(game, settings, Random(seed), adventure)
    if reason:
        play.abandon(reason)
    return play


def class_of(named: type | str) -> type:
    """A class, or the one that `module:Name` stands for."""
    from pkgutil import resolve_name

    return resolve_name(named) if isinstance(named, str) else named


def starting_params(name: str) -> str:
    """Parameters for a new effect, which `check` accepts."""
    game = find(name)
    return tree_text(starting_tree(game)) if game else ""


def findings(name: str, params: str, adventure: Adventure) -> list[Finding]:
    """What is wrong with one use of a game."""
    from dcworld.minigames.pictures import named_picture

    if not (game := find(name)):
        return [Finding("unknown-minigame", "error", why_missing(name))]
    found = settle(game, tree_of(params))[1]
    for path, picture in pictures(name, params):
        if not named_picture(picture, adventure):
            message = f'param "{path}" names the picture "{picture}", which does not exist'
            found.append(Finding("minigame-missing-picture", "error", message))
    return [finding._replace(message=f'minigame "{name}": {finding.message}') for finding in found]


def pictures(name: str, params: str) -> list[tuple[str, str]]:
    """The pictures that the parameters name, each after its path."""
    game = find(name)
    slots = leaves(game.params, tree_of(params)) if game else ()
    named = [(path_text(path), holder[key]) for path, param, holder, key in slots if param.kind == "picture"]
    return [(path, value) for path, value in named if value and isinstance(value, str) and "\n" not in value]


def texts(name: str, params: str) -> list[tuple[str, str]]:
    """The author's texts that a player can read, each after its path. A sealed text is not among them."""
    game = find(name)
    return [(path, holder[key]) for path, _, holder, key in text_slots(game, tree_of(params))] if game else []


def with_texts(name: str, params: str, change: Callable[[str, str], str]) -> str:
    """The parameters with `change(path, text)` in place of each of their `texts`."""
    if not (game := find(name)):
        return params
    tree = tree_of(params)
    for path, _, holder, key in text_slots(game, tree):
        holder[key] = change(path, holder[key])
    return tree_text(tree)

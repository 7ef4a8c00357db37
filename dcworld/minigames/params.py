"""Reading a tree of plain values by a game's contract: defaults, faults, texts and pictures."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from dcworld.content.language import _
from dcworld.minigames.contract import Finding, Minigame, Param

MAX_TEXT = 1600
ART_COLUMNS, ART_ROWS = 40, 10

type Path = tuple[str | int, ...]


def path_text(path: Path) -> str:
    """A place in the tree as messages name it, such as `rounds.2.prompt`. Entries count from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def settle(game: Minigame, tree: Mapping[str, Any]) -> tuple[dict[str, Any], list[Finding]]:
    """Settings that can always be played, and the faults for which a default had to stand in."""
    found: list[Finding] = []
    settings = _table(game.params, tree, (), found, str)
    if faults := list(game.faults(settings)):
        found += [Finding("minigame-bad-param", "error", fault) for fault in faults]
        # The lists go first: they are what can disagree, and the rest decides how the game may end.
        for name in [param.name for param in sorted(game.params, key=lambda param: not param.entries)]:
            tree = {key: value for key, value in tree.items() if key != name}
            if not any(game.faults(settings := filled(game.params, tree))):
                break
    return settings, found


def filled(params: tuple[Param, ...], tree: Mapping[str, Any]) -> dict[str, Any]:
    """The tree with a default for each value that is missing or unusable by itself."""
    return _table(params, tree, (), [], str)


def starting_tree(game: Minigame) -> dict[str, Any]:
    """The least that a file must hold for this game: its required parameters, at their defaults."""
    settings = settle(game, {})[0]
    return {param.name: settings[param.name] for param in game.params if param.required}


def _table(
    params: tuple[Param, ...], tree: Mapping[str, Any], path: Path, found: list[Finding], words: Callable[[str], str]
) -> dict[str, Any]:
    known = [param.name for param in params]
    for name in sorted(tree.keys() - known):
        message = f'unknown param "{path_text((*path, name))}" (known: {", ".join(known)})'
        found.append(Finding("minigame-unknown-param", "warning", message))
    settings = {}
    for param in params:
        place = (*path, param.name)
        if param.name in tree:
            settings[param.name] = _value(param, tree[param.name], place, found, words)
        elif param.required:
            found.append(Finding("minigame-missing-param", "error", f'missing required param "{path_text(place)}"'))
        if settings.get(param.name) is None:
            settings[param.name] = _value(param, param.default, place, [], _)
    return settings


def _value(param: Param, value: Any, path: Path, found: list[Finding], words: Callable[[str], str]) -> Any:
    """The value with its own defaults filled in, or None if it cannot be used."""
    if param.entries:
        least, most = param.entries
        entries = value if isinstance(value, list) else [value]
        if least <= len(entries) <= most:
            single = param._replace(entries=None, required=True)
            values = [_value(single, entry, (*path, index), found, words) for index, entry in enumerate(entries)]
            return None if None in values else values
        fault: str | None = f"must have from {least} to {most} entries, not {len(entries)}"
    elif not (fault := problem(param, value)):
        if param.kind == "table":
            return _table(param.fields, value, path, found, words)
        return words(value) if value and param.kind in ("text", "sound", "secret") else value
    found.append(Finding("minigame-bad-param", "error", f'param "{path_text(path)}" {fault}'))
    return None


def problem(param: Param, value: Any) -> str | None:
    """Why one value is not allowed, as the rest of a sentence that starts with its name."""
    low, high = param.limits
    match param.kind:
        case "text" | "sound" | "secret":
            fits, wanted = isinstance(value, str) and len(value) <= MAX_TEXT, f"text of at most {MAX_TEXT} characters"
        case "whole":
            fits, wanted = type(value) is int and low <= value <= high, f"a whole number from {low} to {high}"
        case "decimal":
            fits, wanted = type(value) in (int, float) and low <= value <= high, f"a number from {low} to {high}"
        case "flag":
            fits, wanted = type(value) is bool, "true or false"
        case "choice":
            fits, wanted = value in param.options, f"one of {', '.join(param.options)}"
        case "table":
            fits, wanted = isinstance(value, dict), "a table"
        case "picture":
            return _picture_problem(value, param.required)
    return None if fits else f"must be {wanted}" + ("" if param.kind == "secret" else f", not {value!r:.60}")


def _picture_problem(value: Any, required: bool) -> str | None:
    match value:
        case "":
            return "must name a picture" if required else None
        case str():
            return None
        case {"art": str(art), **rest} if rest.keys() <= {"ink", "name"} and isinstance(rest.get("name", ""), str):
            rows = art.strip("\n").split("\n")
            if not art.strip() or len(rows) > ART_ROWS or max(map(len, rows)) > ART_COLUMNS:
                return f"must have art of 1 to {ART_ROWS} lines, each of at most {ART_COLUMNS} characters"
            ink = rest.get("ink", 0)
            return None if type(ink) is int and 0 <= ink <= 255 else f"must have an ink from 0 to 255, not {ink!r:.60}"
    return f"must be a picture's name, or a table of art, ink and name, not {value!r:.60}"


def leaves(params: tuple[Param, ...], tree: Any, path: Path = ()) -> Iterator[tuple[Path, Param, Any, Any]]:
    """Each single value that the tree holds: its path, its declaration, and the container and key that hold it."""
    for param in params:
        if not isinstance(tree, dict) or param.name not in tree:
            continue
        value, place = tree[param.name], (*path, param.name)
        slots: list[tuple[Path, Any, Any]] = [((*place, 0) if param.entries else place, tree, param.name)]
        if param.entries and isinstance(value, list):
            slots = [((*place, index), value, index) for index in range(len(value))]
        for where, holder, key in slots:
            if param.kind == "table":
                yield from leaves(param.fields, holder[key], where)
            else:
                yield where, param, holder, key


def text_slots(game: Minigame, tree: dict[str, Any]) -> Iterator[tuple[str, Param, Any, Any]]:
    """Like `leaves`, for what is translated: texts, captions and the names of drawn pictures."""
    for path, param, holder, key in leaves(game.params, tree):
        if param.kind == "picture" and isinstance(holder[key], dict):
            holder, key = holder[key], "name"
            text = holder.get(key)
        else:
            text = holder[key] if param.kind in ("text", "sound") else None
        if text and isinstance(text, str):
            yield path_text(path), param, holder, key

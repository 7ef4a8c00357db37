"""How a minigame declares itself. Its data screen, its findings and its translatable texts derive from this."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from dcformats.story import Result

if TYPE_CHECKING:
    from dcworld.minigames.play import Play

type Kind = Literal["text", "secret", "sound", "picture", "whole", "decimal", "flag", "choice", "table"]
type Settings = Mapping[str, Any]
"""A game's parameters with every default filled in."""


class Param(NamedTuple):
    """One parameter. A `text` or a `sound` (a caption) is translated; a `secret` is never extracted or listed."""

    name: str
    kind: Kind
    default: Any
    label: str = ""
    help: str = ""
    required: bool = False
    limits: tuple[float, float] = (0, 9999)
    """The least and the greatest number."""
    options: tuple[str, ...] = ()
    """The values of a `choice`."""
    fields: tuple[Param, ...] = ()
    """What a `table` holds."""
    entries: tuple[int, int] | None = None
    """Makes it a list, with at least and at most this many entries."""


class Finding(NamedTuple):
    """Something that `check` reports."""

    code: str
    severity: Literal["error", "warning"]
    message: str


class Minigame(NamedTuple):
    """A game. A class may be given as `module:Name`, so that it is imported only when the game is played."""

    name: str
    title: str
    help: str
    params: tuple[Param, ...]
    rules: type[Play] | str
    face: type | str | None = None
    """Draws it in the tile view. Without one, its typed form is shown there."""
    results: Callable[[Settings], tuple[Result, ...]] = lambda settings: ("won", "skipped")
    faults: Callable[[Settings], Iterable[str]] = lambda settings: ()
    """What is wrong between parameters. Each by itself is judged by its declaration."""

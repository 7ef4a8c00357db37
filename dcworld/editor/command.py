"""What a command is. The keys, the key bar, the help, the `:` list and the manual all come from these."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor


class Command(NamedTuple):
    name: str
    """What is typed after `:`, and what "Undo: ..." says unless the command describes its step."""
    keys: str
    """Key names, separated by spaces. A small letter stands for both cases."""
    function: str
    """`module:function` inside `dcworld.editor`, imported when first run. It takes the `Editor`."""
    help: str
    group: str
    """Its heading in the help: one of `table.GROUPS`."""
    bar: str = ""
    """Its word in the key bar, if it has a place there."""
    leaves: bool = False
    """Whether it runs another program or ends this one, or writes outside the adventure."""
    listed: bool = True
    """Whether it makes sense in the `:` list, without a key or a place of the mouse."""

    def load(self) -> Callable[[Editor], object]:
        return _function(self.function)


@cache
def _function(path: str) -> Callable[[Editor], object]:
    module, _, name = path.partition(":")
    function: Callable[[Editor], object] = getattr(import_module(f"dcworld.editor.{module}"), name)
    return function

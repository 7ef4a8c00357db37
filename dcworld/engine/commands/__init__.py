"""The typed commands: a line in, events out. The text console, the tile view's `:` and the solver share them."""

from dcworld.engine.commands.reading import obey

__all__ = ["obey"]

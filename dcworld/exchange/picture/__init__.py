"""Pictures: drawing a world as one, and reading a sketch as a world."""

from dcworld.exchange.picture.drawing import export_world

__all__ = ["export_world"]

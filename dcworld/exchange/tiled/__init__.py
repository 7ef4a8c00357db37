"""Maps of the Tiled editor."""

from dcworld.exchange.tiled.writing import export_world

__all__ = ["export_world"]

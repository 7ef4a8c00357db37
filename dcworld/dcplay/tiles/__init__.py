"""The tile view: a map, single keys and menus over the engine."""

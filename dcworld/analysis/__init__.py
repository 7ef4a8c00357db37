"""Checking an adventure and proving that it can be won, on the engine's own rules."""

"""The player: a tile view and a text console over the one engine."""

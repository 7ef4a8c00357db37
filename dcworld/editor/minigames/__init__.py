"""The settings screen of a minigame."""

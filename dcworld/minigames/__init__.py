"""Each minigame's contract and rules, without a screen."""

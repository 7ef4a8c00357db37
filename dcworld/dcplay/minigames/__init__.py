"""How the minigames look, and which keys play them."""

"""Searching the games that can be played, with the engine making every move."""

"""Dealing a puzzle to a world, and laying it out there as objects, characters and triggers."""

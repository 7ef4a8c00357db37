"""Puzzles as JSON files."""

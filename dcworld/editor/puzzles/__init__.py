"""Designing and placing puzzles."""

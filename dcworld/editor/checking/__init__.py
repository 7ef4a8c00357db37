"""Checking and solving from inside the editor."""

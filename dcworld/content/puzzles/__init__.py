"""The puzzle format: its figures and rules, and the built-in puzzles."""

"""Build tile role-playing adventures in a terminal, play them, and prove that they can be won."""

__version__ = "1.0.0"

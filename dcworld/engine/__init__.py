"""The rules: a state and an action in, events out. No screen and no files."""

"""The editor: commands, undo and screens."""

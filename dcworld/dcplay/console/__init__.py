"""The text console: a line in, prose out. It never loads curses."""

"""The sizes that an adventure may reach."""

MAX_WORLDS = 1000
MIN_WIDTH = 18
MIN_HEIGHT = 11
MAX_SIDE = 1000
MAX_DOORS = 256
MAX_THINGS = 5000
"""Objects and characters in one world, together."""
MAX_NAME = 40
MAX_LINE = 400
MAX_LINES = 64
MAX_TEXT_NUMBER = 65534
MAX_LEVEL = 99
MAX_MONEY = 100_000_000
"""In silver."""
MAX_NESTING = 16
"""Lists within lists: a gift whose trigger asks a question that gives a gift, and so on."""
MAX_FILE_BYTES = 256 * 1024 * 1024

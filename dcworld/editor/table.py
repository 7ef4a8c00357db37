"""Every command of the editor: its own, and those of the packages inside it."""

from importlib import import_module

from dcworld.editor.command import Command

GROUPS = ("Moving", "Drawing", "Doors", "Things", "Worlds", "Tools", "Story", "Testing", "Files")
_PACKAGES = ("screens", "tools", "checking", "puzzles")

# fmt: off
_OWN = (
    Command("move", "left right up down", "moving:step", "Move the cursor", "Moving", listed=False),
    Command("leap", "pageup pagedown home end", "moving:leap", "Move up, down, left or right by a screen", "Moving",
            listed=False),
    Command("find", "/", "finding:find", "Find any name or text, and go there", "Moving"),

    Command("place", "enter insert", "drawing:place", "Place the current block", "Drawing", bar="Place"),
    Command("draw", "space", "drawing:switch_mode", "Switch between MOVE and DRAW", "Drawing", bar="Draw"),
    Command("flood", "f f9", "drawing:flood_here", "Flood the connected area", "Drawing", bar="Flood"),
    Command("next block", "+ =", "drawing:next_block", "Take the next block", "Drawing"),
    Command("previous block", "- _", "drawing:previous_block", "Take the previous block", "Drawing"),
    Command("grab", "g", "drawing:grab", "Take the block under the cursor", "Drawing"),
    Command("recent block", "1 2 3 4 5 6 7 8 9", "drawing:recent_block", "Take a recently used block", "Drawing",
            listed=False),

    Command("door", "o", "doors:open_door", "Open a door here, or edit it", "Doors", bar="Door"),
    Command("enter", "e", "doors:enter", "Go through the door; make its world if it is new", "Doors", bar="Go in"),
    Command("back", "backspace", "moving:back", "Go back to the world that you came from", "Doors"),
    Command("start here", "", "doors:start_here", "Start the game on this square", "Doors"),

    Command("delete", "x delete", "deleting:delete_here", "Delete what is here", "Things"),

    Command("worlds", "l", "world_list:list_worlds", "List the worlds: go, new, copy, delete", "Worlds"),
    Command("previous world", "[ f5", "moving:previous_world", "Go to the previous world", "Worlds"),
    Command("next world", "] f6", "moving:next_world", "Go to the next world", "Worlds"),
    Command("new world", "", "worlds:add_world", "Make an empty world, and go there", "Worlds"),
    Command("copy world", "", "worlds:copy_world", "Copy this world, with all that is in it", "Worlds"),
    Command("renumber world", "", "worlds:renumber_world", "Give this world another number; doors follow", "Worlds"),
    Command("delete world", "", "worlds:delete_world", "Delete this world", "Worlds"),
    Command("resize", "", "resizing:ask_size", "Grow or shrink this world on any side", "Worlds"),
    Command("connections", "", "connections:show", "See how the worlds connect", "Worlds"),

    Command("undo", "u ctrl+z", "undoing:undo", "Undo the last change", "Tools", bar="Undo"),
    Command("redo", "r ctrl+y", "undoing:redo", "Redo what was undone", "Tools"),
    Command("where used", "", "where_used:where_used", "List the users of a text, key code, world and more", "Story"),
    Command("play", "p", "playtest:play_here", "Play from here, with the unsaved work", "Testing", bar="Play",
            leaves=True),

    Command("save", "ctrl+s", "saving:save", "Save the adventure", "Files", bar="Save"),
    Command("save as", "", "saving:save_as", "Save in another folder, and go on there", "Files", leaves=True),
    Command("recover", "", "recovering:pick_file", "Take back unsaved work that was set aside", "Files"),
    Command("quit", "q ctrl+c", "saving:quit_editor", "Quit, asking if work is unsaved", "Files", leaves=True),
    Command("commands", ":", "helping:run_by_name", "Run any command by its name", "Files", bar="Commands",
            listed=False),
    Command("help", "? f1", "helping:show_help", "List every key and command", "Files", bar="Help"),
)
# fmt: on

_ADDED: list[Command] = [
    command for package in _PACKAGES for command in import_module(f"dcworld.editor.{package}.table").COMMANDS
]
COMMANDS = tuple(sorted((*_OWN, *_ADDED), key=lambda command: GROUPS.index(command.group)))
BY_KEY = {key: command for command in COMMANDS for key in command.keys.split()}

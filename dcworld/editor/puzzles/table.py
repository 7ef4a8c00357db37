"""The commands of this package."""

from dcworld.editor.command import Command

COMMANDS: tuple[Command, ...] = (
    Command("puzzles", "", "puzzles.listing:list_puzzles", "List, write and change puzzles", "Story"),
    Command(
        "place puzzle", "", "puzzles.listing:pick_and_place", "Put a puzzle in this world, or take it out", "Story"
    ),
    Command("import puzzle", "", "puzzles.files:import_puzzle", "Add a puzzle from a JSON file", "Files"),
    Command(
        "export puzzle", "", "puzzles.listing:pick_and_export", "Write a puzzle as a JSON file", "Files", leaves=True
    ),
)

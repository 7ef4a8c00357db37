"""The help and the `:` list, both read from the command table."""

from dcworld.editor.command import Command
from dcworld.editor.editor import Editor
from dcworld.editor.table import COMMANDS, GROUPS
from dcworld.term.keys import label
from dcworld.term.pager import PagerLine, page
from dcworld.term.picker import Row, pick
from dcworld.term.styles import KEY, STRONG, TEXT
from dcworld.term.text import pad

_KEYS_WIDTH = 21
_SPELLED = {"left right up down": "Arrows", "1 2 3 4 5 6 7 8 9": "1-9"}
_FIRST_STEPS = (
    "W names and sizes this world. B chooses a block, F floods with it, and Space draws as you move. "
    "^G generates a whole map, H draws shapes, N places stamps and V selects. "
    "O opens a door and E goes through it. I and C place objects and characters. P plays what you have."
)


def keys_text(command: Command) -> str:
    """How a command is reached: its keys, or else its name after a colon."""
    return _SPELLED.get(command.keys) or " ".join(map(label, command.keys.split())) or f":{command.name}"


def show_help(editor: Editor) -> None:
    lines: list[PagerLine] = [_FIRST_STEPS]
    for group in GROUPS:
        lines += ["", [(group, STRONG)]]
        lines += [
            [(f"  {pad(keys_text(command), _KEYS_WIDTH)} ", KEY), (command.help, TEXT)]
            for command in COMMANDS
            if command.group == group
        ]
    page(editor.term, "Help", lines)


def run_by_name(editor: Editor) -> None:
    rows = [
        Row(command, command.name, keys_text(command) if command.keys else "", command.group, help=command.help,
            also=command.help)
        for command in COMMANDS
        if command.listed
    ]  # fmt: skip
    if command := pick(editor.term, "Commands", rows, verb="Run"):
        editor.session.describe(command.name)
        editor.key = next(iter(command.keys.split()), "")
        command.load()(editor)

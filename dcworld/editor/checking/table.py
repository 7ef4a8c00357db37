"""The commands of this package."""

from dcworld.editor.command import Command

# fmt: off
COMMANDS: tuple[Command, ...] = (
    Command("check", "k", "checking.screen:check_and_solve", "Check the adventure, and prove that it can be won",
            "Testing", bar="Check"),
    Command("shade", "", "checking.shading:shade", "Shade what no player can ever reach", "Testing"),
)
# fmt: on

"""The commands of this package."""

from dcworld.editor.command import Command

COMMANDS: tuple[Command, ...] = ()

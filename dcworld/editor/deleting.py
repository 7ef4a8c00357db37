"""Deleting what stands on a square."""

from dcformats import Door
from dcformats.edits import Thing
from dcworld.editor import usage
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.naming import name_of


def delete_here(editor: Editor) -> None:
    if not (here := editor.here()):
        raise Refused("There is nothing here to delete. To remove a block, place another.")
    delete_thing(editor, here[0])


def delete_thing(editor: Editor, thing: Thing) -> bool:
    """Delete a thing of this world, once the author has seen what uses it."""
    number, name = editor.number, name_of(thing)
    found = (
        usage.door_users(editor, number, thing.number) if isinstance(thing, Door) else usage.users_within(editor, thing)
    )
    if not usage.confirm_delete(editor, name, [use for use in found if (use.world, use.holder) != (number, thing)]):
        return False
    editor.session.remove(number, thing)
    editor.session.describe(f"delete {name}")
    editor.say(f"Deleted {name}.")
    return True

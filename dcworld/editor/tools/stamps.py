"""The list of stamps: placing one, keeping the selection as one, and deleting one."""

from dcformats import Stamp
from dcformats.limits import MAX_NAME
from dcworld.content.stamps import built_in
from dcworld.editor.editor import Editor
from dcworld.editor.tools.floating import Floating
from dcworld.editor.tools.pieces import Piece, lift
from dcworld.editor.tools.placing import as_stamp
from dcworld.editor.tools.selecting import selection
from dcworld.term.dialogs import ask, confirm, message
from dcworld.term.draw import Rect
from dcworld.term.miniature import Miniature
from dcworld.term.picker import Picker, Row
from dcworld.terrain.areas import Box

_HOW = "To make your own, select it with V and press N."


def stamps(editor: Editor) -> None:
    if box := selection(editor):
        _keep(editor, box)
        return

    def detail(area: Rect, stamp: Stamp) -> None:
        Miniature(editor.term, editor.tiles, area, stamp.map, stamp.width).draw()

    while True:
        own = editor.adventure.stamps
        groups = {"Your own": [own[name] for name in sorted(own)], "Built in": list(built_in().values())}
        rows = [
            Row(stamp, stamp.name, f"{stamp.width}x{stamp.height}", group, help=_HOW)
            for group, listed in groups.items()
            for stamp in listed
        ]
        keys = {"delete": "Delete", "ctrl+x": ""} if own else {}
        key, stamp = Picker(editor.term, "Stamps", rows, detail=detail, keys=keys, verb="Place").run()
        if stamp is None:
            return
        if key == "enter":
            Floating(editor, "STAMP", stamp.name, Piece(stamp, box=Box(0, 0, stamp.width, stamp.height)))
            return
        if own.get(stamp.name) is not stamp:
            message(editor.term, "A built-in stamp cannot be deleted.")
        elif confirm(editor.term, f"Delete the stamp {stamp.name}?", default=False):
            editor.session.delete(stamp)
            editor.session.end_step(f"delete the stamp {stamp.name}")


def _keep(editor: Editor, box: Box) -> None:
    def problem(name: str) -> str | None:
        return None if name.strip() else "Type a name."

    name = (ask(editor.term, "A name for this stamp:", "", "New stamp", limit=MAX_NAME, check=problem) or "").strip()
    if not name or (name in editor.adventure.stamps and not confirm(editor.term, f"Replace the stamp {name}?")):
        return
    editor.session.put(as_stamp(lift(editor.world, box), name))
    editor.session.describe(f"keep the stamp {name}")
    editor.say(f"Kept as {name}. N places it.")
    editor.tool = None

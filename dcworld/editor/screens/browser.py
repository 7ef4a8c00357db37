"""A list that stays open while its entries are opened, made and deleted. Each of those is one undo step."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dcformats import FormatError
from dcworld.editor.history import Refused
from dcworld.editor.screens.places import attempt
from dcworld.term.dialogs import message
from dcworld.term.draw import Rect
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_TWINS = {"delete": "ctrl+d"}


def browse(
    editor: Editor,
    title: str,
    rows: Callable[[], Sequence[Row[Any]]],
    act: Callable[[str, Any, str], Any],
    keys: Mapping[str, str],
    *,
    verb: str = "Open",
    heading: str = "",
    detail: Callable[[Rect, Any], object] | None = None,
    leaves_on_enter: bool = False,
) -> None:
    """`act(key, value, typed)` returns False to take back what it did, or the value of a row to move to."""
    current: Any = None
    keys = {**keys, **dict.fromkeys(_TWINS, ""), "ctrl+s": "Save"}

    def run(key: str, typed: str) -> bool:
        nonlocal current
        result = act(key, current, typed)
        current = current if result is None or isinstance(result, bool) else result
        return result is not False

    while listed := rows():
        picker = Picker(
            editor.term, title, listed, current=current, detail=detail, keys=keys, verb=verb, heading=heading
        )
        key, current = picker.run()
        if key == "ctrl+s":
            from dcworld.editor.saving import save

            save(editor)
        if key in ("esc", "ctrl+s"):
            return
        if current is None:
            continue
        try:
            attempt(editor, lambda: run(_TWINS.get(key, key), picker.find.text.strip()))  # noqa: B023
        except (Refused, FormatError) as error:
            message(editor.term, str(error), title)
        editor.session.end_step(f"{'delete in' if key in ('delete', 'ctrl+d') else 'edit'} {title.lower()}")
        if key == "enter" and leaves_on_enter:
            return

"""The way of a key: to the tool or the command, as one undo step, with every failure caught."""

from collections.abc import Callable
from functools import partial

from dcformats import DamagedWorld, FormatError
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.table import BY_KEY
from dcworld.term.dialogs import Cancelled, choose, message
from dcworld.term.text import width


def run(editor: Editor) -> None:
    while editor.running:
        try:
            key = editor.term.read()
        except Exception as error:
            _go_on_without_the_map(editor, error)
        else:
            press(editor, key)


def _go_on_without_the_map(editor: Editor, error: Exception) -> None:
    """Drawing failed. A tool's preview can be dropped; otherwise the author needs ways out that draw no map."""
    tool, editor.tool = editor.tool, None
    with editor.term.screen(lambda: None):
        _report_bug(editor, "the preview" if tool else "the map", error)
        if not tool:
            answers = {"u": "Undo the last change", "w": "Go to the next world", "s": "Save", "q": "Quit"}
            answer = choose(editor.term, "The map cannot be shown as it is.", answers, "A bug") or "esc"
            press(editor, {"w": "]", "s": "ctrl+s"}.get(answer, answer))


def press(editor: Editor, key: str) -> None:
    editor.key = key
    if key != "release":
        editor.say("")
    if (tool := editor.tool) and perform(editor, tool.name.lower(), partial(tool.handle, editor, key)) is not False:
        return
    if key == "esc":
        editor.tool, editor.drawing = None, False
    elif command := BY_KEY.get(key.lower()):
        perform(editor, command.name, lambda: command.load()(editor))


def perform(editor: Editor, name: str, action: Callable[[], object]) -> object:
    """Run an action as one undo step. Returns what it returns, or None if it failed."""
    session = editor.session
    with session.gesture(name):
        try:
            result = action()
            editor.settle()
            return result
        except (Refused, Cancelled) as refusal:
            session.rollback()
            editor.settle()
            _tell(editor, str(refusal) or "Cancelled.")
        except Exception as error:
            session.rollback_unseen()
            editor.settle()
            _explain(editor, name, error)
    return None


def _explain(editor: Editor, name: str, error: Exception) -> None:
    if isinstance(error, DamagedWorld):
        from dcworld.editor.damage import offer_world

        offer_world(editor, error)
    elif isinstance(error, FormatError):
        _tell(editor, f"Not done: {error}.")
    else:
        editor.tool = None
        _report_bug(editor, f'"{name}"', error)


def _tell(editor: Editor, text: str) -> None:
    if width(text) > editor.term.width - 4:
        message(editor.term, text)
    else:
        editor.say(text, harm=True)


def _report_bug(editor: Editor, where: str, error: Exception) -> None:
    import tempfile
    import traceback

    text = f"A bug in DCWORLD stopped {where}. Your work is intact.\n\n{type(error).__name__}: {error!s:.300}"
    try:
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", prefix="dcworld-bug-", suffix=".txt", delete=False
        ) as file:
            traceback.print_exception(error, file=file)
        text += f"\n\nThe details for a report are in {file.name}"
    except OSError:
        pass
    message(editor.term, text, "A bug")

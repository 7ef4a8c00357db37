"""The list of texts: the title, introduction, ending and hints, then every text block."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from dcformats import FormatError, Settings, pages
from dcworld.editor.editor import count_of
from dcworld.editor.screens.browser import browse
from dcworld.editor.screens.fields import slot_of
from dcworld.editor.screens.lists import Listing
from dcworld.editor.screens.places import TheSettings
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.sharing import TextPlace, new_text, open_shared, text_rows
from dcworld.editor.screens.shelves import SHELF_KEYS, act_on_shared, draw_users
from dcworld.editor.screens.speech import lines_as_text
from dcworld.term import draw
from dcworld.term.dialogs import ask
from dcworld.term.draw import Rect
from dcworld.term.form import Actions
from dcworld.term.picker import Row
from dcworld.term.styles import KEY, TEXT, Style
from dcworld.term.textarea import write_text

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_NEW = "new"


class HintsScreen(RecordScreen[Settings]):
    def actions(self) -> Actions:
        return {"ctrl+o": ("All as text", self._write_all)}

    def _write_all(self) -> bool:
        hints = Listing(self, self.home, Settings.FIELDS["hints"])

        def take(text: str) -> str | None:
            lines = [line for line in text.split("\n") if line.strip()]
            problem = hints.kind.problem(lines) or next(filter(None, map(hints.kind.each.problem, lines)), None)
            if problem:
                return f"A hint {problem}." if len(lines) <= hints.kind.most else f"The list {problem}."
            hints.store(lines)
            return None

        text = "\n".join(hints.values)
        return write_text(self.term, "Hints", text, take, help="One hint on each line.", drafting=self.drafting)


def edit_title(editor: Editor) -> bool:
    slot = slot_of(TheSettings(editor), Settings.FIELDS["title"])
    editor.session.describe("edit the title")
    return ask(editor.term, slot.help, slot.value, slot.label, limit=60, check=slot.take) is not None


def edit_intro(editor: Editor) -> bool:
    editor.adventure.reload_intro()
    help = "Shown before the game starts, and kept in WORLD.TXT. A line of just PAGE pauses."
    return _write_pages(
        editor, "Introduction", editor.adventure.intro.removesuffix("\n"), editor.session.set_intro, help
    )


def edit_ending(editor: Editor) -> bool:
    slot = slot_of(TheSettings(editor), Settings.FIELDS["ending"])
    return _write_pages(editor, slot.label, slot.value, slot.take, slot.help)


def edit_hints(editor: Editor) -> bool:
    return _edit_settings(HintsScreen(editor, TheSettings(editor), "Hints"), "hints")


def edit_own_blocks(editor: Editor) -> bool:
    return _edit_settings(RecordScreen(editor, TheSettings(editor), "Own blocks"), "blocks")


def edit_own_pictures(editor: Editor) -> bool:
    return _edit_settings(RecordScreen(editor, TheSettings(editor), "Own pictures"), "pictures")


def edit_other_settings(editor: Editor) -> bool:
    names = [name for name in Settings.FIELDS if name not in ("hints", "ending")]
    return _edit_settings(RecordScreen(editor, TheSettings(editor), "Adventure"), *names)


def _edit_settings(screen: RecordScreen[Settings], *names: str) -> bool:
    screen.only = names
    return screen.run()


def _write_pages(editor: Editor, title: str, text: str, take: Callable[[str], str | None], help: str) -> bool:
    def style_of(line: str) -> Style:
        return KEY if line.strip() and not pages(line) else TEXT

    return write_text(editor.term, title, text, take, help=help, style_of=style_of, drafting=editor.session.drafting)


def _intro(editor: Editor) -> str:
    try:
        return editor.adventure.intro
    except FormatError as error:
        return str(error)


def list_texts(editor: Editor) -> None:
    def rows() -> list[Row[Any]]:
        settings = editor.adventure.settings
        fixed: list[Row[Any]] = [
            Row(edit_title, "Title", settings.title, help=settings.title),
            Row(edit_intro, "Introduction", count_of(len(pages(_intro(editor))), "page"), help=_intro(editor)),
            Row(edit_ending, "Ending", count_of(len(pages(settings.ending)), "page"), help=settings.ending),
            Row(edit_hints, "Hints", count_of(len(settings.hints), "hint"), help="\n".join(settings.hints[:40])),
            Row(edit_other_settings, "Own blocks, pictures and more", help="The rest of what belongs to no world."),
        ]
        previews.update((row.value, row.help) for row in fixed)
        return [
            *(row._replace(group="The adventure", help="") for row in fixed),
            *(row._replace(group="Text blocks") for row in text_rows(editor)),
            Row(_NEW, "+ New text block", always=True),
        ]

    def act(key: str, value: Any, typed: str) -> Any:
        if isinstance(value, int):
            return act_on_shared(editor, key, TextPlace(editor, value))
        if key != "enter":
            return None
        if value != _NEW:
            return value(editor)
        place = TextPlace(editor, new_text(editor, typed))
        return open_shared(editor, place) and place.number

    def detail(area: Rect, value: Any) -> None:
        if isinstance(value, int):
            place = TextPlace(editor, value)
            text = lines_as_text(list(place.get().lines))
            draw_users(editor, area, place)
        else:
            text = previews[value]
        draw.paragraph(editor.term, Rect(area.x, area.y + 1, area.width, area.height - 4), text[:4000])

    previews: dict[Any, str] = {_NEW: "What a character says, or a book or sign reads."}
    browse(editor, "Texts", rows, act, SHELF_KEYS, detail=detail)

"""The list of statistics records."""

from typing import TYPE_CHECKING, Any

from dcworld.content.words import money_text
from dcworld.editor.naming import name_of
from dcworld.editor.screens.browser import browse
from dcworld.editor.screens.sharing import STATS_HEADING, StatsPlace, new_stats, stats_rows
from dcworld.editor.screens.shelves import SHELF_KEYS, act_on_shared, draw_users
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.picker import Row
from dcworld.term.styles import DIM, STRONG
from dcworld.term.text import pad

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_NEW = "new"
_SCORES = ("level", "hit_points", "strength", "dexterity", "speed", "aim", "iq", "power")


def list_stats(editor: Editor) -> None:
    def act(key: str, number: Any, typed: str) -> Any:
        if number != _NEW:
            return act_on_shared(editor, key, StatsPlace(editor, number))
        return key == "enter" and (new_stats(editor, typed, 16) or False)

    browse(
        editor,
        "Statistics",
        lambda: [*stats_rows(editor), Row(_NEW, "+ New, from a copy…", always=True)],
        act,
        SHELF_KEYS,
        heading=STATS_HEADING,
        detail=lambda area, number: _draw_detail(editor, area, number),
    )


def _draw_detail(editor: Editor, area: Rect, number: Any) -> None:
    term = editor.term
    if number == _NEW:
        text = "Records 0 and 16 to 32 are predefined, and can be changed. 1 to 15 are reserved for companions."
        draw.paragraph(term, area.inset(0, 1), text)
        return
    place = StatsPlace(editor, number)
    stats = place.get()
    term.put(area.x, area.y + 1, name_of(stats), STRONG, area.width)
    for index, name in enumerate(_SCORES):
        x, y = area.x + index % 2 * (area.width // 2), area.y + 3 + index // 2
        x = term.put(x, y, pad(stats.FIELDS[name].label, min(10, area.width // 2 - 5)) + " ", DIM)
        term.put(x, y, str(getattr(stats, name)))
    lists = {"Worn": stats.worn, "Backpack": stats.backpack}
    lines = [f"{heading}: {', '.join(map(name_of, items))}" for heading, items in lists.items() if items]
    text = "\n".join([f"Gold: {money_text(stats.money)}", *lines])
    draw.paragraph(term, Rect(area.x, area.y + 8, area.width, area.height - 11), text)
    if number:
        draw_users(editor, area, place)

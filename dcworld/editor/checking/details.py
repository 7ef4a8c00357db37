"""A finding in full: its words, the map around it, and the whole of a verdict."""

from collections.abc import Iterator
from functools import lru_cache

from dcformats import DamagedWorld, World
from dcworld.analysis.problems import Place
from dcworld.analysis.report import Report
from dcworld.content.looks import Look
from dcworld.content.words import label
from dcworld.editor.checking.findings import Finding, place_text
from dcworld.editor.editor import Editor
from dcworld.editor.history import Square
from dcworld.editor.map_screen import standing_on
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import MapView
from dcworld.term.pager import PagerLine, page
from dcworld.term.styles import DIM, STRONG, TEXT

_LEAST_MAP_ROWS = 5


class Details:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._term = editor, editor.term
        self._view = MapView(editor.term, [block.look for block in editor.tiles])
        self._scene = lru_cache(1)(self._read)

    def draw(self, area: Rect, found: Finding) -> None:
        self._term.put(area.x, area.y, found.title, found.style, area.width)
        if found.problem:
            self._term.put(area.x, area.y + 1, f"{found.problem.severity}: {found.problem.code}", DIM, area.width)
        y = area.y + (3 if found.problem else 2)
        y = draw.paragraph(self._term, Rect(area.x, y, area.width, area.bottom - y + 1), found.text) + 1
        if area.bottom - y >= _LEAST_MAP_ROWS:
            self._draw_map(Rect(area.x, y, area.width // 2 * 2, area.bottom - y + 1), found.place)

    def _read(self, number: int) -> tuple[World, dict[Square, Look], dict[Square, int]] | None:
        try:
            world = self._editor.adventure.worlds.peek(number)
        except DamagedWorld:
            return None
        return world, *standing_on(self._editor.adventure, world)

    def _draw_map(self, box: Rect, place: Place) -> None:
        if place.world is None or not (scene := self._scene(place.world)):
            return
        (world, figures, doors), view = scene, self._view
        draw.frames(self._term, box)
        draw.title(self._term, box, place_text(self._editor.adventure, place), style=DIM)
        view.place(box.inset(), world.map, world.width, world.height)
        view.centre(*(place.at or (world.width // 2, world.height // 2)))
        view.draw(figures, doors)
        if place.at:
            view.brackets(*place.at)


def show_report(editor: Editor, report: Report) -> None:
    page(editor.term, label(report.verdict), [report.summary, *_sections(editor, report)])


def _sections(editor: Editor, report: Report) -> Iterator[PagerLine]:
    fights = [
        f"{fight.foes}, {place_text(editor.adventure, fight.place)}: {fight.odds:.0%} to win" for fight in report.fights
    ]
    for heading, entries, numbered in (
        ("Why", [note.text for note in report.notes], False),
        ("Fights on the way, for a party that does nothing but the walkthrough", fights, False),
        ("Assumed", report.assumptions, False),
        ("Dead end", [step.command for step in report.stuck], True),
        ("Walkthrough", [step.command for step in report.walkthrough], True),
    ):
        yield from ("", [(heading, STRONG)]) if entries else ()
        for number, entry in enumerate(entries, 1):
            yield [(f"{number:>4}  " if numbered else "  • ", DIM), (entry, TEXT)]

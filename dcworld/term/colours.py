"""A chart of the 256 colours to pick from."""

from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.keys import Mouse
from dcworld.term.styles import colour
from dcworld.term.terminal import Terminal

# Three faces of the colour cube side by side, twice; then the greys, and the terminal's own sixteen.
_CHART: list[list[int]] = [
    *(
        [16 + 36 * (3 * half + face) + 6 * green + blue for face in range(3) for blue in range(6)]
        for half in range(2)
        for green in range(6)
    ),
    list(range(232, 250)),
    [*range(250, 256), *range(12)],
    list(range(12, 16)),
]
_MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def pick_colour(term: Terminal, title: str, current: int) -> int | None:
    """An xterm colour number, or None for Esc."""
    y: int = next(row for row, numbers in enumerate(_CHART) if current in numbers)
    x: int = _CHART[y].index(current)
    area = draw.Rect(0, 0, 0, 0)

    def paint() -> None:
        nonlocal area
        area = draw.panel(term, draw.centred(term, 58, len(_CHART) + 2), title, str(_CHART[y][x]))
        for row, numbers in enumerate(_CHART):
            for column, number in enumerate(numbers):
                style = colour(16, number).on(colour(16, number))
                style = style if style.paper == number else colour(231, number)
                term.put(area.x + 3 * column, area.y + row, "[►]" if (column, row) == (x, y) else "   ", style)
        draw.key_bar(term, [("Arrows", "Choose"), ("Enter", "Pick"), ("Esc", "Back")])

    with term.overlay(paint):
        while (key := term.read()) not in BACK:
            if key == "enter":
                return _CHART[y][x]
            dx, dy = _MOVES.get(key, (0, 0))
            if isinstance(key, Mouse) and key == "click" and area.holds(key.x, key.y):
                dx, dy = (key.x - area.x) // 3 - x, key.y - area.y - y
            y = (y + dy) % len(_CHART)
            x = max(0, min(len(_CHART[y]) - 1, x + dx))
    return None

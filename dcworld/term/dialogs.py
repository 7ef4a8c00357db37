"""Small boxes over the screen: a message, a question, a line to type, and progress."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from dcworld.term.draw import Rect, bar, centred, key_bar, panel, paragraph
from dcworld.term.keys import Mouse
from dcworld.term.line import Line
from dcworld.term.styles import HARM, KEY, SELECTED, TEXT
from dcworld.term.terminal import Terminal
from dcworld.term.text import pad, width, wrap

_WIDEST = 66
BACK = ("esc", "ctrl+c")


class Cancelled(Exception):
    """The user stopped a long job."""


def _box(term: Terminal, heading: str, text: str, below: int, least: int = 30) -> Rect:
    """Draw a box that holds `text`, and return the `below` rows left free under it."""
    rows = wrap(text, min(_WIDEST, term.width - 8)) if text else ()
    columns = min(term.width - 8, max(least, width(heading) + 4, *map(width, rows)))
    inside = panel(term, centred(term, columns + 6, len(rows) + below + 4 + bool(rows and below)), heading).inset(1, 1)
    if rows:
        paragraph(term, inside._replace(height=inside.height - below - bool(below)), "\n".join(rows))
    return Rect(inside.x, inside.bottom - below + 1, inside.width, below)


def message(term: Terminal, text: str, title: str = "") -> None:
    """Show `text` until Enter, Space or Esc. A long one scrolls."""
    if len(wrap(text, min(_WIDEST, term.width - 8))) > term.height - 6:
        from dcworld.term.pager import page

        page(term, title, text)
        return

    def draw() -> None:
        _box(term, title, text, 0)
        key_bar(term, [("Enter", term.translate("Continue"))])

    with term.overlay(draw):
        while term.read() not in ("enter", "space", "click", *BACK):
            pass


def choose(
    term: Terminal, question: str, answers: Mapping[str, str], title: str = "", default: str | None = None
) -> str | None:
    """Ask, with answers as {lower-case letter: wording}. Returns the letter, or None for Esc."""
    letters = list(answers)
    index = letters.index(default) if default else 0
    area = Rect(0, 0, 0, 0)

    def draw() -> None:
        nonlocal area
        area = _box(term, title, question, len(letters), max(30, *(width(text) + 6 for text in answers.values())))
        for row, letter in enumerate(letters):
            chosen = row == index
            x = term.put(
                area.x, area.y + row, f"{'►' if chosen else ' '} {letter.upper()}  ", SELECTED if chosen else KEY
            )
            term.put(x, area.y + row, pad(answers[letter], area.right - x + 1), SELECTED if chosen else TEXT)
        say = term.translate
        key_bar(term, [("↑↓", say("Choose")), ("Enter", answers[letters[index]]), ("Esc", say("Back"))])

    with term.overlay(draw):
        while (key := term.read()) not in BACK:
            if key.lower() in answers:
                return key.lower()
            if key == "enter":
                return letters[index]
            if isinstance(key, Mouse) and key == "click" and area.holds(key.x, key.y):
                return letters[key.y - area.y]
            index = (index + (key in ("down", "right", "tab")) - (key in ("up", "left", "shift+tab"))) % len(letters)
    return None


def confirm(term: Terminal, question: str, title: str = "", *, default: bool = True) -> bool:
    """Ask Yes or No. Esc is No."""
    yes, no = term.translate("Yes"), term.translate("No")
    letters = yes[:1].lower() + no[:1].lower()
    if not (letters.isascii() and len(set(letters)) == 2):
        letters = "yn"
    return choose(term, question, {letters[0]: yes, letters[1]: no}, title, letters[not default]) == letters[0]


def keep_changes(term: Terminal, title: str = "") -> bool | None:
    """Ask on leaving something changed: keep it, discard it, or (None) go on editing."""
    say = term.translate
    answers = {"y": say("Keep"), "n": say("Discard"), "c": say("Go on editing")}
    return {"y": True, "n": False}.get(choose(term, say("Keep the changes?"), answers, title) or "")


def ask(
    term: Terminal,
    prompt: str,
    text: str = "",
    title: str = "",
    *,
    limit: int = 400,
    check: Callable[[str], str | None] | None = None,
) -> str | None:
    """Ask for a line; None for Esc. `check` returns what is wrong with an answer, and the box stays up to say so."""
    line = Line(text, limit, selected=True)
    problem: str | None = None

    def draw() -> None:
        area = _box(term, title, prompt, 3 if problem else 1, 50)
        line.draw(term, term.put(area.x, area.y, "► ", KEY), area.y, area.width - 2)
        if problem:
            paragraph(term, Rect(area.x, area.y + 1, area.width, 2), problem, HARM)
        key_bar(term, [("Enter", term.translate("Accept")), ("Esc", term.translate("Cancel"))])

    with term.overlay(draw):
        while (key := term.read()) not in BACK:
            if key in ("enter", "ctrl+s", "f10"):
                problem = check(line.text) if check else None
                if not problem:
                    return line.text
            elif line.handle(key):
                problem = None
    return None


@contextmanager
def progress(term: Terminal, title: str) -> Iterator[Callable[..., None]]:
    """Yields `report(done=0, total=0, note="")`, cheap to call often. It raises Cancelled after Esc.

    Nothing is shown, and no key is read, for a job that ends within a third of a second.
    """
    state = (0.0, 0.0, "")
    due = term.clock() + 0.3

    def draw() -> None:
        done, total, note = state
        area = _box(term, title, note, 1, 44)
        if total:
            bar(term, area.x, area.y, area.width - 5, done, total)
            term.put(area.right - 3, area.y, f"{min(1, done / total):4.0%}")
        else:
            bar(term, area.x, area.y, area.width, 0, 1)
            term.put(area.x + int(term.clock() * 10) % (area.width - 3), area.y, "████", KEY)
        key_bar(term, [("Esc", term.translate("Cancel"))])

    def report(done: float = 0, total: float = 0, note: str = "") -> None:
        nonlocal state, due
        if term.clock() < due:
            return
        state, due = (done, total, note), term.clock() + 0.1
        with term.overlay(draw):
            while key := term.read(0):
                if key in BACK:
                    raise Cancelled

    yield report

"""The column beside the map: the party, its purse, the journal and what is near."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dcformats import Character
from dcformats.saves import Member
from dcworld.content.figures import CREATURES, as_leader, look_of
from dcworld.content.language import _, pgettext
from dcworld.content.looks import Look
from dcworld.engine import describe, views
from dcworld.engine.game import Game
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import picture
from dcworld.term.styles import DIM, GOOD, HARM, KEY, TEXT, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import shorten, width

SIDE_COLUMNS = 23
_NEAR_RADIUS = 6


class Entry(NamedTuple):
    """One row of a panel: a picture or a gauge, a text, and a figure at the right."""

    text: str = ""
    right: str = ""
    look: Look | None = None
    gauge: tuple[int, int] | None = None
    style: Style = TEXT
    pointed: bool = False


type Panel = tuple[str, list[Entry]]


def member_look(game: Game, member: Member) -> Look:
    if member.id == game.state.leader.id:
        return as_leader(CREATURES[member.type])
    character = member.character
    return look_of(character, game.adventure) if character and character.picture else CREATURES[member.type]


def member_entries(game: Game, member: Member, right: str, notes: str, rows: int) -> list[Entry]:
    """A member in so many rows at most."""
    health, most = max(0, member.health), member.stats.hit_points
    look, figures = member_look(game, member), f"{health}/{most}"
    if not member.alive:
        return [Entry(member.name, _("dead"), look, style=DIM)]
    if rows == 1:
        ailing = member.poisoned or health * 3 <= most
        return [Entry(member.name, "!" * member.poisoned + figures, look, style=HARM if ailing else TEXT)]
    entries = [Entry(member.name, right, look), Entry("", figures, gauge=(health, most))]
    if notes and rows > 2:
        entries.append(Entry(notes, style=HARM if member.poisoned else DIM))
    return entries


def fitted(rows: int, entries: Callable[[int], list[Entry]]) -> list[Entry]:
    """The fullest form of a list of members that fits."""
    for each in (3, 2):
        if len(found := entries(each)) <= rows:
            return found
    return entries(1)


def side_panels(game: Game, rows: int) -> Iterator[Panel]:
    """As many panels as fit in so many rows, with a rule between each and the next."""
    state = game.state

    def party(each: int) -> list[Entry]:
        return [
            entry
            for member in state.party
            for entry in member_entries(
                game, member, _("Lv {level}").format(level=member.stats.level),
                ", ".join(views.conditions_of(game, member)), each,
            )
        ]  # fmt: skip

    carried, limit = views.load(game)
    food = views.provisions(game)
    members = fitted(max(3, rows - 9), party)  # A large party is set closer, and leaves room for the other panels.
    yield _("Party"), members
    rows -= len(members) + 4
    if rows < 0:
        return
    yield _("Purse and pack"), [
        Entry(_("Gold"), describe.money(state.gold)),
        Entry(_("Food"), str(food), style=TEXT if food else HARM),
        Entry(pgettext("weight", "Load"), _("{carried}/{limit} lb").format(carried=carried, limit=limit)),
    ]  # fmt: skip
    tasks = [note for note in reversed(views.journal(game)) if note.kind in ("quest", "task")]
    if tasks and rows >= 4:
        tasks = sorted(tasks, key=lambda note: note.done)[: (rows - 2) // 2]
        yield _("Journal"), [
            Entry(f"{'√' if note.done else '•'} {note.text}", style=DIM if note.done else TEXT) for note in tasks
        ]  # fmt: skip
        rows -= len(tasks) + 1
    if rows >= 2:
        yield _("Near"), list(_near(game, rows - 1))


def _near(game: Game, most: int) -> Iterator[Entry]:
    # In a crowd the nearest few are all close by, and there is no need to sort the rest.
    things = views.near(game, _NEAR_RADIUS // 2)
    if len(things) < most:
        things = views.near(game, _NEAR_RADIUS)
    for thing in things[:most]:
        name, hostile = describe.name_of(thing), False
        if isinstance(thing, Character) and thing.role != "civilian":
            role, hostile = describe.role_name(thing.role), thing.role == "monster"
            if width(name + role) <= SIDE_COLUMNS - 9 and role not in name.lower():
                name = f"{name}, {role}"
        yield Entry(name, look=look_of(thing, game.adventure), style=HARM if hostile else TEXT)


def stacked(box: Rect, panels: list[Panel]) -> list[Rect]:
    """A frame for each panel. The last takes the rows that are left."""
    boxes = []
    for _title, entries in panels[:-1]:
        above, box = box.split_y(box.y + len(entries) + 1)
        boxes.append(above)
    return [*boxes, box]


def draw_panel(term: Terminal, box: Rect, panel: Panel) -> None:
    title, entries = panel
    draw.title(term, box, title)
    left, end = box.x + 2, box.right - 1
    for y, entry in enumerate(entries[: box.height - 2], box.y + 1):
        x, stop = left, end - width(entry.right)
        if entry.pointed:
            term.put(left - 1, y, "►", KEY)
        if entry.look:
            x = picture(term, x, y, entry.look) + 1
        if entry.gauge:
            health, most = entry.gauge
            draw.bar(term, x, y, min(end - x - 7, stop - x - 1), health, most, GOOD if health * 3 > most else HARM)
        elif entry.text:
            term.put(x, y, shorten(entry.text, stop - x - bool(entry.right)), entry.style)
        if entry.right:
            term.put(stop, y, entry.right, entry.style)

"""Pages to read: the help, the journal and the party."""

from dcformats.saves import Member
from dcworld.content.language import _
from dcworld.dcplay.tiles.choices import Choice, Pointer
from dcworld.dcplay.tiles.exploring import KEYS
from dcworld.dcplay.tiles.panels import member_look
from dcworld.dcplay.tiles.view import View
from dcworld.engine import members, talk, views
from dcworld.engine.actions import Action
from dcworld.engine.commands.reports import SCORES
from dcworld.engine.describe import name_of, summary, word_for
from dcworld.term import dialogs, draw, keys
from dcworld.term.draw import Rect
from dcworld.term.pager import PagerLine, page
from dcworld.term.styles import DIM, GOOD, HARM, KEY, STRONG, TEXT
from dcworld.term.terminal import Terminal
from dcworld.term.text import pad


def help_(view: View) -> None:
    def line(key: str, words: str) -> PagerLine:
        return [(pad(key, 12), KEY), (words, TEXT)]

    lines = [line(_("Arrows"), _("Walk. A bump starts a talk; a second bump changes places"))]
    lines += [
        line(" ".join(keys.label(name) for name in key.keys if not name.startswith("wheel")), _(key.help))
        for key in KEYS
    ]
    lines += [
        line(_("Click"), _("Walk there, or talk to whoever stands there")),
        "",
        [(_("In a talk"), STRONG)],
        _("Pick a topic from the list, or type any word, such as a password. Words in «marks» lead somewhere."),
        "",
        [(_("In a fight"), STRONG)],
        _(
            "A blow lands when a roll of 1 to 20, with the attacker's bonus, reaches the target's armor class (AC). "
            "Left and Right pick the target. Tab gives a companion a target, which costs no turn."
        ),
    ]
    page(view.term, _("Help"), lines)


def journal(view: View) -> None:
    notes = views.journal(view.game)[::-1]
    tasks = [note for note in notes if note.kind in ("quest", "task")]
    sections: dict[str, list[PagerLine]] = {
        _("To do"): [line for note in tasks if not note.done for line in _task_lines(note)],
        _("Noted"): [[("· ", DIM), (note.text, TEXT)] for note in notes if note not in tasks],
        _("Done"): [[("√ ", GOOD), (note.text, DIM)] for note in tasks if note.done],
        _("Words you know"): [words] if (words := ", ".join(talk.known_words(view.game))) else [],
    }
    lines: list[PagerLine] = []
    for title, entries in sections.items():
        if entries:
            lines += ["", [(title, STRONG)], *entries]
    page(view.term, _("Journal"), lines or ["", _("Your journal is empty.")])


def _task_lines(note: views.Note) -> list[PagerLine]:
    return [[("• ", KEY), (note.text, TEXT)], *([("  ", DIM), (detail, DIM)] for detail in note.details)]


def party(view: View) -> None:
    term, game = view.term, view.game
    pointer = Pointer([Choice(member, member.name, look=member_look(game, member)) for member in game.state.party])

    def may_leave() -> bool:
        return bool(pointer.index) and not game.state.fight and not game.pending

    def paint() -> None:
        names, sheet = draw.whole(term).split_x(min(26, term.width // 3))
        draw.frames(term, names, sheet)
        draw.title(term, names, _("Party"))
        draw.title(term, sheet, pointer.chosen.label)
        pointer.draw(term, names.inset(1, 2))
        draw_member(view, sheet.inset(3, 2), pointer.chosen.value)
        draw.key_bar(term, [("↑↓", _("Choose")), *[("V", _("Part ways"))] * may_leave(), ("Esc", _("Back"))])

    with term.screen(paint):
        while (key := term.read().lower()) not in ("p", "enter", *dialogs.BACK):
            pointer.picks(key)
            member = pointer.chosen.value
            if key == "v" and may_leave() and dialogs.confirm(term, _("Part with {name}?").format(name=member.name)):
                view.act(Action("vacate", who=member.id))
                return


def draw_member(view: View, area: Rect, member: Member) -> None:
    term, stats = view.term, member.stats
    x = term.put(area.x, area.y, f"{word_for(member.type)}, " + _("level {level}").format(level=stats.level), STRONG)
    term.put(x + 2, area.y, ", ".join(views.conditions_of(view.game, member)), HARM, area.right - x)
    gauges = {
        _("Hit points"): (max(0, member.health), stats.hit_points),
        _("Experience"): (stats.experience, members.next_level_at(member)),
    }
    for y, (name, (part, total)) in enumerate(gauges.items(), area.y + 2):
        x = draw.bar(term, term.put(area.x, y, pad(name, 13), DIM), y, min(16, area.width - 27), part, total)
        term.put(x + 1, y, f"{part}/{total}", limit=area.right - x)
    y = draw_scores(view.term, area._replace(y=area.y + 5), member) + 1
    worn = (f"{name_of(item)} ({words})" if (words := summary(item)) else name_of(item) for item in stats.worn)
    draw.paragraph(term, Rect(area.x, y, area.width, area.bottom - y + 2), "\n".join(worn))


def draw_scores(term: Terminal, area: Rect, member: Member) -> int:
    """Two columns of figures. Returns the row after them."""
    figures = [(word_for(score), members.score(member, score)) for score in SCORES]
    figures.append((_("Armor class"), members.armor_class(member)))
    half = min(22, area.width // 2)
    for index, (name, figure) in enumerate(figures):
        x, y = area.x + index % 2 * half, area.y + index // 2
        term.put(term.put(x, y, pad(name, 13), DIM), y, str(figure))
    return area.y + (len(figures) + 1) // 2

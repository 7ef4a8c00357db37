"""Before play at the console: going on with a saved game, the introduction, and making a hero.

A pipe is asked nothing, so that a script's first line is always its first command.
"""

from dcformats import FormatError, pages
from dcformats.limits import MAX_NAME
from dcformats.saves import Hero, HeroType
from dcworld.content.language import _, folded
from dcworld.dcplay.console.typewriter import Typewriter
from dcworld.dcplay.session import Session, slot_words
from dcworld.engine import heroes
from dcworld.engine.commands.names import best_matches
from dcworld.engine.describe import word_for
from dcworld.engine.events import Event
from dcworld.term.text import clean


def start(session: Session, paper: Typewriter) -> list[Event] | None:
    """The first events of play, or None if the input ended before it."""
    if not session.options.quick:
        paper.write(session.title + "\n")
        latest = None if session.options.at else session.saves.latest()
        if latest and not paper.at_terminal:
            paper.write(_('There is a saved game: "load" goes on with it.') + "\n")
        elif latest and confirm(paper, _("Go on with {game}?").format(game=", ".join(slot_words(latest)))):
            try:
                return session.load()
            except FormatError as error:
                paper.write(f"{error}\n")
        elif not latest:
            for slot in session.saves.slots():
                paper.write(slot.problem)
    events = new_game(session, paper)
    if events is not None and paper.at_terminal:
        paper.write(_('Type "help" for the commands.') + "\n")
    return events


def new_game(session: Session, paper: Typewriter, *, again: bool = False) -> list[Event] | None:
    if session.options.quick:
        return session.begin(None)
    try:
        read_pages(paper, pages(session.adventure.intro))
    except FormatError as error:
        paper.write(f"{error}\n")
    hero, problem = session.stored_hero()
    if problem:
        paper.write(problem + "\n")
    if paper.at_terminal and not (
        hero and (not again or confirm(paper, _("Play as {name} again?").format(name=hero.name)))
    ):
        if not (hero := _make_hero(paper)):
            return None
        paper.write(session.store_hero(hero))
    return session.begin(hero)


def read_pages(paper: Typewriter, parts: list[str]) -> None:
    for part in parts:
        paper.write(part + "\n")
        if paper.at_terminal and paper.read(_("[Enter]") + " ") is None:
            return


def confirm(paper: Typewriter, question: str) -> bool:
    """Yes, unless the answer starts like a no."""
    answer = paper.read(f"{question} [{_('Yes')}/{_('No').lower()}] ")
    return answer is None or folded(answer).strip()[:1] not in ("n", folded(_("No"))[0])


def _make_hero(paper: Typewriter) -> Hero | None:
    types = heroes.HERO_TYPES
    paper.write(_("Who will you be?"))
    for number, type in enumerate(types, 1):
        paper.write(f"  {number}. {word_for(type)}: {heroes.blurb(type)}")
    chosen: list[HeroType] = []
    while len(chosen) != 1:
        if (answer := paper.read(_("Choose a number from 1 to {count}.").format(count=len(types)) + " ")) is None:
            return None
        chosen = best_matches(answer.strip() or "1", types, lambda type: (word_for(type), str(types.index(type) + 1)))
    if (name := paper.read(_("Your name:") + " ")) is None:
        return None
    return Hero(name=clean(name).strip()[:MAX_NAME] or _("Hero"), type=chosen[0])

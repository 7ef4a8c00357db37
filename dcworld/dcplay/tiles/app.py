"""The tile view from start to end: whichever screen the state of the game calls for."""

from contextlib import suppress

from dcformats import FormatError
from dcworld.content.language import _
from dcworld.dcplay.session import Session
from dcworld.dcplay.tiles.exploring import explore, later
from dcworld.dcplay.tiles.view import Quit, View
from dcworld.engine.events import Question
from dcworld.term.terminal import Terminal
from dcworld.term.text import clean


def play_on_tiles(session: Session, mode: str | None, *, ascii_only: bool) -> int:
    from dcworld.term.session import open_terminal

    with open_terminal(mode, ascii_only=ascii_only) as term:
        farewell = play(term, session)
    for line in farewell.splitlines():
        print(clean(line))
    return 0


def play(term: Terminal, session: Session) -> str:
    """Play until the game is won or left. Returns the words to leave on the terminal."""
    term.translate, term.waiting = _, session.finish_reading
    try:
        if session.options.quick:
            opening = session.begin(None)
        else:
            from dcworld.dcplay.tiles.opening import start

            opening = start(term, session)
        view = View(term, session, opening)
        with term.screen(view.draw_frame):
            while True:
                if screen := _screen_due(view):
                    later(screen)(view)
                else:
                    explore(view, lambda: not _screen_due(view))
    except Quit as farewell:
        return str(farewell)
    except BaseException:  # A hang-up, or a fault of ours.
        with suppress(FormatError):
            session.save_on_leaving()
        raise


def _screen_due(view: View) -> str:
    """The screen that must come before any more exploring."""
    game = view.game
    if view.shows_all:
        return "overview.overview"
    if game.state.outcome:
        return "endings.victory" if game.state.outcome == "won" else "endings.death"
    if game.pending:
        return "pending.answer" if isinstance(game.pending, Question) else "pending.play_minigame"
    return "fight.fight" if game.state.fight else "conversation.converse" if game.state.talking else ""

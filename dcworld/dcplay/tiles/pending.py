"""What the story waits for: the answer to a question, or the result of a minigame."""

from dcworld.content.language import _
from dcworld.dcplay.tiles.choices import Choice, Pointer
from dcworld.dcplay.tiles.exploring import ANYWHERE, later
from dcworld.dcplay.tiles.view import View
from dcworld.engine.actions import Action
from dcworld.engine.events import Event, Minigame, Question
from dcworld.term import draw


def answer(view: View) -> None:
    term, game, question = view.term, view.game, view.game.pending
    assert isinstance(question, Question)
    options = enumerate(question.options)
    pointer = Pointer([Choice(index, text, key=str(index + 1)) for index, text in options], wraps=True)
    view.take([Event("text", question.text)] if question.text else [])

    def paint() -> None:
        area = view.draw_frame(wanted=len(pointer.rows(term.width - 2)))
        pointer.draw(term, area.inset(-1, 0))
        draw.key_bar(term, [("↑↓", _("Choose")), ("Enter", _("Answer")), ("PgUp", _("Earlier")), ("Esc", _("Menu"))], 2)

    with term.screen(paint):
        view.show_overflow(len(question.options), keep=1)
        while view.game is game and game.pending == question:
            key = view.read_after_stride()
            if key == "pageup":
                view.show_history()
            elif key.lower() in ANYWHERE:
                ANYWHERE[key.lower()](view)
            elif pointer.picks(key):
                view.log.fresh = 0
                view.take([Event("speech", pointer.chosen.label, game.state.leader.name)])
                view.act(Action("answer", number=pointer.index))
                return


def play_minigame(view: View) -> None:
    from dcworld.dcplay.minigames.stage import play

    game, wanted = view.game, view.game.pending
    assert isinstance(wanted, Minigame)
    view.pause()
    result = play(view.term, wanted.game, wanted.params, game.adventure, view.session.minigame_seed())
    if result:
        view.act(Action("result", word=result))
    else:
        later("menus.game_menu")(view)

"""Saving, loading, beginning again and leaving."""

from collections.abc import Callable

from dcformats import FormatError
from dcformats.saves import QUIT_SLOT
from dcworld.content.language import _
from dcworld.dcplay.session import SLOTS, Session, slot_words
from dcworld.dcplay.tiles.choices import Choice, menu
from dcworld.dcplay.tiles.exploring import later
from dcworld.dcplay.tiles.view import Quit, View
from dcworld.engine.events import Event
from dcworld.term import dialogs
from dcworld.term.terminal import Terminal


def game_menu(view: View) -> None:
    choices: list[Choice[Callable[[View], object]]] = [
        Choice(lambda view: None, _("Go on playing"), key="c"),
        Choice(save_as, _("Save") + "…", key="s"),
        Choice(load, _("Load") + "…", key="l"),
        Choice(restart, _("Begin again"), key="n"),
        Choice(later("sheets.help_"), _("Help"), key="h"),
        Choice(leave, _("Save and quit"), key="q"),
    ]
    if deed := menu(view.term, view.session.title, choices, interrupt=leave):
        deed(view)


def quick_save(view: View) -> None:
    if number := view.session.usual_slot():
        save(view, number)
    else:
        save_as(view)


def save_as(view: View) -> None:
    session = view.session
    used = {slot.number: slot for slot in session.saves.slots()}
    choices = [
        Choice(number, *slot_words(used[number]), str(number))
        if number in used
        else Choice(number, _("Empty"), key=str(number), dim=True)
        for number in SLOTS
    ]
    number = menu(view.term, _("Save"), choices, index=SLOTS.index(session.usual_slot() or SLOTS[0]))
    if number in used and number != session.slot:
        question = _("Replace {game}?").format(game=", ".join(slot_words(used[number])))
        number = number if dialogs.confirm(view.term, question, _("Save"), default=False) else None
    if number:
        save(view, number)


def save(view: View, number: int | None) -> None:
    try:
        view.take([Event("gain", view.session.save(number))])
    except FormatError as error:
        dialogs.message(view.term, str(error), _("The game is not saved"))


def choose_save(term: Terminal, session: Session) -> list[Event] | None:
    """Let the player load any slot. Returns the first events, if one was loaded."""
    slots = session.saves.slots()
    if not slots:
        dialogs.message(term, _("There is no saved game."), _("Load"))
        return None
    choices = [Choice(slot.number, *slot_words(slot), str(slot.number), dim=not slot.saved) for slot in slots]
    note = _("Slot 0 is written on quitting.") if any(slot.number == QUIT_SLOT for slot in slots) else ""
    newest = max(range(len(slots)), key=lambda index: (bool(slots[index].saved), slots[index].modified))
    while (number := menu(term, _("Load"), choices, note, newest)) is not None:
        question = _("What you have played since the last save will be lost. Load all the same?")
        if session.has_unsaved_play and not dialogs.confirm(term, question, _("Load"), default=False):
            continue
        if events := try_loading(term, session, number):
            return events
    return None


def try_loading(term: Terminal, session: Session, number: int | None) -> list[Event] | None:
    try:
        return session.load(number)
    except FormatError as error:
        dialogs.message(term, str(error), _("Cannot be loaded"))
        return None


def load(view: View) -> None:
    view.take(choose_save(view.term, view.session) or [])


def load_latest(view: View) -> None:
    view.take(try_loading(view.term, view.session, None) or [])


def restart(view: View) -> None:
    from dcworld.dcplay.tiles.opening import new_game

    if view.game.state.outcome or dialogs.confirm(view.term, _("Leave this game, and begin again?"), default=False):
        notice = _put_away(view)
        if notice is not None and (events := new_game(view.term, view.session, again=True)) is not None:
            view.log.clear()
            view.take([Event("info", notice)] * bool(notice) + events)


def leave(view: View) -> None:
    if (notice := _put_away(view)) is not None:
        raise Quit(notice)


def _put_away(view: View) -> str | None:
    """Save the game that is being left. None if that failed, and the player would rather stay."""
    try:
        return view.session.save_on_leaving()
    except FormatError as error:
        question = f"{error}\n\n" + _("Quit all the same?")
        return "" if dialogs.confirm(view.term, question, _("The game is not saved"), default=False) else None

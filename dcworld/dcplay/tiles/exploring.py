"""Walking the map, and the table of keys that the key bar, the help and the manual go by."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from dcformats.vocabulary import Direction
from dcworld.content.language import N_, _
from dcworld.dcplay.tiles.view import Screen, View
from dcworld.engine.actions import Action, Verb
from dcworld.term import draw
from dcworld.term.keys import Mouse, label

ARROWS: dict[str, Direction] = {"up": "north", "down": "south", "left": "west", "right": "east"}


class Key(NamedTuple):
    keys: tuple[str, ...]
    word: str
    """For the key bar. A key without one is only in the help."""
    help: str
    run: Screen


def later(path: str) -> Screen:
    """`module.function`, imported when its key is first pressed, to keep the first frame quick."""
    module, function = path.split(".")
    return lambda view: getattr(import_module(f"dcworld.dcplay.tiles.{module}"), function)(view)


def _do(verb: Verb) -> Screen:
    return lambda view: view.act(Action(verb))


def _act(view: View) -> None:
    if offer := view.default_offer():
        view.act(offer.action)
    else:
        view.tell(_("There is nothing to do here. Walk up to someone or something."))


# fmt: off
KEYS = (
    Key(("enter",), N_("Act"), N_("Do what the frame names: enter, talk, get, open or board"), _act),
    Key(("t",), N_("Talk"), N_("Talk to someone near"), later("deeds.talk")),
    Key(("l",), N_("Look"), N_("Look at anything in view, and read signs"), later("looking.look")),
    Key(("g",), N_("Get"), N_("Pick something up"), later("deeds.get")),
    Key(("i",), N_("Pack"), N_("Use, wear, read, give or drop what you carry"), later("pack.pack")),
    Key(("s",), N_("Search"), N_("Feel around you for hidden doors and things"), _do("search")),
    Key(("u",), N_("Unlock"), N_("Use a key on the lock beside you"), _do("unlock")),
    Key(("c",), N_("Cast"), N_("Cast a spell from a scroll or a staff"), later("pack.cast")),
    Key(("r",), N_("Rest"), N_("Camp, take a room, or look for a fight"), later("deeds.rest")),
    Key(("m",), N_("Map"), N_("The whole world and its exits"), later("overview.overview")),
    Key(("j",), N_("Journal"), N_("Quests, puzzles, clues and the words you know"), later("sheets.journal")),
    Key(("p",), N_("Party"), N_("Everybody's scores; part with a companion"), later("sheets.party")),
    Key(("e",), "", N_("Enter the door underfoot. Doors are underlined"), _do("enter")),
    Key(("space",), "", N_("Choose from all that can be done here"), later("deeds.everything")),
    Key(("w", "."), "", N_("Wait for a turn"), _do("wait")),
    Key(("pageup", "wheel-up"), "", N_("Earlier messages"), View.show_history),
    Key(("ctrl+s",), N_("Save"), N_("Save the game"), later("menus.quick_save")),
    Key((":",), N_("Type"), N_('Type a console command, such as "go north"'), later("typed.type_command")),
    Key(("esc",), N_("Menu"), N_("Save, load, begin again or quit"), later("menus.game_menu")),
    Key(("q", "ctrl+c"), "", N_("Save and quit"), later("menus.leave")),
    Key(("?", "f1"), N_("Help"), N_("This page"), later("sheets.help_")),
)
# fmt: on
BY_KEY = {name: key for key in KEYS for name in key.keys}
ANYWHERE = {name: BY_KEY[name].run for name in ("ctrl+s", "ctrl+c", "f1", "esc", "?", ":", "q", "j", "p")}
"""The keys that also work in a fight and at a question."""


def explore(view: View, goes_on: Callable[[], bool]) -> None:
    term = view.term
    hints = [(_("Arrows"), _("Walk")), *((label(key.keys[0]), _(key.word)) for key in KEYS if key.word)]

    def paint() -> None:
        offer = view.default_offer()
        view.draw_frame(_("Enter: {deed}").format(deed=offer.label) if offer else "")
        draw.key_bar(term, hints, 2)

    with term.screen(paint):
        while goes_on():
            view.advise()
            view.show_overflow()
            key = view.read()
            view.stride = key if key in ARROWS else ""
            if key in ARROWS:
                view.act(Action("step", word=ARROWS[key]))
            elif isinstance(key, Mouse) and key == "click":
                from dcworld.dcplay.tiles.deeds import go_to

                go_to(view, view.map.to_world(key.x, key.y))
            elif bound := BY_KEY.get(key.lower()):
                bound.run(view)

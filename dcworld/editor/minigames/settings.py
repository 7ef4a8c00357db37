"""The settings screen of a minigame, made from the game's contract."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from functools import partial
from typing import Any

from dcformats import Adventure, InvalidValue
from dcformats.kinds import Flag, Number, Prose, Tree
from dcformats.trees import tree_of, tree_text
from dcworld.content.words import label
from dcworld.editor.minigames.pictures import picture_entry
from dcworld.editor.minigames.trial import try_it
from dcworld.minigames import catalog
from dcworld.minigames.contract import Minigame, Param
from dcworld.minigames.params import MAX_TEXT, Path, filled, leaves, path_text, problem
from dcworld.term import dialogs
from dcworld.term.form import Actions, Entry, Form
from dcworld.term.form_fields import Slot, choice_entry, plain_entry
from dcworld.term.picker import Row
from dcworld.term.terminal import Terminal

type Drafting = Callable[[Callable[[], str]], AbstractContextManager[object]]
"""Lets the recovery file ask for the parameters as they stand, while the screen is open."""


def game_rows() -> list[Row[str]]:
    games = filter(None, map(catalog.find, catalog.names()))
    return [Row(game.name, game.name, game.title, help=game.help, also=game.title) for game in games]


def summary(name: str, params: str) -> str:
    """One line about a game's settings. A sealed text stays out of it."""
    if not catalog.find(name):
        return "Kept as they are: the game is not installed"
    if params == catalog.starting_params(name):
        return "The defaults"
    return ", ".join(tree_of(params)) or "None"


def edit_params(
    term: Terminal, adventure: Adventure, name: str, params: str, drafting: Drafting = nullcontext
) -> str | None:
    """The new parameters, or None if the screen was left."""
    if not (game := catalog.find(name)):
        dialogs.message(term, f"{catalog.why_missing(name)}\n\nIts settings are kept as they are.", "Minigame")
        return None
    screen = SettingsScreen(term, adventure, game, params, drafting)
    return screen.params() if screen.run() else None


class SettingsScreen(Form):
    def __init__(self, term: Terminal, adventure: Adventure, game: Minigame, params: str, drafting: Drafting) -> None:
        super().__init__(term)
        self.adventure, self.game, self.title = adventure, game, f"Minigame: {game.name}"
        self._drafting = drafting
        self.stored = tree_of(params)
        self.values = filled(game.params, self.stored)
        self._before = deepcopy(self.values)

    def params(self) -> str:
        """Defaults are left out, so that they follow the player's language. Unknown parameters are kept."""
        defaults = filled(self.game.params, {})
        changed = {
            param.name: self.values[param.name]
            for param in self.game.params
            if param.required or self.values[param.name] != defaults[param.name]
        }
        return tree_text({name: value for name, value in self.stored.items() if name not in defaults} | changed)

    def is_changed(self) -> bool:
        return self.values != self._before

    def drafting(self, store: Callable[[], object]) -> AbstractContextManager[object]:
        def so_far() -> str:
            # Half-typed text is tried, and then taken back.
            before = [(holder, key, holder[key]) for _, _, holder, key in leaves(self.game.params, self.values)]
            try:
                store()
                return self.params()
            finally:
                for holder, key, value in before:
                    holder[key] = value

        return self._drafting(so_far)

    def actions(self) -> Actions:
        return {"ctrl+t": ("Try it", self._play)}

    def finish(self) -> bool:
        try:
            fault = next(iter(self.game.faults(self.values)), None) or Tree().problem(self.params())
        except InvalidValue as error:
            fault = str(error)
        return self.refuse(self.entry.name, f"This cannot be played yet: {fault}.") if fault else True

    def _play(self, _typed: str = "") -> bool:
        if self.finish():
            self.problem = try_it(self.term, self.adventure, self.game.name, self.params())
        return True

    def build(self) -> list[Entry]:
        entries = [
            Entry("try", "Try it", self.game.help, "Play it now, as it is set here.", open=self._play, verb="Play")
        ]
        # Single values come first, because a heading holds until the next one.
        for param in sorted(self.game.params, key=lambda param: bool(param.fields) or _grows(param)):
            group = list(self._entries(param, self.values, (param.name,), ""))
            if param.fields or _grows(param):
                group[0].section = group[0].section or _label(param)
            entries += group
        return entries

    def _entries(self, param: Param, holder: Any, path: Path, prefix: str) -> Iterator[Entry]:
        key = path[-1]
        if param.entries:
            yield from self._list_entries(param, holder[key], path, prefix)
        elif param.kind == "table":
            for field in param.fields:
                yield from self._entries(field, holder[key], (*path, field.name), prefix)
        else:
            yield self._value_entry(param, holder, path, prefix + _label(param))

    def _list_entries(self, param: Param, values: list[Any], path: Path, prefix: str) -> Iterator[Entry]:
        least, most = param.entries or (0, 0)
        noun = _label(param).removesuffix("s") if _grows(param) else _label(param)

        def add(_typed: str = "") -> bool:
            if len(values) >= most:
                return self.refuse(self.entry.name, f"{_label(param)} can have at most {most}.")
            values.append(_spare(param, values))
            self.wanted = next(self._entries(single(0), values, (*path, len(values) - 1), "")).name
            return True

        def remove(index: int) -> None:
            if len(values) <= least:
                self.refuse(self.entry.name, f"{_label(param)} must have at least {least}.")
            else:
                del values[index]

        def single(index: int) -> Param:
            return param._replace(entries=None, required=True, label=f"{noun} {index + 1}")

        for index in range(len(values)):
            for order, entry in enumerate(self._entries(single(index), values, (*path, index), prefix)):
                if param.fields and not order:
                    entry.section = single(index).label
                own: Actions = {"ctrl+n": (f"Add {noun.lower()}", add), "ctrl+d": ("Delete", partial(remove, index))}
                entry.actions = {**self.actions(), **own, **entry.actions}
                yield entry
        if len(values) < most and (_grows(param) or not values):
            yield Entry(path_text((*path, "add")), "", f"+ Add {noun.lower()}", param.help, open=add, verb="Add")

    def _value_entry(self, param: Param, holder: Any, path: Path, name: str) -> Entry:
        slot = Slot(
            path_text(path), Prose(MAX_TEXT), name, param.help, holder[path[-1]], partial(holder.__setitem__, path[-1])
        )
        match param.kind:
            case "picture":
                return picture_entry(self, slot, self.adventure, required=param.required)
            case "choice":
                return choice_entry(self, slot, [Row(option, label(option)) for option in param.options])
            case "decimal":
                return _decimal_entry(slot, param)
            case "whole":
                slot = slot._replace(kind=Number(int(param.limits[0]), int(param.limits[1])))
            case "flag":
                slot = slot._replace(kind=Flag())
        return plain_entry(self, slot)


def _label(param: Param) -> str:
    return param.label or label(param.name)


def _grows(param: Param) -> bool:
    """Whether it is a real list, rather than a pair such as dry and wet."""
    return param.entries is not None and param.entries[1] > 2


def _spare(param: Param, values: list[Any]) -> Any:
    """A value for a new entry of a list: one of the defaults that is not in use, if there is one."""
    if param.fields:
        return filled(param.fields, {})
    defaults = param.default if isinstance(param.default, list) else [param.default]
    blank = {"whole": int(param.limits[0]), "decimal": param.limits[0], "flag": False, "picture": "thing"}
    fallback = param.options[0] if param.options else blank.get(param.kind, "")
    return next((value for value in defaults if value not in values), fallback)


def _decimal_entry(slot: Slot, param: Param) -> Entry:
    low, high = param.limits

    def accept(typed: str) -> str | None:
        try:
            value: float | str = float(typed.replace(",", "."))
        except ValueError:
            value = typed
        if fault := problem(param, value):
            return f"{slot.label} {fault}."
        slot.set(value)
        return None

    def step(by: int) -> None:
        slot.set(max(low, min(high, round(slot.value + by * 0.05, 4))))

    return slot.entry(f"{slot.value:g}", text=f"{slot.value:g}", limit=12, accept=accept, step=step)

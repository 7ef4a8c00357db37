"""Entries for things that exist only as a code or a name: locks, ammunition, flags, bands, puzzles and minigames."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import replace
from itertools import count
from typing import TYPE_CHECKING, Any

from dcformats import Item, Puzzle
from dcformats.kinds import Text
from dcworld.content.presets import presets
from dcworld.editor.history import Refused
from dcworld.editor.naming import name_of
from dcworld.editor.screens.census import Tally, census
from dcworld.editor.screens.choosing import Rows, listed_entry, numbered
from dcworld.editor.screens.places import Place
from dcworld.editor.screens.squares import pick_square
from dcworld.term.dialogs import ask
from dcworld.term.form import Entry
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor
    from dcworld.editor.screens.record_screen import RecordScreen


def free_code(editor: Editor) -> int:
    """A lock code that no key, lock or preset has."""
    used = {*census(editor).finish().values("lock"), *(key.code for key in presets("key"))}
    return next(code for code in count(1) if code not in used)


def place_key(editor: Editor, number: int, name: str) -> Item | None:
    """Put a key with a code of its own on a square that the author picks."""
    key = Item(type="key", name=name[:40], weight=0, code=free_code(editor))
    at = pick_square(editor, f"Where does the {key.name} lie?", number, editor.cursor)
    if at is None:
        return None
    key = replace(key, at=at)
    editor.session.add(number, key)
    return key


def _lock_name(code: int, tally: Tally, for_key: bool) -> str:
    """A key sees its code by the locks, and a lock by the keys."""
    users = [user for user in tally.users if (getattr(user.record, "type", "") == "key") != for_key]
    if not users:
        return f"Code {code}"
    return f"{users[0].name}, {users[0].place}".rstrip(", ") if for_key else users[0].name


def lock_entry(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    editor, counted = screen.editor, census(screen.editor)
    for_key = getattr(place.get(), "type", "") == "key"
    nothing = "Locked door blocks" if for_key else "No lock"

    def rows() -> list[Row[Any]]:
        codes = counted.finish().values("lock")
        listed = [
            Row(code, _lock_name(code, tally, for_key), f"code {code}", help=f"Has it: {tally.names()}", also=str(code))
            for code, tally in codes.items()
            if code
        ]
        return [Row(0, nothing, also="0"), *listed]

    def with_key(typed: str) -> int | None:
        key = place_key(editor, editor.number if place.world is None else place.world, typed or "Iron key")
        return key.code if key else None

    makers = {} if for_key else {"New lock, and place its key…": with_key}
    entry = listed_entry(
        screen,
        slot,
        _lock_name(slot.value, counted.advance().tally("lock", slot.value), for_key) if slot.value else nothing,
        rows,
        {**makers, "New code": lambda _typed: free_code(editor)},
        note=lambda: f"Code {slot.value}: {counted.tally('lock', slot.value).names()}" if slot.value else "",
    )
    return numbered(entry, slot, lambda: [0, slot.value + 1, *counted.values("lock")])


def ammo_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    counted = census(screen.editor)

    def names() -> dict[int, str]:
        own = {code: tally.users[0].name for code, tally in counted.values("ammo").items()}
        return own | {item.ammo_code: item.name for item in reversed(presets("ammo"))} | {0: "None"}

    def rows() -> list[Row[Any]]:
        counted.finish()
        return [Row(code, name, f"code {code}", also=str(code)) for code, name in sorted(names().items())]

    def new(_typed: str) -> int:
        if free := set(range(256)) - names().keys():
            return min(free)
        raise Refused("All 255 ammunition codes are in use.")

    counted.advance()
    entry = listed_entry(screen, slot, names().get(slot.value, f"Code {slot.value}"), rows, {"New code": new})
    return numbered(entry, slot, lambda: list(names()))


def _name_entry(screen: RecordScreen[Any], slot: Slot, rows: Callable[[], Rows], empty: str) -> Entry:
    """A name that exists by being used. What is typed in the list can become a new one."""
    assert isinstance(slot.kind, Text)
    longest, what = slot.kind.longest, slot.label.lower()

    def new(typed: str) -> str | None:
        name = typed or ask(screen.term, f"What is the new {what} called?", title=slot.label, limit=longest)
        return (name or "").strip()[:longest] or None

    def note() -> str:
        tally = census(screen.editor).tally(slot.kind.refers or "flag", slot.value)
        return f"Used by {tally.names()}." if tally.total > 1 else ""

    return listed_entry(screen, slot, slot.value, rows, {f"New {what}, as typed": new}, empty=empty, note=note)


def flag_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    def rows() -> list[Row[Any]]:
        from dcworld.content.puzzles.rules import solved_flag

        flags = {flag: tally.users[0].name for flag, tally in census(screen.editor).finish().values("flag").items()}
        flags |= {solved_flag(id): "set on solving" for id in screen.editor.adventure.puzzles}
        return [Row(flag, flag, note) for flag, note in flags.items()]

    return _name_entry(screen, slot, rows, "None yet")


def band_entry(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    def rows() -> list[Row[Any]]:
        bands = census(screen.editor).finish().values("band", place.world)
        return [Row("", "None"), *(Row(band, band, tally.names()) for band, tally in bands.items())]

    return _name_entry(screen, slot, rows, "None")


def puzzle_entry(screen: RecordScreen[Any], _place: Place[Any], slot: Slot) -> Entry:
    editor = screen.editor
    own = editor.adventure.puzzles

    def library() -> dict[str, Any]:
        from dcworld.content.puzzles.library import built_in

        return {id: puzzle for id, puzzle in built_in().items() if id not in own}

    def rows() -> list[Row[Any]]:
        shelves = (("In this adventure", own), ("Built in", library()))
        listed = [Row(id, each.title or id, group=group) for group, shelf in shelves for id, each in shelf.items()]
        return [Row("", "None"), *listed]

    def store(id: str) -> None:
        if id and id not in own:
            editor.session.put(replace(library()[id], pooled=False))
        slot.set(id)

    def write(typed: str) -> str | None:
        from dcworld.editor.puzzles.listing import write_puzzle

        return for_here(write_puzzle(editor, typed))

    def read(_typed: str) -> str | None:
        from dcworld.editor.puzzles.files import import_puzzle

        return for_here(import_puzzle(editor))

    def for_here(puzzle: Puzzle | None) -> str | None:
        if puzzle and puzzle.id not in before:
            editor.session.put(replace(editor.adventure.puzzles[puzzle.id], pooled=False))
        return puzzle.id if puzzle else None

    before = set(own)
    makers = {"New puzzle": write, "Import a file…": read}
    shown = name_of(own[slot.value]).removeprefix("Puzzle: ") if slot.value in own else slot.value
    return listed_entry(screen, slot._replace(set=store), shown, rows, makers, empty="None")


def minigame_entry(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    from dcworld.editor.minigames.settings import game_rows
    from dcworld.minigames import catalog

    def store(name: str) -> None:
        if name != slot.value:
            params = {"params": catalog.starting_params(name)} if "params" in place.get().FIELDS else {}
            place.set(**{slot.name: name}, **params)

    game = catalog.find(slot.value) if slot.value else None
    shown = game.title if game else slot.value
    return listed_entry(screen, slot._replace(set=store), shown, game_rows, {}, empty="None yet")


def minigame_settings_entry(screen: RecordScreen[Any], place: Place[Any], slot: Slot) -> Entry:
    from dcworld.editor.minigames.settings import edit_params, summary

    game = place.get().game

    def drafting(so_far: Callable[[], str]) -> AbstractContextManager[object]:
        return screen.drafting(lambda: slot.set(so_far()))

    def edit(_typed: str) -> bool:
        if not game:
            raise Refused("Pick the minigame first.")
        params = edit_params(screen.term, screen.editor.adventure, game, slot.value, drafting)
        if params is not None:
            slot.set(params)
        return params is not None

    return slot.entry(summary(game, slot.value) if game else "", empty="None", open=edit, verb="Open")

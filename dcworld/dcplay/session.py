"""One sitting, whichever the face: starting a game, and saving and loading it."""

import os
import re
import time
from typing import NamedTuple

from dcformats import Adventure, FormatError
from dcformats.saves import QUIT_SLOT, Hero, SavedGame, SaveFolder, Slot, user_folder
from dcworld.content.language import _
from dcworld.engine.events import Event
from dcworld.engine.game import Game, Mode

SLOTS = range(1, 10)


class Options(NamedTuple):
    quick: bool = False
    seed: int | None = None
    invincible: bool = False
    at: tuple[int, tuple[int, int]] | None = None
    sample: bool = False


class Session:
    game: Game

    def __init__(self, adventure: Adventure, original: Adventure, options: Options) -> None:
        """`adventure` is the one to play, which may be a translation of the `original` that was opened."""
        assert original.folder
        self.adventure, self.options = adventure, options
        self.finish_reading = original.finish_reading
        self.saves = SaveFolder(user_folder() / "saves" / "sample" if options.sample else original.folder)
        self.title = adventure.settings.title or original.folder.resolve().name
        self.started = False
        self.slot: int | None = None
        """Where a plain save goes."""
        self._seed = int.from_bytes(os.urandom(4)) if options.seed is None else options.seed
        self._mode: Mode = "invincible" if options.invincible else "normal"
        self._at_start: Game | None = None
        self._last_lines: dict[bool, str] = {}
        self._last_kept: Game | None = None
        self._quit_slot_is_ours = False
        # An adventure that cannot start is refused before anybody has read its introduction and made a hero.
        self._ready: Game | None = self._new(None)

    def _new(self, hero: Hero | None) -> Game:
        return Game.new(self.adventure, hero, self._seed, self._mode, self.options.at)

    def begin(self, hero: Hero | None) -> list[Event]:
        game, self._ready = self._ready if self._ready and not hero else self._new(hero), None
        if self.options.seed is None:
            self._seed = int.from_bytes(os.urandom(4))
        self.slot, self._quit_slot_is_ours = None, False
        return self._take_up(game)

    def _take_up(self, game: Game) -> list[Event]:
        self.game, self.started, self._at_start = game, True, game.copy()
        self._last_kept = self._at_start
        return game.opening

    @property
    def has_unsaved_play(self) -> bool:
        return bool(self._last_kept and self._last_kept.state != self.game.state and not self.game.state.outcome)

    def scenery(self) -> Game:
        """A game to draw behind the title."""
        return self._ready or self.game

    def meant_by(self, line: str) -> str:
        """A typed line or, for `again`, the last order. Those given in a fight are remembered apart."""
        from dcworld.engine.commands.reading import own_verb

        verb, fighting = own_verb(self.game, line), bool(self.game.state.fight)
        if verb == "again":
            return self._last_lines.get(fighting, line)
        if not verb and not self.game.pending:
            self._last_lines[fighting] = line
        return line

    def minigame_seed(self) -> int:
        return self.game.state.seed + self.game.state.turn

    def stored_hero(self) -> tuple[Hero | None, str]:
        """The hero in PARTY.DTA, or else what is wrong with that file, if anything."""
        try:
            return self.saves.read_hero(), ""
        except FormatError as error:
            return None, str(error)

    def store_hero(self, hero: Hero) -> str:
        """Keep a new hero. Returns what went wrong, which is no reason not to play."""
        try:
            self.saves.write_hero(hero)
        except FormatError as error:
            return str(error)
        return ""

    def load(self, number: int | None = None) -> list[Event]:
        """Go on from a slot, or from the newest whole save. Raises FormatError, and then the game is as it was."""
        from dcworld.engine.saving import restored

        events = []
        if number is None:
            slots = sorted(self.saves.slots(), key=lambda slot: -slot.modified)
            number = next((slot.number for slot in slots if slot.saved), None)
            problems = [slot.problem for slot in slots if slot.problem]
            if number is None:
                raise FormatError("\n".join(problems) or _("There is no saved game."))
            events += [Event("refused", problem) for problem in problems]
        game = restored(self.adventure, self.saves.read(number), self._mode)
        self.slot, self._quit_slot_is_ours = number or None, number == QUIT_SLOT
        return [*events, Event("info", _("Loaded slot {number}.").format(number=number)), *self._take_up(game)]

    def usual_slot(self) -> int | None:
        """The slot last used, or else a free one."""
        return self.slot or self._free_slot()

    def save(self, number: int | None = None) -> str:
        """Returns the words that say so. Raises FormatError."""
        number = number or self.usual_slot()
        if not number:
            raise FormatError(_("Every slot is in use. Name the one to replace."))
        path = self.saves.write(number, self._snapshot())
        self.slot, self._last_kept = number, self.game.copy()
        return _("Saved in slot {number}: {path}").format(number=number, path=path)

    def save_on_leaving(self) -> str:
        """Write the slot that is kept for quitting, if there is a game to go back to. Raises FormatError."""
        if not self.started or self.game.state.outcome:
            return ""
        saved, notes = self._snapshot(), []
        former = next((slot.saved for slot in self.saves.slots() if slot.number == QUIT_SLOT), None)
        if former and not self._quit_slot_is_ours and _is_worth_keeping(former, saved):
            free = self._free_slot()
            if self._at_start and self._at_start.state == self.game.state:
                return ""
            if not free:
                raise FormatError(_("Slot 0 holds another game, and no slot is free. Save in a slot of your choice."))
            self.saves.write(free, former)
            notes.append(_("The game that was in slot 0 is now in slot {number}.").format(number=free))
        path = self.saves.write(QUIT_SLOT, saved)
        self._quit_slot_is_ours = True
        return "\n".join([*notes, _("Saved in slot {number}: {path}").format(number=QUIT_SLOT, path=path)])

    def _snapshot(self) -> SavedGame:
        from dcworld.engine.saving import saved

        return saved(self.game)

    def _free_slot(self) -> int | None:
        used = {slot.number for slot in self.saves.slots()}
        return next((number for number in SLOTS if number not in used), None)


def _is_worth_keeping(former: SavedGame, new: SavedGame) -> bool:
    return former.party[0].name != new.party[0].name or former.turn > new.turn


def slot_words(slot: Slot) -> tuple[str, str]:
    """What a slot holds, and when it was written."""
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.modified))
    if not slot.saved:
        return _("Cannot be loaded"), when
    hero = slot.saved.party[0]
    words = _("{name}, level {level}, {place}").format(name=hero.name, level=hero.stats.level, place=slot.saved.place)
    return words.rstrip(", "), when


def typed_slot(text: str, verb: str) -> int | None:
    """The slot after a typed `save` or `load`, if one is named. Raises FormatError."""
    slots = SLOTS if verb == "save" else range(QUIT_SLOT, SLOTS.stop)
    number = re.fullmatch(r"(?:slot )?([0-9]{1,4})", text.lower())
    if text and not (number and int(number[1]) in slots):
        raise FormatError(_("Name a slot from {first} to {last}.").format(first=slots[0], last=slots[-1]))
    return int(number[1]) if number else None
